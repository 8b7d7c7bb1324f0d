import { nodeById, selectNode } from "./canvas-actions.ts";
import {
  documentRow,
  entitiesOf,
  messages,
  problems,
  saveStatus,
  syncSign,
  untilLive,
  untilSaved,
} from "./editor-actions.ts";
import { expect, SERVER_DOWN, test } from "./fixture.ts";
import { button, inspector, setField, textBox } from "./inspector-actions.ts";
import { REST, yard } from "./yard.fixture.ts";

test.use(yard);

const FILE = "rest.tree.json";
const withSeconds = (seconds, text = REST) => text.replace("600", seconds);
const NOTED = REST.replace('  "root"', '  "note": "From a colleague",\n  "root"');
const seconds = (page) => textBox(inspector(page), "Seconds");

async function openPause(page) {
  await page.goto("/");
  await untilLive(page);
  await documentRow(page, "tree:rest").click();
  await selectNode(nodeById(page, "pause"));
}

test("an edit is saved by itself, and keeps an unknown field and an unknown node type", async ({ page, project }) => {
  const foreign = REST.replace(
    "600 } }\n  }",
    '600 } },\n    "zap": { "type": "zap", "params": { "volts": [9] }, "x": 1 }\n  },\n  "z": { "k": null }',
  );
  project.write(FILE, foreign);
  await page.goto("/");
  await documentRow(page, "tree:rest").click();
  await selectNode(nodeById(page, "pause"));
  await setField(inspector(page), "Seconds", 7);
  await expect.poll(() => project.read(FILE)).toBe(withSeconds(7, foreign));
  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect.poll(() => project.read(FILE)).toBe(foreign);
});

test("files that change, appear and go on disk are taken in by the editor and the game", async ({ page, project }) => {
  await openPause(page);
  project.write(FILE, withSeconds(8));
  project.write("more/extra.tree.json", REST.replace('"rest"', '"extra"'));
  project.write("captain.actor.json", { ...project.readJson("captain.actor.json"), health: 9 });
  await expect(messages(page)).toContainText(`${FILE} changed on disk`);
  await expect(seconds(page)).toHaveValue("8");
  await expect(documentRow(page, "tree:extra")).toBeVisible();
  await expect.poll(async () => (await entitiesOf(page, "captain"))[0].health).toBe(9);
  await documentRow(page, "tree:extra").click();
  project.remove("more/extra.tree.json");
  await expect(messages(page)).toContainText("more/extra.tree.json was deleted on disk");
  await expect(documentRow(page, "tree:extra")).toBeHidden();
});

test("a file that becomes unreadable is named, and its last good version runs on, also after a refresh", async ({
  page,
  project,
}) => {
  await openPause(page);
  const conflicted = REST.replace('  "root"', '<<<<<<< ours\n  "root"');
  project.write(FILE, conflicted);
  await expect(problems(page)).toContainText(/merge-conflict markers.*rest\.tree\.json:5/);
  await page.reload();
  await expect(syncSign(page)).toContainText("last good rest");
  expect(await entitiesOf(page, "guard")).toHaveLength(1);
  expect(project.read(FILE)).toBe(conflicted);
  project.write(FILE, withSeconds(8));
  await expect(seconds(page)).toHaveValue("8");
  await untilLive(page);
});

test("edits made while the server is down reach the game, and are saved when it returns", async ({
  page,
  project,
  server,
  errors,
}) => {
  errors.allow(SERVER_DOWN);
  await openPause(page);
  await server.stop();
  await documentRow(page, "actor:captain").click();
  await setField(page.getByRole("main"), "Health", 8);
  await expect(saveStatus(page)).toContainText("edits are kept in this browser");
  await expect.poll(async () => (await entitiesOf(page, "captain"))[0].health).toBe(8);
  await server.start();
  await untilSaved(page);
  expect(project.readJson("captain.actor.json").health).toBe(8);
});

test("edits outlast a tab that is closed while the server is down", async ({
  page,
  context,
  project,
  server,
  errors,
}) => {
  errors.allow(SERVER_DOWN);
  await openPause(page);
  await server.stop();
  await setField(inspector(page), "Seconds", 7);
  await page.close();
  await server.start();
  expect(project.read(FILE)).toBe(REST);
  await (await context.newPage()).goto("/");
  await expect.poll(() => project.read(FILE)).toBe(withSeconds(7));
});

for (const [choice, theirs, result] of [
  ["Keep mine", withSeconds(9), withSeconds(7)],
  ["Take the disk's", withSeconds(9), withSeconds(9)],
  ["Keep both", NOTED, withSeconds(7, NOTED)],
]) {
  test(`when both sides changed, nothing is overwritten until "${choice}" is chosen`, async ({
    page,
    project,
    server,
    errors,
  }) => {
    errors.allow(SERVER_DOWN);
    await openPause(page);
    await server.stop();
    await setField(inspector(page), "Seconds", 7);
    project.write(FILE, theirs);
    await server.start();
    await expect(page.getByRole("alert")).toContainText("rest.tree.json changed on disk");
    await expect(page.getByRole("alert")).toContainText(/Yours: ".*" › Seconds from 600 s to 7 s/);
    await expect(page.getByRole("alert")).toContainText(theirs === NOTED ? "Nothing clashes" : "from 600 s to 9 s");
    await expect(button(page, "Keep both")).toHaveCount(theirs === NOTED ? 1 : 0);
    await page.reload();
    await expect(seconds(page)).toHaveValue("7");
    await expect(saveStatus(page)).toHaveText("Not saved");
    expect(project.read(FILE)).toBe(theirs);
    await page.screenshot({ path: test.info().outputPath("conflict.png") });
    await button(page, choice).click();
    await untilSaved(page);
    expect(project.read(FILE)).toBe(result);
    await expect(seconds(page)).toHaveValue(String(JSON.parse(result).nodes.pause.params.seconds));
  });
}

test("the editor asks before it first saves a file with comments", async ({ page, project }) => {
  const commented = `// Do not shorten.\n${REST}`;
  project.write(FILE, commented);
  await openPause(page);
  await setField(inspector(page), "Seconds", 7);
  await button(page, "Discard my edits").click();
  await expect(seconds(page)).toHaveValue("600");
  await untilSaved(page);
  await setField(inspector(page), "Seconds", 8);
  await expect(page.getByRole("alert")).toContainText("has comments");
  expect(project.read(FILE)).toBe(commented);
  await button(page, "Save anyway").click();
  await expect.poll(() => project.read(FILE)).toBe(withSeconds(8));
});
