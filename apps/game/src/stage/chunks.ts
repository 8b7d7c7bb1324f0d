import type { Box } from "@rehearse/gameplay";
import { type Brush, paintCanvas } from "../art/raster.ts";
import type { Sight } from "./sight.ts";

/** What stands still is baked in squares of this many pixels as they come into view, so it may be of any size. */
const CHUNK = 512;

/**
 * Draws a still picture that fills `bounds`. Both functions get a chunk's box in metres. The key must name all that its
 * picture depends on, apart from the scale. The brush works in pixels from the world's (0, 0).
 */
export function drawChunks(
  { painter, scale, origin, visible }: Sight,
  bounds: Box,
  keyOf: (box: Box) => string,
  paint: (brush: Brush, box: Box) => void,
): void {
  const [left, top] = [Math.round(bounds.left * scale), Math.round(bounds.top * scale)];
  const [right, bottom] = [Math.round(bounds.right * scale), Math.round(bounds.bottom * scale)];
  const first = (from: number, metres: number): number =>
    from + Math.max(0, Math.floor((metres * scale - from) / CHUNK)) * CHUNK;
  for (let y = first(top, visible.top); y < Math.min(bottom, visible.bottom * scale); y += CHUNK) {
    for (let x = first(left, visible.left); x < Math.min(right, visible.right * scale); x += CHUNK) {
      const [width, height] = [Math.min(CHUNK, right - x), Math.min(CHUNK, bottom - y)];
      const box = { left: x / scale, top: y / scale, right: (x + width) / scale, bottom: (y + height) / scale };
      const baked = painter.texture(`${keyOf(box)} ${scale} ${x} ${y}`, () => ({
        canvas: paintCanvas(width, height, (brush) => {
          brush.translate(-x, -y);
          paint(brush, box);
        }),
      }));
      painter.stamp(baked, { x: origin.x + x, y: origin.y + y, pivot: { x: 0, y: 0 } });
    }
  }
}
