import { defineFunction, type FunctionDefinition } from "../nodes/define.ts";
import type { Frame } from "../runtime/frame.ts";
import { innermostStates, isActive } from "./queries.ts";

const AGENT = { name: "entity", type: "entity" } as const;

// The context of every function is the runtime's frame.
export const machineFunctions: readonly FunctionDefinition[] = [
  defineFunction({
    name: "inState",
    help: "Whether a state of this name is active in a machine of the entity. A state without a name goes by its id.",
    params: [AGENT, { name: "state", type: "text", vocabulary: "state" }],
    returns: "boolean",
    call(context, entity, name) {
      const row = (context as Frame).rowOf(entity);
      return (
        row?.charts.some(({ states }) => states.some((state) => state.name === name && isActive(state, row))) ?? false
      );
    },
  }),
  defineFunction({
    name: "stateName",
    help: "The names of the entity's innermost active states, with commas between them. Empty without a machine.",
    params: [AGENT],
    returns: "text",
    call(context, entity) {
      const row = (context as Frame).rowOf(entity);
      return row
        ? innermostStates(row.charts, row)
            .map(({ name }) => name)
            .join(", ")
        : "";
    },
  }),
];
