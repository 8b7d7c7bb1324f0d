import type { Decoration } from "@rehearse/gameplay";
import { LIGHT } from "../art/color.ts";
import { rasteriseSign } from "../art/shapes.ts";
import { drawnAt } from "../terrain/polygon.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";

/** In CSS pixels. However far off the camera is, a sign can be read. */
const LEAST_HEIGHT = 9;
const MOST_HEIGHT = 160;

export function drawSign(sight: Sight, { text, position, look }: Decoration): void {
  const { painter, scale, density } = sight;
  const height = Math.round(Math.min(Math.max(look.scale * scale, LEAST_HEIGHT * density), MOST_HEIGHT * density));
  const spot = drawnAt(sight.terrain.settle(position));
  if (!isInSight(sight, spot, (text.length * height) / scale)) return;
  const color = look.color || LIGHT;
  const sign = painter.texture(`sign ${height} ${color} ${text}`, () => rasteriseSign(text, color, height));
  const size = sign.texture.get(0);
  const { x, y } = pixelOf(sight, spot);
  const corner = { x: Math.round(x - size.width * look.pivot.x), y: Math.round(y - size.height * look.pivot.y) };
  painter.stamp(sign, { ...corner, pivot: { x: 0, y: 0 } });
}
