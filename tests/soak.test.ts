// Every example under random input. A game that ends starts again with another seed.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createPoint, toTicks } from "@rehearse/bt-core";
import { loadPhysics, World } from "@rehearse/gameplay";
import { beforeAll, expect, test } from "vitest";
import { dice, GAMES, mash, readGame } from "./mashing.fixture.ts";

const MINUTES = Number(process.env.REHEARSE_SOAK_MINUTES ?? 0.5);
const TICKS = toTicks(60 * MINUTES);
/** Room for compiled code, and for caches that fill late. */
const MOST_GROWTH = 16e6;

beforeAll(loadPhysics);
setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

function bytesInUse(): number {
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

function faultsOf(world: World): string[] {
  const { entities, navigation } = world.stage;
  const { x, y, z, heading } = entities.body;
  const nearest = createPoint();
  return entities.slots.flatMap((slot) => {
    const point = createPoint(x[slot], y[slot], z[slot]);
    const who = `${entities.actorAt(slot).id} at (${point.x}, ${point.y}, ${point.z}) on tick ${world.tick}`;
    if (!Number.isFinite(point.x + point.y + point.z + heading[slot])) return `${who} is not finite`;
    if (!navigation.walks(slot)) return [];
    const isOn =
      navigation.nearestWalkable(point, nearest) && Math.hypot(nearest.x - point.x, nearest.y - point.y) < 1e-3;
    return isOn ? [] : `${who} is off the mesh`;
  });
}

test.each(GAMES)(
  "%s stays finite, on its mesh and level in memory",
  (scenario) => {
    const { documents } = readGame(scenario);
    const random = dice(3);
    const start = () => new World({ documents, scenario, seed: random.below(1e6) });
    let world = start();
    let halfway = 0;
    for (let tick = 0; tick < TICKS; tick++) {
      if (world.isDecided) world = start();
      world.step(mash(world, random));
      if (tick % 30 === 0) expect(faultsOf(world)).toEqual([]);
      if (tick === TICKS >> 1) halfway = bytesInUse();
    }
    expect(bytesInUse() - halfway).toBeLessThan(MOST_GROWTH);
  },
  120_000 * Math.max(1, MINUTES),
);
