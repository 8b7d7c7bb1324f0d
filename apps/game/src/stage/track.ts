import { besideTrack, OUTLINE, type Rail, trackOf } from "@rehearse/gameplay";
import type { Brush } from "../art/raster.ts";
import { drawnAt } from "../terrain/polygon.ts";

/** In gauges. */
const SLEEPER = { apart: 0.9, reach: 0.8, width: 0.3 };
const LINE_WIDTH = 0.14;
const MOST_SLEEPERS = 5000;

/** Two lines on sleepers. The brush works in pixels from the world's (0, 0). */
export function paintTrack(brush: Brush, scale: number, rail: Rail): void {
  const track = trackOf(rail);
  const { gauge } = rail;
  const pathThrough = (runs: readonly (readonly (readonly [distance: number, aside: number])[])[]): Path2D => {
    const path = new Path2D();
    for (const run of runs) {
      for (const [index, [distance, aside]] of run.entries()) {
        const { x, y } = drawnAt(besideTrack(track, distance, aside * gauge));
        path[index === 0 ? "moveTo" : "lineTo"](x * scale, y * scale);
      }
    }
    return path;
  };
  const stroke = (path: Path2D, color: string, gauges: number): void => {
    const width = Math.max(1, gauges * gauge * scale);
    for (const [strokeStyle, lineWidth] of [
      [`${OUTLINE.color}90`, width + Math.max(1, 0.05 * scale)],
      [color, width],
    ] as const) {
      Object.assign(brush, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
      brush.stroke(path);
    }
  };
  const count = Math.min(MOST_SLEEPERS, Math.max(1, Math.round(track.length / (SLEEPER.apart * gauge))));
  const sleepers = Array.from({ length: count }, (_, sleeper) => ((sleeper + 0.5) * track.length) / count);
  stroke(
    pathThrough(
      sleepers.map((distance) => [
        [distance, -SLEEPER.reach],
        [distance, SLEEPER.reach],
      ]),
    ),
    rail.sleepers,
    SLEEPER.width,
  );
  // Just short of each corner, and just past it, so that a sharp bend keeps its gauge.
  const stops = track.distances.flatMap((distance) =>
    rail.smooth ? [distance] : [distance - gauge / 2, distance + gauge / 2],
  );
  const line = track.closed ? [...stops, stops[0] ?? 0] : stops;
  stroke(pathThrough([-0.5, 0.5].map((aside) => line.map((distance) => [distance, aside]))), rail.color, LINE_WIDTH);
}
