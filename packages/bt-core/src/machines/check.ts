import { quote } from "../basics/words.ts";
import type { GraphNode } from "../documents/document.ts";
import { sameJson } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import { defaultOf } from "../fields/defaults.ts";
import { nodeLabel } from "../fields/label.ts";
import type { NodeType } from "../nodes/manifest.ts";
import type { Findings } from "../project/findings.ts";
import type { GraphShape } from "../project/graph-shape.ts";
import { isStateType, type Part, partOf } from "./parts.ts";

interface Machine extends GraphShape {
  readonly types: ReadonlyMap<string, NodeType>;
}

function checkPlace({ nodes, parents }: Machine, node: GraphNode, type: NodeType, findings: Findings): void {
  const parent = nodes.get(parents.get(node.id) ?? "");
  if (!parent || partOf(type) === "activity") return;
  const path = ["nodes", node.id];
  if (!isStateType(parent.type)) {
    findings.error(path, `${type.title} must stand directly in a state, but ${quote(parent.id)} is none. Move it.`);
  } else if (parent.type === "finalState" && partOf(type) === "state") {
    findings.error(path, "A final state cannot have states inside it. Move this one out.");
  }
}

function liveParts({ nodes, live, types }: Machine, state: GraphNode, part: Part): GraphNode[] {
  return state.children.flatMap((id) => {
    const child = live.has(id) ? nodes.get(id) : undefined;
    const type = types.get(child?.type ?? "");
    return child && type && partOf(type) === part ? [child] : [];
  });
}

/** Every state that can be active, supposing that each transition of such a state can fire. */
function reachableStates(machine: Machine, root: GraphNode): Set<GraphNode> {
  const { nodes, parents, live } = machine;
  const reached = new Set<GraphNode>();
  const enteredPlainly = new Set<GraphNode>();
  const enter = (state: GraphNode): void => {
    if (enteredPlainly.has(state)) return;
    enteredPlainly.add(state);
    reached.add(state);
    const inside = liveParts(machine, state, "state");
    for (const inner of state.type === "parallelState" ? inside : inside.slice(0, 1)) enter(inner);
  };
  const enterAround = (state: GraphNode): void => {
    const parent = nodes.get(parents.get(state.id) ?? "");
    if (!parent) return;
    const regions = parent.type === "parallelState" ? liveParts(machine, parent, "state") : [];
    for (const region of regions) if (region !== state) enter(region);
    reached.add(parent);
    enterAround(parent);
  };
  enter(root);
  for (const state of reached) {
    for (const { params } of liveParts(machine, state, "transition")) {
      const target = typeof params.to === "string" && live.has(params.to) ? nodes.get(params.to) : undefined;
      if (!target || enteredPlainly.has(target)) continue;
      enter(target);
      enterAround(target);
    }
  }
  return reached;
}

function warnOfUnreachable(machine: Machine, root: GraphNode, findings: Findings): void {
  const reached = reachableStates(machine, root);
  for (const state of reached) {
    for (const inner of liveParts(machine, state, "state").filter((each) => !reached.has(each))) {
      const name = quote(inner.name ?? inner.id);
      findings.warning(
        ["nodes", inner.id],
        `The state ${name} cannot be reached. Add a transition to it, or make it the initial state.`,
      );
    }
  }
}

function warnOfIdleTransitions(machine: Machine, state: GraphNode, findings: Findings): void {
  const { nodes, live, types } = machine;
  const isGroup = liveParts(machine, state, "state").length > 0;
  const finishes = isGroup || liveParts(machine, state, "activity").length > 0;
  /** For each trigger, the first transition that always fires on it. */
  const takers = new Map<string, GraphNode>();
  for (const transition of liveParts(machine, state, "transition")) {
    const { id, type, params, children } = transition;
    const fields = (types.get(type) as NodeType).params;
    const values = Object.entries(fields).map(([name, field]) => [name, params[name] ?? defaultOf(field)] as const);
    const trigger = JSON.stringify([type, values.filter(([name]) => !["to", "when", "sender"].includes(name))]);
    const earlier = takers.get(trigger);
    const warn = (why: string): void => findings.warning(["nodes", id], `This transition never fires: ${why}`);
    if (typeof params.to === "string" && nodes.has(params.to) && !live.has(params.to)) continue;
    if (earlier) warn(`${quote(nodeLabel(earlier, types.get(type)))} comes first and has no condition. Reorder them.`);
    else if (type === "resultTransition" && !finishes) warn("its state has no graph to give a result. Add one.");
    const guarded = children.some(
      (child) => live.has(child) && types.get(nodes.get(child)?.type ?? "")?.family === "condition",
    );
    // A group's transition can rest or be spent while the group stays active.
    const mayRest = isGroup && type !== "eventTransition";
    if (!earlier && !guarded && !mayRest && sameJson(params.when ?? true, true)) takers.set(trigger, transition);
  }
}

export function checkMachine(shape: GraphShape, types: ReadonlyMap<string, NodeType>, findings: Findings): void {
  const machine = { ...shape, types };
  for (const node of shape.nodes.values()) {
    const type = types.get(node.type);
    if (type) checkPlace(machine, node, type, findings);
    if (shape.live.has(node.id) && isStateType(node.type)) warnOfIdleTransitions(machine, node, findings);
  }
  const root = shape.nodes.get(shape.root ?? "");
  const tooDeep = [...shape.attached.values()].some((depth) => depth > LIMITS.depth);
  if (root?.type === "machine" && !tooDeep) warnOfUnreachable(machine, root, findings);
}
