import { clamp, type Point } from "@rehearse/bt-core";
import { besideTrack, linesOf, OUTLINE, type Rail, trackOf } from "@rehearse/gameplay";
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
  const stroke = (lines: readonly (readonly Point[])[], color: string, gauges: number): void => {
    const path = new Path2D();
    for (const line of lines)
      for (const [index, { x, y }] of line.map(drawnAt).entries())
        path[index === 0 ? "moveTo" : "lineTo"](x * scale, y * scale);
    const width = Math.max(1, gauges * gauge * scale);
    Object.assign(brush, { lineCap: "round", lineJoin: "round" });
    Object.assign(brush, { strokeStyle: `${OUTLINE.color}90`, lineWidth: width + Math.max(1, 0.05 * scale) }).stroke(
      path,
    );
    Object.assign(brush, { strokeStyle: color, lineWidth: width }).stroke(path);
  };
  const count = clamp(Math.round(track.length / (SLEEPER.apart * gauge)), 1, MOST_SLEEPERS);
  const sleepers = Array.from({ length: count }, (_, sleeper) =>
    [-1, 1].map((side) => besideTrack(track, ((sleeper + 0.5) * track.length) / count, side * SLEEPER.reach * gauge)),
  );
  stroke(sleepers, rail.sleepers, SLEEPER.width);
  stroke(linesOf(rail), rail.color, LINE_WIDTH);
}
