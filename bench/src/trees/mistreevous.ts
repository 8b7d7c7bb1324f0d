import { BehaviourTree, convertMDSLToJSON, State } from "mistreevous";
import type { Engine, Outline, Workload } from "./workload.ts";

type Result = State.SUCCEEDED | State.FAILED | State.RUNNING;

/** A tree an agent, as the library requires. Registered functions take the agent, so the leaves need no wrapper. */
function start<Agent>({ outline, agents, conditions, actions }: Workload<Agent, Result>): () => void {
  const toSource = (node: Outline): string =>
    typeof node === "string"
      ? `${node in conditions ? "condition" : "action"} [${node}]`
      : `${node.type} { ${node.children.map(toSource).join(" ")} }`;
  for (const [name, leaf] of Object.entries({ ...conditions, ...actions })) {
    BehaviourTree.register(name, leaf as (agent: unknown) => Result | boolean);
  }
  const definition = convertMDSLToJSON(`root { ${toSource(outline)} }`);
  const trees = agents.map((agent) => new BehaviourTree(definition, agent as Record<string, unknown>));
  return () => {
    for (const tree of trees) tree.step();
  };
}

export const engine: Engine<Result> = {
  statuses: { success: State.SUCCEEDED, failure: State.FAILED, running: State.RUNNING },
  start,
};
