import { askBrowserTo } from "../commands/clipboard.ts";
import { type Command, shownOnly } from "../commands/commands.ts";
import { selectNodes, useView } from "../state/view-store.ts";
import {
  activate,
  askForType,
  askToAdd,
  askToExtract,
  askToWrap,
  MIX_KEYS,
  mute,
  perform,
  showNodes,
  solo,
  startEditing,
  stepInto,
  stepOut,
  toggleFolds,
} from "./canvas-actions.ts";
import { openGraph, SURFACE, selectionIn, useCanvas } from "./canvas-store.ts";
import { CANVAS_CLIPPER } from "./clipboard.ts";
import { rulesOf } from "./edits/edit-rules.ts";
import { clearSolo, solosOf } from "./edits/mix-edits.ts";
import { neighbourOf, reorder } from "./edits/move-edits.ts";
import { makeRoot } from "./edits/node-edits.ts";
import { cutWire } from "./edits/wire-edits.ts";
import { calleeOf, canSilence, childrenOf, type Graph, headsOf, shownNodes } from "./model/graph.ts";
import type { Direction } from "./model/walk.ts";

type Act<Subject> = (graph: Graph, subject: Subject) => unknown;

/** Makes commands that act on something in the open graph, and are enabled only while there is such a thing. */
function actingOn<Subject>(find: (graph: Graph) => Subject | undefined) {
  return (title: string, keys: readonly string[], act: Act<Subject>, applies?: Act<Subject>): Command => {
    const attempt = (action: Act<Subject>): unknown => {
      const graph = openGraph();
      const subject = graph && find(graph);
      return graph && subject !== undefined && (!applies || applies(graph, subject)) && action(graph, subject);
    };
    const enabled = (): boolean => Boolean(attempt(() => true));
    return { title, group: "Graph", keys, within: SURFACE, enabled, run: () => void attempt(act) };
  };
}

function only(ids: readonly string[]): string | undefined {
  return ids.length === 1 ? ids[0] : undefined;
}

export const onGraph = actingOn(selectionIn);
export const onNodes = actingOn((graph) => (selectionIn(graph).length > 0 ? selectionIn(graph) : undefined));
export const onNode = actingOn((graph) => only(selectionIn(graph)));
export const onBranch = actingOn((graph) => only(headsOf(graph, selectionIn(graph))));
const onWire = actingOn(() => useCanvas.getState().selectedWire);

const isReal: Act<string> = (graph, id) => graph.shape.nodes.has(id);
const isTree = ({ document }: Graph): boolean => document.kind === "tree";
const anyMixes: Act<string[]> = (graph, ids) => ids.some((id) => canSilence(graph, id));
const anyIsParent: Act<string[]> = (graph, ids) => ids.some((id) => childrenOf(graph, id).length > 0);

function reordering(title: string, key: string, step: -1 | 1): Command {
  return onBranch(
    title,
    [key],
    (_, id) => perform("reorder", (graph) => reorder(graph, id, step)),
    (graph, id) => neighbourOf(graph, id, step) !== undefined,
  );
}

function walking(title: string, key: string, direction: Direction): Command {
  return onGraph(title, [key], (graph, ids) => {
    const from = ids.at(-1);
    const to = from === undefined ? graph.tops[0] : (rulesOf(graph).walk(graph, from, direction) ?? from);
    if (to !== undefined) showNodes([to]);
  });
}

export const graphCommands = {
  add: shownOnly(onGraph("Add a node", ["Tab"], (graph) => askToAdd(graph))),
  stepIn: shownOnly(onNode("Step into the graph", ["Enter"], stepInto, calleeOf)),
  stepOut: onGraph("Step out to the caller", ["Shift+Enter"], stepOut, () => useView.getState().trail.length),
  rename: onNode("Rename the node", ["F2"], (_, id) => startEditing(id, "name"), isReal),
  note: onNode("Write a note", ["Shift+F2"], (_, id) => startEditing(id, "note"), isReal),
  changeType: onNode("Change type", ["F4"], askForType),
  wrap: onNodes("Wrap in a node", ["Mod+G"], askToWrap),
  extract: onBranch("Extract a subtree", ["Mod+E"], askToExtract, (graph, id) => isTree(graph) && isReal(graph, id)),
  extractGraph: onBranch(
    "Extract as a graph of its own",
    ["Mod+E"],
    askToExtract,
    (graph, id) => !isTree(graph) && isReal(graph, id),
  ),
  solo: onNodes("Solo, or end the solo", [MIX_KEYS.solo], (_, ids) => solo(ids), anyMixes),
  mute: onNodes("Mute or unmute", [MIX_KEYS.mute], (_, ids) => mute(ids), anyMixes),
  clearSolo: onGraph(
    "Clear solo",
    [MIX_KEYS.clearSolo],
    () => perform("clear solo", clearSolo),
    (graph) => solosOf(graph).length,
  ),
  earlier: reordering("Run earlier", "Alt+ArrowUp", -1),
  later: reordering("Run later", "Alt+ArrowDown", 1),
  disable: onNodes("Disable or enable", ["Mod+/"], (_, ids) =>
    perform("disable or enable", (graph) => rulesOf(graph).disable(graph, ids)),
  ),
  makeRoot: onNode(
    "Make it the root",
    [],
    (_, id) => perform("change the root", (graph) => makeRoot(graph, id)),
    (graph, id) => isReal(graph, id) && graph.shape.root !== id,
  ),
  fold: onNodes("Fold or unfold", ["Mod+B"], toggleFolds, anyIsParent),
  unfoldAll: onGraph(
    "Unfold everything",
    [],
    (graph) => toggleFolds(graph, [...graph.folded]),
    (graph) => graph.folded.size,
  ),
  cut: shownOnly(onNodes("Cut", ["Mod+X"], () => askBrowserTo("cut", CANVAS_CLIPPER))),
  copy: shownOnly(onNodes("Copy", ["Mod+C"], () => askBrowserTo("copy", CANVAS_CLIPPER))),
  paste: shownOnly(onGraph("Paste", ["Mod+V"], () => askBrowserTo("paste", CANVAS_CLIPPER))),
  duplicate: onNodes("Duplicate", ["Mod+D"], (_, ids) =>
    perform("duplicate", (graph) => rulesOf(graph).duplicate(graph, ids)),
  ),
  remove: onNodes("Delete", ["Delete", "Backspace"], (_, ids) =>
    perform("delete", (graph) => rulesOf(graph).remove(graph, ids)),
  ),
  removeBranch: onNodes("Delete with all below", ["Shift+Delete", "Shift+Backspace"], (_, ids) =>
    perform("delete", (graph) => rulesOf(graph).removeBranches(graph, ids)),
  ),
  insert: onWire(
    "Insert a node",
    [],
    (graph, { child }) => askToAdd(graph, { at: "above", children: [child] }),
    (graph, { parent, child }) => graph.above.get(child) === parent,
  ),
  removeWire: onWire("Delete the wire", ["Delete", "Backspace"], (_, wire) =>
    perform("delete a wire", (graph) => cutWire(graph, wire)),
  ),
  selectAll: onGraph("Select all nodes", ["Mod+A"], (graph) => selectNodes(shownNodes(graph))),
  selectNone: onGraph(
    "Select nothing",
    ["Escape"],
    () => selectNodes([]),
    (_, ids) => ids.length > 0 || useCanvas.getState().selectedWire,
  ),
  toParent: walking("Select the parent", "ArrowLeft", "parent"),
  toChild: walking("Select the first child", "ArrowRight", "child"),
  toPrevious: walking("Select the node above", "ArrowUp", "previous"),
  toNext: walking("Select the node below", "ArrowDown", "next"),
} satisfies Record<string, Command>;

/** Enter steps into a call, and renames any other node. */
export const activateSelected = onNode("Open", [], activate).run;
