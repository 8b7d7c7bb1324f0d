import fc from "fast-check";
import { expect, test } from "vitest";
import { slotFor } from "../entities/index.ts";
import { anyPoint, anyWall, depthIn, metres, plot, ROOM } from "../navigation/levels.fixture.ts";
import { actor, at, expr, node, once, play } from "../world/world.fixture.ts";

const shove = (knockback) => node("damage", { target: expr('named("dummy")'), amount: 0, knockback });

/** The first hit lands on tick 1, on a dummy at (10, 10), from the west. */
const shoved = (steps, dummy = {}, level = {}) =>
  play(
    [actor("hero", { team: "players", root: once(...steps) }), actor("dummy", dummy)],
    { spawns: [at("hero", 9, 10), at("dummy", 10, 10)] },
    level,
  ).run(1);

test("4 m take 30 ticks, of which the first half makes three quarters of the way", () => {
  const world = shoved([shove(4)]);
  expect(world.run(15).place("dummy")).toEqual([13, 10]);
  expect(world.value("self.knockedBack", "dummy")).toBe(true);
  expect(world.run(15).place("dummy")).toEqual([14, 10]);
  expect(world.value("self.knockedBack", "dummy")).toBe(false);
  expect(world.run(15).place("dummy")).toEqual([14, 10]);
});

test("it owns the body meanwhile, and the walk then goes on from where it ended", () => {
  const world = shoved([shove(4)], { root: once(node("moveTo", { target: [10, 20], stopAt: 0 })) }).run(30);
  // One step of 0.1 m south came before the hit landed.
  expect([world.place("dummy"), world.of("dummy").heading]).toEqual([[14, 10.1], 90]);
  expect(world.run(150).place("dummy")).toEqual([10, 20]);
});

test("resistance takes its share, what cannot move stays, and a stun does not hold a body", () => {
  const endOf = (dummy) =>
    shoved([shove(4)], dummy)
      .run(60)
      .place("dummy")[0];
  expect([0.75, 1].map((knockbackResistance) => endOf({ knockbackResistance }))).toEqual([11, 10]);
  expect(endOf({ speed: 0 })).toBe(10);
  expect(endOf({ root: node("standStunned", { seconds: 9 }) })).toBe(14);
});

test("a second knockback takes over only if it goes further than what is left of the first", () => {
  const endOf = (second) =>
    shoved([shove(4), node("wait", { seconds: 0.25 }), shove(second)])
      .run(90)
      .place("dummy")[0];
  expect([endOf(0.5), endOf(2)]).toEqual([14, 15]);
});

test("a wall and a ledge stop it at the level's clearance, and a wall stops one that flies at its radius", () => {
  const walls = [plot(12, 0, 0.05, 100)];
  expect(
    shoved([shove(100)], {}, { walls })
      .run(200)
      .of("dummy").x,
  ).toBeCloseTo(11.7, 3);
  expect(
    shoved([shove(9)], {}, { ground: false, floors: [plot(5, 5, 7, 9)] })
      .run(90)
      .of("dummy").x,
  ).toBeCloseTo(11.7, 3);
  expect(
    shoved([shove(100)], { flies: true }, { walls })
      .run(200)
      .of("dummy").x,
  ).toBeCloseTo(11.6, 2);
});

test("whatever the walls and the blows, nobody leaves the mesh or crosses a wall, and a restored run agrees", () => {
  const blows = fc.array(fc.record({ from: anyPoint, far: metres(0.05, 60), ticks: fc.nat(20) }), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(
      fc.array(anyWall, { maxLength: 5 }),
      fc.array(anyPoint, { minLength: 1, maxLength: 3 }),
      blows,
      (walls, spots, list) => {
        const strikers = list.map(({ far, ticks }, index) =>
          actor(`s${index}`, {
            flies: true,
            hittable: false,
            root: once(
              node("wait", { seconds: ticks / 60 }),
              ...spots.map((_, each) =>
                node("damage", { target: expr(`named("d${each}")`), amount: 0, knockback: far }),
              ),
            ),
          }),
        );
        const spawns = [
          ...spots.map(({ x, y }, index) => at("dummy", x, y, { name: `d${index}` })),
          ...list.map(({ from }, index) => at(`s${index}`, from.x, from.y)),
        ];
        const floors = [plot(0, 0, 20, 9), plot(0, 9, 8, 11)];
        const world = play(
          [...strikers, actor("dummy", { solid: true })],
          { spawns },
          { ...ROOM, ground: false, floors, walls },
        ).run(1);
        const { navigation } = world.stage;
        const early = world.snapshot();
        for (let tick = 0; tick < 80; tick++) {
          for (const view of world
            .run(1)
            .views()
            .filter(({ actor }) => actor.id === "dummy")) {
            expect(navigation.isWalkable(view)).toBe(true);
            expect(walls.some((wall) => depthIn(wall, view) > 0)).toBe(false);
            const before = { x: view.previousX, y: view.previousY, z: view.previousZ };
            expect(navigation.canReach(slotFor(view.entity), before)).toBe(true);
          }
        }
        const hash = world.hash();
        world.restore(early);
        expect(world.run(80).hash()).toBe(hash);
      },
    ),
    { numRuns: 40 },
  );
}, 60_000);
