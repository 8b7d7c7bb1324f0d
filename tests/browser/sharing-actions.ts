// Scenarios as tests and as files: the schedule, the Share menu, and a plain web server.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { documentRow, openTitle } from "./editor-actions.ts";
import { expect } from "./fixture.ts";
import { button } from "./inspector-actions.ts";

export const schedule = (page: Page): Locator => page.getByRole("region", { name: /^Schedule of / });
export const verdict = (page: Page): Locator => page.getByRole("status", { name: "Verdict" });

export async function openSchedule(page: Page, id: string): Promise<void> {
  await documentRow(page, `scenario:${id}`).click();
  await expect(openTitle(page)).toHaveText(id);
  await page.getByRole("tab", { name: "Schedule" }).click();
}

export async function share(page: Page, item: string): Promise<void> {
  await button(page, "Share").click();
  await page.getByRole("menuitem", { name: item }).click();
}

/** Keeps the file that an action downloads in a folder, and gives its path. */
export async function downloaded(page: Page, folder: string, action: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the files of a folder below a path, and nothing else. */
export async function servePlainly(folder: string, below: string): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    try {
      if (!path.startsWith(below)) throw new Error("Not of the site.");
      const content = readFileSync(join(folder, path.slice(below.length)));
      response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(content);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${below}`,
    close: () => void server.close().closeAllConnections(),
  };
}
