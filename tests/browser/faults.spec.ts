// Whatever goes wrong around the editor, no edit is lost.
import { execFileSync } from "node:child_process";
import { nodeById, selectNode } from "./canvas-actions.ts";
import {
  askGame,
  documentRow,
  entitiesOf,
  filesOf,
  gameView,
  messages,
  problems,
  runCommand,
  saveStatus,
  syncSign,
  untilDrawn,
  untilLive,
  untilSaved,
} from "./editor-actions.ts";
import { expect, SERVER_DOWN, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { button, inspector, setField, textBox } from "./inspector-actions.ts";
import { REST, yard } from "./yard.fixture.ts";

test.use(yard);

const FILE = "rest.tree.json";
const withSeconds = (value) => REST.replace("600", value);
const seconds = (page) => textBox(inspector(page), "Seconds");
const gameFrame = (page) => page.frames()[1];

async function openPause(page) {
  await page.goto("/");
  await untilLive(page);
  await documentRow(page, "tree:rest").click();
  await selectNode(nodeById(page, "pause"));
}

test("a save that the disk refuses is named, leaves the file whole, and is made once it can be", async ({
  page,
  project,
  server,
  errors,
}) => {
  test.skip(process.platform === "win32", "It needs the shell's limit on the size of files.");
  errors.allow(SERVER_DOWN);
  await server.stop();
  await server.start(undefined, { mostFileBlocks: 0 });
  const before = filesOf(project);
  await openPause(page);
  await setField(inspector(page), "Seconds", 7);
  await expect(
    page.getByText(/^Could not save\. "rest\.tree\.json" .* no file of this size.*kept in this browser/),
  ).toBeVisible();
  await expect(saveStatus(page)).toHaveText("Not saved");
  await keepPicture(page, "refused");
  await page.reload();
  await expect(seconds(page)).toHaveValue("7");
  await server.stop();
  expect(filesOf(project)).toEqual(before);
  await server.start();
  await expect.poll(() => project.read(FILE)).toBe(withSeconds(7));
  await untilSaved(page);
});

test("an edit outlasts a tab that is closed before the save", async ({ page, context, project }) => {
  await openPause(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await setField(inspector(page), "Seconds", 7);
  await expect(saveStatus(page)).toHaveText("Saving…");
  await page.close();
  expect(project.read(FILE)).toBe(REST);
  const next = await context.newPage();
  await context.clock.resume();
  await next.goto("/");
  await expect.poll(() => project.read(FILE)).toBe(withSeconds(7));
});

test("two tabs on one document follow each other, and edits that cross are both kept", async ({
  page,
  context,
  project,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openPause(tab);
  await setField(inspector(page), "Seconds", 7);
  await expect(seconds(other)).toHaveValue("7");

  let letThrough = () => {};
  const held = new Promise<void>((resolve) => {
    letThrough = resolve;
  });
  await other.route("**/api/save", (route) => held.then(() => route.continue()));
  await setField(inspector(other), "Name", "Nap");
  await setField(inspector(page), "Seconds", 8);
  await expect.poll(() => project.read(FILE)).toBe(withSeconds(8));
  letThrough();
  await button(other, "Keep both").click();
  await expect
    .poll(() => project.readJson(FILE).nodes.pause)
    .toEqual({ type: "wait", name: "Nap", params: { seconds: 8 } });
  await expect(nodeById(page, "pause")).toContainText("Nap");

  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(seconds(other)).toHaveValue("7");
  await expect(nodeById(other, "pause")).toContainText("Nap");
});

test("a git checkout that changes, adds and removes many files is followed, and nothing is written back", async ({
  page,
  project,
}) => {
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd: project.folder, encoding: "utf8", stdio: "pipe" });
  const many = (prefix, text) => {
    for (let index = 0; index < 60; index++)
      project.write(`${prefix}/${prefix}-${index}.tree.json`, text.replace('"rest"', `"${prefix}-${index}"`));
  };
  const commit = (branch) => {
    git("checkout", "-qb", branch);
    git("add", "-A");
    git("commit", "-qm", branch);
  };
  git("init", "-q");
  many("old", REST);
  many("both", REST);
  commit("first");
  project.remove("old");
  many("new", REST);
  many("both", withSeconds(9));
  project.write(FILE, withSeconds(8));
  project.write("captain.actor.json", { ...project.readJson("captain.actor.json"), health: 9 });
  commit("second");
  git("checkout", "-q", "first");

  await openPause(page);
  const [guard] = await entitiesOf(page, "guard");
  const rows = (prefix) => page.locator(`[data-document^="tree:${prefix}-"]`);
  for (const [branch, value, gone, come] of [
    ["second", "8", "old", "new"],
    ["first", "600", "new", "old"],
    ["second", "8", "old", "new"],
  ]) {
    const tick = await askGame(page, (game) => game.tick());
    git("checkout", "-q", branch);
    await expect(seconds(page)).toHaveValue(value);
    await expect(rows(come)).toHaveCount(60);
    await expect(rows(gone)).toHaveCount(0);
    await untilLive(page);
    await untilSaved(page);
    expect(await askGame(page, (game) => game.tick())).toBeGreaterThanOrEqual(tick);
    expect(git("status", "--porcelain")).toBe("");
  }
  await expect(problems(page)).toHaveText("No problems");
  expect((await entitiesOf(page, "guard"))[0].entity).toBe(guard.entity);
  expect((await entitiesOf(page, "captain"))[0].health).toBe(9);
});

test("a file that is caught half written is neither dropped nor saved over", async ({ page, project }) => {
  await openPause(page);
  const whole = withSeconds(8);
  for (const [part, cause] of [
    ["", /empty/],
    [whole.slice(0, whole.length / 2), /rest\.tree\.json:\d+/],
  ] as const) {
    project.write(FILE, part);
    await expect(problems(page)).toContainText(cause);
    await expect(syncSign(page)).toContainText("last good rest");
    await expect(seconds(page)).toHaveValue("600");
  }
  await setField(inspector(page), "Name", "Nap");
  await expect(page.getByText(/rest\.tree\.json is unreadable on disk/)).toBeVisible();
  expect(project.read(FILE)).toBe(whole.slice(0, whole.length / 2));
  project.write(FILE, whole);
  await button(page, "Keep both").click();
  await expect
    .poll(() => project.readJson(FILE).nodes.pause)
    .toEqual({ type: "wait", name: "Nap", params: { seconds: 8 } });
});

test("a game's frame that is reloaded, crashes or leaves its page comes back with the edits, and undo still works", async ({
  page,
  project,
  errors,
}) => {
  errors.allow(/A broken driver/);
  const health = async () => (await entitiesOf(page, "captain"))[0]?.health;
  const setHealth = (value) => setField(page.getByRole("main"), "Health", value);
  const before = filesOf(project);
  await page.goto("/");
  await untilDrawn(page);
  await documentRow(page, "actor:captain").click();
  await setHealth(11);
  await gameFrame(page).goto(gameFrame(page).url());
  await expect.poll(health).toBe(11);

  await gameFrame(page).evaluate(() => {
    WebGLRenderingContext.prototype.clear = () => {
      throw new Error("A broken driver");
    };
  });
  await expect(syncSign(page)).toContainText("the game has crashed. A broken driver");
  await setHealth(12);
  await untilSaved(page);
  await expect(syncSign(page)).toContainText("crashed");
  await keepPicture(page, "crashed");
  const reloaded = page.waitForEvent("framenavigated");
  await gameFrame(page).getByRole("button", { name: "Start the game again" }).click();
  await reloaded;
  await untilLive(page);
  await expect.poll(health).toBe(12);

  await gameFrame(page).evaluate(() => location.replace("about:blank"));
  await expect(gameView(page)).toContainText("could not be loaded");
  await setHealth(13);
  await button(gameView(page), "Start the game again").click();
  await untilDrawn(page);
  await expect.poll(health).toBe(13);

  for (let count = 0; count < 3; count++) await page.getByRole("button", { name: /^Undo/ }).click();
  await expect.poll(() => project.readJson("captain.actor.json")).toEqual(JSON.parse(before["captain.actor.json"]));
});

test("an error in a panel or in a dialog leaves the others, the game and the edits", async ({
  page,
  project,
  errors,
}) => {
  errors.allow(/A planted fault/);
  await openPause(page);
  await setField(inspector(page), "Seconds", 7);
  // The list of documents and the list of commands both scroll to their current rows.
  const planted = await page.evaluateHandle(() => {
    const { scrollIntoView } = Element.prototype;
    Element.prototype.scrollIntoView = function (...args) {
      if (this.matches(".document-row, [cmdk-item], [cmdk-group-heading]")) throw new Error("A planted fault");
      scrollIntoView.apply(this, args);
    };
    return () => Object.assign(Element.prototype, { scrollIntoView });
  });
  await documentRow(page, "actor:captain").click();
  await expect(page.getByRole("alert")).toContainText("your work is unharmed: A planted fault");
  await page.keyboard.press("ControlOrMeta+K");
  await expect(messages(page)).toContainText("A planted fault");
  await setField(page.getByRole("main"), "Health", 11);
  await expect.poll(async () => (await entitiesOf(page, "captain"))[0].health).toBe(11);
  await keepPicture(page, "panel");

  await planted.evaluate((remove) => void remove());
  await button(page, "Try again").click();
  await expect(documentRow(page, "tree:rest")).toBeVisible();
  expect(project.read(FILE)).toBe(withSeconds(7));
  for (let count = 0; count < 2; count++) await runCommand(page, "Undo");
  await expect.poll(() => project.read(FILE)).toBe(REST);
});
