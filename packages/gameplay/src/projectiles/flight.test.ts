import { expect, test } from "vitest";
import { checkWorldDocuments } from "../world/check.ts";
import { actor, at, document, expr, node, once, play } from "../world/world.fixture.ts";

const bolt = (projectile, more = {}) => document("actor", "bolt", { speed: 12, radius: 0.1, projectile, ...more });
const bolts = (world) => world.views().filter(({ actor }) => actor.id === "bolt");

/** The hero fires along +x from (10, 10) on tick 0, at dummies in a row. */
function range(documents, xs = [], { launch = {}, level = {}, dummy = {} } = {}) {
  const hero = actor("hero", { team: "players", root: once(node("launch", { actor: "bolt", offset: 0, ...launch })) });
  const dummies = xs.map((x, index) => at("dummy", x, 10, { name: `d${index}` }));
  return play(
    [hero, ...documents, actor("dummy", { health: 10, ...dummy })],
    { spawns: [at("hero", 10, 10), ...dummies] },
    level,
  );
}

const healths = (world) =>
  world
    .views()
    .filter(({ actor }) => actor.id === "dummy")
    .map(({ health }) => health);

test("with no graph it flies its speed for its life, spinning only its picture, and removes itself", () => {
  const world = range([bolt({ life: 0.5, spin: 720 })]).run(29);
  expect(bolts(world)).toMatchObject([{ x: expect.closeTo(15.8), y: 10, heading: 0, look: { spin: 720 } }]);
  expect(world.run(1).happenings).toMatchObject([{ type: "vanish", x: expect.closeTo(16) }]);
  expect(bolts(world)).toEqual([]);
});

test.each([
  [0, [8, 10, 10]],
  [1, [8, 8, 10]],
  ["unlimited", [8, 8, 8]],
])("piercing %s hits the nearest once each, slowly or all within one tick", (piercing, left) => {
  for (const speed of [6, 200]) {
    const world = range([bolt({ life: 1, amount: 2, piercing }, { speed })], [11, 12, 13]).run(62);
    expect([healths(world), bolts(world), world.stage.combat.sweeps.size]).toEqual([left, [], 0]);
  }
});

test("it meets one who runs through it within a tick", () => {
  // They close by 4 m a tick, and are 2 m apart both before and after the second.
  const dummy = { speed: 120, root: once(node("moveTo", { target: [1, 10] })) };
  expect(healths(range([bolt({ life: 1 }, { speed: 120 })], [16], { dummy }).run(5))).toEqual([9]);
});

test("a thin wall ends the fastest, shields one that is wider than the gap, and is not slid along", () => {
  const level = { walls: [{ x: 12, y: 0, width: 0.05, height: 100 }] };
  const fast = range([bolt({ life: 1 }, { speed: 200 })], [12.4], { level, dummy: { radius: 1 } });
  expect(fast.run(1).happenings.at(-1)).toMatchObject({ type: "death", x: expect.closeTo(11.9, 2) });
  expect(healths(fast.run(5))).toEqual([10]);
  const slanting = range([bolt({ life: 1 }, { speed: 200 })], [], { level, launch: { turn: 45 } });
  expect(slanting.run(1).happenings.at(-1)).toMatchObject({ type: "death", y: expect.closeTo(11.9, 2) });
  expect(healths(range([bolt({ life: 1 }, { blockedByWalls: false })], [14], { level }).run(60))).toEqual([9]);
});

test("one that is launched away from a wall that it starts against flies on", () => {
  const level = { walls: [{ x: 9, y: 0, width: 0.7, height: 100 }] };
  expect(healths(range([bolt({ life: 1 }, { radius: 0.5 })], [15], { level }).run(60))).toEqual([9]);
});

test("its payload knocks along its flight, and its owner is the attacker", () => {
  const dummy = { keys: { by: { type: "entity" } }, root: node("whenHit", { attacker: "by" }) };
  const chill = document("effect", "chill", { speed: 0.5 });
  const world = range([bolt({ life: 1, knockback: 1, effect: "chill" }), chill], [13], { dummy }).run(60);
  expect(world.place("d0")).toEqual([14, 10]);
  expect(world.value('hasEffect(self, "chill") and by == named("hero")', "d0")).toBe(true);
});

test("a graph that moves it takes over the flight, and it still hits", () => {
  const homing = actor("bolt", {
    projectile: { life: 2 },
    root: node("moveTo", { target: expr("nearestEnemy()"), stopAt: 0 }),
  });
  expect(healths(range([homing], [14], { launch: { turn: 90 } }).run(60))).toEqual([9]);
});

test.each([
  [1, 60, [0]],
  [3, 60, [-30, 0, 30]],
  [4, 60, [-30, -10, 10, 30]],
  [3, 360, [-120, 0, 120]],
  [4, 360, [-90, 0, 90, 180]],
])("%i over %i° head for %j", (count, spread, headings) => {
  const world = range([bolt({ life: 1 })], [], { launch: { count, spread } }).run(1);
  const turns = bolts(world).map(({ heading }) => (heading === -180 ? 180 : heading));
  expect(turns.sort((a, b) => a - b)).toEqual(headings.map((each) => expect.closeTo(each)));
});

test("whom it has pierced survives a restore", () => {
  const world = range([bolt({ life: 1, piercing: 1 }, { speed: 6 })], [11, 13, 15]).run(8);
  const inside = world.snapshot();
  const hash = world.run(60).hash();
  world.restore(inside);
  expect([world.run(60).hash(), healths(world)]).toEqual([hash, [9, 9, 10]]);
});

test("projectile values without a life are warned of", () => {
  const { project } = range([bolt({ amount: 3 })]).runtime;
  expect(checkWorldDocuments(project)).toMatchObject([
    { severity: "warning", message: expect.stringContaining('no "life"') },
  ]);
});
