// What all nodes that move an agent share.
import {
  createPoint,
  field,
  type LeafContext,
  type Pen,
  type Point,
  remember,
  Status,
  TICKS_PER_SECOND,
  vectorLength,
} from "@rehearse/bt-core";
import { assertFinite, slotFor } from "../entities/index.ts";
import { createWay } from "../navigation/index.ts";
import { ENDLESS, type MovementHost, NO_CLAIM } from "./motion.ts";

export const speed = field.number({
  default: 1,
  min: 0,
  max: 100,
  unit: "×",
  slider: [0, 3],
  step: 0.05,
  help: "Times the actor's own speed.",
});
export const metres = { min: 0, unit: "m", step: 0.05 } as const;

export const claiming = { claim: remember.number() };
export type Mover = Pick<
  LeafContext<MovementHost, { speed: typeof speed }, typeof claiming>,
  "host" | "self" | "params" | "memory" | "fail"
>;

export function release({ host, self, memory }: Mover): void {
  host.motion.release(slotFor(self), memory.claim);
}

/** Heads along a direction of at most length 1, and overshoots neither the metres that remain nor the next point. */
export function go(
  { host, self, params, memory, fail }: Mover,
  x: number,
  y: number,
  remaining = ENDLESS,
  toGoal = ENDLESS,
): Status {
  const slot = slotFor(self);
  // Claiming only now lets a move that is over at once leave another undisturbed.
  if (memory.claim === NO_CLAIM) memory.claim = host.motion.claim(slot);
  if (!host.motion.holds(slot, memory.claim)) return fail("another node has taken over moving the agent");
  const pace = Math.min(host.effects.topSpeed(slot) * params.speed, Math.min(remaining, toGoal) * TICKS_PER_SECOND);
  host.motion.steer(slot, x * pace, y * pace, remaining, toGoal);
  return Status.Running;
}

/** Nearer than this is there: it absorbs rounding. */
export const ARRIVED_METRES = 1e-6;

export const NO_WAY = "no way leads there";

const way = createWay();

/** Walks the shortest way to a point until it is within some metres of it, counted along that way. */
export function approach(context: Mover, goal: Readonly<Point>, stopAt: number): Status {
  const { entities, navigation } = context.host;
  const slot = slotFor(context.self);
  assertFinite(goal);
  const status = navigation.wayTo(slot, goal, way);
  if (status === "unreachable") return context.fail(NO_WAY);
  if (status === "waiting") return go(context, 0, 0);
  const remaining = way.left - Math.max(0, stopAt - way.offBy);
  if (remaining <= ARRIVED_METRES) return Status.Success;
  const toX = way.x - entities.body.x[slot];
  const toY = way.y - entities.body.y[slot];
  const far = vectorLength(toX, toY);
  navigation.glide(slot, way.z, remaining);
  return far === 0 ? go(context, 0, 0) : go(context, toX / far, toY / far, remaining, far);
}

export function sketchLine(pen: Pen, points: readonly Point[], faint = false): void {
  for (const [index, to] of points.entries()) {
    const from = points[index - 1];
    if (from) pen.draw({ shape: index === points.length - 1 && !faint ? "arrow" : "line", from, to, faint });
  }
}

export function sketchPath({ host, self }: Mover, pen: Pen, { x, y, z }: Readonly<Point>): void {
  const { complete, points, length } = host.navigation.pathTo(slotFor(self), createPoint(x, y, z));
  sketchLine(pen, points);
  if (complete) pen.say(`${length.toFixed(1)} m to go`);
  else pen.draw({ shape: "cross", at: { x, y, z } });
}
