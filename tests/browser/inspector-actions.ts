// What a designer does in the inspector and in a document's form, with real mouse and keyboard.
import type { Locator, Page } from "@playwright/test";

export function inspector(page: Page): Locator {
  return page.getByRole("region", { name: "Inspector" });
}

/** The form in the middle of the window. */
export function documentForm(page: Page): Locator {
  return page.getByRole("region", { name: /^Form of / });
}

export function textBox(within: Locator, name: string): Locator {
  return within.getByRole("textbox", { name, exact: true });
}

export function button(within: Locator | Page, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** A record, a list, one of its items ("Spawns 2") or a key of the blackboard. */
export function group(within: Locator, name: string): Locator {
  return within.getByRole("group", { name, exact: true });
}

export async function unfold(within: Locator, name: string): Promise<Locator> {
  const heading = button(group(within, name), name).first();
  if ((await heading.getAttribute("aria-expanded")) === "false") await heading.click();
  return group(within, name);
}

/** Types over what a number, a text or an expression says, and leaves it uncommitted. */
export async function typeOver(within: Locator, name: string, text: string): Promise<void> {
  const { keyboard } = within.page();
  await textBox(within, name).click();
  await keyboard.press("ControlOrMeta+A");
  await (text === "" ? keyboard.press("Delete") : keyboard.type(text));
}

/** Sets a number, a text or an expression. Ctrl+Enter commits it as typed, where Enter would take a completion. */
export async function setField(within: Locator, name: string, text: string | number): Promise<void> {
  await typeOver(within, name, String(text));
  await within.page().keyboard.press("ControlOrMeta+Enter");
}

/** Chooses in a list of choices, or in a picker of keys, documents or assets. */
export async function choose(within: Locator, name: string, option: string): Promise<void> {
  const control = within.getByRole("combobox", { name, exact: true });
  if (await control.evaluate((element) => element instanceof HTMLSelectElement)) {
    await control.selectOption(option);
    return;
  }
  await control.click();
  await within.page().getByRole("dialog").getByRole("option").getByText(option, { exact: true }).first().click();
}

/** Drags a slider to a share of its track. `whileHeld` runs before the button is let go. */
export async function dragSlider(
  within: Locator,
  name: string,
  share: number,
  whileHeld?: () => Promise<unknown>,
): Promise<void> {
  const { mouse } = within.page();
  const slider = within.getByRole("slider", { name, exact: true });
  await slider.hover();
  const box = await slider.boundingBox();
  if (!box) throw new Error(`The slider "${name}" is not on screen.`);
  await mouse.down();
  await mouse.move(box.x + box.width * share, box.y + box.height / 2, { steps: 6 });
  await whileHeld?.();
  await mouse.up();
}

export async function showBlackboard(page: Page): Promise<void> {
  await inspector(page).getByRole("tab", { name: "Blackboard" }).click();
}

/** Adds a key, or a parameter, to the open graph. */
export async function addKey(page: Page, name: string, type: string, noun = "key"): Promise<void> {
  await showBlackboard(page);
  await button(inspector(page), `Add a ${noun}`).click();
  const dialog = page.getByRole("dialog", { name: `New ${noun}` });
  await typeOver(dialog, "Name", name);
  await choose(dialog, "Type", type);
  await button(dialog, "Add").click();
}

/** Chooses from the menu of an item of a list or a map. */
export async function itemAction(within: Locator, item: string, action: string): Promise<void> {
  await button(within, `Actions for ${item}`).click();
  await within.page().getByRole("menuitem", { name: action }).click();
}
