import { Project } from "@rehearse/bt-core";
import { findPath, gameRegistry, navMeshOf, TILE_FLIPS } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { flag, levelOf, mapOf, objects, pngOf, SHEET, tiles } from "./maps.fixture.ts";

const sheetWith = (more: object) => ({ tilesets: [{ firstgid: 1, ...SHEET, ...more }] });
const shaped = (...list: object[]) => sheetWith({ tiles: [{ id: 0, objectgroup: { objects: list } }] });
const meshOf = (level, clearance = 0) =>
  navMeshOf(new Project([{ ...level, clearance }], gameRegistry.manifest), "level:town");

test.each(["Walls", "collision", "Wall_Layer", "solidTiles", "Obstacles 2"])("a layer named %s is walls", (name) => {
  expect(levelOf(mapOf([tiles(name, [".12"])])).walls).toEqual([[1, 0, 2, 1]]);
});

test.each(["Ground", "Wallpaper", "No collision", "Wall shadows"])(
  "a layer named %s is not, and that is said",
  (name) => {
    const { walls, said } = levelOf(mapOf([tiles(name, [".12"])]));
    expect([walls, said]).toEqual([[], expect.stringContaining("the level has no walls")]);
  },
);

test("a layer's property decides over its name, and a group passes both on", () => {
  const layers = [
    tiles("Trees", ["1"], flag("collides")),
    tiles("Walls", ["..1"], flag("collides", false)),
    tiles("Water", ["....1"], { properties: { walkable: "false" } }),
    { type: "group", name: "Collision", offsety: 20, layers: [tiles("Inner", ["1"], { offsetx: 5 })] },
  ];
  expect(levelOf(mapOf(layers)).walls).toEqual([
    [0, 0, 1, 1],
    [4, 0, 1, 1],
    [0.5, 2, 1, 1],
  ]);
});

test.each([
  [
    "a list",
    {
      tiles: [
        { id: 1, ...flag("ge_collide") },
        { id: 2, ...flag("ge_collide", false) },
      ],
    },
  ],
  ["tileproperties", { tileproperties: { 1: { collides: true }, 2: { collides: false } } }],
])("a tile whose property is given in %s blocks in any layer", (_, sheet) => {
  expect(levelOf(mapOf([tiles("World", ["1223"])], sheetWith(sheet))).walls).toEqual([[1, 0, 2, 1]]);
});

test("a tile's shapes are mirrored with it, and join those of its neighbours", () => {
  const { h, v, d } = TILE_FLIPS;
  const layer = tiles("World", ["11......"], { data: [1, 1, 0, 1 + v, 0, 1 + d, 0, 1 + d + h] });
  const topEdge = shaped({ x: 0, y: 0, width: 10, height: 2 });
  expect(levelOf(mapOf([layer], topEdge)).walls).toEqual([
    [0, 0, 2, 0.2],
    [5, 0, 0.2, 1],
    [7.8, 0, 0.2, 1],
    [3, 0.8, 1, 0.2],
  ]);
});

test("the ring of a room is four walls, and layers that overlap make no more", () => {
  const ring = ["11111", "1...1", "1...1", "11111"];
  expect(levelOf(mapOf([tiles("Walls", ring), tiles("Solid", ["11"])])).walls).toEqual([
    [0, 0, 1, 4],
    [1, 0, 3, 1],
    [4, 0, 1, 4],
    [1, 3, 3, 1],
  ]);
});

test("named layers are the only walls, and a name that is none is refused with the nearest", () => {
  const map = mapOf([
    tiles("Walls", ["1"]),
    tiles("Fences", ["..1"]),
    objects("Rocks", [{ x: 50, y: 50, width: 20, height: 10 }]),
  ]);
  expect(levelOf(map, {}, { walls: ["fences", "Rocks"] }).walls).toEqual([
    [2, 0, 1, 1],
    [5, 5, 2, 1],
  ]);
  expect(() => levelOf(map, {}, { walls: ["Fenses"] })).toThrow(
    'no layer "Fenses" to make walls of. Did you mean "Fences"?',
  );
});

test("a wall is drawn only where no picture stands for it, and a layer that only marks collision is not", () => {
  const map = mapOf([tiles("Walls", ["12"]), tiles("Collision", ["...3"])]);
  const pictured = levelOf(map, { "stone.png": pngOf() });
  expect(pictured.level.walls.map(({ visible }) => visible)).toEqual([false, false]);
  expect(pictured.level.tileLayers.map(({ visible }) => visible)).toEqual([undefined, false]);
  expect(pictured.said).toContain('"Collision": it seems only to mark collision');
  expect(levelOf(map).level.walls.map(({ visible }) => visible)).toEqual([undefined, undefined]);
});

test("an object turns about its top left corner, and blocks by its type or its property", () => {
  const box = { x: 100, y: 100, width: 40, height: 20 };
  const list = [
    { ...box, rotation: 90, type: "Wall" },
    { ...box, rotation: 30, ...flag("solid") },
  ];
  const [upright, slanted] = levelOf(mapOf([objects("Things", list)])).walls;
  expect(upright).toEqual([8, 10, 2, 4]);
  // Its middle is (2, 1) from the corner, turned by 30°.
  const middle = [10 + Math.sqrt(3) - 0.5, 10 + 1 + Math.sqrt(3) / 2];
  expect(slanted).toEqual([expect.closeTo(middle[0] - 2, 3), expect.closeTo(middle[1] - 1, 3), 4, 2, 30]);
});

const polygon = (...points: number[][]) => ({ x: 50, y: 50, polygon: points.map(([x, y]) => ({ x, y })) });

test("a polygon with upright edges is covered exactly", () => {
  const corner = polygon([0, 0], [40, 0], [40, 10], [10, 10], [10, 30], [0, 30]);
  const { walls, said } = levelOf(mapOf([objects("Collision", [corner])]));
  expect([walls, said]).toEqual([
    [
      [5, 5, 4, 1],
      [5, 6, 1, 2],
    ],
    "",
  ]);
});

test.each([
  ["a triangle", polygon([0, 0], [80, 0], [0, 60]), 24],
  ["a triangle that winds the other way", polygon([0, 0], [0, 60], [80, 0]), 24],
  ["a diamond", polygon([40, 0], [80, 40], [40, 80], [0, 40]), 32],
  // Twelve corners on a circle of radius r enclose 3 r².
  ["a circle", { x: 50, y: 50, width: 80, height: 80, ellipse: true }, 48],
])("%s takes its own area from the ground, and leaves no hollow", (_, object, area) => {
  const { level, said } = levelOf(mapOf([objects("Collision", [object])]));
  expect(Math.abs(400 - meshOf(level).area - area)).toBeLessThan(0.2);
  // Places are rounded to a tenth of a millimetre, which may leave cracks as wide.
  expect([meshOf(level, 0.001).islands, said]).toEqual([1, expect.stringContaining("curved or slanted")]);
});

test("a polyline among the walls is a fence, which a path goes round", () => {
  const { level } = levelOf(
    mapOf([
      objects("Walls", [
        {
          x: 100,
          y: 0,
          polyline: [
            { x: 0, y: 0 },
            { x: 0, y: 40 },
          ],
        },
      ]),
    ]),
  );
  const { length } = findPath(meshOf(level), { x: 6.9, y: 0, z: 0 }, { x: 13.1, y: 0, z: 0 });
  expect([level.rails, length]).toEqual([undefined, expect.closeTo(5 + 0.2 + 5, 1)]);
});

test("walkable rectangles become the only floors", () => {
  const list = [
    { x: 0, y: 0, width: 40, height: 20 },
    { x: 30, y: 20, width: 10, height: 50 },
  ];
  const { level } = levelOf(mapOf([objects("navmesh", list)]));
  expect([level.ground, meshOf(level).islands, meshOf(level).area]).toEqual([false, 1, expect.closeTo(13, 3)]);
});
