import { readNodes, runGraphTest, withValueAt } from "@rehearse/bt-core";
import { gameRegistry, runScenario, testScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";

const { project, documents, diagnostics, untidyFiles, testScenarios } = readExample("night-watch");

/** The documents with the one node of a type in a graph disabled. */
function without(graph, type) {
  const original = project.documents.get(project.resolve("graph", graph));
  const ids = [...readNodes(original).values()].filter((node) => node.type === type).map(({ id }) => id);
  expect(ids).toHaveLength(1);
  return documents.map((each) => (each === original ? withValueAt(each, ["nodes", ids[0], "disabled"], true) : each));
}

/** Each test scenario, a node that it is about, and the words with which it must fail when that node is disabled. */
const SUBJECTS = [
  ["knight-wins-the-night", "knight", "launch", "should be won, but it is lost"],
  ["idle-knight-loses", "go-to-kid", "findNearest", "should be lost, but it is undecided"],
  ["shield-comes-back", "shield", "moveTo", "It returns to the knight"],
  ["mare-takes-several-hits", "mare", "standStunned", "A hit stuns it"],
  ["zigzag-ghost-weaves", "zigzag-ghost", "weave", "It swings to one side"],
];

test("the example has no problems, and its files are canonical", () => {
  expect([diagnostics, untidyFiles]).toEqual([[], []]);
});

test("every test scenario is shown to be able to fail", () => {
  expect(testScenarios).toEqual(SUBJECTS.map(([id]) => id).sort());
});

test.each(SUBJECTS)("%s passes, and fails once the graph %s loses its %s", (id, graph, type, words) => {
  expect(testScenario(documents, id)).toEqual({ id, passed: true });
  expect(testScenario(without(graph, type), id).message).toContain(words);
});

test.each(project.documentsOf("test"))("the graph test $id passes", (document) => {
  expect(runGraphTest(document, project, gameRegistry)).toEqual({ id: document.id, passed: true });
});

test.each([1, 2, 3, 4, 5])("with seed %d a busy knight wins, and an idle one loses but has 40 s to edit in", (seed) => {
  expect(runScenario(documents, "knight-wins-the-night", { seed }).outcome).toBe("won");
  const { outcome, tick } = runScenario(documents, "night-watch", { seed });
  expect(outcome).toBe("lost");
  expect(tick).toBeGreaterThan(40 * 60);
});

test("a ghost is there from the first tick, and a zigzag ghost to click on for the first half minute", () => {
  const world = new World({ documents, scenario: "night-watch" });
  const present = () => world.listEntities().map(({ actor }) => actor);
  expect(present()).toContain("ghost");
  for (; world.tick < 30 * 60; world.step()) expect(present()).toContain("zigzag-ghost");
});

test("a whole won game gives the same hashes when it is restored into fresh worlds along the way", () => {
  const result = runScenario(documents, "knight-wins-the-night", { verify: true });
  expect([result.outcome, result.divergence]).toEqual(["won", undefined]);
});

test("of three new actors with nothing but a tree, the shield stops only the one that it hits, on that tick", () => {
  const nodes = {
    root: { type: "reactiveSelector", children: ["reel", "walk"] },
    reel: { type: "sequence", children: ["hit", "stand"] },
    hit: { type: "whenHit" },
    stand: { type: "standStunned", params: { seconds: 2 } },
    walk: { type: "walkToNearest", params: { actor: "kid" } },
  };
  const world = new World({ documents, scenario: "night-watch" });
  const tank = { format: 1, id: "tank" };
  world.reload([
    ...documents,
    { ...tank, kind: "tree", root: "root", nodes },
    { ...tank, kind: "actor", graph: "tank" },
  ]);
  world.step([5, 10, 15].map((x) => ({ type: "drop", actor: "tank", x, y: 12 })));
  const tanks = () => world.views().filter(({ actor }) => actor.id === "tank");
  world.step([
    { type: "aim", action: "aim", x: 10, y: 12 },
    { type: "press", action: "throw" },
  ]);
  while (world.tick < 60 && !world.happenings.some(({ type }) => type === "hit")) {
    expect(tanks().map(({ speed }) => speed > 0)).toEqual([true, true, true]);
    world.step();
  }
  expect(tanks().map(({ speed }) => speed > 0)).toEqual([true, false, true]);
});
