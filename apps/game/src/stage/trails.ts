// Draws where agents will go.

import { distance, type Spot, TICKS_PER_SECOND } from "@rehearse/bt-core";
import type { Trail } from "@rehearse/gameplay";
import { DARK } from "../art/color.ts";
import type { Brush } from "../art/raster.ts";
import { type Forecast, TRAIL_TICKS } from "../debug/forecast.ts";
import { drawnAt } from "../terrain/polygon.ts";
import { pixelOf, type Sight } from "./sight.ts";

const COLOR = "#5cf0ff";
const EARLIER_COLOR = "#ffffff";
/** Further than this in one tick, in metres, is a teleport and no way. */
const JUMP_METRES = 1.5;
const STILL_METRES = 0.05;

/** A trail's points as they are drawn, in metres. */
function spotsOf({ points }: Trail): Spot[] {
  return Array.from({ length: points.length / 3 }, (_, tick) => {
    const [x = 0, y = 0, z = 0] = points.subarray(3 * tick, 3 * tick + 3);
    return drawnAt({ x, y, z });
  });
}

/** It has a dot at each second, a ring at its end, and a cross where its agent goes out of the game. */
function outlineOf(sight: Sight, trail: Trail): { line: Path2D; marks: Path2D } {
  const [line, marks] = [new Path2D(), new Path2D()];
  const spots = spotsOf(trail);
  const unit = sight.density;
  const [start = { x: 0, y: 0 }] = spots;
  // One who stays put for the whole time would only have its face drawn over.
  const stays =
    spots.length > TRAIL_TICKS && spots.every(({ x, y }) => Math.hypot(x - start.x, y - start.y) < STILL_METRES);
  for (const [tick, spot] of stays ? [] : spots.entries()) {
    const before = spots[tick - 1];
    const { x, y } = pixelOf(sight, spot);
    if (before && distance(before, spot) < JUMP_METRES) line.lineTo(x, y);
    else line.moveTo(x, y);
    const isLast = tick === spots.length - 1;
    if (isLast && tick < TRAIL_TICKS) {
      for (const down of [4 * unit, -4 * unit]) {
        marks.moveTo(x - 4 * unit, y - down);
        marks.lineTo(x + 4 * unit, y + down);
      }
    } else if (tick > 0 && tick % TICKS_PER_SECOND === 0) {
      const radius = (isLast ? 4.5 : 1.25) * unit;
      marks.moveTo(x + radius, y);
      marks.arc(x, y, radius, 0, 2 * Math.PI);
    }
  }
  return { line, marks };
}

export function paintTrails(
  brush: Brush,
  sight: Sight,
  { trails, earlier }: Pick<Forecast, "trails" | "earlier">,
): void {
  const unit = sight.density;
  const pass = (all: readonly Trail[], color: string, width: number, alpha: number, dashes: number[] = []): void => {
    Object.assign(brush, { strokeStyle: color, lineWidth: width * unit, globalAlpha: alpha });
    for (const { line, marks } of all.map((trail) => outlineOf(sight, trail))) {
      brush.setLineDash(dashes);
      brush.stroke(line);
      brush.setLineDash([]);
      brush.stroke(marks);
    }
  };
  pass(earlier, DARK, 3.5, 0.25, [4 * unit, 4 * unit]);
  pass(earlier, EARLIER_COLOR, 1.5, 0.6, [4 * unit, 4 * unit]);
  pass(trails, DARK, 4, 0.6);
  pass(trails, COLOR, 2, 1);
}
