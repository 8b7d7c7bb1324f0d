import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { actor, document, once, play } from "../../world/world.fixture.ts";
import { findPath, polygonsOf } from "../index.ts";
import { bake, meshOf, moveTo, square } from "../levels.fixture.ts";

const plain = ({ points }) => points.map(({ x, y }) => [x, y]);

test("two squares whose seam is a little open are joined, and the path across is straight", () => {
  const mesh = meshOf([square(0, 0, 9.9998, 10), square(10.0002, 0, 20, 10)]);
  expect(mesh.islands).toBe(1);
  expect(plain(findPath(mesh, { x: 1, y: 2 }, { x: 19, y: 7 }))).toEqual([
    [1, 2],
    [19, 7],
  ]);
});

test("two small squares along the side of a large one are joined to it", () => {
  const mesh = meshOf([square(0, 0, 20, 20), square(20, 0, 30, 10), square(20, 10, 30, 20)]);
  expect(findPath(mesh, { x: 5, y: 5 }, { x: 25, y: 5 })).toMatchObject({
    complete: true,
    length: 20,
    points: [{}, {}],
  });
});

test.each([[[0, 0, 0]], [[1, 1, 1]], [[0, 1, 0]], [[1, 1, 0]]])(
  "the path through an L bends once, with the windings %j",
  (flipped) => {
    const faces = [square(0, 0, 80, 20), square(80, 0, 100, 20), square(80, 20, 100, 100)];
    const path = findPath(
      meshOf(faces.map((face, index) => (flipped[index] ? face.toReversed() : face))),
      { x: 10, y: 10 },
      { x: 90, y: 90 },
    );
    expect(plain(path)).toEqual([
      [10, 10],
      [80, 20],
      [90, 90],
    ]);
    expect(path.length).toBeCloseTo(141.42, 2);
  },
);

test("floors that lie on top of each other, or touch at one point, stay apart", () => {
  expect(meshOf([square(0, 0, 5, 5), square(0, 0, 5, 5, 3), square(5, 0, 9, 5, 1.5)]).islands).toBe(3);
  expect(meshOf([square(0, 0, 5, 5), square(5, 5, 9, 9)]).islands).toBe(2);
});

test("a stair is walked, and its upright faces and the backs of its faces count for nothing", () => {
  const riser = [
    [2, 0, 0],
    [2, 2, 0],
    [2, 2, 0.4],
    [2, 0, 0.4],
  ];
  const tread = square(2, 0, 4, 2, 0.4);
  const back = [tread[0], ...tread.slice(1).reverse()];
  expect(meshOf([square(0, 0, 2, 2), riser, tread, back])).toMatchObject({ islands: 1, area: 8 });
});

const middle = ({ points }) =>
  Object.fromEntries(
    [..."xyz"].map((axis) => [axis, points.reduce((sum, point) => sum + point[axis], 0) / points.length]),
  );

const corpus = process.env.REHEARSE_CORPUS;
const read = (file) => readFileSync(join(corpus, "navmesh", file), "utf8");

describe.skipIf(!corpus)("the exported navmeshes in the folder that REHEARSE_CORPUS names", () => {
  const files = corpus ? Object.entries(JSON.parse(read("FACTS.json")).files) : [];
  const load = (file) => bake({ mesh: "file" }, document("mesh", "file", { source: read(file) }));

  test.each(files)("%s has its area and its islands", (file, { areaXZ, componentsAfterSeams }) => {
    expect(load(file)).toMatchObject({ area: expect.closeTo(areaXZ, 2), islands: componentsAfterSeams });
  });

  test.each(files)("%s has a path, as long in either direction, just where two points share an island", (file) => {
    const mesh = load(file);
    const polygons = polygonsOf(mesh);
    for (const [index, from] of polygons.entries()) {
      const to = polygons[(index * 37 + 11) % polygons.length];
      const [there, back] = [findPath(mesh, middle(from), middle(to)), findPath(mesh, middle(to), middle(from))];
      expect(there.complete).toBe(from.island === to.island);
      if (there.complete) expect(there.length).toBeCloseTo(back.length, 2);
    }
  });

  test.each(files)("%s is walked from every part of an island to one point of it", (file) => {
    const mesh = load(file);
    const polygons = polygonsOf(mesh);
    const { island } = polygons[polygons.length >> 1];
    const [goal, ...starts] = polygons.filter((each) => each.island === island).map(middle);
    const spawns = starts.map(({ x, y, z }) => ({ actor: "a", position: [x, y, z] }));
    const walker = actor("a", { speed: 30, root: once(moveTo([goal.x, goal.y, goal.z])) });
    const world = play([walker, document("mesh", "file", { source: read(file) })], { spawns }, { mesh: "file" });
    const ticks = starts
      .map((start) => findPath(mesh, start, goal))
      .map(({ length, points }) => 2 * length + points.length);
    const astray = world
      .run(Math.max(...ticks) + 10)
      .views()
      .filter(({ x, y, z }) => Math.hypot(x - goal.x, y - goal.y, z - goal.z) > 1e-3);
    expect(astray.map(({ x, y, z }) => [x, y, z])).toEqual([]);
  });
});
