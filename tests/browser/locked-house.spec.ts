import type { Frame, Page } from "@playwright/test";
import { gamePanel, pauseAtStart, step } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { step as advance, drawn, entitiesOf, firstOf, type Game, openPaused, screenOf } from "./game-actions.ts";
import { button } from "./inspector-actions.ts";

interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Plays with the mouse of a page, in a game that fills it or is framed in it. Spots are the page's. */
async function playing(page: Page, game: Game) {
  const box = await game.locator("#stage").boundingBox();
  const inPage = ({ x, y }: Spot): Spot => ({ x: x + (box?.x ?? 0), y: y + (box?.y ?? 0) });
  const bar = game.getByRole("group", { name: "Inventory" });
  const item = (name: string) => bar.getByRole("button", { name, exact: true });
  const moveTo = ({ x, y }: Spot) => page.mouse.move(x, y, { steps: 2 });
  return {
    item,
    moveTo,
    hint: game.getByRole("tooltip"),
    dialogue: game.getByRole("log", { name: "Dialogue" }),
    carried: () => bar.getByRole("button").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)),
    thing: async (actor: string) => inPage((await firstOf(game, actor)).screen),
    floor: async (x: number, y: number) => inPage(await screenOf(game, x, y)),
    click: ({ x, y }: Spot) => page.mouse.click(x, y),
    /** Leaves the button down. */
    async drag(name: string, to: Spot): Promise<void> {
      await item(name).hover();
      await page.mouse.down();
      await moveTo(to);
    },
  };
}

// The test holds the clock, so that the ghoul is no quicker on a slow machine.
test("the locked house is won by clicks and drags, with a wrong use on the way", async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 650 });
  await openPaused(page, "locked-house");
  const { item, moveTo, hint, dialogue, carried, thing, floor, click, drag } = await playing(page, page);
  const play = async (seconds: number): Promise<void> => {
    await advance(page, seconds * 60);
    await drawn(page);
  };
  const use = async (name: string, actor: string, seconds: number): Promise<void> => {
    await drag(name, await thing(actor));
    await page.mouse.up();
    await play(seconds);
  };
  await expect(page.getByRole("list", { name: "Controls" })).toHaveText(
    "ClickLook, take · WalkRight clickExamine an itemDragShoot · Use an item",
  );
  await play(1);

  // She walks 3.4 m a second, and no errand is longer than 12 m.
  await test.step("a click picks up, or also investigates, and Shift queues", async () => {
    await moveTo(await thing("cork-box"));
    await expect(hint).toContainText("Pick up Box of corks");
    await click(await thing("cork-box"));
    await play(4);
    await expect(item("Cork × 3")).toBeVisible();
    await expect(dialogue).toBeEmpty();
    await click(await thing("brass-key"));
    await page.keyboard.down("Shift");
    for (const actor of ["string", "cork-gun"]) await click(await thing(actor));
    await page.keyboard.up("Shift");
    await play(4);
    await expect(dialogue).toContainText("WrenA small brass key.");
    await page.keyboard.press("Space");
    await play(2);
    await expect(dialogue).toContainText("Biscuit's string.");
    await dialogue.click();
    await play(3);
    await expect(dialogue).toContainText("My old cork gun!");
    expect(await carried()).toEqual(["Cork × 3", "Brass key", "Ball of string", "Cork gun"]);
    await item("Brass key").hover();
    await expect(hint).toContainText("Do not wake him.");
  });

  await test.step("Escape ends a drag, and a wrong use costs nothing", async () => {
    const { x, y } = await firstOf(page, "wren");
    await drag("Brass key", await thing("study-door"));
    await expect(hint).toContainText("Use Brass key on Study door");
    expect(await page.evaluate(() => window.rehearse.highlighted())).toBe((await firstOf(page, "study-door")).entity);
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await play(1);
    expect(await firstOf(page, "wren")).toMatchObject({ x, y });
    await use("Brass key", "front-door", 3);
    await expect(dialogue).toContainText("This lock wants a big iron key");
    expect(await carried()).toContain("Brass key");
  });

  await test.step("a click on the key and one on the door open the study", async () => {
    await item("Brass key").click();
    await expect(item("Brass key")).toHaveAttribute("aria-pressed", "true");
    await click(await thing("study-door"));
    await play(3);
    await click(await floor(13.8, 6));
    await play(2);
    expect((await firstOf(page, "wren")).x).toBeCloseTo(13.8, 1);
  });

  await test.step("the gun shoots from where she stands, a cork a shot", async () => {
    const { x, y } = await firstOf(page, "wren");
    await use("Cork gun", "ghoul", 3);
    await expect(item("Cork × 2")).toBeVisible();
    await use("Cork gun", "ghoul", 1);
    expect(await entitiesOf(page, "ghoul")).toEqual([]);
    expect(await firstOf(page, "wren")).toMatchObject({ x, y });
    expect(await carried()).toEqual(["Cork", "Ball of string", "Cork gun"]);
  });

  await test.step("two items make a third, which fishes out the key to the garden", async () => {
    await click(await thing("magnet"));
    await play(4);
    const string = (await item("Ball of string").boundingBox()) as Spot;
    await drag("Magnet", { x: string.x + 20, y: string.y + 20 });
    await expect(hint).toContainText("Combine Magnet with Ball of string");
    await page.mouse.up();
    await play(1);
    expect(await carried()).toEqual(["Cork", "Cork gun", "Magnet on a string"]);
    await use("Magnet on a string", "grate", 4);
    await use("Iron key", "front-door", 4);
    await click(await floor(10, 10.3));
    await play(0.2);
    await play(2);
    await expect(page.getByRole("dialog", { name: "Out at last" })).toBeVisible();
  });
});

test("beside the editor, gestures live with selecting, pausing, restarting and popping out, and words stay text", async ({
  page,
  project,
}) => {
  const path = "locked-house/actors/wren.actor.json";
  const name = "<img src=x> & Wren";
  project.write(path, { ...JSON.parse(project.read(path)), name, inventory: [{ item: "magnet" }, { item: "string" }] });
  await page.goto("/");
  await gamePanel(page).getByRole("combobox").selectOption("locked-house");
  await pauseAtStart(page);
  const game = page.frames()[1] as Frame;
  const { item, moveTo, hint, dialogue, carried, thing, click, drag } = await playing(page, game);

  await moveTo(await thing("wren"));
  await expect(hint).toContainText(`Watch ${name}`);
  await click(await thing("wren"));
  await expect(page.getByText(`Watching ${name}`)).toBeVisible();
  await click(await thing("cork-gun"));
  await expect(hint).toContainText("The game is paused");
  await step(page, 6);
  expect((await firstOf(game, "wren")).x).toBeLessThan(10);
  await expect(page.getByText(`Watching ${name}`)).toBeVisible();
  await expect(dialogue).toContainText(`${name}Locked in`);

  await drag("Magnet", { x: 400, y: 300 });
  await expect(item("Magnet")).toHaveAttribute("aria-pressed", "true");
  await page.mouse.up();
  await expect(item("Magnet")).toHaveAttribute("aria-pressed", "false");
  for (const each of ["Magnet", "Ball of string"]) await item(each).press("Enter");
  await button(page, "Play").click();
  await expect.poll(carried).toEqual(["Magnet on a string"]);

  await page.keyboard.down("Alt");
  await click(await thing("cat"));
  await page.keyboard.up("Alt");
  await expect(page.getByText("Watching Biscuit")).toBeVisible();
  await button(gamePanel(page), "Restart").click();
  await expect.poll(carried).toEqual(["Magnet", "Ball of string"]);

  const [popup] = await Promise.all([page.waitForEvent("popup"), button(gamePanel(page), "Pop out").click()]);
  await drawn(popup);
  const apart = await playing(popup, popup);
  await apart.drag("Magnet", await apart.thing("cat"));
  await expect(apart.hint).toHaveText("Use Magnet on Biscuit");
});
