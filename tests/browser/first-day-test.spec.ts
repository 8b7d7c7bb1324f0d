// A bug is seen, becomes a test, is mended, and reaches a colleague as one file.

import type { Page } from "@playwright/test";
import { rehearse } from "../command.fixture.ts";
import { DevServer, TemporaryProject } from "../project.fixture.ts";
import { nodeById, selectNode } from "./canvas-actions.ts";
import { untilMoment } from "./debugger.fixture.ts";
import { dropFile } from "./drop-actions.ts";
import {
  documentRow,
  entitiesOf,
  filesOf,
  gamePanel,
  giveName,
  messages,
  openTitle,
  pauseAtStart,
  step,
  untilDrawn,
  untilSaved,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { button, choose, inspector, setField } from "./inspector-actions.ts";
import { FIRST_DAY } from "./screens.ts";
import { downloaded, openSchedule, schedule, share, verdict } from "./sharing-actions.ts";

/** The fault: on their way home, the rats flee from the catcher however far away that is. */
const GO_HOME = {
  format: 1,
  kind: "steering",
  id: "rat-home",
  root: "drive",
  nodes: {
    drive: { type: "drive", params: { speed: 0.6 }, children: ["mix"] },
    mix: { type: "blend", params: { weights: { shy: 3 } }, children: ["home", "shy"] },
    home: { type: "arrive", params: { byPath: true, slowRadius: 0.8, stopRadius: 0.1, target: { expr: "self.home" } } },
    shy: { type: "flee", params: { range: 40 } },
  },
};
const NEST = {
  format: 1,
  kind: "scenario",
  id: "nest",
  extends: "rats-scatter-and-go-home",
  inputs: [],
  expectations: [],
};

test.use({ files: { "rat-cellar/graphs/rat-home.steering.json": GO_HOME, "rat-cellar/nest.scenario.json": NEST } });

async function walk(page: Page, key: string, ticks: number): Promise<void> {
  await page.locator(".game-view iframe").focus();
  await page.keyboard.down(key);
  await step(page, ticks);
  await page.keyboard.up(key);
}

async function addExpectation(page: Page, name: string, check: string, that: string): Promise<void> {
  await button(schedule(page), "Add an expectation").click();
  await setField(inspector(page), "Name", name);
  await choose(inspector(page), "Check", check);
  await choose(inspector(page), "Actor", "rat");
  await setField(inspector(page), "That", that);
}

test(
  "a run is saved, fails as a test, is mended, and gives the same result in an empty project",
  FIRST_DAY,
  async ({ page, project }) => {
    test.slow();
    await page.goto("/");
    await untilDrawn(page);
    await gamePanel(page).getByRole("combobox", { name: "Scenario" }).selectOption("rat-cellar");
    await gamePanel(page).getByRole("combobox", { name: "Scenario" }).selectOption("nest");
    await expect.poll(async () => (await entitiesOf(page, "rat")).length).toBe(10);
    await pauseAtStart(page);
    await walk(page, "d", 45);
    await walk(page, "a", 75);

    await share(page, "Save as scenario…");
    await giveName(page, "lost-rats");
    await expect(messages(page)).toContainText("Played again, it comes to the same moment at 2.0 s");

    await openSchedule(page, "lost-rats");
    await addExpectation(page, "No rat leaves the floor", "always", "self.onFloor");
    await addExpectation(page, "All are home within 20 s", "eventually", "distance(self, self.home) < 0.3");
    await button(page, "Run test").click();
    await expect(verdict(page)).toHaveText(/^Passed.* holds from the very start/);
    await setField(inspector(page), "From", 3);
    await setField(inspector(page), "Seconds", 20);
    await button(page, "Run test").click();
    await expect(verdict(page)).toHaveText(
      /^FailedTick 1200 \(20 s\): "All are home within 20 s" failed.* for Rat \d+ .* was [\d.]+, needs < 0.3/,
    );
    await keepPicture(page, "red");
    const [culprit] = /Rat \d+/.exec(await verdict(page).textContent());
    await button(page, "Debug").click();
    await expect(messages(page)).toContainText('"All are home within 20 s" failed');
    await untilMoment(page, 1200);
    await expect(page.getByText(`Watching ${culprit}`)).toBeVisible();
    await expect(nodeById(page, "go-home")).toHaveAttribute("data-status", "running");
    await untilDrawn(page);
    await expect(page.frameLocator("iframe[title=Game]").getByRole("button", { name: "Follow" })).toHaveAttribute(
      "aria-pressed",
      "true",
    );
    await keepPicture(page, "failing-tick");

    await documentRow(page, "steering:rat-home").click();
    await selectNode(nodeById(page, "shy"));
    await setField(inspector(page), "Range", 2);
    await page.getByRole("tab", { name: /^Tests/ }).click();
    await button(page, "Run lost-rats").click();
    const line = page.getByRole("listitem").filter({ has: button(page, "Run lost-rats") });
    await expect(line.getByRole("img", { name: "passed" })).toBeVisible();
    await keepPicture(page, "green");

    await openSchedule(page, "lost-rats");
    const file = await downloaded(page, project.parent, () => share(page, "Export the scenario"));
    await untilSaved(page);
    const { hash } = rehearse(project, "run", "lost-rats", "--json").json;

    const colleague = new TemporaryProject();
    const server = new DevServer(colleague.folder);
    try {
      await server.start();
      await page.goto(server.url);
      await dropFile(page.getByRole("main"), file);
      await expect(page.getByRole("dialog", { name: "Import lost-rats" })).toContainText("rat-home.steering.json");
      await keepPicture(page, "import");
      await button(page.getByRole("dialog"), "Import").click();
      await expect(openTitle(page)).toHaveText("lost-rats");
      await button(page, "Run test").click();
      await expect(verdict(page)).toHaveText("Passed");
      await untilSaved(page);
      expect(rehearse(colleague, "run", "lost-rats", "--json").json.hash).toBe(hash);
      expect(rehearse(colleague, "test", "--filter", "lost-rats").status).toBe(0);

      await documentRow(page, "steering:rat-home").click();
      await selectNode(nodeById(page, "shy"));
      await setField(inspector(page), "Range", 1);
      await expect
        .poll(() => colleague.readJson("rat-cellar/graphs/rat-home.steering.json").nodes.shy.params.range)
        .toBe(1);
      const before = filesOf(colleague);
      await dropFile(page.getByRole("main"), file);
      await expect(page.getByRole("list", { name: "Files that are different from yours" })).toHaveText(
        /^[\w/-]*rat-home.steering.json"Flee": range 1 -> 2$/,
      );
      await keepPicture(page, "import-again");
      await page.keyboard.press("Enter");
      await expect(openTitle(page)).toHaveText("lost-rats");
      await untilSaved(page);
      expect(filesOf(colleague)).toEqual(before);
      await page.goto("about:blank");
    } finally {
      await server.stop();
      colleague.dispose();
    }
  },
);
