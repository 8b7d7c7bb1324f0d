import { createPoint, traceAgent } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, document, expr, node, once, play } from "../world/world.fixture.ts";
import { createWallHit, createWay } from "./index.ts";
import { after, BRIDGE, close, moveTo, plot, ROOM, walker } from "./levels.fixture.ts";

/** With the clearance, its corners are at x = 9 and 11, and y = 7 and 14. */
const SCREEN = { walls: [plot(9.3, 7.3, 1.4, 6.4)] };
/** A wall across the room, with a door straight ahead and a gap at the top. */
const GATE = {
  walls: [plot(9.5, 2, 1, 7), plot(9.5, 11, 1, 9)],
  regions: [plot(9.5, 9, 1, 2, { name: "gate", door: true })],
};

test("move to takes the shortest way round a wall, and draws it", () => {
  const world = walker(once(moveTo([15, 10])), SCREEN);
  const trace = traceAgent(world.runtime, world.named("a"));
  world.step();
  expect(trace().figures.map(({ to }) => [to.x, to.y])).toEqual(
    [
      [9, 7],
      [11, 7],
      [15, 10],
    ].map((point) => point.map((each) => expect.closeTo(each))),
  );
  const did = world.watch("a");
  expect(world.run(130).place("a")).toEqual([15, 10]);
  // 5 + 2 + 5 m at 0.1 m a tick, and up to a tick for each leg's end.
  expect(did("moveTo").tick).toBeGreaterThanOrEqual(120);
  expect(did("moveTo").tick).toBeLessThanOrEqual(123);
});

test("the stop distance counts along the way, and not through a wall", () => {
  const world = walker(once(moveTo([12, 10], { stopAt: 4 })), SCREEN, [8.5, 10]).run(120);
  expect(world.of("a").y).toBeCloseTo(7, 2);
});

test("a goal in a wall is walked to as near as can be, and one that no way leads to fails at once", () => {
  const level = { walls: [plot(10, 0, 2, 20)] };
  const near = walker(once(moveTo([10.5, 10])), level);
  const didNear = near.watch("a");
  expect([near.run(60).place("a"), didNear("moveTo").status]).toEqual([[9.7, 10], "success"]);
  const far = walker(once(moveTo([15, 10])), level);
  const didFar = far.watch("a");
  expect(far.run(5).place("a")).toEqual([5, 10]);
  expect(didFar("moveTo")).toMatchObject({ status: "failure", tick: 0, reason: "no way leads there" });
});

test("walk to nearest passes over one that it cannot reach", () => {
  const spawns = [at("a", 8, 10), at("b", 11, 10), at("b", 1, 10, { name: "far" })];
  const world = play(
    [actor("a", { root: node("walkToNearest", { actor: "b" }) }), actor("b")],
    { spawns },
    { ...ROOM, walls: [plot(9.5, 0, 1, 20)] },
  );
  expect(world.run(90).place("a")).toEqual([1.9, 10]);
});

test("a walker's height follows the ramp up to a bridge, while a ghost glides straight there", () => {
  const world = walker(once(moveTo([15, 5.5, 3])), BRIDGE, [3.5, 15]);
  for (let tick = 0; tick < 240; tick++) {
    const { y, z } = world.run(1).of("a");
    expect(z).toBeCloseTo(Math.min(3, Math.max(0, (13 - y) / 2)), 9);
  }
  expect(world.of("a")).toMatchObject({ x: expect.closeTo(15), z: 3, previousZ: 3 });
  const ghost = walker(once(moveTo([15, 5.5, 3])), BRIDGE, [15, 15.5], { blockedByWalls: false });
  expect(ghost.run(50).of("a")).toMatchObject({ x: 15, y: expect.closeTo(10.5), z: expect.closeTo(1.5) });
});

test("spawns, spawners, drops and aims keep their height, and a point without one finds the floor above it", () => {
  const level = { ...ROOM, floors: [...BRIDGE.floors, plot(12, 12, 4, 4, { z: 1 })] };
  const spawns = [
    at("a", 0, 0, { position: [10, 5, 3] }),
    at("a", 11, 5, { name: "below" }),
    at("a", 14, 14, { name: "raised" }),
  ];
  const world = play(
    [actor("a", { controls: "pad" })],
    { spawns, player: "a", spawners: [{ actor: "a", places: [[8, 5, 3]], total: 1 }] },
    level,
  );
  world.step([
    { type: "drop", actor: "a", ...world.pick(15, 2) },
    { type: "aim", action: "aim", ...world.pick(7, 3) },
  ]);
  expect(world.views().map(({ x, y, z }) => [x, y, z])).toEqual([
    [10, 5, 3],
    [11, 5, 0],
    [14, 14, 1],
    [15, 5, 3],
    [8, 5, 3],
  ]);
  expect(world.value('aim("aim")', "a")).toEqual({ x: 7, y: 6, z: 3 });
});

test("a ghost that is given no height appears on the floor that is there", () => {
  const ghost = (from) =>
    walker(node("keepRunning"), { floors: [plot(2, 2, 6, 6, { z: 1 })] }, from, { blockedByWalls: false });
  expect(
    [
      [5, 5],
      [15, 5],
      [5, 5, 4],
    ].map((from) => ghost(from).of("a").z),
  ).toEqual([1, 0, 4]);
});

test.each([
  [0, true],
  [3, false],
])("with the other %d m up, bodies push and touch: %s", (z, meet) => {
  const world = play(
    [actor("a", { solid: true, team: "players", root: node("damageTouching") }), actor("b", { solid: true })],
    { spawns: [at("a", 10, 5), at("b", 0, 0, { position: [10.2, 5, z] })] },
    { ...ROOM, ...BRIDGE },
  ).run(5);
  expect([world.of("a").x < 10, world.of("b").health < 3]).toEqual([meet, meet]);
});

test("what flies leaves a ledge and comes down to its aim, where what walks stops", () => {
  const shoot = (flies) =>
    play(
      [
        actor("a", { root: once(node("launch", { actor: "shot", towards: [10, 12, 0] })) }),
        actor("shot", { flies, root: once(node("flyStraight", { distance: 6.7 })) }),
      ],
      { spawns: [at("a", 0, 0, { position: [10, 5, 3] })] },
      { ...ROOM, ...BRIDGE },
    )
      .run(90)
      .views()[1];
  expect(shoot(true)).toMatchObject({ y: expect.closeTo(12), z: expect.closeTo(0) });
  expect(shoot(false)).toMatchObject({ y: expect.closeTo(6.7), z: 3 });
});

test("place puts a draggable actor where it fits, and no other", () => {
  const world = play(
    [actor("a", { draggable: true }), actor("b")],
    { spawns: [at("a", 1, 1), at("b", 2, 2)] },
    { ...ROOM, ...SCREEN },
  );
  world.step(["a", "b"].map((name) => ({ type: "place", entity: world.named(name), x: 10.5, y: 10 })));
  world.step([
    { type: "place", entity: world.named("a"), x: Number.NaN, y: 0 },
    { type: "place", entity: 99, x: 0, y: 0 },
  ]);
  expect([world.place("a"), world.place("b")]).toEqual([
    [11, 10],
    [2, 2],
  ]);
});

const withKeeper = (keeper, root = once(moveTo([15, 10])), level = GATE) =>
  play(
    [actor("a", { root }), actor("keeper", { root: keeper })],
    { spawns: [at("a", 5, 10), at("keeper", 1, 1)] },
    { ...ROOM, ...level },
  );

test("closing a door sends a walker another way, and bakes nothing", () => {
  const world = withKeeper(after(0.25, close));
  const mesh = world.navMesh;
  const ys = Array.from({ length: 300 }, () => world.run(1).of("a").y);
  expect([ys[10], Math.min(...ys), world.place("a")]).toEqual([10, expect.closeTo(1.7), [15, 10]]);
  expect([world.isOpen("gate"), world.value('isOpen("gate")')]).toEqual([false, false]);
  expect(world.navMesh).toBe(mesh);
});

test("opening a door lets a walker take the shorter way from then on", () => {
  const shut = { ...GATE, regions: [{ ...GATE.regions[0], open: false }] };
  expect(
    withKeeper(after(0.1, node("openDoor", { door: "gate" })), undefined, shut)
      .run(110)
      .place("a"),
  ).toEqual([15, 10]);
});

test.each([
  [9.9, 9.2],
  [10.1, 10.8],
])("one who stands at x = %d in a door as it closes steps out to %d", (x, outside) => {
  const world = withKeeper(after(1, close), once(moveTo([x, 10]))).run(62);
  expect([world.place("a"), world.value("self.onFloor", "a")]).toEqual([[outside, 10], true]);
});

test("a closed door is walked up to from the walker's own side, and a region that is no door fails to close", () => {
  const level = {
    walls: [plot(9.5, 0, 1, 9), GATE.walls[1]],
    regions: [{ ...GATE.regions[0], open: false }, { name: "hall" }],
  };
  const world = withKeeper(once(node("closeDoor", { door: "hall" })), once(moveTo([10.4, 10])), level);
  const did = world.watch("keeper");
  expect(world.run(60).place("a")).toEqual([9.2, 10]);
  expect(did("closeDoor")).toMatchObject({ status: "failure", reason: 'the level has no door "hall"' });
  expect(world.notes.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^"hall" cannot be closed: .* Door turned on/),
  ]);
});

test("a door stays as play left it through an edit and a rename, and goes back with a restore", () => {
  const world = withKeeper(after(0.1, close));
  const before = world.snapshot();
  world
    .run(10)
    .edit({ "level:room": { regions: [plot(1, 15, 1, 1, { name: "hatch", door: true }), ...GATE.regions] } });
  expect(["hatch", "gate"].map((name) => world.isOpen(name))).toEqual([true, false]);
  const hash = world.hash();
  world.edit({
    "level:room": {
      color: "#000000",
      regions: [plot(1, 15, 1, 1, { name: "hatch", door: true }), { ...GATE.regions[0], name: "port" }],
    },
  });
  expect([world.isOpen("port"), world.hash()]).toEqual([false, hash]);
  world.restore(before);
  expect(world.isOpen("gate")).toBe(true);
});

test("a wall drawn across a walk is gone round, and a floor drawn under a walker lifts it", () => {
  const world = walker(once(moveTo([15, 10])), {}).run(10);
  expect(world.edit({ "level:room": SCREEN })).toMatchObject({ applied: true, restarted: [] });
  expect(world.run(130).place("a")).toEqual([15, 10]);
  world.edit({ "level:room": { floors: [plot(13, 8, 4, 4, { z: 1 })] } });
  expect(world.of("a")).toMatchObject({ x: expect.closeTo(15), z: 1 });
});

test("with nothing to walk on a walker stays put, and walks once there is", () => {
  const world = walker(moveTo([15, 10]), { ground: false }).run(5);
  expect([world.place("a"), world.value("self.onFloor", "a"), world.notes]).toEqual([[5, 10], false, []]);
  world.edit({ "level:room": { ground: true } });
  expect(world.run(10).place("a")).toEqual([6, 10]);
});

test("a level on a file's mesh is walked in the file's own coordinates", () => {
  const source = "v -9 0 -2\nv 0 0 -2\nv 0 0 0\nv -9 0 0\nv -2 0 0\nv 0 2 8\nv -2 2 8\nf 1 2 3 4\nf 5 3 6 7";
  const documents = [actor("a", { root: once(moveTo([-1, 6])) }), document("mesh", "hall", { source })];
  const world = play(documents, { spawns: [at("a", -8, -1)] }, { mesh: "hall" }).run(130);
  expect([world.place("a"), world.of("a").z]).toEqual([[-1, 6], expect.closeTo(1.5)]);
});

test("can see is hidden by walls and closed doors and limited by range and angle, and can reach by ways alone", () => {
  const holds = (type, params, open = true) => {
    const level = {
      walls: [plot(9.5, 0, 1, 9), GATE.walls[1], plot(5, 13, 1, 1)],
      regions: [{ ...GATE.regions[0], open }],
    };
    const world = walker(node(type, params), level, [5.5, 10]);
    const did = world.watch("a");
    world.step();
    if (Object.keys(params).length === 1)
      expect(world.value(`${type}(point(${params.target}))`, "a")).toBe(did(type).status === "success");
    return did(type).status === "success";
  };
  const ask = (target, open = true) => ["canSee", "canReach"].map((type) => holds(type, { target }, open));
  expect([ask([15, 10]), ask([15, 10], false), ask([5.5, 16])]).toEqual([
    [true, true],
    [false, false],
    [false, true],
  ]);
  expect(
    [{ range: 2.9 }, { angle: 170 }, { angle: 190 }].map((limit) => holds("canSee", { target: [5.5, 7], ...limit })),
  ).toEqual([false, false, true]);
});

test("a floor hides those on either side of it from each other", () => {
  const sees = (from, target, level = BRIDGE) => {
    const world = walker(node("canSee", { target }), level, from);
    const did = world.watch("a");
    world.step();
    return did("canSee").status === "success";
  };
  // Eyes are at 4 m on the deck and 1 m below, so the line meets the deck's height a third of the way. Its edge is y = 7.
  expect([5.5, 9, 11].map((y) => sees([12, 5.5, 3], [12, y]))).toEqual([false, false, true]);
  expect([5.5, 9, 11].map((y) => sees([12, y], [12, 5.5, 3]))).toEqual([false, false, true]);
  expect([sees([3.5, 15], [3.5, 6.5, 3]), sees([12, 2], [12, 9])]).toEqual([true, true]);
  expect(sees([5, 5, 1.5], [12, 5], { floors: [plot(0, 0, 20, 20, { z: 1.5 })] })).toBe(true);
});

test("a search that is only in sight passes over the nearer one behind a wall", () => {
  const root = node("findNearest", { actor: "b", inSight: true, store: "seen" });
  const spawns = [at("a", 8, 10), at("b", 12, 10), at("b", 1, 10, { name: "far" })];
  const world = play(
    [actor("a", { root, keys: { seen: { type: "entity" } } }), actor("b")],
    { spawns },
    { ...ROOM, ...SCREEN },
  );
  expect(world.run(1).value("seen", "a")).toBe(world.named("far"));
});

test("expressions read markers, and regions by their turn and their floor", () => {
  const world = walker(moveTo(expr('marker("post")')), {
    markers: [{ name: "post", position: [7, 12] }],
    regions: [plot(2, 9.5, 6, 1, { name: "lane", angle: 45 }), plot(0, 0, 20, 20, { name: "attic", z: 3 })],
  });
  expect(world.run(40).place("a")).toEqual([7, 12]);
  const asked = ['inRegion(self, "lane")', 'inRegion(point(7, 10), "lane")', 'inRegion(self, "attic")'];
  expect(asked.map((source) => world.value(source, "a"))).toEqual([true, false, false]);
});

test("the queries that steering makes give hand-computed answers, and a peek changes nothing", () => {
  const world = walker(node("keepRunning"), { walls: [...SCREEN.walls, plot(4, 14, 2, 2, { angle: 45 })] });
  const { navigation } = world.stage;
  const [hit, way, point, hash] = [createWallHit(), createWay(), createPoint(), world.hash()];
  expect([navigation.reach(0, 8, 0), navigation.reach(0, -2, 0)]).toEqual([expect.closeTo(0.5), 1]);
  expect(navigation.castAtWalls(5, 10, 0, 4, 0, hit)).toBe(false);
  navigation.castAtWalls(5.2, 10, 0, 0, 9, hit);
  expect(hit).toEqual({
    distance: expect.closeTo(5.2 - Math.SQRT2),
    normalX: expect.closeTo(Math.SQRT1_2),
    normalY: expect.closeTo(-Math.SQRT1_2),
  });
  navigation.nearestWalkable({ x: 10.2, y: 10, z: 0 }, point);
  expect(point).toEqual({ x: expect.closeTo(11), y: expect.closeTo(10), z: 0 });
  expect(navigation.peekWay(0, { x: 15, y: 10, z: 0 }, way)).toBe("found");
  expect(way).toMatchObject({ x: expect.closeTo(9), y: expect.closeTo(7), left: expect.closeTo(12), last: false });
  expect(world.hash()).toBe(hash);
});

test.each([30, 90, 140])("a body that is pressed into a corner of %d° comes to rest in it", (degrees) => {
  const [far, aside] = [10 * Math.cos((degrees * Math.PI) / 360), 10 * Math.sin((degrees * Math.PI) / 360)];
  const wedge = document("mesh", "wedge", { source: `v 0 0 0\nv ${far} 0 ${aside}\nv ${far} 0 ${-aside}\nf 1 2 3` });
  const world = play(
    [actor("a", { root: node("moveByInput"), controls: "pad" }), wedge],
    { spawns: [at("a", 2, 0.3)], player: "a" },
    { mesh: "wedge" },
  );
  world.apply({ type: "move", action: "move", x: -1, y: 0.1 });
  world.run(90);
  for (let tick = 0; tick < 5; tick++) expect(Math.hypot(world.run(1).of("a").x, world.of("a").y)).toBeLessThan(1e-8);
});
