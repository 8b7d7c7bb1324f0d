// The debug view: what the simulation knows, which the art hides.

import { meanOf, RADIANS_PER_DEGREE, type Spot } from "@rehearse/bt-core";
import { cornersOf, type Level } from "@rehearse/gameplay";
import { rasteriseLabel } from "../art/shapes.ts";
import { type Lettering, touch } from "../space/crowding.ts";
import { drawnAt } from "../terrain/polygon.ts";
import type { Shown } from "../view/viewport.ts";
import { isInSight, pixelOf, type Sight } from "./sight.ts";

const BODY_COLOR = "#5ce1ff";
const MARKER_COLOR = "#ff8fd8";

/** In a crowd, labels would hide everything and each would cost a texture. */
const MOST_LABELS = 40;

/** An arrow reaches as far as its entity would get in this time. */
const LOOK_AHEAD_SECONDS = 0.5;

function drawLine(sight: Sight, from: Spot, rotation: number, metres: number, color: string): void {
  const size = { width: metres * sight.scale, height: 1.5 * sight.density };
  sight.painter.shape("square", color, { ...pixelOf(sight, from), ...size, pivot: { x: 0, y: 0.5 }, rotation });
}

/** A label that would cover one that is `drawn` is left out. */
function drawLabel(sight: Sight, drawn: Lettering[], text: string, under: Spot): void {
  const { painter, density } = sight;
  const height = Math.round(14 * density);
  const label = painter.texture(`label ${height} ${text}`, () => rasteriseLabel(text, height));
  const { x, y } = pixelOf(sight, under);
  const { width } = label.texture.get(0);
  const words = { x, y, width, height, enlargement: 1 };
  if (drawn.some((other) => touch(words, other))) return;
  drawn.push(words);
  const left = Math.round(x - width / 2);
  painter.stamp(label, { x: left, y: Math.round(y + 2 * density), pivot: { x: 0, y: 0 } });
}

function drawPlaces(sight: Sight, drawn: Lettering[], level: Level): void {
  const { painter, scale, density, terrain } = sight;
  const pin = 10 * density;
  const markers = level.markers.map(({ name, position }) => ({ name, ...drawnAt(terrain.settle(position)) }));
  const regions = level.regions.map((region) => {
    const { x, y } = drawnAt(meanOf(cornersOf(region)));
    return { name: region.name, x, y: y - (9 * density) / scale };
  });
  for (const marker of markers) {
    painter.shape("pointer", MARKER_COLOR, { ...pixelOf(sight, marker), width: pin, pivot: { x: 0.5, y: 0.85 } });
  }
  const named = [...regions, ...markers].filter((place) => isInSight(sight, place, 1));
  if (named.length <= MOST_LABELS) for (const place of named) drawLabel(sight, drawn, place.name, place);
}

export function drawOverlays(sight: Sight, level: Level, entities: readonly Shown[]): void {
  const { painter, scale } = sight;
  const drawn: Lettering[] = [];
  drawPlaces(sight, drawn, level);
  for (const { view, figure } of entities) {
    const { radius, heading, speed } = view;
    painter.shape("hoop", BODY_COLOR, { ...pixelOf(sight, figure.ground), width: (2 * radius * scale) / 0.9 });
    drawLine(sight, figure.ground, heading * RADIANS_PER_DEGREE, radius + speed * LOOK_AHEAD_SECONDS, BODY_COLOR);
  }
  if (entities.length > MOST_LABELS) return;
  for (const { view, figure } of entities) {
    drawLabel(sight, drawn, view.label, { x: figure.ground.x, y: figure.ground.y + view.radius });
  }
}
