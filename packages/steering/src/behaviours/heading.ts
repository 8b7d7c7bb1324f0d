// Heading for a goal, for one agent or for a whole batch.
import { createPoint, type Pen, type Point, type Status, TICKS_PER_SECOND, vectorLength } from "@rehearse/bt-core";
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

const NO_WAY = "no way there is known";

const corner = createPoint();

/** The pull at some metres from a goal. The root makes for even braking, which ends in a finite time and never creeps. */
function arrivalPace(index: number, far: number, stopRadius: number, slowRadius: number): number {
  if (stopRadius < 0) return 1;
  if (far <= stopRadius) return 0;
  const eased = far < slowRadius ? Math.sqrt((far - stopRadius) / (slowRadius - stopRadius)) : 1;
  const topSpeed = mix.topSpeeds[index] as number;
  const acceleration = mix.accelerations[index] as number;
  const hasRoom = (far - topSpeed / TICKS_PER_SECOND) * 2 * acceleration >= topSpeed * topSpeed;
  return hasRoom || topSpeed === 0 ? eased : Math.min(eased, stoppingSpeed(far, acceleration) / topSpeed);
}

function drawGoal(pen: Pen, { x, y }: Readonly<Point>, stopRadius: number, slowRadius: number): void {
  pen.draw({ shape: "cross", at: { x, y } });
  drawCircle(pen, x, y, stopRadius);
  drawCircle(pen, x, y, slowRadius);
}

function setPull(index: number, toX: number, toY: number, scale: number): void {
  assertFinite(toX * toX + toY * toY + scale);
  pulls.x[index] = toX * scale;
  pulls.y[index] = toY * scale;
  pulls.given[index] = 1;
}

function aimByPath(context: Steerer, goal: Readonly<Point>, stopRadius: number, slowRadius: number): void {
  const { host, self, pen, muted } = context;
  const { index } = mix.batch;
  // One that is not heard must leave the agent's path to the one that is.
  const trial = pen !== undefined || whyUnheard(muted, index, MAY_PULL) !== undefined;
  const far = host.bodies.wayTo?.(self, goal, corner, trial) ?? -1;
  if (far < 0) return;
  const toX = corner.x - body.x;
  const toY = corner.y - body.y;
  const toCorner = vectorLength(toX, toY);
  drawRay(pen, toX, toY, true);
  setPull(index, toX, toY, toCorner === 0 ? 0 : arrivalPace(index, far, stopRadius, slowRadius) / toCorner);
}

/** Writes the agent's pull towards a goal to `pulls`, if it knows a way. It goes at full pace unless it is given radii. */
export function aim(context: Steerer, goal: Readonly<Point>, onPath: boolean, stopRadius = -1, slowRadius = 0): void {
  const { pen } = context;
  const { index, slot } = mix.batch;
  const { x, y } = mix.columns;
  const toX = goal.x - (x[slot] as number);
  const toY = goal.y - (y[slot] as number);
  const far = vectorLength(toX, toY);
  if (pen) drawGoal(pen, goal, stopRadius, slowRadius);
  if (onPath && context.host.bodies.wayTo && Number.isFinite(far)) aimByPath(context, goal, stopRadius, slowRadius);
  else setPull(index, toX, toY, far === 0 ? 0 : arrivalPace(index, far, stopRadius, slowRadius) / far);
}

/** Aims, and answers with that. */
export function headFor(
  context: Steerer,
  goal: Readonly<Point>,
  onPath: boolean,
  stopRadius = -1,
  slowRadius = 0,
): Status {
  const { index } = mix.batch;
  pulls.given[index] = 0;
  aim(context, goal, onPath, stopRadius, slowRadius);
  if (pulls.given[index] === 0) return context.fail(NO_WAY);
  return pullScaled(context, pulls.x[index] as number, pulls.y[index] as number, 1);
}

/** Answers for a whole batch, given what calls `aim` for one agent. */
export function headEach(context: BatchSteerer, asked: Uint8Array, running: Uint8Array, aimOne: () => void): string {
  pulls.given.fill(0, 0, context.batch.size);
  context.forEachAsked(asked, aimOne);
  addPulls(context, running);
  return NO_WAY;
}
