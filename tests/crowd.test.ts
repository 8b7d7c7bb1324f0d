import { NONE, Project } from "@rehearse/bt-core";
import { checkWorldDocuments, runScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";

const example = readExample("crowd");
const chicksOf = (world) => world.listEntities().filter(({ actor }) => actor === "chick");
const run = (world, seconds, inputs = []) => {
  for (let tick = 0; tick < seconds * 60; tick++) world.step(tick === 0 ? inputs : []);
  return world;
};
const slide = (value) => [{ type: "write", entity: NONE, key: "world.chicks", value }];
const start = (count, documents = example.documents) =>
  run(new World({ documents, scenario: "crowd", onNote: (note) => expect.fail(note.text) }), 1, slide(count));
const metresOff = (world) => {
  const { x, y } = world.view(world.player);
  return chicksOf(world).map((chick) => Math.hypot(chick.x - x, chick.y - y));
};
const move = (x, y) => [{ type: "move", action: "move", x, y }];

test("the slider's key sets how many there are, up and down", () => {
  const world = start(300);
  expect(chicksOf(world)).toHaveLength(300);
  expect(chicksOf(run(world, 0.5, slide(100)))).toHaveLength(100);
  expect(chicksOf(run(world, 0.5, slide(450)))).toHaveLength(450);
  expect(world.hud()[0]).toMatchObject({ style: "slider", key: "world.chicks", min: 100, max: 10_000, text: "450" });
});

test("a slider that names no key of the scenario is an error", () => {
  const project = new Project(
    example.edited("scenario:crowd", { hud: [{ style: "slider", value: { expr: "time()" } }] }),
    example.project.manifest,
  );
  expect(checkWorldDocuments(project).map(({ message }) => message)).toEqual([
    expect.stringContaining("world keys"),
    expect.stringContaining('"max"'),
  ]);
});

test("all come round the hedges to the farmer, and it is Queue that keeps them from crushing one another", () => {
  // 600 discs of 0.4 m across that just touch fill a circle of 5.1 m in radius.
  const far = metresOff(run(start(600), 30));
  expect(Math.max(...far)).toBeGreaterThan(5.1);
  expect(Math.max(...far)).toBeLessThan(12);
  const crushed = run(start(600, example.edited("steering:chick-follow", { "nodes.queue.disabled": true })), 30);
  expect(Math.max(...metresOff(crushed))).toBeLessThan(5.1);
});

test("a clap scatters them, the second as the first", () => {
  const [press, release] = ["press", "release"].map((type) => [{ type, action: "clap" }]);
  const nearest = (documents) =>
    Math.min(...metresOff(run(run(run(start(100, documents), 1, press), 20, release), 1.4, press)));
  expect(nearest(example.documents)).toBeGreaterThan(4);
  expect(nearest(example.edited("tree:chick", { "nodes.scatter-t2m8.disabled": true }))).toBeLessThan(2);
});

test("leading them to the straw wins", () => {
  const outcome = (documents) =>
    run(run(run(start(100, documents), 0.6, move(0, 1)), 8, move(1, 0)), 30, move(0, 0)).outcome;
  expect(outcome(example.documents)).toBe("won");
  expect(outcome(example.edited("tree:chick", { "nodes.peck-k7d3.disabled": true }))).toBeNull();
});

test("a flock that is made smaller starts its meal again, and does not win by those who have gone", () => {
  const shrunk = (documents) => {
    const world = run(run(start(1000, documents), 0.6, move(0, 1)), 8, move(1, 0));
    world.step(move(0, 0));
    while (world.hud()[1].value < 80 && world.tick < 3600) world.step();
    world.step(slide(100));
    return world;
  };
  const world = shrunk(example.documents);
  expect(world.outcome).toBeNull();
  expect(run(world, 40).outcome).toBe("won");
  expect(shrunk(example.edited("tree:farmer", { "nodes.meal-u6ct.disabled": true })).outcome).toBe("won");
});

test("only those near a part of the picture get a view", () => {
  const world = start(1000);
  const seen = world.viewsWithin({ left: 20, top: 20, right: 30, bottom: 30 });
  const within = (margin) =>
    world.views().filter(({ x, y }) => Math.abs(x - 25) < 5 + margin && Math.abs(y - 25) < 5 + margin);
  expect(seen).toEqual(expect.arrayContaining(within(1)));
  expect(seen.length).toBeLessThanOrEqual(within(6).length);
});

test("runs from snapshots agree", () => {
  expect(runScenario(example.documents, "crowd", { ticks: 400, verify: true }).divergence).toBeUndefined();
});
