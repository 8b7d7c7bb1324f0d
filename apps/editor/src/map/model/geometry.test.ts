import { cornersOf } from "@rehearse/gameplay";
import { describe, expect, test } from "vitest";
import { toGround, toScreen } from "../../ui/plane-camera.ts";
import { cameraOn, zoomedAt } from "./camera.ts";
import { layOutCaptions } from "./captions.ts";
import { catches, outlineOf, wrapped } from "./geometry.ts";
import { handlesOf, resized } from "./handles.ts";
import { levelScene, pick } from "./maps.fixture.ts";
import { stackAt } from "./scene.ts";
import { magnetOf, NO_MAGNET, snapShift, snapSpot } from "./snapping.ts";

const near = (numbers) => Object.fromEntries(Object.entries(numbers).map(([name, n]) => [name, expect.closeTo(n, 6)]));
const SQUARE = { x: 0, y: 0, z: 0, width: 2, height: 2, angle: 0 };

test("a turned rectangle has the corners that the game gives it", () => {
  const wall = { x: 3, y: 1, width: 5, height: 2, angle: 30, z: 0 };
  const [{ pose }] = levelScene({ walls: [wall] }).things;
  expect(outlineOf(pose)).toEqual(cornersOf(wall).map(({ x, y }) => near({ x, y })));
});

test("angles wrap to a half turn either way", () => {
  expect([190, -190, 180, -180, 720].map(wrapped)).toEqual([-170, 170, 180, 180, 0]);
});

test("a box catches what it holds or crosses, but not what lies all round it or only near it", () => {
  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  expect(catches(box(-2, -2, 2, 2), SQUARE)).toBe(true);
  expect(catches(box(-2, -0.1, 2, 0.1), SQUARE)).toBe(true);
  expect(catches(box(-0.5, -0.5, 0.5, 0.5), SQUARE)).toBe(false);
  // The diamond's side is x + y = 1.41, although its bounds reach to (1.41, 1.41).
  expect(catches(box(0.8, 0.8, 2, 2), { ...SQUARE, angle: 45 })).toBe(false);
  expect(catches(box(0.6, 0.6, 2, 2), { ...SQUARE, angle: 45 })).toBe(true);
});

test("a stack lists points, then walls, then floors from the highest and the latest down", () => {
  const plot = { width: 4, height: 4 };
  const scene = levelScene({
    floors: [{ ...plot, z: 3 }, plot, plot],
    walls: [{ y: 2.05, width: 4, height: 0.01 }],
    markers: [{ name: "post", position: [2.2, 2] }],
  });
  const at = (zoom) => stackAt(scene, { x: 2, y: 2 }, zoom).map(({ id }) => id);
  expect(at(30)).toEqual(["markers/0", "walls/0", "floors/0", "floors/2", "floors/1"]);
  expect(at(300)).toEqual(["floors/0", "floors/2", "floors/1"]);
});

describe("snapping", () => {
  const scene = levelScene({ walls: [{ x: 3.2, y: 1, width: 1, height: 4 }] });
  // At 30 pixels a metre an edge pulls from 0.2 m.
  const magnet = magnetOf(scene, 0.5, 30);

  test("a near edge beats the grid, on each axis by itself", () => {
    expect(snapSpot(magnet, { x: 3.05, y: 7.3 })).toEqual({ ...near({ x: 3.2, y: 7.5 }), guides: { x: 3.2 } });
    expect(snapSpot(magnet, { x: 2.95, y: 7.2 })).toMatchObject(near({ x: 3, y: 7 }));
  });

  test("either side of a moved box can meet an edge", () => {
    const box = { left: 0.5, top: 7, right: 1.5, bottom: 8 };
    expect(snapShift(magnet, box, { x: 1.6, y: 0.1 })).toMatchObject(near({ x: 1.7, y: 0 }));
  });

  test("a thing does not pull itself, and without snapping a spot lands on centimetres", () => {
    expect(snapSpot(magnetOf(scene, 0.5, 30, ["walls/0"]), { x: 3.15, y: 7 }).x).toBe(3);
    expect(snapSpot(NO_MAGNET, { x: 3.1549, y: 7 }).x).toBeCloseTo(3.15);
  });
});

describe("handles", () => {
  test("a corner leaves the opposite one where it is", () => {
    const { pose, readout } = resized(SQUARE, -1, 1, { x: -3, y: 2 }, NO_MAGNET);
    expect(pose).toMatchObject(near({ x: -1, y: 0.5, width: 4, height: 3 }));
    expect(readout).toBe("4 × 3 m");
  });

  test("a turned rectangle grows along its own side", () => {
    const { pose } = resized({ ...SQUARE, angle: 90 }, 1, 0, { x: 7, y: 4 }, NO_MAGNET);
    expect(pose).toMatchObject(near({ x: 0, y: 1.5, width: 5, height: 2 }));
  });

  test("a side stops short of the opposite one", () => {
    const magnet = { ...NO_MAGNET, grid: 0.5 };
    expect(resized(SQUARE, 1, 0, { x: -5, y: 0 }, magnet).pose).toMatchObject(near({ x: -0.75, width: 0.5 }));
  });

  test("a turn goes in steps of 15 degrees, unless snapping is suspended", () => {
    const scene = levelScene({ floors: [{ x: -1, y: -1, width: 2, height: 2 }] });
    const turn = handlesOf(pick(scene, "floors/0")[0], 30).find(({ name }) => name === "turn");
    // The handle starts straight up, and (3, -4) is 36.87 degrees on from there.
    expect(turn.drag({ x: 3, y: -4 }, magnetOf(scene, 1, 30)).pose.angle).toBe(30);
    expect(turn.drag({ x: 3, y: -4 }, NO_MAGNET).pose.angle).toBe(37);
  });
});

test("captions count what shares a point, give way to earlier ones, and stay in the pane", () => {
  const markers = [
    ["a", 5],
    ["b", 5],
    ["c", 5.1],
    ["far left", 0],
  ].map(([name, x]) => ({ name, position: [x, 5] }));
  const captions = layOutCaptions(
    levelScene({ markers }).things,
    { x: 0, y: 0, zoom: 30 },
    { width: 600, height: 400 },
  );
  expect(captions.map(({ text }) => text)).toEqual(["a +1", "far left"]);
  expect(captions[1].x).toBeGreaterThan(20);
});

test("the camera centres a box at negative coordinates, and zooms about the pointer", () => {
  const camera = cameraOn({ left: -30, top: -20, right: -10, bottom: -10 }, { width: 600, height: 400 });
  expect(toScreen(camera, { x: -20, y: -15 })).toEqual(near({ x: 300, y: 200 }));
  expect(toScreen(camera, { x: -30, y: -20 }).x).toBeGreaterThan(0);
  const pixel = { x: 50, y: 70 };
  expect(toGround(zoomedAt(camera, pixel, 3), pixel)).toEqual(near(toGround(camera, pixel)));
});
