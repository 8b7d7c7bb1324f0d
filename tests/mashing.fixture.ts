import { readdirSync } from "node:fs";
import { join } from "node:path";
import { nextRandom } from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";
import { readExample } from "./example.fixture.ts";

/** Each is a folder of examples/, and its main scenario. */
export const GAMES = readdirSync(join(import.meta.dirname, "../examples"));

export const readGame = (name: string) => (name === "dungeon" ? readExample(name, "rat-cellar") : readExample(name));

export function dice(seed: number) {
  const state = Uint32Array.of(seed);
  const below = (count: number) => Math.floor(nextRandom(state, 0) * count);
  return { below, pick: (items) => items[below(items.length)] };
}

/** What somebody who mashes the controls does on one tick. */
export function mash(world: World, { below, pick }) {
  const { moves, aims, buttons, gestures } = world.controls;
  const { x, y, z, entity } = pick(world.views());
  const inputs = [
    ...Object.keys(moves).map((action) => ({ type: "move", action, x: below(3) - 1, y: below(3) - 1 })),
    ...Object.keys(aims).map((action) => ({ type: "aim", action, x, y })),
    ...Object.keys(buttons).map((action) => ({ type: pick(["press", "release"]), action })),
    ...(gestures.length > 0 ? [{ type: "gesture", gesture: "click", x, y, z, target: entity }] : []),
  ];
  return inputs.length > 0 && below(8) === 0 ? [pick(inputs)] : [];
}
