// How a behaviour answers. A pull is the velocity that it asks for, and a turn the rate of turn, each as a share of the
// agent's most. That is the one scale of all behaviours: 1 is flat out.
import {
  atan2,
  BATCH_SIZE,
  type BatchContext,
  batchedDefinerFor,
  definersFor,
  type LeafContext,
  type Pen,
  RADIANS_PER_DEGREE,
  Status,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { integers, numbers } from "../scratch.ts";
import { body, MAY_PULL, MAY_TURN, mix, stoppingSpeed } from "./mix.ts";

export const STEERING = "steering";

export const { defineAction } = definersFor<SteeringHost>();
export const defineBatched = batchedDefinerFor<SteeringHost>();

export type Steerer<Params = unknown> = LeafContext<SteeringHost, Params, unknown>;
export type BatchSteerer<Params = unknown> = BatchContext<SteeringHost, Params, unknown>;

/** The length of the arrow of a pull of 1, and of the longest arrow. */
const ARROW_METRES = 2;
const LONGEST_ARROW_METRES = 5;
/** The arc of a turn of 1. */
const ARC_DEGREES = 90;

export function drawPull(pen: Pen, x: number, y: number, faint: boolean): void {
  const size = vectorLength(x, y);
  if (size === 0) return;
  const scale = Math.min(ARROW_METRES, LONGEST_ARROW_METRES / size);
  const from = { x: body.x, y: body.y };
  pen.draw({ shape: "arrow", from, to: { x: body.x + x * scale, y: body.y + y * scale }, faint });
}

export function drawCircle(pen: Pen | undefined, x: number, y: number, radius: number): void {
  if (radius > 0) pen?.draw({ shape: "circle", at: { x, y }, radius, faint: true });
}

/** Draws a line from the agent's centre. */
export function drawRay(pen: Pen | undefined, byX: number, byY: number, faint: boolean): void {
  const { x, y } = body;
  pen?.draw({ shape: "line", from: { x, y }, to: { x: x + byX, y: y + byY }, faint });
}

/** Why an answer for the agent at an index does not count, if it does not. `output` is MAY_PULL or MAY_TURN. */
export function whyUnheard(muted: boolean, index: number, output: number): string | undefined {
  if (muted) return "it is muted";
  if (mix.weights[index] === 0) return "its weight is 0";
  return (mix.asked[index] as number) & output ? undefined : "an earlier branch of a Priority has answered";
}

function refuseNumber(): never {
  throw new Error("A point or an angle is not finite. Check its expression.");
}

/** It is kept small enough for V8 to inline everywhere, since a call would box the number. */
export function assertFinite(value: number): void {
  if (!Number.isFinite(value)) refuseNumber();
}

function showPull(pen: Pen, x: number, y: number, faint: boolean): void {
  const size = vectorLength(x, y);
  drawPull(pen, x, y, faint);
  pen.say(`pull ${size.toFixed(2)}`, Math.min(size, 1));
}

/** Adds a pull of at most length 1 for the agent at an index. If it does not count, this gives the reason. */
function addPull(muted: boolean, pen: Pen | undefined, index: number, x: number, y: number): string | undefined {
  const weight = mix.weights[index] as number;
  const unheard = whyUnheard(muted, index, MAY_PULL);
  if (pen) showPull(pen, x * weight, y * weight, unheard !== undefined);
  if (unheard !== undefined) return unheard;
  (mix.x[index] as number) += x * weight;
  (mix.y[index] as number) += y * weight;
  (mix.pulls[index] as number)++;
  return undefined;
}

/**
 * What a behaviour that is ticked for all at once answers, by index: a pull of at most length 1, unless `given` is 0.
 * With `x` first, V8 would give it the shape of a point, and then box the coordinates of every point.
 */
export const pulls = { given: integers(), x: numbers(), y: numbers() } as const;

const heard = new Uint8Array(BATCH_SIZE);

/** Answers with `pulls`, for those that are asked. */
export function addPulls(context: BatchSteerer, running: Uint8Array): void {
  const { size } = mix.batch;
  heard.fill(0, 0, size);
  addEachPull(context, size);
  running.set(heard.subarray(0, size));
}

function addEachPull({ muted, pen, failFor }: BatchSteerer, size: number): void {
  const needed = muted || pen ? 0 : MAY_PULL;
  for (let index = 0; index < size; index++) {
    const wish = mix.asked[index] as number;
    if (pulls.given[index] === 0 || wish === 0) continue;
    const weight = mix.weights[index] as number;
    // The usual case of `addPull`, on arrays that are already at hand.
    if ((wish & needed) !== 0 && weight !== 0) {
      (mix.x[index] as number) += (pulls.x[index] as number) * weight;
      (mix.y[index] as number) += (pulls.y[index] as number) * weight;
      (mix.pulls[index] as number)++;
      heard[index] = 1;
      continue;
    }
    const unheard = addPull(muted, pen, index, pulls.x[index] as number, pulls.y[index] as number);
    if (unheard === undefined) heard[index] = 1;
    else failFor(index, unheard);
  }
}

/**
 * What a vector must be multiplied by to be a pull, where `full` is the length that makes a pull of 1. Whether it is
 * longer than that cannot be predicted, so nothing branches.
 */
export function cutOf(x: number, y: number, full = 1): number {
  const squared = x * x + y * y;
  const over = +(squared > full * full);
  return 1 / Math.sqrt(over * squared + (1 - over) * full * full);
}

/** Answers with an offset times a scale, which together must be at most 1 long. */
export function pullScaled(context: Steerer, x: number, y: number, scale: number): Status {
  assertFinite(x * x + y * y + scale);
  const unheard = addPull(context.muted, context.pen, mix.batch.index, x * scale, y * scale);
  return unheard === undefined ? Status.Running : context.fail(unheard);
}

/** Answers with a pull, which is cut to length 1. */
export function pull(context: Steerer, x: number, y: number): Status {
  return pullScaled(context, x, y, cutOf(x, y));
}

/** Answers with a pull of some size up to 1 along an offset. An offset of nothing asks the body to stop. */
export function pullAlong(context: Steerer, x: number, y: number, size: number): Status {
  const far = vectorLength(x, y);
  return pullScaled(context, x, y, far === 0 ? 0 : Math.min(size, 1) / far);
}

export function directionOf(x: number, y: number): number {
  return atan2(y, x) / RADIANS_PER_DEGREE;
}

/** The turn that brings the agent to a heading the short way round, and stops it there. */
export function turnTowards(heading: number, tolerance: number, slowAngle: number): number {
  assertFinite(heading);
  const left = wrapDegrees(heading - body.heading);
  return Math.abs(left) <= tolerance ? 0 : turnBy(mix.batch.index, left, slowAngle);
}

/** The turn that takes the agent at an index through some degrees, and stops it there. */
export function turnBy(index: number, left: number, slowAngle: number): number {
  const size = Math.abs(left);
  const turnSpeed = mix.turnSpeeds[index] as number;
  if (size === 0 || turnSpeed === 0) return 0;
  const eased = size < slowAngle ? Math.sqrt(size / slowAngle) : 1;
  return Math.sign(left) * Math.min(eased, stoppingSpeed(size, mix.turnAccelerations[index] as number) / turnSpeed);
}

/** Answers with a turn from -1 to 1, where above 0 is from +x towards +y. */
export function turn(context: Steerer, share: number): Status {
  const { index } = mix.batch;
  const unheard = whyUnheard(context.muted, index, MAY_TURN);
  const weighted = share * (mix.weights[index] as number);
  const { pen } = context;
  if (pen) {
    const { x, y, radius, heading } = body;
    const by = Math.max(-2, Math.min(weighted, 2)) * ARC_DEGREES;
    if (by !== 0)
      pen.draw({ shape: "turn", at: { x, y }, radius: radius + 0.3, from: heading, by, faint: unheard !== undefined });
    pen.say(`turn ${weighted.toFixed(2)}`, Math.min(Math.abs(weighted), 1));
  }
  if (unheard !== undefined) return context.fail(unheard);
  (mix.turn[index] as number) += weighted;
  (mix.turns[index] as number)++;
  return Status.Running;
}
