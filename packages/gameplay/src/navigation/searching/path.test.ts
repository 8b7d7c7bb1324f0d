import fc from "fast-check";
import { expect, test } from "vitest";
import { cornersOf } from "../../level/index.ts";
import { findPath } from "../index.ts";
import { layoutOf } from "../layout.ts";
import { anyPoint, anyWall, bake, meshOf, plot, square } from "../levels.fixture.ts";
import { locate } from "../locate.ts";
import { createPlace } from "../mesh.ts";
import { lookAround, sighted } from "./funnel.ts";

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Whether a line passes through the inside of a convex polygon, by clipping it to each side. */
function cuts(polygon, from, to) {
  let [enters, leaves] = [0, 1];
  for (const [index, a] of polygon.entries()) {
    const b = polygon[(index + 1) % polygon.length];
    const depth = ({ x, y }) => ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) / apart(a, b) - 1e-4;
    const [first, last] = [depth(from), depth(to)];
    if (first <= 0 && last <= 0) return false;
    if (first < 0) enters = Math.max(enters, first / (first - last));
    if (last < 0) leaves = Math.min(leaves, first / (first - last));
  }
  return enters < leaves;
}

/** Dijkstra over every pair of corners that see each other. */
function shortest(obstacles, from, to) {
  const inside = obstacles.flat().filter(({ x, y }) => Math.min(x, y, 20 - x, 20 - y) > 0.3);
  const open = new Map([from, to, ...inside].map((point) => [point, point === from ? 0 : Infinity]));
  for (;;) {
    const [point, metres] = [...open].reduce((a, b) => (b[1] < a[1] ? b : a));
    if (point === to || metres === Infinity) return metres;
    open.delete(point);
    for (const [other, known] of open)
      if (metres + apart(point, other) < known && !obstacles.some((each) => cuts(each, point, other)))
        open.set(other, metres + apart(point, other));
  }
}

test("among any walls, a path crosses none and is as short as the visibility graph's", () => {
  fc.assert(
    fc.property(
      fc.array(anyWall, { maxLength: 12, size: "max" }),
      fc.array(anyPoint, { minLength: 6, maxLength: 6 }),
      (walls, points) => {
        const mesh = bake({ walls });
        const widened = (margin) =>
          walls.map(({ x, y, width, height, angle }) =>
            cornersOf(plot(x - margin, y - margin, width + 2 * margin, height + 2 * margin, { angle, z: 0 })),
          );
        for (const [index, from] of points.entries()) {
          const path = findPath(mesh, from, points.at(index - 1));
          const [start, end] = [path.points[0], path.points.at(-1)];
          for (const [leg, to] of path.points.slice(1).entries())
            expect(widened(0.3).some((each) => cuts(each, path.points[leg], to))).toBe(false);
          // Walls that just touch leave a way of no width, which the graph would take. Wider walls close it.
          const best = shortest(widened(0.3), start, end);
          if (path.length > best + 1e-3) expect(path.length).toBeLessThanOrEqual(shortest(widened(0.3002), start, end));
          expect(path.points.length).toBeGreaterThan(1);
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("a goal against a wall is reached at the nearest walkable point, and one far off the mesh is fallen short of", () => {
  const mesh = bake({ walls: [plot(10, 5, 2, 10)] });
  expect(findPath(mesh, { x: 5, y: 10 }, { x: 10.2, y: 10 })).toMatchObject({
    complete: true,
    length: expect.closeTo(4.7),
  });
  expect(findPath(mesh, { x: 5, y: 2 }, { x: 500, y: 2 })).toMatchObject({
    complete: false,
    length: expect.closeTo(14.7),
  });
});

test("a path to another island ends as near as it can get, and on an empty mesh there is none", () => {
  const path = findPath(bake({ walls: [plot(10, 0, 1, 20)] }), { x: 5, y: 10 }, { x: 15, y: 10 });
  expect(path).toMatchObject({ complete: false, length: expect.closeTo(4.7) });
  expect(findPath(bake({ ground: false }), { x: 5, y: 10 }, { x: 15, y: 10 })).toEqual({
    complete: false,
    length: 0,
    points: [],
  });
});

test("a look across a finely divided floor visits each polygon only a few times", () => {
  const mesh = meshOf(
    Array.from({ length: 3600 }, (_, index) =>
      square(index % 60, Math.floor(index / 60), (index % 60) + 1, Math.floor(index / 60) + 1),
    ),
  );
  const [layout, place] = [layoutOf(mesh, []), createPlace()];
  locate(layout, { x: 1.37, y: 2.11, z: 0 }, place);
  lookAround(layout, place.polygon, place.x, place.y);
  expect(sighted.work / mesh.polygonCount).toBeLessThan(4);
});
