import { clamp } from "@rehearse/bt-core";
import type { Decoration } from "@rehearse/gameplay";
import { LIGHT } from "../art/color.ts";
import { rasteriseSign } from "../art/shapes.ts";
import { type Lettering, uncrowded } from "../space/crowding.ts";
import { drawnAt } from "../terrain/polygon.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";

/** In CSS pixels. However far off the camera is, a sign that is drawn can be read. */
const LEAST_HEIGHT = 9;
const MOST_HEIGHT = 160;

/** The share of a line's height that its letters fill. */
const INKED = 0.8;

function placeSign(sight: Sight, { text, position, look }: Decoration): (Lettering & { draw(): void }) | undefined {
  const { painter, scale, density } = sight;
  const height = Math.round(clamp(look.scale * scale, LEAST_HEIGHT * density, MOST_HEIGHT * density));
  const spot = drawnAt(sight.terrain.settle(position));
  if (!isInSight(sight, spot, (text.length * height) / scale)) return undefined;
  const color = look.color || LIGHT;
  const sign = painter.texture(`sign ${height} ${color} ${text}`, () => rasteriseSign(text, color, height));
  const size = sign.texture.get(0);
  const { x, y } = pixelOf(sight, spot);
  const corner = { x: Math.round(x - size.width * look.pivot.x), y: Math.round(y - size.height * look.pivot.y) };
  return {
    x: corner.x + size.width / 2,
    y: corner.y + size.height / 2,
    width: size.width,
    height: text.split("\n").length * height * INKED,
    enlargement: Math.max(1, (LEAST_HEIGHT * density) / (look.scale * scale)),
    draw: () => painter.stamp(sign, { ...corner, pivot: { x: 0, y: 0 } }),
  };
}

export function drawSigns(sight: Sight, decorations: readonly Decoration[]): void {
  const signs = decorations.flatMap((decoration) => (decoration.text && placeSign(sight, decoration)) || []);
  for (const sign of uncrowded(signs)) sign.draw();
}
