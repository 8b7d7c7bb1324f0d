// Heading for a goal, for one agent or for a whole batch.

import { BATCH_SIZE, type Pen, type Point, type Status, TICKS_PER_SECOND, vectorLength } from "@rehearse/bt-core";
import type { Corner } from "../bodies.ts";
import {
  addPulls,
  assertFinite,
  type BatchSteerer,
  drawCircle,
  drawRay,
  pullScaled,
  pulls,
  type Steerer,
  whyUnheard,
} from "../graph/answers.ts";
import { body, MAY_PULL, mix, stoppingSpeed } from "../graph/mix.ts";
import type { byPath, target } from "./fields.ts";

const NO_WAY = "no way there is known";

const corner: Corner = { left: 0, x: 0, y: 0 };

export interface Radii {
  readonly stopRadius: number;
  readonly slowRadius: number;
}

/** Eases the pull at `corner.left` metres from a goal. The root makes for even braking, which ends in a finite time and never creeps. */
function arrivalPace(index: number, { stopRadius, slowRadius }: Radii): void {
  const far = corner.left;
  const eased =
    far <= stopRadius ? 0 : far < slowRadius ? Math.sqrt((far - stopRadius) / (slowRadius - stopRadius)) : 1;
  const topSpeed = mix.topSpeeds[index] as number;
  const acceleration = mix.accelerations[index] as number;
  const hasRoom = (far - topSpeed / TICKS_PER_SECOND) * 2 * acceleration >= topSpeed * topSpeed;
  const pace = hasRoom || topSpeed === 0 ? eased : Math.min(eased, stoppingSpeed(far, acceleration) / topSpeed);
  (pulls.x[index] as number) *= pace;
  (pulls.y[index] as number) *= pace;
}

function drawGoal(pen: Pen, { x, y }: Readonly<Point>, radii: Radii | undefined): void {
  pen.draw({ shape: "cross", at: { x, y } });
  for (const radius of radii ? [radii.stopRadius, radii.slowRadius] : []) drawCircle(pen, x, y, radius);
}

/** A pull of 1. With `isGoal`, the corner is the end of the way. */
function pullAtCorner(index: number, slot: number, isGoal: boolean): void {
  const toX = corner.x - (mix.columns.x[slot] as number);
  const toY = corner.y - (mix.columns.y[slot] as number);
  const far = vectorLength(toX, toY);
  assertFinite(far);
  if (isGoal) corner.left = far;
  pulls.x[index] = far === 0 ? 0 : toX / far;
  pulls.y[index] = far === 0 ? 0 : toY / far;
}

function findCorner({ host, self, pen, muted }: Steerer, goal: Readonly<Point>): boolean {
  // One that is not heard must leave the agent's path to the one that is.
  const trial = pen !== undefined || whyUnheard(muted, mix.batch.index, MAY_PULL) !== undefined;
  if (host.bodies.wayTo?.(self, goal, corner, trial) !== true) return false;
  if (pen) drawRay(pen, corner.x - body.x, corner.y - body.y, true);
  return true;
}

/**
 * Writes the agent's pull towards a goal to `pulls`, if it knows a way. It goes at full pace unless it is given radii.
 * No number passes between its parts, since one that is passed to a call which is not inlined gets boxed.
 */
function aim(context: Steerer, goal: Readonly<Point>, onPath: boolean, radii?: Radii): void {
  const { index, slot } = mix.batch;
  const { pen } = context;
  if (pen) drawGoal(pen, goal, radii);
  const byPath =
    onPath && context.host.bodies.wayTo !== undefined && Number.isFinite(goal.x * goal.x + goal.y * goal.y);
  if (!byPath) {
    corner.x = goal.x;
    corner.y = goal.y;
  } else if (!findCorner(context, goal)) return;
  pullAtCorner(index, slot, !byPath);
  if (radii !== undefined) arrivalPace(index, radii);
  assertFinite(pulls.x[index] as number);
  pulls.given[index] = 1;
}

/** Aims, and answers with that. */
export function headFor(context: Steerer, goal: Readonly<Point>, onPath: boolean, radii?: Radii): Status {
  const { index } = mix.batch;
  pulls.given[index] = 0;
  aim(context, goal, onPath, radii);
  if (pulls.given[index] === 0) return context.fail(NO_WAY);
  return pullScaled(context, pulls.x[index] as number, pulls.y[index] as number, 1);
}

/** Those whose goals are not finite, which are aimed one by one so that each is reported. */
const strays = new Uint8Array(BATCH_SIZE);

/** Says whether there are strays. */
function aimAtPoints(goals: Float64Array, asked: Uint8Array, radii: Radii | undefined): boolean {
  const { x, y } = mix.columns;
  let anyStrays = false;
  for (let index = 0, { size } = mix.batch; index < size; index++) {
    const slot = mix.slots[index] as number;
    const toX = (goals[3 * slot] as number) - (x[slot] as number);
    const toY = (goals[3 * slot + 1] as number) - (y[slot] as number);
    const far = vectorLength(toX, toY);
    const perMetre = far === 0 ? 0 : 1 / far;
    pulls.x[index] = toX * perMetre;
    pulls.y[index] = toY * perMetre;
    corner.left = far;
    if (radii !== undefined) arrivalPace(index, radii);
    const isSound = Number.isFinite(pulls.x[index]);
    pulls.given[index] = +isSound;
    strays[index] = isSound ? 0 : (asked[index] as number);
    if (!isSound) anyStrays = true;
  }
  return anyStrays;
}

/** Answers for a whole batch. Straight ways to the points of a key need no agent to be entered. */
export function headEach(
  context: BatchSteerer<{ target: typeof target; byPath: typeof byPath }>,
  asked: Uint8Array,
  running: Uint8Array,
  radii?: Radii,
): string {
  const { params } = context;
  const aimOne = (): void => aim(context, params.target, params.byPath, radii);
  const goals = context.pen ? undefined : context.pointsOf("target");
  pulls.given.fill(0, 0, context.batch.size);
  if (goals === undefined || params.byPath) context.forEachAsked(asked, aimOne);
  else if (aimAtPoints(goals, asked, radii)) context.forEachAsked(strays, aimOne);
  addPulls(context, running);
  return NO_WAY;
}
