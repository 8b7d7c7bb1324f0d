// A small project for the tests of the inspector, the forms and art, which tuning the examples cannot disturb.
import type { Page } from "@playwright/test";
import { nodeById, selectNode } from "./canvas-actions.ts";
import { documentRow, openTitle, pauseAtStart } from "./editor-actions.ts";
import { expect } from "./fixture.ts";

const DOCUMENTS = {
  "tree:sentry": {
    blackboard: {
      alarm: { type: "boolean" },
      range: { type: "number", default: 3 },
      target: { type: "entity" },
    },
    root: "all",
    nodes: {
      all: { type: "parallel", children: ["walk", "pick", "call", "near", "set"] },
      walk: { type: "moveTo", params: { target: [19, 5], speed: 1 } },
      pick: { type: "weightedSelector", children: ["nap", "doze"] },
      nap: { type: "wait", params: { seconds: 2 } },
      doze: { type: "wait", name: "Doze", params: { seconds: 3 } },
      call: { type: "subtree", params: { tree: "rest", args: { length: 4 } } },
      near: { type: "condition", params: { when: { expr: "range > 0" } } },
      set: { type: "setValue", params: { key: "alarm", value: true } },
    },
  },
  "tree:rest": {
    parameters: { length: { type: "number", default: 1 } },
    blackboard: { naps: { type: "number", default: 7 } },
    root: "steps",
    nodes: {
      steps: { type: "sequence", children: ["yawn", "sleep"] },
      yawn: { type: "sendEvent", params: { event: "yawned" } },
      sleep: { type: "wait", params: { seconds: { expr: "length + range" } } },
    },
  },
  "actor:base": { graph: "sentry", speed: 1, health: 2, look: { image: "dot.svg", scale: 2 } },
  "actor:guard": { extends: "base", blackboard: { range: 5 } },
  "actor:captain": { extends: "guard", health: 9 },
  "actor:hero": { graph: "hero", team: "players", controls: "pad" },
  "tree:hero": { root: "move", nodes: { move: { type: "moveByInput" } } },
  "controls:pad": { moves: { move: { right: ["KeyD"] } } },
  "level:yard": { width: 20, height: 12 },
  "scenario:patrol": {
    level: "yard",
    player: "me",
    spawns: [
      { name: "first", actor: "guard", position: [3, 5] },
      { actor: "captain", position: [3, 9] },
      { name: "me", actor: "hero", position: [10, 2] },
    ],
  },
  "test:naps": { graph: "rest", steps: [{ status: "running" }] },
};

export function fileOf(key: string): string {
  const [kind, id] = key.split(":");
  return `yard/${id}.${kind}.json`;
}

export function documentOf(key: string, changes = {}) {
  const [kind, id] = key.split(":");
  return { format: 1, kind, id, ...DOCUMENTS[key], ...changes };
}

/** Squares of these colours, side by side. */
export function strip(...colours: string[]): string {
  const squares = colours.map((fill, index) => `<rect x="${index * 32}" width="32" height="32" fill="${fill}"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${colours.length * 32} 32">${squares.join("")}</svg>`;
}

export const YARD = {
  examples: false,
  files: {
    ...Object.fromEntries(Object.keys(DOCUMENTS).map((key) => [fileOf(key), documentOf(key)])),
    "yard/art/dot.svg": strip("#4488ff"),
    "yard/art/walk.svg": strip("#ff0000", "#00ff00", "#0000ff", "#ffff00"),
  },
};

/** Opens a document, and selects a node in it. */
export async function open(page: Page, key: string, node?: string): Promise<void> {
  await documentRow(page, key).click();
  await expect(openTitle(page)).toHaveText(key.slice(key.indexOf(":") + 1));
  if (node) await selectNode(nodeById(page, node));
}

/** Starts the editor with the game paused at its first tick. */
export async function start(page: Page, key: string, node?: string): Promise<void> {
  await page.goto("/");
  await pauseAtStart(page);
  await open(page, key, node);
}

/** Expects something of the value at a dotted path in a document's file, as soon as it is saved. */
export function saved(project, key: string, path: string) {
  const read = () => project.exists(fileOf(key)) && project.readJson(fileOf(key));
  return expect.poll(() => path.split(".").reduce((value, step) => value?.[step], read()), `${key} ${path}`);
}

export const undo = (page: Page) => page.keyboard.press("ControlOrMeta+Z");
export const redo = (page: Page) => page.keyboard.press("ControlOrMeta+Shift+Z");
