import type { Page } from "@playwright/test";
import { expect, test } from "./fixture.ts";
import { colorAt, drawn, firstOf, openPaused, step } from "./game-actions.ts";

const [RED, GREEN, BLUE, YELLOW, GROUND] = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#202020"];

/** Squares of plain colour, in a drawing that has only a view box. */
function squares(columns: number, ...colors: string[]): string {
  const rects = colors.map(
    (color, at) => `<rect x="${at % columns}" y="${Math.floor(at / columns)}" width="1" height="1" fill="${color}"/>`,
  );
  const viewBox = `0 0 ${columns} ${colors.length / columns}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${rects.join("")}</svg>`;
}

const documentOf = (kind: string, id: string, fields: object) => ({ format: 1, kind, id, ...fields });
const level = (fields = {}) => documentOf("level", "room", { width: 20, height: 12, color: GROUND, ...fields });
const tile = (look: object) =>
  documentOf("actor", "tile", { graph: "walk", controls: "keys", look: { image: "tile.svg", scale: 4, ...look } });

/** The pane shows 30 pixels to a metre, and the actor stands in its middle. */
const at = (x: number, y: number) => ({ x: x * 30, y: y * 30 });
const MIDDLE = at(10, 6);

async function expectColor(page: Page, spot: { x: number; y: number }, color: string): Promise<void> {
  await expect.poll(() => colorAt(page, spot)).toBe(color);
}

test.use({
  viewport: { width: 600, height: 360 },
  examples: false,
  files: {
    "art/tile.svg": squares(1, RED),
    "art/sheet.svg": squares(2, RED, GREEN, BLUE, YELLOW),
    "room.level.json": level(),
    "tile.actor.json": tile({}),
    "keys.controls.json": documentOf("controls", "keys", { moves: { move: { left: ["KeyA"] } } }),
    "walk.tree.json": documentOf("tree", "walk", { root: "walk", nodes: { walk: { type: "moveByInput" } } }),
    "show.scenario.json": documentOf("scenario", "show", {
      level: "room",
      spawns: [{ name: "hero", actor: "tile", position: [10, 6] }],
      player: "hero",
    }),
  },
});

test.beforeEach(({ page }) => openPaused(page, "show"));

test("a drawing with only a view box is drawn at its look's width, with sharp edges", async ({ page, project }) => {
  project.write("art/tile.svg", squares(2, RED, BLUE));
  await expectColor(page, { x: MIDDLE.x + 1, y: MIDDLE.y }, BLUE);
  const across = [-62, -59, -2, 58, 61];
  const colors = [];
  for (const x of across) colors.push(await colorAt(page, { x: MIDDLE.x + x, y: MIDDLE.y - 20 }));
  expect(colors).toEqual([GROUND, RED, RED, BLUE, GROUND]);
  expect(await colorAt(page, { x: MIDDLE.x, y: MIDDLE.y - 32 })).toBe(GROUND);
});

test("a look's colour multiplies its picture's", async ({ page, project }) => {
  project.write("art/tile.svg", squares(2, YELLOW, BLUE));
  project.write("tile.actor.json", tile({ color: "#80ff40" }));
  await expectColor(page, at(9, 6), "#80ff00");
  await expectColor(page, at(11, 6), "#000040");
});

test("a flat actor is drawn under one that stands behind it", async ({ page, project }) => {
  const puddle = documentOf("actor", "puddle", { solid: false, look: { image: "puddle.svg", scale: 6 } });
  const spawns = [
    { actor: "tile", position: [10, 6] },
    { actor: "puddle", position: [10, 7] },
  ];
  project.write("art/puddle.svg", squares(1, BLUE));
  project.write("puddle.actor.json", puddle);
  project.write("wet.scenario.json", documentOf("scenario", "wet", { level: "room", spawns }));
  await openPaused(page, "wet");
  await expectColor(page, MIDDLE, BLUE);
  project.write("puddle.actor.json", { ...puddle, flat: true });
  await expectColor(page, MIDDLE, RED);
  expect(await colorAt(page, at(12.5, 6))).toBe(BLUE);
});

test("an asset that changes on disk is redrawn in a paused game", async ({ page, project }) => {
  await expectColor(page, MIDDLE, RED);
  project.write("art/tile.svg", squares(1, GREEN));
  await expectColor(page, MIDDLE, GREEN);
});

test("a sprite sheet plays its idle clip, and its move clip while it walks", async ({ page, project }) => {
  const clips = { idle: { from: 0, to: 1, fps: 2 }, move: { from: 2, to: 3, fps: 4 } };
  project.write("tile.actor.json", tile({ image: "sheet.svg", sheet: { columns: 2, rows: 2 }, clips }));
  await expect.poll(async () => (await firstOf(page, "tile")).clip).toBe("idle");
  const colorAfter = async (ticks: number) => {
    await step(page, ticks);
    await drawn(page);
    return colorAt(page, (await firstOf(page, "tile")).screen);
  };
  expect([await colorAfter(5), await colorAfter(30), await colorAfter(30)]).toEqual([RED, GREEN, RED]);
  await page.keyboard.down("a");
  expect([await colorAfter(2), await colorAfter(15)]).toEqual([BLUE, YELLOW]);
});

test("a bitmap is drawn, mirrored once its actor heads left", async ({ page, project }) => {
  const bytes = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(2, 1);
    canvas.getContext("2d")?.putImageData(new ImageData(Uint8ClampedArray.of(0, 255, 0, 255, 0, 0, 255, 255), 2), 0, 0);
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  project.write("art/two dots.png", new Uint8Array(bytes));
  project.write("tile.actor.json", tile({ image: "two dots.png" }));
  await expectColor(page, at(9.8, 6), GREEN);
  await page.keyboard.press("a");
  await step(page, 2);
  await expectColor(page, at(9.5, 6), BLUE);
});

for (const [fault, content] of [
  ["missing", undefined],
  ["not an image", "<svg"],
] as const) {
  test(`a plain shape stands in while the image is ${fault}`, async ({ page, project }) => {
    project.write("tile.actor.json", tile({ color: GREEN }));
    await expectColor(page, MIDDLE, "#000000");
    if (content) project.write("art/tile.svg", content);
    else project.remove("art/tile.svg");
    await expect.poll(() => colorAt(page, at(9.2, 5.2))).toMatch(/^#[0-3].[c-f].[0-3].$/);
  });
}

test("floors, walls and decorations show as soon as the level changes, sorted by depth", async ({ page, project }) => {
  const post = (x: number, y: number, frame: number) => ({
    position: [x, y],
    look: { image: "sheet.svg", scale: 2, sheet: { columns: 2, rows: 2 }, clips: { idle: { from: frame } } },
  });
  project.write(
    "room.level.json",
    level({
      floors: [{ x: 0, y: 2, width: 20, height: 2, image: "sheet.svg", tile: 2 }],
      walls: [{ x: 1, y: 7, width: 3, height: 2, color: "#808080" }],
      decorations: [post(8, 6.5, 1), post(12, 5.5, 2)],
    }),
  );
  await expectColor(page, at(17.5, 3.5), YELLOW);
  await drawn(page);
  const colors = [];
  for (const spot of [at(18.5, 2.5), at(2, 7.5), at(8.5, 6), at(11.5, 5.5), at(12.5, 5)]) {
    colors.push(await colorAt(page, spot));
  }
  expect(colors).toEqual([RED, "#808080", GREEN, RED, BLUE]);
});

test("the picture follows the pane's size", async ({ page }) => {
  await page.setViewportSize({ width: 300, height: 400 });
  await expectColor(page, { x: 150 + 28, y: 200 - 28 }, RED);
  expect(await colorAt(page, { x: 150 + 32, y: 200 - 28 })).toBe(GROUND);
});
