// Moving and reordering. A place on the canvas never decides the order: only passing a sibling changes it.

import type { Document, Spot } from "@rehearse/bt-core";
import { type Box, bottomOf, boundsOf, middleOf } from "../model/boxes.ts";
import { branchesOf, childrenOf, type Graph, headsOf, nodeOf, roomIn, type Wire } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import { Draft, type Edit, withFields } from "./draft.ts";
import { type Placement, place, placementOn } from "./placement.ts";

export interface Drag {
  /** The nodes that were picked up. */
  readonly ids: readonly string[];
  readonly by: Spot;
  /** Their branches stay behind. */
  readonly alone?: boolean;
  /** The wire under the pointer. */
  readonly over?: Wire;
}

export interface Order {
  readonly parent: string;
  readonly children: readonly string[];
}

export function carriedBy(graph: Graph, { ids, alone }: Drag): string[] {
  if (!alone) return branchesOf(graph, headsOf(graph, ids));
  return ids.flatMap((id) => (graph.folded.has(id) ? branchesOf(graph, [id]) : [id]));
}

/** The new order of the dragged nodes' siblings, if they have been taken past one. */
export function orderAfter(graph: Graph, { ids, by }: Drag): Order | undefined {
  const heads = headsOf(graph, ids);
  const [parent, ...otherParents] = new Set(heads.map((id) => graph.above.get(id)));
  if (parent === undefined || otherParents.length > 0) return undefined;
  const boxes = boxesOf(graph);
  const start = boundsOf(heads.map((id) => boxes.get(id)));
  const ahead = (id: string): number => (middleOf(boxes.get(id) ?? start) - middleOf(start)) * Math.sign(by.y);
  // A sibling that stands level with the node, as in a row, is not passed by a slip of the hand.
  const [farthest] = childrenOf(graph, parent)
    .filter((id) => !heads.includes(id) && ahead(id) > start.height / 2 && ahead(id) < Math.abs(by.y))
    .sort((a, b) => ahead(b) - ahead(a));
  if (farthest === undefined) return undefined;
  const rest = nodeOf(graph, parent).children.filter((id) => !heads.includes(id));
  return { parent, children: rest.toSpliced(rest.indexOf(farthest) + Number(by.y > 0), 0, ...heads) };
}

/** Only a detached node drops into a wire, so that tidying a tree never rewires it. */
export function dropOf(graph: Graph, { ids, over }: Drag): { id: string; placement: Placement } | undefined {
  const [id, ...others] = headsOf(graph, ids);
  if (!over || id === undefined || others.length > 0 || graph.above.has(id) || id === graph.shape.root)
    return undefined;
  if (branchesOf(graph, [id]).includes(over.parent)) return undefined;
  const placement = placementOn(graph, over, roomIn(graph, id));
  return placement && { id, placement };
}

/** A drag that changes the structure of an automatic graph leaves it automatic. Any other stores every place. */
export function dragNodes(graph: Graph, drag: Drag): Edit {
  const draft = new Draft(graph);
  const drop = dropOf(graph, drag);
  if (drop) {
    draft.loosen(branchesOf(graph, [drop.id]));
    place(draft, drop.id, drop.placement);
    return draft.finish();
  }
  const order = orderAfter(graph, drag);
  if (order) draft.setChildren(order.parent, order.children);
  if (!order || draft.isPinned) {
    draft.pin();
    draft.shift(carriedBy(graph, drag), drag.by);
  }
  return draft.finish();
}

/** The sibling with which a node would change places. */
export function neighbourOf(graph: Graph, id: string, step: -1 | 1): string | undefined {
  const parent = graph.above.get(id);
  const siblings = parent === undefined ? [] : childrenOf(graph, parent);
  return siblings[siblings.indexOf(id) + step];
}

/** Runs a node one place earlier or later. The two branches change places on the canvas too. */
export function reorder(graph: Graph, id: string, step: -1 | 1): Edit {
  const draft = new Draft(graph);
  const parent = graph.above.get(id);
  const other = neighbourOf(graph, id, step);
  if (parent === undefined || other === undefined) return { document: graph.document };
  const swap = (each: string): string => (each === id ? other : each === other ? id : each);
  draft.setChildren(parent, draft.childrenOf(parent).map(swap));
  const [first, second] = step > 0 ? [id, other] : [other, id];
  const bandOf = (head: string): Box => boundsOf(branchesOf(graph, [head]).map((each) => boxesOf(graph).get(each)));
  const [upper, lower] = [bandOf(first), bandOf(second)];
  if (draft.isPinned && middleOf(upper) < middleOf(lower)) {
    draft.shift(branchesOf(graph, [first]), { x: 0, y: bottomOf(lower) - bottomOf(upper) });
    draft.shift(branchesOf(graph, [second]), { x: 0, y: upper.y - lower.y });
  }
  return draft.finish({ selection: [id] });
}

/** Makes the graph automatic again. */
export function layOut({ document }: Graph): Edit {
  return { document: withFields(document, { layout: undefined }) as Document };
}
