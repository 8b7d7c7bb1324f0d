import type { Locator, Page } from "@playwright/test";
import { entitiesOf, gamePanel, gameView, pauseAtStart, step as stepEditor } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { aimAt, drawn, firstOf, keepPicture, openPaused, step, walkTo } from "./game-actions.ts";

const pictures = (page: Page) => page.evaluate(() => window.rehearse.pictures());
const atRest = (page: Page) => page.waitForFunction(() => document.getAnimations().length === 0);
const widthOf = async (print: Locator) => (await print.boundingBox()).width;

/** Raises the viewfinder, takes a photo and lowers it. */
async function shoot(page: Page, number: number): Promise<void> {
  for (const button of ["right", "left", "right"] as const) {
    await page.mouse.down({ button });
    await page.mouse.up({ button });
    await step(page, 3);
    await drawn(page);
    await expect(page.locator("canvas.sketch")).toHaveCount(
      Number(button === "left" || (await pictures(page)).length < number),
    );
    if (button === "left") await keepPicture(page, `viewfinder-${number}`);
  }
}

test("the inspector photographs what is wrong, looks through the day's photos, and gets the results", async ({
  page,
}) => {
  await openPaused(page, "anomaly-shift");
  await step(page, 5);
  const walk = (x: number, y: number) => walkTo(page, "shift-inspector", x, y, 3.6);
  // With this seed the palm is doubled, the clock moved, the owl missing and the vase restless. The bust is as it should be.
  const spots = [
    [12.7, 6.3],
    [10.3, 5.1],
    [17.4, 5.8],
    [1.6, 4],
    [3.9, 6],
  ];
  for (const [index, [x, y]] of spots.entries()) {
    await walk((await firstOf(page, "shift-inspector")).x, 10);
    await walk(x, y + 2.6);
    await aimAt(page, x, y, 15);
    await shoot(page, index + 1);
  }
  await expect(page.getByRole("list", { name: "Progress" })).toContainText("Film1");
  await expect.poll(() => pictures(page)).toHaveLength(5);

  await page.keyboard.press("c");
  await step(page, 2);
  const day = page.getByRole("region", { name: "Today's photos" });
  await expect(day.getByRole("button")).toHaveText([1, 2, 3, 4, 5].map((id) => `Photo ${id}`));
  await expect(day.locator(".mark")).toHaveCount(0);
  await atRest(page);
  await keepPicture(page, "day");
  for (const key of ["Escape", "e"]) {
    await page.keyboard.press(key);
    await step(page, 2);
  }

  const results = page.getByRole("region", { name: "Results" });
  const prints = results.getByRole("button");
  await expect(page.getByRole("dialog", { name: "A clean report" })).toBeVisible();
  await expect(results).toContainText("Found 4 of 4 · Score 400");
  await expect(prints).toHaveText([/second palm/, /clock was moved/, /owl is missing/, /vase will not keep still/]);
  await expect(results.locator(".mark")).toHaveCount(4);
  await atRest(page);

  const [first, last] = [prints.first(), prints.last()];
  const small = await widthOf(first);
  await first.hover();
  await expect(first).toHaveCSS("box-shadow", /rgb\(255, 184, 31\)/);
  await keepPicture(page, "results");
  await first.click();
  await atRest(page);
  const large = await widthOf(first);
  expect(large).toBeGreaterThan(1.7 * small);
  await keepPicture(page, "closer");
  for (const pressed of ["false", "true"]) {
    await page.keyboard.press("Enter");
    await expect(first).toHaveAttribute("aria-pressed", pressed);
  }
  await atRest(page);

  await test.step("two glide at once, and one that is interrupted turns round where it is", async () => {
    // The page's animations stand still, and the test moves them.
    const session = await page.context().newCDPSession(page);
    await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
    const glideOn = (milliseconds: number) =>
      page.evaluate((by) => {
        for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + by;
      }, milliseconds);
    const box = await last.boundingBox();
    await page.mouse.click(box.x + box.width - 5, box.y + box.height - 20);
    await glideOn(200);
    const midway = [await widthOf(first), await widthOf(last)];
    for (const width of midway) expect([width > 1.1 * small, width < 0.9 * large]).toEqual([true, true]);

    const moving = await last.boundingBox();
    await page.mouse.click(moving.x + moving.width - 5, moving.y + moving.height - 20);
    await expect(last).toHaveAttribute("aria-pressed", "false");
    expect(await widthOf(last)).toBeCloseTo(midway[1], 0);
    await glideOn(60);
    expect(await widthOf(last)).toBeLessThan(midway[1]);
    await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
    await atRest(page);
    expect([await widthOf(first), await widthOf(last)]).toEqual([small, small]);
  });
});

test("beside the editor, a click on an exhibit takes a photo, and one with Alt watches it", async ({ page }) => {
  await page.goto("/");
  await gamePanel(page).getByRole("combobox").selectOption("anomaly-shift");
  await pauseAtStart(page);
  await stepEditor(page, 3);
  const game = gameView(page).frameLocator("iframe");
  const [globe] = await entitiesOf(page, "shift-globe");
  await gameView(page).click({ position: globe.screen });
  await stepEditor(page, 2);
  await expect(game.getByRole("list", { name: "Progress" })).toContainText("Film5");
  await gameView(page).click({ position: globe.screen, modifiers: ["Alt"] });
  await expect(page.getByText("Watching Globe 1")).toBeVisible();
  await page.keyboard.press("e");
  await stepEditor(page, 2);
  await expect(game.getByRole("region", { name: "Results" })).toContainText("Missed:");
  await game.locator("body").evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  await keepPicture(page, "pane");
});

test.describe("in a plain studio", () => {
  const solid = (color: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="${color}"/></svg>`;
  const thing = (id: string) => ({
    kind: "actor",
    id,
    anomaly: { active: true },
    look: { image: `${id}.svg`, scale: 0.8, shadow: false },
  });
  const nodes = {
    all: { type: "parallel", children: ["board", "again"] },
    board: { type: "showClipboard", params: { clipboard: "results" } },
    again: { type: "keepRunningUntilFailure", children: ["try"] },
    try: { type: "forceSuccess", children: ["steps"] },
    steps: { type: "sequence", children: ["pressed", "shoot"] },
    pressed: { type: "onInput", params: { action: "photo" } },
    shoot: { type: "takePhoto" },
  };
  const documents = [
    ...["red", "green", "blue"].map(thing),
    { kind: "controls", id: "keys", buttons: { photo: { keys: ["KeyP"] } } },
    { kind: "tree", id: "shooter", root: "all", nodes },
    { kind: "actor", id: "eye", graph: "shooter", controls: "keys", camera: { film: 9, range: 8, angle: 60 } },
    // The wall hides the blue thing, and the yellow floor round it.
    {
      kind: "level",
      id: "studio",
      floors: [{ x: 9, y: 7, width: 2, height: 1.5, color: "#ffff00" }],
      walls: [{ x: 8, y: 6.3, width: 0.3, height: 3 }],
    },
    {
      kind: "scenario",
      id: "studio",
      level: "studio",
      player: "eye",
      spawns: [
        ["eye", 4, 6],
        ["red", 7, 5],
        ["green", 10, 4],
        ["blue", 10, 7.7],
      ].map(([actor, x, y]) => ({ actor, position: [x, y] })),
    },
  ];
  const files = Object.fromEntries(documents.map((each) => [`${each.id}.${each.kind}.json`, { format: 1, ...each }]));
  test.use({
    examples: false,
    files: { ...files, "red.svg": solid("#f00"), "green.svg": solid("#0f0"), "blue.svg": solid("#00f") },
  });

  /** The strong colours of the first picture, and those at the middles of its marks. */
  const colorsIn = (page: Page) =>
    page
      .locator(".print .frame")
      .first()
      .evaluate((frame: HTMLElement) => {
        const canvas = frame.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const NAMES = ["", "blue", "green", "", "red", "", "yellow", ""];
        const nameAt = (pixel: number) =>
          NAMES[
            [0, 1, 2].reduce(
              (bits, channel) =>
                2 * bits +
                Number(
                  data[4 * pixel + channel] > 100 &&
                    data[4 * pixel + channel] > 3 * Math.min(...data.slice(4 * pixel, 4 * pixel + 3)),
                ),
              0,
            )
          ];
        const all = new Set(Array.from({ length: data.length / 4 }, (_, pixel) => nameAt(pixel)));
        const zoom = canvas.width / frame.offsetWidth;
        const marked = [...frame.querySelectorAll<HTMLElement>(".mark")].map(
          ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
            nameAt(
              Math.round((offsetTop + offsetHeight / 2) * zoom) * canvas.width +
                Math.round((offsetLeft + offsetWidth / 2) * zoom),
            ),
        );
        return { all: [...all].filter(Boolean).sort(), marked };
      });

  test("a picture shows and rings two in line, hides what a wall hides, and is freed and redrawn with its photo", async ({
    page,
  }) => {
    const expected = { all: ["green", "red"], marked: ["red", "green"] };
    const bookmark = () => page.evaluateHandle(() => window.rehearse.bookmark());
    const photo = async () => {
      await page.keyboard.press("p");
      await step(page, 2);
    };
    await openPaused(page, "studio");
    const before = await bookmark();
    await photo();
    await expect(page.locator(".print canvas")).toHaveCount(1);
    expect(await colorsIn(page)).toEqual(expected);
    await keepPicture(page, "studio");

    const afterOne = await bookmark();
    const canvas = await page.locator(".print canvas").elementHandle();
    await photo();
    await expect.poll(() => pictures(page)).toEqual([1, 2]);
    await afterOne.evaluate((restore) => restore());
    await expect.poll(() => pictures(page)).toEqual([1]);
    expect(await canvas.evaluate((kept: HTMLCanvasElement) => kept.isConnected && kept.width > 0)).toBe(true);

    await before.evaluate((restore) => restore());
    await expect.poll(() => pictures(page)).toEqual([]);
    expect(await canvas.evaluate((freed: HTMLCanvasElement) => freed.width)).toBe(0);
    await afterOne.evaluate((restore) => restore());
    await expect(page.locator(".print canvas")).toHaveCount(1);
    expect(await colorsIn(page)).toEqual(expected);
  });
});
