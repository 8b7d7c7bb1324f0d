import { createPoint, type Point, vectorLength } from "@rehearse/bt-core";

/** A flat convex polygon with a positive area, before it is joined to others. */
export interface Outline {
  readonly points: readonly Point[];
  readonly doors?: readonly number[];
}

/** A value that changes evenly over the ground: a height, or the distance from a line. */
export interface Plane {
  readonly base: number;
  readonly slopeX: number;
  readonly slopeY: number;
}

/** A level that would take too long to bake. `fault` is the rest of a sentence about one of its fields. */
export class BakeRefusal extends Error {
  constructor(
    readonly field: "floors" | "walls" | "mesh",
    readonly fault: string,
  ) {
    super(`The ${field} ${fault}`);
  }
}

export function valueAt({ base, slopeX, slopeY }: Plane, x: number, y: number): number {
  return base + slopeX * x + slopeY * y;
}

/** Going round for ever, in either direction. */
export function around<T>(ring: readonly T[], index: number): T {
  return ring[(index + ring.length) % ring.length] as T;
}

/** At right angles to a polygon, and as long as twice its area. */
function normalOf(points: readonly Point[]): Point {
  const origin = around(points, 0);
  const normal = createPoint();
  for (let index = 2; index < points.length; index++) {
    const a = around(points, index - 1);
    const b = around(points, index);
    normal.x += (a.y - origin.y) * (b.z - origin.z) - (a.z - origin.z) * (b.y - origin.y);
    normal.y += (a.z - origin.z) * (b.x - origin.x) - (a.x - origin.x) * (b.z - origin.z);
    normal.z += (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
  }
  return normal;
}

/** On the ground plane. It is negative if the points run the other way round. */
export function areaOf(points: readonly Point[]): number {
  return points.length < 3 ? 0 : normalOf(points).z / 2;
}

export function planeOf(points: readonly Point[]): Plane {
  const normal = normalOf(points);
  const { x, y, z } = around(points, 0);
  const slopeX = -normal.x / normal.z;
  const slopeY = -normal.y / normal.z;
  return { base: z - slopeX * x - slopeY * y, slopeX, slopeY };
}

/** For each edge, the distance on its inner side. */
export function sidesOf(points: readonly Point[]): Plane[] {
  return points.map((from, index) => {
    const to = around(points, index + 1);
    const length = vectorLength(to.x - from.x, to.y - from.y);
    const [slopeX, slopeY] = [(from.y - to.y) / length, (to.x - from.x) / length];
    return { base: -slopeX * from.x - slopeY * from.y, slopeX, slopeY };
  });
}
