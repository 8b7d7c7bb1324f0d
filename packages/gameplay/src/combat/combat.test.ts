import { NONE } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, expr, node, once, play, sequence, tree } from "../world/world.fixture.ts";

const victim = expr('named("v")');
const wait = (seconds) => node("wait", { seconds });
const walk = node("moveTo", { target: expr("self + point(9, 0)") });

/** An attacker that runs its steps once, and a victim on the other team. */
function duel(steps, fields = {}, more = []) {
  return play([actor("a", { team: "players", root: once(...steps) }), actor("v", fields)], {
    spawns: [at("a", 5, 5), at("v", 10, 10), ...more],
  });
}

test("damage lands on the next tick, before the victim thinks, and tells it who hit it", () => {
  const root = sequence(node("whenHit", { attacker: "by" }), node("keepRunning"));
  const world = duel([node("damage", { amount: 2 })], { root, keys: { by: { type: "entity" } } });
  const did = world.watch("v");
  world.step();
  expect([world.value("self.health", "v"), did("whenHit").status]).toEqual([3, "failure"]);
  world.step();
  expect(did("whenHit")).toMatchObject({ status: "success", tick: 1 });
  expect(
    world.value('self.health == 1 and self.maxHealth == 3 and self.hitsTaken == 1 and by == named("a")', "v"),
  ).toBe(true);
  expect(world.happenings).toMatchObject([{ type: "hit", amount: 2, x: 10, y: 10 }]);
  expect(world.of("v").hitAt).toBe(1);
});

test('a hit is also the event "hit"', () => {
  const world = duel([node("damage")], { root: once(node("waitForEvent", { event: "hit" })) });
  const did = world.watch("v");
  world.run(5);
  expect(did("waitForEvent")).toMatchObject({ status: "success", tick: 1 });
});

test("a hit can send another event, and then hurts without setting off when hit", () => {
  const root = node("selector", {}, node("whenHit"), node("onEvent", { event: "burn" }));
  const world = duel([node("damage", { event: "burn" })], { root });
  const did = world.watch("v");
  expect([world.run(2).of("v").health, did("whenHit").status, did("onEvent").status]).toEqual([
    2,
    "failure",
    "success",
  ]);
});

test.each([
  ["damage", "none", "the target is none"],
  ["heal", "none", "the target is none"],
  ["stun", "none", "the target is none"],
  ["damage", 'named("v")', "the target cannot be hit"],
])("%s of %s fails, because %s", (type, target, reason) => {
  const world = duel([node(type, { target: expr(target) })], { hittable: false });
  const did = world.watch("a");
  world.step();
  expect(did(type)).toMatchObject({ status: "failure", reason });
});

test("at no health an actor dies before it can think again, and only once", () => {
  const kill = node("damage", { target: victim, amount: 5 });
  const world = duel([kill, kill], { root: node("log", { message: "alive" }) }).run(2);
  expect(world.notes).toHaveLength(1);
  expect(world.happenings.map(({ type }) => type)).toEqual(["hit", "death"]);
  expect([world.named("v"), world.value('kills("v")')]).toEqual([NONE, 1]);
});

test("ten hits of a tenth empty a health of one", () => {
  expect(
    duel([node("repeat", { times: 10 }, node("damage", { amount: 0.1 }))], { health: 1 })
      .run(11)
      .named("v"),
  ).toBe(NONE);
});

test("when its graph decides, it lives at no health until the graph has it die", () => {
  const root = sequence(node("atNoHealth"), wait(0.5), node("die"), node("log", { message: "too late" }));
  const world = duel([node("damage", { amount: 9 })], { atNoHealth: "graph decides", root });
  expect(world.run(31).of("v").health).toBe(0);
  expect(world.run(1).named("v")).toBe(NONE);
  expect([world.value('kills("v")'), world.notes]).toEqual([1, []]);
});

test("an actor is left to its graph for as long as an At no health node runs in it or in a subtree", () => {
  const lastWords = tree("end", sequence(node("atNoHealth"), node("log", { message: "farewell" }), node("die")));
  const fight = (fields, disabled = false) => {
    const root = node("selector", {}, node("subtree", { tree: "end" }), node("forceSuccess", {}, wait(0)));
    const [v, graph] = actor("v", { root, ...fields });
    graph.nodes.subtree.disabled = disabled;
    const a = actor("a", { team: "players", root: once(node("damage", { amount: 9 })) });
    const world = play([a, v, graph, lastWords], { spawns: [at("a", 5, 5), at("v", 10, 10)] }).run(5);
    expect(world.named("v")).toBe(NONE);
    return world.notes.map(({ label, text }) => `${label}: ${text}`);
  };
  expect([fight({}), fight({ atNoHealth: "die" }), fight({}, true)]).toEqual([["V 1: farewell"], [], []]);
});

test("heal gives health back, up to the actor's full health", () => {
  const heal = (amount) => node("heal", { target: victim, amount });
  const world = duel([node("damage", { amount: 2 }), wait(0.1), heal(0.5), wait(0.1), heal(10)]);
  expect(world.run(7).of("v").health).toBe(1.5);
  expect(world.run(6).of("v").health).toBe(3);
  expect(world.happenings).toMatchObject([{ type: "heal", amount: 1.5 }]);
});

test("a stun holds the target still for its time while its graph goes on, and a shorter one does not cut it", () => {
  const root = node("reactiveSequence", {}, node("forceSuccess", {}, node("isStunned")), walk);
  const world = duel([node("stun", { seconds: 1 }), node("stun", { seconds: 0.1 })], { root });
  const did = world.watch("v");
  expect(world.run(59).value("self.stunned", "v")).toBe(true);
  expect([world.run(1).place("v"), did("isStunned").status]).toEqual([[10, 10], "success"]);
  expect([world.run(1).place("v"), did("isStunned").status]).toEqual([[10.1, 10], "failure"]);
});

const tank = node(
  "reactiveSelector",
  {},
  sequence(node("atNoHealth"), node("die")),
  sequence(node("whenHit"), node("standStunned", { seconds: 2 })),
  walk,
);

test("of two that walk, only the one that is hit stops, on that tick, and for just the time of its stun", () => {
  const world = duel([wait(0.5), node("damage", { target: victim })], { root: tank }, [
    at("v", 10, 20, { name: "other" }),
  ]);
  expect(world.run(31).place("v")).toEqual([13.1, 10]);
  world.step();
  expect(world.of("v")).toMatchObject({ health: 2, stunned: true, speed: 0 });
  expect(world.of("other")).toMatchObject({ stunned: false, x: expect.closeTo(13.2) });
  expect(world.run(119).place("v")).toEqual([13.1, 10]);
  expect(world.run(2).place("v")).toEqual([13.2, 10]);
});

test("a stun keeps its timer when a branch is added, and ends when its node is deleted", () => {
  const world = duel([node("damage")], { root: tank }).run(30);
  const edited = (children) => ({ "tree:v": actor("v", { root: { ...tank, children } })[1] });
  expect(world.edit(edited([node("fail"), ...tank.children])).restarted).toEqual([]);
  expect(world.run(1).of("v")).toMatchObject({ stunned: true, stunnedUntil: 121 });
  expect(world.edit(edited([tank.children[0], sequence(node("whenHit")), walk])).restarted).toMatchObject([
    { node: "standStunned", cause: "removed" },
  ]);
  expect(world.run(1).of("v")).toMatchObject({ stunned: false, speed: expect.closeTo(6) });
});

test("halting a self-stun leaves the stun that another gave", () => {
  const world = duel([node("stun", { seconds: 1 })], {
    root: once(node("timeout", { seconds: 0.1 }, node("standStunned", { seconds: 5 }))),
  });
  expect(world.run(10).of("v").stunnedUntil).toBe(60);
});

test("standing stunned tells the time left", () => {
  const world = duel([wait(9)], { root: node("standStunned", { seconds: 2 }) }).run(30);
  expect(world.runtime.readouts(world.named("v"))).toMatchObject([{ text: "1.5 s left" }]);
});

test("a stunned body is not pushed", () => {
  const world = duel([node("stun", { target: victim })], { solid: true }, [at("v", 10.3, 10, { name: "other" })]).run(
    50,
  );
  expect([world.place("v"), world.place("other")]).toEqual([
    [10, 10],
    [10.8, 10],
  ]);
});

/** A shot from x = 5 along a row of a friend at 7 and three enemies. Gives the hits that each of them took. */
function shoot(params, speed = 6) {
  const flight = node(
    "parallel",
    { successes: 1 },
    node("damageTouching", params),
    node("flyStraight", { distance: 20 }),
  );
  const world = play(
    [
      actor("a", { team: "players", root: once(node("launch", { actor: "shot" })) }),
      actor("shot", { hittable: false, radius: 0.1, speed, root: sequence(flight, node("vanish")) }),
      actor("v", {
        root: once(node("waitForEvent", { event: "hit", sender: "by" })),
        keys: { by: { type: "entity" } },
      }),
    ],
    {
      spawns: [
        at("a", 5, 5),
        at("v", 7, 5, { name: "friend", team: "players" }),
        at("v", 11, 5, { name: "second" }),
        at("v", 10, 5.45, { name: "first" }),
        at("v", 12, 5.55, { name: "aside" }),
      ],
    },
  ).run(220);
  return {
    world,
    hits: ["a", "friend", "first", "second", "aside"].map((name) => world.value("self.hitsTaken", name)),
  };
}

test("damage on touch hits each enemy that it touches once, in its owner's name", () => {
  const { world, hits } = shoot({});
  expect(hits).toEqual([0, 0, 1, 1, 0]);
  expect(world.value("by", "first")).toBe(world.named("a"));
  expect(world.snapshot().combat.sweeps.size).toBe(0);
});

test("damage on touch misses nobody that it passes within one tick, and stops at the first if told to", () => {
  expect(shoot({}, 200).hits).toEqual([0, 0, 1, 1, 0]);
  expect(shoot({ victims: 1 }, 200).hits).toEqual([0, 0, 1, 0, 0]);
});

test("damage on touch heeds its reach and its side, and spares its owner", () => {
  expect(shoot({ reach: 0.1 }).hits).toEqual([0, 0, 1, 1, 1]);
  expect(shoot({ side: "allies" }).hits).toEqual([0, 1, 0, 0, 0]);
  expect(shoot({ side: "anyone" }).hits).toEqual([0, 1, 1, 1, 0]);
});
