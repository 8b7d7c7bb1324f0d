import { cos, sin, withRoom } from "@rehearse/bt-core";
import type { Whom } from "../bodies.ts";
import { type Crowd, createFilter, DIRECTION_X, DIRECTION_Y, heeds, RADIUS, ROW, X, Y } from "./crowd.ts";

/** Where each sum over a body's neighbours lies in its row of `Survey.sums`. A vector's y follows its x. */
export const Sum = {
  /** Away from each, by the metres that it is nearer than the gap. */
  Overlaps: 0,
  /** To each. */
  Offsets: 2,
  /** The way that each moves, of length 1. */
  Directions: 4,
  Count: 6,
  Moving: 7,
} as const;
export const SUMS = 8;

/** Asking every body for half of its neighbours pays once this share of them want to know. */
const MUTUAL_SHARE = 0.4;

/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

const filter = createFilter();

/** All that flocking asks of the neighbours of a batch of agents. Behaviours in a row that ask the same share one. */
export class Survey {
  /** By place. Those of bodies that did not ask mean nothing. */
  sums: Float64Array = new Float64Array();
  private gaps: Float64Array = new Float64Array();
  private whom: Whom | undefined;

  forget(): void {
    this.whom = undefined;
  }

  /** `gaps` goes by the agents' index in `slots`. One whose gap is below 0 or NaN is left out. */
  take(crowd: Crowd, slots: Int32Array, gaps: Float64Array, whom: Whom): void {
    if (whom === this.whom && isSame(gaps, this.gaps)) return;
    const { count } = crowd.grid;
    this.whom = whom;
    this.gaps = withRoom(this.gaps, gaps.length);
    this.gaps.set(gaps);
    this.sums = withRoom(this.sums, count * SUMS).fill(0, 0, count * SUMS);
    const shared = sharedGap(crowd, slots, gaps, whom);
    if (shared >= 0) addUp(crowd, this.sums, 0, count, shared, whom, true);
    for (let index = 0; shared < 0 && index < gaps.length; index++) {
      const place = crowd.places[slots[index] as number] as number;
      if ((gaps[index] as number) >= 0) addUp(crowd, this.sums, place, place + 1, gaps[index] as number, whom, false);
    }
  }
}

function isSame(gaps: Float64Array, others: Float64Array): boolean {
  for (let index = 0; index < gaps.length; index++) if (gaps[index] !== others[index]) return false;
  return true;
}

/** The gap that all who ask have in common, if they are much of the crowd and count for each other. Otherwise -1. */
function sharedGap({ columns, grid, widest }: Crowd, slots: Int32Array, gaps: Float64Array, whom: Whom): number {
  const { tangible } = columns;
  let shared = -1;
  let askers = 0;
  for (let index = 0; index < gaps.length; index++) {
    const gap = gaps[index] as number;
    if (!(gap >= 0)) continue;
    if ((askers++ > 0 && gap !== shared) || (tangible[slots[index] as number] === 0 && whom !== "kin")) return -1;
    shared = gap;
  }
  return askers > 1 && askers >= MUTUAL_SHARE * grid.count && grid.spans(shared + 2 * widest) ? shared : -1;
}

function add(sums: Float64Array, at: number, x: number, y: number): void {
  (sums[at] as number) += x;
  (sums[at + 1] as number) += y;
}

/** Two on one point part along a line that only their slots decide. */
function part({ grid: { slots } }: Crowd, sums: Float64Array, own: number, other: number, overlap: number): void {
  const angle = ((slots[own] as number) + (slots[other] as number)) * GOLDEN_ANGLE;
  const push = (slots[own] as number) < (slots[other] as number) ? overlap : -overlap;
  add(sums, own * SUMS + Sum.Overlaps, cos(angle) * push, sin(angle) * push);
}

/**
 * Adds up the neighbours of the bodies at some places. With `mutual`, each two are met once and added to both. This is
 * most of a flock's time, which is why one dense loop serves all three behaviours.
 */
function addUp(crowd: Crowd, sums: Float64Array, from: number, to: number, gap: number, whom: Whom, mutual: boolean): void {
  const { grid, rows, widest } = crowd;
  const { runs } = grid;
  for (let own = from; own < to; own++) {
    const x = rows[own * ROW + X] as number;
    const y = rows[own * ROW + Y] as number;
    const range = (rows[own * ROW + RADIUS] as number) + gap;
    const ownX = rows[own * ROW + DIRECTION_X] as number;
    const ownY = rows[own * ROW + DIRECTION_Y] as number;
    const moves = ownX !== 0 || ownY !== 0 ? 1 : 0;
    let awayX = 0;
    let awayY = 0;
    let offsetX = 0;
    let offsetY = 0;
    let alongX = 0;
    let alongY = 0;
    let count = 0;
    let moving = 0;
    crowd.filter(own, whom, mutual, filter);
    for (let run = 0, last = grid.search(x, y, range + widest, mutual ? own : -1); run < last; run += 2) {
      for (let other = runs[run] as number, stop = runs[run + 1] as number; other < stop; other++) {
        const toX = (rows[other * ROW + X] as number) - x;
        const toY = (rows[other * ROW + Y] as number) - y;
        const reach = range + (rows[other * ROW + RADIUS] as number);
        const squared = toX * toX + toY * toY;
        if (squared > reach * reach || !heeds(rows, own, other, filter)) continue;
        const otherX = rows[other * ROW + DIRECTION_X] as number;
        const otherY = rows[other * ROW + DIRECTION_Y] as number;
        let share = 0;
        if (squared > 0) share = reach / Math.sqrt(squared) - 1;
        else {
          part(crowd, sums, own, other, reach);
          if (mutual) part(crowd, sums, other, own, reach);
        }
        awayX -= toX * share;
        awayY -= toY * share;
        offsetX += toX;
        offsetY += toY;
        alongX += otherX;
        alongY += otherY;
        count++;
        if (otherX !== 0 || otherY !== 0) moving++;
        if (!mutual) continue;
        add(sums, other * SUMS + Sum.Overlaps, toX * share, toY * share);
        add(sums, other * SUMS + Sum.Offsets, -toX, -toY);
        add(sums, other * SUMS + Sum.Directions, ownX, ownY);
        add(sums, other * SUMS + Sum.Count, 1, moves);
      }
    }
    add(sums, own * SUMS + Sum.Overlaps, awayX, awayY);
    add(sums, own * SUMS + Sum.Offsets, offsetX, offsetY);
    add(sums, own * SUMS + Sum.Directions, alongX, alongY);
    add(sums, own * SUMS + Sum.Count, count, moving);
  }
}
