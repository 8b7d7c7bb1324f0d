import {
  expressionTypeOf,
  type Field,
  isExpression,
  isRootOnly,
  type Json,
  LIMITS,
  literalFault,
  own,
  quote,
  withCommas,
} from "@rehearse/bt-core";
import { labelOf } from "../model/cards.ts";
import { type Choice, fitFault } from "../model/choices.ts";
import {
  branchesOf,
  capacityOf,
  childrenOf,
  fixedRootOf,
  type Graph,
  headsOf,
  kindNoun,
  kindOf,
  nodeOf,
  typeOf,
} from "../model/graph.ts";
import { Draft, type Edit, type Refusal, unlessEmpty, withFields } from "./draft.ts";
import { type Placement, place } from "./placement.ts";

export function sizeFault(graph: Graph, added: number): Refusal | undefined {
  if (graph.shape.nodes.size + added <= LIMITS.graphNodes) return undefined;
  return `A graph holds at most ${withCommas(LIMITS.graphNodes)} nodes. Extract a branch first.`;
}

export function inWords(children: number): string {
  return ["no children", "one child"][children] ?? `${children} children`;
}

function capacityFault({ type }: Choice, children: number): Refusal | undefined {
  const capacity = capacityOf(type);
  return children > capacity ? `${type.title} takes ${inWords(capacity)}, and would have ${children}.` : undefined;
}

/** Why something cannot be done to these nodes, if the fixed root is among them. `done` is a word such as "deleted". */
export function rootFault(graph: Graph, ids: readonly string[], done: string): Refusal | undefined {
  const root = fixedRootOf(graph);
  if (root === undefined || !ids.includes(root)) return undefined;
  const noun = kindNoun(graph.project, graph.document.kind);
  return `${typeOf(graph, root)?.title ?? "This"} is the root of every ${noun}, so it cannot be ${done}.`;
}

function isRootType(graph: Graph, { type }: Choice): boolean {
  return isRootOnly(type, kindOf(graph));
}

/** The prescribed root goes above all, wherever it was asked for. */
function placementOf(graph: Graph, choice: Choice, asked: Placement): Placement {
  const { root } = graph.shape;
  return isRootType(graph, choice) && root !== undefined ? { at: "above", children: [root] } : asked;
}

export function addNode(graph: Graph, choice: Choice, asked: Placement): Edit | Refusal {
  const placement = placementOf(graph, choice, asked);
  const wrapped = placement.at === "above" ? placement.children : [];
  const fault =
    fitFault(graph.project, graph.document.kind, choice.type) ??
    rootFault(graph, wrapped, "wrapped") ??
    sizeFault(graph, 1) ??
    capacityFault(choice, wrapped.length);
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
  if (parents.size !== 1) return "Only nodes with the same parent can be wrapped together.";
  return rootFault(graph, children, "wrapped") ?? { at: "above", children };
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
 * under another parent they would mean something else, except that the first succeeds the root. A fixed root stays.
 */
export function deleteNodes(graph: Graph, asked: readonly string[]): Edit | Refusal {
  const ids = asked.filter((id) => id !== fixedRootOf(graph));
  const fault = rootFault(graph, asked, "deleted");
  if (fault && ids.length === 0) return fault;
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

export function deleteBranches(graph: Graph, ids: readonly string[]): Edit | Refusal {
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
  const misplaced = isRootType(graph, choice) && id !== graph.shape.root;
  const fault =
    rootFault(graph, [id], "changed") ??
    fitFault(graph.project, graph.document.kind, choice.type) ??
    (misplaced ? `${choice.type.title} can only be the root.` : capacityFault(choice, node.children.length));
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

/** The old root stays, detached. A fixed root stays the root, with the node in place of its children. */
export function makeRoot(graph: Graph, id: string): Edit | Refusal {
  const fixed = fixedRootOf(graph);
  const draft = new Draft(graph);
  draft.unwire([id]);
  if (fixed === undefined || fixed === id) {
    draft.root = id;
    return missingFault(graph, id) ?? draft.finish();
  }
  draft.setChildren(fixed, [id]);
  const remark = `${labelOf(graph, fixed)} stays the root, and now runs ${labelOf(graph, id)} alone.`;
  return missingFault(graph, id) ?? draft.finish({ remark });
}
