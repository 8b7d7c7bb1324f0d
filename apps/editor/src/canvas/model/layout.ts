import { clamp, type Spot } from "@rehearse/bt-core";
import { cluster, type HierarchyNode, hierarchy } from "d3-hierarchy";
import { type Box, type Boxes, bottomOf, boundsOf, middleOf, overlap, rightOf, shifted } from "./boxes.ts";
import { cardOf, gapAfter } from "./cards.ts";
import {
  ancestorsOf,
  branchesOf,
  type Graph,
  shownAs,
  shownChildrenOf,
  shownNodes,
  siblingsOf,
  storedSpot,
} from "./graph.ts";
import { ownLayoutOf } from "./own-layouts.ts";
import { ROW_GAP, spread } from "./spread.ts";

const BRANCH_GAP = 20;
const TOP_GAP = 40;
/** A parent is level with the middle of its children, but never so far below the first that both cannot be seen. */
const MOST_DROP = 160;

/** An automatic graph has no stored places, and flows anew after each edit. */
export function isAutomatic(graph: Graph): boolean {
  return ![...graph.nodes.keys()].some((id) => storedSpot(graph, id));
}

/**
 * Lays out a branch from left to right, with its head at (0, 0). Each leaf has a row to itself, so the leaves read from
 * top to bottom in the order in which they run, and a long label is in nobody's way.
 */
function tidy(graph: Graph, head: string, placed: Boxes): Map<string, Box> {
  const tree = hierarchy(head, (id) => shownChildrenOf(graph, id).filter((child) => !placed.has(child)));
  const cards = new Map(tree.descendants().map((node) => [node, cardOf(graph, node.data)]));
  const heightOf = (node: HierarchyNode<string>): number => cards.get(node)?.height ?? 0;
  // A parent that is taller than its children shares its height out among their rows.
  const shares = new Map<HierarchyNode<string> | null, number>();
  const rowOf = (node: HierarchyNode<string>): number => Math.max(heightOf(node), shares.get(node.parent) ?? 0);
  tree.eachBefore((node) => shares.set(node, rowOf(node) / (node.children?.length ?? 1)));
  const rows = cluster<string>()
    .nodeSize([1, 1])
    .separation((a, b) => (rowOf(a) + rowOf(b)) / 2 + (a.parent === b.parent ? ROW_GAP : BRANCH_GAP))(tree);
  const bands = new Map<HierarchyNode<string>, readonly [top: number, bottom: number]>();
  rows.eachAfter((node) => {
    const [first, last] = [node.children?.[0], node.children?.at(-1)];
    const [top, bottom] =
      first && last
        ? [bands.get(first)?.[0] ?? 0, bands.get(last)?.[1] ?? 0]
        : [node.x - rowOf(node) / 2, node.x + rowOf(node) / 2];
    bands.set(node, [top, bottom]);
    if (!first || !last) return;
    const level = Math.min((first.x + last.x) / 2, first.x + MOST_DROP);
    node.x = clamp(level, top + heightOf(node) / 2, bottom - heightOf(node) / 2);
  });
  const boxes = new Map<string, Box>();
  const columns = new Map<HierarchyNode<string> | null, number>();
  rows.eachBefore((node) => {
    const { width = 0, height = 0 } = cards.get(node) ?? {};
    const x = columns.get(node.parent) ?? 0;
    boxes.set(node.data, { x, y: Math.round(node.x - height / 2 - rows.x + heightOf(rows) / 2), width, height });
    if (node.children) columns.set(node, x + width + gapAfter(graph, node.data));
  });
  return boxes;
}

/** Where the head of an unplaced block belongs: under its elder sibling, or beside its parent or its child. */
function spotFor(graph: Graph, head: string, block: Boxes, placed: Boxes): Spot {
  const own = block.get(head) as Box;
  const { y: top, width } = boundsOf(block.values());
  const parent = graph.above.get(head);
  if (parent === undefined) {
    const child = branchesOf(graph, [head], shownChildrenOf).find((id) => placed.has(id));
    const first = placed.get(child ?? head);
    if (first) return { x: first.x - width - gapAfter(graph, head), y: middleOf(first) - own.height / 2 };
    const all = boundsOf(placed.values());
    return placed.size === 0 ? { x: 0, y: 0 } : { x: all.x, y: bottomOf(all) + TOP_GAP - top };
  }
  const siblings = siblingsOf(graph, head);
  const index = siblings.indexOf(head);
  const neighbour = siblings[index - 1] ?? siblings.find((id) => placed.has(id));
  if (neighbour === undefined) {
    const beside = placed.get(parent) as Box;
    return { x: rightOf(beside) + gapAfter(graph, parent), y: middleOf(beside) - own.height / 2 };
  }
  const band = boundsOf(branchesOf(graph, [neighbour], shownChildrenOf).map((id) => placed.get(id)));
  return { x: (placed.get(neighbour) as Box).x, y: (index > 0 ? bottomOf(band) + ROW_GAP : band.y) - top };
}

/** How far down the area must go to be clear of everything. */
function dropToClear(area: Box, placed: Boxes): number {
  const column = { ...area, height: Infinity };
  let { y } = area;
  for (const box of [...placed.values()].filter((each) => overlap(each, column, ROW_GAP)).sort((a, b) => a.y - b.y)) {
    if (overlap(box, { ...area, y }, ROW_GAP)) y = bottomOf(box) + ROW_GAP;
  }
  return y - area.y;
}

/** Moves down whatever is in the area, and all that lies lower. */
function clear(area: Box, placed: Map<string, Box>, staying: ReadonlySet<string>): void {
  const movable = [...placed].filter(([id]) => !staying.has(id));
  const inTheWay = movable.filter(([, box]) => overlap(box, area, ROW_GAP));
  if (inTheWay.length === 0) return;
  const cut = boundsOf(inTheWay.map(([, box]) => box)).y;
  const by = { x: 0, y: bottomOf(area) + ROW_GAP - cut };
  for (const [id, box] of movable) if (box.y >= cut) placed.set(id, shifted(box, by));
}

/**
 * The box of every node in sight. A node without a stored place goes to the nearest free one, except that a node among
 * `pushing` takes its rightful place and moves the others down.
 */
export function placeNodes(graph: Graph, pushing?: ReadonlySet<string>): Boxes {
  const shown = shownNodes(graph);
  const stored = new Map<string, Box>();
  for (const id of shown) {
    const spot = storedSpot(graph, id);
    if (!spot) continue;
    const { width, height } = cardOf(graph, id);
    stored.set(id, { ...spot, width, height });
  }
  const placed = spread(graph, stored);
  for (const head of shown) {
    if (placed.has(head)) continue;
    const block = tidy(graph, head, placed);
    const spot = spotFor(graph, head, block, placed);
    const area = shifted(boundsOf(block.values()), spot);
    if (pushing?.has(head)) clear(area, placed, new Set(ancestorsOf(graph, head)));
    const by = { x: Math.round(spot.x), y: Math.round(spot.y + dropToClear(area, placed)) };
    for (const [id, box] of block) placed.set(id, shifted(box, by));
  }
  return placed;
}

const known = new WeakMap<Graph, Boxes>();

export function boxesOf(graph: Graph): Boxes {
  const boxes = known.get(graph) ?? (ownLayoutOf(graph) ?? placeNodes)(graph);
  known.set(graph, boxes);
  return boxes;
}

/** Where a node is drawn. One that is folded away has moved as far as the node that hides it. */
export function spotOf(graph: Graph, id: string): Spot | undefined {
  const cover = shownAs(graph, id);
  const box = boxesOf(graph).get(cover);
  if (cover === id) return box;
  const [own, from] = [storedSpot(graph, id), storedSpot(graph, cover)];
  return own && from && box ? { x: own.x + box.x - from.x, y: own.y + box.y - from.y } : own;
}
