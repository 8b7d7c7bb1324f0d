// The slot view, as a designer's hands use it.
import { expect, type Page } from "@playwright/test";
import { centreOf, drag } from "./canvas-actions.ts";
import { giveName } from "./editor-actions.ts";
import { button } from "./inspector-actions.ts";

export const slotView = (page: Page) => page.getByRole("region", { name: "Slot view" });
export const surface = (page: Page) => page.getByRole("application", { name: "Slots" });
export const slots = (page: Page, filter = "") => surface(page).locator(`.slot${filter}`);
export const slotStatus = (page: Page) => slotView(page).getByRole("status");
export const roleRow = (page: Page, role: string) =>
  slotView(page).getByRole("button", { name: new RegExp(`^${role} \\d+$`) });

/** By its place in the whole pattern, from 1. */
const slot = (page: Page, number: number) => slots(page, `[data-slot="${number - 1}"]`).locator(".slot-body");

export const rolesShown = (page: Page) => slots(page).evaluateAll((all) => all.map((each) => each.dataset.role));

export async function preview(page: Page, count: number): Promise<void> {
  await slotView(page).getByRole("spinbutton", { name: "Members" }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(`${count}\n`);
  await expect(slots(page)).toHaveCount(count);
}

/** A point of the pattern on the screen. A slot is drawn 0.4 m in radius. */
export async function pointAt(page: Page, ahead: number, right: number) {
  const scale = Number(await slot(page, 1).getAttribute("r")) / 0.4;
  const anchor = await surface(page)
    .locator(".slot-anchor")
    .evaluate((mark: SVGGraphicsElement) => ({ x: mark.getScreenCTM().e, y: mark.getScreenCTM().f }));
  return { x: anchor.x + right * scale, y: anchor.y - ahead * scale };
}

export async function clickSlot(page: Page, number: number): Promise<void> {
  const { x, y } = await centreOf(slot(page, number));
  await page.mouse.click(x, y);
}

export async function dragSlotTo(page: Page, number: number, ahead: number, right: number, whileHeld?) {
  await drag(page, await centreOf(slot(page, number)), await pointAt(page, ahead, right), whileHeld);
}

export async function boxSelect(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await drag(page, await pointAt(page, ...from), await pointAt(page, ...to));
}

/** Gives the selected slots a role that an actor has. */
export async function addKnownRole(page: Page, role: string): Promise<void> {
  await button(slotView(page), "Add a role").click();
  await page.getByRole("menuitem", { name: role, exact: true }).click();
  await expect(roleRow(page, role)).toBeVisible();
}

export async function addRoleByKey(page: Page, role: string): Promise<void> {
  await page.keyboard.press("r");
  await giveName(page, role);
  await expect(roleRow(page, role)).toBeVisible();
  await expect(surface(page)).toBeFocused();
}
