import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { checkWorldDocuments } from "../world/index.ts";
import { actor, at, game, node, TestWorld } from "../world/world.fixture.ts";
import { loadPhysics } from "./engine.ts";
import { prop, workshop } from "./props.fixture.ts";

beforeAll(loadPhysics);

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

test("no prop tunnels through a thin wall or a thin prop, however fast and spinning", () => {
  const plank = prop("plank", { length: 2, width: 0.1, braking: 0.1 });
  const screen = prop("screen", { length: 0.1, width: 60, mass: 10_000 });
  fc.assert(
    fc.property(
      fc.boolean(),
      between(-180, 180),
      between(5, 200),
      between(-10, 10),
      between(-60, 60),
      (isWall, heading, x, y, spin) => {
        const spawns = [at("plank", 47, 50, { heading }), ...(isWall ? [] : [at("screen", 50, 50)])];
        const world = workshop([plank, screen], spawns, {
          walls: isWall ? [{ x: 50, y: 0, width: 0.01, height: 100 }] : [],
        });
        world.fling("plank", x, y, spin);
        for (let tick = 0; tick < 40; tick++) {
          const { x: middle, heading: turn } = world.run(1).of("plank");
          expect(middle + Math.abs(Math.cos((turn * Math.PI) / 180))).toBeLessThan(50.15);
        }
      },
    ),
    { numRuns: 60, seed: 6 },
  );
});

test("a prop rebounds by its bounce, from a wall, a closed door, a higher floor and the level's edge", () => {
  const block = { x: 22, y: 15, width: 5, height: 10 };
  const levels = [
    { walls: [block] },
    { regions: [{ ...block, name: "gate", door: true, open: false }] },
    { floors: [{ ...block, z: 1 }] },
    { width: 22 },
  ];
  for (const level of levels) {
    const world = workshop([prop("ball", { shape: "round", bounce: 0.5, braking: 0.1 })], [at("ball", 20, 20)], level);
    world.fling("ball", 6, 0);
    expect(world.run(30).of("ball").speed).toBeCloseTo(3, 0);
    expect(world.of("ball").x).toBeLessThan(21);
  }
});

test("a prop at rest stays exactly where it was put", () => {
  const world = workshop([prop("box")], [at("box", 20.1, 30.7, { heading: 33 })]).run(100);
  expect(world.of("box")).toMatchObject({ x: 20.1, y: 30.7, z: 0, heading: 33 });
});

test.each([3, 60, 200])("a walker at %d m/s stops at a thin prop, and does not move it", (speed) => {
  const runner = actor("runner", { solid: true, speed, root: node("moveTo", { target: [40, 20] }) });
  const world = workshop(
    [runner, prop("box", { length: 0.1, width: 3 })],
    [at("runner", 17, 20), at("box", 20, 20)],
  ).run(120);
  expect(world.of("runner").x).toBeCloseTo(20 - 0.05 - 0.4, 1);
  expect(world.place("box")[0]).toBeCloseTo(20, 2);
});

test("a walker slides round a prop that it meets aslant, and does not squeeze between one and a wall", () => {
  const world = workshop([prop("box")], [at("box", 12, 10.2, { heading: 45 })]);
  world.walk(1, 0);
  expect(world.run(120).of("worker").x).toBeGreaterThan(13);
  const tight = workshop([prop("box")], [at("box", 12, 10.2, { heading: 45 })], {
    walls: [{ x: 0, y: 8, width: 30, height: 1.1 }],
  });
  tight.walk(1, 0);
  expect(tight.run(180).of("worker").x).toBeLessThan(11.9);
});

test.each([
  ["returns", { x: 12, y: 10, z: 0, heading: 0 }],
  ["dies", undefined],
])("a prop that slides off a ledge falls, and %s", (afterFall, view) => {
  const level = { ground: false, floors: [{ x: 5, y: 5, width: 9, height: 10 }] };
  const world = workshop([prop("box", {}, { afterFall })], [at("box", 12, 10)], level);
  world.fling("box", 8, 0, 2);
  expect(world.run(40).of("box").z).toBeLessThan(-0.3);
  world.run(60);
  expect(world.events).toEqual(["fell"]);
  expect(world.of("box")).toEqual(view && expect.objectContaining(view));
});

test("a plate's load is the mass of the props that lie on it, and not of one that is held over it", () => {
  const documents = [prop("box", { length: 0.4, width: 0.4, mass: 7 }), actor("plate", { radius: 1 })];
  const world = workshop(documents, [
    at("plate", 11.5, 10),
    at("box", 11.4, 10),
    at("box", 11.5, 10.8, { name: "second" }),
    at("box", 11.5, 8.5, { name: "beside" }),
  ]);
  expect(world.value("self.load", "plate")).toBe(14);
  world.press("grab");
  expect(world.run(30).value("self.load", "plate")).toBe(7);
});

test("a world that is restored in mid-swing, or reloaded unchanged, goes on to the same hashes", () => {
  const start = () => workshop([prop("box")], [at("box", 12, 10.3), at("box", 11, 12, { name: "other" })]);
  const [world, copy, reloaded] = [start(), start(), start()];
  for (const each of [world, reloaded]) {
    each.press("grab");
    each.face(170);
    each.run(12);
  }
  expect(world.of("box").speed).toBeGreaterThan(2);
  copy.restore(world.snapshot());
  reloaded.edit({});
  for (let tick = 0; tick < 90; tick++)
    expect(new Set([world, copy, reloaded].map((each) => each.run(1).hash())).size).toBe(1);
  expect(world.place("other")).not.toEqual([11, 12]);
});

test("a prop that is a projectile too is refused, and values without a shape are warned of", () => {
  const start = (fields) => new TestWorld(game([prop("box", {}, fields)], { spawns: [at("box", 5, 5)] }));
  expect(() => start({ projectile: { life: 1 } })).toThrow("cannot be a projectile too");
  const { project } = start({ prop: { mass: 3 } }).runtime;
  expect(checkWorldDocuments(project).map(({ message }) => message)).toEqual([
    expect.stringContaining('has no "shape"'),
  ]);
});
