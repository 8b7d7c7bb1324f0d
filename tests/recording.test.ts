import { breakOnNodes, Census, traceAgent } from "@rehearse/bt-core";
import { loadPhysics, Recording, traceTrails, World } from "@rehearse/gameplay";
import { beforeAll, describe, expect, test } from "vitest";
import { dice, GAMES, mash, readGame } from "./mashing.fixture.ts";

const TICKS = 420;

beforeAll(loadPhysics);

/** The documents with one node of a running graph switched off or on, or one of its numbers changed. */
function edited(world: World, { below, pick }) {
  const { project } = world.runtime;
  const places = world.views().flatMap(({ entity }) => world.runtime.running(entity));
  const { document: key } = pick(places) ?? {};
  const document = structuredClone(project.documents.get(key));
  const node = pick(Object.values(document?.nodes ?? {}));
  const number = Object.keys(node?.params ?? {}).find((name) => typeof node.params[name] === "number");
  if (number !== undefined && below(2) === 0) node.params[number] *= 2;
  else if (node) node.disabled = !node.disabled;
  return [...project.documents].map(([each, original]) => (each === key ? document : original));
}

describe.each(GAMES)("%s", (scenario) => {
  const { documents } = readGame(scenario);
  const start = () => new World({ documents, scenario });

  /** A run under random inputs and reloads, with the hash of each moment. */
  function record(world: World, afterTick = () => {}) {
    const random = dice(7);
    const recording = new Recording(world);
    const hashes = [world.hash()];
    let reloads = 0;
    while (world.tick < TICKS) {
      recording.step(() => mash(world, random));
      afterTick();
      while (random.below(40) === 0) reloads += Number(recording.reload(edited(world, random)).applied);
      hashes.push(world.hash());
    }
    expect(reloads).toBeGreaterThan(2);
    return { recording, hashes };
  }

  test("a seek to any moment, across reloads, finds the hash of the unbroken run", () => {
    const world = start();
    const { recording, hashes } = record(world);
    const random = dice(11);
    for (const tick of [0, ...Array.from({ length: 25 }, () => random.below(TICKS)), TICKS]) {
      recording.seek(tick);
      expect([world.tick, world.hash()]).toEqual([tick, hashes[tick]]);
    }
    recording.seek(0);
    while (recording.isInPast) recording.step();
    expect(world.hash()).toBe(hashes[TICKS]);
  });

  test("tracing, breakpoints and a census change no hash", () => {
    const world = start();
    const random = dice(3);
    const census = new Census(() => 0);
    const [place] = [...world.runtime.project.documents].flatMap(([document, { root }]) =>
      root ? { document, node: root } : [],
    );
    let read = () => undefined;
    let visits = 0;
    world.runtime.observe(census, undefined, "census");
    world.runtime.observe(
      breakOnNodes([{ id: 1, on: "start", ...place }], () => {}),
      undefined,
      "breakpoints",
    );
    const watched = record(world, () => {
      visits += read()?.visits.length ?? 0;
      const agents = world.views().filter(({ graph }) => graph);
      if (world.tick % 10 === 1) read = traceAgent(world.runtime, random.pick(agents).entity);
    });
    expect(watched.hashes).toEqual(record(start()).hashes);
    expect(Math.min(visits, census.uses.length)).toBeGreaterThan(0);
  });

  test("a trail, worked out from a copy as a worker gets one, is what then happens", () => {
    const world = start();
    const { recording } = record(world);
    recording.seek(200);
    expect(recording.reload(documents).applied).toBe(true);
    const entities = world.views().map(({ entity }) => entity);
    const trails = traceTrails(start(), structuredClone(recording.tapeAhead(180)), entities, 180);
    const real = entities.map(() => []);
    for (let tick = 0; tick <= 180; tick++) {
      for (const [index, view] of entities.map((entity) => world.view(entity)).entries())
        if (view) real[index].push(view.x, view.y, view.z);
      recording.step();
    }
    expect(trails.map(({ points }) => [...points])).toEqual(real);
    expect(real.some((points) => points[0] !== points.at(-3))).toBe(true);
  });
});
