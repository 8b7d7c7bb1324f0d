// What flocking adds up over a body's neighbours. Each goes through the first so many of the list of pairs, and with
// `mutual` adds each pair to both of its bodies. These loops are most of a flock's time, which is why they are dense.
import { cos, sin } from "@rehearse/bt-core";
import { integers, MOST_BODIES, numbers } from "../scratch.ts";
import { crowd } from "./crowd.ts";
import { others, owners, ranges } from "./pairs.ts";

/** By place: a vector, and how many have added to it. */
export const sumX = numbers(MOST_BODIES);
export const sumY = numbers(MOST_BODIES);
export const counts = integers(MOST_BODIES);

export type Sum = (pairs: number, mutual: boolean) => void;

/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

function add(place: number, x: number, y: number, count: number): void {
  (sumX[place] as number) += x;
  (sumY[place] as number) += y;
  (counts[place] as number) += count;
}

/** Two on one point part along a line that only their slots decide. */
function part(own: number, other: number, overlap: number, mutual: boolean): void {
  const { slots } = crowd.grid;
  const angle = ((slots[own] as number) + (slots[other] as number)) * GOLDEN_ANGLE;
  const push = (slots[own] as number) < (slots[other] as number) ? overlap : -overlap;
  add(own, cos(angle) * push, sin(angle) * push, 1);
  if (mutual) add(other, -cos(angle) * push, -sin(angle) * push, 1);
}

function addOverlap(own: number, other: number, mutual: boolean): void {
  const toX = (crowd.x[other] as number) - (crowd.x[own] as number);
  const toY = (crowd.y[other] as number) - (crowd.y[own] as number);
  const reach = (ranges[own] as number) + (crowd.radius[other] as number);
  const squared = toX * toX + toY * toY;
  if (squared > 0) {
    const share = reach / Math.sqrt(squared) - 1;
    add(own, -toX * share, -toY * share, 1);
    if (mutual === true) add(other, toX * share, toY * share, 1);
  } else part(own, other, reach, mutual);
}

/** Away from each, by the metres that it is nearer than the gap. */
export function overlaps(pairs: number, mutual: boolean): void {
  for (let pair = 0; pair < pairs; pair++) addOverlap(owners[pair] as number, others[pair] as number, mutual);
}

/** To each. */
export function offsets(pairs: number, mutual: boolean): void {
  for (let pair = 0; pair < pairs; pair++) {
    const own = owners[pair] as number;
    const other = others[pair] as number;
    const toX = (crowd.x[other] as number) - (crowd.x[own] as number);
    const toY = (crowd.y[other] as number) - (crowd.y[own] as number);
    add(own, toX, toY, 1);
    if (mutual === true) add(other, -toX, -toY, 1);
  }
}

function addDirection(own: number, other: number): void {
  add(own, crowd.directionX[other] as number, crowd.directionY[other] as number, crowd.moves[other] as number);
}

/** The way that each moves, of length 1. Those that stand are not counted. */
export function directions(pairs: number, mutual: boolean): void {
  for (let pair = 0; pair < pairs; pair++) {
    const own = owners[pair] as number;
    const other = others[pair] as number;
    addDirection(own, other);
    if (mutual === true) addDirection(other, own);
  }
}

/** By place: where each wants to go, of length 1 or 0. `blockings` needs it. */
export const wishX = numbers(MOST_BODIES);
export const wishY = numbers(MOST_BODIES);

/** The cosine of the angle from its wish beyond which another is beside a body, and not before it. */
const BEFORE = 0.5;

/** Who stands before whom cannot be predicted, so nothing branches. `along` is the other's offset along the wish. */
function addBlocking(own: number, along: number, least: number, overlap: number): void {
  const blocks = +(along > least);
  const most = sumX[own] as number;
  const raises = blocks & +(overlap > most);
  sumX[own] = raises * overlap + (1 - raises) * most;
  (counts[own] as number) |= blocks;
}

/** In `sumX`, the most metres by which one that stands before it is nearer than the gap. */
export function blockings(pairs: number, mutual: boolean): void {
  for (let pair = 0; pair < pairs; pair++) {
    const own = owners[pair] as number;
    const other = others[pair] as number;
    const toX = (crowd.x[other] as number) - (crowd.x[own] as number);
    const toY = (crowd.y[other] as number) - (crowd.y[own] as number);
    const far = Math.sqrt(toX * toX + toY * toY);
    const overlap = (ranges[own] as number) + (crowd.radius[other] as number) - far;
    addBlocking(own, toX * (wishX[own] as number) + toY * (wishY[own] as number), BEFORE * far, overlap);
    if (mutual === true)
      addBlocking(other, -toX * (wishX[other] as number) - toY * (wishY[other] as number), BEFORE * far, overlap);
  }
}
