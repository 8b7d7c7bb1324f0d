// For tests of the canvas itself: a project of a few small trees, and what their files say.
import type { Locator, Page } from "@playwright/test";
import { outlineOf } from "../../apps/editor/src/canvas/trees.fixture.ts";
import { canvas, nodeById, type Point, wire } from "./canvas-actions.ts";
import { test as base, expect } from "./fixture.ts";

export { mintedId, treeOf } from "../../apps/editor/src/canvas/trees.fixture.ts";
export { expect };

function treesIn(page: Page, project) {
  const fileOf = (id = "main") => `${id}.tree.json`;
  const read = (id?: string) => (project.exists(fileOf(id)) ? project.readJson(fileOf(id)) : {});
  return {
    read,
    /** Writes the documents, and opens the first. */
    async open(...documents) {
      for (const document of documents) project.write(`${document.id}.${document.kind}.json`, document);
      await page.goto("/");
      await showTree(page, documents[0].id);
    },
    /** Waits until the file has this outline. */
    saved: (outline: string, id?: string) => expect.poll(() => outlineOf(read(id))).toBe(outline),
  };
}

export const test = base.extend<{ trees: ReturnType<typeof treesIn> }>({
  examples: false,
  trees: ({ page, project }, use) => use(treesIn(page, project)),
});

export async function showTree(page: Page, id: string): Promise<void> {
  await page.getByTitle(id, { exact: true }).click();
  await expect(page.getByRole("main").getByRole("heading", { name: id, exact: true })).toBeVisible();
  await expect(canvas(page)).toBeVisible();
}

export async function press(page: Page, ...chords: string[]): Promise<void> {
  for (const chord of chords) await page.keyboard.press(chord.replace("Mod", "ControlOrMeta"));
}

/** Where a wire arrives, which shows the child's number. */
export function inlet(page: Page, id: string): Locator {
  return nodeById(page, id).locator(".node-in");
}

export function outlet(page: Page, id: string): Locator {
  return nodeById(page, id).locator(".node-out");
}

export async function expectNumbered(page: Page, ids: string[]): Promise<void> {
  for (const [index, id] of ids.entries()) await expect(inlet(page, id)).toHaveText(String(index + 1));
}

/** A point on a wire's curve, at a share of its length. */
export function pointOnWire(page: Page, parent: string, child: string, share = 0.5): Promise<Point> {
  return wire(page, parent, child)
    .locator(".wire-line")
    .evaluate((path: SVGPathElement, share) => {
      const { x, y } = path.getPointAtLength(path.getTotalLength() * share).matrixTransform(path.getScreenCTM());
      return { x, y };
    }, share);
}

export function messages(page: Page): Locator {
  return page.getByRole("status", { name: "Messages" });
}
