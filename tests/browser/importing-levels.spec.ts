import { join } from "node:path";
import type { Page } from "@playwright/test";
import { COLORS, gardenIn, gardenMap, PLAN, WALKER } from "../tiled.fixture.ts";
import { drag } from "./canvas-actions.ts";
import { dropFile } from "./drop-actions.ts";
import { documentRow, entitiesOf, messages, openTitle, problems, untilDrawn, untilSaved } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { colorAt, keepPicture, openPaused, screenOf } from "./game-actions.ts";
import { button, setField, unfold } from "./inspector-actions.ts";
import { draw, mapOf, pixelOf, showForms } from "./map-actions.ts";

const ROOM = { "room.scenario.json": { format: 1, kind: "scenario", id: "room" } };
test.use({ examples: false, files: { ...WALKER, ...ROOM, ...gardenIn("../desk") } });

async function drop(page: Page, ...files: string[]) {
  await page.goto("/");
  await untilDrawn(page);
  await dropFile(page.getByRole("main"), ...files);
  return page.getByRole("dialog");
}

test("a dropped map is drawn from its tiles, and follows its linked copy without losing a wall drawn here", async ({
  page,
  project,
  context,
}) => {
  const dialog = await drop(page, ...Object.keys(gardenIn("../desk")).map((path) => project.path(path)));
  await dialog.getByLabel("Choose the layers that are walls").check();
  await expect(dialog.getByLabel("Walls", { exact: true })).toBeChecked();
  await dialog.getByLabel("Signs").check();
  await expect(dialog).toContainText('The walls come from "Signs", "Walls"');
  await dialog.getByLabel("Signs").uncheck();
  await dialog.getByLabel("Copy the map into the project").check();
  await keepPicture(page, "dialog");
  await button(dialog, "Import").click();
  await expect(openTitle(page)).toHaveText("garden");
  // The navmesh would tint the tiles.
  await mapOf(page).press("n");
  const onMap = async (point: number[]) => pixelOf(page, point).then(([x, y]) => colorAt(page, { x, y }));
  await expect.poll(() => onMap([2.6, 4.6])).toBe(COLORS.path);
  await expect.poll(() => entitiesOf(page, "walker")).toMatchObject([{ x: 5.5, y: 4.5 }]);
  await expect(problems(page)).toContainText("No problems");
  await keepPicture(page, "editor");

  await draw(page, "w", [8.5, 2], [10.5, 3]);
  await untilSaved(page);
  const drawnHere = project.readJson("garden.level.json").walls.at(-1);
  const game = await context.newPage();
  await openPaused(game, "garden");
  const inGame = async (x: number, y: number) => colorAt(game, await screenOf(game, x, y));
  await expect.poll(() => inGame(3.5, 6.5)).toBe(COLORS.brick);
  expect([await inGame(5.5, 8.5), await inGame(2.5, 2.5)]).toEqual([COLORS.grass, COLORS.leaves]);
  await keepPicture(game, "game");

  project.write("tiled/garden.tmj", '{ "type": "map", "layers": [');
  await expect(problems(page)).toContainText('The level "garden" stays as it was');
  await keepPicture(page, "broken");
  project.write("tiled/garden.tmj", gardenMap(PLAN.with(8, "#....#.=.......#")));
  await expect.poll(() => inGame(5.5, 8.5)).toBe(COLORS.brick);
  await expect(problems(page)).toContainText("No problems");
  expect([drawnHere.x, project.readJson("garden.level.json").walls.at(-1)]).toEqual([8.5, drawnHere]);

  await showForms(page);
  await setField(await unfold(page.getByRole("main"), "Tile layers 1"), "Rows 9", "3 3 3 3 3 3 3");
  await expect.poll(() => inGame(6.5, 8.5)).toBe(COLORS.path);
  await expect(button(page.getByRole("main"), "Fingerprints")).toHaveAttribute("aria-expanded", "false");
  await keepPicture(page, "form");
});

test("an actor that is dropped where it cannot be played says where it can", async ({ page, project }) => {
  project.write("hall.level.json", { format: 1, kind: "level", id: "hall" });
  project.write("keys.controls.json", { format: 1, kind: "controls", id: "keys" });
  project.write("walker.actor.json", { ...WALKER["walker.actor.json"], controls: "keys" });
  await page.goto("/");
  await documentRow(page, "level:hall").click();
  await drag(page, documentRow(page, "actor:walker"), mapOf(page));
  await expect(messages(page)).toContainText("A level has no spawns");
  await drag(page, documentRow(page, "actor:walker"), page.locator("iframe"));
  await expect(messages(page)).toContainText('To play as "walker", open the scenario "room"');
});

test("a map that is dragged out of the project finds its tileset there, and is linked in place", async ({
  page,
  project,
}) => {
  for (const [path, content] of Object.entries(gardenIn("maps"))) project.write(path, content);
  const dialog = await drop(page, project.path("maps/garden.tmj"));
  await expect(dialog.getByLabel("Keep the level linked")).toBeChecked();
  await button(dialog, "Import").click();
  await expect
    .poll(() => project.exists("garden.level.json") && project.readJson("garden.level.json"))
    .toMatchObject({ tilesets: [{ image: "garden.png" }], source: { file: "maps/garden.tmj" } });
  expect(project.list().filter((path) => /\.(png|tmj)$/.test(path))).toEqual(["maps/garden.png", "maps/garden.tmj"]);
});

test("a real map whose images are missing opens without a problem", async ({ page }) => {
  test.skip(!process.env.REHEARSE_CORPUS, "It needs the reference files.");
  const dialog = await drop(page, join(process.env.REHEARSE_CORPUS, "tiled/excalibur-city.tmj"));
  await expect(dialog.getByRole("list", { name: "The warnings" })).toContainText("external-kenny.tsx");
  await keepPicture(page, "dialog");
  await button(dialog, "Import").click();
  await expect(mapOf(page).locator(".map-tiles")).toBeVisible();
  await expect(problems(page)).toContainText("No problems");
  await keepPicture(page, "editor");
  await untilSaved(page);
  await openPaused(page, "excalibur-city");
  await keepPicture(page, "game");
});
