import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { addByTyping, nodeByLabel, selectNode } from "./canvas-actions.ts";
import { dropFile, onDesktop } from "./drop-actions.ts";
import {
  documentRow,
  entitiesOf,
  gamePanel,
  gameView,
  newDocument,
  openTitle,
  problems,
  runCommand,
  syncSign,
  untilDrawn,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import * as alone from "./game-actions.ts";
import { button, choose, documentForm, inspector, setField, unfold } from "./inspector-actions.ts";
import { clickAt, draw, mapOf, mapOptions, pixelOf } from "./map-actions.ts";
import { FIRST_DAY } from "./screens.ts";
import { downloaded, schedule, servePlainly, share } from "./sharing-actions.ts";

test.use({ examples: false });

const HERO_COLOR = "#ff00ff";
const sprite = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="30" fill="${color}"/></svg>`;

async function fromTemplate(page, kind, template, name) {
  await runCommand(page, `New ${kind}`);
  await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).pressSequentially(name);
  await choose(page.getByRole("dialog"), "Template", template);
  await button(page, "Create").click();
  await expect(openTitle(page)).toHaveText(name);
}

async function dress(page, project, actor, color) {
  await dropFile(page.getByRole("main"), onDesktop(project, `${actor}.svg`, sprite(color)));
  await button(page, `Use as the look of ${actor}`).click();
  await expect.poll(() => project.exists(`${actor}.svg`)).toBe(true);
}

async function spawn(page, actor, point) {
  const [[x, y], box] = [await pixelOf(page, point), await mapOf(page).boundingBox()];
  await documentRow(page, `actor:${actor}`).dragTo(mapOf(page), { targetPosition: { x: x - box.x, y: y - box.y } });
  await expect(inspector(page).getByRole("combobox", { name: "Actor", exact: true })).toContainText(actor);
}

async function makeCast(page, project) {
  await fromTemplate(page, "actor", "Player", "hero");
  await dress(page, project, "hero", HERO_COLOR);
  await setField(await unfold(documentForm(page), "Camera"), "Film", 200);
  await documentRow(page, "machine:hero").click();
  await selectNode(nodeByLabel(page, "Face the aim").last());
  await addByTyping(page, "take a photo");

  await fromTemplate(page, "actor", "Chaser", "brute");
  await dress(page, project, "brute", "#d04030");
  await fromTemplate(page, "actor", "Sentry", "guard");
  await newDocument(page, "prop", "crate");
  await newDocument(page, "actor", "lamp");
  await documentForm(page).getByLabel("Hittable", { exact: true }).click();
  await (await unfold(documentForm(page), "Anomaly")).getByLabel("Active", { exact: true }).click();

  await fromTemplate(page, "item", "Taken on touch", "key");
  await dress(page, project, "key", "#ffd040");
}

/** The hero walks east along y = 6, over the key and through the gate. */
async function makeCellar(page) {
  await newDocument(page, "level", "cellar");
  await draw(page, "w", [10, 0], [10.5, 5]);
  await draw(page, "w", [10, 7], [10.5, 13]);
  await draw(page, "d", [10, 5], [10.5, 7]);
  await setField(inspector(page), "Name", "gate");
  await newDocument(page, "scenario", "cellar");
  await spawn(page, "hero", [3, 6]);
  await spawn(page, "key", [6, 6]);
  await spawn(page, "crate", [6, 9]);
  await spawn(page, "guard", [18, 11]);
  await alone.keepPicture(page, "cellar");

  await newDocument(page, "command sequence", "unlock");
  await addByTyping(page, "open door");
  await setField(inspector(page), "Door", "gate");
  await documentRow(page, "scenario:cellar").click();
  await page.getByRole("tab", { name: "Schedule" }).click();
  await button(schedule(page), "Add a trigger").click();
  await choose(inspector(page), "Commands", "unlock");
  await choose(inspector(page), "On", "condition");
  await setField(inspector(page), "At", 0);
  await setField(inspector(page), "When", 'has(player(), "key")');
  await button(schedule(page), "Win").click();
  await setField(inspector(page), "When", "player().x > 12");
  await page.getByRole("tab", { name: "Map" }).click();
}

async function makeRoof(page) {
  await newDocument(page, "level", "roof");
  await page.keyboard.press("l");
  for (const point of [
    [8, 4],
    [12, 4],
    [12, 9],
    [8, 9],
    [8, 4],
  ])
    await clickAt(page, point);
  await newDocument(page, "scenario", "roof");
  await spawn(page, "hero", [10, 6.5]);
  await spawn(page, "lamp", [8, 5]);
  await button(mapOptions(page), "Put it on the nearest rail").click();
  await page.getByRole("tab", { name: "Schedule" }).click();
  for (let wave = 0; wave < 2; wave++) {
    await button(schedule(page), "Add a wave").click();
    await setField(inspector(page), "Delay", 0.5);
    await choose(inspector(page), "Actor", "brute");
    await setField(inspector(page), "Total", 1);
  }
  await button(schedule(page), "Win").click();
  await setField(inspector(page), "When", 'wavesOver() and count("brute") == 0 and anomaliesFound(player()) > 0');
  await alone.keepPicture(page, "roof");
  await documentRow(page, "scenario:cellar").click();
  await page.getByRole("tab", { name: "Form" }).click();
  await choose(documentForm(page), "Next level", "roof");
}

async function playToTheEnd(page) {
  const game = page.frameLocator("iframe[title=Game]");
  await expect(syncSign(page)).toContainText("Needs a restart");
  await button(gamePanel(page), "Restart").first().click();
  await untilDrawn(page);
  await page.keyboard.down("d");
  await expect(game.getByRole("button", { name: "Next level" })).toBeVisible();
  await page.keyboard.up("d");
  await game.getByRole("button", { name: "Next level" }).click();
  await expect(page.getByRole("combobox", { name: "Scenario" })).toHaveValue("roof");
  await expect(async () => {
    const [target] = [...(await entitiesOf(page, "brute")), ...(await entitiesOf(page, "lamp"))];
    const view = await gameView(page).boundingBox();
    await page.mouse.move(view.x + target.screen.x, view.y + target.screen.y);
    await page.keyboard.press("Space");
    expect(await game.getByRole("button", { name: "Play again" }).count()).toBe(1);
  }).toPass({ intervals: [150], timeout: 60_000 });
  await expect(game.getByText("Found 1 of 1")).toBeVisible();
  await alone.keepPicture(page, "won");
}

test(
  "a designer makes a game, plays it to the end, and exports it as a web page",
  FIRST_DAY,
  async ({ page, project }) => {
    await page.goto("/");
    await expect(page.getByText("No documents yet")).toBeVisible();
    await test.step("the cast", () => makeCast(page, project));
    await test.step("a level with a door", () => makeCellar(page));
    await test.step("a level with a rail and waves", () => makeRoof(page));
    await expect(problems(page)).toHaveText("No problems");
    await test.step("playing", () => playToTheEnd(page));

    await documentRow(page, "scenario:roof").click();
    await share(page, "Export the game as a web page");
    const zip = await downloaded(page, project.parent, () => button(page, "Start at cellar").click());
    const folder = join(project.parent, "site");
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }
    const site = await servePlainly(folder, "/my-game/");
    await page.goto(site.url);
    await alone.drawn(page);
    expect(await alone.colorAt(page, (await alone.firstOf(page, "hero")).screen)).toBe(HERO_COLOR);
    await page.keyboard.down("d");
    await page.getByRole("button", { name: "Next level" }).click();
    await expect.poll(() => alone.entitiesOf(page, "lamp")).toHaveLength(1);
    site.close();
  },
);
