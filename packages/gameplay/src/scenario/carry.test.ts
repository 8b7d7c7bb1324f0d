import { checkProject, Project, runnableDocuments } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { slotFor } from "../entities/index.ts";
import { runScenario, testScenario } from "../testing/index.ts";
import { checkWorldDocuments, gameManifest, World } from "../world/index.ts";
import { actor, at, document, expr, node, once } from "../world/world.fixture.ts";

const GOLD = { "world.gold": { type: "number" } };
const set = (key, source) => node("setValue", { key, value: expr(source) });

/** Each level earns 5 gold and a rank. */
const hero = actor("hero", {
  health: 10,
  inventory: [{ item: "key" }],
  keys: { ...GOLD, rank: { type: "number" }, mood: { type: "number" } },
  root: once(set("world.gold", "world.gold + 5"), set("rank", "rank + 1"), set("mood", "7")),
});
const ALL = { values: ["world.gold", "rank"], actor: "hero", inventory: true, health: true, unlocks: true };
const level = (id, fields = {}) =>
  document("scenario", id, { spawns: [at("hero", 2, 2)], player: "hero", win: { when: true }, carry: ALL, ...fields });
const project = (...scenarios) => [...hero, ...actor("key"), ...actor("gem"), ...scenarios];
const LOOP = [level("one", { next: "two" }), level("two", { next: "one" })];

function playedOut(carry) {
  const world = new World({ documents: project(level("one", { carry, unlocks: ["dash"] })), scenario: "one" });
  world.stage.combat.setHealth(slotFor(world.player), 4);
  world.stage.inventories.remove(world.player, "key", 1);
  world.stage.inventories.add(world.player, { item: "gem", amount: 2 });
  world.step();
  return world.carryOut();
}

test("what is carried is plain JSON of the parts that the scenario names", () => {
  expect(playedOut({})).toEqual({});
  expect(playedOut(ALL)).toEqual({
    unlocks: ["dash"],
    values: { "world.gold": 5, rank: 1 },
    inventory: [{ item: "gem", amount: 2 }],
    health: 4,
  });
});

test("the next level starts at tick 0 with it, and keeps it through a reload", () => {
  const documents = project(...LOOP);
  const world = new World({ documents, scenario: "two", carried: JSON.parse(JSON.stringify(playedOut(ALL))) });
  world.reload(project(LOOP[0], { ...LOOP[1], goal: "Win", unlocks: ["roll"] }));
  expect([...world.stage.abilities.unlocks]).toEqual(["dash", "roll"]);
  const read = (name) => world.runtime.read(world.player, name);
  expect([world.tick, read("world.gold"), read("rank"), read("mood")]).toEqual([0, 5, 1, 0]);
  expect([world.view(world.player).health, world.inventory()]).toMatchObject([4, [{ item: "gem", amount: 2 }]]);
  expect(world.hash()).not.toBe(new World({ documents, scenario: "two" }).hash());
});

test("what has no place in the next level is left behind", () => {
  const carried = { values: { rank: "high", other: 1 }, inventory: [{ item: "lost", amount: 1 }], health: 99 };
  const world = new World({ documents: project(...LOOP), scenario: "two", carried });
  expect([world.runtime.read(world.player, "rank"), world.inventory(), world.view(world.player).health]).toEqual([
    0,
    [],
    10,
  ]);
});

const problemsOf = (documents) => {
  const all = new Project(documents, gameManifest);
  return [...checkProject(all), ...checkWorldDocuments(all)].map(({ document, message }) => `${document} ${message}`);
};

test("levels in a loop keep their names and the types of their keys to themselves", () => {
  const one = level("one", {
    next: "two",
    blackboard: { "world.door": { type: "number" } },
    loss: { when: expr('exists(named("boss"))') },
  });
  const two = level("two", {
    next: "one",
    blackboard: { "world.door": { type: "text" } },
    spawns: [at("hero", 2, 2), at("gem", 3, 3, { name: "boss" })],
  });
  expect(problemsOf(project(one, two))).toEqual([expect.stringMatching(/^scenario:one .*"boss"/)]);
});

test("a broken or missing successor is an error that does not stop the level before it", () => {
  const documents = project(LOOP[0], level("two", { level: "nowhere" }));
  const runnable = runnableDocuments(new Project(documents, gameManifest), new Map());
  expect([...runnable.heldBack]).toEqual(["scenario:two"]);
  expect(problemsOf(runnable.documents.values())).toEqual([expect.stringMatching(/"next" names the scenario "two"/)]);
  for (const each of [documents, runnable.documents.values()])
    expect(new World({ documents: each, scenario: "one" }).tick).toBe(0);
});

const leg = (id, base, after, gold, more = {}) =>
  document("scenario", id, { extends: base, after, expectations: [{ that: expr(`world.gold == ${gold}`) }], ...more });
const playThrough = (second = {}) =>
  testScenario(
    project(...LOOP, leg("a", "one", undefined, 5), leg("b", "two", "a", 10, second), leg("c", "one", "b", 15)),
    "c",
  );

test("a test plays the tests that it comes after, each with what the one before carries", () => {
  expect(playThrough()).toEqual({ id: "c", passed: true });
});

test.each([
  [{ carry: { values: [] } }, /^In level 3 of 3, "c": Tick 1 .*world.gold == 15/],
  [{ win: { when: false }, duration: 1 }, /^In level 2 of 3, "b": Tick 60 .*should be won, but it is undecided/],
  [{ extends: "one" }, /^In level 2 of 3, "b": "after" names "a", whose next level is "two"/],
  [{ after: "c" }, /"after" leads back to this test/],
  [{ after: "z" }, /^In level 1 of 2, "b": "after" names the scenario "z", which does not exist/],
])("with %j in the second, it says in which level it failed", (second, message) => {
  expect(playThrough(second).message).toMatch(message);
});

test("a plain run of a test also starts with what those before it hand on, and says if one is not won", () => {
  const rich = { win: { when: expr("world.gold >= 10") }, duration: 1 };
  const run = (first = {}, after = "a") =>
    runScenario(project(...LOOP, leg("a", "one", undefined, 5, first), leg("b", "two", after, 10, rich)), "b").outcome;
  expect([run(), run({}, "")]).toEqual(["won", null]);
  expect(() => run({ win: { when: false }, duration: 1 })).toThrow('comes after "a", which is undecided');
});
