import { atan2, cos, createPoint, type Point, RADIANS_PER_DEGREE, sin } from "@rehearse/bt-core";
import type { Ramp } from "./level.ts";

/** A rectangle of a level, turned by `angle` degrees about its middle. */
export type Plot = Pick<Ramp, "x" | "y" | "width" | "height" | "angle" | "z"> & Partial<Pick<Ramp, "towards" | "toZ">>;

const CORNERS = [
  { across: -0.5, down: -0.5, sides: ["left", "up"] },
  { across: 0.5, down: -0.5, sides: ["right", "up"] },
  { across: 0.5, down: 0.5, sides: ["right", "down"] },
  { across: -0.5, down: 0.5, sides: ["left", "down"] },
];

/** Clockwise on the screen, from the one that is top left before it is turned. */
export function cornersOf({ x, y, width, height, angle, z, towards = "right", toZ = z }: Plot): Point[] {
  const [cosine, sine] = [cos(angle * RADIANS_PER_DEGREE), sin(angle * RADIANS_PER_DEGREE)];
  return CORNERS.map(({ across, down, sides }) =>
    createPoint(
      x + width / 2 + across * width * cosine - down * height * sine,
      y + height / 2 + across * width * sine + down * height * cosine,
      sides.includes(towards) ? toZ : z,
    ),
  );
}

export const STEEPEST_DEGREES = 60;

/** Such a ramp is in the way, and is no way up. */
export function isTooSteep({ width, height, z, towards = "right", toZ = z }: Plot): boolean {
  const run = towards === "right" || towards === "left" ? width : height;
  return atan2(Math.abs(toZ - z), run) > STEEPEST_DEGREES * RADIANS_PER_DEGREE;
}
