import { Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { gameManifest } from "../index.ts";
import { actor, at, document, expr, game, node, play, sequence, TestWorld } from "../world/world.fixture.ts";
import { pairEntries } from "./progress.ts";
import { readScenario } from "./scenario.ts";

/** What happens over some ticks, each with the tick on which it does. */
function happenings(world, ticks, type) {
  return Array.from({ length: ticks }, () => {
    const { tick } = world;
    return world
      .run(1)
      .happenings.filter((each) => each.type === type)
      .map((each) => ({ ...each, tick }));
  }).flat();
}

const ticksOf = (list) => list.map(({ tick }) => tick);
const mayfly = actor("a", { root: sequence(node("wait", { seconds: 1 }), node("vanish")) });
const spawnedBy = (spawner, ticks = 300) =>
  happenings(play([mayfly], { spawners: [{ actor: "a", ...spawner }] }), ticks, "spawn");

test.each([
  [{ start: 0.5, interval: 1, end: 2.5 }, [30, 90, 150]],
  [{ interval: 1, batch: 2, total: 3 }, [0, 0, 60]],
  [{ interval: 0.1, mostAlive: 2, total: 5 }, [0, 6, 61, 67, 122]],
  [{ total: 0 }, []],
])("a spawner with %j makes actors on the ticks %j", (spawner, ticks) => {
  expect(ticksOf(spawnedBy(spawner))).toEqual(ticks);
});

test("jitter varies the intervals to both sides, within its bounds", () => {
  const ticks = ticksOf(spawnedBy({ interval: 0.5, jitter: 0.25 }, 3000));
  const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]);
  expect(gaps.every((gap) => gap >= 15 && gap <= 45)).toBe(true);
  expect([gaps.some((gap) => gap < 20), gaps.some((gap) => gap > 40)]).toEqual([true, true]);
});

test("a spawner scatters over the area round each of its places, or else over the level's four edges", () => {
  const made = spawnedBy(
    {
      places: [
        [10, 10],
        [60, 10],
      ],
      area: [4, 0],
      batch: 100,
    },
    1,
  );
  expect(made.every(({ x, y }) => y === 10 && Math.abs(Math.abs(x - 35) - 25) <= 2)).toBe(true);
  expect(new Set(made.map(({ x }) => Math.floor(x / 2)))).toEqual(new Set([4, 5, 29, 30]));
  const edges = spawnedBy({ batch: 100 }, 1).map(({ x, y }) => [x, y, 100 - x, 100 - y].findIndex((gap) => gap < 0.41));
  expect(new Set(edges)).toEqual(new Set([0, 1, 2, 3]));
});

test("a spawn's values beat its actor's, which beat the graph's, and can name a later spawn", () => {
  const keys = {
    a: { type: "number", default: 1 },
    b: { type: "number", default: 1 },
    c: { type: "number", default: 1 },
    pal: { type: "entity" },
  };
  const world = play([actor("x", { root: node("keepRunning"), keys, blackboard: { b: 2, c: 2 } })], {
    spawns: [at("x", 5, 5, { blackboard: { c: 3, pal: "later" } }), at("x", 9, 9, { name: "later" })],
    spawners: [{ actor: "x", team: "pirates", blackboard: { a: 7 } }],
  }).run(1);
  expect(["a", "b", "c", "pal.x"].map((source) => world.value(source, "x"))).toEqual([1, 2, 3, 9]);
  const { entity, team } = world.views()[2];
  expect([world.runtime.read(entity, "a"), team]).toEqual([7, "pirates"]);
});

const wave = (more = {}) => ({ delay: 1, spawners: [{ actor: "a", total: 2, interval: 0.5 }], ...more });

test("each wave waits for the one before to be gone, then for its pause and its condition", () => {
  const world = play([mayfly], { waves: [wave({ name: "First" }), wave(), wave({ when: expr("time() >= 10") })] });
  expect(["wave()", "waveCount()", "wavesOver()"].map((source) => world.value(source))).toEqual([0, 3, false]);
  expect(happenings(world, 691, "wave")).toMatchObject([
    { tick: 60, number: 1, title: "First" },
    { tick: 211, number: 2, title: "Wave 2" },
    { tick: 600, number: 3 },
  ]);
  expect([world.value("wavesOver()"), world.run(1).value("wavesOver()"), world.value("wave()")]).toEqual([
    false,
    true,
    3,
  ]);
});

test("a wave can end as soon as all have appeared", () => {
  const world = play([mayfly], { waves: [wave({ endsWhen: "all have appeared" }), wave()] });
  expect(ticksOf(happenings(world, 200, "wave"))).toEqual([60, 150]);
});

test("the first outcome stands, shows its texts, and stops the spawners", () => {
  const world = play([mayfly], {
    spawners: [{ actor: "a", interval: 0.4 }],
    win: { when: expr("time() >= 1"), text: "Well done." },
    loss: { when: expr("time() >= 2") },
  });
  expect(world.run(59).ending).toBeNull();
  expect(ticksOf(happenings(world, 200, "outcome"))).toEqual([59]);
  expect(world.ending).toEqual({ outcome: "won", title: "You win", text: "Well done." });
  expect(world.value('spawned("a")')).toBe(3);
});

test("on the same tick a loss beats a win, and a condition that reads through none does not hold", () => {
  expect(play([], { win: { when: true }, loss: { when: true } }).run(1).outcome).toBe("lost");
  expect(play([], { loss: { when: expr("self.health < 9") } }).run(1).outcome).toBeNull();
});

test("the HUD and the camera follow their expressions and their spawn", () => {
  const world = play([mayfly, actor("b")], {
    spawns: [at("a", 5, 5), at("b", 9, 9)],
    player: "a",
    hud: [
      { label: "Life", style: "bar", value: expr("self.health"), max: 4 },
      { value: expr("1 / 3") },
      { value: 1, when: expr("time() > 9") },
    ],
  });
  expect(world.hud()).toMatchObject([
    { label: "Life", value: 3, fill: 0.75, text: "3 / 4" },
    { style: "counter", text: "0.333" },
  ]);
  expect(world.camera).toEqual({ follow: world.named("a"), width: 100, height: 100 });
  world.edit({ "scenario:play": { camera: { follow: "b", view: [16, 9] } } });
  expect(world.camera).toEqual({ follow: world.named("b"), width: 16, height: 9 });
  expect(world.run(61).hud()[0]).toMatchObject({ value: 0, fill: 0 });
});

test("a scenario takes what it leaves out from the one that it extends, and graphs see its world values", () => {
  const score = (value) => ({ "world.score": { type: "number", default: value } });
  const base = document("scenario", "base", {
    spawns: [at("a", 5, 5)],
    seed: 9,
    win: { title: "Hurrah" },
    blackboard: score(2),
  });
  const root = node("log", { message: expr('"" + world.score') });
  const world = play([base, actor("a", { root, keys: score(1) })], {
    extends: "base",
    win: { when: true },
    blackboard: score(3),
  }).run(1);
  expect([world.seed, world.ending.title, world.notes[0].text]).toEqual([9, "Hurrah", "3"]);
});

function scripted(inputs, root = node("moveByInput")) {
  return new TestWorld(
    game([actor("p", { root, controls: "pad" }), mayfly], {
      spawns: [at("p", 10, 10), at("a", 13, 14)],
      player: "p",
      inputs,
    }),
  );
}

test.each([
  [{ at: 0.5 }, [30]],
  [{ when: expr('count("a") == 0') }, [61]],
  [{ at: 0.5, repeat: true, every: 0.5 }, [30, 60, 90]],
  [{ repeat: true, hold: 0.75 }, [0, 45, 90]],
  [{ repeat: true, every: 0.5, spawn: "a" }, [0, 30, 60]],
  [{ at: 1.1, point: expr('nearest("a")') }, []],
])("a scripted button with %j is pressed on the ticks %j", (input, ticks) => {
  const world = scripted([{ action: "fire", ...input }], sequence(node("onInput", { action: "fire" }), node("log")));
  expect(ticksOf(world.run(100).notes)).toEqual(ticks);
});

test("a scripted button stays down for its hold, and aims at its expression's result meanwhile", () => {
  const world = scripted([{ action: "fire", hold: 0.5, point: expr("point(time() * 60, 2)") }]).run(30);
  expect([world.value('held("fire")', "p"), world.run(1).value('held("fire")', "p")]).toEqual([true, false]);
  expect(world.value('aim("aim")', "p")).toEqual({ x: expect.closeTo(29), y: 2, z: 0 });
});

test("a scripted move heads for its spawn while it is held, and stops on its point", () => {
  expect(
    scripted([{ action: "move", hold: 0.5, spawn: "a" }])
      .run(60)
      .place("p"),
  ).toEqual([11.8, 12.4]);
  expect(
    scripted([{ action: "move", hold: 9, point: [10.25, 10] }])
      .run(60)
      .place("p"),
  ).toEqual([10.25, 10]);
});

test.each([
  ["abc", "abc", [0, 1, 2]],
  ["abc", "aXc", [0, 1, 2]],
  ["abc", "cab", [2, 0, 1]],
  ["abc", "ac", [0, 2]],
  ["ab", "Xab", [-1, 0, 1]],
  ["aa", "Xa", [0, 1]],
])("the entries %s edited to %s come from %j", (before, after, pairs) => {
  const entries = (letters) => [...letters].map((letter) => ({ letter }));
  expect(pairEntries(entries(before), entries(after))).toEqual(pairs);
});

test("a level that extends the one before it does not inherit itself as its next, unless it says so", () => {
  const nextOf = (id, fields) => {
    const documents = [
      { id: "one", next: "two" },
      { id, extends: "one", ...fields },
    ];
    const project = new Project(
      documents.map((each) => ({ format: 1, kind: "scenario", ...each })),
      gameManifest,
    );
    return readScenario(project, `scenario:${id}`).next;
  };
  expect([nextOf("two", {}), nextOf("two", { next: "two" }), nextOf("variant", {})]).toEqual(["", "two", "two"]);
});
