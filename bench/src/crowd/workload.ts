// The `crowd` example, as its files are.
import { readdirSync, readFileSync } from "node:fs";
import { type Document, NONE, readDocument } from "@rehearse/bt-core";
import { type Input, World } from "@rehearse/gameplay";

/** From the bundle, which lies in bench/dist. */
const FOLDER = new URL("../../examples/crowd/", import.meta.url);
const LAP_TICKS = 720;

function readExample(): Document[] {
  const paths = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".json"));
  return paths.map((path) => readDocument(path, readFileSync(new URL(path, FOLDER))).document as Document);
}

/** With the slider at a number of agents. */
export function createCrowd(agents: number): World {
  const world = new World({ documents: readExample(), scenario: "crowd" });
  world.apply({ type: "write", entity: NONE, key: "world.chicks", value: agents });
  return world;
}

/** The player walks round and round between the hedges. The inputs are made once, so that they count for no step. */
export const LAP: readonly (readonly Input[])[] = Array.from({ length: LAP_TICKS }, (_, tick) => {
  const angle = (2 * Math.PI * tick) / LAP_TICKS;
  return [{ type: "move", action: "move", x: 0.5 * Math.cos(angle), y: 0.5 * Math.sin(angle) }];
});
