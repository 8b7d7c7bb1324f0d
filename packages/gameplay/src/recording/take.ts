import type { JsonObject, Take } from "@rehearse/bt-core";
import type { Carried } from "../scenario/index.ts";
import { type Input, momentsOf, toRecorded } from "../world/index.ts";
import type { Recording } from "./recording.ts";

/** The run up to the moment in view, as a scenario's fields. All that is held then is let go. */
export function takeOf({ world, inputsSoFar }: Recording, carried: Carried): Take | undefined {
  if (!inputsSoFar) return undefined;
  const { tick, scenario, controls, actions } = world;
  const own = [...momentsOf(scenario.recorded)].filter(([at]) => at <= tick);
  const isHeld = (action: string): boolean => actions.get(action).held;
  const lastly = [
    ...Object.keys(controls.moves)
      .filter(isHeld)
      .map((action): Input => ({ type: "move", action, x: 0, y: 0 })),
    ...Object.keys(controls.buttons)
      .filter(isHeld)
      .map((action): Input => ({ type: "release", action })),
  ];
  const recorded = toRecorded([
    ...own.map(([at, moment]) => [at, at < tick ? moment : { ...moment, inputs: [] }] as const),
    ...inputsSoFar,
    [tick, { changes: [], inputs: scenario.inputs.length > 0 ? [] : lastly }],
  ]);
  return {
    scenario: scenario.id,
    seed: world.seed,
    tick,
    hash: world.hash(),
    carried: carried as JsonObject,
    recorded,
  };
}
