import { nextRandom, seedStream } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { ask, graph, node, Pen, rounded, steering } from "../plain-bodies.fixture.ts";

test("wander heads for a point on the circle ahead, which drifts by its share of the jitter, and turns that way", () => {
  const draw = nextRandom(Uint32Array.of(seedStream(1, 0)), 0);
  const drift = ((2 * draw - 1) * 60 * Math.PI) / 180;
  const [x, y] = [2 + Math.cos(drift), Math.sin(drift)];
  const pen = ask("wander", { offset: 2, radius: 1, jitter: 3600 }, [{ velocityX: 2 }]);
  expect(pen.pull).toEqual([x, y].map((part) => rounded(part / Math.hypot(x, y))));
  expect(Math.sign(pen.self.turnRate)).toBe(Math.sign(y));
});

test("without jitter it keeps its course, and comes to face it", () => {
  const pen = new Pen(steering(node("wander", { jitter: 0 })), [{ velocityY: 2 }]).run(240);
  expect([pen.pull, rounded(pen.self.heading)]).toEqual([[0, 1], 90]);
});

test("wanderers set off every way from a stand, and get away instead of circling", () => {
  const wandering = graph("steering", "moves", node("drive", {}, node("wander")));
  const ends = Array.from({ length: 40 }, (_, seed) => new Pen(wandering, [{}], {}, seed).run(180).self);
  expect(new Set(ends.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
  // Three seconds in a straight line would be 6 m.
  expect(ends.filter(({ x, y }) => Math.hypot(x, y) > 3).length).toBeGreaterThan(35);
});

const SQUARE = [
  [0, 0],
  [10, 0],
  [10, 10],
  [0, 10],
];

test("following a path aims its look ahead further along from the nearest place on it, round corners too", () => {
  expect(ask("followPath", { points: SQUARE, lookAhead: 4 }, [{ x: 2, y: -3 }]).pull).toEqual([0.8, 0.6]);
  // 3 m to the corner and 4 m beyond it.
  expect(ask("followPath", { points: SQUARE, lookAhead: 7 }, [{ x: 7 }]).pull).toEqual([0.6, 0.8]);
  expect(ask("followPath", { points: SQUARE }, [{ y: 5 }]).pull).toEqual([0, -1]);
});

test.each([
  ["a square", SQUARE],
  [
    "a figure of eight",
    [
      [0, 0],
      [10, 10],
      [10, 0],
      [0, 10],
    ],
  ],
  [
    "a line there and back",
    [
      [0, 0],
      [10, 0],
    ],
  ],
  [
    "a path with a point twice",
    [
      [0, 0],
      [10, 0],
      [10, 0],
      [5, 8],
    ],
  ],
])("it passes the corners of %s in order, round after round", (_, points) => {
  const pen = new Pen(graph("steering", "moves", node("drive", {}, node("followPath", { points }))));
  const corners = [...new Set(points.map(String))];
  const passed = [];
  for (let tick = 0; tick < 3600; tick++) {
    const { x, y } = pen.run().self;
    const near = points.find(([atX, atY]) => Math.hypot(x - atX, y - atY) < 1.2);
    if (near && passed.at(-1) !== String(near)) passed.push(String(near));
  }
  expect(passed.slice(0, 2 * corners.length)).toEqual([...corners, ...corners]);
});

test("on a path that is no loop it stands at the end", () => {
  const pen = new Pen(steering(node("followPath", { points: SQUARE, loop: false }))).run(1200);
  expect(Math.hypot(pen.self.x, pen.self.y - 10)).toBeLessThanOrEqual(0.05);
  expect(pen.pull).toEqual([0, 0]);
});
