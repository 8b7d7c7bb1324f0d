// What is drawn on and round an entity to tell its state.
import type { Spot } from "@rehearse/bt-core";
import { bakedSize, rasteriseSheet } from "../art/raster.ts";
import { centreOf, type Figure } from "../view/figure.ts";
import type { Shown } from "../view/viewport.ts";
import { footprintOf } from "./figures.ts";
import { pixelOf, type Sight } from "./sight.ts";

const SELECTION_COLOR = "#ffd75e";
const STARS = 3;
const STAR_RADIANS_A_TICK = 0.11;

/** The middle of the top of a figure, kept far enough inside the pane for the marks above it. */
function crownOf(sight: Sight, figure: Figure): Spot {
  const centre = centreOf(figure);
  const headroom = figure.height * figure.pivot.y * (1 - figure.look.body.y);
  const { x, y } = pixelOf(sight, { x: centre.x, y: centre.y - figure.height / 2 + headroom });
  return { x, y: Math.max(y, Math.min(16 * sight.density, y + figure.height * sight.scale)) };
}

function isHurt({ view }: Shown): boolean {
  return view.actor.hittable && view.health < view.maxHealth;
}

function barHeight({ scale, density }: Sight): number {
  return Math.round(Math.max(3 * density, scale * 0.11));
}

function drawHealth(sight: Sight, { view, figure }: Shown): void {
  const { painter, scale, density } = sight;
  const share = Math.max(0, view.health) / view.maxHealth;
  const width = Math.round(Math.max(18 * density, Math.min(figure.width * figure.look.body.x * 0.6, 1.6) * scale));
  const height = barHeight(sight);
  const crown = crownOf(sight, figure);
  const x = Math.round(crown.x - width / 2);
  const y = Math.round(crown.y - height - density);
  const pivot = { x: 0, y: 0 };
  const edge = Math.ceil(density);
  const plate = { x: x - edge, y: y - edge, width: width + 2 * edge, height: height + 2 * edge };
  painter.shape("square", "#120c26", { ...plate, pivot, alpha: 0.9 });
  const color = share > 0.6 ? "#7ee08a" : share > 0.3 ? "#ffcf4d" : "#ff5f6b";
  painter.shape("square", color, { x, y, width: width * share, height, pivot });
}

function drawStun(sight: Sight, figure: Figure): void {
  const crown = crownOf(sight, figure);
  const width = Math.max(9 * sight.density, 0.36 * sight.scale);
  const orbit = Math.max(width, figure.width * figure.look.body.x * sight.scale * 0.26);
  for (let star = 0; star < STARS; star++) {
    const angle = sight.now * STAR_RADIANS_A_TICK + (star * 2 * Math.PI) / STARS;
    const x = crown.x + Math.cos(angle) * orbit;
    const y = crown.y + width * 0.9 + Math.sin(angle) * orbit * 0.3;
    sight.painter.shape("star", "#ffe66b", { x, y, width, rotation: angle });
  }
}

/** In a row over the health bar, and beside the selection's pointer. */
function drawEffectIcons(sight: Sight, { view, figure }: Shown): void {
  const { painter, gallery, scale, density } = sight;
  const pictures = view.spells.map(({ effect: { icon } }) => (icon === "" ? undefined : gallery.picture(icon)));
  const width = Math.max(12 * density, 0.4 * scale);
  const size = bakedSize(width);
  const crown = crownOf(sight, figure);
  const y = crown.y - barHeight(sight) - 3 * density - width / 2;
  for (const [index, picture] of pictures.filter((each) => typeof each === "object").entries()) {
    const baked = painter.texture(`sheet 1 1 ${size} ${picture.url}`, () => rasteriseSheet(picture, 1, 1, size));
    painter.stamp(baked, {
      x: crown.x + (index + 1) * width,
      y,
      width,
      height: (width * picture.height) / picture.width,
    });
  }
}

export function drawCondition(sight: Sight, shown: Shown): void {
  if (shown.view.spells.length > 0) drawEffectIcons(sight, shown);
  if (shown.view.stunned) drawStun(sight, shown.figure);
  if (isHurt(shown)) drawHealth(sight, shown);
}

/** Lies on the floor, under the figure. */
export function drawSelectionRing(sight: Sight, { figure }: Shown): void {
  const width = Math.max(24 * sight.density, footprintOf(sight, figure).width * 1.45);
  sight.painter.shape("ring", SELECTION_COLOR, { ...pixelOf(sight, figure.ground), width, height: width * 0.5 });
}

/** Hangs over the figure, where neither a crowd nor the figure itself can hide it. */
export function drawSelectionPointer(sight: Sight, shown: Shown): void {
  const { x, y } = crownOf(sight, shown.figure);
  const width = Math.max(12 * sight.density, 0.4 * sight.scale);
  const raised = isHurt(shown) ? barHeight(sight) + 2 * sight.density : 0;
  sight.painter.shape("pointer", SELECTION_COLOR, { x, y: y - raised - width / 2, width });
}
