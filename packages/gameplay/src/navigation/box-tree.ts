import type { Box } from "../level/index.ts";
import { type Id, type Ids, ids, type Numbers, numbers } from "./flat.ts";

/** An index of boxes that never change: a tree of bounding boxes, laid out depth first. */
export class BoxTree {
  /** What the latest search found, as indices into the boxes that it was built from. */
  readonly found: Ids;
  /** Four numbers a node. */
  private readonly sides: Numbers;
  /** A leaf holds its box's index, and a branch the negated index of the node that follows its whole subtree. */
  private readonly links: Ids;

  constructor(boxes: readonly Box[]) {
    const nodeCount = Math.max(0, 2 * boxes.length - 1);
    this.found = ids(boxes.length).map((_, index) => index) as Ids;
    this.sides = numbers(4 * nodeCount);
    this.links = ids(nodeCount);
    const middleX = numbers(boxes.map(({ left, right }) => left + right));
    const middleY = numbers(boxes.map(({ top, bottom }) => top + bottom));
    const { found: order, sides, links } = this;
    const build = (node: number, from: Id, to: Id): void => {
      if (to - from === 1) {
        const { left, top, right, bottom } = boxes[order[from]] as Box;
        sides.set([left, top, right, bottom], 4 * node);
        links[node] = order[from];
        return;
      }
      const split = partition(order, from, to, middleX, middleY);
      const second = node + 2 * (split - from);
      build(node + 1, from, split);
      build(second, split, to);
      for (let side = 0; side < 4; side++) {
        const [a, b] = [sides[(4 * node + 4 + side) as Id], sides[(4 * second + side) as Id]];
        sides[4 * node + side] = side < 2 ? Math.min(a, b) : Math.max(a, b);
      }
      links[node] = -(node + 2 * (to - from) - 1);
    };
    if (nodeCount > 0) build(0, 0, boxes.length as Id);
  }

  /** Fills `found` with the boxes that touch this one, and says how many there are. */
  search(left: number, top: number, right: number, bottom: number): number {
    const { sides, links, found } = this;
    let count = 0;
    for (let node = 0 as Id; node < links.length; ) {
      const at = 4 * node;
      const touches =
        sides[at as Id] <= right &&
        sides[(at + 1) as Id] <= bottom &&
        sides[(at + 2) as Id] >= left &&
        sides[(at + 3) as Id] >= top;
      const link = links[node];
      if (touches && link >= 0) found[count++] = link;
      node = (touches || link >= 0 ? node + 1 : -link) as Id;
    }
    return count;
  }
}

/** Parts a run of boxes at the middle of its longer side, and gives where the second part starts. */
function partition(order: Ids, from: Id, to: Id, xs: Numbers, ys: Numbers): Id {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let at = from; at < to; at++) {
    left = Math.min(left, xs[order[at]]);
    right = Math.max(right, xs[order[at]]);
    top = Math.min(top, ys[order[at]]);
    bottom = Math.max(bottom, ys[order[at]]);
  }
  const along = right - left > bottom - top ? xs : ys;
  const middle = (along === xs ? left + right : top + bottom) / 2;
  let split = from;
  for (let at = from; at < to; at++) {
    const box = order[at];
    if (along[box] >= middle) continue;
    order[at] = order[split];
    order[split++] = box;
  }
  return split > from && split < to ? split : (((from + to) >> 1) as Id);
}
