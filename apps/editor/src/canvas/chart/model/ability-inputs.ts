// The inputs that an Allow abilities node stands for.
import { documentKey, splitKey } from "@rehearse/bt-core";
import type { Graph } from "../../model/graph.ts";

export const ALLOW_ABILITIES = "allowAbilities";

const known = new WeakMap<Graph, ReadonlyMap<string, readonly string[]>>();

function read({ project, key }: Graph): Map<string, readonly string[]> {
  const actors = project.documentsOf("actor").map(documentKey);
  const listed = actors
    .filter((actor) => project.runningWith(actor).has(key))
    .flatMap((actor) => project.inherited(actor)?.abilities ?? []);
  const byInput = new Map<string, readonly string[]>();
  for (const ability of new Set(listed.flatMap((name) => project.resolve("commands", name) ?? []))) {
    const { nodes, root = "", live } = project.shapeOf(ability);
    const input = live.has(root) ? nodes.get(root)?.params.input : undefined;
    if (typeof input === "string" && input !== "")
      byInput.set(input, [...(byInput.get(input) ?? []), splitKey(ability).id]);
  }
  return byInput;
}

/** The ids of the abilities on each input, of all the actors that run the machine. */
export function abilityInputsOf(graph: Graph): ReadonlyMap<string, readonly string[]> {
  const byInput = known.get(graph) ?? read(graph);
  known.set(graph, byInput);
  return byInput;
}
