import type { Spot } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";
import type { Gallery } from "../art/gallery.ts";
import type { Terrain } from "../terrain/terrain.ts";
import type { Painter } from "./painter.ts";

/** What every layer of one drawing works from. Pixels are the canvas's own. */
export interface Sight {
  readonly painter: Painter;
  readonly gallery: Gallery;
  readonly terrain: Terrain;
  /** Pixels to a metre. */
  readonly scale: number;
  /** Pixels to a CSS pixel. */
  readonly density: number;
  /** The pixel, a whole one, of the world's (0, 0). */
  readonly origin: Spot;
  /** In metres. */
  readonly visible: Box;
  /** The moment that is drawn, in ticks. What the latest tick brought about is 0 to 1 ticks old. */
  readonly now: number;
  readonly paused: boolean;
}

export function pixelOf({ origin, scale }: Sight, { x, y }: Spot): Spot {
  return { x: origin.x + x * scale, y: origin.y + y * scale };
}

export function isInSight({ visible }: Sight, { x, y }: Spot, margin: number): boolean {
  return (
    x > visible.left - margin && x < visible.right + margin && y > visible.top - margin && y < visible.bottom + margin
  );
}
