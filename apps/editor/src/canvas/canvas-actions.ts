// What gestures and commands do to the open graph: each makes one edit, or changes only the view.

import { type DocumentKey, documentKey, type Spot, splitKey } from "@rehearse/bt-core";
import { askForId } from "../documents/document-actions.ts";
import { freeId, pathBeside } from "../documents/naming.ts";
import { commit, commitView } from "../state/history.ts";
import { notify } from "../state/toasts.ts";
import { openDocument, selectNodes, useView } from "../state/view-store.ts";
import { focusCanvas, graphOf, openGraph, type Picking, selectionIn, setFolds, useCanvas } from "./canvas-store.ts";
import type { Edit, Refusal } from "./edits/draft.ts";
import { rulesOf } from "./edits/edit-rules.ts";
import { extractFault } from "./edits/extract.ts";
import { toggleMute, toggleSolo } from "./edits/mix-edits.ts";
import { inWords, rootFault, wrapping } from "./edits/node-edits.ts";
import type { Placement } from "./edits/placement.ts";
import { roomFault } from "./edits/wire-edits.ts";
import { bottomOf } from "./model/boxes.ts";
import { labelOf } from "./model/cards.ts";
import { type Choice, misfitNamed } from "./model/choices.ts";
import { calleeOf, capacityOf, childrenOf, fixedRootOf, type Graph, kindNoun, nodeOf } from "./model/graph.ts";
import { boxesOf } from "./model/layout.ts";

/** Selects the nodes and brings the last into view. */
export function showNodes(selection: readonly string[]): void {
  const node = selection.at(-1);
  useView.setState({ selection, reveal: node === undefined ? undefined : { node } });
}

/** Makes an edit of the open graph as one undo step, or says why not. The label finishes "Undo …". */
export function perform(label: string, make: (graph: Graph) => Edit | Refusal): void {
  const graph = openGraph();
  if (!graph) return;
  const edit = make(graph);
  if (typeof edit === "string") {
    notify(edit, "warning");
    return;
  }
  const { document, created, selection, remark } = edit;
  const changes = new Map([[graph.key, document]]);
  if (created) changes.set(documentKey(created), created);
  commit(label, changes, { paths: created && [[documentKey(created), pathBeside(graph.key, created)]] });
  if (selection) showNodes(selection);
  if (remark) notify(remark);
}

export function add(choice: Choice, placement: Placement): void {
  const before = openGraph()?.nodes;
  perform(`add ${choice.title}`, (graph) => {
    const edit = rulesOf(graph).add(graph, choice, placement);
    const root = fixedRootOf(graph);
    const full = root !== undefined && placement.at === "free" && !placement.spot && roomFault(graph, root);
    return typeof edit === "string" || !full ? edit : { ...edit, remark: `${choice.title} is not wired in. ${full}` };
  });
  focusCanvas();
  const [id] = useView.getState().selection;
  if (id !== undefined && !before?.has(id)) useCanvas.setState({ added: { id } });
}

export function placementBySelection(graph: Graph): Placement {
  return rulesOf(graph).placementBy(graph, selectionIn(graph).at(-1));
}

export const MIX_KEYS = { solo: "Alt+S", mute: "Alt+M", clearSolo: "Alt+Shift+S" };

export function solo(ids: readonly string[], beside = false): void {
  perform("solo", (graph) => toggleSolo(graph, ids, beside));
}

export function mute(ids: readonly string[]): void {
  perform("mute or unmute", (graph) => toggleMute(graph, ids));
}

/** Says why not, if there is a reason. */
function refused(fault: Refusal | undefined): boolean {
  if (fault) notify(fault, "warning");
  return fault !== undefined;
}

export function under(graph: Graph, id: string | undefined): Spot | undefined {
  const box = id === undefined ? undefined : boxesOf(graph).get(id);
  return box && { x: box.x, y: bottomOf(box) };
}

/** Asks for a type that can hold this many children. */
export function pickType(graph: Graph, children: number, question: Omit<Picking, "choices" | "limit">): void {
  const choices = rulesOf(graph)
    .choices(graph)
    .filter(({ type }) => capacityOf(type) >= children);
  const tooSmall = `No node has that name. Only types that can take ${inWords(children)} are listed.`;
  const limit = (typed: string): string | undefined =>
    misfitNamed(graph.project, graph.document.kind, typed) ?? (children > 0 ? tooSmall : undefined);
  useCanvas.setState({ picking: { ...question, choices, limit }, hovered: undefined });
}

function titleFor(graph: Graph, placement: Placement): string {
  if (placement.at === "slot" && placement.step !== undefined) return "Insert a step";
  if (placement.at === "slot") return `Add to ${labelOf(graph, placement.slot.parent)}`;
  if (placement.at === "above") return "Wrap in";
  return graph.nodes.size === 0 ? "Add the root" : "Add a detached node";
}

export function askToAdd(graph: Graph, placement = placementBySelection(graph), text = "", near?: Spot): void {
  if (placement.at === "above" && refused(rootFault(graph, placement.children, "wrapped"))) return;
  pickType(graph, placement.at === "above" ? placement.children.length : 0, {
    title: titleFor(graph, placement),
    text,
    near: near ?? under(graph, selectionIn(graph).at(-1)),
    pick: (choice) => add(choice, placement),
  });
}

export function askToWrap(graph: Graph, ids: readonly string[]): void {
  const placement = wrapping(graph, ids);
  if (typeof placement === "string") notify(placement, "warning");
  else askToAdd(graph, placement);
}

export function askForType(graph: Graph, id: string): void {
  if (refused(rootFault(graph, [id], "changed"))) return;
  pickType(graph, nodeOf(graph, id).children.length, {
    title: `Change ${labelOf(graph, id)} to`,
    near: under(graph, id),
    pick: (choice) => perform(`change to ${choice.title}`, (now) => rulesOf(now).changeType(now, id, choice)),
  });
}

export async function askToExtract(graph: Graph, head: string, extract = rulesOf(graph).extract): Promise<void> {
  if (refused(extractFault(graph, head))) return;
  const { kind, id: from } = splitKey(graph.key);
  const words = nodeOf(graph, head)
    .name?.toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const suggestion = freeId(graph.project, kind, words?.join("-") ?? `${from}-part`);
  const id = await askForId(
    `Extract a ${kind === "tree" ? "subtree" : kindNoun(graph.project, kind)}`,
    kind,
    suggestion,
    "Extract",
  );
  if (id !== undefined && openGraph()?.key === graph.key) perform(`extract ${id}`, (now) => extract(now, head, id));
}

export function startEditing(id: string, field: "name" | "note"): void {
  showNodes([id]);
  useCanvas.setState({ editing: { id, field }, hovered: undefined });
}

export function stepInto(graph: Graph, node: string): void {
  const callee = calleeOf(graph, node);
  if (callee) openDocument(callee, { trail: [...useView.getState().trail, { document: graph.key, node }] });
}

export function stepOut(): void {
  const { trail } = useView.getState();
  const call = trail.at(-1);
  if (call) openDocument(call.document, { node: call.node, trail: trail.slice(0, -1) });
}

/** What a double click or Enter does to a node. */
export function activate(graph: Graph, id: string): void {
  if (calleeOf(graph, id)) stepInto(graph, id);
  else if (graph.shape.nodes.has(id)) startEditing(id, "name");
  else askForType(graph, id);
}

/** Not an undo step by itself. What goes out of sight leaves the selection. */
export function setFolded(key: DocumentKey, ids: readonly string[], folded: boolean): void {
  const others = [...(graphOf(key)?.folded ?? [])].filter((id) => !ids.includes(id));
  setFolds(key, folded ? [...others, ...ids] : others);
  const graph = openGraph();
  if (folded && graph?.key === key) selectNodes(selectionIn(graph).filter((id) => boxesOf(graph).has(id)));
}

/** Folds the nodes, or unfolds them if all are folded, as one undo step. */
export function toggleFolds(graph: Graph, ids: readonly string[]): void {
  const { key, folded } = graph;
  const parents = ids.filter((id) => childrenOf(graph, id).length > 0);
  const folds = parents.some((id) => !folded.has(id));
  const changed = parents.filter((id) => folded.has(id) !== folds);
  if (changed.length === 0) return;
  commitView(folds ? "fold" : "unfold", {
    apply: () => setFolded(key, changed, folds),
    revert: () => setFolded(key, changed, !folds),
  });
}
