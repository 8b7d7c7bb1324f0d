import { createRegistry, type Document, definersFor, type Host, type Json, Runtime, Status } from "@rehearse/bt-core";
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
  const { defineAction, defineCondition } = definersFor<Host & { agents: readonly Agent[] }>();
  const help = "A leaf of the benchmark.";
  const nodes = [
    ...Object.entries(conditions).map(([type, holds]) =>
      defineCondition({ type, help, check: ({ host, self }) => holds(host.agents[self] as Agent) }),
    ),
    ...Object.entries(actions).map(([type, act]) =>
      defineAction({ type, help, tick: ({ host, self }) => act(host.agents[self] as Agent) }),
    ),
  ];
  const runtime = new Runtime({
    registry: createRegistry({ nodes }),
    host: { agents },
    documents: [toDocument(outline)],
  });
  for (const entity of agents.keys()) runtime.assign(entity, { graph: "workload" });
  return () => runtime.step();
}

export const engine: Engine<Status> = {
  statuses: { success: Status.Success, failure: Status.Failure, running: Status.Running },
  start,
};
