// What a designer does on a map, with real mouse and keyboard. Points are in metres.
import { expect, type Page } from "@playwright/test";

export const mapOf = (page: Page) => page.getByRole("application", { name: "Map" });
export const mapOptions = (page: Page) => page.getByRole("toolbar", { name: "Options" });
export const navmeshStatus = (page: Page) => page.getByRole("status", { name: "Navmesh" });
export const measure = (page: Page) => page.getByRole("status", { name: "Measure" });
export const outline = (page: Page) => page.getByRole("region", { name: "On the map" });
export const selected = (page: Page) => outline(page).getByRole("button", { pressed: true });

/** Levels and scenarios open as forms from here on. One of them has to be open. */
export const showForms = (page: Page) => page.getByRole("tab", { name: "Form" }).click();

export async function pixelOf(page: Page, [x, y]: number[]): Promise<[number, number]> {
  return mapOf(page)
    .locator(".map-ground")
    .evaluate(
      (ground: SVGGraphicsElement, point) => {
        const pixel = new DOMPoint(...point).matrixTransform(ground.getScreenCTM());
        return [pixel.x, pixel.y];
      },
      [x, y],
    );
}

export async function clickAt(page: Page, point: number[]): Promise<void> {
  await page.mouse.click(...(await pixelOf(page, point)));
}

/** `whileHeld` runs before the button is let go. */
export async function drag(page: Page, from: number[], to: number[], whileHeld?: () => Promise<unknown>) {
  await page.mouse.move(...(await pixelOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 3 });
  await whileHeld?.();
  await page.mouse.up();
}

export async function dragHandle(page: Page, name: string, to: number[]): Promise<void> {
  const box = await mapOf(page).locator(`[data-handle="${name}"]`).boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, to)), { steps: 3 });
  await page.mouse.up();
}

/** Takes a tool by its key, and drags. */
export async function draw(page: Page, key: string, from: number[], to = from): Promise<void> {
  await page.keyboard.press(key);
  await expect(mapOf(page)).toHaveAttribute("data-tool", "aim");
  await drag(page, from, to);
}

export async function holding(page: Page, key: string, act: () => Promise<unknown>): Promise<void> {
  await page.keyboard.down(key);
  await act();
  await page.keyboard.up(key);
}
