// The static site and links, with no project server.
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { rehearse } from "../command.fixture.ts";
import { nodeById, selectNode } from "./canvas-actions.ts";
import { yard } from "./debugger.fixture.ts";
import { dropFile, onDesktop } from "./drop-actions.ts";
import { documentRow, entitiesOf, filesOf, messages, openTitle, untilDrawn, untilLive } from "./editor-actions.ts";
import { test as base, expect } from "./fixture.ts";
import * as alone from "./game-actions.ts";
import { button, inspector, setField } from "./inspector-actions.ts";
import { downloaded, openSchedule, servePlainly, share, verdict } from "./sharing-actions.ts";

/** `publish` builds the project, stops its server, and gives the address of the site. */
const test = base.extend<{ publish(...options: string[]): Promise<string> }>({
  publish: async ({ project, server }, use) => {
    const folder = join(project.parent, "site");
    const site = await servePlainly(folder, "/studio/games/");
    await use(async (...options) => {
      expect(rehearse(project, "build", "--out", folder, ...options).status).toBe(0);
      await server.stop();
      return site.url;
    });
    site.close();
  },
});

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the site plays from a sub-path, keeps edits in the browser, runs tests and exports", async ({
  page,
  project,
  publish,
}) => {
  await page.goto(await publish("--start", "cargo-bay"));
  await untilDrawn(page);
  expect(await entitiesOf(page, "bay-robot")).toHaveLength(1);
  await page.getByRole("tab", { name: /^Tests/ }).click();
  await button(page, "Run 6").click();
  await expect(page.getByRole("status", { name: "Test results" })).toHaveText("6 passed, 0 failed", {
    timeout: 60_000,
  });
  await openSchedule(page, "cargo-bay");
  await setField(inspector(page), "Goal", "Tidy up.");
  await expect(page.getByRole("status", { name: "Saving" })).toHaveText(/in this browser/);
  await alone.keepPicture(page, "site");
  await page.reload();
  await openSchedule(page, "cargo-bay");
  const file = await downloaded(page, project.parent, () => share(page, "Export the scenario"));
  expect(readFileSync(file, "utf8")).toContain('"goal":"Tidy up."');
  expect(rehearse(project, "run", file, "--ticks", "60", "--json").json.entities).toEqual(
    rehearse(project, "run", "cargo-bay", "--ticks", "60", "--json").json.entities,
  );
});

test("the game alone is a site too, which asks for a server if it is opened from the disk", async ({
  page,
  project,
  publish,
  errors,
}) => {
  await page.goto(await publish("--game-only", "--start", "night-watch"));
  await alone.drawn(page);
  const before = await alone.firstOf(page, "knight");
  await page.keyboard.down("d");
  await expect.poll(async () => (await alone.firstOf(page, "knight")).x).toBeGreaterThan(before.x + 0.5);
  await alone.keepPicture(page, "game");
  errors.allow(/CORS policy|ERR_FAILED/);
  await page.goto(pathToFileURL(join(project.parent, "site", "index.html")).href);
  await expect(page.getByText("This page needs a web server.")).toBeVisible();
});

test.describe("with a small project", () => {
  const noise = { format: 1, kind: "scenario", id: "long", extends: "yard", note: randomBytes(40_000).toString("hex") };
  test.use({ ...yard, files: { ...yard.files, "long.scenario.json": noise } });

  test("a link carries the edits, and opening it leaves the reader's own alone", async ({ page, project, publish }) => {
    const url = await publish("--start", "yard");
    const rest = async (seconds?: number) => {
      await documentRow(page, "tree:rounds").click();
      await selectNode(nodeById(page, "rest"));
      if (seconds) await setField(inspector(page), "Seconds", seconds);
      await untilLive(page);
      return inspector(page).getByRole("textbox", { name: "Seconds" });
    };
    await page.goto(url);
    await rest(7);
    await share(page, "Copy link");
    await expect(messages(page)).toContainText("Copied a link to yard.");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await rest(8);
    await expect(page.getByRole("status", { name: "Saving" })).toHaveText(/in this browser/);

    await page.goto("about:blank");
    await page.goto(link);
    await untilDrawn(page);
    await expect(await rest()).toHaveValue("7");
    await rest(9);
    await alone.keepPicture(page, "link");
    await page.goto("about:blank");
    await page.goto(url);
    await expect(await rest()).toHaveValue("8");

    await documentRow(page, "scenario:long").click();
    await share(page, "Copy link");
    const offer = page.getByRole("dialog", { name: "Too long for a link" });
    const file = await downloaded(page, project.parent, () => button(offer, "Export the file").click());
    expect(file).toMatch(/long\.rehearse\.json$/);

    await page.goto("about:blank");
    await page.goto(link.slice(0, -200));
    await expect(page.getByText(/cut short on its way/)).toBeVisible();
    await alone.keepPicture(page, "cut-link");
  });

  test("a stranger's markup stays text, and a file that leaves the project is refused", async ({ page, project }) => {
    const markup = '<img src="x" onerror="document.title=1"><b>bold</b>';
    const documents = [
      {
        kind: "tree",
        id: "talk",
        name: markup,
        root: "say",
        nodes: { say: { type: "say", name: markup, note: markup, params: { text: markup, seconds: 60 } } },
      },
      { kind: "actor", id: "talker", name: markup, graph: "talk" },
      { kind: "level", id: "room" },
      {
        kind: "scenario",
        id: "visit",
        name: markup,
        goal: markup,
        level: "room",
        duration: 1,
        player: "talker",
        spawns: [{ name: "talker", actor: "talker", position: [5, 5] }],
        expectations: [{ name: markup, that: false }],
      },
    ];
    const files = documents.map((each) => ({ path: `${each.id}.${each.kind}.json`, document: { format: 1, ...each } }));
    const bundle = (name, all) =>
      onDesktop(project, name, JSON.stringify({ rehearseBundle: 1, scenario: "visit", files: all }));
    await page.goto("/");
    await untilDrawn(page);
    const before = filesOf(project);
    await dropFile(page.getByRole("main"), bundle("up.json", [...files, { path: "../up.svg", text: "<svg/>" }]));
    await expect(messages(page)).toContainText('"up.json" was not imported. It has the file "../up.svg"');
    expect(filesOf(project)).toEqual(before);

    await dropFile(page.getByRole("main"), bundle("visit.json", files));
    await button(page.getByRole("dialog"), "Import").click();
    await expect(openTitle(page)).toHaveText("visit");
    await button(page, "Run test").click();
    await expect(verdict(page)).toContainText("<b>bold</b>");
    await documentRow(page, "tree:talk").click();
    await expect(nodeById(page, "say")).toContainText(markup);
    await expect(page.frameLocator(".game-view iframe").getByText(markup).first()).toBeAttached();
    await alone.keepPicture(page, "markup");
    for (const frame of page.frames()) await expect(frame.locator('img[src="x"], b:text("bold")')).toHaveCount(0);
  });
});
