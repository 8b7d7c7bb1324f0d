import { expect, test } from "vitest";
import { ask, graph, node, Pen, rounded, steering } from "../plain-bodies.fixture.ts";

const unit = (x, y) => [x, y].map((part) => rounded(part / Math.hypot(x, y)));
const exact = { margin: 0, lookAhead: 2, range: 20 };

test("avoiding agents keeps its velocity and steps aside by how soon the bodies would touch", () => {
  // At 1 m/s, the 1 m between the bodies is gone in 1 s, which is half of the look ahead.
  expect(ask("avoidAgents", exact, [{ velocityX: 1 }, { x: 2 }]).pull).toEqual([0.5, 0.5]);
  // 0.6 m off its line, they touch 0.8 m short of passing, and it steps to the other side.
  expect(ask("avoidAgents", exact, [{ velocityX: 1 }, { x: 1.8, y: 0.6 }]).pull).toEqual([0.5, -0.5]);
});

test("it heeds the soonest collision and not the nearest body", () => {
  const near = { x: 2.5, y: -0.6 };
  const fast = { x: 5.8, y: 0.6, velocityX: -9 };
  expect(ask("avoidAgents", exact, [{ velocityX: 1 }, near, fast]).pull).toEqual([0.5, -0.75]);
});

test.each([
  ["passes by", { x: 2, y: 1.01 }],
  ["is behind", { x: -2 }],
  ["moves along", { x: 2, velocityX: 1 }],
  ["comes too late", { x: 3.1 }],
])("it has no answer for one that %s", (_, other) => {
  expect(ask("avoidAgents", exact, [{ velocityX: 1 }, other]).answer("avoidAgents")).toBe("no collision is coming");
});

test("two that swap places head on pass without touching", () => {
  const going = (id, x) =>
    graph(
      "steering",
      id,
      node("drive", {}, node("priority", {}, node("avoidAgents"), node("arrive", { target: [x, 0] }))),
    );
  const pen = new Pen([going("east", 10), going("west", 0)], [{}, { x: 10 }]);
  pen.runtime.assign(1, { graph: "west" });
  const [a, b] = pen.things;
  for (let tick = 0; tick < 600; tick++) expect(pen.run() && Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(1);
  expect([Math.round(a.x), Math.round(b.x) + 0]).toEqual([10, 0]);
});

/** A wall across x = `at`, for a body at the origin. */
const wallAt = (at) => ({
  castAtWalls: (_, byX, byY, hit) =>
    byX > at && Boolean(Object.assign(hit, { distance: (Math.hypot(byX, byY) * at) / byX, normalX: -1, normalY: 0 })),
});

test("avoiding walls turns along the wall, and out by the share of the ray that is cut off", () => {
  // The ray is the radius and 1.5 m long.
  expect(ask("avoidWalls", {}, [{ velocityX: 2 }], wallAt(1.5)).pull).toEqual(unit(-0.25, 1));
  expect(ask("avoidWalls", { angle: 0 }, [{ velocityX: 1.6, velocityY: -1.2 }], wallAt(0.8)).pull).toEqual(
    unit(-0.5, -1),
  );
});

test("its rays shorten as it slows, and a whisker finds a wall beside it", () => {
  expect(ask("avoidWalls", {}, [{ velocityX: 1 }], wallAt(1.5)).answer("avoidWalls")).toBe("no wall is ahead");
  expect(ask("avoidWalls", {}, [{}], wallAt(0.1)).answer("avoidWalls")).toBe("it is standing");
  // A whisker of 0.5 + 0.9 m, square to its course, is cut in half.
  expect(ask("avoidWalls", { angle: 90 }, [{ velocityY: 2 }], wallAt(0.7)).pull).toEqual(unit(-0.5, 1));
});

test("while a wall is ahead it keeps to the side that it chose, though the other has become nearer", () => {
  const pen = new Pen(steering(node("avoidWalls", { angle: 0 })), [{ velocityX: 1.6, velocityY: -1.2 }], wallAt(0.8));
  pen.run();
  Object.assign(pen.self, { velocityX: 1.6, velocityY: 1.2 });
  expect(pen.run().pull).toEqual(unit(-0.5, -1));
});

/** Ground that ends 0.6 m to the east, and wherever else `isOff` says. */
const ground = (isOff = (_x, _y) => false) => ({ reach: (_, x, y) => (x > 0.6 || isOff(x, y) ? 0.5 : 1) });

test("avoiding edges tries right and left by turns, and narrows the first clear way to an eighth of a step", () => {
  // The ground ends at 53.13 degrees. 60 is clear, 45 and 52.5 are not, and 56.25 is.
  const [x, y] = [Math.cos, Math.sin].map((part) => rounded(part((56.25 * Math.PI) / 180)));
  expect(ask("avoidEdges", {}, [{ velocityX: 2 }], ground()).pull).toEqual([x, y]);
  expect(
    ask(
      "avoidEdges",
      {},
      [{ velocityX: 2 }],
      ground((_, y) => y > 0),
    ).pull,
  ).toEqual([x, -y]);
  expect(ask("avoidEdges", {}, [{ velocityX: -2 }], ground()).answer("avoidEdges")).toBe("the way ahead is clear");
});

test("it keeps to the side that it chose for as long as it has an answer", () => {
  let rightIsOff = true;
  const pen = new Pen(
    steering(node("avoidEdges")),
    [{ velocityX: 2 }],
    ground((_, y) => rightIsOff && y > 0),
  ).run();
  rightIsOff = false;
  Object.assign(pen.self, { velocityX: 2, velocityY: 0 });
  expect(pen.run().pull[1]).toBeLessThan(0);
});

test.each([
  [0, 0],
  [0.2, 11],
])("with a hold of %d s it keeps to its way for %d more ticks once the edge is gone", (hold, ticks) => {
  let isOff = true;
  const pen = new Pen(steering(node("avoidEdges", { hold })), [{ velocityX: 2 }], {
    reach: (_, x) => (isOff && x > 0.6 ? 0.5 : 1),
  }).run();
  const way = pen.pull;
  isOff = false;
  for (let tick = 0; tick < ticks; tick++) expect(pen.run().pull).toEqual(way);
  expect(pen.run().answer("avoidEdges")).toBe("the way ahead is clear");
});

test("a body that is held up at an edge looks the way that it tries to go", () => {
  const held = { move() {}, ...ground() };
  const pen = new Pen(
    steering(node("avoidEdges", { distance: 2 }), node("seek", { target: [9, 0] })),
    [{ heading: 180 }],
    held,
  );
  expect([pen.run().answer("avoidEdges"), pen.run().answer("avoidEdges")]).toEqual(["it is standing", "running"]);
});
