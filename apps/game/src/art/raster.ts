import type { Picture } from "./picture.ts";

export type Brush = CanvasRenderingContext2D;

/** No side of a texture is longer than this, which every WebGL device allows. */
export const LONGEST_SIDE = 4096;

/** Clear pixels round each frame, so that sampling at its edge never reads its neighbour. */
const GUTTER = 2;

export function paintCanvas(width: number, height: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  // A canvas in main memory: each is drawn once, and then read back into a texture.
  paint(canvas.getContext("2d", { willReadFrequently: true }) as Brush);
  return canvas;
}

/**
 * The size at which to bake something that is drawn `pixels` wide: 1.4 to 2 times that, the range in which plain
 * filtering is sharp without shimmering. Sizes go in steps, so that a slider does not bake on every frame.
 */
export function bakedSize(pixels: number): number {
  const step = Math.ceil(2 * Math.log2(Math.max(pixels, 4))) + 1;
  return Math.min(Math.round(2 ** (step / 2)), LONGEST_SIDE / 2);
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Draws a part of a picture. A bitmap that is much enlarged is taken for pixel art, and keeps its hard edges. */
export function drawPicture(brush: Brush, picture: Picture, to: Area, from: Area = { x: 0, y: 0, ...picture }): void {
  brush.imageSmoothingEnabled = picture.vector || to.width < 3 * from.width;
  brush.imageSmoothingQuality = "high";
  brush.drawImage(picture.image, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height);
}

export interface Raster {
  readonly canvas: HTMLCanvasElement;
  /** Row by row. Left out, the whole canvas is the one frame. */
  readonly frames?: readonly Area[];
}

/** Cuts a picture into frames, each about `frameWidth` pixels wide. */
export function rasteriseSheet(picture: Picture, columns: number, rows: number, frameWidth: number): Raster {
  const source = { width: picture.width / columns, height: picture.height / rows };
  const zoom = Math.min(
    frameWidth / source.width,
    (LONGEST_SIDE / columns - 2 * GUTTER) / source.width,
    (LONGEST_SIDE / rows - 2 * GUTTER) / source.height,
  );
  const width = Math.max(1, Math.floor(source.width * zoom));
  const height = Math.max(1, Math.floor(source.height * zoom));
  const frames: Area[] = [];
  const canvas = paintCanvas(columns * (width + 2 * GUTTER), rows * (height + 2 * GUTTER), (brush) => {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const x = column * (width + 2 * GUTTER) + GUTTER;
        const frame = { x, y: row * (height + 2 * GUTTER) + GUTTER, width, height };
        drawPicture(brush, picture, frame, { x: column * source.width, y: row * source.height, ...source });
        frames.push(frame);
      }
    }
  });
  return { canvas, frames };
}

/** One path of outlines, all wound one way, so that filling it fills their union. */
export function pathOf(...outlines: readonly (readonly Pick<Area, "x" | "y">[])[]): Path2D {
  const path = new Path2D();
  for (const outline of outlines) {
    const area = outline.reduce((sum, a, index) => {
      const b = outline.at(index - 1) ?? a;
      return sum + a.x * b.y - b.x * a.y;
    }, 0);
    const corners = area < 0 ? outline.toReversed() : outline;
    for (const [index, { x, y }] of corners.entries()) path[index === 0 ? "moveTo" : "lineTo"](x, y);
    if (outline.length > 2) path.closePath();
  }
  return path;
}
