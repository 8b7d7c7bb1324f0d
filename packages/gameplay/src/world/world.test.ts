import { createClock, MAX_CATCH_UP_TICKS, NONE } from "@rehearse/bt-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { actor, at, document, expr, game, node, play, sequence, TestWorld, tree } from "./world.fixture.ts";
import { World } from "./world.ts";

const forever = (child) => node("repeat", { times: "forever" }, node("forceSuccess", {}, child));

/** A fight that keeps every feature's state in motion. */
function brawl() {
  const fire = sequence(
    node("onInput", { action: "fire" }),
    node("playClip", { clip: "fire" }),
    node("launch", { actor: "shot", towards: expr('aim("aim")') }),
  );
  const flight = node(
    "parallel",
    { successes: 1 },
    node("damageTouching"),
    node("forceSuccess", {}, node("flyStraight")),
  );
  const reel = sequence(node("whenHit"), node("standStunned", { seconds: 0.3 }));
  const hunt = sequence(
    node("weave", {}, node("walkToNearest", { actor: "hero" })),
    node("damage"),
    node("randomWait"),
  );
  return game(
    [
      actor("hero", {
        team: "players",
        health: 500,
        solid: true,
        controls: "pad",
        root: node("parallel", {}, forever(fire), node("moveByInput")),
      }),
      actor("shot", { hittable: false, speed: 15, root: sequence(flight, node("vanish")) }),
      actor("brute", { speed: 3, health: 2, solid: true, root: node("reactiveSelector", {}, reel, hunt) }),
    ],
    {
      spawns: [at("hero", 6, 6)],
      player: "hero",
      spawners: [{ actor: "brute", interval: 0.2, jitter: 0.1, batch: 3, mostAlive: 30 }],
      waves: [0, 1].map(() => ({ delay: 0.3, spawners: [{ actor: "brute", total: 2, interval: 0.3 }] })),
      inputs: [
        { action: "fire", repeat: true, every: 0.15, point: expr("nearestEnemy()") },
        { action: "move", repeat: true, every: 1, hold: 0.5, point: expr("point(6, 6) + polar(time() * 90, 4)") },
      ],
    },
    { width: 12, height: 12, walls: [{ x: 3, y: 3, width: 1, height: 4 }] },
  );
}

test("an actor with nothing but a graph walks, shows and can be hit by the player's side", () => {
  const world = play(
    [
      document("actor", "new-tank", { graph: "walk" }),
      tree("walk", node("flyStraight")),
      actor("a", { team: "players", root: node("damage") }),
    ],
    {
      spawns: [at("a", 5, 5)],
    },
  );
  world.step([{ type: "drop", actor: "new-tank", x: 20, y: 20 }]);
  const tank = world.view(world.run(1).entityAt(20, 20));
  expect(tank).toMatchObject({
    label: "New tank 1",
    health: 2,
    x: expect.closeTo(20.05),
    previousX: expect.closeTo(20.025),
    look: { scale: 1 },
  });
  expect(world.entityAt(22, 20, 1)).toBe(NONE);
});

test("entities are listed with their actor, place and heading", () => {
  const world = play([actor("a")], { spawns: [at("a", 5, 6, { heading: 30 })] });
  expect(world.listEntities()).toEqual([
    { id: world.named("a"), actor: "a", name: "a", x: 5, y: 6, z: 0, heading: 30, health: 3 },
  ]);
});

test("a scenario that is missing or has errors is refused with the cause", () => {
  expect(() => new World({ documents: game([]), scenario: "plya" })).toThrow(
    'There is no scenario "plya". Did you mean "play"?',
  );
  expect(() => play([], { spawns: [at("nobody", 1, 1)] })).toThrow(
    /play\.scenario\.json: .*"nobody", which does not exist/,
  );
});

test("one frame of 30 s is a bounded catch-up, and nobody jumps", () => {
  const world = play([actor("a", { root: node("flyStraight", { distance: 80 }) })], { spawns: [at("a", 10, 10)] });
  const clock = createClock();
  expect(world.run(clock.advance(30)).of("a").x).toBeCloseTo(10 + 0.1 * MAX_CATCH_UP_TICKS);
  expect(world.run(clock.advance(1 / 60)).tick).toBe(MAX_CATCH_UP_TICKS + 1);
});

test("the same seed gives the same run, and another seed another", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => new TestWorld(brawl(), seed).run(300));
  expect(first.value('kills("brute") > 3 and player().hitsTaken > 3')).toBe(true);
  expect([first.notes, again.hash()]).toEqual([[], first.hash()]);
  expect(other.listEntities()).not.toEqual(first.listEntities());
});

test("the hash ignores names, notes, looks, layout, load order, unused documents and being watched", () => {
  const dressed = brawl().map((each) => ({
    ...each,
    name: "Renamed",
    note: "Noted",
    ...(each.kind === "actor" && { look: { scale: 3, clips: { fire: {} } } }),
    ...(each.kind === "tree" && {
      layout: { [each.root]: [5, 5] },
      nodes: Object.fromEntries(
        Object.entries(each.nodes)
          .map(([id, stored]) => [id, { ...stored, name: "Named" }])
          .reverse(),
      ),
    }),
  }));
  const world = new TestWorld([...actor("aardvark", { root: node("wait") }), ...dressed.reverse()]);
  world.watch("hero");
  for (let tick = 0; tick < 200; tick++) world.run(1).value("enemiesWithin(1)", "hero");
  expect(world.hash()).toBe(new TestWorld(brawl()).run(200).hash());
});

test.each([
  ["a position", ({ entities }) => entities.body.x[0]++],
  ["health", ({ combat }) => combat.setHealth(0, 1)],
  ["a pending hit", ({ combat }) => combat.pending.push({ victim: 0, attacker: 0, amount: 1, event: "hit" })],
  ["a held button", ({ actions }) => actions.apply({ type: "press", action: "other" }, 0)],
  ["the scenario's random stream", ({ progress }) => progress.random[0]++],
  ["a tally", ({ population, entities }) => population.count(entities.actorAt(0), "died")],
])("the hash covers %s", (_, change) => {
  const world = new TestWorld(brawl()).run(5);
  const before = world.hash();
  change(world.stage);
  expect(world.hash()).not.toBe(before);
});

const events = fc.array(
  fc.tuple(
    fc.nat(40),
    fc.constantFrom(
      (world) => world.step([{ type: "drop", actor: "brute", x: 3.5, y: 4 }]),
      (world) => world.edit({ "actor:brute": { speed: 1 + (world.tick % 5), radius: 0.3 + (world.tick % 3) / 10 } }),
      (world) => world.edit({ "actor:brute": { graph: world.tick % 2 ? "shot" : "brute" } }),
      (world) => world.edit({ "level:room": { width: 8 + (world.tick % 7) } }),
      (world) =>
        world.edit({ "scenario:play": { spawners: [{ actor: "brute", interval: 0.1 + (world.tick % 4) / 10 }] } }),
    ),
  ),
  { minLength: 1, maxLength: 5 },
);

function replay(world, script) {
  for (const [ticks, act] of script) act(world.run(ticks));
  return world.run(20);
}

test("a run that is restored, in place or into a fresh world, equals the unbroken one through drops and reloads", () => {
  fc.assert(
    fc.property(events, events, fc.nat(), (past, future, seed) => {
      const world = replay(new TestWorld(brawl(), seed), past);
      const snapshot = world.snapshot();
      const unbroken = [replay(world, future).hash(), world.views(), world.seed];
      for (const other of [world, play([])]) {
        other.restore(other === world ? snapshot : structuredClone(snapshot));
        expect([replay(other, future).hash(), other.views(), other.seed]).toEqual(unbroken);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("reloading the same documents on every tick changes nothing", () => {
  const world = new TestWorld(brawl());
  for (let tick = 0; tick < 120; tick++) expect(world.run(1).reload(brawl()).applied).toBe(true);
  expect(world.hash()).toBe(new TestWorld(brawl()).run(120).hash());
});

test("an id such as constructor is ordinary, for an actor, a spawn, an action and a clip", () => {
  const root = sequence(
    node("onInput", { action: "constructor" }),
    node("playClip", { clip: "constructor" }),
    node("die"),
  );
  const controls = document("controls", "constructor", { buttons: { constructor: {} } });
  const world = play([controls, actor("constructor", { root, controls: "constructor" })], {
    spawns: [at("constructor", 5, 5)],
    player: "constructor",
    inputs: [{ action: "constructor" }],
  });
  expect(world.run(1).value('kills("constructor")')).toBe(1);
});
