import { documentKey, NONE, renameDocument, renameKey } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, document, expr, node, once, play, sequence, tree } from "./world.fixture.ts";

const east = (speed = 1) => node("moveTo", { target: expr("self + point(9, 0)"), speed });
const south = node("moveTo", { target: expr("self + point(0, 9)") });
const drop = (id) => ({ type: "drop", actor: id, x: 50, y: 50 });
const speeds = (world) =>
  world
    .run(1)
    .views()
    .map(({ speed }) => Math.round(speed * 1e6) / 1e6);

function family(base = {}) {
  return play(
    [
      actor("base", { root: east(), ...base }),
      actor("heir", { extends: "base" }),
      actor("rebel", { extends: "heir", speed: 2 }),
    ],
    { spawns: [at("base", 10, 10), at("heir", 10, 20), at("rebel", 10, 30)] },
  ).run(10);
}

test("an edit to a base reaches every living descendant that does not override it, where it stands", () => {
  const world = family();
  expect(world.edit({ "actor:base": { speed: 12, look: { color: "#ff0000" } } })).toMatchObject({
    applied: true,
    restarted: [],
  });
  expect(speeds(world)).toEqual([12, 12, 2]);
  expect(world.place("heir")).toEqual([11.2, 20]);
  expect(world.of("rebel").look.color).toBe("#ff0000");
});

test("a new full health reaches the unhurt, while the hurt keep what they have, up to it", () => {
  const world = family({
    root: once(node("condition", { when: expr("self.y == 10") }), node("damage", { target: expr("self") })),
  });
  const healthsAt = (health) => world.edit({ "actor:base": { health } }) && world.views().map((view) => view.health);
  expect([healthsAt(10), healthsAt(1)]).toEqual([
    [2, 10, 10],
    [1, 1, 1],
  ]);
});

test("new overrides and a new team reach the living, except the values that play has written", () => {
  const keys = { mood: { type: "number" } };
  const world = family({ keys, blackboard: { mood: 1 } });
  world.runtime.write(world.named("heir"), "mood", 5);
  world.edit({ "actor:base": { blackboard: { mood: 2 }, team: "pirates" } });
  expect(["base", "heir", "rebel"].map((name) => world.value("self.team + mood", name))).toEqual([
    "pirates2",
    "pirates5",
    "pirates2",
  ]);
});

test.each([
  ["stays", {}],
  ["is deleted in the same batch", { "tree:base": null }],
])("a base's new graph takes over all its descendants, when the old graph %s", (_, more) => {
  const world = family();
  const report = world.edit({ "tree:other": tree("other", south), "actor:base": { graph: "other" }, ...more });
  expect(report).toMatchObject({
    applied: true,
    restarted: [{ document: "tree:base", cause: "replaced", parent: null, agents: 3 }],
  });
  expect(world.run(10).place("heir")).toEqual([11, 21]);
  expect(world.runtime.project.documents.has("tree:base")).toBe(!("tree:base" in more));
});

test("an actor that loses its graph stops, and one that gains a graph starts", () => {
  const world = family();
  world.edit({ "actor:base": { graph: "" } });
  expect(speeds(world)).toEqual([0, 0, 0]);
  world.edit({ "actor:heir": { graph: "base" } });
  expect(speeds(world)).toEqual([0, 6, 2]);
});

test("a speed changed in a subtree that two trees use reaches the old and the new agents of both", () => {
  const call = node("subtree", { tree: "shared" });
  const world = play([tree("shared", east()), actor("a", { root: call }), actor("b", { root: sequence(call) })], {
    spawns: [at("a", 10, 10), at("b", 10, 20)],
  }).run(10);
  expect(world.edit({ "tree:shared": tree("shared", east(0.5)) })).toMatchObject({ kept: 2, restarted: [] });
  world.step([drop("a"), drop("b")]);
  expect(speeds(world)).toEqual([3, 3, 3, 3]);
});

test("deleting an actor and its graph takes those that were dropped in out of the game", () => {
  const world = play([actor("a", { root: east() })]);
  world.step([drop("a")]);
  expect(world.edit({ "actor:a": null, "tree:a": null }).applied).toBe(true);
  expect(world.run(1).views()).toEqual([]);
});

test("a new wall or a smaller level moves bodies to the nearest floor, and they walk on", () => {
  const world = family();
  world.edit({ "level:room": { height: 25, walls: [{ x: 0, y: 9.5, width: 50, height: 3 }] } });
  expect([world.place("base"), world.of("rebel").y, world.level.height]).toEqual([
    [11, 9.2],
    expect.closeTo(24.7, 9),
    25,
  ]);
  expect(speeds(world)).toEqual([6, 6, 2]);
});

test.each([
  [{ seed: 2 }, "the seed changed"],
  [{ spawns: [at("base", 1, 1)] }, "the spawns changed"],
  [{ player: "heir" }, "the player changed"],
])("the change %j waits for a restart, and undoing it takes that back", (change, reason) => {
  const world = family();
  const original = [...world.runtime.project.documents.values()];
  const hash = world.hash();
  expect(world.edit({ "scenario:play": change }).applied).toBe(true);
  expect([world.needsRestart, world.hash()]).toEqual([reason, hash]);
  world.reload(original);
  expect(world.needsRestart).toBeNull();
});

test("an edited spawner keeps its count and its deadline, also when another is put before it", () => {
  const spawner = { actor: "a", interval: 1, total: 3 };
  const world = play([actor("a"), actor("b")], { spawners: [spawner] }).run(30);
  const edited = { ...spawner, interval: 0.1 };
  world.edit({ "scenario:play": { spawners: [edited] } });
  world.edit({ "scenario:play": { spawners: [{ actor: "b", total: 1 }, edited] } });
  const counts = [30, 1, 6, 60].map((ticks) => world.run(ticks).value('count("a") + " " + count("b")'));
  expect([counts, world.needsRestart]).toEqual([["1 1", "2 1", "3 1", "3 1"], null]);
});

test("a running wave goes on through an edit, and gives way to the next when it is deleted", () => {
  const wave = (id, total) => ({ delay: 0, spawners: [{ actor: id, total, interval: 0.5 }] });
  const world = play([actor("a"), actor("b")], { waves: [wave("a", 2), wave("b", 1)] }).run(60);
  world.edit({ "scenario:play": { waves: [wave("a", 3), wave("b", 1)] } });
  expect(world.run(120).value('count("a") + " " + count("b")')).toBe("3 0");
  world.edit({ "scenario:play": { waves: [wave("b", 1)] } });
  expect(world.run(1).value('count("a") + " " + count("b")')).toBe("3 1");
});

test("deleting a scripted input lets go of what it holds", () => {
  const world = play([actor("p", { root: node("moveByInput"), controls: "pad" })], {
    spawns: [at("p", 10, 10)],
    player: "p",
    inputs: [{ action: "move", hold: 9, point: [90, 10] }],
  }).run(10);
  world.edit({ "scenario:play": { inputs: [] } });
  expect(speeds(world)).toEqual([0]);
});

test("a new win condition, new controls and new world defaults apply at once, but not over what play has changed", () => {
  const declare = (value) => ({
    "world.a": { type: "number", default: value },
    "world.b": { type: "number", default: value },
  });
  const root = once(node("setValue", { key: "world.a", value: 7 }));
  const world = play([actor("p", { root, keys: declare(0), controls: "pad" })], {
    spawns: [at("p", 5, 5)],
    player: "p",
    blackboard: declare(1),
  }).run(1);
  world.edit({
    "scenario:play": { blackboard: declare(2), win: { when: expr("world.a == 7 and world.b == 2") } },
    "controls:pad": { buttons: { fire: { keys: ["KeyF"] } } },
  });
  expect([world.run(1).outcome, world.helpLines().at(-1).keys]).toEqual(["won", ["F"]]);
});

function rewritten(world, changed, rename) {
  const documents = new Map([...world.runtime.project.documents, ...changed]);
  return world.reload(documents.values(), [rename]);
}

test.each(["actor:base", "actor:heir", "tree:base", "level:room", "scenario:play"])(
  "renaming %s restarts nothing",
  (key) => {
    const world = family({ root: sequence(node("wait", { seconds: 0.5 }), east()) });
    const [kind, from] = key.split(":");
    const report = rewritten(world, renameDocument(world.runtime.project, key, "new"), {
      what: "document",
      kind,
      from,
      to: "new",
    });
    expect([report.applied, report.restarted, world.needsRestart]).toEqual([true, [], null]);
    expect(world.run(30).place("heir")).toEqual([11, 20]);
    expect(world.value(`spawned("${key === "actor:base" ? "new" : "base"}")`)).toBe(3);
  },
);

test("a renamed key keeps a spawn's own value, also through a later edit of its actor", () => {
  const world = play([actor("a", { root: east(), keys: { mood: { type: "number" } }, blackboard: { mood: 1 } })], {
    spawns: [at("a", 5, 5, { blackboard: { mood: 2 } })],
  });
  rewritten(world, renameKey(world.runtime.project, "tree:a", "mood", "temper"), {
    what: "key",
    graphs: ["tree:a"],
    from: "mood",
    to: "temper",
  });
  world.edit({ "actor:a": { blackboard: { temper: 3 } } });
  expect([world.value("temper", "a"), world.needsRestart]).toEqual([2, null]);
});

test.each([
  ["a negative speed", { "actor:heir": { speed: -1 } }, "out of range"],
  ["a cycle of bases", { "actor:base": { extends: "rebel" } }, "cycle"],
  ["a missing graph", { "tree:base": null }, "does not exist"],
  ["a childless decorator", { "tree:base": tree("base", node("weave")) }, "child"],
  ["an unknown player", { "scenario:play": { player: "nobody" } }, '"nobody"'],
  ["no scenario", { "scenario:play": null }, "in use"],
])("a batch with %s is refused whole, and the run goes on as if it had never come", (_, changes, words) => {
  const world = family();
  const report = world.edit({ "level:room": { width: 5 }, ...changes });
  expect(report.applied).toBe(false);
  expect(report.problems[0].message).toContain(words);
  expect(world.run(20).hash()).toBe(family().run(20).hash());
});

test("an error in an unused document stops nothing, but that actor cannot be dropped in", () => {
  const world = play([]);
  const broken = document("actor", "broken", { speed: "fast" });
  expect(world.edit({ [documentKey(broken)]: broken }).applied).toBe(true);
  world.step([drop("broken"), drop("unknown")]);
  expect(world.notes.map(({ text }) => text)).toEqual([
    expect.stringContaining('"speed" must be a number'),
    expect.stringContaining("no such actor"),
  ]);
  expect(world.entityAt(50, 50, 1)).toBe(NONE);
});
