// Convex polygons in the world. Height is drawn straight up the screen, so of two points on one pixel the higher is seen.

import type { Point } from "@rehearse/bt-core";
import { between, distance, meanOf, type Spot } from "@rehearse/bt-core";
import type { Box } from "@rehearse/gameplay";

export type Polygon = readonly Point[];

export function drawnAt({ x, y, z }: Point): Spot {
  return { x, y: y - z };
}

export function edgesOf<Corner>(corners: readonly Corner[]): [Corner, Corner][] {
  return corners.map((from, index) => [from, corners[(index + 1) % corners.length] as Corner]);
}

export function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function meet(a: Box, b: Box): boolean {
  return a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
}

/** The part where `measure`, which must be linear, is above 0. It may have no corners. */
export function clipped(corners: Polygon, measure: (point: Point) => number): Polygon {
  return edgesOf(corners).flatMap(([from, to]) => {
    const [here, there] = [measure(from), measure(to)];
    const crossing = here > 0 === there > 0 ? [] : [between(from, to, here / (here - there))];
    return here > 0 ? [from, ...crossing] : crossing;
  });
}

/** Gives how far a spot lies inside each edge of an outline, in either winding. */
function insetsOf(outline: readonly Spot[]): ((spot: Spot) => number)[] {
  const edges = edgesOf(outline).filter(([a, b]) => a.x !== b.x || a.y !== b.y);
  const winding = Math.sign(edges.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0));
  if (winding === 0) return [() => -1];
  return edges.map(([a, b]) => {
    const factor = winding / distance(a, b);
    return ({ x, y }) => factor * ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));
  });
}

const TOLERANCE = 0.01;

/** Seen from above, with its edge. */
export function contains(outline: readonly Spot[], spot: Spot): boolean {
  return insetsOf(outline).every((inset) => inset(spot) > -TOLERANCE);
}

/** Seen from above. Those that only touch do not. */
export function overlap(a: Polygon, b: Polygon): boolean {
  return insetsOf(b).reduce((rest, inset) => clipped(rest, (point) => inset(point) - TOLERANCE), a).length > 0;
}

/** Metres up for each metre along x and along y. */
export function slopeOf(corners: Polygon): Spot {
  let [x, y, z] = [0, 0, 0];
  for (const [a, b] of edgesOf(corners)) {
    x += (a.y - b.y) * (a.z + b.z);
    y += (a.z - b.z) * (a.x + b.x);
    z += (a.x - b.x) * (a.y + b.y);
  }
  return z === 0 ? { x: 0, y: 0 } : { x: -x / z, y: -y / z };
}

/** The height of a polygon's plane over a spot. */
export function heightAt(corners: Polygon, { x, y }: Spot): number {
  const [slope, middle] = [slopeOf(corners), meanOf(corners)];
  return middle.z + slope.x * (x - middle.x) + slope.y * (y - middle.y);
}
