// Drags one node of a large tree, in the editor while an agent runs it and in bare React Flow.

import { fileURLToPath } from "node:url";
import type { Browser, Page } from "@playwright/test";
import { type Document, type JsonObject, readNodes } from "@rehearse/bt-core";
import { median } from "../measure.ts";
import { busyGame } from "../projects.ts";
import { type Result, toTenths } from "../results.ts";
import type { BareGraph } from "./bare-page.ts";
import { cardOf, onPage, openEditor, serving, threadClock } from "./browser.ts";

export const TREE_NODES = 2000;
const HELD = "wait-2";
const MOVES = 60;
const PIXELS_A_MOVE = 1;

interface Side {
  readonly page: Page;
  /** Selects the node that is dragged. */
  readonly held: string;
  readonly clock: () => Promise<number>;
}

interface Sample {
  readonly frameMs: number;
  readonly threadMs: number;
  readonly statusChanges: number;
  readonly movesAFrame: number;
  readonly pixels: number;
  readonly nodesShown: number;
}

/** In the page: counts frames and changes of status until it is asked for them. */
function watchFrames(): () => { frames: number; ms: number; statusChanges: number } {
  const seen = { frames: 0, ms: 0, statusChanges: 0 };
  const observer = new MutationObserver((changes) => {
    seen.statusChanges += changes.length;
  });
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-status"] });
  let request = requestAnimationFrame((first) => {
    request = requestAnimationFrame(function count(time) {
      seen.frames++;
      seen.ms = time - first;
      request = requestAnimationFrame(count);
    });
  });
  return () => {
    cancelAnimationFrame(request);
    observer.disconnect();
    return seen;
  };
}

async function leftOf({ page, held }: Side): Promise<number> {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.locator(held).evaluate((node) => node.getBoundingClientRect().left);
}

/** The browser hands a page at most one move a frame, and each move waits until the page has taken it. */
async function drag(side: Side, direction: number): Promise<Sample> {
  const { page, held, clock } = side;
  const box = await page.locator(held).boundingBox();
  if (!box) throw new Error("The node to drag is out of view.");
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 10 * direction, y, { steps: 2 });
  // Playwright's own mouse spends frames between moves, looking for a native drag.
  const mouse = await page.context().newCDPSession(page);
  const from = await leftOf(side);
  const watch = await page.evaluateHandle(watchFrames);
  const began = await clock();
  for (let move = 1; move <= MOVES; move++) {
    const to = { x: x + (10 + move * PIXELS_A_MOVE) * direction, y };
    await mouse.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", buttons: 1, ...to });
  }
  const threadMs = (await clock()) - began;
  const { frames, ms, statusChanges } = await watch.evaluate((stop) => stop());
  const pixels = ((await leftOf(side)) - from) * direction;
  const nodesShown = await page.locator(".react-flow__node").count();
  await mouse.detach();
  await page.mouse.move(x + (10 + MOVES * PIXELS_A_MOVE) * direction, y);
  await page.mouse.up();
  return {
    frameMs: ms / frames,
    threadMs: threadMs / frames,
    movesAFrame: MOVES / frames,
    statusChanges,
    pixels,
    nodesShown,
  };
}

/** The milliseconds from the key to the end of the first frame that shows the node back in its place. */
async function timeUndo({ page, held }: Side): Promise<number> {
  const timing = await page.evaluateHandle((selector) => {
    const left = (): number | undefined => document.querySelector(selector)?.getBoundingClientRect().left;
    const from = left();
    const done = new Promise<number>((resolve) => {
      let pressed = 0;
      addEventListener("keydown", () => (pressed = performance.now()), { capture: true });
      requestAnimationFrame(function look() {
        if (left() === from) requestAnimationFrame(look);
        else resolve(performance.now() - pressed);
      });
    });
    return { done };
  }, held);
  await page.keyboard.press("ControlOrMeta+Z");
  return timing.evaluate(({ done }) => done);
}

/** The tree with the sizes, the camera and the pane that the editor has for it. */
async function copyOfCanvas(page: Page, tree: Document): Promise<BareGraph> {
  const nodes = [...readNodes(tree).values()];
  const cards = new Map<string, { label: string; width: number; height: number }>();
  for (const { id, type } of nodes) {
    if (cards.has(type)) continue;
    const read = (card: HTMLElement) => ({
      label: card.textContent,
      width: card.offsetWidth,
      height: card.offsetHeight,
    });
    cards.set(type, await page.locator(cardOf(id)).evaluate(read));
  }
  const view = await page.locator(".react-flow").evaluate((pane) => {
    const { a, e, f } = new DOMMatrix(pane.querySelector<HTMLElement>(".react-flow__viewport")?.style.transform);
    return { camera: { x: e, y: f, zoom: a }, pane: { width: pane.clientWidth, height: pane.clientHeight } };
  });
  const boxes = nodes.map(({ id, type }) => {
    const [x = 0, y = 0] = (tree.layout as JsonObject)[id] as number[];
    return { id, x, y, label: "", width: 0, height: 0, ...cards.get(type) };
  });
  const wires = nodes.flatMap(({ id, children }) => children.map((target) => ({ id: target, source: id, target })));
  return { ...view, boxes, wires };
}

async function showBare(page: Page, graph: BareGraph): Promise<Side> {
  const file = (name: string): string => fileURLToPath(new URL(`./bare/${name}`, import.meta.url));
  await page.addStyleTag({ path: file("page.css") });
  await page.addScriptTag({ path: file("page.iife.js") });
  await page.evaluate((text) => window.showBareGraph(JSON.parse(text)), JSON.stringify(graph));
  return { page, held: `.react-flow__node[data-id="${HELD}"]`, clock: await threadClock(page) };
}

function requireSameWork(ours: Sample, bare: Sample): void {
  for (const { pixels } of [ours, bare])
    if (Math.abs(pixels - MOVES * PIXELS_A_MOVE) > 1) throw new Error(`A dragged node went ${pixels} pixels.`);
  if (ours.nodesShown !== bare.nodesShown)
    throw new Error(`The editor drew ${ours.nodesShown} nodes, and bare React Flow ${bare.nodesShown}.`);
  if (ours.statusChanges === 0) throw new Error("No live status changed during the drag.");
}

function resultsOf(pairs: readonly (readonly [Sample, Sample])[], undos: readonly number[]): Result[] {
  const middle = (side: 0 | 1, of: keyof Sample): number => toTenths(median(pairs.map((pair) => pair[side][of])));
  const times = (side: 0 | 1): string =>
    `${middle(side, "frameMs")} ms a frame, of which the main thread works ${middle(side, "threadMs")} ms; ${middle(side, "movesAFrame")} moves a frame`;
  return [
    {
      name: "editor-drag",
      value: Number(median(pairs.map(([ours, bare]) => ours.frameMs / bare.frameMs)).toFixed(2)),
      unit: "times the frame of bare React Flow",
      target: { atMost: 1.5 },
      details: [
        `Rehearse, with its game: ${times(0)}`,
        `React Flow: ${times(1)}`,
        `${middle(0, "nodesShown")} of ${TREE_NODES} nodes in view, ${middle(0, "statusChanges")} changes of status a drag`,
      ],
    },
    {
      name: "editor-undo",
      value: Math.round(median(undos)),
      unit: `ms, with ${TREE_NODES} nodes`,
      target: { atMost: 50 },
      details: [`slowest: ${Math.round(Math.max(...undos))} ms`],
    },
  ];
}

export function compareDrags(browser: Browser, rounds: number): Promise<Result[]> {
  const documents = busyGame(TREE_NODES);
  const compare = async (url: string, page: Page, barePage: Page): Promise<Result[]> => {
    await openEditor(page, url);
    await page.getByRole("button", { name: "Watch an agent" }).click();
    await page.getByRole("menuitem", { name: "busy" }).click();
    await page.waitForSelector(`${cardOf(HELD)}[data-status]`);
    const editor = { page, held: cardOf(HELD), clock: await threadClock(page) };
    const bare = await showBare(barePage, await copyOfCanvas(page, documents[0] as Document));
    const pairs: [Sample, Sample][] = [];
    const undos: number[] = [];
    // The first round warms up.
    for (let round = 0; round <= rounds; round++) {
      const ours = await drag(editor, 1);
      undos.push(await timeUndo(editor));
      // A running game would take the processor from the peer.
      await page.getByRole("button", { name: "Pause", exact: true }).click();
      await page.getByRole("status", { name: "Saving" }).getByText("Saved").waitFor();
      const theirs = await drag(bare, round % 2 === 0 ? 1 : -1);
      await page.getByRole("button", { name: "Play", exact: true }).click();
      requireSameWork(ours, theirs);
      pairs.push([ours, theirs]);
    }
    return resultsOf(pairs.slice(1), undos.slice(1));
  };
  return serving(documents, ({ url }) =>
    onPage(browser, (page) => onPage(browser, (barePage) => compare(url, page, barePage))),
  );
}
