// Bodies in the air, each on a quadratic Bezier curve from one point of the navmesh to another.
import { createPoint, distance, type Point, TICKS_PER_SECOND, vectorLength } from "@rehearse/bt-core";
import { type Columns, type Entities, headingOf, type Slot } from "../entities/index.ts";
import { forcedLanding, pointBetween } from "../navigation/index.ts";
import type { MovementHost } from "./motion.ts";

/** Each takes the share of the time that has passed to the share of the way. */
const EASE = {
  linear: (time: number): number => time,
  "ease in": (time: number): number => time * time,
  "ease out": (time: number): number => time * (2 - time),
  "ease in and out": (time: number): number => time * time * (3 - 2 * time),
};

export const EASINGS = Object.keys(EASE) as (keyof typeof EASE)[];

export interface Arc {
  readonly from: Point;
  readonly to: Point;
  /** Between two points of one height, how far above them it peaks. */
  readonly height: number;
}

/** `easing` is an index, and `flown` counts ticks up to `ticks`. `begun` counts the body's arcs, and so names the latest. */
export type ArcColumns = Columns<
  "fromX" | "fromY" | "fromZ" | "toX" | "toY" | "toZ" | "height" | "easing" | "ticks" | "flown" | "begun"
>;

export function declareArcs({ columns }: Entities): ArcColumns {
  const ends = { fromX: 0, fromY: 0, fromZ: 0, toX: 0, toY: 0, toZ: 0 };
  return columns.declare({ ...ends, height: 0, easing: 0, ticks: 0, flown: 0, begun: 0 });
}

export function arcAt({ motion: { arcs } }: MovementHost, slot: Slot): Arc {
  return {
    from: createPoint(arcs.fromX[slot], arcs.fromY[slot], arcs.fromZ[slot]),
    to: createPoint(arcs.toX[slot], arcs.toY[slot], arcs.toZ[slot]),
    height: arcs.height[slot],
  };
}

/** The control point lies half-way, and twice the height above the higher end, so that a climb clears its ledge. */
export function pointOnArc({ from, to, height }: Arc, share: number): Point {
  const control = Math.max(from.z, to.z) + 2 * height;
  const rest = 1 - share;
  const z = rest * rest * from.z + 2 * rest * share * control + share * share * to.z;
  return { ...pointBetween(from, to, share), z };
}

function shareFlown({ motion: { arcs } }: MovementHost, slot: Slot): number {
  return EASE[EASINGS[arcs.easing[slot]] ?? "linear"](arcs.flown[slot] / arcs.ticks[slot]);
}

/** Where a body is, without the height of the arc that it may be on. */
export function groundTrack(host: MovementHost, slot: Slot): Point {
  const { x, y, z } = host.entities.body;
  if (!host.navigation.isOn(slot, "arc")) return createPoint(x[slot], y[slot], z[slot]);
  const { from, to } = arcAt(host, slot);
  return pointBetween(from, to, shareFlown(host, slot));
}

/** Gives the arc's number. */
export function takeOff(
  { entities, motion: { arcs }, navigation }: MovementHost,
  slot: Slot,
  { from, to, height }: Arc,
  ticks: number,
  easing: keyof typeof EASE,
): number {
  [arcs.fromX[slot], arcs.fromY[slot], arcs.fromZ[slot]] = [from.x, from.y, from.z];
  [arcs.toX[slot], arcs.toY[slot], arcs.toZ[slot]] = [to.x, to.y, to.z];
  arcs.height[slot] = height;
  arcs.easing[slot] = EASINGS.indexOf(easing);
  arcs.ticks[slot] = ticks;
  arcs.flown[slot] = 0;
  if (distance(from, to) > 0) entities.body.heading[slot] = headingOf(to.x - from.x, to.y - from.y);
  navigation.lift(slot, "arc");
  return ++arcs.begun[slot];
}

/** Ends an arc before its time, on the navmesh. */
export function comeDown(host: MovementHost, slot: Slot): void {
  const { from, to } = arcAt(host, slot);
  host.navigation.put(slot, forcedLanding(host.navigation, from, to, shareFlown(host, slot)));
}

/** One tick of a body in the air. A stun brings it down, and so does a door that has closed before it. */
export function flyOn(host: MovementHost, slot: Slot): void {
  const { entities, motion, navigation, combat, now } = host;
  const { x, y, z, lastX, lastY, lastZ } = entities.body;
  const { arcs, drive } = motion;
  const arc = arcAt(host, slot);
  const before = createPoint(x[slot], y[slot], z[slot]);
  const track = groundTrack(host, slot);
  arcs.flown[slot]++;
  if (combat.isStunned(slot, now) || navigation.isWalled(track, groundTrack(host, slot))) {
    arcs.flown[slot]--;
    comeDown(host, slot);
    return;
  }
  const next = pointOnArc(arc, shareFlown(host, slot));
  if (arcs.flown[slot] === arcs.ticks[slot]) navigation.put(slot, arc.to);
  else [x[slot], y[slot], z[slot]] = [next.x, next.y, next.z];
  // Being put down is no move, but a landing is one.
  [lastX[slot], lastY[slot], lastZ[slot]] = [before.x, before.y, before.z];
  drive.madeX[slot] = (x[slot] - before.x) * TICKS_PER_SECOND;
  drive.madeY[slot] = (y[slot] - before.y) * TICKS_PER_SECOND;
  drive.speed[slot] = vectorLength(drive.madeX[slot], drive.madeY[slot]);
}
