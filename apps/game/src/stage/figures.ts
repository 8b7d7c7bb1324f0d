import { own, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { DECORATION_STAND_IN, type Decoration, frameAt, type StandIn, standInFor } from "@rehearse/gameplay";
import { bakedSize, rasteriseSheet } from "../art/raster.ts";
import { centreOf, type Figure, figureOf } from "../view/figure.ts";
import type { Shown } from "../view/viewport.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";

/** A figure with all that it takes to draw it. */
export interface Piece {
  readonly figure: Figure;
  readonly standIn: StandIn;
  readonly frame: number;
  readonly alpha?: number;
  readonly flash?: boolean;
  /** Scales it about its pivot. */
  readonly growth?: number;
}

const FLASH_TICKS = 6;
const APPEAR_TICKS = 14;

export function entityPiece({ now, paused }: Sight, { view, figure }: Shown): Piece {
  // What is dropped into a paused game has no time in which to fade in, and a projectile is gone too soon for it.
  const fadesIn = !paused && view.bornAt > 0 && view.actor.hittable;
  const presence = fadesIn ? Math.min(1, Math.max(0, now - view.bornAt) / APPEAR_TICKS) : 1;
  return {
    figure,
    standIn: standInFor(view.actor),
    frame: view.frame,
    alpha: presence,
    growth: 1 - 0.4 * (1 - presence) ** 2,
    flash: view.hitAt >= 0 && now - view.hitAt <= FLASH_TICKS,
  };
}

export function decorationPiece({ gallery, now }: Sight, { look, position, heading }: Decoration): Piece {
  const idle = own(look.clips, "idle");
  return {
    figure: figureOf(look, { ...position, heading, age: now }, gallery),
    standIn: DECORATION_STAND_IN,
    frame: idle ? frameAt(idle, now / TICKS_PER_SECOND) : 0,
  };
}

export function isPieceInSight(sight: Sight, { figure }: Piece): boolean {
  const reach = figure.width + figure.height;
  return isInSight(sight, centreOf(figure), reach) || isInSight(sight, figure.ground, reach);
}

/** The size of the oval that a figure covers on the floor, in pixels. */
export function footprintOf({ scale }: Sight, { width }: Figure): { width: number; height: number } {
  return { width: 0.7 * width * scale, height: 0.3 * width * scale };
}

export function drawShadow(sight: Sight, { figure, alpha = 1 }: Piece): void {
  if (!figure.look.shadow || figure.picture === "loading") return;
  sight.painter.shape("shadow", "#07041a", {
    ...pixelOf(sight, figure.ground),
    ...footprintOf(sight, figure),
    alpha: 0.5 * alpha,
  });
}

export function drawPiece(sight: Sight, { figure, standIn, frame, alpha, flash, growth = 1 }: Piece): void {
  const { painter, scale } = sight;
  const { look, picture, pivot, rotation, mirrored } = figure;
  if (picture === "loading") return;
  const size = { width: figure.width * scale * growth, height: figure.height * scale * growth };
  const stamp = { ...pixelOf(sight, figure.anchor), ...size, pivot, rotation, mirrored, alpha, flash };
  if (!picture) {
    painter.shape(standIn.shape, look.color || standIn.color, stamp);
    return;
  }
  const { columns, rows } = look.sheet;
  const width = bakedSize(figure.width * scale);
  const sheet = painter.texture(`sheet ${columns} ${rows} ${width} ${picture.url}`, () =>
    rasteriseSheet(picture, columns, rows, width),
  );
  painter.stamp(sheet, { ...stamp, frame, tint: look.color ? Number.parseInt(look.color.slice(1), 16) : undefined });
}
