// The rough shape of what a frame shows, so that a click beside a thing but inside its picture misses it.
import type { Spot } from "@rehearse/bt-core";
import type { Look } from "@rehearse/gameplay";
import type { Picture } from "./picture.ts";
import { type Area, drawPicture, paintCanvas } from "./raster.ts";

/**
 * The middles of the covered cells of a grid over the frame, from (0, 0) at its top left to (1, 1). Gaps within a row
 * count as covered, since whoever clicks the hole of a ring means the ring.
 */
export type Silhouette = readonly Spot[];

export const SILHOUETTE_CELLS = 32;

/** Of 255. A shadow or a glow is fainter. */
const LEAST_ALPHA = 96;

const known = new WeakMap<Picture, Map<string, Silhouette>>();

/** The part of a picture that is one frame. A frame beyond the sheet is the sheet's last. */
export function frameArea(picture: Picture, { columns, rows }: Look["sheet"], frame: number): Area {
  const index = Math.min(frame, columns * rows - 1);
  const [width, height] = [picture.width / columns, picture.height / rows];
  return { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height };
}

function trace(picture: Picture, from: Area): Silhouette {
  const side = SILHOUETTE_CELLS;
  const alphas: number[] = [];
  paintCanvas(side, side, (brush) => {
    drawPicture(brush, picture, { x: 0, y: 0, width: side, height: side }, from);
    alphas.push(...brush.getImageData(0, 0, side, side).data.filter((_, index) => index % 4 === 3));
  });
  // A thing that is faint all over, as a ghost is, must still be hit.
  const least = Math.max(1, Math.min(LEAST_ALPHA, Math.max(...alphas) / 2));
  return Array.from({ length: side }, (_, row) => {
    const covered = alphas.slice(row * side, (row + 1) * side).map((alpha) => alpha >= least);
    const [first, last] = [covered.indexOf(true), covered.lastIndexOf(true)];
    return covered.flatMap((_, column) =>
      column < first || column > last ? [] : [{ x: (column + 0.5) / side, y: (row + 0.5) / side }],
    );
  }).flat();
}

export function silhouetteOf(picture: Picture, sheet: Look["sheet"], frame: number): Silhouette {
  const frames = known.get(picture) ?? new Map<string, Silhouette>();
  const key = `${sheet.columns} ${sheet.rows} ${frame}`;
  const silhouette = frames.get(key) ?? trace(picture, frameArea(picture, sheet, frame));
  known.set(picture, frames.set(key, silhouette));
  return silhouette;
}
