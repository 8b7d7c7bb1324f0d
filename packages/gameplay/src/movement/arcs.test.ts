import { traceAgent } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { slotFor } from "../entities/index.ts";
import { actor, at, expr, game, node, once, play, TestWorld } from "../world/world.fixture.ts";

/** Two floors of 4 by 10 m, with a gap from x = 4 to x = 8. The second is 2 m up. */
const GAP = {
  ground: false,
  clearance: 0,
  floors: [
    { x: 0, y: 0, width: 4, height: 10 },
    { x: 8, y: 0, z: 2, width: 4, height: 10 },
  ],
};
const ROOM = { clearance: 0 };
const WALL = { x: 5, y: 0, width: 1, height: 100 };

const arc = (params) => node("moveInArc", { height: 1, seconds: 1, range: 10, ...params });
const jumper = (params, more = {}) => actor("frog", { root: once(arc(params)), ...more });
const jump = (params, level = ROOM) => play([jumper(params)], { spawns: [at("frog", 2, 5)] }, level);
const spot = (world) => [...world.place("frog"), Math.round(world.of("frog").z * 1e6) / 1e6];
const isOnMesh = (world) =>
  world.stage.navigation.walks(slotFor(world.named("frog"))) && world.stage.navigation.isWalkable(world.of("frog"));

test("an arc peaks at its height half-way, lands on its last tick, and succeeds on the next", () => {
  const world = jump({ to: [8, 5] });
  const did = world.watch("frog");
  // A quarter of the way it is 2 × ¼ × ¾ × 2 m up.
  expect(spot(world.run(15))).toEqual([3.5, 5, 0.75]);
  expect(spot(world.run(15))).toEqual([5, 5, 1]);
  expect([world.value("inAir(self)", "frog"), world.of("frog").speed]).toEqual([true, expect.closeTo(6)]);
  expect(spot(world.run(30))).toEqual([8, 5, 0]);
  expect([world.value("inAir(self)", "frog"), isOnMesh(world), did("moveInArc").status]).toEqual([
    false,
    true,
    "running",
  ]);
  world.step();
  expect(did("moveInArc").status).toBe("success");
});

test.each([
  ["ease in", 1 / 16],
  ["ease out", 7 / 16],
  ["ease in and out", 5 / 32],
])("with %s it has come %d of the way after a quarter of the time", (easing, share) => {
  expect(
    jump({ to: [10, 5], easing })
      .run(15)
      .of("frog").x,
  ).toBeCloseTo(2 + 8 * share);
});

test("it crosses a gap to a higher floor, which a point without a height finds", () => {
  const world = jump({ to: [10, 5] }, GAP);
  // ½ × (2 + 2 × 1) + ¼ × 2.
  expect(spot(world.run(30))).toEqual([6, 5, 2.5]);
  expect([spot(world.run(30)), isOnMesh(world)]).toEqual([[10, 5, 2], true]);
});

const DOOR = { name: "gate", ...WALL, door: true, open: false };
/** A high floor with a wall along its edge, which a straight line to its far end passes under. */
const RAMPART = {
  ...GAP,
  floors: [GAP.floors[0], { x: 5, y: 0, z: 3, width: 15, height: 10 }],
  walls: [{ ...WALL, z: 3 }],
};
const BRIDGE = {
  clearance: 0,
  floors: [
    { x: 0, y: 0, width: 12, height: 10 },
    { x: 0, y: 0, z: 3, width: 12, height: 10 },
  ],
};

test.each([
  ["the target is too far away", { to: [20, 5], range: 3 }, ROOM, [5, 5, 0]],
  ["the target is off the navmesh", { to: [5, 5] }, GAP, [4, 5, 0]],
  ["the target is off the navmesh", { to: [7.5, 5, 2] }, GAP, [8, 5, 2]],
  ["the target is too far away", { to: [9, 5], range: 5.5 }, GAP, [4, 5, 0]],
  ["a wall or a closed door is in the way", { to: [9, 5], height: 9 }, { ...ROOM, walls: [WALL] }, [5, 5, 0]],
  ["a wall or a closed door is in the way", { to: [19, 5, 3], range: 20 }, RAMPART, [4, 5, 0]],
  ["a wall or a closed door is in the way", { to: [9, 5] }, { ...ROOM, regions: [DOOR] }, [5, 5, 0]],
])("where %s, it refuses with that reason or is clamped (%#)", (reason, params, level, clamped) => {
  const refusing = jump({ ...params, ifImpossible: "refuse" }, level);
  const did = refusing.watch("frog");
  expect([spot(refusing.run(1)), did("moveInArc").reason]).toEqual([[2, 5, 0], reason]);
  const clamping = jump(params, level).run(60);
  expect([spot(clamping), isOnMesh(clamping)]).toEqual([clamped, true]);
});

test("it does not pass through a floor overhead", () => {
  const world = jump({ to: [6, 5, 3], ifImpossible: "refuse" }, BRIDGE);
  const did = world.watch("frog");
  world.step();
  expect(did("moveInArc").reason).toBe("a floor is in the way");
});

test("in the air it is neither steered, pushed nor moved by anything else, and pushes nobody", () => {
  const both = node("parallel", {}, arc({ to: [8, 5], height: 0 }), node("moveTo", { target: [2, 50] }));
  const world = play(
    [actor("frog", { root: both, solid: true }), actor("ox", { solid: true })],
    { spawns: [at("frog", 2, 5), at("ox", 5, 5.1)] },
    ROOM,
  ).run(30);
  world.stage.navigation.move(slotFor(world.named("frog")), 0, 1);
  world.stage.combat.knockbacks.start(slotFor(world.named("frog")), world.tick, 90, 9);
  expect([spot(world), world.run(20).place("ox")]).toEqual([
    [5, 5, 0],
    [5, 5.1],
  ]);
  expect([spot(world.run(10)), world.stage.combat.knockbacks.isSliding(0, world.tick)]).toEqual([[8, 5, 0], false]);
});

const INTERRUPTIONS = {
  "a stun": (world) => {
    world.stage.combat.stun(slotFor(world.named("frog")), world.tick, world.tick + 10);
    world.step();
  },
  "a halt": (world) => world.runtime.halt(world.named("frog")),
  "a reload": (world) => world.edit({ "tree:frog": actor("frog", { root: node("keepRunning") })[1] }),
  "a level edit": (world) => world.edit({ "level:room": { floors: [GAP.floors[0]] } }),
};

test.each(Object.keys(INTERRUPTIONS))("%s on any tick ends it on the mesh", (name) => {
  const world = jump({ to: [10, 5], seconds: 0.5 }, GAP);
  for (let tick = 1; tick < 30; tick++) {
    const flying = world.run(1).snapshot();
    INTERRUPTIONS[name](world);
    expect([tick, isOnMesh(world), world.value("inAir(self)", "frog")]).toEqual([tick, true, false]);
    world.restore(flying);
  }
  expect(spot(world.run(1))).toEqual([10, 5, 2]);
});

test("one who dies in the air dies on the nearer side of the gap", () => {
  const world = jump({ to: [10, 5] }, GAP).run(39);
  world.stage.combat.pending.push({ victim: world.named("frog"), attacker: -1, amount: 9, event: "hit" });
  world.step();
  expect(world.happenings.find(({ type }) => type === "death")).toMatchObject({ x: expect.closeTo(8), z: 2 });
});

test("a door that closes ahead brings it down before the door, and one that closes elsewhere does not", () => {
  const regions = [
    { ...DOOR, open: true },
    { ...DOOR, name: "far", x: 50, open: true },
  ];
  const world = jump({ to: [9, 5] }, { ...ROOM, regions }).run(10);
  const did = world.watch("frog");
  world.stage.navigation.setOpen("far", false);
  expect(world.run(1).value("inAir(self)", "frog")).toBe(true);
  world.stage.navigation.setOpen("gate", false);
  // It makes 7/60 m a tick, so the 26th would enter the door.
  expect([world.run(16).of("frog").x, isOnMesh(world)]).toEqual([expect.closeTo(2 + (25 * 7) / 60), true]);
  expect(did("moveInArc").reason).toBe("it was brought down early");
});

test("a snapshot carries an arc into another world, and the hash tells where it is going", () => {
  const documents = game([jumper({ to: expr("point(8, 5)") })], { spawns: [at("frog", 2, 5)] }, ROOM);
  const [world, copy] = [new TestWorld(documents).run(20), new TestWorld(documents)];
  copy.restore(world.snapshot());
  expect(copy.run(20).hash()).toBe(world.run(20).hash());
  copy.stage.motion.arcs.toX[0]++;
  expect(copy.hash()).not.toBe(world.hash());
});

test("the watched agent draws its whole arc and its landing", () => {
  const world = jump({ to: [8, 5] });
  const read = traceAgent(world.runtime, world.named("frog"));
  world.run(10);
  const { figures } = read();
  expect([figures[0], figures[7], figures.at(-1)]).toMatchObject([
    { from: { x: 2, z: 0 } },
    { to: { x: 5, z: 1 } },
    { shape: "circle", at: { x: 8, y: 5 } },
  ]);
});
