// A designer makes an item, a command sequence and the player's machine in the editor, and plays them beside it.
import type { Page } from "@playwright/test";
import { sequenceOf } from "../../apps/editor/src/canvas/sequence/flows.fixture.ts";
import { treeOf } from "../../apps/editor/src/canvas/trees.fixture.ts";
import { addByTyping, canvasPoint, drag, nodeById } from "./canvas-actions.ts";
import { activeStates, addStateAt, connect, headOf, setInput, showAs, state } from "./chart-actions.ts";
import {
  askGame,
  documentRow,
  entitiesOf,
  gamePanel,
  gameView,
  newDocument,
  openTitle,
  pauseAtStart,
  problems,
  step,
  syncSign,
  untilDrawn,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { orders, reasonOf, showQueue } from "./flow-actions.ts";
import { button, choose, documentForm, group, inspector, setField, unfold } from "./inspector-actions.ts";
import { showForms } from "./map-actions.ts";

// A wall at x = 13 parts the level, with a closed gate in it. The hero and the guide are on its left.
const DOCUMENTS = [
  {
    kind: "level",
    id: "court",
    width: 20,
    height: 12,
    walls: [
      { x: 13, y: 0, width: 0.4, height: 5 },
      { x: 13, y: 7, width: 0.4, height: 5 },
    ],
    regions: [{ name: "Gate", x: 13, y: 5, width: 0.4, height: 2, door: true, open: false }],
  },
  {
    kind: "scenario",
    id: "court",
    level: "court",
    player: "hero",
    spawns: [
      { actor: "hero", position: [3, 4] },
      { actor: "door", name: "door", position: [13.2, 6] },
      { actor: "guide", name: "guide", position: [10, 8] },
    ],
  },
  {
    kind: "controls",
    id: "hand",
    buttons: { fetch: {}, walk: {} },
    gestures: [
      { on: "pickup", action: "fetch" },
      { action: "walk", commands: "go" },
    ],
  },
  { kind: "actor", id: "hero", controls: "hand", speed: 4 },
  { kind: "actor", id: "guide", graph: "lead-on", speed: 4 },
  { kind: "actor", id: "door", solid: false, blockedByWalls: false, item: { type: "interactable" } },
  sequenceOf(
    "walk:moveTo",
    { walk: { params: { target: { expr: "point" }, stopAt: 0.1 } } },
    { id: "go", parameters: { point: { type: "point" } } },
  ),
  sequenceOf("open:openDoor", { open: { params: { door: "Gate" } } }, { id: "swing" }),
  treeOf(
    "all(hear:waitForEvent out:moveTo stay:keepRunning)",
    { hear: { params: { event: "go" } }, out: { params: { target: [18, 6] } } },
    { id: "lead-on" },
  ),
];

test.use({
  examples: false,
  files: Object.fromEntries(DOCUMENTS.map((each) => [`${each.id}.${each.kind}.json`, { format: 1, ...each }])),
});

const one = async (page: Page, actor: string) => (await entitiesOf(page, actor))[0];

async function clickGround(page: Page, x: number, y: number, modifiers: "Shift"[] = []): Promise<void> {
  const position = await askGame(page, (game, point) => game.screenOf(point), { x, y });
  await gameView(page).click({ position, modifiers });
}

async function clickKey(page: Page): Promise<void> {
  await gameView(page).click({ position: (await one(page, "key")).screen });
}

/** Moves the key's spawn, and starts the paused game again. */
async function putKeyAt(page: Page, x: number): Promise<void> {
  await documentRow(page, "scenario:court").click();
  await setField(await unfold(documentForm(page), "Spawns 4"), "Position x", x);
  await expect(syncSign(page)).toContainText("Needs a restart");
  await button(gamePanel(page), "Restart").first().click();
  await expect.poll(async () => (await one(page, "key")).x).toBe(x);
  await untilDrawn(page);
}

async function makeTheKey(page: Page): Promise<void> {
  const form = documentForm(page);
  await newDocument(page, "actor", "key");
  await choose(await unfold(form, "Item"), "Type", "pickup");

  await documentRow(page, "actor:door").click();
  await button(await unfold(form, "Item"), "Add to Uses").click();
  await choose(group(form, "Uses 1"), "Item", "key");
  await choose(group(form, "Uses 1"), "Commands", "swing");
  await setField(group(form, "Uses 1"), "Says", "It turns.");

  await documentRow(page, "scenario:court").click();
  await showForms(page);
  await button(form, "Add to Spawns").click();
  await choose(group(form, "Spawns 4"), "Actor", "key");
  await setField(group(form, "Spawns 4"), "Position x", 9);
  await setField(group(form, "Spawns 4"), "Position y", 4);
}

/** Gives the ids of its steps. */
async function makeTheSequence(page: Page): Promise<string[]> {
  const steps: string[] = [];
  const then = async (name: string, fields: Record<string, string> = {}): Promise<void> => {
    steps.push(await addByTyping(page, name));
    for (const [field, text] of Object.entries(fields)) await setField(inspector(page), field, text);
  };
  await newDocument(page, "command sequence", "unlock");
  await then("walk to");
  await then("pick up");
  await then("walk to", { Target: 'named("door")' });
  await then("use an item", { Item: 'itemId("key")', Target: 'named("door")' });
  await then("wait");
  await then("send event", { Event: "go", Target: 'named("guide")' });

  await documentRow(page, "controls:hand").click();
  await choose(await unfold(documentForm(page), "Gestures 1"), "Commands", "unlock");
  return steps;
}

async function makeTheMachine(page: Page): Promise<void> {
  await newDocument(page, "state machine", "moods");
  await drag(page, headOf(state(page, "Idle")), await canvasPoint(page, 0.2, 0.4));
  await addStateAt(page, await canvasPoint(page, 0.8, 0.4), "Busy");
  await connect(state(page, "Idle"), state(page, "Busy"), "on a condition");
  await setField(inspector(page), "When", "busy(self)");
  await connect(state(page, "Busy"), state(page, "Idle"), "on a condition", "bottom");
  await setField(inspector(page), "When", "not busy(self)");

  await documentRow(page, "actor:hero").click();
  await choose(documentForm(page), "Graph", "moods");
}

test("the game follows an item, a sequence and a machine that are built in the editor", async ({ page }) => {
  test.slow();
  await page.goto("/");
  await pauseAtStart(page);
  await makeTheKey(page);
  const [walk, ...rest] = await makeTheSequence(page);
  await makeTheMachine(page);
  await expect(problems(page)).toHaveText("No problems");
  await button(await showQueue(page), "Watch the player").click();
  const expectNoMoreRan = async (): Promise<void> => {
    for (const id of rest) await expect(nodeById(page, id)).not.toHaveAttribute("data-status");
    expect(await entitiesOf(page, "key")).toHaveLength(1);
  };

  await test.step("a click elsewhere halfway cancels the queue", async () => {
    await putKeyAt(page, 9);
    await documentRow(page, "machine:moods").click();
    await clickKey(page);
    await step(page, 30);
    await expect(activeStates(page)).toHaveText(["Busy"]);
    await expect(orders(page)).toHaveText([/unlock\s*Walk to target\s*target key/i]);
    await orders(page).click();
    await expect(openTitle(page)).toHaveText("unlock");
    await expect(nodeById(page, walk)).toHaveAttribute("data-status", "running");
    const halfway = (await one(page, "hero")).x;
    expect(halfway).toBeGreaterThan(4);

    await clickGround(page, 1.5, 4);
    await step(page, 20);
    await expect(orders(page)).toHaveText([/^go/, /^unlock\s*Cancelled/]);
    await expect(nodeById(page, walk)).toHaveAttribute("data-status", "halted");
    expect((await one(page, "hero")).x).toBeLessThan(halfway);
    await expectNoMoreRan();
  });

  await test.step("with the key behind the gate the walk fails, and no more runs", async () => {
    await putKeyAt(page, 17);
    await documentRow(page, "commands:unlock").click();
    await clickKey(page);
    await clickGround(page, 6, 7, ["Shift"]);
    await step(page, 10);
    await expect(orders(page)).toHaveText([/^go\s*Cancelled/, /^unlock\s*Failed: no path comes/]);
    await expect(reasonOf(page, walk)).toContainText("no path comes");
    await expectNoMoreRan();
    expect(await one(page, "hero")).toMatchObject({ x: 3, y: 4 });
  });

  await test.step("once only Idle allows walking, the same click is ignored and the chain runs to its end", async () => {
    await putKeyAt(page, 9);
    await documentRow(page, "machine:moods").click();
    await showAs(page, "Inputs");
    await setInput(page, "moods", "fetch", "Allow here");
    await setInput(page, "Idle", "walk", "Allow here");
    await showAs(page, "Chart");
    await untilDrawn(page);
    await clickKey(page);
    await step(page, 10);
    await clickGround(page, 1.5, 4);
    await step(page, 2);
    await button(page, "Play").click();
    await expect(page.frameLocator("iframe").getByRole("log", { name: "Dialogue" })).toContainText("It turns.");
    await expect(orders(page)).toHaveText([/^unlock\s*Done/]);
    await expect(activeStates(page)).toHaveText(["Idle"]);
    expect(await entitiesOf(page, "key")).toEqual([]);
    await expect.poll(async () => (await one(page, "guide")).x).toBeGreaterThan(16);
  });
});
