import { nodeById, selectedNodes } from "./canvas-actions.ts";
import {
  askGame,
  documentAction,
  documentRow,
  entitiesOf,
  giveName,
  newDocument,
  openTitle,
  pauseAtStart,
  problems,
  runCommand,
  runningIn,
  step,
  syncSign,
  untilLive,
  untilSaved,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button } from "./inspector-actions.ts";
import { PATROL, REST, yard } from "./yard.fixture.ts";

test.use(yard);

const documentsOf = (project) => Object.fromEntries(project.list().map((path) => [path, project.readJson(path)]));

async function undoGivesBack(page, project, before) {
  await page.getByRole("button", { name: /^Undo/ }).click();
  await untilSaved(page);
  expect(documentsOf(project)).toEqual(before);
}

test("documents are created and duplicated under names that are free and fit for a file", async ({ page, project }) => {
  await page.goto("/");
  await newDocument(page, "tree", "café guard");
  await expect.poll(() => project.exists("café guard.tree.json")).toBe(true);
  const before = documentsOf(project);

  await documentAction(page, "tree:rest", "Duplicate");
  for (const [name, reason] of [
    ["PATROL", '"patrol" already exists'],
    ["../out", "It names a file"],
    ["con", "Windows"],
  ]) {
    await giveName(page, name);
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(reason);
  }
  await giveName(page, "nap");
  await expect(openTitle(page)).toHaveText("nap");
  await untilSaved(page);
  expect(project.read("nap.tree.json")).toBe(REST.replace('"rest"', '"nap"'));
  await undoGivesBack(page, project, before);
});

test("a new actor of a tree can extend another", async ({ page, project }) => {
  await page.goto("/");
  await documentAction(page, "tree:rest", "Make an actor");
  await page.getByRole("dialog").getByRole("combobox", { name: "Extends" }).selectOption("guard");
  await button(page, "Create").click();
  await expect.poll(() => project.exists("rest.actor.json")).toBe(true);
  expect(project.readJson("rest.actor.json")).toMatchObject({ extends: "guard", graph: "rest" });
});

test("a rename updates every reference in one step, and the game goes on undisturbed", async ({ page, project }) => {
  await page.goto("/");
  await pauseAtStart(page);
  await step(page, 3);
  const before = documentsOf(project);
  const hash = await askGame(page, (game) => game.hash());

  await documentRow(page, "tree:rest").click();
  await page.keyboard.press("F2");
  await giveName(page, "Rest");
  await expect(openTitle(page)).toHaveText("Rest");
  await untilSaved(page);
  await untilLive(page);
  expect(project.list().filter((path) => /^rest/i.test(path))).toEqual(["Rest.tree.json"]);
  expect(project.readJson("patrol.tree.json").nodes.call.params.tree).toBe("Rest");
  expect(await askGame(page, (game) => game.hash())).toBe(hash);
  await undoGivesBack(page, project, before);
  await expect(openTitle(page)).toHaveText("rest");

  await documentAction(page, "actor:guard", "Rename");
  await giveName(page, "sentry");
  await expect.poll(() => entitiesOf(page, "sentry")).toHaveLength(1);
  await untilSaved(page);
  await untilLive(page);
  expect(await runningIn(page, (await entitiesOf(page, "sentry"))[0])).toContain("pause");
  expect(project.readJson("captain.actor.json").extends).toBe("sentry");
  expect(project.readJson("yard.scenario.json").spawns[0].actor).toBe("sentry");
  expect(project.readJson("patrol.tree.json").nodes.alarmed.params.when.expr).toBe('alarm and count("sentry") > 1');
  await undoGivesBack(page, project, before);

  await documentAction(page, "scenario:yard", "Rename");
  await giveName(page, "court");
  await expect(page.getByRole("combobox", { name: "Scenario" })).toHaveValue("court");
  await untilLive(page);
  expect(await askGame(page, (game) => game.tick())).toBe(3);
});

test("a delete takes the document's uses with it, or leaves them as problems", async ({ page, project }) => {
  await page.goto("/");
  await untilLive(page);
  const before = documentsOf(project);

  await documentAction(page, "tree:rest", "Delete");
  await expect(page.getByRole("dialog")).toContainText("used by patrol");
  await button(page, "Delete with its uses").click();
  await expect.poll(() => project.exists("rest.tree.json")).toBe(false);
  expect(project.readJson("patrol.tree.json").nodes).toEqual({
    choose: { type: "reactiveSelector", children: ["alarmed"] },
    alarmed: PATROL.nodes.alarmed,
  });
  await untilLive(page);
  await undoGivesBack(page, project, before);

  await documentAction(page, "actor:guard", "Delete");
  await button(page, "Delete with its uses").click();
  await expect.poll(() => project.exists("guard.actor.json")).toBe(false);
  const { extends: _, ...captain } = before["captain.actor.json"];
  expect(project.readJson("captain.actor.json")).toEqual({ ...captain, graph: "patrol", speed: 3 });
  expect(project.readJson("yard.scenario.json").spawns).toEqual([{ actor: "captain", position: [12, 6] }]);
  await expect(problems(page)).toContainText('names the actor "guard", which does not exist');
  await undoGivesBack(page, project, before);

  await documentAction(page, "tree:rest", "Delete");
  await button(page, "Leave its uses").click();
  await expect(syncSign(page)).toContainText("last good version of rest");
  expect(await runningIn(page, (await entitiesOf(page, "guard"))[0])).toContain("pause");
});

test("a problem jumps to its node", async ({ page, project }) => {
  project.write("odd.tree.json", REST.replace('"rest"', '"odd"').replace("seconds", "secnds"));
  await page.goto("/");
  await expect(openTitle(page)).toHaveText("patrol");
  await untilLive(page);
  await problems(page)
    .getByRole("button", { name: /no parameter "secnds". Did you mean "seconds"/ })
    .click();
  await expect(openTitle(page)).toHaveText("odd");
  await expect(nodeById(page, "pause")).toHaveAttribute("data-selected");
});

test("search finds nodes, keys and expressions across the project, and users' text stays text", async ({
  page,
  project,
}) => {
  const markup = "<img src=x onerror=alert(1)>";
  project.write("rest.tree.json", REST.replace('"wait",', `"wait", "name": "Doze ${markup}",`));
  await page.goto("/");
  await expect(openTitle(page)).toHaveText("patrol");
  await page.keyboard.press("ControlOrMeta+F");
  await page.keyboard.type("doze");
  await expect(page.getByRole("dialog").getByRole("option")).toHaveText([`Doze ${markup}rest tree`]);
  await page.keyboard.press("Enter");
  await expect(openTitle(page)).toHaveText("rest");
  await expect(selectedNodes(page)).toContainText(markup);

  await page.keyboard.press("ControlOrMeta+F");
  await page.keyboard.type("alarm");
  await expect(page.getByRole("dialog").getByRole("option")).toHaveText([/^alarmpatrol/, /^If alarm and count/]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(nodeById(page, "alarmed")).toHaveAttribute("data-selected");
});

test("the theme and the panels' sizes outlast a refresh", async ({ page }) => {
  await page.goto("/");
  const list = page.getByRole("navigation", { name: "Documents" });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await expect(list).toBeVisible();
  await runCommand(page, "Switch between dark and light theme");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.mouse.move((await list.boundingBox()).width, 200);
  await page.mouse.down();
  await page.mouse.move(300, 200, { steps: 3 });
  await page.mouse.up();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect.poll(async () => Math.round((await list.boundingBox()).width / 10)).toBe(30);
});

test.describe("in an empty project", () => {
  test.use({ files: {} });

  test("the empty states lead to a tree and a running scenario", async ({ page, project }) => {
    await page.goto("/");
    await button(page, "Create a tree").click();
    await giveName(page, "first");
    await button(page, "Create a scenario").click();
    await giveName(page, "arena");
    await untilLive(page);
    await untilSaved(page);
    expect(project.list()).toEqual(["arena.scenario.json", "first.tree.json"]);
  });
});
