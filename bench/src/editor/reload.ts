// Clicks on the slider of a node that a crowd is running, and times the edit's way into the game.

import type { Browser, Frame, Page } from "@playwright/test";
import { median } from "../measure.ts";
import { crowdDocuments } from "../recording/workload.ts";
import { type Result, toTenths } from "../results.ts";
import { cardOf, onPage, openEditor, type Served, serving } from "./browser.ts";

const AGENTS = 1000;
const CALM_FRAMES = 8;

interface Sample {
  /** From the edit to the end of the first frame that has run a tick of it. */
  readonly ms: number;
  readonly framesDrawn: number;
  /** The length of a frame just before the edit. */
  readonly frameMs: number;
}

/** In the game's frame. Its callbacks come after the game's own, so each sees a frame's work done. */
async function watchNextEdit(calmFrames: number): Promise<{ done: Promise<Sample> }> {
  const game = window.rehearse;
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const first = await nextFrame();
  let last = first;
  for (let frame = 0; frame < calmFrames; frame++) last = await nextFrame();
  const version = game.version();
  const follow = async (): Promise<Sample> => {
    await new Promise((resolve) => parent.addEventListener("input", resolve, { capture: true, once: true }));
    const edited = performance.now();
    for (let framesDrawn = 1; ; framesDrawn++) {
      const tick = game.tick();
      await nextFrame();
      const ms = performance.now() - edited;
      if (game.version() > version && game.tick() > tick)
        return { ms, framesDrawn, frameMs: (last - first) / calmFrames };
      if (ms > 30_000) throw new Error("The edit has not reached the game.");
    }
  };
  return { done: follow() };
}

async function editOften(page: Page, game: Frame, { project }: Served, edits: number): Promise<Sample[]> {
  await page.locator(cardOf("limit")).click();
  const slider = page.getByRole("slider", { name: "Seconds" });
  const samples: Sample[] = [];
  for (let edit = 0; edit < edits; edit++) {
    const box = await slider.boundingBox();
    if (!box) throw new Error("The slider is out of view.");
    await page.mouse.move(box.x + box.width * (edit % 2 === 0 ? 0.3 : 0.7), box.y + box.height / 2);
    const watch = await game.evaluateHandle(watchNextEdit, CALM_FRAMES);
    await page.mouse.down();
    samples.push(await watch.evaluate(({ done }) => done));
    await page.mouse.up();
    await page.getByRole("status", { name: "Saving" }).getByText("Saved").waitFor();
  }
  if (project.readJson("agent.tree.json").nodes.limit.params.seconds !== Number(await slider.inputValue()))
    throw new Error("The slider has not edited the crowd's tree.");
  const agents = await game.evaluate(() => window.rehearse.entities().filter(({ actor }) => actor === "agent").length);
  if (agents !== AGENTS) throw new Error(`The game has ${agents} agents.`);
  return samples;
}

export async function measureReload(browser: Browser, edits: number): Promise<Result> {
  const samples = await serving(crowdDocuments(AGENTS), (served) =>
    onPage(browser, async (page) => editOften(page, await openEditor(page, served.url), served, edits)),
  );
  const middle = (read: (sample: Sample) => number): number => toTenths(median(samples.map(read)));
  return {
    name: "reload",
    // A stall draws no frames, so counting those alone would hide it.
    value: middle(({ ms, frameMs, framesDrawn }) => Math.max(framesDrawn, ms / frameMs)),
    unit: "frames",
    target: { atMost: 3 },
    details: [
      `${middle(({ ms }) => ms)} ms, where a frame without an edit takes ${middle(({ frameMs }) => frameMs)} ms`,
      `frames drawn meanwhile, the one that runs it included: ${middle(({ framesDrawn }) => framesDrawn)}`,
    ],
  };
}
