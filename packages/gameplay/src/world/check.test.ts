import {
  checkFiles,
  checkProject,
  Project,
  printDocument,
  readDocument,
  walkFields,
  withValueAt,
} from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { checkWorldDocuments } from "./check.ts";
import { gameManifest } from "./registry.ts";
import { actor, at, document, game, node } from "./world.fixture.ts";

const hero = actor("hero", { controls: "pad", root: node("wait"), keys: { pal: { type: "entity" } } });
const sound = { spawns: [at("hero", 5, 5)], player: "hero" };
const problemsIn = (documents) => checkWorldDocuments(new Project(documents, gameManifest));

test.each([
  [{ player: "her" }, '"player" names the spawn "her", but no spawn has that name. Did you mean "hero"?'],
  [{ spawns: [{ actor: "hero" }, { actor: "hero" }] }, 'Give one of the 2 spawns of the actor "hero" that Name.'],
  [{ spawns: [{ actor: "hero" }], camera: { follow: "hero" } }, 'Give the spawn of the actor "hero" that Name.'],
  [{ camera: { follow: "nobody" } }, '"camera.follow" names the spawn "nobody"'],
  [{ spawns: [at("hero", 1, 1), at("hero", 2, 2)] }, '"spawns[1].name" is "hero", as an earlier spawn\'s is'],
  [
    { spawners: [{ actor: "hero", blackboard: { pal: "nobody" } }] },
    '"spawners[0].blackboard.pal" names the spawn "nobody"',
  ],
  [{ expectations: [{ that: true, spawn: "nobody" }] }, '"expectations[0].spawn" names the spawn'],
  [{ inputs: [{ action: "fier" }] }, 'names the action "fier", which the player does not have. Did you mean "fire"?'],
  [{ inputs: [{ action: "fire" }], player: "" }, 'Set "player"'],
  [{ inputs: [{ action: "fire", spawn: "nobody" }] }, '"inputs[0].spawn" names the spawn'],
  [{ inputs: [{ action: "move" }] }, 'needs a "point" or a "spawn"'],
  [{ inputs: [{ action: "aim", point: [1, 1], spawn: "hero" }] }, "has both"],
])("a scenario with %j has one error, which those that extend it do not repeat", (fields, words) => {
  const heir = document("scenario", "heir", { extends: "play" });
  expect(problemsIn(game([hero, heir], { ...sound, ...fields }))).toMatchObject([
    { severity: "error", document: "scenario:play", message: expect.stringContaining(words) },
  ]);
});

test.each([
  [{ buttons: { a: { keys: ["w"] } } }, 'Did you mean "KeyW"?'],
  [{ buttons: { a: { keys: ["Shift"] } } }, 'Did you mean "ShiftLeft"?'],
  [{ moves: { a: { up: ["Up"] } } }, '"moves.a.up[0]" names the unknown key "Up". Did you mean "ArrowUp"?'],
  [{ moves: { a: {} }, buttons: { a: {} } }, '"buttons.a" has the same name as one of the moves'],
])("controls with %j have an error", (fields, words) => {
  expect(problemsIn([document("controls", "c", fields)])).toMatchObject([
    { severity: "error", message: expect.stringContaining(words) },
  ]);
});

test("a clip beyond its sheet and a wave without an end only warn", () => {
  const look = {
    sheet: { columns: 2, rows: 2 },
    clips: { fits: { to: 3 }, over: { to: 4 }, backwards: { from: 2, to: 1 } },
  };
  const waves = [{ spawners: [{ actor: "a", total: "unlimited" }] }];
  expect(
    problemsIn(game([actor("a", { look })], { waves })).map(({ severity, path }) => [severity, path.join(".")]),
  ).toEqual([
    ["warning", "look.clips.over"],
    ["warning", "look.clips.backwards"],
    ["warning", "waves.0.spawners.0"],
  ]);
});

test("checking files gives these problems their file and line", () => {
  const text = printDocument(document("scenario", "s", { player: "nobody" }), gameManifest);
  const { diagnostics } = checkFiles([readDocument("s.scenario.json", text)], gameManifest, [], checkWorldDocuments);
  expect(diagnostics).toMatchObject([{ file: "s.scenario.json", line: 5 }]);
});

test("no wrong value in any field makes the check throw", () => {
  const look = { sheet: {}, clips: { idle: {} } };
  const spawners = [{ actor: "hero", blackboard: {} }];
  const scenario = {
    ...sound,
    spawners,
    waves: [{ spawners }],
    camera: {},
    inputs: [{ action: "fire" }],
    expectations: [{ that: true }],
  };
  const documents = game([hero, actor("a", { look })], scenario, { decorations: [{ look }] });
  const project = new Project(documents, gameManifest);
  expect(checkWorldDocuments(project)).toEqual([]);
  for (const [index, each] of documents.entries()) {
    walkFields(each, project, ({ path }) => {
      for (const wrong of [null, 7, "text", [null], { toString: 1, valueOf: 1 }]) {
        expect(() => problemsIn(documents.with(index, withValueAt(each, path, wrong)))).not.toThrow();
      }
    });
  }
});

test("an actor that is told to die although its graph waits for no health gets a warning", () => {
  const problems = (atNoHealth) => problemsIn(actor("a", { atNoHealth, root: node("atNoHealth") }));
  expect(problems("die")).toMatchObject([{ severity: "warning", path: ["atNoHealth"] }]);
  expect([problems("automatic"), problems("graph decides")]).toEqual([[], []]);
});

test.each([
  ['count(self.team == "nobody" ? "hero" : "hero") > 0', []],
  ['count("he" + "ro") > 0', []],
  ['count(self.x > 1 ? "hero" : "nobody") > 0', [expect.stringContaining('names the actor "nobody"')]],
])("in %s only a text that is a whole argument, or an arm of one, must be an actor's id", (expr, messages) => {
  const files = game([hero], { ...sound, win: { when: { expr } } }).map((each) =>
    readDocument(`${each.id}.${each.kind}.json`, printDocument(each, gameManifest)),
  );
  expect(checkFiles(files, gameManifest, [], checkWorldDocuments).diagnostics.map(({ message }) => message)).toEqual(
    messages,
  );
});

test("a scenario in another level is warned of the names that it inherits and lacks, and its heirs are not", () => {
  const documents = game(
    [
      hero,
      document("level", "roof", { regions: [{ name: "exit" }] }),
      document("level", "cellar"),
      document("scenario", "up", { extends: "play", level: "roof" }),
      document("scenario", "down", { extends: "play", level: "cellar" }),
      document("scenario", "deeper", { extends: "down" }),
    ],
    { ...sound, win: { when: { expr: 'inRegion(player(), "exit")' } } },
    { regions: [{ name: "exit" }] },
  );
  expect(checkProject(new Project(documents, gameManifest))).toMatchObject([
    {
      severity: "warning",
      document: "scenario:down",
      path: ["extends"],
      message: expect.stringMatching(
        /From "play": "win.when" names the region "exit", which the scenario "down" does not/,
      ),
    },
  ]);
});
