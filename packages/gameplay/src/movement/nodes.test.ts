import { expect, test } from "vitest";
import { actor, at, expr, node, once, play, sequence } from "../world/world.fixture.ts";

const moveTo = (target, more = {}) => node("moveTo", { target, stopAt: 0, ...more });
const walker = (root, fields = {}, level = {}) =>
  play([actor("a", { root, ...fields })], { spawns: [at("a", 10, 10)] }, level);

test("move to goes straight at the actor's speed, faces its way, and stops exactly at the stop distance", () => {
  const world = walker(once(moveTo([13, 14], { stopAt: 0.95 })));
  const did = world.watch("a");
  expect(world.run(10).place("a")).toEqual([10.6, 10.8]);
  expect(world.value("self.heading", "a")).toBeCloseTo(53.13, 2);
  expect(world.value("self.speed", "a")).toBeCloseTo(6);
  expect(world.run(50).place("a")).toEqual([12.43, 13.24]);
  expect(did("moveTo")).toMatchObject({ status: "success", tick: 41 });
  expect(world.value("self.speed", "a")).toBe(0);
});

test("the speed factor multiplies the actor's speed", () => {
  expect(
    walker(moveTo([50, 10], { speed: 0.5 }))
      .run(20)
      .place("a"),
  ).toEqual([11, 10]);
});

test("move to follows an entity, and fails and stops when it is gone", () => {
  const world = play(
    [
      actor("a", { root: moveTo(expr('named("b")'), { speed: 2 }) }),
      actor("b", { root: sequence(moveTo([12, 14]), node("vanish")) }),
    ],
    { spawns: [at("a", 10, 10), at("b", 12, 10)] },
  );
  const did = world.watch("a");
  const [x, y] = world.run(41).place("a");
  expect(Math.hypot(x - 12, y - 14)).toBeLessThan(0.2);
  expect(world.run(5).place("a")).toEqual([x, y]);
  expect(did("moveTo")).toMatchObject({ status: "failure", reason: "named(…) is none" });
});

test("a target that is no place is reported once, and the agent stays where it is", () => {
  const world = walker(moveTo(expr("point(1 / 0, 0)"))).run(5);
  expect(world.place("a")).toEqual([10, 10]);
  expect(world.notes).toMatchObject([{ kind: "fault", node: "moveTo", text: expect.stringContaining("not a place") }]);
});

test("walk to nearest picks the nearest of an actor or its heirs, and stops body to body", () => {
  const world = play(
    [
      actor("a", { root: node("walkToNearest", { actor: "base", gap: 0.5 }) }),
      actor("base", { radius: 1 }),
      actor("heir", { extends: "base" }),
    ],
    { spawns: [at("a", 10, 10), at("base", 1, 10), at("heir", 15, 10)] },
  );
  const did = world.watch("a");
  expect(world.run(60).place("a")).toEqual([13.1, 10]);
  expect(did("walkToNearest").status).toBe("success");
});

test("walk to nearest fails when there is nobody", () => {
  const world = walker(node("walkToNearest", { actor: "a" }));
  const did = world.watch("a");
  world.step();
  expect(did("walkToNearest")).toMatchObject({ status: "failure", reason: "there is none of its actor" });
});

test.each([
  ["guard", {}],
  ["invert", {}],
  ["forceSuccess", {}],
  ["forceFailure", {}],
  ["repeat", {}],
  ["retry", {}],
  ["keepRunningUntilFailure", {}],
  ["runOnce", {}],
  ["runLimit", {}],
  ["cooldown", {}],
  ["timeout", { seconds: 9 }],
  ["weave", { width: 0 }],
])("under %s, a long walk is halted once and stops on the tick on which a higher branch takes over", (type, params) => {
  const higher = node("guard", { when: expr("time() >= 0.5") }, node("keepRunning"));
  const world = walker(node("reactiveSelector", {}, higher, node(type, params, sequence(moveTo([90, 10])))));
  const halted = [];
  world.runtime.observe({ halted: (place) => place.node === "moveTo" && halted.push(world.tick) });
  expect(world.run(90).place("a")).toEqual([13, 10]);
  expect(halted).toEqual([30]);
});

test("when one move interrupts another, halting the old does not stop the new", () => {
  const higher = node("guard", { when: expr("time() >= 0.5") }, moveTo([13, 90]));
  expect(
    walker(node("reactiveSelector", {}, higher, moveTo([90, 10])))
      .run(31)
      .place("a"),
  ).toEqual([13, 10.1]);
});

test("of two moves side by side the later one owns the agent, and the other fails with the reason", () => {
  const world = walker(node("parallel", { successes: 1, failures: "all" }, moveTo([90, 10]), moveTo([10, 90])));
  const did = world.watch("a");
  expect(world.run(10).place("a")).toEqual([10, 11]);
  expect(did("moveTo")).toMatchObject({ status: "failure", reason: expect.stringContaining("taken over") });
});

test("a move that is over at once does not disturb one that runs beside it", () => {
  const arrived = node("repeat", { times: "forever" }, moveTo(expr("self")));
  expect(
    walker(node("parallel", {}, moveTo([90, 10]), arrived))
      .run(10)
      .place("a"),
  ).toEqual([11, 10]);
});

test("fly straight covers its distance along the heading, and succeeds", () => {
  const world = play([actor("a", { root: once(node("flyStraight", { distance: 2.05 })) })], {
    spawns: [at("a", 10, 10, { heading: -90 })],
  });
  const did = world.watch("a");
  expect(world.run(40).place("a")).toEqual([10, 7.95]);
  expect(did("flyStraight")).toMatchObject({ status: "success", tick: 21 });
});

test.each([
  ["the level's clearance from it if it walks", {}, 11.7],
  ["its radius from it if it flies", { flies: true }, 11.6],
])("fly straight fails at a wall, %s", (_, fields, x) => {
  const world = walker(once(node("flyStraight")), fields, { walls: [{ x: 12, y: 0, width: 1, height: 20 }] });
  const did = world.watch("a");
  expect(world.run(40).place("a")).toEqual([x, 10]);
  expect(did("flyStraight")).toMatchObject({ status: "failure", reason: "it met a wall" });
});

const weaving = (width) => node("weave", { width, period: 2 }, node("flyStraight", { distance: 80 }));

test("weave swings half its width to each side once a period, and costs no headway", () => {
  const world = walker(weaving(3));
  const quarters = [1, 2, 3, 4].map(() => world.run(30).place("a"));
  const side = Math.sign(quarters[0][1] - 10);
  expect(quarters).toEqual([
    [13, 10 + 1.5 * side],
    [16, 10],
    [19, 10 - 1.5 * side],
    [22, 10],
  ]);
});

test("a new width acts on the next tick for all who weave, with no jump and no restart", () => {
  const world = play([actor("a", { root: weaving(0) })], {
    spawns: [at("a", 10, 10), at("a", 10, 30, { name: "b" })],
  }).run(60);
  expect(world.edit({ "tree:a": actor("a", { root: weaving(4) })[1] })).toMatchObject({ kept: 2, restarted: [] });
  world.step();
  for (const { y, previousY } of world.views())
    expect(Math.abs(y - previousY)).toBeCloseTo(2 * Math.sin(Math.PI / 60), 9);
});

test("a weave far wider than the way is long arrives just as soon as a straight walk", () => {
  const world = walker(once(node("weave", { width: 30, period: 0.5 }, moveTo([14, 10]))), { speed: 1 });
  expect(world.run(240).place("a")).toEqual([14, 10]);
});

test("face turns the agent, and wins over the move on that tick", () => {
  const world = walker(
    node("reactiveSequence", {}, node("face", { target: expr("self + point(0, -1)") }), moveTo([90, 10])),
  ).run(5);
  expect(world.of("a")).toMatchObject({ heading: -90, x: expect.closeTo(10.5) });
});

test("move by input follows the player's stick, no faster on a diagonal, and moves nobody else", () => {
  const world = play([actor("a", { root: node("moveByInput"), controls: "pad" })], {
    spawns: [at("a", 10, 10), at("a", 20, 20, { name: "twin" })],
    player: "a",
  });
  world.step([{ type: "move", action: "move", x: 3, y: -4 }]);
  expect(world.run(9).place("a")).toEqual([10.6, 9.2]);
  world.step([{ type: "move", action: "move", x: 0, y: 0 }]);
  expect([world.place("a"), world.place("twin")]).toEqual([
    [10.6, 9.2],
    [20, 20],
  ]);
});
