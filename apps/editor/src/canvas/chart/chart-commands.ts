import type { Command } from "../../commands/commands.ts";
import { useView } from "../../state/view-store.ts";
import { perform } from "../canvas-actions.ts";
import { graphCommands, onBranch, onGraph, onNode, onNodes } from "../canvas-commands.ts";
import { type Graph, headsOf, typeOf } from "../model/graph.ts";
import type { CameraCommands } from "../view/use-camera.ts";
import {
  addPlainState,
  addStateInside,
  askForChartType,
  askForTarget,
  askToConnect,
  askWhereToMove,
  wrapSelection,
} from "./chart-actions.ts";
import { useChartView } from "./chart-store.ts";
import { makeInitial, peerOf, reorderPeers } from "./edits/state-edits.ts";
import { holdsStates, isInitial, isParallel, isState, isTransition } from "./model/parts.ts";

function reordering(title: string, key: string, step: -1 | 1, transitions: boolean): Command {
  // The order of states matters only among regions, which run one after another.
  const hasOrder = (graph: Graph, id: string): boolean => !isState(graph, id) || isParallel(graph, graph.above.get(id));
  return onBranch(
    title,
    [key],
    (_, id) => perform("reorder", (graph) => reorderPeers(graph, id, step)),
    (graph, id) =>
      isTransition(graph, id) === transitions && hasOrder(graph, id) && peerOf(graph, id, step) !== undefined,
  );
}

const isInside = (graph: Graph, id: string): boolean => id !== graph.shape.root;
const allInside = (graph: Graph, ids: readonly string[]): boolean => ids.every((id) => isInside(graph, id));

export const chartCommands = {
  addState: onGraph("Add a state", ["Alt+N"], (graph) => addPlainState(graph)),
  addInside: onNode("Add a state inside", ["Alt+Shift+N"], addStateInside, (graph, id) =>
    holdsStates(typeOf(graph, id)),
  ),
  connect: onNode("Add a transition", ["Alt+T"], (graph, id) => askToConnect(graph, id), isState),
  retarget: onNode("Change the target", ["Alt+T"], askForTarget, isTransition),
  makeInitial: onNode(
    "Make initial",
    ["Alt+I"],
    (_, id) => perform("make initial", (graph) => makeInitial(graph, id)),
    (graph, id) =>
      isState(graph, id) && graph.above.has(id) && !isInitial(graph, id) && !isParallel(graph, graph.above.get(id)),
  ),
  moveInto: onNodes(
    "Move into a state",
    ["Alt+G"],
    (graph, ids) => askWhereToMove(graph, headsOf(graph, ids)),
    allInside,
  ),
  group: onNodes(
    "Wrap in a group",
    ["Mod+G"],
    wrapSelection,
    (graph, ids) => allInside(graph, ids) && ids.some((id) => isState(graph, id)),
  ),
  wrap: onNodes("Wrap in a node", ["Mod+G"], wrapSelection, (graph, ids) => !ids.some((id) => isState(graph, id))),
  changeType: onNode("Change type", ["F4"], askForChartType, isInside),
  raise: reordering("Raise the priority", "Alt+ArrowUp", -1, true),
  lower: reordering("Lower the priority", "Alt+ArrowDown", 1, true),
  earlier: reordering("Run earlier", "Alt+ArrowUp", -1, false),
  later: reordering("Run later", "Alt+ArrowDown", 1, false),
  inputs: {
    title: "Show or hide the table of inputs",
    group: "Graph",
    keys: ["Alt+A"],
    run: () => useChartView.setState(({ showsInputs }) => ({ showsInputs: !showsInputs })),
  },
} satisfies Record<string, Command>;

const { add, stepIn, stepOut, rename, note, disable, fold, unfoldAll, selectAll, selectNone } = graphCommands;
const { cut, copy, paste, duplicate, remove, removeBranch, toParent, toChild, toPrevious, toNext } = graphCommands;
const { addState, inputs, ...forNodes } = chartCommands;

const NODE_MENU = [stepIn, add, rename, ...Object.values(forNodes), note, disable, fold];
const CLIPBOARD_MENU = [cut, copy, paste, duplicate, remove];
const OTHERS = [removeBranch, stepOut, unfoldAll, selectAll, selectNone, toParent, toChild, toPrevious, toNext];

export function allCommands(camera: CameraCommands): Command[] {
  return [addState, inputs, ...NODE_MENU, ...CLIPBOARD_MENU, ...OTHERS, ...Object.values(camera)];
}

export function menuOf(camera: CameraCommands): Command[] {
  if (useView.getState().selection.length > 0) return [...NODE_MENU, ...CLIPBOARD_MENU];
  return [addState, add, paste, selectAll, unfoldAll, camera.layOut, camera.fit, stepOut];
}
