// The statechart and its table of inputs, as a designer's hands use them.
import { expect, type Locator, type Page } from "@playwright/test";
import { canvas, centreOf, drag, type Point, pickType, selectedNodes } from "./canvas-actions.ts";

/** By its name. It has `data-status="running"` while it is active in the watched agent. */
export function state(page: Page, name: string): Locator {
  const title = `> .chart-panel > .chart-head > .chart-title:text-is(${JSON.stringify(name)})`;
  return canvas(page).locator(`.chart-state:has(${title})`);
}

/** Where a state is clicked and picked up. */
export function headOf(shape: Locator): Locator {
  return shape.locator(".chart-title");
}

/** A transition's label, by its trigger, such as "jump pressed". The one that fired last has `data-last`. */
export function label(page: Page, trigger: string): Locator {
  return canvas(page)
    .locator(".chart-label")
    .filter({ has: page.getByText(trigger, { exact: true }) });
}

export function row(shape: Locator, text: string | RegExp): Locator {
  return shape.locator(".chart-row").filter({ has: shape.page().getByText(text, { exact: true }) });
}

export function activeStates(page: Page): Locator {
  return canvas(page).locator(".chart-state[data-status=running]:not([data-type=machine]) .chart-title");
}

export async function select(shape: Locator): Promise<void> {
  await headOf(shape).click();
  await expect(shape).toHaveAttribute("data-selected");
}

/** Answers the box in which a new or renamed state asks for its name. */
export async function nameIt(page: Page, name: string): Promise<void> {
  await expect(page.getByRole("textbox", { name: "Name of the node" })).toBeFocused();
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await expect(state(page, name)).toBeVisible();
}

export async function addStateAt(page: Page, { x, y }: Point, name: string): Promise<void> {
  await page.mouse.dblclick(x, y);
  await nameIt(page, name);
}

/** Drags from a dot on a state's edge to another state, or to an empty spot for a new one, and picks the trigger. */
export async function connect(from: Locator, to: Locator | Point, trigger: string, side = "right"): Promise<void> {
  const page = from.page();
  await drag(page, await centreOf(from.locator(`[data-side=${side}]`)), "x" in to ? to : headOf(to));
  await expect(page.getByRole("dialog", { name: /^From / })).toBeVisible();
  await pickType(page, trigger);
}

/** Selects a transition, and drags one of its ends to a state. */
export async function moveEnd(transition: Locator, end: "source" | "target", to: Locator): Promise<void> {
  const page = transition.page();
  await select(transition);
  const id = await selectedNodes(page).getAttribute("data-node-id");
  await drag(page, await centreOf(page.locator(`[data-arrow=${JSON.stringify(id)}] [data-grip=${end}]`)), headOf(to));
}

export async function showAs(page: Page, view: "Chart" | "Inputs"): Promise<void> {
  await page.getByRole("toolbar", { name: "Canvas" }).getByRole("tab", { name: view }).click();
}

/** It has `data-rule`: allowed, transition, inherited, beside, forbidden, closed or open. */
export function inputCell(page: Page, stateName: string, action: string): Locator {
  return page.getByRole("table", { name: "Inputs by state" }).getByLabel(`${action} in ${stateName}`, { exact: true });
}

export async function setInput(page: Page, stateName: string, action: string, item: string): Promise<void> {
  await inputCell(page, stateName, action).click();
  await page.getByRole("menuitem", { name: item, exact: true }).click();
  await expect(page.getByRole("menu")).toBeHidden();
}
