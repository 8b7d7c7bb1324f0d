import fc from "fast-check";
import { expect, test } from "vitest";
import { runScenario } from "../testing/index.ts";
import { actor, at, expr, game, node, once, play, sequence, TestWorld } from "../world/world.fixture.ts";
import { findPath } from "./index.ts";
import {
  after,
  anyPoint,
  anyWall,
  BRIDGE,
  close,
  depthIn,
  metres,
  moveTo,
  plot,
  ROOM,
  walker,
} from "./levels.fixture.ts";

test("among any walls, a walker arrives in the time that the shortest path takes", () => {
  fc.assert(
    fc.property(
      fc.array(anyWall, { maxLength: 10, size: "max" }),
      anyPoint,
      anyPoint,
      fc.constantFrom(6, 20, 90),
      (walls, from, to, speed) => {
        const world = walker(once(moveTo([to.x, to.y])), { walls }, [from.x, from.y], { speed });
        const { complete, length, points } = findPath(world.navMesh, from, to);
        if (!complete) return;
        const { x, y } = world.run(Math.ceil((length / speed) * 60) + 2 * points.length).of("a");
        expect(Math.hypot(x - points.at(-1).x, y - points.at(-1).y)).toBeLessThan(1e-5);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("nothing that walks, sways or is pushed leaves the mesh or crosses a wall, whatever the doors do", () => {
  fc.assert(
    fc.property(
      fc.array(anyWall, { maxLength: 6 }),
      anyWall,
      anyPoint,
      metres(1, 60),
      (walls, door, { x, y }, speed) => {
        const flapping = sequence(
          node("wait", { seconds: 0.2 }),
          close,
          node("wait", { seconds: 0.2 }),
          node("openDoor", { door: "gate" }),
        );
        const world = play(
          [
            actor("a", { solid: true, speed, root: node("weave", { width: 6, period: 0.3 }, moveTo([x, y, 3])) }),
            actor("b", {
              solid: true,
              speed,
              radius: 1,
              root: node("fleeTo", { from: expr('nearest("a")'), distance: 9 }),
            }),
            actor("keeper", { root: flapping }),
          ],
          {
            spawns: [at("keeper", 1, 1)],
            spawners: ["a", "b"].map((id) => ({ actor: id, places: [[10, 10]], area: [12, 12], batch: 6, total: 6 })),
          },
          { ...ROOM, ...BRIDGE, walls, regions: [{ ...door, name: "gate", door: true }] },
        );
        const before = new Map();
        for (let tick = 0; tick < 50; tick++) {
          for (const body of world.run(1).views()) {
            const blocks = body.z >= 2 - 1e-6 ? [] : world.isOpen("gate") ? walls : [...walls, door];
            const fits =
              world.stage.navigation.isWalkable(body) && blocks.every((wall) => depthIn(wall, body) < -0.2999);
            if (!fits) throw new Error(`${body.label} is at (${body.x}, ${body.y}, ${body.z}) on tick ${tick}.`);
            // A move and a push can each round a corner, but cannot take it further along the floor than they are long.
            const last = before.get(body.entity) ?? body;
            const { complete, length } = findPath(world.navMesh, last, body);
            if (tick % 12 !== 0 && !(complete && length < speed / 60 + 2.5))
              throw new Error(`${body.label} jumped on tick ${tick}.`);
            before.set(body.entity, body);
          }
        }
        expect(world.notes).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 12 },
  );
});

/** More agents among more pillars than one tick's budget serves. */
function chase() {
  const walls = Array.from({ length: 144 }, (_, index) =>
    plot(6 + 7.5 * (index % 12) + (index % 5) / 2, 6 + 7.5 * Math.floor(index / 12) + (index % 7) / 3, 3, 2),
  );
  return game(
    [actor("a", { root: moveTo(expr('named("prey")')) }), actor("prey", { root: after(0.5, close, moveTo([50, 1])) })],
    {
      spawns: [at("prey", 1, 1)],
      spawners: [{ actor: "a", places: [[80, 80]], area: [30, 30], batch: 150, total: 150 }],
    },
    { walls, regions: [plot(40, 40, 9, 9, { name: "gate", door: true })] },
  );
}

test("agents that chase one target share one search, and wait their turn within the budget", () => {
  const world = new TestWorld(chase());
  const moving = () => world.views().filter(({ speed }) => speed > 0).length;
  world.step();
  expect(moving()).toBeLessThan(150);
  world.run(20);
  expect([moving(), world.snapshot().navigation.searches.length]).toEqual([150, 1]);
});

test("a run goes on alike from a snapshot of any tick, with a search half done or a door just closed", () => {
  const [world, copy] = [new TestWorld(chase()), new TestWorld(chase())];
  for (let tick = 0; tick < 45; tick++) {
    copy.restore(world.snapshot());
    expect(copy.run(1).hash()).toBe(world.run(1).hash());
  }
  expect(runScenario(chase(), "play", { ticks: 135, verify: true }).divergence).toBeUndefined();
});
