import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorldDocuments } from "../../world/index.ts";
import { document } from "../../world/world.fixture.ts";
import { bordersOf, findPath, pickFloor, polygonsOf } from "../index.ts";
import { angles, BRIDGE, bake, depthIn, metres, plot, projectOf } from "../levels.fixture.ts";

const heightsOf = (mesh) => [...new Set(polygonsOf(mesh).flatMap(({ points }) => points.map(({ z }) => z)))].sort();

test("a plain room of any size is one polygon, which keeps the clearance from its sides", () => {
  expect(bake({})).toMatchObject({ polygonCount: 1, islands: 1, area: expect.closeTo(19.4 ** 2, 9) });
  expect(bake({ width: 100_000, height: 100_000, clearance: 0 })).toMatchObject({ polygonCount: 1, area: 1e10 });
});

test.each([0, 17, 45, 90])("a wall turned by %d° takes out just itself and the clearance", (angle) => {
  expect(bake({ walls: [plot(7.03, 9.01, 6, 1, { angle })] }).area).toBeCloseTo(19.4 ** 2 - 6.6 * 1.6, 9);
});

test.each([
  [1.2, 1],
  [0.61, 1],
  [0.6, 2],
])("a doorway of %d m leaves %d islands at the default clearance", (gap, islands) => {
  expect(bake({ walls: [plot(10, 0, 0.2, 9.03), plot(10, 9.03 + gap, 0.2, 11)] }).islands).toBe(islands);
});

test("floors lie at their true elevation, and a step joins them where a ledge does not", () => {
  const platform = (z) => bake({ floors: [plot(5, 5, 4, 4, { z })] });
  expect(heightsOf(platform(1.234))).toEqual([0, 1.234]);
  expect(platform(0.3)).toMatchObject({ islands: 1, area: expect.closeTo(19.4 ** 2) });
  expect(platform(0.31)).toMatchObject({ islands: 2, area: expect.closeTo(19.4 ** 2 - 4.6 ** 2 + 3.4 ** 2) });
});

test("a floor with headroom is a bridge, with all the ground below it", () => {
  expect(bake({ floors: [plot(5, 5, 4, 4, { z: 2 })] }).area).toBeCloseTo(19.4 ** 2 + 3.4 ** 2);
});

test("a path goes under a bridge, or up its ramp and along it", () => {
  const mesh = bake(BRIDGE);
  expect(mesh.islands).toBe(1);
  expect(findPath(mesh, { x: 10, y: 1 }, { x: 10, y: 10 })).toMatchObject({ complete: true, length: 9 });
  const { complete, points } = findPath(mesh, { x: 10, y: 5.5 }, { x: 10, y: 5.5, z: 3 });
  expect(complete).toBe(true);
  expect(points.some(({ y }) => y > 12)).toBe(true);
  expect(points.at(-1)).toEqual({ x: 10, y: 5.5, z: 3 });
});

test("a wall blocks the floor that it stands on, and not a bridge above it or the ground below it", () => {
  const paths = (z) => {
    const mesh = bake({ ...BRIDGE, walls: [plot(10, 3, 1, 5, { z })] });
    return [0, 3].map((floor) => findPath(mesh, { x: 8, y: 5.5, z: floor }, { x: 13, y: 5.5, z: floor }));
  };
  expect(paths(0)).toMatchObject([{ length: expect.closeTo(2 * Math.hypot(1.7, 2.8) + 1.6) }, { length: 5 }]);
  expect(paths(3)).toMatchObject([{ length: 5 }, { complete: false }]);
});

test("without the ground, floors that touch are one, and the clearance is kept from their outer edges", () => {
  const mesh = bake({ ground: false, floors: [plot(1, 1, 5, 5), plot(6, 1, 5, 5), plot(14, 14, 2, 2)] });
  expect(mesh).toMatchObject({ islands: 2, area: expect.closeTo(9.4 * 4.4 + 1.4 * 1.4) });
});

test.each([10, 30, 45, 77, -120])("a floor turned by %d° keeps its four straight edges", (angle) => {
  const floor = plot(5, 8, 9, 3, { angle, z: 1 });
  const mesh = bake({ ground: false, floors: [floor] });
  expect(mesh.area).toBeCloseTo(8.4 * 2.4, 4);
  for (const point of bordersOf(mesh).flat()) expect(depthIn(floor, point)).toBeCloseTo(0.3, 5);
});

test.each([0, 25, 45, 90, 200])("a ramp turned by %d° leads from the ground to the floor at its end", (angle) => {
  const [x, y] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const floors = [plot(8 + 5 * x, 8 + 5 * y, 4, 4, { z: 1.5, angle })];
  const mesh = bake({ floors, ramps: [plot(7, 9, 6, 2, { toZ: 1.5, angle })] });
  const path = findPath(mesh, { x: 10 - 5 * x, y: 10 - 5 * y }, { x: 10 + 5 * x, y: 10 + 5 * y, z: 1.5 });
  expect([mesh.islands, path.complete, path.length]).toEqual([1, true, expect.closeTo(10)]);
});

test("whatever floors are drawn, their insides are walkable and nothing else is", () => {
  const floor = fc.record({
    x: metres(1, 14),
    y: metres(1, 14),
    width: metres(1, 9),
    height: metres(1, 6),
    angle: angles,
    z: fc.constantFrom(0, 0, 0.2, 1, 3),
  });
  fc.assert(
    fc.property(fc.array(floor, { minLength: 1, maxLength: 5 }), (floors) => {
      const mesh = bake({ ground: false, clearance: 0, floors });
      for (let sample = 0; sample < 150; sample++) {
        const point = { x: 0.5 + ((sample * 7.549) % 19), y: 0.5 + ((sample * 5.698) % 19) };
        const depths = floors.map((each) => depthIn(each, point));
        if (depths.some((depth) => Math.abs(depth) < 0.3)) continue;
        const z = Math.max(-1, ...floors.filter((_, index) => depths[index] > 0).map((each) => each.z));
        const [found] = findPath(mesh, { ...point, z }, point).points;
        const there = found.x === point.x && found.y === point.y ? found.z : -1;
        expect(there).toBe(z);
      }
      // No crack runs through a floor, unless another of some other height lies near.
      for (const [from, to] of bordersOf(mesh)) {
        const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
        const onBounds = Math.min(middle.x, middle.y, 20 - middle.x, 20 - middle.y) < 0.3;
        expect(onBounds || floors.some((each) => Math.abs(depthIn(each, middle)) < 0.3)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("only geometry is baked: a colour, a name, a rug or a marker gives the same mesh", () => {
  const wall = plot(3, 3, 4, 1);
  const dressed = { color: "#123456", floors: [plot(1, 1, 3, 3)], markers: [{ name: "a" }], regions: [{ name: "b" }] };
  expect(bake({ walls: [{ ...wall, color: "#ff0000", name: "North" }], ...dressed })).toBe(bake({ walls: [wall] }));
  expect(bake({ walls: [{ ...wall, x: 4 }] }).floors).toBe(bake({ walls: [wall] }).floors);
});

test("a click picks the floor that is seen, up to its very edge", () => {
  const mesh = bake(BRIDGE);
  expect(pickFloor(mesh, 10, 1.1)).toEqual({ x: 10, y: 4.1, z: 3 });
  expect(pickFloor(mesh, 10, 5)).toEqual({ x: 10, y: 5, z: 0 });
  expect(pickFloor(mesh, 3, 8.5)).toEqual({ x: 3, y: expect.closeTo(10), z: expect.closeTo(1.5) });
  expect(pickFloor(mesh, 25, 5)).toBeUndefined();
});

test("walls and doors are cut out of a file's mesh too, which keeps its own edges", () => {
  const file = document("mesh", "hall", { source: "v -10 0 0\nv 10 0 0\nv 10 0 4\nv -10 0 4\nf 1 2 3 4" });
  expect(bake({ mesh: "hall" }, file).area).toBe(80);
  const mesh = bake(
    { mesh: "hall", walls: [plot(5, 0, 1, 1)], regions: [plot(0, 0, 1, 4, { name: "gate", door: true })] },
    file,
  );
  expect(mesh.area).toBeCloseTo(80 - 1.6 * 1.3);
  const across = (closed) => findPath(mesh, { x: -5, y: 3 }, { x: 9, y: 3 }, closed);
  expect(across([])).toMatchObject({ complete: true, length: 14 });
  expect(across(["gate"])).toMatchObject({ complete: false, length: expect.closeTo(4.7) });
});

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.each([
  [{ markers: [{ name: "a" }, { name: "a" }] }, "error", '"a", as an earlier'],
  [{ regions: [{ name: "a" }, { name: "a" }] }, "error", '"a", as an earlier'],
  [{ ramps: [plot(1, 1, 1, 4, { toZ: 2 })] }, "warning", "steeper than 60°"],
  [{ ramps: [plot(1, 1, 4, 2, { toZ: 2 })] }, "warning", "2 m, where it touches no floor"],
  [{ floors: [plot(1, 1, 4, 2, { z: -1 })] }, "warning", "under the ground"],
  [{ ground: false }, "warning", "nothing to walk on"],
  [{ walls: [plot(0, 0, 20, 19.5)] }, "warning", "nothing to walk on"],
  [
    { floors: many(500, (index) => plot(index / 53, index / 59, 1.001, 1.001, { z: 1 })) },
    "error",
    "limit of 500,000 cells",
  ],
])("a level's check names the fault, case %#", (level, severity, words) => {
  expect(checkWorldDocuments(projectOf(level))).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
});

test("a sound level has no problems, and one with broken numbers is left to its fields' checks", () => {
  expect(checkWorldDocuments(projectOf(BRIDGE))).toEqual([]);
  for (const broken of [
    { width: "wide" },
    { walls: [plot(1, 1, 0, -1)] },
    { ramps: [{ toZ: 1e300 }] },
    { floors: [null, 3] },
  ])
    expect(checkWorldDocuments(projectOf(broken))).toEqual([]);
});

test("a ramp that is too steep is in the way", () => {
  const mesh = bake({ ramps: [plot(5, 5, 1, 4, { toZ: 3 })] });
  expect([heightsOf(mesh), mesh.area]).toEqual([[0], expect.closeTo(19.4 ** 2 - 1.6 * 4.6)]);
});
