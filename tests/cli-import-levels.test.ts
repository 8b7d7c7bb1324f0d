import { symlinkSync } from "node:fs";
import { PROJECT_ROUTES } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { projectOf, rehearse } from "./command.fixture.ts";
import { objOf } from "./obj.fixture.ts";
import { serve } from "./server.fixture.ts";
import { gardenIn, gardenMap, PLAN, TILESET, WALKER } from "./tiled.fixture.ts";

const PATIENCE = { timeout: 20_000 };
const withPillar = gardenMap(PLAN.with(2, "#.TT.#.=...###.#"));
const PILLAR = { x: 5, y: 2, width: 1, height: 1, visible: false };

test("a map from elsewhere becomes a level that checks, runs and packs with its image, and a second import adds nothing", () => {
  const project = projectOf({ ...WALKER, ...gardenIn("../desk") });
  const run = () => rehearse(project, "import", "../desk/garden.tmj", "--out", ".", "--json");
  expect(run().json).toMatchObject({
    documents: [
      { file: "garden.level.json", kind: "level" },
      { file: "garden.scenario.json", kind: "scenario" },
    ],
    files: ["garden.png"],
    diagnostics: [],
  });
  expect(rehearse(project, "check", "--json").json.diagnostics).toEqual([]);
  expect(rehearse(project, "run", "garden", "--ticks", "1", "--json").json.entities).toMatchObject([
    { actor: "walker", x: 5.5, y: 4.5 },
  ]);
  expect(rehearse(project, "pack", "garden", "--out", "../a.json", "--json").json.files).toContain("garden.png");
  expect(run().json).toMatchObject({ documents: [{ written: false }, { written: false }], files: [] });
  project.remove("garden.png");
  expect(rehearse(project, "check", "--json").json.diagnostics[0].message).toContain("garden.png");
});

test("--walls can be repeated, and --link copies the map in", () => {
  const project = projectOf({ ...WALKER, ...gardenIn("../desk") });
  rehearse(project, "import", "../desk/garden.tmj", "--out", ".", "--walls", "Above", "--walls", "Signs", "--link");
  const { walls, source } = project.readJson("garden.level.json");
  // Five trees and four arrows.
  expect(walls.reduce((sum, { width, height }) => sum + width * height, 0)).toBe(9);
  expect(source).toMatchObject({ file: "tiled/garden.tmj", walls: ["Above", "Signs"] });
  expect(project.list().filter((path) => path.startsWith("tiled/"))).toEqual([
    "tiled/garden.png",
    "tiled/garden.tmj",
    "tiled/garden.tsj",
  ]);
  expect(rehearse(project, "check", "--json").json.diagnostics).toEqual([]);
});

test("no copy is written through a link that leaves the project", () => {
  const project = projectOf({ ...gardenIn("../desk"), "../elsewhere/note.txt": "" });
  symlinkSync(project.path("../elsewhere"), project.path("tiled"), "junction");
  const { status, stderr } = rehearse(project, "import", "../desk/garden.tmj", "--out", ".", "--link");
  expect([status, stderr, project.exists("../elsewhere/garden.tmj"), project.exists("garden.level.json")]).toEqual([
    1,
    expect.stringContaining("outside the project"),
    false,
    false,
  ]);
});

test("an OBJ file becomes a level that can be walked on", () => {
  const project = projectOf({ "cave.obj": objOf([0, 0, 4, 3]) });
  expect(rehearse(project, "import", "cave.obj", "--out", "game").status).toBe(0);
  expect(rehearse(project, "nav", "cave", "--project", "game", "--json").json).toMatchObject({ area: 12, islands: 1 });
  expect(rehearse(project, "check", "game", "--json").json.diagnostics).toEqual([]);
});

test("a served level follows its map and its tileset, keeps its own walls, and outlasts a broken save", async () => {
  const { project, server, list } = await serve({ ...WALKER, ...gardenIn("maps") });
  rehearse(project, "import", "maps/garden.tmj", "--out", ".");
  const level = () => project.readJson("garden.level.json");
  const own = { x: 9, y: 2, width: 1.5 };
  project.write("garden.level.json", { ...level(), walls: [...level().walls, own] });
  const before = project.read("garden.level.json");

  project.write("maps/garden.tmj", JSON.stringify(withPillar).slice(0, 900));
  await expect
    .poll(async () => (await list()).sourceDiagnostics, PATIENCE)
    .toMatchObject([{ file: "maps/garden.tmj", message: expect.stringContaining("stays as it was") }]);
  expect(project.read("garden.level.json")).toBe(before);

  project.write("maps/garden.tmj", withPillar);
  await expect.poll(() => level().walls, PATIENCE).toContainEqual(PILLAR);
  expect([level().walls.at(-1), (await list()).sourceDiagnostics]).toEqual([own, undefined]);

  project.write("maps/garden.tsj", { ...TILESET, spacing: 1 });
  await expect.poll(() => level().tilesets[0].spacing, PATIENCE).toBe(1);

  await server.stop();
  project.write("maps/garden.tmj", gardenMap());
  await server.start();
  expect(level().walls).not.toContainEqual(PILLAR);
});

test("a link reads nothing outside the project, and the server takes copies only of maps, in their own folder", async () => {
  const level = { format: 1, kind: "level", id: "a", source: { file: "../desk/garden.tmj" } };
  const { project, list, send } = await serve({
    "a.level.json": level,
    "tiled/old.tmj": "old",
    ...gardenIn("../desk"),
  });
  expect([(await list()).sourceDiagnostics[0].message, project.readJson("a.level.json")]).toEqual([
    expect.stringContaining("no such file"),
    level,
  ]);
  const paths = ["package.json", "tiled/a.nodes.ts", "tiled/../a.tmj", "tiled/old.tmj", "tiled/new.tmj"];
  const answers = await Promise.all(
    paths.map((path) => send("PUT", PROJECT_ROUTES.source + encodeURIComponent(path), { body: "{}" })),
  );
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 409, 204]);
});
