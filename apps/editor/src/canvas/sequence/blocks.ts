// The pieces of a flow's layout. A block is entered at the top of its spine and left at the bottom of it.
import type { Size, Spot } from "@rehearse/bt-core";
import type { Box } from "../model/boxes.ts";
import type { Graph } from "../model/graph.ts";
import type { Arrow, End, Picture } from "./picture.ts";
import { stepCardOf, WIDEST_CARD } from "./step-cards.ts";
import type { Form, Gap } from "./steps.ts";

export interface Block {
  /** How far it reaches on either side of its spine. */
  readonly left: number;
  readonly right: number;
  /** The length of its spine. */
  readonly height: number;
  /** How far down it reaches, which is further if a failure wire hangs beside the steps that follow. */
  readonly depth: number;
  /** The node at which it is entered. */
  readonly first?: string;
  draw(picture: Picture, at: Spot, fails: boolean): void;
}

/** The length of an arrow between two steps, and of the one from an arm's last step to its join. */
const ARROW = 28;
const STUB = 24;
/** The room between things that stand side by side. */
export const ASIDE = 24;
const END = { width: 72, height: 24 };

export function line(picture: Picture, fails: boolean, points: Spot[], more: Partial<Arrow> = {}): void {
  picture.arrows.push({ points, fails, hasHead: false, ...more });
}

function boxBlock({ width, height }: Size, put: (picture: Picture, box: Box) => unknown): Block {
  const draw: Block["draw"] = (picture, { x, y }) => void put(picture, { x: x - width / 2, y, width, height });
  return { left: width / 2, right: width / 2, height, depth: height, draw };
}

export function cardBlock(graph: Graph, id: string, form: Form | "filler"): Block {
  const card = stepCardOf(graph, id, form);
  return { ...boxBlock(card, ({ cards }, box) => cards.set(id, { card, form, box })), first: id };
}

export function endBlock(kind: End["kind"], of: string): Block {
  return boxBlock(END, ({ ends }, box) => ends.push({ kind, of, box }));
}

export interface Chain {
  readonly blocks: readonly Block[];
  /** The gap on the arrow before each block, and after the last. */
  readonly gapAt: (index: number) => Gap | undefined;
  /** What the last arrow points at. Without one it is a stub that runs into a join. */
  readonly end?: Block;
}

/** Blocks one under another, with an arrow before each and one after the last. */
export function chainBlock({ blocks, gapAt, end }: Chain): Block {
  const all = end ? [...blocks, end] : blocks;
  const tops: number[] = [];
  let [bottom, depth] = [0, 0];
  for (const block of all) {
    // Only a plain card passes a failure wire that hangs beside the spine.
    const top = Math.max(bottom + ARROW, block.right > WIDEST_CARD / 2 ? depth + ASIDE / 2 : 0);
    tops.push(top);
    bottom = top + block.height;
    depth = Math.max(depth, top + block.depth);
  }
  const height = end ? bottom : Math.max(bottom + (all.length > 0 ? STUB : ARROW), depth + ASIDE / 2);
  return {
    left: all.reduce((most, { left }) => Math.max(most, left), ASIDE / 2),
    right: all.reduce((most, { right }) => Math.max(most, right), ASIDE / 2),
    height,
    depth: Math.max(depth, height),
    first: blocks[0]?.first,
    draw(picture, { x, y }, fails) {
      let from = y;
      const arrowTo = (to: number, index: number, block?: Block): void => {
        const points = [from, to].map((each) => ({ x, y: each }));
        line(picture, fails, points, { hasHead: block !== undefined, to: block?.first });
        const gap = gapAt(index);
        if (gap) picture.pluses.push({ gap, spot: { x, y: from + STUB / 2 } });
      };
      for (const [index, block] of all.entries()) {
        const top = y + (tops[index] ?? 0);
        arrowTo(top, index, block);
        block.draw(picture, { x, y: top }, fails);
        from = top + block.height;
      }
      if (!end) arrowTo(y + height, all.length);
    },
  };
}

/** One block straight under another. */
export function stacked(upper: Block, lower: Block): Block {
  return {
    left: Math.max(upper.left, lower.left),
    right: Math.max(upper.right, lower.right),
    height: upper.height + lower.height,
    depth: upper.height + lower.depth,
    first: upper.first,
    draw(picture, { x, y }, fails) {
      upper.draw(picture, { x, y }, fails);
      lower.draw(picture, { x, y: y + upper.height }, fails);
    },
  };
}

/** A frame round a block, whose top edge is `inset` below the block's. */
export function framed(id: string, inner: Block, inset: number): Block {
  const [left, right] = [inner.left + ASIDE / 2, inner.right + ASIDE / 2];
  return {
    ...inner,
    left,
    right,
    draw(picture, at, fails) {
      const box = { x: at.x - left, y: at.y + inset, width: left + right, height: inner.height - inset };
      picture.frames.push({ id, box });
      inner.draw(picture, at, fails);
    },
  };
}
