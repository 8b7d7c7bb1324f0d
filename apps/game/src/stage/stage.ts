import Phaser from "phaser";
import type { Run } from "../session/run.ts";
import type { Session } from "../session/session.ts";
import type { Viewport } from "../view/viewport.ts";
import { drawEffect } from "./effects.ts";
import { decorationPiece, drawPiece, drawShadow, entityPiece, isPieceInSight, type Piece } from "./figures.ts";
import { Ground } from "./ground.ts";
import { drawCondition, drawSelectionPointer, drawSelectionRing } from "./marks.ts";
import { drawOverlays } from "./overlays.ts";
import { Painter } from "./painter.ts";
import { isInSight, type Sight } from "./sight.ts";

/** Beyond this, more pixels cost much and show little. */
const MOST_DENSITY = 2;

/** Draws a session on a Phaser canvas. It reads the world and never changes it. */
export class Stage {
  private readonly painter: Painter;
  private readonly ground = new Ground();
  private drawn = "";

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly session: Session,
    private readonly viewport: Viewport,
  ) {
    this.painter = new Painter(scene);
    scene.game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      this.drawn = "";
    });
  }

  /** Whether the canvas shows the latest of the session and of the pictures. */
  get isCurrent(): boolean {
    return this.drawn.startsWith(`${this.session.revision},${this.viewport.gallery.revision},`);
  }

  /** Draws a frame, unless it would be the same as the last: a paused game costs the editor beside it nothing. */
  draw(time: number): void {
    const { session, viewport, painter } = this;
    const { game } = this.scene;
    const { camera, gallery } = viewport;
    const density = Math.min(devicePixelRatio, MOST_DENSITY);
    const width = Math.ceil(camera.pane.width * density);
    const height = Math.ceil(camera.pane.height * density);
    const corner = camera.toScreen({ x: 0, y: 0 });
    const origin = { x: Math.round(corner.x * density), y: Math.round(corner.y * density) };
    const { revision, fraction, paused, run } = session;
    const drawn = [revision, gallery.revision, fraction, width, height, origin.x, origin.y].join();
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    if (game.scale.width !== width || game.scale.height !== height) game.scale.resize(width, height);
    painter.redraw(() => {
      if (!run) return;
      const now = Math.max(0, run.world.tick - 1 + fraction);
      const scale = camera.scale * density;
      this.drawRun({ painter, gallery, scale, density, origin, visible: camera.visible, now, paused }, run);
    });
    game.step(time, 0);
  }

  private drawRun(sight: Sight, { world: { level }, recent }: Run): void {
    const entities = this.viewport
      .entities()
      .filter(({ figure }) => isInSight(sight, figure.anchor, figure.width + figure.height + figure.look.hover));
    const selected = entities.find(({ view }) => view.entity === this.session.selected);
    const decorations = (flat: boolean): Piece[] =>
      level.decorations
        .filter((decoration) => decoration.flat === flat)
        .map((decoration) => decorationPiece(sight, decoration))
        .filter((piece) => isPieceInSight(sight, piece));
    const standing = [...decorations(false), ...entities.map((shown) => entityPiece(sight, shown))];
    standing.sort((a, b) => a.figure.ground.y - b.figure.ground.y);

    this.ground.draw(sight, level);
    for (const piece of decorations(true)) drawPiece(sight, piece);
    for (const piece of standing) drawShadow(sight, piece);
    if (selected) drawSelectionRing(sight, selected);
    for (const piece of standing) drawPiece(sight, piece);
    for (const happening of recent) drawEffect(sight, happening);
    for (const shown of entities) drawCondition(sight, shown);
    if (this.session.overlays) drawOverlays(sight, level, entities);
    if (selected) drawSelectionPointer(sight, selected);
  }
}

/** Starts Phaser as a renderer alone: the page's own frame loop steps it, and the page reads the devices. */
export function openStage(parent: HTMLElement, session: Session, viewport: Viewport): Promise<Stage> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      banner: false,
      autoFocus: false,
      backgroundColor: getComputedStyle(parent).backgroundColor,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
      // Without a GPU, the default of each of these at least halves the frame rate.
      render: { antialiasGL: false, sdfShapes: false, maxTextures: 1 },
      scene: {
        create(this: Phaser.Scene): void {
          queueMicrotask(() => this.game.loop.stop());
          resolve(new Stage(this, session, viewport));
        },
      },
    });
  });
}
