import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { documentOf, filesOf, projectOf, rehearse } from "./command.fixture.ts";
import { objOf } from "./obj.fixture.ts";

/** An L whose inner corner is (-2, -8), and an island. */
const CAVE = objOf([-10, -10, -2, -8], [-2, -10, 0, -8], [-2, -8, 0, 0], [5, -1, 6, 0]);
const DEEP = filesOf(documentOf("level", "deep", { mesh: "cave" }));

const near = (x, y, z = 0) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });

test.each([
  ["a file", ["maps/cave.obj"]],
  ["a level that names it", ["deep"]],
  ["that level's file", ["deep.level.json"]],
])("nav measures %s, and bends a path round a corner at negative coordinates", (_, target) => {
  const project = projectOf({ "maps/cave.obj": CAVE, ...DEEP });
  const { status, json } = rehearse(project, "nav", ...target, "--from", "-9,-9", "--to", "-1,-1", "--json");
  expect([status, json.area, json.islands]).toEqual([0, expect.closeTo(37), 2]);
  const points = [near(-9, -9), near(-2, -8), near(-1, -1)];
  expect(json.path).toEqual({ complete: true, length: expect.closeTo(2 * Math.hypot(7, 1)), points });
});

test("there is no path unless one is asked for, and one to another island falls short without failing", () => {
  const project = projectOf({ "cave.obj": CAVE });
  expect(rehearse(project, "nav", "cave.obj", "--json").json).not.toHaveProperty("path");
  const { status, json, stderr } = rehearse(project, "nav", "cave.obj", "--from=-9,-9", "--to=5.5,-0.5", "--json");
  expect([status, json.path.complete]).toEqual([0, false]);
  expect(stderr).toContain("cannot be reached");
});

test("a height picks among stacked floors, and without one a floor that can be reached is taken", () => {
  const project = projectOf({ "tower.obj": objOf([0, 0, 4, 4, 0], [0, 0, 12, 4, 30]) });
  const path = (from, to) => rehearse(project, "nav", "tower.obj", "--from", from, "--to", to, "--json").json.path;
  expect(path("1,2", "3,2").points).toEqual([near(1, 2, 0), near(3, 2, 0)]);
  expect(path("1,2", "11,2").points).toEqual([near(1, 2, 30), near(11, 2, 30)]);
  expect(path("1,2,0", "3,2,30").complete).toBe(false);
});

test("a baked level's door that starts closed stops a path", () => {
  const hall = (id, open) =>
    documentOf("level", id, { regions: [{ name: "gate", door: true, open, x: 9, y: -1, width: 2, height: 15 }] });
  const project = projectOf(filesOf(hall("open", true), hall("shut", false)));
  const path = (id) => rehearse(project, "nav", id, "--from", "2,5", "--to", "18,5", "--json").json.path;
  expect(path("open")).toMatchObject({ complete: true, length: expect.closeTo(16) });
  expect(path("shut").complete).toBe(false);
});

test.each([[["nav", "cave.obj"]], [["nav", "deep"]], [["check"]]])("%j refuses a broken mesh by its line", (args) => {
  const { status, json } = rehearse(projectOf({ "cave.obj": `${CAVE}f 1 2 99`, ...DEEP }), ...args, "--json");
  expect(status).toBe(1);
  expect(json.diagnostics).toContainEqual(expect.objectContaining({ file: "cave.obj", line: 21 }));
});

test.each([
  ["lost.obj", "lost.obj: error: There is no such file"],
  ["depe", 'There is no level "depe" in the project. Did you mean "deep"?'],
])("nav refuses %s, which is not there", (target, message) => {
  const { status, stderr } = rehearse(projectOf({ "cave.obj": CAVE, ...DEEP }), "nav", target);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("OBJ files that no level names are no errors, and fmt writes to none", () => {
  const strangers = { "main.obj": Buffer.from([0x64, 0x86, 0, 0]), "a/rock.obj": CAVE, "b/rock.obj": "v 1" };
  const project = projectOf({ "cave.OBJ": CAVE, "rock.mesh.json": "[]", ...strangers, ...DEEP });
  expect(rehearse(project, "check", "--json").json).toEqual({ diagnostics: [] });
  expect(rehearse(project, "fmt", "--json").json).toEqual({ changed: [], diagnostics: [] });
  expect(project.read("cave.OBJ")).toBe(CAVE);
});

test("two files with the name that a level gives are an error", () => {
  const { status, stdout } = rehearse(projectOf({ "a/cave.obj": CAVE, "b/cave.obj": CAVE, ...DEEP }), "check");
  expect([status, stdout]).toEqual([1, expect.stringContaining('a/cave.obj is also the mesh "cave"')]);
});

const corpus = process.env.REHEARSE_CORPUS;

describe.skipIf(!corpus)("the meshes that other tools exported, in REHEARSE_CORPUS", () => {
  const folder = join(corpus ?? "", "navmesh");
  const { files } = corpus ? JSON.parse(readFileSync(join(folder, "FACTS.json"), "utf8")) : { files: { none: {} } };
  test.each(Object.keys(files))("%s has its known area and islands", (name) => {
    const { json } = rehearse(projectOf(), "nav", join(folder, name), "--json");
    expect(json.area / files[name].areaXZ).toBeCloseTo(1, 4);
    expect(json.islands).toBe(files[name].componentsAfterSeams);
  });
});
