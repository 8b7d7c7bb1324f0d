// Adding, deleting and ordering, where a machine differs from a tree.

import { type Document, freeName, type JsonObject, type NodeType, partOf, quote, type Spot } from "@rehearse/bt-core";
import { duplicate, pasteClip } from "../../edits/clips.ts";
import { Draft, type Edit, type Refusal, withFields } from "../../edits/draft.ts";
import { addNode, deleteNodes, rootFault, sizeFault } from "../../edits/node-edits.ts";
import type { Placement, Slot } from "../../edits/placement.ts";
import { type Choice, fitFault } from "../../model/choices.ts";
import {
  ancestorsOf,
  branchesOf,
  childrenOf,
  fixedRootOf,
  type Graph,
  headsOf,
  nodeOf,
  readGraph,
  typeOf,
} from "../../model/graph.ts";
import { chartOf } from "../model/chart.ts";
import { captionOf } from "../model/panels.ts";
import { holdsStates, isGroup, isState, partIn, peersOf, statesOf, targetOf } from "../model/parts.ts";
import { steadied, steadyDraft } from "./pinning.ts";

/** From the pointer to the corner of a new state. */
const NEW_STATE = { x: 44, y: 14 };

/** The name itself, or else with the first number after it that no state has. */
function freeStateName(name: string, taken: ReadonlySet<string | undefined>): string {
  return freeName(name, (each) => taken.has(each), " ");
}

function stateNames(graph: Graph): Set<string | undefined> {
  return new Set([...statesOf(graph)].map((id) => nodeOf(graph, id).name));
}

/** Adds a named state that is wired to nothing. The spot is where the middle of its title goes. */
export function addState(draft: Draft, node: JsonObject, name: string, spot?: Spot): string {
  const id = draft.add({ ...node, name: freeStateName(name, stateNames(draft.graph)) });
  if (spot) draft.put(id, { x: spot.x - NEW_STATE.x, y: spot.y - NEW_STATE.y });
  return id;
}

/** The nearest slot, going outwards, in which nodes of these types can stand. */
export function slotFor(graph: Graph, types: readonly NodeType[], slot: Slot, outside?: string): Slot {
  const parts = new Set(types.map(partOf));
  const fits = (id: string): boolean => {
    if (parts.has("state")) return isState(graph, id) && holdsStates(typeOf(graph, id)) && id !== outside;
    return isState(graph, id) || (parts.has("activity") && parts.size === 1);
  };
  const line = [slot.parent, ...ancestorsOf(graph, slot.parent)];
  const at = line.findIndex(fits);
  const [parent, passed] = [line[at], line[at - 1]];
  if (parent === undefined || passed === undefined) return slot;
  // After a row of a state, a new state would come before the initial one.
  const isLast = parts.has("state") && !isState(graph, passed);
  const { children } = nodeOf(graph, parent);
  return { parent, index: isLast ? children.length : children.indexOf(passed) + 1 };
}

/** The slot for a node that is typed, clicked or pasted. A state goes beside a selected state that is no group. */
function slotBy(graph: Graph, types: readonly NodeType[], asked: Slot, isAimed: boolean): Slot {
  const around = [asked.parent, ...ancestorsOf(graph, asked.parent)].find((id) => isState(graph, id));
  const isLeaf = around !== undefined && !isGroup(graph, around) && nodeOf(graph, around).type === "state";
  const slot = slotFor(graph, types, asked, isLeaf && !isAimed ? around : undefined);
  const isInState = slot === asked && types.some((type) => partOf(type) === "state");
  return isInState ? { parent: slot.parent, index: nodeOf(graph, slot.parent).children.length } : slot;
}

function wrapFault(graph: Graph, ids: readonly string[], { type }: Choice): Refusal | undefined {
  if (ids.every((id) => isState(graph, id))) {
    return holdsStates(type)
      ? undefined
      : `${type.title} cannot hold states. Wrap them in a state or a parallel state.`;
  }
  const stray = ids.find((id) => partIn(graph, id) !== "activity");
  if (stray !== undefined) return `${quote(captionOf(graph, stray))} must stay directly in its state.`;
  const isInState = isState(graph, graph.above.get(ids[0] ?? ""));
  const fits = partOf(type) === "activity" || (isInState && ["entry", "exit", "input"].includes(partOf(type)));
  return fits ? undefined : `${type.title} cannot stand around these nodes.`;
}

function wrap(graph: Graph, choice: Choice, children: readonly string[]): Edit | Refusal {
  const edit = wrapFault(graph, children, choice) ?? addNode(steadied(graph), choice, { at: "above", children });
  const group = typeof edit === "string" ? undefined : edit.selection?.[0];
  if (typeof edit === "string" || group === undefined || partOf(choice.type) !== "state") return edit;
  const draft = new Draft(readGraph(graph.project, edit.document));
  draft.patch(group, { name: freeStateName("Group", stateNames(graph)) });
  return draft.finish({ selection: [group] });
}

export function addToChart(graph: Graph, choice: Choice, placement: Placement): Edit | Refusal {
  const root = fixedRootOf(graph);
  if (root === undefined) return addNode(graph, choice, placement);
  if (placement.at === "above") return wrap(graph, choice, placement.children);
  const fault = fitFault(graph.project, graph.document.kind, choice.type) ?? sizeFault(graph, 1);
  if (fault) return fault;
  const { spot } = placement;
  const asked = placement.at === "slot" ? placement.slot : { parent: root, index: Infinity };
  const { parent, index } = slotBy(graph, [choice.type], asked, spot !== undefined);
  const node = withFields({ type: choice.type.type }, { params: choice.params });
  const isNewState = partOf(choice.type) === "state";
  // A state that is dropped on a plain one takes its place inside that, wherever the pointer was.
  const at = isNewState && (parent === root || isGroup(graph, parent)) ? spot : undefined;
  const draft = steadyDraft(graph, at !== undefined);
  const id = isNewState ? addState(draft, node, choice.type.title, at) : draft.add(node);
  draft.wire(parent, id, index);
  return draft.finish({ selection: [id] });
}

/** The first state inside a plain one, or one more in a group. */
export function addInside(graph: Graph, parent: string): Edit | Refusal {
  const draft = steadyDraft(graph);
  const id = addState(draft, { type: "state" }, "State");
  draft.wire(parent, id);
  return sizeFault(graph, 1) ?? draft.finish({ selection: [id] });
}

/** Expressions and tests know a state by its name, so a copy gets one of its own. */
function withCopiesNamed(graph: Graph, edit: Edit | Refusal): Edit | Refusal {
  if (typeof edit === "string") return edit;
  const after = readGraph(graph.project, edit.document);
  const draft = new Draft(after);
  const taken = stateNames(graph);
  const copies = branchesOf(after, edit.selection ?? []);
  for (const id of copies.filter((each) => isState(after, each))) {
    const { name } = nodeOf(after, id);
    if (name === undefined) continue;
    const free = freeStateName(name, taken);
    taken.add(free);
    draft.patch(id, { name: free });
  }
  const isLost = (id: string): boolean =>
    nodeOf(after, id).params.to !== undefined && targetOf(after, id) === undefined;
  const lost = copies.some((id) => partIn(after, id) === "transition" && isLost(id));
  const remark = lost ? "A pasted transition leads to a state that is not here. Give it another." : undefined;
  return { ...edit, document: draft.finish().document, remark: edit.remark ?? remark };
}

export function pasteInChart(graph: Graph, document: Document, placement: Placement): Edit | Refusal {
  const clip = readGraph(graph.project, document);
  const heads = clip.tops.flatMap((id) => (id === fixedRootOf(clip) ? childrenOf(clip, id) : [id]));
  const types = heads.flatMap((id) => typeOf(clip, id) ?? []);
  if (placement.at !== "slot") return withCopiesNamed(graph, pasteClip(steadied(graph), document, placement));
  // A group that is copied and pasted while it is still selected is wanted twice, not inside itself.
  const { parent } = placement.slot;
  const isOwnCopy = heads.includes(parent) && isState(graph, parent);
  const slot = isOwnCopy ? slotFor(graph, types, placement.slot, parent) : slotBy(graph, types, placement.slot, false);
  return withCopiesNamed(graph, pasteClip(steadied(graph), document, { at: "slot", slot }));
}

export function duplicateInChart(graph: Graph, ids: readonly string[]): Edit | Refusal {
  return withCopiesNamed(graph, duplicate(steadied(graph), ids));
}

/** With `lifts`, the only child of a node of a tree takes that node's place. */
export function removeFromChart(graph: Graph, asked: readonly string[], lifts = false): Edit | Refusal {
  const ids = asked.filter((id) => id !== fixedRootOf(graph));
  if (ids.length === 0) return rootFault(graph, asked, "deleted") ?? { document: graph.document };
  const goesAlone = (id: string): boolean =>
    lifts && partIn(graph, id) === "activity" && childrenOf(graph, id).length === 1;
  const gone = new Set(ids.flatMap((id) => (goesAlone(id) ? [id] : branchesOf(graph, [id]))));
  const incoming = [...graph.nodes.keys()].filter((id) => !gone.has(id) && gone.has(targetOf(graph, id) ?? id));
  const draft = steadyDraft(graph);
  // A group that loses its last state stays where it is.
  for (const id of draft.graph.document.layout ? headsOf(graph, ids) : []) {
    const group = chartOf(graph).shapes.get(graph.above.get(id) ?? id);
    if (group && group.id !== graph.shape.root && isState(graph, id)) draft.put(group.id, group.box);
  }
  const edit = deleteNodes(draft.read(), [...gone, ...branchesOf(graph, incoming)]);
  if (typeof edit === "string" || incoming.length === 0) return edit;
  const remark = `${incoming.length === 1 ? "The transition into it was" : `The ${incoming.length} transitions into it were`} deleted too.`;
  const [first = ""] = headsOf(graph, ids);
  const near = [...peersOf(graph, first), ...ancestorsOf(graph, first)].filter(
    (id) => !gone.has(id) && isState(graph, id),
  );
  return { ...edit, remark, selection: near.slice(0, 1) };
}

export function peerOf(graph: Graph, id: string, step: -1 | 1): string | undefined {
  const peers = peersOf(graph, id);
  return peers[peers.indexOf(id) + step];
}

/** Changes places with the next node of the same part, such as the state's next transition. */
export function reorderPeers(graph: Graph, id: string, step: -1 | 1): Edit {
  const [parent, other] = [graph.above.get(id), peerOf(graph, id, step)];
  if (parent === undefined || other === undefined) return { document: graph.document };
  const draft = steadyDraft(graph);
  const swap = (each: string): string => (each === id ? other : each === other ? id : each);
  draft.setChildren(parent, draft.childrenOf(parent).map(swap));
  return draft.finish({ selection: [id] });
}

export function makeInitial(graph: Graph, id: string): Edit {
  const [parent, first] = [graph.above.get(id), peersOf(graph, id)[0]];
  if (parent === undefined || first === undefined || first === id) return { document: graph.document };
  const draft = steadyDraft(graph);
  const others = draft.childrenOf(parent).filter((each) => each !== id);
  draft.setChildren(parent, others.toSpliced(others.indexOf(first), 0, id));
  return draft.finish({ selection: [id] });
}
