// Marks on the floor for where the player has been sent. They are read from its queue, so they end with their orders.
import type { Point } from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";
import { drawnAt } from "../terrain/polygon.ts";
import { pixelOf, type Sight } from "./sight.ts";

const CLOSING_TICKS = 12;
const WIDTH_METRES = 0.8;

export interface Errand {
  readonly place: Point;
  /** The tick from which it could start. */
  readonly since: number;
}

/** The `target`, or else the `point`, of each of the player's orders. */
export function errandsOf(world: World): Errand[] {
  if (!world.view(world.player) || world.controls.gestures.length === 0 || world.outcome) return [];
  return world.runtime.ordersOf(world.player).flatMap(({ args: { target, point }, due, ending }) => {
    const place = (typeof target === "number" && world.view(target)) || point;
    return ending === "no" && typeof place === "object" ? [{ place, since: due }] : [];
  });
}

export function drawErrands(sight: Sight, world: World): void {
  for (const [turn, { place, since }] of errandsOf(world).entries()) {
    const opening = sight.paused ? 0 : Math.max(0, 1 - (sight.now - since) / CLOSING_TICKS);
    const width = Math.max(16 * sight.density, WIDTH_METRES * sight.scale) * (1 + opening ** 2);
    const mark = { ...pixelOf(sight, drawnAt(place)), alpha: turn === 0 ? 0.9 : 0.5 };
    sight.painter.shape("ring", "#ffffff", { ...mark, width, height: width / 2 });
    sight.painter.shape("disc", "#ffffff", { ...mark, width: width / 4, height: width / 8 });
  }
}
