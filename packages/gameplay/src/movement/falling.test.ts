import { expect, test } from "vitest";
import { worker, workshop } from "../props/props.fixture.ts";
import { actor, at, expr, node, once, play } from "../world/world.fixture.ts";

/** The near floor ends at x = 12, and the far one begins after a gap. The worker makes 3 m a second from x = 10. */
function chasm(gap: number, fields = {}, far = {}) {
  const floors = [
    { x: 2, y: 5, width: 10, height: 10 },
    { x: 12 + gap, y: 5, width: 10, height: 10, ...far },
  ];
  const world = workshop([], [], { ground: false, floors }, worker({ walksOffLedges: true, ...fields }));
  world.walk(1, 0);
  return world;
}

const state = (world) => ["inAir", "isFalling", "onFloor"].filter((name) => world.value(`self.${name}`, "worker"));

test("a jump peaks at its height, and lands after 2 * sqrt(2 h / g) seconds", () => {
  const world = workshop([], []);
  world.press("jump");
  expect([world.run(16).of("worker").z, state(world)]).toEqual([expect.closeTo(0.8, 2), ["inAir", "isFalling"]]);
  expect(state(world.run(16))).toContain("inAir");
  expect([world.run(1).of("worker").z, state(world)]).toEqual([0, ["onFloor"]]);
});

test("there is no second jump in the air", () => {
  const world = workshop([], []);
  const read = world.watch("worker");
  world.press("jump");
  world.press("jump");
  expect(read("jump").reason).toBe("it is already in the air");
});

test("one who does not walk off ledges stops at the edge", () => {
  expect(chasm(1, { walksOffLedges: false }).run(90).of("worker")).toMatchObject({ x: expect.closeTo(11.7), z: 0 });
});

test("one who does stands on the rim up to the very edge, falls beyond it, and returns a metre back", () => {
  const world = chasm(3);
  expect([world.run(39).of("worker").x > 11.9, world.of("worker").z, state(world)]).toEqual([true, 0, []]);
  expect(state(world.run(6))).toEqual(["inAir", "isFalling"]);
  world.walk(0, 0);
  expect(world.run(40).of("worker")).toMatchObject({ x: expect.closeTo(10.7), z: 0 });
  expect([world.events, state(world)]).toEqual([["fell"], ["onFloor"]]);
});

test("one who dies of a fall counts as killed", () => {
  expect(chasm(3, { afterFall: "dies" }).run(120).value('kills("worker")')).toBe(1);
});

test("one can walk back from the rim, and neither a wall nor the level's edge is a ledge", () => {
  const world = chasm(3).run(39);
  world.walk(-1, 0);
  expect(state(world.run(10))).toEqual(["onFloor"]);
  for (const level of [{ width: 12 }, { walls: [{ x: 12, y: 0, width: 0.1, height: 30 }] }]) {
    const walled = workshop([], [], level, worker({ walksOffLedges: true }));
    walled.walk(1, 0);
    expect([walled.run(90).of("worker").x, state(walled)]).toEqual([expect.closeTo(11.7), ["onFloor"]]);
  }
});

// A jump lasts 0.57 s, and so covers 1.7 m.
test.each([
  ["clears a gap", 1.4, {}, 0],
  ["lands on a ledge within its height", 0.5, { z: 0.7 }, 0.7],
  ["goes down to a lower floor", 1.4, { z: -1 }, -1],
])("a jump %s", (_, gap, far, z) => {
  const world = chasm(gap, {}, far).run(37);
  world.press("jump");
  expect([world.run(70).of("worker").x > 14, world.of("worker").z, state(world)]).toEqual([true, z, ["onFloor"]]);
});

test.each([
  ["a gap that is too wide", 2.6, {}],
  ["a ledge that is too high", 0.5, { z: 1.5 }],
])("a jump at %s ends in a fall", (_, gap, far) => {
  const world = chasm(gap, {}, far).run(37);
  world.press("jump");
  expect(world.run(70).events).toEqual(["fell"]);
});

test("a jump does not pass a wall", () => {
  const world = workshop([], [], { walls: [{ x: 11, y: 0, width: 0.1, height: 30 }] });
  world.walk(1, 0);
  world.press("jump");
  expect(world.run(60).of("worker").x).toBeCloseTo(10.7);
});

test("Keep facing turns the short way at its rate, and Teleport puts a body where it fits", () => {
  const turner = actor("turner", { root: node("keepFacing", { target: expr("self + polar(-170, 1)"), speed: 60 }) });
  const hopper = actor("hopper", { root: once(node("teleport", { to: [200, 7] })) });
  const world = play([turner, hopper], { spawns: [at("turner", 5, 5, { heading: 170 }), at("hopper", 9, 9)] });
  expect([world.run(5).of("turner").heading, world.run(30).of("turner").heading]).toEqual([
    expect.closeTo(175),
    expect.closeTo(-170),
  ]);
  expect(world.place("hopper")).toEqual([99.7, 7]);
});
