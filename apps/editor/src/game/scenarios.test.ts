import { Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { firstLevelOf, leadingGraph, scenarioGroups, scenarioToShow } from "./scenarios.ts";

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

test("a scenario's leading graph is its first foe's, and the player's only if there is no other", () => {
  const hero = { name: "hero", actor: "kid" };
  const cast = new Project(
    [
      ...["kid", "rat", "owl"].flatMap((id) => [document("tree", id), document("actor", id, { graph: id })]),
      document("actor", "crate"),
      document("scenario", "attic", { player: "hero", spawns: [hero, { actor: "crate" }, { actor: "rat" }] }),
      document("scenario", "night", { extends: "attic", waves: [{ spawners: [{ actor: "owl" }] }] }),
      document("scenario", "alone", { player: "hero", spawns: [hero] }),
      document("scenario", "void"),
    ],
    gameManifest,
  );
  const graphs = ["attic", "night", "alone", "void"].map((id) => leadingGraph(cast, id));
  expect(graphs).toEqual(["tree:rat", "tree:owl", "tree:kid", undefined]);
  expect(leadingGraph(cast, "night", (graph) => graph === "tree:owl")).toBe("tree:rat");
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

test("the first level is found by going back along next levels, but not through a test or round a loop", () => {
  const level = (id, next, more = {}) => ({ format: 1, kind: "scenario", id, next, ...more });
  const levels = new Project(
    [
      level("c"),
      level("b", "c"),
      level("a", "b"),
      level("trial", "a", { expectedOutcome: "won" }),
      level("x", "y"),
      level("y", "x"),
    ],
    gameManifest,
  );
  const firsts = ["a", "b", "c", "y"].map((id) => firstLevelOf(levels, `scenario:${id}`));
  expect(firsts).toEqual(["a", "a", "a", "y"].map((id) => `scenario:${id}`));
});
