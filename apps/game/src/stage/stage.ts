import type { Spot } from "@rehearse/bt-core";
import { decorationsOf, type Photo, type World } from "@rehearse/gameplay";
import Phaser from "phaser";
import { BACKDROP } from "../art/color.ts";
import { shakeAt } from "../cues/nearness.ts";
import type { Prints } from "../photos/prints.ts";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";
import { armPose } from "../view/arm.ts";
import type { Shown, Viewport } from "../view/viewport.ts";
import { drawAim, drawArm } from "./arms.ts";
import { drawDamageNumbers } from "./damage-numbers.ts";
import { capture, drawPhoto, marksOf, PRINT, sightOf } from "./darkroom.ts";
import { drawEffect } from "./effects.ts";
import { drawErrands } from "./errands.ts";
import { decorationPiece, drawPiece, drawShadow, entityPiece, isPieceInSight, type Piece } from "./figures.ts";
import { Ground } from "./ground.ts";
import { drawCondition, drawSelectionPointer, drawSelectionRing } from "./marks.ts";
import { paintViewfinder } from "./outlook.ts";
import { drawOverlays } from "./overlays.ts";
import { Painter } from "./painter.ts";
import { drawParticles } from "./particles.ts";
import { Plan } from "./plan.ts";
import { isInSight, type Sight } from "./sight.ts";
import { drawSigns } from "./signs.ts";
import { SketchPad } from "./sketch-pad.ts";
import { paintTrails } from "./trails.ts";

/** Beyond this, more pixels cost much and show little. */
const MOST_DENSITY = 2;

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const STILL: Spot = { x: 0, y: 0 };

/** Draws a session on a Phaser canvas. It reads the world and never changes it. */
export class Stage {
  /** What the latest drawing showed of cues: how many particles, and how far it was shaken, in metres. */
  particles = 0;
  shake = STILL;
  private readonly painter: Painter;
  private readonly ground = new Ground();
  private readonly plan = new Plan();
  private readonly pad: SketchPad;
  private drawn = "";

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly session: Session,
    private readonly viewport: Viewport,
    private readonly prints: Prints,
  ) {
    this.painter = new Painter(scene);
    this.pad = new SketchPad(scene.game.canvas.parentElement as HTMLElement);
    scene.game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.drawn = "";
    });
  }

  /** Whether the canvas shows the latest of the session, the view and the pictures. */
  get isCurrent(): boolean {
    const { session, viewport } = this;
    return this.drawn.startsWith(`${session.revision},${viewport.revision},${viewport.gallery.revision},`);
  }

  /**
   * Draws a frame, unless it would be the same as the last: a paused game costs the editor beside it nothing. Gives the
   * milliseconds that the renderer took.
   */
  draw(time: number): number {
    const { session, viewport, painter } = this;
    const { game } = this.scene;
    const { camera, gallery } = viewport;
    const undeveloped = this.prints.keepOnly(session.world?.cameraGear?.photos ?? []).at(-1);
    if (undeveloped && session.world) this.develop(undeveloped, session.world, time);
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const width = Math.ceil(camera.pane.width * density);
    const height = Math.ceil(camera.pane.height * density);
    const { revision, fraction, paused, run } = session;
    const now = Math.max(0, (run?.world.tick ?? 0) - 1 + fraction);
    const shakes = run && !paused && !run.isOver && !REDUCED_MOTION.matches;
    this.shake = shakes ? shakeAt(run.cues.shakes, now, camera.visible) : STILL;
    const corner = camera.toScreen(this.shake);
    const origin = { x: Math.round(corner.x * density), y: Math.round(corner.y * density) };
    const scale = camera.scale * density;
    const drawn = [
      revision,
      viewport.revision,
      gallery.revision,
      viewport.highlighted,
      fraction,
      width,
      height,
      scale,
      origin.x,
      origin.y,
    ].join();
    if (drawn === this.drawn) return 0;
    this.drawn = drawn;

    if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
    const strokes = viewport.strokes();
    const strikes = run?.strikes.shown(now, session.overlays ? "everyone" : session.selected) ?? [];
    const viewfinder = run?.world.outcome ? undefined : run?.world.viewfinder;
    const { forecast } = session;
    const isSketched = strokes.length + strikes.length + (forecast?.trails.length ?? 0) > 0 || viewfinder !== undefined;
    if (!isSketched) this.pad.clear();
    painter.redraw(() => {
      if (!run) return;
      const terrain = viewport.terrainOf(run.world);
      const sight = { painter, gallery, terrain, scale, density, origin, visible: camera.visible, now, paused };
      this.drawRun(sight, run);
      if (!isSketched) return;
      const brush = this.pad.open(width, height);
      if (viewfinder) paintViewfinder(brush, sight, viewfinder, run.world.level);
      if (forecast) paintTrails(brush, sight, forecast);
      this.pad.draw(brush, sight, strokes, strikes);
    });
    const before = performance.now();
    game.step(time, 0);
    return performance.now() - before;
  }

  /** Renders a photo and keeps its picture, one a frame. The frame's own drawing then replaces it, so it is never shown. */
  private develop(photo: Photo, world: World, time: number): void {
    const { painter, viewport } = this;
    const { game } = this.scene;
    const { gallery } = viewport;
    if (gallery.isLoading) return;
    const sight = sightOf({ painter, gallery, terrain: viewport.terrainOf(world) }, photo);
    game.scale.resize(PRINT.width, PRINT.height);
    painter.redraw(() => drawPhoto(sight, photo, this.ground, world.level));
    game.step(time, 0);
    // The photo may have been the first to ask for some picture.
    if (!gallery.isLoading) this.prints.add({ photo, canvas: capture(game.canvas), marks: marksOf(sight, photo) });
    this.drawn = "";
  }

  private drawRun(sight: Sight, { world, recent, numbers, cues }: Run): void {
    const { overlays } = this.session;
    const isNear = ({ figure }: Shown): boolean =>
      isInSight(sight, figure.anchor, figure.width + figure.height + figure.look.hover);
    const all = this.viewport.entities(sight.visible);
    const near = all.filter(isNear);
    const selected = near.find(({ view }) => view.entity === this.session.selected);
    const entities = near.filter(({ view }) => view.look.visible || overlays);
    const decorations = decorationsOf(world.level).filter(({ look }) => look.visible || overlays);
    const scenery = decorations
      .filter(({ text }) => !text)
      .map((decoration) => decorationPiece(sight, decoration))
      .filter((piece) => isPieceInSight(sight, piece));
    const { highlighted } = this.viewport;
    const aimed = world.outcome ? undefined : world.aimedSpot;
    const pieces = [
      ...scenery,
      ...entities.map((shown) => entityPiece(sight, shown, [highlighted, aimed?.prop].includes(shown.view.entity))),
    ];
    const standing = pieces.filter(({ lies }) => !lies);
    // The selected agent is not lost in a crowd.
    const depthOf = ({ figure }: Piece): number => (figure === selected?.figure ? Number.MAX_VALUE : figure.place.y);
    standing.sort((a, b) => depthOf(a) - depthOf(b) || a.figure.place.z - b.figure.place.z);

    this.ground.draw(sight, ({ name }) => world.isOpen(name));
    for (const piece of pieces) if (piece.lies) drawPiece(sight, piece);
    if (overlays) this.plan.draw(sight, world);
    drawSigns(sight, decorations);
    for (const piece of standing) drawShadow(sight, piece);
    drawErrands(sight, world);
    if (selected) drawSelectionRing(sight, selected);
    for (const piece of standing) drawPiece(sight, piece);
    for (const shown of entities) {
      const pose = armPose(world, shown, all, sight.now);
      if (pose.length > 0) drawArm(sight, shown, pose, world.arm(shown.view.entity).holds !== undefined);
    }
    this.ground.drawOverhead(sight);
    drawAim(sight, aimed, all);
    for (const happening of recent) drawEffect(sight, happening, (id) => world.cue(id));
    this.particles = drawParticles(sight, cues.puffs, (id) => world.cue(id));
    for (const shown of entities) drawCondition(sight, shown);
    drawDamageNumbers(sight, numbers.all);
    if (overlays) drawOverlays(sight, world.level, entities);
    if (selected) drawSelectionPointer(sight, selected);
  }
}

/** Starts Phaser as a renderer alone: the page's own frame loop steps it, and the page reads the devices. */
export function openStage(parent: HTMLElement, session: Session, viewport: Viewport, prints: Prints): Promise<Stage> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      banner: false,
      autoFocus: false,
      backgroundColor: BACKDROP,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
      // Without a GPU, the default of each of these at least halves the frame rate.
      render: { antialiasGL: false, sdfShapes: false, maxTextures: 1 },
      scene: {
        create(this: Phaser.Scene): void {
          queueMicrotask(() => this.game.loop.stop());
          resolve(new Stage(this, session, viewport, prints));
        },
      },
    });
  });
}
