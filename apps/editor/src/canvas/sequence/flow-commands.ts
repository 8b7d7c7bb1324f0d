import type { Command } from "../../commands/commands.ts";
import { notify } from "../../state/toasts.ts";
import { useView } from "../../state/view-store.ts";
import { add, askToExtract, perform, pickType, toggleFolds } from "../canvas-actions.ts";
import { graphCommands, onNode, onNodes } from "../canvas-commands.ts";
import type { Edit, Refusal } from "../edits/draft.ts";
import { bottomOf, rightOf } from "../model/boxes.ts";
import { typeChoice } from "../model/choices.ts";
import type { Graph } from "../model/graph.ts";
import type { CameraCommands } from "../view/use-camera.ts";
import { flowOf } from "./flow-layout.ts";
import { placementAt } from "./flow-rules.ts";
import {
  addLane,
  extractSteps,
  gapPast,
  inLastArm,
  laneOwner,
  moveSteps,
  runFault,
  unitsOf,
  wrapSteps,
} from "./step-edits.ts";
import { type Gap, gapBeside, isSameGap, type Step, sitesIn, TYPES, unitOf } from "./steps.ts";

/** Opens the picker beside the arrow. */
export function askToInsert(graph: Graph, gap: Gap | undefined): void {
  const spot = flowOf(graph).pluses.find((plus) => isSameGap(plus.gap, gap))?.spot;
  const near = spot && { x: spot.x + 16, y: spot.y - 24 };
  pickType(graph, 0, { title: "Insert a step", near, pick: (choice) => add(choice, placementAt(gap)) });
}

function wrapIn(graph: Graph, type: string, ids: readonly string[]): Edit | Refusal {
  const found = graph.project.nodeTypes.get(type);
  return found ? inLastArm(graph, wrapSteps(graph, typeChoice(found), ids)) : `The game has no node "${type}".`;
}

/** Runs on steps that follow one another, or says why not. */
function onRun(title: string, key: string, done: string, act: (graph: Graph, units: string[]) => unknown): Command {
  const run = (graph: Graph, ids: string[]): unknown => {
    const fault = runFault(graph, ids, done);
    return fault ? notify(fault, "warning") : act(graph, unitsOf(graph, ids));
  };
  return onNodes(title, [key], run, (graph, ids) => unitsOf(graph, ids).length);
}

function inserting(side: "before" | "after", key: string): Command {
  const gapOf = (graph: Graph, id: string): Gap | undefined => gapBeside(sitesIn(graph), id, side);
  return onNode(`Insert a step ${side}`, [key], (graph, id) => askToInsert(graph, gapOf(graph, id)), gapOf);
}

function shifting(title: string, key: string, direction: -1 | 1): Command {
  const gapOf = (graph: Graph, id: string): Gap | undefined => gapPast(graph, id, direction);
  return onNode(
    title,
    [key],
    (_, id) => perform("reorder", (graph) => moveSteps(graph, [id], gapOf(graph, id) as Gap)),
    gapOf,
  );
}

/** The branch that a node is, or is in, if nothing happens on its "no". */
function branchWithoutElse(graph: Graph, id: string): Step | undefined {
  const sites = sitesIn(graph);
  const near = [sites.get(id)?.step, sites.get(unitOf(sites, id))?.owner].find((step) => step?.form === "branch");
  return near?.arms[1]?.steps.length === 0 ? near : undefined;
}

function foldable(graph: Graph, ids: readonly string[]): string[] {
  return ids.filter((id) => !["start", "step", "wire"].includes(sitesIn(graph).get(id)?.step?.form ?? "step"));
}

export function canFold(graph: Graph, id: string): boolean {
  return foldable(graph, [id]).length > 0;
}

export const flowCommands = {
  add: { ...graphCommands.add, title: "Add a step" },
  after: inserting("after", "Mod+Enter"),
  before: inserting("before", "Mod+Shift+Enter"),
  wire: onRun("Add a failure wire", "Alt+W", "guarded", (_, units) =>
    perform("add a failure wire", (graph) => wrapIn(graph, TYPES.wire, units)),
  ),
  otherwise: onNode(
    "Add an else",
    ["Alt+N"],
    (graph, id) => askToInsert(graph, { owner: branchWithoutElse(graph, id)?.id ?? id, arm: 1, index: 0 }),
    branchWithoutElse,
  ),
  lane: onNodes(
    "Add a lane side by side",
    ["Alt+L"],
    (_, ids) =>
      perform("add a lane", (graph) => {
        const owner = ids.length === 1 ? laneOwner(graph, ids[0] ?? "") : undefined;
        return owner === undefined ? wrapIn(graph, TYPES.fork, ids) : inLastArm(graph, addLane(graph, owner), owner);
      }),
    (graph, ids) => unitsOf(graph, ids).length > 0 || laneOwner(graph, ids[0] ?? ""),
  ),
  wrap: onRun("Wrap in a node", "Mod+G", "wrapped", (graph, children) => {
    const box = flowOf(graph).boxes.get(children[0] ?? "");
    const near = box && { x: rightOf(box), y: bottomOf(box) };
    pickType(graph, 1, { title: "Wrap in", near, pick: (choice) => add(choice, { at: "above", children }) });
  }),
  extract: onRun("Extract as a sequence", "Mod+E", "extracted", (graph, units) =>
    askToExtract(graph, units[0] ?? "", (now, _, id) => extractSteps(now, units, id)),
  ),
  earlier: shifting("Run earlier", "Alt+ArrowUp", -1),
  later: shifting("Run later", "Alt+ArrowDown", 1),
  fold: onNodes(
    "Fold or unfold",
    ["Mod+B"],
    (graph, ids) => toggleFolds(graph, foldable(graph, ids)),
    (graph, ids) => foldable(graph, ids).length,
  ),
  removeBranch: { ...graphCommands.removeBranch, title: "Delete with all inside" },
  left: { ...graphCommands.toParent, title: "Select the node to the left" },
  right: { ...graphCommands.toChild, title: "Select the node to the right" },
} satisfies Record<string, Command>;

const { stepIn, stepOut, rename, note, changeType, disable, unfoldAll } = graphCommands;
const { cut, copy, paste, duplicate, remove, selectAll, selectNone, toPrevious, toNext } = graphCommands;
const { after, before, wire, otherwise, lane, wrap, extract, earlier, later, fold, removeBranch } = flowCommands;

const SHARED = [stepIn, stepOut, rename, note, changeType, disable, unfoldAll, cut, copy, paste, duplicate, remove];
const SHAPING = [stepIn, before, after, wire, otherwise, lane, wrap, extract];
const EDITING = [rename, note, changeType, earlier, later, disable, fold, cut, copy, paste, duplicate, remove];

export function commandsOfFlow({ fit, zoomIn, zoomOut }: CameraCommands): Command[] {
  return [...Object.values(flowCommands), ...SHARED, selectAll, selectNone, toPrevious, toNext, fit, zoomIn, zoomOut];
}

export function menuOfFlow({ fit }: CameraCommands): Command[] {
  if (useView.getState().selection.length > 0) return [...SHAPING, ...EDITING, removeBranch];
  return [flowCommands.add, paste, selectAll, unfoldAll, fit, stepOut];
}
