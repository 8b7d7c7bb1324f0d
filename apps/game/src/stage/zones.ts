import { clamp, RADIANS_PER_DEGREE } from "@rehearse/bt-core";
import type { Zone } from "@rehearse/gameplay";
import { DARK } from "../art/color.ts";
import type { Brush } from "../art/raster.ts";
import type { ShownStrike } from "../run/strikes.ts";
import { drawnAt } from "../terrain/polygon.ts";
import { pixelOf, type Sight } from "./sight.ts";

const LANDED_COLOR = "#ff5f6b";
const MISSED_COLOR = "#ffe9a8";

/** In pixels from the zone's point, facing right. */
function outlineOf(zone: Zone, scale: number): Path2D {
  const path = new Path2D();
  if (zone.shape === "box") path.rect(0, (-zone.width * scale) / 2, zone.length * scale, zone.width * scale);
  else {
    const half = (clamp(zone.angle, 0, 360) * Math.PI) / 360;
    if (zone.angle < 360) path.moveTo(0, 0);
    path.arc(0, 0, Math.max(0, zone.radius) * scale, -half, half);
    path.closePath();
  }
  return path;
}

/** A hit shape is pale and dashed until it has found a victim, and then red and solid. */
export function paintStrike(brush: Brush, sight: Sight, { zone, landed, presence }: ShownStrike): void {
  const { density, scale } = sight;
  const { x, y } = pixelOf(sight, drawnAt(zone));
  const outline = outlineOf(zone, scale);
  const color = landed ? LANDED_COLOR : MISSED_COLOR;
  brush.save();
  brush.translate(x, y);
  brush.rotate(zone.heading * RADIANS_PER_DEGREE);
  Object.assign(brush, { fillStyle: color, globalAlpha: 0.16 * presence });
  brush.fill(outline);
  brush.setLineDash(landed ? [] : [5 * density, 5 * density]);
  Object.assign(brush, { strokeStyle: DARK, lineWidth: 3.5 * density, globalAlpha: 0.6 * presence });
  brush.stroke(outline);
  Object.assign(brush, { strokeStyle: color, lineWidth: 1.5 * density, globalAlpha: presence });
  brush.stroke(outline);
  brush.restore();
}
