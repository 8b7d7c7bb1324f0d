import { type Batch, cos, sin, withRoom } from "@rehearse/bt-core";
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

export interface Question {
  readonly batch: Pick<Batch, "slots" | "size">;
  /** By index in the batch. An agent is left out if it is not asked or its gap is NaN. */
  readonly asked: Uint8Array;
  readonly gaps: Float64Array;
  /** Whether the gaps may differ. */
  readonly varies: boolean;
  readonly whom: Whom;
}

/** All that flocking asks of the neighbours of a batch of agents. */
export class Survey {
  /** By place. Those of bodies that were not asked mean nothing. */
  sums: Float64Array = new Float64Array();
  /** What the sums answer for every body, so that behaviours in a row which ask the same share them. */
  private whom: Whom | undefined;
  private gap = 0;

  forget(): void {
    this.whom = undefined;
  }

  take(crowd: Crowd, question: Question): void {
    const { batch, asked, gaps, whom } = question;
    const { count } = crowd.grid;
    const mutual = isMutual(crowd, question);
    if (mutual && whom === this.whom && gaps[0] === this.gap) return;
    this.whom = mutual ? whom : undefined;
    this.gap = gaps[0] as number;
    this.sums = withRoom(this.sums, count * SUMS);
    if (mutual) addUp(crowd, this.sums.fill(0, 0, count * SUMS), 0, count, this.gap, whom, true);
    for (let index = 0; !mutual && index < batch.size; index++) {
      const place = crowd.places[batch.slots[index] as number] as number;
      const gap = gaps[index] as number;
      for (let sum = 0; sum < SUMS; sum++) this.sums[place * SUMS + sum] = 0;
      if (asked[index] !== 0 && gap >= 0) addUp(crowd, this.sums, place, place + 1, gap, whom, false);
    }
  }
}

/** Whether much of the crowd asks the same, and each that asks counts for the others in its turn. */
function isMutual({ columns, grid, widest }: Crowd, { batch, asked, gaps, varies, whom }: Question): boolean {
  if (varies || !grid.spans((gaps[0] as number) + 2 * widest)) return false;
  const { tangible } = columns;
  const { slots, size } = batch;
  let askers = 0;
  for (let index = 0; index < size; index++) {
    if (asked[index] === 0) continue;
    if (tangible[slots[index] as number] === 0 && whom !== "kin") return false;
    askers++;
  }
  return askers > 1 && askers >= MUTUAL_SHARE * grid.count;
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
function addUp(
  crowd: Crowd,
  sums: Float64Array,
  from: number,
  to: number,
  gap: number,
  whom: Whom,
  mutual: boolean,
): void {
  const { rows, found } = crowd;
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
    for (let at = 0, near = crowd.near(own, gap, mutual); at < near; at++) {
      const other = found[at] as number;
      if (!heeds(rows, own, other, filter)) continue;
      const toX = (rows[other * ROW + X] as number) - x;
      const toY = (rows[other * ROW + Y] as number) - y;
      const reach = range + (rows[other * ROW + RADIUS] as number);
      const squared = toX * toX + toY * toY;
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
    add(sums, own * SUMS + Sum.Overlaps, awayX, awayY);
    add(sums, own * SUMS + Sum.Offsets, offsetX, offsetY);
    add(sums, own * SUMS + Sum.Directions, alongX, alongY);
    add(sums, own * SUMS + Sum.Count, count, moving);
  }
}
