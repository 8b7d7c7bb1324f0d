// The built product in Chromium, on a temporary project.

import { type Browser, chromium, type Frame, type Page } from "@playwright/test";
import type { Document } from "@rehearse/bt-core";
import type { Probe } from "../../../apps/game/src/probe.ts";
import { CHROMIUM_ARGS, provideChromium } from "../../../scripts/steps/chromium.js";
import { DevServer, type TemporaryProject } from "../../../tests/project.fixture.ts";
import { writeProject } from "../projects.ts";

export interface Served {
  readonly url: string;
  readonly project: TemporaryProject;
}

export async function launch(): Promise<Browser> {
  const executablePath = await provideChromium();
  if (!executablePath) throw new Error("The editor's benchmarks need Chromium. Install it, or set REHEARSE_CHROMIUM.");
  return chromium.launch({ executablePath, args: CHROMIUM_ARGS });
}

export async function serving<T>(documents: readonly Document[], work: (served: Served) => Promise<T>): Promise<T> {
  const project = writeProject(documents);
  const server = new DevServer(project.folder);
  try {
    await server.start();
    return await work({ url: server.url, project });
  } finally {
    await server.stop();
    project.dispose();
  }
}

/** Works on a page with an empty cache. An uncaught error in it stops the run. */
export async function onPage<T>(browser: Browser, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  const failure = new Promise<never>((_, reject) => page.on("pageerror", reject));
  try {
    return await Promise.race([work(page), failure]);
  } finally {
    await page.close();
  }
}

/** Opens the editor, and gives the game's frame once that is drawn. */
export async function openEditor(page: Page, url: string): Promise<Frame> {
  await page.goto(url);
  const game = await (await page.waitForSelector('iframe[title="Game"]')).contentFrame();
  if (!game) throw new Error("The editor shows no game.");
  await game.waitForFunction(() => (window.rehearse as Probe | undefined)?.ready());
  return game;
}

export function cardOf(id: string): string {
  return `[data-node-id="${id}"]`;
}

/** Gives a clock of the processor time that the page's main thread has used, its game included, in milliseconds. */
export async function threadClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN);
  };
}
