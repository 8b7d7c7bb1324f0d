// Where a new, pasted or dropped node goes.

import type { JsonObject, Spot } from "@rehearse/bt-core";
import { boundsOf, middleOf } from "../model/boxes.ts";
import { cardOf, gapAfter } from "../model/cards.ts";
import { ancestorsOf, branchesOf, fixedRootOf, type Graph, nodeOf, roomIn, type Wire, wireTo } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import type { Draft } from "./draft.ts";

export interface Slot {
  readonly parent: string;
  readonly index: number;
}

export type Placement =
  /** Wired to nothing. */
  | { readonly at: "free"; readonly spot?: Spot }
  /** In a flow, the slot is an arm, and `step` the place among its steps. */
  | { readonly at: "slot"; readonly slot: Slot; readonly spot?: Spot; readonly step?: number | "last" }
  /** In the place of these siblings, which become its children. */
  | { readonly at: "above"; readonly children: readonly string[] };

/** After the node, or after the nearest of its ancestors whose parent has room. */
function slotAfter(graph: Graph, id: string): Slot | undefined {
  for (const each of [id, ...ancestorsOf(graph, id)]) {
    const wire = wireTo(graph, each);
    if (wire && roomIn(graph, wire.parent) > 0) return { parent: wire.parent, index: wire.index + 1 };
  }
  return undefined;
}

/** As the node's last child if it can take one, and otherwise as its next sibling. A fixed root stands in for none. */
export function placementBy(graph: Graph, id: string | undefined = fixedRootOf(graph)): Placement {
  if (id === undefined) return { at: "free" };
  const { type, children } = nodeOf(graph, id);
  const takes = roomIn(graph, id) > 0 && (graph.project.nodeTypes.has(type) || children.length > 0);
  const slot = takes ? { parent: id, index: children.length } : slotAfter(graph, id);
  return slot ? { at: "slot", slot } : { at: "free" };
}

/** Into the wire if the node can take a child, and otherwise before the wire's child. */
export function placementOn(graph: Graph, wire: Wire, room: number): Placement | undefined {
  if (graph.above.get(wire.child) !== wire.parent) return undefined;
  if (room > 0) return { at: "above", children: [wire.child] };
  return roomIn(graph, wire.parent) > 0 ? { at: "slot", slot: wire } : undefined;
}

/** Among the parent's children, at the height of the spot. */
export function placementUnder(graph: Graph, parent: string, spot: Spot): Placement {
  const { children } = nodeOf(graph, parent);
  const index = children.findLastIndex((child) => {
    const box = boxesOf(graph).get(child);
    return !box || middleOf(box) <= spot.y;
  });
  return { at: "slot", slot: { parent, index: index + 1 }, spot };
}

function putAbove(draft: Draft, id: string, children: readonly string[]): void {
  const { graph } = draft;
  const values = children.map((child) => draft.valuesFor(graph.above.get(child), child));
  if (children[0] !== undefined) draft.succeed(children[0], id);
  draft.unwire(children);
  for (const [index, child] of children.entries()) draft.wire(id, child, Infinity, values[index]);
  if (!draft.isPinned) return;
  const after = draft.read();
  const { width, height } = cardOf(after, id);
  const band = boundsOf(children.map((child) => boxesOf(graph).get(child)));
  draft.put(id, { x: band.x, y: middleOf(band) - height / 2 });
  draft.shift(branchesOf(graph, children), { x: width + gapAfter(after, id), y: 0 });
}

/** Puts a node that has no parent into its place. A spot is where the middle of its left side goes. */
export function place(draft: Draft, id: string, placement: Placement, values?: JsonObject): void {
  if (placement.at === "above") {
    putAbove(draft, id, placement.children);
    return;
  }
  const { spot } = placement;
  if (placement.at === "slot") draft.wire(placement.slot.parent, id, placement.slot.index, values);
  else if (spot && draft.graph.nodes.size > 0) draft.pin();
  if (spot && draft.isPinned) draft.put(id, { x: spot.x, y: spot.y - cardOf(draft.read(), id).height / 2 });
}
