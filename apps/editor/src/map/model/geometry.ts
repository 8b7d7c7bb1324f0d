// The map is a plan: metres on the ground, seen from straight above, with y growing down the screen.

import { RADIANS_PER_DEGREE, roundTo, type Spot } from "@rehearse/bt-core";
import { type Box, boxOf } from "@rehearse/gameplay";

/** Where a thing is. `x` and `y` are a rectangle's middle, or the point that something stands on. */
export interface Pose extends Spot {
  readonly z: number;
  readonly width: number;
  readonly height: number;
  /** In degrees, from +x towards +y. */
  readonly angle: number;
}

/** To a tenth of a millimetre, so that no file holds 0.30000000000000004. */
export function rounded(value: number): number {
  return roundTo(value, 4) || 0;
}

/** A number as the map shows it. */
export function shortNumber(value: number): string {
  return String(roundTo(value, 2));
}

export function bearing(from: Spot, to: Spot): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

/** The same direction, above -180 and up to 180. */
export function wrapped(degrees: number): number {
  return 180 - ((((180 - degrees) % 360) + 360) % 360);
}

type Frame = Spot & { readonly angle: number };

/** The spot that lies `x` ahead of a pose and `y` to its right. */
export function fromLocal(frame: Frame, { x, y }: Spot): Spot {
  const radians = frame.angle * RADIANS_PER_DEGREE;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return { x: frame.x + x * cos - y * sin, y: frame.y + x * sin + y * cos };
}

export function toLocal(frame: Frame, { x, y }: Spot): Spot {
  return fromLocal({ x: 0, y: 0, angle: -frame.angle }, { x: x - frame.x, y: y - frame.y });
}

/** A point of a rectangle, from (-1, -1) at its top left corner to (1, 1). */
export function spotOf(pose: Pose, across: number, down: number): Spot {
  return fromLocal(pose, { x: (across * pose.width) / 2, y: (down * pose.height) / 2 });
}

export function outlineOf(pose: Pose): Spot[] {
  return [spotOf(pose, -1, -1), spotOf(pose, 1, -1), spotOf(pose, 1, 1), spotOf(pose, -1, 1)];
}

export function covers(pose: Pose, spot: Spot, margin = 1e-6): boolean {
  const { x, y } = toLocal(pose, spot);
  return Math.abs(x) <= pose.width / 2 + margin && Math.abs(y) <= pose.height / 2 + margin;
}

export function poseOfBox({ left, top, right, bottom }: Box): Pose {
  return { x: (left + right) / 2, y: (top + bottom) / 2, z: 0, width: right - left, height: bottom - top, angle: 0 };
}

export function overlap(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

/** Whether a box touches a rectangle's outline or holds it. One that lies wholly inside the rectangle does not. */
export function catches(box: Box, pose: Pose): boolean {
  const corners = outlineOf(poseOfBox(box));
  const own = { left: -pose.width / 2, top: -pose.height / 2, right: pose.width / 2, bottom: pose.height / 2 };
  // Two rectangles meet unless a side of one of them parts them.
  const meet = overlap(box, boxOf(outlineOf(pose))) && overlap(own, boxOf(corners.map((spot) => toLocal(pose, spot))));
  return meet && !corners.every((corner) => covers(pose, corner, -1e-6));
}

/** Whether its edges run along x and y. */
export function isUpright({ angle }: Pose): boolean {
  return angle % 90 === 0;
}
