import { clamp, type Point, type Spot, TICKS_PER_SECOND } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";
import { drawnAt } from "../terrain/polygon.ts";
import type { Onset } from "./track.ts";

/** A cue has its full strength within the first of these, and none beyond the second, in half diagonals of the view. */
const NEAR = 0.5;
const FAR = 2;

export interface Nearness {
  /** From 0 to 1. */
  readonly strength: number;
  /** From -1 at the left edge of the view to 1 at the right. */
  readonly side: number;
}

export function nearnessOf(point: Point, { left, top, right, bottom }: Box): Nearness {
  const { x, y } = drawnAt(point);
  const [across, down] = [x - (left + right) / 2, y - (top + bottom) / 2];
  const far = Math.hypot(across, down) / (Math.hypot(right - left, bottom - top) / 2);
  return {
    strength: clamp((FAR - far) / (FAR - NEAR), 0, 1) || 0,
    side: clamp((2 * across) / (right - left), -1, 1) || 0,
  };
}

/** How far the picture is thrown at a moment, in metres. Shakes do not add up: the strongest decides. */
export function shakeAt(shakes: readonly Onset[], now: number, view: Box): Spot {
  const strengths = shakes.map((shake) => {
    const { strength, seconds } = shake.cue.shake;
    const age = (now - shake.tick) / TICKS_PER_SECOND / seconds;
    return age >= 0 && age < 1 ? strength * (1 - age) ** 2 * nearnessOf(shake, view).strength : 0;
  });
  const throwing = Math.max(0, ...strengths);
  // Two rates with no common beat, in radians a tick, so that it never looks like a swing.
  return throwing === 0 ? { x: 0, y: 0 } : { x: throwing * Math.cos(now * 1.9), y: throwing * Math.sin(now * 2.3) };
}
