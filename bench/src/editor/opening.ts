import type { Browser, Page } from "@playwright/test";
import type { Document } from "@rehearse/bt-core";
import { median } from "../measure.ts";
import type { Result } from "../results.ts";
import { onPage, serving, threadClock } from "./browser.ts";

export interface Opening {
  readonly name: string;
  readonly documents: readonly Document[];
  readonly what: string;
  readonly atMost: number;
}

/** From the request for the page to the first frame with a graph's nodes in it. */
async function timeOpening(page: Page, url: string): Promise<{ ms: number; threadMs: number }> {
  const clock = await threadClock(page);
  await page.goto(url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector("[data-node-id]") && performance.now());
  const threadMs = await clock();
  const problems = await page.getByRole("tab", { name: /^Problems/ }).innerText();
  if (/[1-9]/.test(problems)) throw new Error(`The project is not sound. ${problems}`);
  return { ms: Number(await shown.jsonValue()), threadMs };
}

export function measureOpening(browser: Browser, opening: Opening, rounds: number): Promise<Result> {
  const { name, documents, what, atMost } = opening;
  return serving(documents, async ({ url }) => {
    const times = [];
    for (let round = 0; round < rounds; round++) times.push(await onPage(browser, (page) => timeOpening(page, url)));
    return {
      name,
      value: Math.round(median(times.map(({ ms }) => ms))),
      unit: `ms, with ${what}`,
      target: { atMost },
      details: [`the main thread works ${Math.round(median(times.map(({ threadMs }) => threadMs)))} ms`],
    };
  });
}
