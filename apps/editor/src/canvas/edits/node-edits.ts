import {
  expressionTypeOf,
  type Field,
  isExpression,
  type Json,
  LIMITS,
  literalFault,
  own,
  quote,
  withCommas,
} from "@rehearse/bt-core";
import { labelOf } from "../model/cards.ts";
import type { Choice } from "../model/choices.ts";
import { branchesOf, capacityOf, childrenOf, type Graph, headsOf, nodeOf, typeOf } from "../model/graph.ts";
import { Draft, type Edit, type Refusal, unlessEmpty, withFields } from "./draft.ts";
import { type Placement, place } from "./placement.ts";

export function sizeFault(graph: Graph, added: number): Refusal | undefined {
  if (graph.shape.nodes.size + added <= LIMITS.graphNodes) return undefined;
  return `A graph holds at most ${withCommas(LIMITS.graphNodes)} nodes. Extract a branch as a subtree first.`;
}

export function inWords(children: number): string {
  return ["no children", "one child"][children] ?? `${children} children`;
}

function capacityFault({ type }: Choice, children: number): Refusal | undefined {
  const capacity = capacityOf(type);
  return children > capacity ? `${type.title} takes ${inWords(capacity)}, and would have ${children}.` : undefined;
}

export function addNode(graph: Graph, choice: Choice, placement: Placement): Edit | Refusal {
  const fault = sizeFault(graph, 1) ?? capacityFault(choice, placement.at === "above" ? placement.children.length : 0);
  if (fault) return fault;
  const draft = new Draft(graph);
  const id = draft.add(withFields({ type: choice.type.type }, { params: choice.params }));
  place(draft, id, placement);
  return draft.finish({ selection: [id] });
}

/** The place of a node that would wrap the selection. */
export function wrapping(graph: Graph, ids: readonly string[]): Placement | Refusal {
  const children = headsOf(graph, ids);
  const parents = new Set(children.map((id) => graph.above.get(id)));
  return parents.size === 1 ? { at: "above", children } : "Only nodes with the same parent can be wrapped together.";
}

/** What to select once the nodes are gone: a sibling, or else the nearest ancestor. */
function survivorNear(graph: Graph, id: string, gone: ReadonlySet<string>): string[] {
  const parent = graph.above.get(id);
  if (parent === undefined) return [];
  const siblings = childrenOf(graph, parent);
  const index = siblings.indexOf(id);
  const nearest = [...siblings.slice(0, index).reverse(), ...siblings.slice(index + 1), parent];
  return nearest.filter((each) => !gone.has(each)).slice(0, 1);
}

/**
 * Deletes nodes with what is folded in them. An only child takes its parent's place. Several are left detached, since
 * under another parent they would mean something else, except that the first succeeds the root.
 */
export function deleteNodes(graph: Graph, ids: readonly string[]): Edit {
  const gone = new Set(ids.flatMap((id) => (graph.folded.has(id) ? branchesOf(graph, [id]) : [id])));
  const draft = new Draft(graph);
  const heirs: string[] = [];
  for (const id of gone) {
    const parent = graph.above.get(id);
    if (parent !== undefined && gone.has(parent)) continue;
    const reached = branchesOf(graph, [id], (_, each) => (gone.has(each) ? childrenOf(graph, each) : []));
    const [heir, ...others] = reached.filter((each) => !gone.has(each) && graph.shape.nodes.has(each));
    if (heir === undefined || (others.length > 0 && id !== graph.shape.root)) continue;
    draft.succeed(id, heir);
    heirs.push(heir);
  }
  draft.remove([...gone]);
  const [first] = headsOf(graph, ids);
  return draft.finish({
    selection: heirs.length > 0 || first === undefined ? heirs.slice(0, 1) : survivorNear(graph, first, gone),
  });
}

export function deleteBranches(graph: Graph, ids: readonly string[]): Edit {
  return deleteNodes(graph, branchesOf(graph, headsOf(graph, ids)));
}

function fits(value: Json, field: Field | undefined, before: Field | undefined): boolean {
  if (!field) return false;
  if (!isExpression(value)) return literalFault(field, value) === undefined;
  const type = expressionTypeOf(field, true);
  const was = before && expressionTypeOf(before, true);
  return field.kind === "keyValue" || (type !== undefined && (type === "any" || was === undefined || was === type));
}

/** Keeps the id, the children and the parameters that fit the new type. */
export function changeType(graph: Graph, id: string, choice: Choice): Edit | Refusal {
  const node = nodeOf(graph, id);
  const fault = capacityFault(choice, node.children.length);
  if (fault) return fault;
  const before = typeOf(graph, id)?.params;
  const entries = Object.entries(node.params);
  const kept = entries.filter(([name, value]) => fits(value ?? null, own(choice.type.params, name), own(before, name)));
  const dropped = entries.filter((entry) => !kept.includes(entry)).map(([name]) => quote(name));
  const draft = new Draft(graph);
  draft.patch(id, { type: choice.type.type, params: unlessEmpty({ ...Object.fromEntries(kept), ...choice.params }) });
  const remark = dropped.length > 0 ? `${choice.type.title} has no use for ${dropped.join(", ")}.` : undefined;
  return draft.finish({ remark });
}

function missingFault(graph: Graph, id: string): Refusal | undefined {
  return graph.shape.nodes.has(id) ? undefined : `${labelOf(graph, id)} is missing. Give it a type, or delete it.`;
}

/** Disables the nodes, or enables them if all are disabled. */
export function toggleDisabled(graph: Graph, ids: readonly string[]): Edit {
  const real = ids.filter((id) => graph.shape.nodes.has(id));
  const disabled = real.every((id) => nodeOf(graph, id).disabled) ? undefined : true;
  const draft = new Draft(graph);
  for (const id of real) draft.patch(id, { disabled });
  return draft.finish();
}

/** Empty text removes the field. */
export function setText(graph: Graph, id: string, field: "name" | "note", text: string): Edit | Refusal {
  const draft = new Draft(graph);
  draft.patch(id, { [field]: text.trim() || undefined });
  return missingFault(graph, id) ?? draft.finish();
}

/** The old root stays, detached. */
export function makeRoot(graph: Graph, id: string): Edit | Refusal {
  const draft = new Draft(graph);
  draft.unwire([id]);
  draft.root = id;
  return missingFault(graph, id) ?? draft.finish();
}
