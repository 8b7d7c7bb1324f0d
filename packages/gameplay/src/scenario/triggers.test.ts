import { checkProject, Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { checkWorldDocuments, gameManifest } from "../world/index.ts";
import { actor, at, expr, game, node, once, TestWorld, tree } from "../world/world.fixture.ts";

const PARAMETERS = { target: { type: "entity" }, by: { type: "number", default: 1 } };
const KEYS = { "world.sum": { type: "number" }, "world.x": { type: "number" } };

const commands = (id, ...steps) => ({
  ...tree(id, node("commandSequence", {}, ...steps), KEYS),
  kind: "commands",
  parameters: PARAMETERS,
});
const set = (key, source) => node("setValue", { key, value: expr(source) });
const add = commands("add", set("world.sum", "world.sum + by"), set("world.x", "exists(target) ? target.x : -1"));
const slow = commands("slow", node("wait", { seconds: 1 }), set("world.sum", "world.sum + by"));
const walk = (...xs) => once(...xs.map((x) => node("moveTo", { target: [x, 5], stopAt: 0 })));

/** It walks 0.1 m a tick from x = 2.05, so it is in the region from tick 30 to tick 49. */
const hero = actor("hero", { root: walk(9, 2) });
const LEVEL = { regions: [{ name: "mat", x: 5, y: 0, width: 2, height: 10 }] };

function documentsWith(triggers, others = [], spawns = []) {
  const scenario = { spawns: [at("hero", 2.05, 5), ...spawns], player: "hero", blackboard: KEYS };
  const all = triggers.map((trigger) => ({ commands: "add", ...trigger }));
  return game([hero, add, slow, ...others], { ...scenario, triggers: all }, LEVEL);
}
const start = (...given) => new TestWorld(documentsWith(...given));
const sum = (world) => world.value("world.sum");

test("entering fires on the tick after the step in, once, with the one who entered as the target", () => {
  const world = start([{ region: "mat" }]);
  expect(sum(world.run(30))).toBe(0);
  expect([sum(world.run(1)), world.value("world.x")]).toEqual([1, expect.closeTo(5.05)]);
  expect([sum(world.run(200)), world.views().length]).toEqual([1, 1]);
});

test("with repeat, entering and leaving fire each time, and arguments are evaluated as it fires", () => {
  const leaving = { on: "leave", region: "mat", repeat: true, args: { by: expr("self.x > 6 ? 10 : 100") } };
  const world = start([{ region: "mat", repeat: true }, leaving]);
  expect([sum(world.run(50)), sum(world.run(1)), sum(world.run(200))]).toEqual([1, 11, 112]);
});

test("one who is inside already sets it off as soon as its condition holds", () => {
  const world = start([{ region: "mat", when: expr("self.x > 6") }]);
  expect([sum(world.run(40)), sum(world.run(1))]).toEqual([0, 1]);
});

test.each([
  [{ who: "player" }, 1],
  [{ who: "actor", actor: "rat" }, 2],
  [{ who: "anyone" }, 3],
])("%j counts %d of the player, two rats and a marker", (who, count) => {
  const others = [actor("rat"), actor("fat-rat", { extends: "rat" }), actor("marker", { hittable: false })];
  const spawns = [at("rat", 6, 1), at("fat-rat", 6, 2), at("marker", 6, 3)];
  expect(sum(start([{ region: "mat", repeat: true, ...who }], others, spawns).run(40))).toBe(count);
});

test("an arc over a region enters it, however high", () => {
  const frog = actor("frog", { root: once(node("moveInArc", { to: [9, 1], height: 9, range: 9 })) });
  expect(sum(start([{ region: "mat", who: "actor", actor: "frog" }], [frog], [at("frog", 3, 1)]).run(40))).toBe(1);
});

test("a time fires on its tick, and with repeat at that interval", () => {
  const world = start([
    { on: "time", at: 0.5 },
    { on: "time", at: 1, repeat: true, args: { by: 10 } },
  ]);
  expect([30, 1, 29, 1, 59, 1].map((ticks) => sum(world.run(ticks)))).toEqual([0, 1, 1, 11, 11, 21]);
});

test("a condition fires each time that it comes to hold", () => {
  const world = start([{ on: "condition", when: expr("self.x > 3 and self.x < 8"), repeat: true }]);
  expect([sum(world.run(10)), sum(world.run(1)), sum(world.run(200))]).toEqual([0, 1, 2]);
});

test("an event fires once however many it is sent to, even if its sender is gone by then", () => {
  const boss = actor("boss", { root: once(node("sendEvent", { event: "fell", to: "everyone" }), node("die")) });
  const heard = { on: "event", event: "fell", repeat: true };
  const triggers = [
    { ...heard, who: "actor", actor: "boss" },
    { ...heard, args: { by: 10 } },
  ];
  const world = start(triggers, [boss], [at("boss", 20, 20)]);
  expect([sum(world.run(1)), sum(world.run(1)), sum(world.run(9)), world.value("world.x")]).toEqual([0, 1, 1, -1]);
});

test("its sequence and the player's orders do not cancel each other", () => {
  const world = start([{ on: "time", at: 0.5, commands: "slow" }]);
  world.runtime.order(world.player, { sequence: "slow", args: { by: 10 } });
  expect(sum(world.run(61))).toBe(10);
  world.runtime.order(world.player, { sequence: "add", args: { by: 100 } });
  expect(world.triggers()).toMatchObject([{ fired: 1, runners: [expect.any(Number)], ended: null }]);
  expect([sum(world.run(29)), sum(world.run(1))]).toEqual([110, 111]);
  expect(world.triggers()).toEqual([{ fired: 1, runners: [], ended: "done" }]);
});

test("a reload keeps what has fired and what runs, and deleting a trigger cancels its sequence", () => {
  const [first, second] = [
    { on: "time", commands: "slow" },
    { on: "time", commands: "slow", args: { by: 10 } },
  ];
  const world = start([first, second]).run(10);
  world.edit({ "scenario:play": { triggers: [{ on: "time", commands: "add", args: { by: 100 } }, second, first] } });
  expect(
    world
      .run(10)
      .triggers()
      .map(({ fired, runners }) => [fired, runners.length]),
  ).toEqual([
    [1, 0],
    [1, 1],
    [1, 1],
  ]);
  world.edit({ "scenario:play": { triggers: [first] } });
  expect([sum(world.run(100)), world.views().length]).toEqual([101, 1]);
});

test("a snapshot holds who is inside and what runs", () => {
  const triggers = [{ region: "mat", repeat: true, commands: "slow" }];
  const [world, copy] = [start(triggers).run(35), start(triggers)];
  copy.restore(world.snapshot());
  expect([copy.run(200).hash(), sum(copy)]).toEqual([world.run(200).hash(), 2]);
});

test("one that fires faster than its sequences end is stopped with a note", () => {
  const endless = commands("endless", node("wait", { seconds: 50 }));
  const world = start([{ name: "Flood", on: "time", repeat: true, commands: "endless" }], [endless]).run(300);
  expect([world.views().length, world.notes.map(({ text }) => text)]).toEqual([
    257,
    ['The trigger "Flood" cannot fire. 256 of its sequences are running already.'],
  ]);
});

test.each([
  [{}, /"triggers\[0\].region" is needed/],
  [{ region: "matt" }, /"matt".*"mat"/],
  [{ on: "event" }, /"triggers\[0\].event" is needed/],
  [{ region: "mat", who: "actor" }, /"triggers\[0\].actor" is needed/],
  [{ region: "mat", args: { bye: 2 } }, /no parameter "bye"/],
  [{ region: "mat", args: { by: expr("self") } }, /number/],
])("the check names what is wrong with %j", (trigger, message) => {
  const project = new Project(documentsWith([trigger]), gameManifest);
  const problems = [...checkProject(project), ...checkWorldDocuments(project)];
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringMatching(message)]);
});
