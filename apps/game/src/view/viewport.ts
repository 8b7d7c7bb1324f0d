import { type Entity, NONE, type Point, type Size, type Spot, type ViewChange } from "@rehearse/bt-core";
import type { Box, EntityView, World } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import type { Session } from "../session/session.ts";
import { type Stroke, strokesOf } from "../session/sketch.ts";
import { Camera } from "../space/camera.ts";
import { drawnAt } from "../terrain/polygon.ts";
import { Survey } from "../terrain/survey.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { type Figure, figureOf, pick, poseOf } from "./figure.ts";
import { Lens, STEPS_A_DOUBLING } from "./lens.ts";
import { touching } from "./touching.ts";

export interface Shown {
  readonly view: EntityView;
  readonly figure: Figure;
}

/** However small or quick an agent is, a click this many CSS pixels from its middle hits it. */
const REACH_PIXELS = 18;

/** A gesture this many CSS pixels beside what is drawn of a thing still means it. */
const SLACK_PIXELS = 6;

const MOST_PIXELS_A_METRE = 160;

/** Following begins with no more than about this in view, the shorter way. */
const FOLLOW_METRES = 8;

/** Where everything is in the pane. Drawing, clicks and drops all ask it, so they cannot disagree. */
export class Viewport {
  readonly camera = new Camera();
  readonly lens = new Lens();
  /** Grows whenever the viewer changes the view. */
  revision = 0;
  /** The camera does not go after this entity, which would carry it out from under the pointer that drags it. */
  held: Entity = NONE;
  /** The thing that a click or a drop would act on, which is drawn with an outline. */
  highlighted: Entity = NONE;
  private readonly survey = new Survey();
  private framed: World | undefined;
  private readonly mirrored = new Set<Entity>();

  constructor(
    private readonly session: Pick<Session, "world" | "fraction" | "selected" | "overlays" | "sketches">,
    readonly gallery: Gallery,
    private readonly pane: () => Size,
  ) {}

  terrainOf(world: World): Terrain {
    return this.survey.of(world);
  }

  /** Moves the camera on by a frame's time. A new run is cut to, not panned to. */
  follow(seconds = 0): Camera {
    const { camera, lens } = this;
    const { world, fraction, selected } = this.session;
    if (!world) return camera;
    if (world.scenario.id !== (this.framed ?? world).scenario.id) lens.reset();
    if (lens.follows && selected === NONE) this.stopFollowing();
    const { bounds } = this.terrainOf(world);
    const whole = { width: bounds.right - bounds.left, height: bounds.bottom - bounds.top };
    const { view } = world.scenario.camera;
    const { width, height } = view.x > 0 || view.y > 0 ? world.camera : whole;
    const cuts = world !== this.framed || lens.centre !== undefined;
    const subject = lens.follows ? selected : world.camera.follow;
    const followed = subject === this.held ? undefined : world.view(subject);
    const idle = cuts ? { x: bounds.left + whole.width / 2, y: bounds.top + whole.height / 2 } : camera;
    const shot = {
      span: { width: width / lens.zoom, height: height / lens.zoom },
      target: lens.centre ?? (followed ? drawnAt(poseOf(followed, world.tick, fraction)) : idle),
      bounds: lens.follows && lens.zoom > 1 ? undefined : bounds,
    };
    camera.frame(shot, this.pane(), cuts ? Number.POSITIVE_INFINITY : seconds);
    lens.centre &&= { x: camera.x, y: camera.y };
    this.framed = world;
    return camera;
  }

  /** Keeps what is at a point of the pane in its place, unless none is given or the view goes with the selected agent. */
  zoom(steps: number, about?: Spot): void {
    const { lens, session } = this;
    if (!session.world) return;
    const { scale, pane } = this.follow();
    const { left, top, right, bottom } = this.terrainOf(session.world).bounds;
    const { zoom } = lens;
    const wholeScale = Math.min(pane.width / (right - left), pane.height / (bottom - top));
    lens.turn(steps, (wholeScale / scale) * zoom, (MOST_PIXELS_A_METRE / scale) * zoom);
    if (lens.zoom === zoom) return;
    if (about && !lens.follows) {
      const { x, y } = this.camera.toGround(about);
      const kept = zoom / lens.zoom;
      lens.centre = { x: x + (this.camera.x - x) * kept, y: y + (this.camera.y - y) * kept };
    }
    if (lens.zoom === 1) lens.centre = undefined;
    this.cut();
  }

  /** Slides the picture by some CSS pixels. */
  pan(across: number, down: number): void {
    const { x, y, scale } = this.follow();
    this.lens.follows = false;
    this.lens.centre = { x: x - across / scale, y: y - down / scale };
    this.cut();
  }

  change(how: ViewChange): void {
    const { lens, session } = this;
    if (how === "reset" || (how === "follow" && lens.follows && lens.zoom === 1)) {
      lens.reset();
      this.framed = undefined;
    } else if (how === "follow" && lens.follows) {
      this.stopFollowing();
    } else if (how !== "farther" && session.selected !== NONE) {
      Object.assign(lens, { follows: true, centre: undefined });
    }
    if (how === "closer" || how === "farther") this.zoom((how === "closer" ? 0.5 : -0.5) * STEPS_A_DOUBLING);
    if (how === "follow" && lens.follows) {
      const { pane, scale } = this.follow();
      const inView = Math.min(pane.width, pane.height) / scale;
      this.zoom(Math.max(0, Math.round(Math.log2(inView / FOLLOW_METRES) * STEPS_A_DOUBLING)));
    }
    this.cut();
  }

  /** Follows the selected agent if it is out of view. */
  reveal(): void {
    const { world, selected, fraction } = this.session;
    const view = world?.view(selected);
    if (!world || !view) return;
    const { x, y } = drawnAt(poseOf(view, world.tick, fraction));
    const { left, top, right, bottom } = this.follow().visible;
    if (x >= left && x <= right && y >= top && y <= bottom) return;
    if (this.lens.follows) this.cut();
    else this.change("follow");
  }

  private stopFollowing(): void {
    const { camera, lens } = this;
    lens.follows = false;
    lens.centre = lens.zoom === 1 ? undefined : { x: camera.x, y: camera.y };
  }

  private cut(): void {
    this.revision++;
    this.follow(Number.POSITIVE_INFINITY);
  }

  /** Every entity as it would be drawn at this moment, or those that may reach into a part of the picture. */
  entities(within?: Box): Shown[] {
    const { world, fraction } = this.session;
    if (!world) return [];
    const shown = (within ? world.viewsWithin(within) : world.views()).map((view) => {
      const pose = poseOf(view, world.tick, fraction);
      return { view, figure: figureOf(view.look, pose, this.gallery, this.mirrored.has(view.entity)) };
    });
    if (this.mirrored.size > 2 * world.stage.entities.slots.length) this.mirrored.clear();
    for (const { view, figure } of shown) this.mirrored[figure.mirrored ? "add" : "delete"](view.entity);
    return shown;
  }

  /** Those that can be seen, and so clicked, among those about a point of the pane. */
  visibleAt(spot: Spot): Shown[] {
    const { x, y } = this.follow().toGround(spot);
    const reach = REACH_PIXELS / this.camera.scale;
    return this.entities({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }).filter(
      ({ view }) => view.look.visible || this.session.overlays,
    );
  }

  /** What the selected agent's nodes draw at this moment. */
  strokes(): Stroke[] {
    const { world, fraction, selected, sketches } = this.session;
    const view = world?.view(selected);
    if (!world || !view || !sketches.latest) return [];
    return strokesOf(sketches.before, sketches.latest, fraction, poseOf(view, world.tick, fraction));
  }

  /** The point of the floor that is seen at a point of the pane. */
  groundAt(spot: Spot): Point {
    const { x, y } = this.follow().toGround(spot);
    return this.session.world?.pick(x, y) ?? { x, y, z: 0 };
  }

  /** The entity that a click at a point of the pane means. */
  shownAt(spot: Spot, among = this.visibleAt(spot)): Shown | undefined {
    return pick(among, this.follow().toGround(spot), REACH_PIXELS / this.camera.scale);
  }

  /** The things whose pictures a gesture at a point of the pane touches, the likeliest first. */
  touchedAt(spot: Spot): Shown[] {
    return touching(this.visibleAt(spot), this.follow().toGround(spot), SLACK_PIXELS / this.camera.scale);
  }

  entityAt(spot: Spot, counts: (shown: Shown) => boolean = () => true): Entity {
    return this.shownAt(spot, this.visibleAt(spot).filter(counts))?.view.entity ?? NONE;
  }
}
