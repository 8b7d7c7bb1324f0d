import { clamp, type Point } from "@rehearse/bt-core";

/** Floors and distances that differ by less than this, in metres, are the same. */
const SAME = 0.01;

interface Touch {
  readonly distance: number;
  readonly z: number;
}

function touchEdge(a: Point, b: Point, x: number, y: number): Touch {
  const [alongX, alongY] = [b.x - a.x, b.y - a.y];
  const free = ((x - a.x) * alongX + (y - a.y) * alongY) / (alongX * alongX + alongY * alongY || 1);
  const share = clamp(free, 0, 1);
  return { distance: Math.hypot(a.x + share * alongX - x, a.y + share * alongY - y), z: a.z + share * (b.z - a.z) };
}

/** Where a convex polygon is nearest to a point, as seen from above. */
function touchPolygon(points: readonly Point[], x: number, y: number): Touch {
  const turn = (p: Point, q: Point): number => (p.x - x) * (q.y - y) - (p.y - y) * (q.x - x);
  for (let index = 2; index < points.length; index++) {
    const [a, b, c] = [points[0], points[index - 1], points[index]] as [Point, Point, Point];
    const whole = turn(b, c) + turn(c, a) + turn(a, b);
    const [ofA, ofB, ofC] = [turn(b, c) / whole, turn(c, a) / whole, turn(a, b) / whole];
    if (ofA >= 0 && ofB >= 0 && ofC >= 0) return { distance: 0, z: ofA * a.z + ofB * b.z + ofC * c.z };
  }
  return points
    .map((point, index) => touchEdge(points.at(index - 1) as Point, point, x, y))
    .reduce((best, touch) => (touch.distance < best.distance ? touch : best));
}

/** The heights of the floors at a point of the ground plane, or else of the nearest beside it, lowest first. */
export function floorsAt(polygons: readonly (readonly Point[])[], x: number, y: number): number[] {
  const touches = polygons.map((points) => touchPolygon(points, x, y));
  const nearest = touches.reduce((least, { distance }) => Math.min(least, distance), Infinity);
  return touches
    .filter(({ distance }) => distance < nearest + SAME)
    .map(({ z }) => z)
    .sort((a, b) => a - b)
    .filter((z, index, heights) => z - (heights[index - 1] ?? -Infinity) >= SAME);
}
