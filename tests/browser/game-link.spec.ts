import type { Frame, Page } from "@playwright/test";
import { type EditorMessage, type GameMessage, readDocument, seal } from "@rehearse/bt-core";
import type { TemporaryProject } from "../project.fixture.ts";
import { expect, test } from "./fixture.ts";
import { drawn, entitiesOf, firstOf } from "./game-actions.ts";

/** The least that an editor is: a page that holds the game, talks to it, and keeps what it hears. */
const HOST = `<body style="margin: 0">
  <iframe src="/game/" width="440" height="286" style="border: 0"></iframe>
  <input aria-label="Elsewhere"><button onclick="game = window.open('/game/')">Pop out</button>
  <script>
    var game = frames[0], heard = [];
    addEventListener("message", ({ source, data }) => source === game && heard.push(data.message));
  </script>`;

function say(page: Page, message: EditorMessage): Promise<void> {
  return page.evaluate(`game.postMessage(${JSON.stringify(seal(message))}, location.origin)`);
}

function heard<Type extends GameMessage["type"]>(page: Page, type: Type) {
  return page.evaluate<Extract<GameMessage, { type: Type }>[]>(`heard.filter(({ type }) => type === "${type}")`);
}

const lastState = async (page: Page) => (await heard(page, "state")).at(-1)?.state;
const lastSelected = async (page: Page) => (await heard(page, "selected")).at(-1)?.agent;

async function step(page: Page, ticks: number): Promise<void> {
  const from = (await lastState(page))?.tick ?? 0;
  await say(page, { type: "step", ticks });
  await expect.poll(() => lastState(page)).toMatchObject({ tick: from + ticks });
}

async function start(page: Page, project: TemporaryProject): Promise<void> {
  const changed = project.list().flatMap((path) => readDocument(path, project.read(path)).document ?? []);
  await say(page, { type: "documents", version: 1, whole: true, changed, removed: [], renames: [] });
  await say(page, { type: "start", scenario: "night-watch", paused: true });
}

async function host(page: Page, project: TemporaryProject): Promise<Frame> {
  await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body: HOST }));
  await page.goto("/host");
  await expect.poll(() => heard(page, "hello")).toHaveLength(1);
  await start(page, project);
  await expect.poll(() => lastState(page)).toMatchObject({ version: 1, scenario: "night-watch" });
  return page.frames()[1] as Frame;
}

test("the game greets the editor and runs before its renderer has arrived", async ({ page, project }) => {
  const waiting: (() => Promise<void>)[] = [];
  await page.route("**/game/assets/stage-*.js", (route) => void waiting.push(() => route.continue()));
  const game = await host(page, project);
  await step(page, 5);
  await expect.poll(() => waiting).toHaveLength(1);
  await expect(game.locator("canvas")).toHaveCount(0);
  await waiting[0]?.();
  await drawn(game);
});

test("a click selects an agent and throws nothing, a second click on it throws, and Escape deselects", async ({
  page,
  project,
}) => {
  const game = await host(page, project);
  const { entity, screen } = await firstOf(game, "zigzag-ghost");
  await page.mouse.click(screen.x + 8, screen.y - 8);
  await expect.poll(() => lastSelected(page)).toMatchObject({ entity, graph: "tree:zigzag-ghost" });
  await step(page, 2);
  expect(await entitiesOf(game, "shield")).toHaveLength(0);
  const running = await game.evaluate((agent) => window.rehearse.running(agent), entity);
  const traced = (await heard(page, "trace")).at(-1)?.trace.nodes.filter(({ status }) => status === "running");
  expect(running).not.toEqual([]);
  expect(traced?.map(({ node }) => node)).toEqual(running);

  await page.mouse.click(screen.x, screen.y);
  await step(page, 2);
  expect(await entitiesOf(game, "shield")).toHaveLength(1);
  expect(await lastSelected(page)).toMatchObject({ entity });
  await page.keyboard.press("Escape");
  await expect.poll(() => lastSelected(page)).toBeNull();
});

test("a dropped actor is drawn where it was dropped while the game is paused", async ({ page, project }) => {
  const game = await host(page, project);
  await drawn(game);
  const around = { clip: { x: 90, y: 160, width: 40, height: 40 } };
  const before = await page.screenshot(around);
  await say(page, { type: "drop", actor: "mare", x: 110, y: 198 });
  await expect.poll(() => entitiesOf(game, "mare")).toMatchObject([{ x: expect.closeTo(5), y: expect.closeTo(9) }]);
  await expect.poll(async () => before.equals(await page.screenshot(around))).toBe(false);
});

test("the debug overlay comes and goes", async ({ page, project }) => {
  await drawn(await host(page, project));
  const lowerRoom = { clip: { x: 0, y: 140, width: 440, height: 120 } };
  const plain = await page.screenshot(lowerRoom);
  for (const shown of [true, false]) {
    await say(page, { type: "overlays", shown });
    await expect.poll(async () => plain.equals(await page.screenshot(lowerRoom))).toBe(!shown);
  }
});

test("a key that is held when the focus leaves the game is let go", async ({ page, project }) => {
  const game = await host(page, project);
  await page.mouse.click(60, 200);
  await page.keyboard.down("d");
  await step(page, 10);
  const { x } = await firstOf(game, "knight");
  expect(x).toBeGreaterThan(10.5);
  await page.getByLabel("Elsewhere").click();
  await step(page, 10);
  expect((await firstOf(game, "knight")).x).toBe(x);
});

test("the editor's shortcuts are passed on, and a key with Ctrl does not play", async ({ page, project }) => {
  const game = await host(page, project);
  await page.mouse.click(60, 200);
  for (const chord of ["Control+z", "Control+Shift+Z", "Meta+k", "Control+a", "Control+Enter"]) {
    await page.keyboard.press(chord);
  }
  await step(page, 2);
  expect((await heard(page, "shortcut")).map(({ key, shift }) => [key, shift])).toEqual([
    ["z", false],
    ["z", true],
    ["k", false],
    ["Enter", false],
  ]);
  expect((await firstOf(game, "knight")).x).toBe(10);
});

test("only the page that holds the game is obeyed", async ({ page, project }) => {
  const game = await host(page, project);
  await game.evaluate((message) => window.postMessage(message), seal({ type: "step", ticks: 50 }));
  await step(page, 1);
  await expect(game.evaluate(() => window.rehearse.step(1))).rejects.toThrow("The editor owns");
});

test("a game that is popped out talks to its opener", async ({ page, project }) => {
  await host(page, project);
  const opening = page.waitForEvent("popup");
  await page.getByRole("button", { name: "Pop out" }).click();
  const popup = await opening;
  await expect.poll(() => heard(page, "hello")).toHaveLength(2);
  await start(page, project);
  await step(page, 7);
  expect(await popup.evaluate(() => window.rehearse.tick())).toBe(7);
});
