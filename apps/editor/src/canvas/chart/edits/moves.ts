// Moving states and labels over the canvas, states into other groups, and rows into other places.

import { quote, type Spot } from "@rehearse/bt-core";
import type { Draft, Edit, Refusal } from "../../edits/draft.ts";
import type { Slot } from "../../edits/placement.ts";
import { holds, shifted } from "../../model/boxes.ts";
import { ancestorsOf, branchesOf, type Graph, headsOf, roomIn, storedSpot, typeOf } from "../../model/graph.ts";
import { arrange, type Chart, chartOf, stateAt } from "../model/chart.ts";
import { captionOf } from "../model/panels.ts";
import { holdsStates, isGroup, isState, isTarget } from "../model/parts.ts";
import { steadyDraft } from "./pinning.ts";
import { slotFor } from "./state-edits.ts";

export interface Move {
  /** The shapes that were picked up. */
  readonly ids: readonly string[];
  readonly by: Spot;
  /** The state that is to hold them, if it is another. */
  readonly into?: string;
}

/** A state stays in its group until the pointer is this far outside. */
const STICKINESS = 12;

/** Of the selected nodes, the shapes that a drag takes along. */
export function movable(graph: Graph, ids: readonly string[]): string[] {
  const { shapes } = chartOf(graph);
  const chosen = ids.filter((id) => shapes.has(id) && id !== graph.shape.root);
  const heads = new Set(headsOf(graph, chosen));
  return chosen.filter((id) => heads.has(id) || shapes.get(id)?.role === "label");
}

/** The state that would take the dragged ones in, unless that is where the first already is. */
export function newParentAt(graph: Graph, ids: readonly string[], pointer: Spot): string | undefined {
  const [first] = ids;
  if (first === undefined || !isState(graph, first)) return undefined;
  const carried = new Set(branchesOf(graph, ids));
  const takes = (id: string): boolean => !carried.has(id) && holdsStates(typeOf(graph, id));
  const found = stateAt(graph, pointer, takes)?.id ?? graph.shape.root;
  const home = chartOf(graph).shapes.get(graph.above.get(first) ?? first);
  if (found === undefined || !home || !takes(found)) return undefined;
  const isNearHome = holds(home.box, pointer, STICKINESS) && ancestorsOf(graph, first).includes(found);
  return found === home.id || isNearHome ? undefined : found;
}

/** The states and loose branches in the hand with all that lies in them, and the labels between those. */
function carriedBy(graph: Graph, ids: readonly string[]): { carried: Set<string>; stretched: string[] } {
  const { shapes, links } = chartOf(graph);
  const bodies = ids.filter((id) => shapes.get(id)?.role !== "label");
  const carried = new Set([...ids, ...branchesOf(graph, bodies)]);
  const stretched: string[] = [];
  for (const { id, source, target, from, to } of links) {
    const ends = [from === undefined ? target : source, to === undefined ? source : target];
    const held = ends.filter((end) => carried.has(end)).length;
    if (held === 2 || ids.includes(id)) carried.add(id);
    else {
      carried.delete(id);
      if (held === 1) stretched.push(id);
    }
  }
  return { carried, stretched };
}

function rehome(draft: Draft, ids: readonly string[], into: string): void {
  const { graph } = draft;
  const states = headsOf(graph, ids).filter((id) => isState(graph, id) && graph.above.get(id) !== into);
  // A group that loses its last state stays where it is.
  for (const id of draft.graph.document.layout ? states : []) {
    const group = chartOf(graph).shapes.get(graph.above.get(id) ?? id);
    if (group && isTarget(graph, group.id) && group.id !== id) draft.put(group.id, group.box);
  }
  draft.unwire(states);
  for (const id of states) draft.wire(into, id);
}

function moved(graph: Graph, { ids, by, into }: Move): Draft {
  const draft = steadyDraft(graph, true);
  const { carried, stretched } = carriedBy(graph, ids);
  for (const id of carried) {
    const from = chartOf(graph).shapes.get(id)?.box ?? storedSpot(graph, id);
    if (from && graph.shape.nodes.has(id)) draft.put(id, { x: from.x + by.x, y: from.y + by.y });
  }
  draft.loosen(stretched);
  if (into !== undefined) rehome(draft, ids, into);
  return draft;
}

export function moveShapes(graph: Graph, move: Move): Edit {
  return moved(graph, move).finish();
}

/** The chart while a move is in the hand. Groups grow with it, except on its way to another group. */
export function previewOf(graph: Graph, move: Move): Chart {
  if (move.into === undefined) return arrange(moved(graph, move).read(), false);
  const { shapes, links } = chartOf(graph);
  const { carried } = carriedBy(graph, move.ids);
  const lifted = [...shapes].map(([id, shape]) =>
    carried.has(id) ? ([id, { ...shape, box: shifted(shape.box, move.by) }] as const) : ([id, shape] as const),
  );
  return { links, shapes: new Map(lifted) };
}

/** The same as a drag into the group, for the keyboard. The states are placed afresh. */
export function moveInto(graph: Graph, ids: readonly string[], into: string): Edit | Refusal {
  if (branchesOf(graph, ids).includes(into)) return "A state cannot be moved into itself.";
  const draft = steadyDraft(graph);
  const { carried, stretched } = carriedBy(graph, ids);
  const host = chartOf(graph).shapes.get(into);
  if (host && graph.document.layout && isTarget(graph, into) && !isGroup(graph, into)) draft.put(into, host.box);
  rehome(draft, ids, into);
  draft.loosen([...carried, ...stretched]);
  return draft.finish({ selection: ids });
}

/** Moves rows to a slot, or to the nearest one outwards in which they can stand. */
export function moveRows(graph: Graph, ids: readonly string[], asked: Slot): Edit | Refusal {
  const heads = headsOf(graph, ids).filter((id) => !isState(graph, id));
  const types = heads.flatMap((id) => typeOf(graph, id) ?? []);
  const { parent, index } = slotFor(graph, types, asked);
  if (branchesOf(graph, heads).includes(parent)) return "A node cannot be moved into itself.";
  const newcomers = heads.filter((id) => graph.above.get(id) !== parent);
  if (newcomers.length > roomIn(graph, parent)) return `${quote(captionOf(graph, parent))} has no room for more.`;
  const draft = steadyDraft(graph);
  const values = heads.map((id) => draft.valuesFor(graph.above.get(id), id));
  const before = draft.childrenOf(parent).slice(0, index);
  const at = before.filter((id) => !heads.includes(id)).length;
  draft.unwire(heads);
  for (const [count, id] of heads.entries()) draft.wire(parent, id, at + count, values[count]);
  draft.loosen(newcomers);
  return draft.finish({ selection: heads });
}
