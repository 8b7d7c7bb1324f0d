import { traceAgent } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { plot } from "../navigation/levels.fixture.ts";
import { actor, at, expr, node, once, play } from "../world/world.fixture.ts";

const markers = [
  { name: "east", position: [8, 5] },
  { name: "south", position: [8, 9] },
  { name: "cell", position: [17, 17] },
];
/** The cell is walled off behind a sharp corner. */
const walls = [plot(6, 14.5, 18, 1, { angle: -45 }), plot(11, 11, 6, 0.3, { angle: 45 })];
const guard = (root, level = {}) =>
  play([actor("a", { root })], { spawns: [at("a", 5, 5)] }, { width: 20, height: 20, markers, walls, ...level });
const patrol = (params) => node("patrol", { stopAt: 0, ...params });
const placesAfter = (world, ...ticks) => ticks.map((count) => world.run(count).place("a"));

test.each([
  ["round and round", [30, 40, 50, 30], [8, 5]],
  ["back and forth", [30, 40, 50, 50], [8, 9]],
  ["once", [30, 40, 50, 30], [5, 5]],
])("a patrol that goes %s visits its markers and then its points", (order, ticks, last) => {
  const world = guard(once(patrol({ markers: ["east", "south"], points: [[5, 5]], order })));
  expect(placesAfter(world, ...ticks)).toEqual([[8, 5], [8, 9], [5, 5], last]);
});

test("a patrol pauses at each stop", () => {
  expect(placesAfter(guard(patrol({ markers: ["east", "south"], pause: 1 })), 30, 60, 10)).toEqual([
    [8, 5],
    [8, 5],
    [8, 6],
  ]);
});

test("a patrol skips a stop on another island at once, says why, and goes on", () => {
  const world = guard(patrol({ markers: ["east", "cell", "south"] }));
  const trace = traceAgent(world.runtime, world.named("a"));
  expect(placesAfter(world, 30, 40, 10)).toEqual([
    [8, 5],
    [8, 9],
    [8, 8],
  ]);
  expect(trace().readouts.map(({ text }) => text)).toEqual(["Skipped cell: no way leads there"]);
  expect(trace().figures.filter(({ shape }) => shape === "cross")).toMatchObject([{ at: { x: 17, y: 17 } }]);
});

test.each([
  [["cell"], "no way leads to any of its stops"],
  [[], "it has no markers and no points"],
])("a patrol of %j fails: %s", (stops, reason) => {
  const world = guard(patrol({ markers: stops }));
  const did = world.watch("a");
  world.step();
  expect(did("patrol")).toMatchObject({ status: "failure", reason });
});

test("an interrupted patrol goes on to the stop that it was making for", () => {
  const rest = node("guard", { when: expr("time() >= 1 and time() < 2") }, node("keepRunning"));
  const world = guard(node("reactiveSelector", {}, rest, patrol({ markers: ["east", "south"] })));
  expect(placesAfter(world, 120, 10)).toEqual([
    [8, 8],
    [8, 9],
  ]);
});

const flee = (from, distance) => once(node("fleeTo", { from, distance }));

test("flee to runs straight away on open floor, draws where to, and succeeds once far enough", () => {
  const world = guard(flee([4, 5], 5.95));
  const trace = traceAgent(world.runtime, world.named("a"));
  world.step();
  expect(trace().figures).toMatchObject([
    { shape: "circle", radius: 5.95 },
    { shape: "arrow", to: { y: 5 } },
  ]);
  const did = world.watch("a");
  expect(world.run(80).place("a")).toEqual([10, 5]);
  expect(did("fleeTo").status).toBe("success");
});

test("flee to escapes along a wall at its back", () => {
  const world = guard(flee([4, 5.2], 4), { walls: [plot(5.3, 0, 1, 20)] }).run(90);
  const { x, y } = world.of("a");
  expect(Math.hypot(x - 4, y - 5.2)).toBeGreaterThanOrEqual(4);
});

test("flee to fails where no place is further away", () => {
  const world = guard(flee([3, 3], 9), { width: 5.3, height: 5.3, walls: [plot(0, 0, 5.3, 1), plot(0, 0, 1, 5.3)] });
  const did = world.watch("a");
  world.step();
  expect(did("fleeTo")).toMatchObject({ status: "failure", reason: "it is cornered" });
});
