// The questions that the statechart asks before an edit, and after one.

import { partOf, type Spot } from "@rehearse/bt-core";
import { notify } from "../../state/toasts.ts";
import { useView } from "../../state/view-store.ts";
import { add, askToWrap, perform, startEditing, under } from "../canvas-actions.ts";
import { openGraph, type Picking, selectionIn, useCanvas } from "../canvas-store.ts";
import type { Edit, Refusal } from "../edits/draft.ts";
import { changeType, wrapping } from "../edits/node-edits.ts";
import { type Choice, typeChoice } from "../model/choices.ts";
import { branchesOf, capacityOf, type Graph, nodeOf, typeOf } from "../model/graph.ts";
import { moveInto, moveRows } from "./edits/moves.ts";
import { steadied } from "./edits/pinning.ts";
import { addInside } from "./edits/state-edits.ts";
import { changeSource, connectStates, type Destination, retarget } from "./edits/transition-edits.ts";
import { chartChoices, isAlike, stateChoices, triggerChoices } from "./model/chart-choices.ts";
import { captionOf } from "./model/panels.ts";
import { holdsStates, isGroup, isState, isTarget, isTransition, partIn, statesOf, targetOf } from "./model/parts.ts";

function ask(question: Omit<Picking, "limit">, otherwise: string): void {
  useCanvas.setState({ picking: { ...question, limit: () => otherwise }, hovered: undefined });
}

function askForState(graph: Graph, title: string, about: string, ids: string[], pick: (state: string) => void): void {
  const choices = stateChoices(graph, ids);
  const question = { title, choices, near: under(graph, about), placeholder: "Type a state's name…" };
  ask({ ...question, pick: ({ params }) => pick(String(params?.to)) }, "No state that fits has that name.");
}

function targetsIn(graph: Graph): string[] {
  return [...statesOf(graph)].filter((id) => isTarget(graph, id));
}

/** Makes the edit, and goes on to ask about the node that it has added and selected. */
function performAndAsk(label: string, make: (graph: Graph) => Edit | Refusal): void {
  const before = openGraph()?.nodes;
  perform(label, make);
  const [id] = useView.getState().selection;
  if (id !== undefined && !before?.has(id)) askAboutNew(id);
}

/** A new state is asked for its name, and a new transition for its target. */
export function askAboutNew(id: string): void {
  const graph = openGraph();
  if (graph && isState(graph, id)) startEditing(id, "name");
  else if (graph && isTransition(graph, id) && targetOf(graph, id) === undefined) askForTarget(graph, id);
}

function connect(source: string, destination: Destination, trigger: Choice): void {
  performAndAsk("add a transition", (graph) => connectStates(graph, source, destination, trigger));
}

export function askForTrigger(graph: Graph, source: string, destination: Destination, near?: Spot): void {
  const target = typeof destination === "string" ? captionOf(graph, destination) : "a new state";
  const question = {
    title: `From ${captionOf(graph, source)} to ${target}`,
    placeholder: "Type what sets it off…",
    choices: triggerChoices(graph),
    near: near ?? under(graph, source),
    pick: (trigger: Choice) => connect(source, destination, trigger),
  };
  ask(question, 'No trigger has that name. For a new event, pick "On an event".');
}

/** Asks where it leads, and then what sets it off unless that is given. */
export function askToConnect(graph: Graph, source: string, trigger?: Choice): void {
  askForState(graph, `From ${captionOf(graph, source)} to`, source, targetsIn(graph), (target) =>
    trigger ? connect(source, target, trigger) : askForTrigger(graph, source, target),
  );
}

export function askForTarget(graph: Graph, id: string): void {
  askForState(graph, "The transition leads to", id, targetsIn(graph), (target) =>
    perform("change a target", (now) => retarget(now, id, target)),
  );
}

/** Where states are selected, the transitions that a box has selected with them stay with their own states. */
export function askWhereToMove(graph: Graph, selected: readonly string[]): void {
  const states = selected.filter((id) => isState(graph, id));
  const movesStates = states.length > 0;
  const ids = movesStates ? states : selected;
  const [first = ""] = ids;
  const inside = new Set(branchesOf(graph, ids));
  const fits = (id: string): boolean =>
    !inside.has(id) && id !== graph.above.get(first) && (!movesStates || holdsStates(typeOf(graph, id)));
  const move = (now: Graph, parent: string): Edit | Refusal => {
    if (movesStates) return moveInto(now, ids, parent);
    if (ids.length === 1 && isTransition(now, first)) return changeSource(now, first, parent);
    return moveRows(now, ids, { parent, index: Infinity });
  };
  askForState(graph, `Move ${captionOf(graph, first)} into`, first, [...statesOf(graph)].filter(fits), (parent) =>
    perform("move", (now) => move(now, parent)),
  );
}

/** Offers only types that can stand where the node does, and hold what it holds. */
export function askForChartType(graph: Graph, id: string): void {
  const part = partIn(graph, id);
  const fits = ({ type }: Choice): boolean =>
    (!typeOf(graph, id) || isAlike(partOf(type), part)) &&
    capacityOf(type) >= nodeOf(graph, id).children.length &&
    (!isGroup(graph, id) || holdsStates(type));
  const question = {
    title: `Change ${captionOf(graph, id)} to`,
    choices: (part === "transition" ? triggerChoices(graph) : chartChoices(graph)).filter(fits),
    near: under(graph, id),
    pick: (choice: Choice) => perform(`change to ${choice.title}`, (now) => changeType(steadied(now), id, choice)),
  };
  ask(question, "No type that can stand here has that name.");
}

function stateChoice({ project }: Graph): Choice | undefined {
  const type = project.nodeTypes.get("state");
  return type && typeChoice(type);
}

/** At a spot in a group, or else beside the selected state. */
export function addPlainState(graph: Graph, at?: { readonly group: string; readonly spot: Spot }): void {
  const choice = stateChoice(graph);
  const selected = selectionIn(graph).at(-1);
  // A selected group would take the state in, which is another command.
  const beside = selected !== undefined && isGroup(graph, selected) ? graph.above.get(selected) : selected;
  const parent = at?.group ?? beside ?? graph.shape.root;
  if (!choice) return;
  add(
    choice,
    parent === undefined ? { at: "free" } : { at: "slot", slot: { parent, index: Infinity }, spot: at?.spot },
  );
}

export function addStateInside(_: Graph, parent: string): void {
  performAndAsk("add a state", (graph) => addInside(graph, parent));
}

/** States go into a plain group at once. For rows, it asks what is to stand around them. */
export function wrapSelection(graph: Graph, ids: readonly string[]): void {
  const states = ids.filter((id) => isState(graph, id));
  const [choice, placement] = [stateChoice(graph), wrapping(graph, states)];
  if (states.length === 0 || !choice) askToWrap(graph, ids);
  else if (typeof placement === "string") notify(placement, "warning");
  else add(choice, placement);
}
