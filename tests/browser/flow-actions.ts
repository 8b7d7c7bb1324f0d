// The flow of a command sequence and the live queue, as a designer's hands use them. Steps are nodes of the canvas.
import { expect, type Locator, type Page } from "@playwright/test";
import { canvas, centreOf, chooseFromMenu, drag, nodeById, pickType, selectedNodes } from "./canvas-actions.ts";

/** The "+" before the step at `index` in an arm. The start has one arm, a branch yes and no, a failure wire two. */
export function plus(page: Page, owner: string, arm: number, index: number): Locator {
  return canvas(page).locator(`[data-gap=${JSON.stringify(`${owner} ${arm} ${index}`)}]`);
}

async function selectedId(page: Page): Promise<string> {
  return (await selectedNodes(page).getAttribute("data-node-id")) as string;
}

export async function startOf(page: Page): Promise<string> {
  return (await canvas(page).locator("[data-root]").getAttribute("data-node-id")) as string;
}

/** Clicks a "+" and types a step's name. Gives the id of the step, which is then selected. */
export async function insertAt(where: Locator, name: string): Promise<string> {
  await where.click();
  await pickType(where.page(), name);
  return selectedId(where.page());
}

/** Gives a step a failure wire with one step on it, and gives that one's id. */
export async function onFailureOf(page: Page, step: string, name: string): Promise<string> {
  await chooseFromMenu(nodeById(page, step), "Add a failure wire");
  await expect(selectedNodes(page)).toContainText("Do nothing");
  await canvas(page).focus();
  await pickType(page, name);
  return selectedId(page);
}

/** Drags a step, or an entry of the palette, to an arrow. */
export async function dragTo(what: Locator, where: Locator): Promise<void> {
  const page = what.page();
  const { x, y } = await centreOf(where);
  await drag(page, what, { x, y }, async () => {
    await page.mouse.move(x + 1, y);
    await expect(where).toHaveAttribute("data-target");
  });
}

export async function fitFlow(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Fit the graph in view" }).click();
  await expect(canvas(page).getByText("Done", { exact: true })).toBeInViewport();
}

/** Why a step failed, as written under it. */
export function reasonOf(page: Page, step: string): Locator {
  return nodeById(page, step).locator("xpath=..").locator(".flow-reason");
}

export async function showQueue(page: Page): Promise<Locator> {
  await page.getByRole("tab", { name: /^Queue/ }).click();
  return page.getByRole("tabpanel", { name: /^Queue/ });
}

/** The queue in its order, and then the orders that have ended, the latest first. */
export function orders(page: Page, state?: string): Locator {
  return page.getByRole("tabpanel", { name: /^Queue/ }).locator(state ? `.order[data-state=${state}]` : ".order");
}
