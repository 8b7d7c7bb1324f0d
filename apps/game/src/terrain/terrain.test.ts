import { fillFields } from "@rehearse/bt-core";
import { bordersOf, boxOf, LEVEL_FIELDS, navMeshFromTriangles, polygonsOf } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { contains, drawnAt } from "./polygon.ts";
import { Terrain } from "./terrain.ts";

const terrainOf = (fields, surface?) => new Terrain(fillFields(LEVEL_FIELDS, fields), surface);
const at = (x, y, z = 0) => ({ x, y, z });

/** The face that is painted last at a drawn point, by its name or else its part. */
function seenAt({ layers }, x, y) {
  const { face } =
    layers.findLast(
      ({ face, slice }) => face.part !== "shadow" && contains((slice ?? face.corners).map(drawnAt), { x, y }),
    ) ?? {};
  return face?.plot?.name || face?.part;
}

const BRIDGE = { name: "bridge", x: 4, y: 6, width: 10, height: 2, z: 3 };
const LEDGE = { name: "ledge", x: 4, y: 6, width: 10, height: 2, z: 1 };

test("a ledge has a front down to the ground, and under a bridge the ground is seen", () => {
  const down = (floor, ys) => ys.map((y) => seenAt(terrainOf({ floors: [floor] }), 9, y));
  expect(down(LEDGE, [4.9, 5.1, 7.1, 7.9, 8.1])).toEqual(["ground", "ledge", "side", "side", "ground"]);
  expect(down(BRIDGE, [2.9, 4.9, 5.1, 7])).toEqual(["ground", "bridge", "side", "ground"]);
});

test.each([false, true])("a low step covers the foot of the ledge behind it (listed first: %s)", (first) => {
  const step = { name: "step", x: 4, y: 8, width: 2, height: 1, z: 0.5 };
  const terrain = terrainOf({ floors: first ? [step, LEDGE] : [LEDGE, step] });
  expect([7.25, 7.75, 8.75].map((y) => seenAt(terrain, 5, y))).toEqual(["side", "step", "side"]);
});

test("a ramp that climbs to a ledge covers its front", () => {
  const ramps = [{ name: "ramp", x: 6, y: 8, width: 2, height: 3, towards: "up", toZ: 1 }];
  const terrain = terrainOf({ floors: [LEDGE], ramps });
  expect([seenAt(terrain, 7, 7.5), seenAt(terrain, 9, 7.5)]).toEqual(["ramp", "side"]);
  expect(terrain.floorUnder(at(7, 9.5, 4)).z).toBeCloseTo(0.5);
});

test("a turned wall lies where it is turned to", () => {
  const terrain = terrainOf({ walls: [{ name: "wall", x: 5, y: 5.5, width: 6, height: 1, angle: 45 }] });
  expect([seenAt(terrain, 9.5, 7.5), seenAt(terrain, 10.5, 6)]).toEqual(["wall", "ground"]);
});

test("a shadow falls on the floor under its figure, and on nothing over a drop", () => {
  const terrain = terrainOf({ ground: false, floors: [BRIDGE, { x: 8, y: 0, width: 2, height: 13 }] });
  const heights = [at(9, 7, 5), at(9, 7, 1), at(5, 7, 1)].map((point) => terrain.floorUnder(point)?.z);
  expect(heights).toEqual([3, 0, undefined]);
  expect(seenAt(terrain, 1, 1)).toBeUndefined();
});

test("a bridge hides who is behind it, but not who is on it, nor a tall figure in front of it", () => {
  const terrain = terrainOf({ floors: [BRIDGE] });
  const isCovered = (feet) =>
    terrain.coversOf(feet, boxOf([drawnAt({ ...feet, x: 8 }), drawnAt(at(10, feet.y, feet.z + 5))])).length > 0;
  expect([at(9, 4), at(9, 7, 3), at(9, 8.5)].map(isCovered)).toEqual([true, false, false]);
  expect([at(9, 4), at(9, 7)].map((point) => terrain.hides(point))).toEqual([true, false]);
});

test("the view has room for who stands on a floor that rises above the level's top edge", () => {
  expect(terrainOf({ floors: [{ ...BRIDGE, y: 0 }] }).bounds).toEqual({ left: 0, top: -4, right: 20, bottom: 13 });
});

test("a mesh is drawn where its file puts it, with a skirt at its front only", () => {
  const vertices = [-8, -6, 1, -2, -6, 1, -2, -2, 1, -8, -2, 1];
  const mesh = navMeshFromTriangles({ vertices, triangles: [0, 1, 2, 0, 2, 3] });
  const terrain = terrainOf({}, { polygons: polygonsOf(mesh).map(({ points }) => points), borders: bordersOf(mesh) });
  expect([-7.2, -6.8, -2.8, 3].map((y) => seenAt(terrain, -5, y))).toEqual([undefined, "patch", "side", undefined]);
  expect(terrain.bounds).toMatchObject({ left: -9, top: -8, right: -1 });
});

test("a decoration without a height stands on a ledge, and under a bridge", () => {
  expect([LEDGE, BRIDGE].map((floor) => terrainOf({ floors: [floor] }).settle(at(9, 7)).z)).toEqual([1, 0]);
});
