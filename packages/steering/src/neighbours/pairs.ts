// Who is near to whom, as one flat list. A loop over it has no short inner loops, whose ends could not be predicted.
import type { Whom } from "../bodies.ts";
import { integers, MOST_BODIES, numbers } from "../scratch.ts";
import { allHeed, copyTags, crowd, heeds, RULES } from "./crowd.ts";
import { columnAt, rowAt } from "./grid.ts";

/** A list with so many is full. There is room beyond for all the neighbours of one more body. */
const MOST_PAIRS = 1 << 19;

/** The places of the body that looks, and of the one that it finds. */
export const owners = integers(MOST_PAIRS + MOST_BODIES);
export const others = integers(MOST_PAIRS + MOST_BODIES);

/** By the place of a body that looks: its radius and the gap. */
export const ranges = numbers(MOST_BODIES);

/** How far a sweep has come: the place that is next, and the length of the list. */
interface Sweep {
  next: number;
  pairs: number;
}

/** The sweep whose whole answer the list still holds, so that behaviours in a row which ask the same share it. */
let held: { readonly whom: Whom; readonly gap: number; readonly pairs: number } | undefined;

export function forgetPairs(): void {
  held = undefined;
}

// Each search adds to the list from `start`, and gives where the list then ends.

function scan(own: number, from: number, to: number, start: number): number {
  const x = crowd.x[own] as number;
  const y = crowd.y[own] as number;
  const range = ranges[own] as number;
  let end = start;
  for (let other = from; other < to; other++) {
    const toX = (crowd.x[other] as number) - x;
    const toY = (crowd.y[other] as number) - y;
    const reach = range + (crowd.radius[other] as number);
    // Who is near cannot be predicted, so each is written down and then counted in or not, with no branch.
    owners[end] = own;
    others[end] = other;
    end += +(toX * toX + toY * toY <= reach * reach);
  }
  return end;
}

function search(own: number, half: boolean, start: number): number {
  const { grid } = crowd;
  const { runs } = grid;
  const reach = (ranges[own] as number) + crowd.widest;
  const last = grid.search(crowd.x[own] as number, crowd.y[own] as number, reach, half ? own : -1);
  let end = start;
  for (let run = 0; run < last; run += 2) end = scan(own, runs[run] as number, runs[run + 1] as number, end);
  return end;
}

/** Keeps the pairs in which the one heeds the other. */
function sift(start: number, end: number, rule: number, mutual: boolean): number {
  copyTags();
  let kept = start;
  for (let pair = start; pair < end; pair++) {
    const own = owners[pair] as number;
    const other = others[pair] as number;
    owners[kept] = own;
    others[kept] = other;
    if (heeds(rule, own, other, mutual)) kept++;
  }
  return kept;
}

/** Adds those that the body at a place heeds, and that have at most `gap` between them and it. */
export function findNeighbours(own: number, gap: number, whom: Whom, start: number): number {
  held = undefined;
  ranges[own] = (crowd.radius[own] as number) + gap;
  return sift(start, search(own, false, start), RULES[whom], false);
}

/** The usual case of `search` for half, which needs no list of runs. */
function searchAfter(own: number, start: number): number {
  const { starts, columns, rows, perMetre } = crowd.grid;
  const x = crowd.x[own] as number;
  const y = crowd.y[own] as number;
  const reach = (ranges[own] as number) + crowd.widest;
  const left = columnAt(x - reach, columns, perMetre);
  const right = columnAt(x + reach, columns, perMetre) + 1;
  if (right <= left) return search(own, true, start);
  const lastRow = rowAt(y + reach, rows, perMetre);
  let end = start;
  for (let row = rowAt(y, rows, perMetre), from = own + 1; ; from = starts[row * columns + left] as number) {
    end = scan(own, from, starts[row * columns + right] as number, end);
    if (row === lastRow) return end;
    row = (row + 1) & (rows - 1);
  }
}

function fillList(sweep: Sweep, gap: number): void {
  for (const { count } = crowd.grid; sweep.next < count && sweep.pairs < MOST_PAIRS; sweep.next++) {
    ranges[sweep.next] = (crowd.radius[sweep.next] as number) + gap;
    sweep.pairs = searchAfter(sweep.next, sweep.pairs);
  }
}

/**
 * Finds once every two that heed each other and have at most `gap` between them, and hands over the list's length each
 * time that it is full, and at the end. The grid must span the search.
 */
export function findAllPairs(gap: number, whom: Whom, take: (pairs: number) => void): void {
  if (held?.whom === whom && held.gap === gap) {
    take(held.pairs);
    return;
  }
  for (let next = 0; next < crowd.grid.count; ) {
    const sweep = { next, pairs: 0 };
    fillList(sweep, gap);
    const pairs = allHeed(whom) ? sweep.pairs : sift(0, sweep.pairs, RULES[whom], true);
    held = next === 0 && sweep.next === crowd.grid.count ? { whom, gap, pairs } : undefined;
    next = sweep.next;
    take(pairs);
  }
}

/** Visits the slots of the neighbours of the body in a slot. */
export function visitNeighbours(slot: number, gap: number, whom: Whom, visitor: (other: number) => void): void {
  const end = findNeighbours(crowd.places[slot] as number, gap, whom, 0);
  for (let pair = 0; pair < end; pair++) visitor(crowd.grid.slots[others[pair] as number] as number);
}
