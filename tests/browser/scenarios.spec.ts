import { execFileSync } from "node:child_process";
import { centreOf, nodeById, selectNode } from "./canvas-actions.ts";
import { first, playVisit, scrubTo, stepSeconds, yard } from "./debugger.fixture.ts";
import {
  askGame,
  documentAction,
  documentRow,
  entitiesOf,
  giveName,
  messages,
  pauseAtStart,
  step,
  syncSign,
  untilDrawn,
  untilLive,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { button, choose, inspector, setField } from "./inspector-actions.ts";
import { openSchedule, schedule, share, verdict } from "./sharing-actions.ts";

const TOLL = {
  format: 1,
  kind: "commands",
  id: "toll",
  root: "all",
  nodes: {
    all: { type: "commandSequence", children: ["hurt"] },
    hurt: { type: "damage", params: { target: { expr: "player()" } } },
  },
};

test.use({ ...yard, files: { ...yard.files, "toll.commands.json": TOLL } });

test("waves, a trigger and a win condition are authored on the schedule, and the game plays them", async ({
  page,
  project,
}) => {
  const saved = () => project.readJson("yard.scenario.json");
  const rats = async () => (await entitiesOf(page, "rat")).length;
  await page.goto("/");
  await pauseAtStart(page);
  await openSchedule(page, "yard");
  for (const total of [2, 3]) {
    await button(schedule(page), "Add a wave").click();
    await setField(inspector(page), "Delay", 1);
    await choose(inspector(page), "Ends when", "all have appeared");
    await choose(inspector(page), "Actor", "rat");
    await setField(inspector(page), "Total", total);
    await setField(inspector(page), "Batch", total);
  }
  await keepPicture(page, "waves");
  await button(schedule(page), "Add a trigger").click();
  await choose(inspector(page), "Commands", "toll");
  const trigger = await centreOf(schedule(page).getByRole("button", { name: /toll/ }));
  const [zero, five] = await Promise.all(
    ["0 s", "5 s"].map((text) => schedule(page).getByText(text, { exact: true }).boundingBox()),
  );
  await page.mouse.move(trigger.x, trigger.y);
  await page.mouse.down();
  await page.mouse.move(trigger.x - ((five.x - zero.x) * 2.5) / 5, trigger.y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => saved().triggers?.[0].at).toBe(2.5);
  await button(schedule(page), "Win").click();
  await setField(inspector(page), "When", 'count("rat") == 6 and time() > 3.5');
  await keepPicture(page, "schedule");

  await untilLive(page);
  await button(page, "Restart").first().click();
  await untilLive(page);
  expect(await rats()).toBe(1);
  await stepSeconds(page, 1);
  await step(page, 10);
  expect(await rats()).toBe(3);
  await stepSeconds(page, 1);
  expect([await rats(), (await first(page, "hero")).health]).toEqual([6, 5]);
  await stepSeconds(page, 1);
  expect((await first(page, "hero")).health).toBe(4);
  await button(page, "Play").click();
  await expect(syncSign(page)).toContainText("The game is won");
});

test("recorded play becomes the scenario's input", async ({ page, project }) => {
  await page.goto("/");
  await untilDrawn(page);
  await openSchedule(page, "yard");
  await button(page, "Record play").click();
  await page.keyboard.down("s");
  await expect.poll(async () => (await first(page, "hero")).y).toBeGreaterThan(8);
  await page.keyboard.up("s");
  const released = await askGame(page, (game) => game.tick());
  await expect.poll(() => askGame(page, (game) => game.tick())).toBeGreaterThan(released + 10);
  const { y } = await first(page, "hero");
  await button(page, "Stop and keep").click();
  await expect(schedule(page).getByRole("button", { name: /^Input up to/ })).toBeVisible();
  await expect.poll(() => project.readJson("yard.scenario.json").recorded?.motions).toBeDefined();
  await expect.poll(async () => (await first(page, "hero")).y).toBe(6);
  await stepSeconds(page, Math.ceil((released + 10) / 60));
  expect((await first(page, "hero")).y).toBe(y);

  // A new take plays without the old one, which stays in the file until the new is kept.
  const kept = project.read("yard.scenario.json");
  await button(page, "Record play").click();
  await expect.poll(() => askGame(page, (game) => game.tick())).toBeGreaterThan(released + 90);
  expect([(await first(page, "hero")).y, project.read("yard.scenario.json")]).toEqual([6, kept]);
  await button(page, "Cancel").click();
  await expect.poll(() => askGame(page, (game) => game.tick())).toBe(0);
  await stepSeconds(page, Math.ceil((released + 10) / 60));
  expect((await first(page, "hero")).y).toBe(y);
});

test("a run is saved up to the moment in view, and one that an edit has made unrepeatable says so", async ({
  page,
}) => {
  await playVisit(page);
  await scrubTo(page, 90);
  await share(page, "Save as scenario…");
  await giveName(page, "visit");
  await expect(messages(page)).toContainText("it comes to the same moment at 1.5 s");
  await documentRow(page, "steering:scurry").click();
  await selectNode(nodeById(page, "fear"));
  await setField(inspector(page), "Range", 9);
  await untilLive(page);
  await stepSeconds(page, 1);
  await share(page, "Save as scenario…");
  await giveName(page, "edited");
  await expect(page.getByRole("dialog", { name: "edited does not repeat this run" })).toContainText(
    "documents were edited during the run",
  );
});

test("a graph test is made in the table, fails when the graph changes, and leaves a node without a test", async ({
  page,
  project,
}) => {
  await page.goto("/");
  await untilDrawn(page);
  await documentAction(page, "tree:archer", "Make a test");
  await giveName(page, "shoots");
  await expect(page.getByText("This test has no steps yet").first()).toBeVisible();
  for (const leaf of ["In range", "Shoot"]) await page.getByRole("checkbox", { name: leaf }).check();
  await button(page, "Add a result to In range").click();
  await page.getByRole("combobox", { name: "In range, tick 2" }).selectOption("success");
  for (const _ of [1, 2]) await button(page.getByRole("main"), "Step").click();
  await button(page, "Accept step 2").click();
  await expect
    .poll(() => project.exists("shoots.test.json") && project.readJson("shoots.test.json").steps)
    .toEqual([
      { status: "running", events: [["tick", "In range", "failure"]] },
      {
        status: "running",
        events: [
          ["tick", "In range", "success"],
          ["tick", "Shoot", "running"],
        ],
      },
    ]);
  await page.getByRole("tab", { name: /^Tests/ }).click();
  await page.getByRole("checkbox", { name: "Coverage" }).check();
  await button(page, "Run 1").click();
  await expect(page.getByRole("status", { name: "Test results" })).toContainText("1 passed, 0 failed");
  await keepPicture(page, "table");

  await documentRow(page, "tree:archer").click();
  await expect(page.locator("[data-node-id][data-untested]")).toHaveCount(1);
  await expect(nodeById(page, "duck")).toHaveAttribute("data-untested");
  await keepPicture(page, "coverage");
  await selectNode(nodeById(page, "reload"));
  await inspector(page).getByRole("checkbox", { name: "Disabled" }).click();
  await button(page, "Run 1").click();
  await button(page, "Debug shoots").click();
  await expect(verdict(page)).toHaveText(/^FailedStep 2/);
  await expect(page.getByRole("row", { name: /Differs/ })).toHaveCount(1);
});

test("the changes since the last commit are listed, and marked on trees and charts", async ({ page, project }) => {
  const git = (...words) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.invalid", ...words], {
      cwd: project.folder,
    });
  for (const words of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "first"],
  ])
    git(...words);
  await page.goto("/");
  await documentRow(page, "tree:rounds").click();
  await button(page, "Changes since the last commit").click();
  const changes = page.getByRole("region", { name: "Changes" });
  await expect(changes).toContainText("Nothing has changed");
  await selectNode(nodeById(page, "look"));
  await setField(inspector(page), "Seconds", 3);
  await selectNode(nodeById(page, "count"));
  await page.keyboard.press("Delete");
  await expect(changes.getByRole("button")).toHaveText([
    "Look out: seconds 1 -> 3",
    /^Set looks.* removed from Sequence$/,
  ]);
  await expect(nodeById(page, "look")).toHaveAttribute("data-change", "changed");
  await expect(nodeById(page, "rest")).not.toHaveAttribute("data-change");
  await keepPicture(page, "changes");
  await documentRow(page, "machine:sentry").click();
  await nodeById(page, "calm").click();
  await setField(inspector(page), "Name", "At ease");
  await expect(nodeById(page, "calm")).toHaveAttribute("data-change", "changed");
  await keepPicture(page, "chart-changes");
});
