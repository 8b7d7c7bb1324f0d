// What a drag does on the statechart. It shows in the view alone until it is let go, which is the one edit.

import type { Spot } from "@rehearse/bt-core";
import { selectNodes } from "../../../state/view-store.ts";
import { perform } from "../../canvas-actions.ts";
import { selectionIn } from "../../canvas-store.ts";
import { placementBy, type Slot } from "../../edits/placement.ts";
import { type Box, bottomOf, holds, overlap } from "../../model/boxes.ts";
import { ancestorsOf, branchesOf, type Graph, roomIn, typeOf, wireTo } from "../../model/graph.ts";
import { boxesOf } from "../../model/layout.ts";
import { askForTrigger } from "../chart-actions.ts";
import type { Gesture } from "../chart-store.ts";
import { type Move, movable, moveRows, moveShapes, newParentAt } from "../edits/moves.ts";
import { changeSource, type Destination, retarget } from "../edits/transition-edits.ts";
import { chartOf, stateAt } from "../model/chart.ts";
import { holdsStates, isTarget } from "../model/parts.ts";
import { stretchOf } from "../model/router.ts";

interface Pointer extends Spot {
  readonly altKey: boolean;
}

/** What is shown while the pointer is at a spot, and what letting go there does. */
export type Dragging = (pointer: Pointer) => Gesture & { readonly drop?: () => void };

export function movingShapes(graph: Graph, id: string, start: Spot): Dragging {
  const ids = movable(graph, [...new Set([id, ...selectionIn(graph)])]);
  return (pointer) => {
    const by = { x: Math.round(pointer.x - start.x), y: Math.round(pointer.y - start.y) };
    const move: Move = { ids, by, into: pointer.altKey ? undefined : newParentAt(graph, ids, pointer) };
    return { move, target: move.into, drop: () => perform("move", (now) => moveShapes(now, move)) };
  };
}

/** The row, label or state at a spot, or else the root. */
function nodeUnder(graph: Graph, spot: Spot): string | undefined {
  return [...boxesOf(graph)].findLast(([, box]) => holds(box, spot, 0.5))?.[0] ?? graph.shape.root;
}

/** Into a state, a label or the middle of a row that has room, and otherwise before or after the row. */
export function landingAt(graph: Graph, spot: Spot): (Gesture & { readonly slot: Slot }) | undefined {
  const id = nodeUnder(graph, spot);
  const [box, wire] = id === undefined ? [] : [boxesOf(graph).get(id), wireTo(graph, id)];
  if (id === undefined || !box) return undefined;
  const share = (spot.y - box.y) / box.height;
  if (!wire || chartOf(graph).shapes.has(id) || (roomIn(graph, id) > 0 && share > 0.3)) {
    const placement = placementBy(graph, id);
    return placement.at === "slot" ? { slot: placement.slot, target: id } : undefined;
  }
  const isAfter = share > 0.5;
  const insertion = { ...box, y: isAfter ? bottomOf(box) : box.y, height: 0 };
  return { slot: { parent: wire.parent, index: wire.index + Number(isAfter) }, insertion };
}

export function movingRows(graph: Graph, id: string): Dragging {
  const ids = [id, ...selectionIn(graph)].filter((each) => !chartOf(graph).shapes.has(each));
  const carried = new Set(branchesOf(graph, ids));
  return (pointer) => {
    const landing = stateAt(graph, pointer) && landingAt(graph, pointer);
    if (!landing || carried.has(landing.slot.parent)) return {};
    return { ...landing, drop: () => perform("move", (now) => moveRows(now, ids, landing.slot)) };
  };
}

/** The empty room in the source's own groups is where a new state is made. Any other state is the target itself. */
function destinationAt(graph: Graph, source: string, spot: Spot): Destination | undefined {
  const shape = stateAt(graph, spot);
  const group = shape?.id ?? graph.shape.root;
  if (group === undefined) return undefined;
  const isOnHeading = shape !== undefined && (shape.role === "state" || spot.y < shape.box.y + shape.panel.height);
  const isOwn = group === source || ancestorsOf(graph, source).includes(group);
  if (isTarget(graph, group) && (isOnHeading || !isOwn)) return group;
  return isOnHeading || !holdsStates(typeOf(graph, group)) ? undefined : { group, spot: { x: spot.x, y: spot.y } };
}

export function connecting(graph: Graph, source: string, start: Spot): Dragging {
  const anchor = { ...start, width: 0, height: 0 };
  return (pointer) => {
    const destination = destinationAt(graph, source, pointer);
    const drop = destination === undefined ? undefined : () => askForTrigger(graph, source, destination, pointer);
    return { pull: { anchor, pointer }, target: typeof destination === "string" ? destination : undefined, drop };
  };
}

/** Moves one end of a transition to another state. */
export function reconnecting(graph: Graph, id: string, end: "source" | "target"): Dragging {
  const anchor = boxesOf(graph).get(id) as Box;
  return (pointer) => {
    const state = stateAt(graph, pointer, (each) => end === "source" || isTarget(graph, each))?.id;
    const pull = { anchor, pointer, backwards: end === "source" };
    if (state === undefined) return { pull };
    const edit = end === "source" ? changeSource : retarget;
    return { pull, target: state, drop: () => perform(`change a ${end}`, (now) => edit(now, id, state)) };
  };
}

/** Selects the states and labels that the rectangle touches, but a group only by its heading. */
export function sweeping(graph: Graph, start: Spot, kept: readonly string[]): Dragging {
  const shapes = [...chartOf(graph).shapes.values()].filter(({ id }) => id !== graph.shape.root);
  return (pointer) => {
    const marquee = stretchOf(start, pointer);
    const touched = shapes.filter(({ box, panel }) => overlap({ ...box, height: panel.height }, marquee));
    selectNodes([...new Set([...kept, ...touched.map(({ id }) => id)])]);
    return { marquee };
  };
}
