import fc from "fast-check";
import { expect, test } from "vitest";
import { actor, at, node, play } from "../world/world.fixture.ts";

const to = (x, y) => node("moveTo", { target: [x, y], stopAt: 0 });
const wall = { x: 12, y: 0, width: 0.05, height: 100 };
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test.each([
  [false, 11.7],
  [true, 11.6],
])("a body slides along a wall (flies: %s)", (flies, x) => {
  const world = play(
    [actor("a", { root: node("moveByInput"), controls: "pad", flies })],
    { spawns: [at("a", 10, 10)], player: "a" },
    { walls: [wall] },
  );
  world.apply({ type: "move", action: "move", x: 3, y: 4 });
  expect(world.run(100).place("a")).toEqual([x, 18]);
});

test("a body that walls do not block passes through, but stays in the level", () => {
  const world = play(
    [actor("a", { root: to(500, 10), blockedByWalls: false, speed: 60 })],
    { spawns: [at("a", 10, 10)] },
    { walls: [wall] },
  );
  expect(world.run(200).place("a")).toEqual([99.6, 10]);
});

test("no speed or size takes a body that flies through a thin wall", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(1, 200), between(0.05, 2), between(-50, 150), (speed, radius, y) => {
      const world = play(
        [actor("a", { root: to(90, y), speed, radius, flies: true })],
        { spawns: [at("a", 9.5, 50)] },
        { walls: [wall] },
      );
      expect(world.run(60).of("a").x).toBeLessThanOrEqual(12 - radius + 1e-9);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a spawn inside a wall on the level's edge comes out on the open side", () => {
  const world = play([actor("a")], { spawns: [at("a", 10, 0.5)] }, { walls: [{ x: 0, y: 0, width: 100, height: 3 }] });
  expect(world.place("a")).toEqual([10, 3.3]);
});

test("two solid bodies on one point part evenly and gently, until they just touch", () => {
  const world = play([actor("a", { solid: true })], { spawns: [at("a", 10, 10), at("a", 10, 10, { name: "b" })] });
  expect(apart(...world.run(1).views())).toBeCloseTo(0.8 * 0.3);
  const [a, b] = world.run(120).views();
  expect([apart(a, b), a.x + b.x, a.y + b.y]).toEqual([expect.closeTo(0.8), expect.closeTo(20), expect.closeTo(20)]);
});

test("a body with no speed is never pushed, and one that is not solid neither pushes nor is pushed", () => {
  const world = play([actor("post", { solid: true, speed: 0 }), actor("a", { solid: true }), actor("mist")], {
    spawns: [at("post", 10, 10), at("a", 10.2, 10), at("mist", 10.5, 10.1)],
  }).run(120);
  expect(["post", "a", "mist"].map((name) => world.place(name))).toEqual([
    [10, 10],
    [10.8, 10],
    [10.5, 10.1],
  ]);
});

test("a heap of hundreds spreads out until hardly any overlap", () => {
  const world = play([actor("a", { solid: true })], {
    spawners: [{ actor: "a", places: [[50, 50]], batch: 300, total: 300 }],
  });
  const bodies = world.run(900).views();
  const closest = Math.min(...bodies.flatMap((a, index) => bodies.slice(index + 1).map((b) => apart(a, b))));
  expect(closest).toBeGreaterThan(0.7);
});

test("a crowd that presses into a corner packs and comes to rest, and is not crushed onto one point", () => {
  const runner = actor("runner", {
    solid: true,
    radius: 0.2,
    speed: 4,
    root: node("moveTo", { target: [0, 0], stopAt: 0 }),
  });
  const spawns = Array.from({ length: 30 }, (_, index) => ({
    actor: "runner",
    position: [3 + (index % 6), 3 + Math.floor(index / 6)],
  }));
  const crowd = play([runner], { spawns }).run(480).views();
  const gaps = crowd.flatMap((a) => crowd.filter((b) => b !== a).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  // An overlap holds firm at half of the 0.4 m at which two touch, and one step is 0.07 m.
  expect(Math.min(...gaps)).toBeGreaterThan(0.2 - 0.07);
  expect(
    Math.max(...crowd.map(({ x, y, previousX, previousY }) => Math.hypot(x - previousX, y - previousY))),
  ).toBeLessThan(0.005);
});
