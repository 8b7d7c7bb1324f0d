import { createDirector, type Document, defineAction, defineCondition, objectOf, Status } from "@rehearse/api/core";
import type { Json } from "@rehearse/bt-core";
import type { Engine, Outline, Workload } from "./workload.ts";

function toDocument(outline: Outline): Document {
  const nodes: Record<string, Json> = {};
  let count = 0;
  const add = (node: Outline): string => {
    const id = `node-${count++}`;
    nodes[id] = typeof node === "string" ? { type: node } : { type: node.type, children: node.children.map(add) };
    return id;
  };
  return { format: 1, kind: "tree", id: "workload", root: add(outline), nodes };
}

function start<Agent>({ outline, agents, conditions, actions }: Workload<Agent, Status>): () => void {
  const help = "A leaf of the benchmark.";
  const nodes = [
    ...Object.entries(conditions).map(([type, holds]) =>
      defineCondition({ type, help, check: ({ host, self }) => holds(objectOf<Agent>(host, self)) }),
    ),
    ...Object.entries(actions).map(([type, act]) =>
      defineAction({ type, help, tick: ({ host, self }) => act(objectOf<Agent>(host, self)) }),
    ),
  ];
  const director = createDirector({ documents: [toDocument(outline)], nodes });
  for (const agent of agents) director.add(agent as object, { graph: "workload" });
  return () => void director.step();
}

export const engine: Engine<Status> = {
  statuses: { success: Status.Success, failure: Status.Failure, running: Status.Running },
  start,
};
