import { LIMITS, NONE, SLOT_BITS, slotOf } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, expr, node, once, play, sequence } from "../world/world.fixture.ts";

const keys = { made: { type: "entity" } };
const maker = (step, made = {}) =>
  play([actor("a", { team: "players", keys, root: once(step) }), actor("thing", made)], {
    spawns: [at("a", 10, 10, { heading: 180 })],
  });

test("launch makes an actor of the launcher's team that faces the aim, is owned, and first thinks on the next tick", () => {
  const world = maker(node("launch", { actor: "thing", towards: [10, 20], offset: 1, store: "made" }), {
    root: node("flyStraight"),
  }).run(1);
  expect(world.views()[1]).toMatchObject({
    x: expect.closeTo(10),
    y: 11,
    heading: 90,
    team: "players",
    label: "Thing 1",
  });
  expect(world.value("made.owner == self and not exists(self.owner)", "a")).toBe(true);
  expect(world.run(29).value("made.y", "a")).toBeCloseTo(13.9);
  expect(world.value("made.age", "a")).toBe(0.5);
});

test.each([
  [{}, 180],
  [{ towards: expr("self") }, 180],
  [{ towards: [20, 10], turn: -30 }, -30],
])("launch with %j heads at %d degrees", (params, heading) => {
  expect(
    maker(node("launch", { actor: "thing", ...params }))
      .run(1)
      .views()[1].heading,
  ).toBeCloseTo(heading);
});

test("spawn makes an actor at a point, within the level", () => {
  const world = maker(node("spawn", { actor: "thing", at: [-5, 30], store: "made" })).run(1);
  expect(world.view(world.value("made", "a"))).toMatchObject({ x: expect.closeTo(0.3, 9), y: 30, heading: 180 });
  expect(world.happenings).toMatchObject([{ type: "spawn", x: expect.closeTo(0.3, 9), y: 30 }]);
});

test.each([
  ["die", "death", 1],
  ["vanish", "vanish", 0],
])("%s removes the agent at the end of the tick, and its key then reads as none", (type, happening, kills) => {
  const world = maker(node("spawn", { actor: "thing", store: "made" }), { root: node(type) }).run(2);
  expect(world.happenings).toMatchObject([{ type: happening }]);
  expect(["made", 'kills("thing")', 'spawned("thing")'].map((source) => world.value(source, "a"))).toEqual([
    NONE,
    kills,
    1,
  ]);
});

test("kills and spawned count the heirs of an actor too", () => {
  const world = play([actor("base"), actor("heir", { extends: "base", root: node("die") })], {
    spawns: [at("base", 5, 5), at("heir", 9, 9)],
  });
  expect(['kills("base")', 'spawned("base")', 'spawned("heir")'].map((source) => world.run(1).value(source))).toEqual([
    1, 2, 1,
  ]);
});

test("a slot is used again under a new handle with nothing of its last entity, and is retired before a handle could repeat", () => {
  const generations = 2 ** (31 - SLOT_BITS);
  const root = sequence(
    node("condition", { when: expr("not self.stunned") }),
    node("stun", { target: expr("self") }),
    node("vanish"),
  );
  const world = play([actor("a", { root })], { spawners: [{ actor: "a", interval: 0 }] });
  const handles = Array.from({ length: generations + 1 }, () => world.run(1).happenings[0].entity);
  expect(new Set(handles).size).toBe(generations + 1);
  expect(Math.max(...handles)).toBeLessThan(2 ** 31);
  expect(handles.map(slotOf).lastIndexOf(0)).toBe(generations - 1);
  expect(slotOf(handles.at(-1))).toBe(1);
});

test("the entity limit is refused by name, once for a spawner or a node and for each drop, and the game goes on", () => {
  const root = node("spawn", { actor: "thing" });
  const world = play([actor("a", { root }), actor("thing")], {
    spawns: [at("a", 5, 5)],
    spawners: [{ actor: "thing", batch: LIMITS.entities, interval: 0 }],
  }).run(2);
  world.step([{ type: "drop", actor: "thing", x: 1, y: 1 }]);
  expect(world.value('count("thing")')).toBe(LIMITS.entities - 1);
  expect(world.notes.map(({ node }) => node)).toEqual(["", "spawn", ""]);
  for (const { text } of world.notes) expect(text).toContain("the limit of 200,000 entities");
});
