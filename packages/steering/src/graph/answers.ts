// How a behaviour answers. A pull is the velocity that it asks for, and a turn the rate of turn, each as a share of the
// agent's most. That is the one scale of all behaviours: 1 is flat out.
import {
  atan2,
  definersFor,
  type LeafContext,
  type Pen,
  RADIANS_PER_DEGREE,
  Status,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { mix, stoppingSpeed } from "./mix.ts";

export const STEERING = "steering";

export const steeringDefiners = definersFor<SteeringHost>();

export type Steerer<Params = unknown> = LeafContext<SteeringHost, Params, unknown>;

/** The length of the arrow of a pull of 1, and of the longest arrow. */
const ARROW_METRES = 2;
const LONGEST_ARROW_METRES = 5;
/** The arc of a turn of 1. */
const ARC_DEGREES = 90;

export function drawPull(pen: Pen, x: number, y: number, faint: boolean): void {
  const { body } = mix;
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
  const { x, y } = mix.body;
  pen?.draw({ shape: "line", from: { x, y }, to: { x: x + byX, y: y + byY }, faint });
}

function unheard({ muted, fail }: Steerer): Status {
  if (muted) return fail("it is muted");
  return fail(mix.weight === 0 ? "its weight is 0" : "an earlier branch of a Priority has answered");
}

function assertFinite(value: number): void {
  if (!Number.isFinite(value)) throw new Error("A point or an angle is not finite. Check its expression.");
}

export function isHeard(context: Steerer, open: boolean): boolean {
  return open && !context.muted && mix.weight !== 0;
}

/** Answers with a pull, which is cut to length 1. */
export function pull(context: Steerer, x: number, y: number): Status {
  const squared = x * x + y * y;
  assertFinite(squared);
  const scale = squared > 1 ? mix.weight / Math.sqrt(squared) : mix.weight;
  const heard = isHeard(context, mix.mayPull);
  const { pen } = context;
  if (pen) {
    const size = Math.sqrt(squared) * scale;
    drawPull(pen, x * scale, y * scale, !heard);
    pen.say(size.toFixed(2), Math.min(size, 1));
  }
  if (!heard) return unheard(context);
  mix.x += x * scale;
  mix.y += y * scale;
  mix.pulls++;
  return Status.Running;
}

/** Answers with a pull of some size along an offset. An offset of nothing asks the body to stop. */
export function pullAlong(context: Steerer, x: number, y: number, size: number): Status {
  const far = vectorLength(x, y);
  return far === 0 ? pull(context, 0, 0) : pull(context, (x / far) * size, (y / far) * size);
}

export function directionOf(x: number, y: number): number {
  return atan2(y, x) / RADIANS_PER_DEGREE;
}

/** The turn that brings the agent to a heading the short way round, and stops it there. */
export function turnTowards(heading: number, tolerance: number, slowAngle: number): number {
  assertFinite(heading);
  const left = wrapDegrees(heading - mix.body.heading);
  const size = Math.abs(left);
  if (size <= tolerance || mix.turnSpeed === 0) return 0;
  const eased = size < slowAngle ? Math.sqrt(size / slowAngle) : 1;
  return Math.sign(left) * Math.min(eased, stoppingSpeed(size, mix.turnAcceleration) / mix.turnSpeed);
}

/** Answers with a turn from -1 to 1, where above 0 is from +x towards +y. */
export function turn(context: Steerer, share: number): Status {
  const heard = isHeard(context, mix.mayTurn);
  const weighted = share * mix.weight;
  const { pen } = context;
  if (pen) {
    const { x, y, radius, heading } = mix.body;
    const by = Math.max(-2, Math.min(weighted, 2)) * ARC_DEGREES;
    if (by !== 0) pen.draw({ shape: "turn", at: { x, y }, radius: radius + 0.3, from: heading, by, faint: !heard });
    pen.say(`turn ${weighted.toFixed(2)}`, Math.min(Math.abs(weighted), 1));
  }
  if (!heard) return unheard(context);
  mix.turn += weighted;
  mix.turns++;
  return Status.Running;
}
