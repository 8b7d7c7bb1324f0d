import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import { centreOf } from "./canvas-actions.ts";

/** A file on the designer's desktop, outside the project. */
export function onDesktop(project, name: string, content: string | Buffer): string {
  const path = join(project.parent, name);
  writeFileSync(path, content);
  return path;
}

/** Drags files in from outside the browser, through the browser's own input. */
export async function dropFile(target: Locator, ...files: string[]): Promise<void> {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const at = await centreOf(target);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const send = (type) => browser.send("Input.dispatchDragEvent", { type, ...at, data });
  const cover = page.getByText("Drop an image to make it a look or a floor");
  await send("dragEnter");
  await send("dragOver");
  await expect(cover).toBeVisible();
  await send("dragOver");
  await send("dragOver");
  await send("drop");
  await expect(cover).toBeHidden();
}
