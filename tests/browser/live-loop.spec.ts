import { addByTyping, nodeById, selectNode } from "./canvas-actions.ts";
import {
  askGame,
  documentRow,
  entitiesOf,
  gamePanel,
  gameView,
  openTitle,
  pauseAtStart,
  step,
  syncSign,
  untilDrawn,
  untilLive,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, setField } from "./inspector-actions.ts";
import { YARD, yard } from "./yard.fixture.ts";

test.use({
  ...yard,
  files: { ...yard.files, "zone.scenario.json": { ...YARD, id: "zone", spawns: [YARD.spawns[1]] } },
});

const tick = (page) => askGame(page, (game) => game.tick());

test("the game is picked, played, paused, stepped and restarted", async ({ page }) => {
  await page.goto("/");
  await pauseAtStart(page);
  await button(page, "Step one tick").click();
  await expect(page.getByRole("timer")).toHaveText("0.0 s · tick 1");
  await button(page, "Play").click();
  await expect.poll(() => tick(page)).toBeGreaterThan(10);

  await page.getByRole("combobox", { name: "Scenario" }).selectOption("zone");
  await expect.poll(() => entitiesOf(page, "guard")).toHaveLength(0);
  await page.reload();
  await untilDrawn(page);
  expect(await entitiesOf(page, "guard")).toHaveLength(0);
  expect(await entitiesOf(page, "captain")).toHaveLength(1);
});

test("a change of spawns waits for a restart, which the editor offers", async ({ page, project }) => {
  await page.goto("/");
  await untilLive(page);
  project.write("yard.scenario.json", { ...YARD, spawns: [...YARD.spawns, { actor: "guard", position: [3, 3] }] });
  await expect(syncSign(page)).toContainText("Needs a restart");
  expect(await entitiesOf(page, "guard")).toHaveLength(1);
  await page.locator("footer").getByRole("button", { name: "Restart" }).click();
  await untilLive(page);
  expect(await entitiesOf(page, "guard")).toHaveLength(2);
});

test("a game that is lost says so, and can keep going", async ({ page, project }) => {
  project.write("yard.scenario.json", { ...YARD, loss: { when: { expr: "time() > 0.1" } } });
  await page.goto("/");
  await expect(syncSign(page)).toHaveText("The game is lost");
  await button(page, "Keep going").click();
  await untilLive(page);
  await expect.poll(() => tick(page)).toBeGreaterThan(120);
  await expect(page.locator("iframe").contentFrame().getByRole("dialog")).toHaveCount(0);
});

test("a trace of an older version lights nothing", async ({ page }) => {
  await page.goto("/");
  await pauseAtStart(page);
  await step(page);
  const [guard] = await entitiesOf(page, "guard");
  await watch(page, guard);
  await expect(nodeById(page, "call")).toHaveAttribute("data-status", "running");
  const old = await askGame(page, (game) => game.version());
  await selectNode(nodeById(page, "alarmed"));
  const added = await addByTyping(page, "fail");
  await selectNode(nodeById(page, "call"));
  await page.keyboard.press("Delete");
  await untilLive(page);

  const sendTrace = (version, running) =>
    askGame(
      page,
      (_, { version, agent, running }) => {
        const nodes = running.map((node) => ({ document: "tree:patrol", node, calls: [], status: "running", tick: 0 }));
        const nothingElse = {
          transitions: [],
          orders: [],
          readouts: [],
          curves: [],
          figures: [],
          blackboard: [],
          visits: [],
          watchedFrom: 0,
        };
        const trace = { agent, graph: "tree:patrol", tick: 1, nodes, ...nothingElse };
        parent.postMessage({ rehearse: 1, message: { type: "trace", version, trace } }, location.origin);
      },
      { version, agent: guard.entity, running },
    );
  await sendTrace(await askGame(page, (game) => game.version()), [added]);
  await expect(nodeById(page, added)).toHaveAttribute("data-status", "running");
  await sendTrace(old, ["call", "alarmed"]);
  // Messages arrive in order, so the old trace has been handled once the answer to this one shows.
  await askGame(page, () => {
    const notes = [{ kind: "log", tick: 0, agent: 0, document: "tree:patrol", node: "choose", text: "after" }];
    parent.postMessage({ rehearse: 1, message: { type: "notes", notes } }, location.origin);
  });
  await expect(page.getByRole("tab", { name: /^Log 2/ })).toBeVisible();
  await expect(nodeById(page, added)).toHaveAttribute("data-status", "running");
  await expect(nodeById(page, "alarmed")).not.toHaveAttribute("data-status", "running");
});

test("a log node writes to the log, whose lines jump to it", async ({ page }) => {
  await page.goto("/");
  await pauseAtStart(page);
  await selectNode(nodeById(page, "alarmed"));
  const log = await addByTyping(page, "log");
  await setField(page.getByRole("region", { name: "Inspector" }), "Message", "all quiet");
  await documentRow(page, "tree:rest").click();
  await untilLive(page);
  await step(page);
  await page.getByRole("tab", { name: "Log 2" }).click();
  await page
    .getByRole("button", { name: /all quiet/ })
    .first()
    .click();
  await expect(openTitle(page)).toHaveText("patrol");
  await expect(nodeById(page, log)).toHaveAttribute("data-selected");
  const line = page.getByRole("button", { name: /all quiet/ }).last();
  await expect(line).toHaveText(/0\.00 s$/);
  await page.getByRole("combobox", { name: "Scenario" }).selectOption("zone");
  await expect(line).toHaveText(/0\.00 s in yard$/);
});

test("the game fills the window without restarting, and still takes edits when popped out", async ({ page }) => {
  await page.goto("/");
  await pauseAtStart(page);
  await step(page, 2);
  await button(page, "Fill the window").click();
  await expect.poll(async () => (await gameView(page).boundingBox()).width).toBe(1280);
  expect(await tick(page)).toBe(2);
  await page.keyboard.press("Escape");
  await expect(button(page, "Fill the window")).toHaveAttribute("aria-pressed", "false");

  const [popup] = await Promise.all([page.waitForEvent("popup"), button(gamePanel(page), "Pop out").click()]);
  await popup.waitForFunction(() => window.rehearse?.ready());
  await documentRow(page, "actor:captain").click();
  await setField(page.getByRole("main"), "Health", 8);
  await popup.waitForFunction(() => window.rehearse.entities().some(({ health }) => health === 8));
  await popup.close();
  await untilDrawn(page);
  expect((await entitiesOf(page, "captain"))[0].health).toBe(8);
});
