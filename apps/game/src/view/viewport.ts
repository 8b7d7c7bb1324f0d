import { type Entity, NONE } from "@rehearse/bt-core";
import type { EntityView, World } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import type { Session } from "../session/session.ts";
import { Camera, type Size, type Spot } from "./camera.ts";
import { type Figure, figureOf, pick, poseOf } from "./figure.ts";

export interface Shown {
  readonly view: EntityView;
  readonly figure: Figure;
}

/** However small or quick an agent is, a click this many CSS pixels from its middle hits it. */
const REACH_PIXELS = 18;

/** Where everything is in the pane. Drawing, clicks and drops all ask it, so they cannot disagree. */
export class Viewport {
  readonly camera = new Camera();
  private framed: World | undefined;
  private mirrored = new Set<Entity>();

  constructor(
    private readonly session: Pick<Session, "world" | "fraction">,
    readonly gallery: Gallery,
    private readonly pane: () => Size,
  ) {}

  /** Moves the camera on by a frame's time. A new run is cut to, not panned to. */
  follow(seconds = 0): Camera {
    const { camera } = this;
    const { world, fraction } = this.session;
    if (!world) return camera;
    const { follow, width, height } = world.camera;
    const { level } = world;
    const isNew = world !== this.framed;
    const followed = world.view(follow);
    const idle = isNew ? { x: level.width / 2, y: level.height / 2 } : camera;
    const target = followed ? poseOf(followed, world.tick, fraction) : idle;
    const bounds = { left: 0, top: 0, right: level.width, bottom: level.height };
    camera.frame({ span: { width, height }, target, bounds }, this.pane(), isNew ? Number.POSITIVE_INFINITY : seconds);
    this.framed = world;
    return camera;
  }

  /** Every entity as it is drawn at this moment. */
  entities(): Shown[] {
    const { world, fraction } = this.session;
    if (!world) return [];
    const shown = world.views().map((view) => {
      const pose = poseOf(view, world.tick, fraction);
      return { view, figure: figureOf(view.look, pose, this.gallery, this.mirrored.has(view.entity)) };
    });
    this.mirrored = new Set(shown.filter(({ figure }) => figure.mirrored).map(({ view }) => view.entity));
    return shown;
  }

  groundAt(spot: Spot): Spot {
    return this.follow().toGround(spot);
  }

  /** The entity that a click at a point of the pane means, or NONE. */
  entityAt(spot: Spot): Entity {
    return pick(this.entities(), this.groundAt(spot), REACH_PIXELS / this.camera.scale)?.view.entity ?? NONE;
  }
}
