// Measures of points, for the world and for the screen alike.
import { vectorLength } from "./portable-math.ts";
import { createPoint, type Point } from "./values.ts";

/** A point on the ground or on the screen. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** As seen from above. */
export function distance(a: Spot, b: Spot): number {
  return vectorLength(b.x - a.x, b.y - a.y);
}

export function distanceInSpace(a: Readonly<Point>, b: Readonly<Point>): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z));
}

/** The point a share of the way along a straight line. */
export function between(from: Readonly<Point>, to: Readonly<Point>, share: number): Point {
  return createPoint(
    from.x + (to.x - from.x) * share,
    from.y + (to.y - from.y) * share,
    from.z + (to.z - from.z) * share,
  );
}

/** A spot counts as lying at height 0. */
export function meanOf(points: readonly (Spot & { readonly z?: number })[]): Point {
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + (point[axis] ?? 0), 0) / points.length;
  return createPoint(mean("x"), mean("y"), mean("z"));
}
