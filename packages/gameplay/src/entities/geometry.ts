import { atan2, RADIANS_PER_DEGREE, vectorLength } from "@rehearse/bt-core";
import type { Slot } from "./columns.ts";
import type { Entities } from "./entities.ts";

/** Degrees from +x towards +y. */
export function headingOf(x: number, y: number): number {
  return atan2(y, x) / RADIANS_PER_DEGREE;
}

/** Between centres. */
export function metresApart({ body: { x, y } }: Entities, a: Slot, b: Slot): number {
  return vectorLength(x[b] - x[a], y[b] - y[a]);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Expressions can divide by zero, and such a point must never become a position. */
export function assertFinite({ x, y }: { readonly x: number; readonly y: number }): void {
  if (!Number.isFinite(x * x + y * y)) throw new Error(`The point (${x}, ${y}) is not a place. Check its expression.`);
}
