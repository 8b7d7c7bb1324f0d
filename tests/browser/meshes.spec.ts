import { objOf } from "../obj.fixture.ts";
import { dropFile, onDesktop } from "./drop-actions.ts";
import {
  documentAction,
  documentRow,
  entitiesOf,
  giveName,
  messages,
  newDocument,
  openTitle,
  problems,
  syncSign,
  untilLive,
  untilSaved,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, inspector, textBox } from "./inspector-actions.ts";
import { undo } from "./inspector-project.ts";
import { yard } from "./yard.fixture.ts";

const HALL = [-12, -10, -2, -6, 2];
const SHORT = objOf(HALL);
const LONG = objOf(HALL, [-2, -10, 2, -6, 2], [-2, -6, 2, 4, 2]);

/** A runner that keeps making for a point which only the long mesh has. */
const RUNNER = {
  "run.tree.json": {
    format: 1,
    kind: "tree",
    id: "run",
    root: "go",
    nodes: { go: { type: "moveTo", params: { target: [0, 2, 2], stopAt: 0.1 } } },
  },
  "runner.actor.json": { format: 1, kind: "actor", id: "runner", graph: "run", speed: 8 },
};

test.use({ ...yard, files: { ...yard.files, ...RUNNER, "build/main.obj": Buffer.from([0x64, 0x86, 0, 0]) } });

test("a dropped OBJ becomes a level that agents walk on, and the game follows its file", async ({ page, project }) => {
  const runner = async () => (await entitiesOf(page, "runner"))[0];
  const distanceTo = (x, y) => async () => {
    const at = await runner();
    return at ? Math.hypot(at.x - x, at.y - y) : Infinity;
  };
  await page.goto("/");
  await untilLive(page);
  await dropFile(page.getByRole("main"), onDesktop(project, "cave.obj", SHORT));
  await expect(page.getByRole("dialog")).toContainText("-12 to -2 m");
  await button(page, "Make a level of it, and play there").click();
  await giveName(page, "deep");
  await expect(openTitle(page)).toHaveText("deep");
  await untilSaved(page);
  expect(project.readJson("deep.level.json").mesh).toBe("cave");

  const spawns = [{ actor: "runner", position: [-11, -9, 2] }];
  project.write("deep.scenario.json", { ...project.readJson("deep.scenario.json"), spawns });
  await button(page.locator(".sync-sign"), "Restart").click();
  await expect.poll(distanceTo(-2, -6)).toBeLessThan(1);
  const { entity } = await runner();

  project.write("cave.obj", `${SHORT}v -2 2`);
  await expect(problems(page)).toContainText("cave.obj:6");
  await expect(syncSign(page)).toContainText("last good cave");

  project.write("cave.obj", LONG);
  await expect.poll(distanceTo(0, 2)).toBeLessThan(1);
  expect(await runner()).toMatchObject({ entity, z: expect.closeTo(2) });
  await expect(problems(page)).toContainText("No problems");
  await documentRow(page, "mesh:cave").click();
  await expect(page.getByRole("region", { name: "Mesh" })).toContainText("-12 to 2 m");

  project.write("cave.obj", "v 1");
  await expect(syncSign(page)).toContainText("last good cave");
  await page.reload();
  await expect.poll(distanceTo(0, 2)).toBeLessThan(1);
  expect(project.read("cave.obj")).toBe("v 1");
});

test("a broken OBJ is not added, and one with a taken name replaces nothing unasked", async ({
  page,
  project,
  errors,
}) => {
  errors.allow(/409 \(Conflict\)/);
  project.write("maps/cave.obj", SHORT);
  await page.goto("/");
  await documentRow(page, "level:yard").click();
  await dropFile(openTitle(page), onDesktop(project, "torn.obj", `${SHORT}f 1 2 9`));
  await expect(messages(page)).toContainText('"torn.obj" was not added. Line 6: The face names vertex 9');

  await dropFile(openTitle(page), onDesktop(project, "cave.obj", LONG));
  await button(page, "Use as the navmesh of yard").click();
  await button(page, "Keep both").click();
  await expect.poll(() => project.readJson("yard.level.json").mesh).toBe("cave-2");
  expect([project.read("maps/cave.obj"), project.read("cave-2.obj"), project.exists("torn.obj")]).toEqual([
    SHORT,
    LONG,
    false,
  ]);
});

test("a mesh is renamed and deleted with its file and its uses, and undo brings both back", async ({
  page,
  project,
}) => {
  const bytes = `# café\r\n${SHORT}`;
  project.write("maps/cave.obj", bytes);
  project.write("deep.level.json", { format: 1, kind: "level", id: "deep", mesh: "cave" });
  const onDisk = () =>
    expect.poll(() => [
      project.list().filter((path) => path.startsWith("maps/")),
      project.readJson("deep.level.json").mesh,
    ]);
  await page.goto("/");
  await documentRow(page, "level:deep").click();
  await expect(textBox(inspector(page), "Clearance")).toBeVisible();
  await expect(textBox(inspector(page), "Width")).toBeHidden();
  await newDocument(page, "scenario", "dive");
  await untilSaved(page);
  expect(project.readJson("dive.scenario.json").level).toBe("deep");

  await documentRow(page, "mesh:cave").click();
  await documentAction(page, "mesh:cave", "Rename mesh");
  await giveName(page, "main");
  await expect(page.getByRole("dialog")).toContainText("already exists");
  await giveName(page, "grotto");
  await onDisk().toEqual([["maps/grotto.obj"], "grotto"]);
  await expect(openTitle(page)).toHaveText("grotto");

  await documentAction(page, "mesh:grotto", "Delete mesh");
  await button(page, "Delete with its uses").click();
  await onDisk().toEqual([[], undefined]);
  await expect(documentRow(page, "mesh:grotto")).toBeHidden();

  await undo(page);
  await onDisk().toEqual([["maps/grotto.obj"], "grotto"]);
  await expect(documentRow(page, "mesh:grotto")).toBeVisible();
  await undo(page);
  await onDisk().toEqual([["maps/cave.obj"], "cave"]);
  expect(project.read("maps/cave.obj")).toBe(bytes);
  await expect(openTitle(page)).toHaveText("cave");
  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await onDisk().toEqual([["maps/grotto.obj"], "grotto"]);
  await expect(problems(page)).toContainText("No problems");
});
