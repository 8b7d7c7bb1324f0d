// How the map and the slot view look at the ground.
import { clamp, type Size, type Spot } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";

/** A spot is drawn at `spot * zoom + (x, y)` in the pane, so `zoom` is in pixels a metre. */
export interface Camera extends Spot {
  readonly zoom: number;
}

/** The bounds of a view's zoom, and the pixels that it leaves free when it fits something in. */
export interface Lens {
  readonly least: number;
  readonly mostWhenFitting: number;
  readonly most: number;
  readonly margin: Spot;
}

const LEAST_ROOM = 40;

export function toScreen({ x, y, zoom }: Camera, spot: Spot): Spot {
  return { x: spot.x * zoom + x, y: spot.y * zoom + y };
}

export function toGround({ x, y, zoom }: Camera, pixel: Spot): Spot {
  return { x: (pixel.x - x) / zoom, y: (pixel.y - y) / zoom };
}

export function fitted(
  { least, mostWhenFitting, margin }: Lens,
  { left, top, right, bottom }: Box,
  pane: Size,
): Camera {
  const across = Math.max(LEAST_ROOM, pane.width - 2 * margin.x) / (right - left);
  const down = Math.max(LEAST_ROOM, pane.height - 2 * margin.y) / (bottom - top);
  const zoom = Math.max(least, Math.min(mostWhenFitting, across, down));
  return { x: (pane.width - (left + right) * zoom) / 2, y: (pane.height - (top + bottom) * zoom) / 2, zoom };
}

/** What is under the pixel stays there. */
export function zoomed({ least, most }: Lens, camera: Camera, pixel: Spot, factor: number): Camera {
  const zoom = clamp(camera.zoom * factor, least, most);
  const spot = toGround(camera, pixel);
  return { x: pixel.x - spot.x * zoom, y: pixel.y - spot.y * zoom, zoom };
}
