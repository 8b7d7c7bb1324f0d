import { renameDocument } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { actor, at, expr, play } from "../world/world.fixture.ts";

const hero = actor("hero", { controls: "pad" });

test("a spawn without a position starts in the middle of the level, and one at (0, 0) in its corner", () => {
  const spawns = [{ name: "a", actor: "hero" }, at("hero", 0, 0)];
  const world = play([hero], { spawns }, { width: 30, height: 10 });
  expect([world.place("a"), world.place("hero")]).toEqual([
    [15, 5],
    [0.3, 0.3],
  ]);
});

test("the player can be given as the actor of the one unnamed spawn, though a name comes first", () => {
  const unnamed = at("hero", 7, 7, { name: "" });
  const driven = (name) => {
    const spawns = [at("hero", 3, 3, { name }), unnamed];
    const world = play([hero], { spawns, player: "hero", inputs: [{ action: "fire" }] });
    return world.view(world.player).x;
  };
  expect([driven("twin"), driven("hero")]).toEqual([7, 3]);
});

test.each([
  ["", "champion"],
  ["hero", "hero"],
])("with a spawn named %j, renaming its actor leaves the player as %j, and the game goes on", (name, player) => {
  const world = play([hero], { spawns: [at("hero", 3, 3, { name })], player: "hero" });
  const { project } = world.runtime;
  const documents = new Map([...project.documents, ...renameDocument(project, "actor:hero", "champion")]);
  const report = world.reload(documents.values(), [{ what: "document", kind: "actor", from: "hero", to: "champion" }]);
  expect([report.applied, world.scenario.player, world.needsRestart]).toEqual([true, player, null]);
  expect(world.helpLines()).not.toEqual([]);
});

test("a counter with nothing to count is not shown", () => {
  const hud = [
    { label: "Wave", value: expr("wave()"), max: expr("waveCount()") },
    { label: "Keys", value: 0, max: 2 },
    { label: "Score", value: 0 },
  ];
  expect(
    play([], { hud })
      .hud()
      .map(({ label }) => label),
  ).toEqual(["Keys", "Score"]);
});
