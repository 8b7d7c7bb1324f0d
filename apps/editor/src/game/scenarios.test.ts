import { Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { defaultScenario, leadingGraph, scenarioGroups, scenarioToShow } from "./scenarios.ts";

const document = (kind, id, fields = {}) => ({ format: 1, kind, id, ...fields });
const playing = (actor) => ({ spawns: [{ actor }] });
const expectations = [{ that: true }];

const project = new Project(
  [
    ...["rat", "ghost", "owl", "unused"].flatMap((id) => [document("tree", id), document("actor", id, { graph: id })]),
    document("scenario", "attic", playing("ghost")),
    document("scenario", "cellar", { ...playing("rat"), opensFirst: true }),
    document("scenario", "a-rat-flees", { extends: "cellar", expectations }),
    document("scenario", "ghost-floats", { ...playing("ghost"), expectations }),
    document("scenario", "owl-hoots", { ...playing("owl"), expectations }),
  ],
  gameManifest,
);

test("the scenario that says so opens first, whatever its id", () => {
  expect(defaultScenario(project)).toBe("cellar");
});

test("a scenario's leading graph is the largest that one of its actors runs", () => {
  const tree = (id, size) =>
    document("tree", id, {
      nodes: Object.fromEntries(Array.from({ length: size }, (_, index) => [`n${index}`, { type: "wait" }])),
    });
  const sized = new Project(
    [
      ...[tree("rat", 1), tree("ghost", 2), tree("owl", 3)],
      ...["rat", "ghost", "owl"].map((id) => document("actor", id, { graph: id })),
      document("scenario", "attic", { spawns: [{ actor: "rat" }, { actor: "ghost" }] }),
      document("scenario", "void"),
    ],
    gameManifest,
  );
  expect(leadingGraph(sized, "attic")).toBe("tree:ghost");
  expect(leadingGraph(sized, "void")).toBeUndefined();
});

test("tests are listed under the game whose documents they use", () => {
  expect(scenarioGroups(project)).toEqual([
    { title: "Games", ids: ["cellar", "attic"] },
    { title: "Tests of cellar", ids: ["a-rat-flees"] },
    { title: "Tests of attic", ids: ["ghost-floats"] },
    { title: "Other tests", ids: ["owl-hoots"] },
  ]);
});

test.each([
  ["tree:rat", [], "cellar"],
  ["tree:owl", [], "owl-hoots"],
  ["scenario:a-rat-flees", [], "a-rat-flees"],
  ["tree:ghost", [], undefined],
  ["tree:rat", ["actor:rat"], undefined],
  ["tree:unused", [], undefined],
])("while the attic runs, %s with %j dropped in is shown by %s", (key, dropped, offered) => {
  expect(scenarioToShow(project, key, ["scenario:attic", ...dropped])).toBe(offered);
});
