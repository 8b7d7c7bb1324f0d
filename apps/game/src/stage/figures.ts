import { own, TICKS_PER_SECOND } from "@rehearse/bt-core";
import {
  boxOf,
  DECORATION_STAND_IN,
  type Decoration,
  frameAt,
  isProp,
  type StandIn,
  standInFor,
} from "@rehearse/gameplay";
import type { Picture } from "../art/picture.ts";
import { bakedSize, rasteriseSheet } from "../art/raster.ts";
import { drawnAt, grown } from "../terrain/polygon.ts";
import { centreOf, type Figure, figureOf } from "../view/figure.ts";
import type { Shown } from "../view/viewport.ts";
import type { Baked, Stamp } from "./painter.ts";
import { drawSides } from "./sides.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";
import { stampBehind } from "./veil.ts";

/** A figure with all that it takes to draw it. */
export interface Piece {
  readonly figure: Figure;
  readonly standIn: StandIn;
  readonly frame: number;
  readonly alpha?: number;
  readonly flash?: boolean;
  /** Colours that lie over it, as those of effects do. */
  readonly washes?: readonly string[];
  readonly outlined?: boolean;
  /** Scales it about its pivot. */
  readonly growth?: number;
  /** Metres. It is a prop seen from above, whose top is drawn this high, over its sides. */
  readonly thickness?: number;
  /** It lies on the floor. */
  readonly lies?: boolean;
  /** How much of it is seen through what stands before it, from 0 to 1. */
  readonly showsThrough?: number;
}

const FLASH_TICKS = 6;
const APPEAR_TICKS = 14;
const HIDDEN_ALPHA = 0.35;

/** Of a single wash. Several share it, so that the picture still shows. */
const WASH_ALPHA = 0.45;

/** An outline is the white silhouette, stamped this many times round the picture. */
const OUTLINE_STAMPS = 8;

/** Of a look that only the overlays show. */
const UNSEEN_ALPHA = 0.5;
const SHADE = 0x07041a;
const PROP_SHADOW_METRES = 0.08;

export function entityPiece({ now, paused }: Sight, { view, figure }: Shown, outlined: boolean): Piece {
  // What is dropped into a paused game has no time in which to fade in, and a projectile is gone too soon for it.
  const fadesIn = !paused && view.bornAt > 0 && view.actor.hittable;
  const presence = fadesIn ? Math.min(1, Math.max(0, now - view.bornAt) / APPEAR_TICKS) : 1;
  return {
    figure,
    standIn: standInFor(view.actor),
    frame: view.frame,
    outlined,
    washes: view.spells.flatMap(({ effect }) => effect.tint || []),
    alpha: presence,
    thickness: isProp(view.actor) ? view.actor.prop.height : undefined,
    lies: view.actor.flat,
    showsThrough: HIDDEN_ALPHA,
    growth: 1 - 0.4 * (1 - presence) ** 2,
    flash: view.hitAt >= 0 && now - view.hitAt <= FLASH_TICKS,
  };
}

export function decorationPiece(
  { gallery, now, terrain }: Sight,
  { look, position, heading, flat }: Decoration,
): Piece {
  const idle = own(look.clips, "idle");
  return {
    figure: figureOf(look, { ...terrain.settle(position), heading, age: now }, gallery),
    standIn: DECORATION_STAND_IN,
    lies: flat,
    frame: idle ? frameAt(idle, now / TICKS_PER_SECOND) : 0,
  };
}

export function isPieceInSight(sight: Sight, { figure }: Piece): boolean {
  const reach = figure.width + figure.height;
  return isInSight(sight, centreOf(figure), reach) || isInSight(sight, figure.ground, reach);
}

/** The size of the oval that a figure covers on the floor, in pixels. */
export function footprintOf({ scale }: Sight, figure: Figure): { width: number; height: number } {
  const width = figure.width * figure.look.body.x;
  return { width: 0.7 * width * scale, height: 0.3 * width * scale };
}

/** It falls on the floor under the figure, however far below, and is not seen through a bridge. */
export function drawShadow(sight: Sight, piece: Piece): void {
  const { figure, alpha = 1 } = piece;
  if (!figure.look.shadow || !figure.look.visible || figure.picture === "loading") return;
  const floor = sight.terrain.floorUnder(figure.place);
  if (!floor || sight.terrain.hides(floor)) return;
  if (piece.thickness !== undefined) {
    const at = pixelOf(sight, drawnAt({ ...floor, y: floor.y + PROP_SHADOW_METRES }));
    sight.painter.stamp(textureOf(sight, piece, figure.picture), {
      ...stampOf(sight, piece),
      ...at,
      flash: false,
      fill: SHADE,
      alpha: 0.4 * alpha,
    });
    return;
  }
  sight.painter.shape("shadow", "#07041a", {
    ...pixelOf(sight, drawnAt(floor)),
    ...footprintOf(sight, figure),
    alpha: 0.5 * alpha,
  });
}

function textureOf({ painter, scale }: Sight, { figure, standIn }: Piece, picture: Picture | undefined): Baked {
  const { color, sheet } = figure.look;
  if (!picture) return painter.shapeTexture(standIn.shape, color || standIn.color, figure.width * scale);
  const width = bakedSize(figure.width * scale);
  return painter.texture(`sheet ${sheet.columns} ${sheet.rows} ${width} ${picture.url}`, () =>
    rasteriseSheet(picture, sheet.columns, sheet.rows, width),
  );
}

function drawOutline({ painter, scale, density }: Sight, baked: Baked, stamp: Stamp): void {
  const thickness = Math.max(1.5 * density, 0.045 * scale);
  for (let turn = 0; turn < OUTLINE_STAMPS; turn++) {
    const angle = (2 * Math.PI * turn) / OUTLINE_STAMPS;
    const [x, y] = [stamp.x + Math.cos(angle) * thickness, stamp.y + Math.sin(angle) * thickness];
    painter.stamp(baked, { ...stamp, x, y, flash: true });
  }
}

function stampOf(
  sight: Sight,
  { figure, frame, alpha = 1, flash, growth = 1, thickness = 0 }: Piece,
): Parameters<typeof stampBehind>[2] & { alpha: number } {
  const { look, picture, pivot, rotation, mirrored, anchor } = figure;
  return {
    ...pixelOf(sight, { x: anchor.x, y: anchor.y - thickness }),
    width: figure.width * sight.scale * growth,
    height: figure.height * sight.scale * growth,
    pivot,
    rotation,
    mirrored,
    flash,
    frame,
    alpha: look.visible ? alpha : alpha * UNSEEN_ALPHA,
    tint: picture && look.color ? Number.parseInt(look.color.slice(1), 16) : undefined,
  };
}

export function drawPiece(sight: Sight, piece: Piece): void {
  const { painter, terrain } = sight;
  const { figure, lies = false, showsThrough = 0, thickness = 0 } = piece;
  const { picture, rotation } = figure;
  if (picture === "loading") return;
  const stamp = stampOf(sight, piece);
  const baked = textureOf(sight, piece, picture);
  const reach = (rotation === 0 ? Math.max(figure.width, figure.height) : Math.hypot(figure.width, figure.height)) / 2;
  const covers = terrain.coversOf(figure.place, grown(boxOf([centreOf(figure)]), reach), lies);
  const inPixels = covers.map((cover) => cover.map((spot) => pixelOf(sight, spot)));
  if (thickness > 0 && covers.length === 0) drawSides(sight, baked, stamp, thickness);
  if (piece.outlined) drawOutline(sight, baked, stamp);
  const washes = (piece.washes ?? []).map((color, _, all) => ({
    ...stamp,
    fill: Number.parseInt(color.slice(1), 16),
    alpha: (stamp.alpha * WASH_ALPHA) / Math.sqrt(all.length),
  }));
  for (const layer of [stamp, ...washes]) {
    if (covers.length > 0) stampBehind(painter, baked, layer, inPixels, showsThrough);
    else painter.stamp(baked, layer);
  }
}
