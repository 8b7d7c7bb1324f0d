// A grid makes a staircase of a turned edge. This puts the staircase's points back on the edge that was drawn.
import { between, clamp, distance, type Point } from "@rehearse/bt-core";
import { type Box, cornersOf, HEADROOM } from "../../level/index.ts";
import { areaOf, around, type Plane } from "./outline.ts";

/** A floor or a ramp, which is solid from `low` up to its plane. */
export interface Surface {
  readonly points: readonly Point[];
  readonly sides: readonly Plane[];
  readonly box: Box;
  readonly plane: Plane;
  readonly area: number;
  readonly low: number;
  readonly high: number;
  /** The widest that cells may be across it, if it is turned, and otherwise 0. */
  readonly cell: number;
}

type Segment = readonly [Point, Point];

/** In cells: how far the staircase can stray from a corner, and from an edge. */
const CORNER_REACH = 1.5;
const EDGE_REACH = 0.75;

function edgesOf(points: readonly Point[]): Segment[] {
  return points.map((point, index) => [point, around(points, index + 1)]);
}

function crossingOf([a, b]: Segment, [c, d]: Segment): Point[] {
  const [fromA, fromB] = [areaOf([c, d, a]), areaOf([c, d, b])];
  const crosses = fromA * fromB < 0 && areaOf([a, b, c]) * areaOf([a, b, d]) < 0 && Math.abs(fromA - fromB) > 1e-6;
  return crosses ? [between(a, b, fromA / (fromA - fromB))] : [];
}

function nearestOn([a, b]: Segment, { x, y }: Point): Point {
  const [alongX, alongY] = [b.x - a.x, b.y - a.y];
  return between(a, b, clamp(((x - a.x) * alongX + (y - a.y) * alongY) / (alongX * alongX + alongY * alongY), 0, 1));
}

function withoutStraights(ring: readonly Point[]): Point[] {
  const kept: Point[] = [];
  const isStraight = (a: Point, b: Point, c: Point): boolean =>
    Math.abs(areaOf([a, b, c])) <= 1e-8 * (1 + distance(a, c));
  for (const point of ring) {
    while (kept.length > 1 && isStraight(around(kept, -2), around(kept, -1), point)) kept.pop();
    kept.push(point);
  }
  while (kept.length > 2) {
    if (isStraight(around(kept, -2), around(kept, -1), around(kept, 0))) kept.pop();
    else if (isStraight(around(kept, -1), around(kept, 0), around(kept, 1))) kept.shift();
    else break;
  }
  return kept;
}

/** Where a point goes depends on nothing but the point, so contours that meet go on meeting. */
export function straightener(
  surfaces: readonly Surface[],
  width: number,
  height: number,
): (ring: readonly Point[]) => Point[] {
  const bounds = cornersOf({ x: 0, y: 0, width, height, angle: 0, z: 0 });
  const turned = surfaces
    .filter(({ cell }) => cell > 0)
    .map((surface) => {
      const { box, cell, low, high } = surface;
      const isNear = ({ x, y }: Point): boolean =>
        Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= 2 * CORNER_REACH * cell;
      const met = surfaces.filter((other) => other.low < high + HEADROOM && other.high > low - HEADROOM);
      const others = [bounds, ...met.map(({ points }) => points)];
      const edges = edgesOf(surface.points);
      const crossings = others.flatMap(edgesOf).flatMap((other) => edges.flatMap((edge) => crossingOf(edge, other)));
      return { ...surface, isNear, edges, corners: [...others.flat(), ...crossings].filter(isNear) };
    });

  const snap = (point: Point): Point => {
    const near = turned.filter(
      ({ isNear, low, high }) => isNear(point) && point.z > low - HEADROOM && point.z < high + HEADROOM,
    );
    const within = (targets: readonly Point[], metres: number): Point[] =>
      targets.filter((target) => distance(target, point) <= metres);
    const onEdges = near.flatMap(({ edges, cell }) =>
      within(
        edges.map((edge) => nearestOn(edge, point)),
        EDGE_REACH * cell,
      ),
    );
    if (onEdges.length === 0) return point;
    const corners = near.flatMap(({ corners, cell }) => within(corners, CORNER_REACH * cell));
    const { x, y } = (corners.length > 0 ? corners : onEdges).reduce((a, b) =>
      distance(b, point) < distance(a, point) ? b : a,
    );
    return { x: clamp(x, 0, width), y: clamp(y, 0, height), z: point.z };
  };
  return (ring) => withoutStraights(ring.map(snap));
}
