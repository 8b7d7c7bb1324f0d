// The examples that teach steering, as a designer first meets them.

import type { Page } from "@playwright/test";
import { isOnFloor, shiversOf } from "../tracks.fixture.ts";
import { canvas, drag, nodeById, selectNode } from "./canvas-actions.ts";
import {
  askGame,
  documentRow,
  entitiesOf,
  gamePanel,
  openTitle,
  pauseAtStart,
  step,
  untilDrawn,
  untilLive,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import * as alone from "./game-actions.ts";
import { button, group, inspector, setField } from "./inspector-actions.ts";
import { FIRST_DAY } from "./screens.ts";

const SCATTER = "rat-cellar/graphs/rat-scatter.steering.json";

/** Thirty rats before the sharp corner, and a catcher who is left to the keyboard. */
const BY_HAND = { format: 1, kind: "scenario", id: "by-hand", extends: "thirty-rats-in-a-corner", inputs: [] };

test.use({ files: { "by-hand.scenario.json": BY_HAND } });

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

async function play(page: Page, scenario: string): Promise<void> {
  await page.goto("/");
  await untilDrawn(page);
  for (const each of new Set(["rat-cellar", scenario]))
    await gamePanel(page).getByRole("combobox", { name: "Scenario" }).selectOption(each);
  await expect.poll(async () => (await entitiesOf(page, "rat")).length).toBe(30);
  await pauseAtStart(page);
}

/** The watched agent's arrows that count, by node: each with its colour and its length on the screen. */
async function arrowsOf(page: Page) {
  await untilLive(page);
  const arrows = (await askGame(page, (game) => game.figures())).filter(
    ({ shape, faint }) => shape === "arrow" && !faint,
  );
  return Object.fromEntries(
    arrows.map((arrow) => [arrow.node, { color: arrow.color, length: gap(arrow.from, arrow.to) }]),
  );
}

test(
  "a rat's forces are seen, soloed and muted, and its flee weight is made to follow the distance",
  FIRST_DAY,
  async ({ page, project }) => {
    const forces = async () => Object.keys(await arrowsOf(page)).sort();
    const weight = () => project.readJson(SCATTER).nodes.mix.params.weights.flee;
    await play(page, "thirty-rats-in-a-corner");
    const [topmost] = (await entitiesOf(page, "rat")).sort((a, b) => a.y - b.y || a.x - b.x);
    await watch(page, topmost);
    await canvas(page).focus();
    await step(page);
    await expect(nodeById(page, "sit")).toHaveAttribute("data-status", "running");
    const watching = page.getByText(/^Watching /);
    await documentRow(page, "steering:rat-scatter").click();
    await expect(watching).toHaveText(`Watching ${topmost.label}, not in this graph`);
    await alone.keepPicture(page, "elsewhere");
    await watching.click();
    await canvas(page).focus();
    await step(page, 62);
    await expect(nodeById(page, "scatter")).toHaveAttribute("data-status", "running");
    await nodeById(page, "scatter").dblclick();
    await expect(openTitle(page)).toHaveText("rat-scatter");
    await expect(watching).toHaveText(`Watching ${topmost.label}`);

    // Drive's arrow is the sum. The rat runs at a wall sooner or later, and then all four behaviours answer.
    await expect
      .poll(() => step(page).then(forces), { intervals: [0] })
      .toEqual(["apart", "drive", "edges", "flee", "wander"]);
    expect(new Set(Object.values(await arrowsOf(page)).map(({ color }) => color)).size).toBe(5);

    const [flee, wander] = [nodeById(page, "flee"), nodeById(page, "wander")];
    await button(flee, "Solo").click();
    await expect.poll(forces).toEqual(["flee"]);
    await button(page.getByRole("status", { name: "Solo" }), "Clear solo").click();
    await button(wander, "Mute").click();
    await expect.poll(forces).toEqual(["apart", "drive", "edges", "flee"]);
    await button(wander, "Mute").click();
    await expect.poll(forces).toContain("wander");

    const panel = inspector(page);
    /** Wander always pulls with 1, so this is the weight as the game draws it. */
    const drawnWeight = async () => {
      const arrows = await arrowsOf(page);
      return arrows.flee.length / arrows.wander.length;
    };
    await selectNode(flee);
    await button(panel, "Use a curve for Weight").click();
    await setField(panel, "Weight", "1");
    await expect.poll(drawnWeight).toBeCloseTo(1, 1);
    await button(panel, "Use a curve for Weight").click();
    await setField(panel, "Weight", "distance(self, player())");
    const editor = group(panel, "Curve of Weight");
    await setField(editor, "Highest input", 5);
    await button(editor, "Falling").click();
    await editor.scrollIntoViewIfNeeded();
    const { x, y, height } = await editor.locator(".curve-area").boundingBox();
    await drag(page, editor.getByRole("slider", { name: "Point 1" }), { x: x - 2, y: y + height / 3 });
    await expect.poll(weight).toEqual({
      expr: "distance(self, player())",
      curve: [
        [0, 2],
        [5, 0],
      ],
    });
    await canvas(page).focus();
    for (const ticks of [1, 8]) {
      await step(page, ticks);
      const all = await askGame(page, (game) => game.entities());
      const watched = await askGame(page, (game) => game.selected());
      const far = gap(
        all[0],
        all.find(({ entity }) => entity === watched),
      );
      await expect.poll(drawnWeight).toBeCloseTo(2 - (2 * far) / 5, 1);
    }
  },
);

test(
  "thirty rats are herded into the sharp corner and trodden on, and none vanishes, shivers or leaves the floor",
  FIRST_DAY,
  async ({ page, project }) => {
    const level = project.readJson("rat-cellar/rat-cellar.level.json");
    const frames = [];
    const record = async (ticks: number) => {
      const taken = await page.evaluate(
        (length) =>
          Array.from({ length }, () => {
            window.rehearse.step(1);
            return window.rehearse.entities().map(({ x, y, heading }) => ({ x, y, heading }));
          }),
        ticks,
      );
      frames.push(...taken);
    };
    await alone.openPaused(page, "by-hand");
    await page.keyboard.down("d");
    await record(110);
    await record(250);
    await page.keyboard.up("d");
    await record(120);

    expect(frames.filter((frame) => frame.length !== 31)).toEqual([]);
    const [catcher, ...rats] = frames[0].map((_, index) => frames.map((frame) => frame[index]));
    const tip = catcher.at(-1);
    expect(tip.x).toBeGreaterThan(21.5);
    const herded = frames.map(([, ...others]) => others.filter((rat) => gap(rat, tip) < 4).length);
    expect(Math.max(...herded)).toBeGreaterThanOrEqual(25);
    // A rat's middle comes under the catcher's body.
    expect(Math.min(...rats.flatMap((rat) => rat.map((place, at) => gap(place, catcher[at]))))).toBeLessThan(0.35);
    expect(rats.flatMap(shiversOf)).toEqual([]);
    expect(rats.flat().filter((place) => !isOnFloor(level, place))).toEqual([]);
  },
);

test("a target in the lab is dragged with the mouse, and its robot comes to it", async ({ page }) => {
  const named = async (name: string) =>
    (await page.evaluate(() => window.rehearse.entities())).find((entity) => entity.name === name);
  await alone.openPaused(page, "steering-lab");
  await alone.step(page, 120);
  const drone = await named("arrive drone");
  const spot = { x: drone.x - 4, y: drone.y - 1 };
  await drag(page, drone.screen, await alone.screenOf(page, spot.x, spot.y), () => alone.step(page, 1));
  await alone.step(page, 240);
  expect(gap(await named("arrive drone"), spot)).toBeLessThan(0.2);
  expect(gap(await named("arrive"), spot)).toBeLessThan(1);
});
