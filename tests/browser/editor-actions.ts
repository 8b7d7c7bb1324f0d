// The window around the canvas and the inspector: documents, saving, and the game's panel.
import { expect, type Locator, type Page } from "@playwright/test";
import { button } from "./inspector-actions.ts";

export const syncSign = (page: Page) => page.getByRole("status", { name: "Game and editor" });
export const saveStatus = (page: Page) => page.getByRole("status", { name: "Saving" });
export const messages = (page: Page) => page.getByRole("status", { name: "Messages" });
export const problems = (page: Page) => page.getByRole("tabpanel", { name: /^Problems/ });
export const gamePanel = (page: Page) => page.getByRole("region", { name: "Game" });
export const gameView = (page: Page) => page.locator(".game-view");
export const openTitle = (page: Page) => page.getByRole("main").getByRole("heading", { level: 2 }).first();

export function documentRow(page: Page, key: string): Locator {
  return page.locator(`[data-document=${JSON.stringify(key)}]`);
}

export const untilLive = (page: Page) => expect(syncSign(page)).toContainText("Live");
export const untilSaved = (page: Page) => expect(saveStatus(page)).toHaveText("Saved");

/** Asks the game's frame. The function gets its `window.rehearse`. */
export async function askGame(page: Page, question, argument?) {
  await expect.poll(() => page.frames().length).toBe(2);
  const [, frame] = page.frames();
  await frame.waitForFunction(() => window.rehearse);
  return frame.evaluate(`(${question})(window.rehearse, ${JSON.stringify(argument)})`);
}

export async function entitiesOf(page: Page, actor: string) {
  return (await askGame(page, (game) => game.entities())).filter((entity) => entity.actor === actor);
}

export const runningIn = (page: Page, { entity }) => askGame(page, (game, each) => game.running(each), entity);

const tickOf = (page: Page) => askGame(page, (game) => game.tick());

export async function untilDrawn(page: Page): Promise<void> {
  await untilLive(page);
  await expect.poll(() => askGame(page, (game) => game.ready())).toBe(true);
}

/** Pauses the game and restarts it, so that it stands at tick 0. */
export async function pauseAtStart(page: Page): Promise<void> {
  await untilDrawn(page);
  await button(page, "Pause").click();
  await expect(button(page, "Play")).toBeVisible();
  await button(gamePanel(page), "Restart").click();
  await expect.poll(() => tickOf(page)).toBe(0);
  await untilDrawn(page);
}

/** Steps by the keyboard, so the mouse can be busy with something else. */
export async function step(page: Page, ticks = 1): Promise<void> {
  const before = await tickOf(page);
  for (let tick = 0; tick < ticks; tick++) await page.keyboard.press("ControlOrMeta+.");
  await expect.poll(() => tickOf(page), { intervals: [10] }).toBe(before + ticks);
}

export async function runCommand(page: Page, title: string): Promise<void> {
  await page.keyboard.press("ControlOrMeta+K");
  await page.getByRole("dialog").getByRole("combobox").pressSequentially(title);
  await expect(page.getByRole("option", { selected: true })).toContainText(title);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog", { name: "Commands" })).toBeHidden();
}

export async function watch(page: Page, entity): Promise<void> {
  await gameView(page).click({ position: entity.screen });
  await expect(page.getByText(`Watching ${entity.label}`)).toBeVisible();
}

/** Answers the dialog that asks for a document's name. */
export async function giveName(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("dialog").getByRole("textbox", { name: "Name" })).toBeFocused();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

export async function newDocument(page: Page, kind: string, name: string): Promise<void> {
  await button(page, "New document").click();
  await page.getByRole("menuitem", { name: `New ${kind}` }).click();
  await giveName(page, name);
  await expect(openTitle(page)).toHaveText(name);
}

export async function documentAction(page: Page, key: string, action: string): Promise<void> {
  await documentRow(page, key).click({ button: "right" });
  await page.getByRole("menuitem", { name: action }).click();
}

/** Every file's text. */
export function filesOf(project): Record<string, string> {
  return Object.fromEntries(project.list().map((path) => [path, project.read(path)]));
}
