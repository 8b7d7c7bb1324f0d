import { Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { gameManifest } from "../world/index.ts";
import { firstScenario, scenariosInOrder } from "./order.ts";

const projectOf = (scenarios) =>
  new Project(
    scenarios.map((fields) => ({ format: 1, kind: "scenario", ...fields })),
    gameManifest,
  );

test("the scenario that says so comes first, then games with a player, games without, and tests", () => {
  const project = projectOf([
    { id: "a-test", player: "hero", expectedOutcome: "won" },
    { id: "b-scene" },
    { id: "c-game", player: "hero" },
    { id: "d-sequel", extends: "c-game" },
    { id: "e-title", opensFirst: true },
  ]);
  expect(scenariosInOrder(project).map(({ id }) => id)).toEqual(["e-title", "c-game", "d-sequel", "b-scene", "a-test"]);
  expect(firstScenario(project)).toBe("e-title");
});

test("a project without scenarios has no first one", () => {
  expect(firstScenario(projectOf([]))).toBeUndefined();
});
