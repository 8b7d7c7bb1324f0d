import { checkProject, documentKey, Project } from "@rehearse/bt-core";
import { checkWorldDocuments, loadPhysics, gameManifest as manifest, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { blankContent } from "./blank-graph.ts";
import { fromTemplate, templatesFor } from "./templates.ts";

const empty = new Project([], manifest);
const ability = blankContent(manifest, "commands", "ability");
const all = [
  ...manifest.kinds.flatMap(({ kind }) => templatesFor(empty, kind)),
  ...templatesFor(empty, "commands", ability),
  ...templatesFor(empty, "actor", { item: {} }),
];
const make = (key, id, project = empty) =>
  fromTemplate(
    project,
    all.find((each) => each.key === key),
    id,
  );

function problemsOf(documents) {
  const project = new Project(documents, manifest);
  return [...checkProject(project), ...checkWorldDocuments(project)].map(({ message }) => message);
}

test("every file among the templates is offered", () => {
  expect(all).toHaveLength(Object.keys(import.meta.glob("../../templates/*.json")).length);
});

test.each(all.map(({ key }) => key))(
  "%s has no problem, also beside another of itself and under a part's id",
  (key) => {
    const first = make(key, "chaser");
    const second = make(key, "other", new Project(first, manifest));
    expect([first[0].id, second[0].id]).toEqual(["chaser", "other"]);
    expect(new Set([...first, ...second].map(documentKey)).size).toBe(2 * first.length);
    expect(problemsOf([...first, ...second])).toEqual([]);
  },
);

test("a part takes no id that a graph of any kind has", () => {
  const taken = new Project([{ format: 1, kind: "tree", id: "Hero" }], manifest);
  const made = make("actor:player", "hero", taken);
  expect(made.map(documentKey).sort()).toEqual(["actor:hero", "controls:hero", "machine:hero-2"]);
  expect(made[0]).toMatchObject({ graph: "hero-2", controls: "hero" });
});

test("abilities and plain sequences are offered apart", () => {
  expect(templatesFor(empty, "commands").map(({ title }) => title)).toEqual(["Fetch", "Go there"]);
  expect(templatesFor(empty, "commands", ability).map(({ title }) => title)).toEqual(["Hop", "Sweeping blow"]);
});

test("a game that lacks a template's nodes is not offered it", () => {
  const withoutFlight = { ...manifest, nodes: manifest.nodes.filter(({ type }) => type !== "fleeTo") };
  expect(templatesFor(new Project([], withoutFlight), "tree").map(({ title }) => title)).toEqual([
    "Chaser",
    "Key",
    "Pickup",
    "Sentry",
  ]);
});

function playSurvival(inputs) {
  const [scenario, ...parts] = make("scenario:survival", "game");
  const world = new World({ documents: [{ ...scenario, inputs }, ...parts], scenario: "game" });
  while (!world.outcome && world.tick < 60 * 90) world.step();
  return world.outcome;
}

test("the game of waves is lost by standing still, and won by striking what comes near", () => {
  expect(playSurvival([])).toBe("lost");
  const near = { expr: "enemiesWithin(1.8) > 0" };
  expect(playSurvival([{ action: "attack", when: near, repeat: true, point: { expr: "nearestEnemy()" } }])).toBe("won");
});

test("the key opens the door between the two rooms for a player who walks over it", () => {
  const documents = [...make("level:rooms", "house"), ...make("actor:player", "hero"), ...make("actor:key", "brass")];
  const reached = (keyAt) => {
    const spawns = [
      { actor: "hero", position: [2, 6] },
      { actor: "brass", position: keyAt },
    ];
    const scenario = { format: 1, kind: "scenario", id: "s", level: "house", player: "hero", spawns };
    const world = new World({ documents: [...documents, scenario], scenario: "s" });
    while (world.tick < 240) world.step([{ type: "move", action: "move", x: 1, y: 0 }]);
    return world.views()[0].x;
  };
  expect(reached([5, 6])).toBeGreaterThan(11);
  expect(reached([5, 2])).toBeLessThan(10);
});

function playing(template, other) {
  const spawns = [
    { name: "me", actor: "me", position: [5, 5] },
    { actor: "other", position: [6.2, 5] },
  ];
  const documents = [
    ...make(template, "me"),
    { format: 1, kind: "actor", id: "other", ...other },
    { format: 1, kind: "scenario", id: "try", spawns, player: "me" },
  ];
  const world = new World({ documents, scenario: "try" });
  return (action, question) => {
    for (const inputs of [[], [{ type: "press", action }], [{ type: "release", action }], [], []]) world.step(inputs);
    return world.stage.formulas.value({ expr: question }, "boolean", world.player);
  };
}

test("the carrier grabs, drops and throws a prop", async () => {
  await loadPhysics();
  const after = playing("actor:carrier", { prop: { shape: "box" } });
  const carries = ["grab", "grab", "grab", "throw"].map((action) => after(action, "self.isCarrying"));
  expect(carries).toEqual([true, false, true, false]);
});

test("the photographer finds an anomaly, but not while reading", () => {
  const after = playing("actor:photographer", make("actor:anomaly", "other")[0]);
  const found = ["clipboard", "photo", "clipboard", "photo"].map((action) => after(action, "self.anomaliesFound == 1"));
  expect(found).toEqual([false, false, false, true]);
});
