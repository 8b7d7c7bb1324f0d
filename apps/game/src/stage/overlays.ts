// The debug view: what the simulation knows, which the art hides.
import type { Level } from "@rehearse/gameplay";
import { rasteriseLabel } from "../art/shapes.ts";
import type { Spot } from "../view/camera.ts";
import type { Shown } from "../view/viewport.ts";
import { pixelOf, type Sight } from "./sight.ts";

const BODY_COLOR = "#5ce1ff";
const WALL_COLOR = "#ff8a5c";

/** In a crowd, labels would hide everything and each would cost a texture. */
const MOST_LABELS = 40;

/** An arrow reaches as far as its entity would get in this time. */
const LOOK_AHEAD_SECONDS = 0.5;

function drawLine(sight: Sight, from: Spot, rotation: number, metres: number, color: string): void {
  const size = { width: metres * sight.scale, height: 1.5 * sight.density };
  sight.painter.shape("square", color, { ...pixelOf(sight, from), ...size, pivot: { x: 0, y: 0.5 }, rotation });
}

export function drawOverlays(sight: Sight, level: Level, entities: readonly Shown[]): void {
  const { painter, scale, density } = sight;
  for (const { x, y, width, height } of level.walls) {
    for (const top of [y, y + height]) drawLine(sight, { x, y: top }, 0, width, WALL_COLOR);
    for (const left of [x, x + width]) drawLine(sight, { x: left, y }, Math.PI / 2, height, WALL_COLOR);
  }
  for (const { view, figure } of entities) {
    const { radius, heading, speed } = view;
    painter.shape("hoop", BODY_COLOR, { ...pixelOf(sight, figure.ground), width: (2 * radius * scale) / 0.9 });
    drawLine(sight, figure.ground, (heading * Math.PI) / 180, radius + speed * LOOK_AHEAD_SECONDS, BODY_COLOR);
  }
  if (entities.length > MOST_LABELS) return;
  const height = Math.round(14 * density);
  for (const { view, figure } of entities) {
    const label = painter.texture(`label ${height} ${view.label}`, () => rasteriseLabel(view.label, height));
    const { x, y } = pixelOf(sight, { x: figure.ground.x, y: figure.ground.y + view.radius });
    const left = Math.round(x - label.texture.get(0).width / 2);
    painter.stamp(label, { x: left, y: Math.round(y + 2 * density), pivot: { x: 0, y: 0 } });
  }
}
