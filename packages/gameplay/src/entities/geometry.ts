import { atan2, createPoint, type Point, RADIANS_PER_DEGREE, vectorLength } from "@rehearse/bt-core";
import type { Slot } from "./columns.ts";
import type { Entities } from "./entities.ts";

/** Degrees from +x towards +y. */
export function headingOf(x: number, y: number): number {
  return atan2(y, x) / RADIANS_PER_DEGREE;
}

export function placeAt({ body: { x, y, z } }: Entities, slot: Slot): Point {
  return createPoint(x[slot], y[slot], z[slot]);
}

/** Between centres. */
export function metresApart({ body: { x, y } }: Entities, a: Slot, b: Slot): number {
  return vectorLength(x[b] - x[a], y[b] - y[a]);
}

/** So that one who stands exactly on the edge of a cone is in it, whatever the rounding. */
const EDGE_DEGREES = 1e-9;

/** Whether a point lies in a cone round a body's heading, whose whole width is `angle` degrees. */
export function isInCone(entities: Entities, slot: Slot, x: number, y: number, angle: number): boolean {
  const { body } = entities;
  if (angle >= 360 || (x === body.x[slot] && y === body.y[slot])) return true;
  return degreesAside(entities, slot, x, y) <= angle / 2 + EDGE_DEGREES;
}

/** How far it would have to turn to face a point, from 0 to 180. */
export function degreesAside({ body }: Entities, slot: Slot, x: number, y: number): number {
  const turn = Math.abs(headingOf(x - body.x[slot], y - body.y[slot]) - body.heading[slot]) % 360;
  return Math.min(turn, 360 - turn);
}

/** Expressions can divide by zero, and such a point must never become a position. */
export function assertFinite({ x, y, z }: Readonly<Point>): void {
  if (!Number.isFinite(x * x + y * y + z * z))
    throw new Error(`The point (${x}, ${y}) is not a place. Check its expression.`);
}
