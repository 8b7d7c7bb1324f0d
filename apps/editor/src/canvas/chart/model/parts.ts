// A machine's nodes by the part that they play: states, the transitions between them, and what a state holds.
import { type NodeType, type Part, partOf } from "@rehearse/bt-core";
import { ancestorsOf, branchesOf, childrenOf, type Graph, nodeOf, typeOf } from "../../model/graph.ts";

/** A node of an unknown type is taken for a state if it holds one, so that nothing in it is lost from sight. */
export function partIn(graph: Graph, id: string): Part {
  const type = typeOf(graph, id);
  if (type) return partOf(type);
  return childrenOf(graph, id).some((child) => partIn(graph, child) === "state") ? "state" : "activity";
}

export function childrenPlaying(graph: Graph, id: string, part: Part): string[] {
  return childrenOf(graph, id).filter((child) => partIn(graph, child) === part);
}

const known = new WeakMap<Graph, ReadonlySet<string>>();

/** All that are drawn as boxes, the root too, outer ones first. A state that stands among actions is not. */
export function statesOf(graph: Graph): ReadonlySet<string> {
  const tops = graph.tops.filter((id) => partIn(graph, id) === "state");
  const states = known.get(graph) ?? new Set(branchesOf(graph, tops, (_, id) => childrenPlaying(graph, id, "state")));
  known.set(graph, states);
  return states;
}

export function isState(graph: Graph, id: string | undefined): boolean {
  return id !== undefined && statesOf(graph).has(id);
}

/** The node itself if it is a state, or else the state that holds it. */
export function stateAround(graph: Graph, id: string): string | undefined {
  return [id, ...ancestorsOf(graph, id)].find((each) => isState(graph, each));
}

export function isGroup(graph: Graph, id: string): boolean {
  return childrenPlaying(graph, id, "state").length > 0;
}

export function isParallel(graph: Graph, id: string | undefined): boolean {
  return id !== undefined && nodeOf(graph, id).type === "parallelState";
}

export function holdsStates(type: NodeType | undefined): boolean {
  return type !== undefined && type.type !== "finalState" && partOf(type) === "state";
}

export function isTransition(graph: Graph, id: string): boolean {
  return partIn(graph, id) === "transition" && isState(graph, graph.above.get(id));
}

/** Whether a transition can lead to it. */
export function isTarget(graph: Graph, id: string): boolean {
  return isState(graph, id) && id !== graph.shape.root;
}

/** The state that a transition leads to, if it names one. */
export function targetOf(graph: Graph, id: string): string | undefined {
  const { to } = nodeOf(graph, id).params;
  return typeof to === "string" && isTransition(graph, id) && isTarget(graph, to) ? to : undefined;
}

/** The siblings among which a node's place matters, itself included. */
export function peersOf(graph: Graph, id: string): readonly string[] {
  const parent = graph.above.get(id);
  if (parent === undefined) return [id];
  return isState(graph, parent) ? childrenPlaying(graph, parent, partIn(graph, id)) : childrenOf(graph, parent);
}

/** A transition to a disabled state is as absent as a disabled one. */
export function leadsNowhere(graph: Graph, id: string): boolean {
  const target = targetOf(graph, id);
  return target !== undefined && graph.shape.live.has(id) && !graph.shape.live.has(target);
}

/** A transition's place in the order in which its state tries them, from 1. */
export function priorityOf(graph: Graph, id: string): number | undefined {
  const tried = peersOf(graph, id).filter((each) => !nodeOf(graph, each).disabled && !leadsNowhere(graph, each));
  return tried.indexOf(id) + 1 || undefined;
}

export function isInitial(graph: Graph, id: string): boolean {
  const parent = graph.above.get(id);
  if (parent === undefined || !isState(graph, id) || isParallel(graph, parent)) return false;
  return peersOf(graph, id).find((each) => !nodeOf(graph, each).disabled) === id;
}

export function forbiddenBy(graph: Graph, id: string): string[] {
  const { forbids } = nodeOf(graph, id).params;
  return Array.isArray(forbids) ? forbids.filter((action) => typeof action === "string") : [];
}

const READING_ORDER: readonly Part[] = ["entry", "attachment", "activity", "input", "exit", "transition", "state"];

/** A node's children in the order in which the chart lists them. */
export function listedIn(graph: Graph, id: string): readonly string[] {
  if (!isState(graph, id)) return childrenOf(graph, id);
  return READING_ORDER.flatMap((part) => childrenPlaying(graph, id, part));
}
