// The canvas, as a designer's hands use it.
import { expect, type Locator, type Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export function canvas(page: Page): Locator {
  return page.getByRole("application", { name: "Graph" });
}

/** Only the nodes in view are in the page. Each has `data-status` while an agent is watched. */
export function nodes(page: Page): Locator {
  return canvas(page).locator("[data-node-id]");
}

export function nodeById(page: Page, id: string): Locator {
  return canvas(page).locator(`[data-node-id=${JSON.stringify(id)}]`);
}

/** By its name or its sentence, such as "Wait 2 s". */
export function nodeByLabel(page: Page, label: string | RegExp): Locator {
  return nodes(page).filter({ has: page.getByText(label, { exact: true }) });
}

export function selectedNodes(page: Page): Locator {
  return canvas(page).locator("[data-node-id][data-selected]");
}

export function wire(page: Page, parent: string, child: string): Locator {
  return canvas(page).locator(`.wire[data-parent=${JSON.stringify(parent)}][data-child=${JSON.stringify(child)}]`);
}

export async function selectNode(node: Locator): Promise<void> {
  await node.click();
  await expect(node).toHaveAttribute("data-selected");
}

/** Answers the box that asks for a node type, which is open or opens at the first letter. */
export async function pickType(page: Page, name: string): Promise<void> {
  const box = page.getByRole("combobox", { name: "Node type" });
  await page.keyboard.type(name);
  await expect(box).toHaveValue(name);
  await page.keyboard.press("Enter");
  await expect(box).toBeHidden();
}

/**
 * Adds a node by typing its name, and gives its id. It becomes the last child of the selected node if that can take
 * one, and otherwise its next sibling, and is then selected itself.
 */
export async function addByTyping(page: Page, name: string): Promise<string> {
  await canvas(page).focus();
  await pickType(page, name);
  return (await selectedNodes(page).getAttribute("data-node-id")) as string;
}

/** The middle of an element, once it has stopped moving. */
export async function centreOf(element: Locator): Promise<Point> {
  await (await element.elementHandle())?.waitForElementState("stable");
  const box = await element.boundingBox();
  if (!box) throw new Error("The element is not shown.");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A point of the canvas, as shares of its width and height. */
export async function canvasPoint(page: Page, across: number, down: number): Promise<Point> {
  await expect(canvas(page)).toBeVisible();
  const box = await canvas(page).boundingBox();
  if (!box) throw new Error("No graph is open.");
  return { x: box.x + box.width * across, y: box.y + box.height * down };
}

/** Drags with the mouse. `whileHeld` runs before the button is let go. */
export async function drag(page: Page, from: Locator | Point, to: Locator | Point, whileHeld?: () => Promise<void>) {
  if (!("x" in from)) await from.scrollIntoViewIfNeeded();
  const start = "x" in from ? from : await centreOf(from);
  const end = "x" in to ? to : await centreOf(to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(start.x + 4, start.y);
  await page.mouse.move(end.x, end.y, { steps: 5 });
  await whileHeld?.();
  await page.mouse.up();
}

/** Chooses from the right-click menu of a node. */
export async function chooseFromMenu(node: Locator, item: string): Promise<void> {
  await node.click({ button: "right" });
  await node.page().getByRole("menuitem", { name: item }).first().click();
}
