// A yard with one agent of each kind of graph. The hero walks 0.1 m a tick, and all the others answer to where it is.
import { expect, type Page } from "@playwright/test";
import { document, expr, pad } from "../../packages/gameplay/src/world/world.fixture.ts";
import { askGame, entitiesOf, gamePanel, pauseAtStart, runCommand, untilDrawn } from "./editor-actions.ts";
import { inspector } from "./inspector-actions.ts";

/** Nodes are given by id as [type, params, children, name], and the first is the root. */
function graph(kind: string, id: string, outline, fields = {}) {
  const nodes = Object.entries(outline).map(([key, [type, params, children, name]]) => [
    key,
    { type, params, children, name },
  ]);
  return JSON.parse(
    JSON.stringify(document(kind, id, { ...fields, root: nodes[0][0], nodes: Object.fromEntries(nodes) })),
  );
}

const near = (metres: number) => ({ when: expr(`distance(self, player()) < ${metres}`) });
const actor = (id: string, color: string, more = {}) =>
  document("actor", id, { graph: id, speed: 2, solid: false, look: { color }, ...more });

const documents = [
  pad,
  graph("tree", "hero", { walk: ["moveByInput"] }),
  graph(
    "tree",
    "archer",
    {
      choose: ["reactiveSelector", {}, ["flinch", "attack", "guard"]],
      flinch: ["sequence", {}, ["startled", "duck"]],
      startled: ["onEvent", { event: "noise" }],
      duck: ["setValue", { key: "scares", value: expr("scares + 1") }],
      attack: ["reactiveSequence", {}, ["close", "reload"], "Attack"],
      close: ["condition", near(6), undefined, "In range"],
      reload: ["cooldown", { seconds: 30 }, ["shoot"]],
      shoot: ["damage", { target: expr("player()") }, undefined, "Shoot"],
      guard: ["subtree", { tree: "rounds" }, undefined, "Keep watch"],
    },
    { blackboard: { scares: { type: "number", default: 0 } } },
  ),
  graph(
    "tree",
    "rounds",
    {
      turns: ["sequence", {}, ["look", "count", "rest"]],
      look: ["wait", { seconds: 1 }, undefined, "Look out"],
      count: ["setValue", { key: "looks", value: expr("looks + 1") }],
      rest: ["wait", { seconds: 0.5 }, undefined, "Rest"],
    },
    { blackboard: { looks: { type: "number", default: 0 } } },
  ),
  graph("machine", "sentry", {
    top: ["machine", {}, ["calm", "alert"]],
    calm: ["state", {}, ["spots"], "Calm"],
    spots: ["conditionTransition", { ...near(3), to: "alert" }],
    alert: ["state", {}, ["run"], "Alert"],
    run: ["moveTo", { target: [18, 2] }],
  }),
  graph("tree", "courier", {
    day: ["sequence", {}, ["order", "idle"]],
    order: ["queueCommands", { commands: "errand" }],
    idle: ["keepRunning"],
  }),
  graph("commands", "errand", {
    start: ["commandSequence", {}, ["pack", "check", "deliver"]],
    pack: ["wait", { seconds: 1.5 }, undefined, "Pack"],
    check: ["condition", near(3), undefined, "Escort is near"],
    deliver: ["moveTo", { target: [18, 11] }, undefined, "Deliver"],
  }),
  graph("tree", "rat", { roam: ["steer", { steering: "scurry" }] }),
  graph("steering", "scurry", {
    drive: ["drive", {}, ["mix"]],
    mix: ["blend", {}, ["food", "fear"]],
    food: ["seek", { target: [19, 9] }, undefined, "Find food"],
    fear: ["flee", { range: 2 }, undefined, "Keep away"],
  }),
  graph("tree", "banner", {
    day: ["sequence", {}, ["muster", "wait", "hold"]],
    muster: ["muster", { actor: "soldier", count: 4 }],
    wait: ["wait", { seconds: 1.5 }, undefined, "Wait for the horn"],
    hold: ["holdFormation", { formation: "ring" }],
  }),
  graph("tree", "soldier", { slot: ["keepSlot"] }),
  graph("formation", "ring", { circle: ["circleShape", { radius: 1 }, undefined, "Ring"] }),
  actor("hero", "#ffd75e", { team: "players", controls: "pad", speed: 6, health: 5 }),
  actor("archer", "#ff7d7d"),
  actor("sentry", "#6fb1ff"),
  actor("courier", "#c79bff"),
  actor("rat", "#b4bacb"),
  actor("banner", "#4ed08f"),
  actor("soldier", "#4fd1c5", { speed: 4, radius: 0.25, look: { color: "#4fd1c5", scale: 0.6 } }),
  document("level", "yard", { width: 20, height: 13 }),
  document("scenario", "yard", {
    level: "yard",
    player: "hero",
    spawns: [
      { name: "hero", actor: "hero", position: [2, 6] },
      { actor: "archer", position: [14.1, 6] },
      { actor: "archer", position: [18, 5] },
      { actor: "sentry", position: [8, 2] },
      { actor: "courier", position: [8, 10] },
      { actor: "rat", position: [7, 8.5] },
      { actor: "banner", position: [14, 10] },
    ],
  }),
];

export const yard = {
  examples: false,
  files: Object.fromEntries(documents.map((each) => [`${each.id}.${each.kind}.json`, each])),
};

export const why = (page: Page) => inspector(page).getByRole("status", { name: "Why" });
const scrubber = (page: Page) => gamePanel(page).getByRole("slider", { name: "Moment" });
export const momentOf = (page: Page): Promise<number> => askGame(page, (game) => game.tick());
export const untilMoment = (page: Page, tick: number) => expect.poll(() => momentOf(page)).toBe(tick);
export const first = async (page: Page, id: string) => (await entitiesOf(page, id))[0];

export async function stepSeconds(page: Page, seconds: number): Promise<void> {
  for (let second = 0; second < seconds; second++) {
    const before = await momentOf(page);
    await runCommand(page, "Step one second");
    await untilMoment(page, before + 60);
  }
}

/** Holds a key in the game for a second of ticks. */
async function walk(page: Page, key: string): Promise<void> {
  const before = await momentOf(page);
  await page.locator(".game-view iframe").focus();
  await page.keyboard.down(key);
  for (let tick = 0; tick < 60; tick++) await page.keyboard.press("ControlOrMeta+.");
  await untilMoment(page, before + 60);
  await page.keyboard.up(key);
}

/** The hero walks from x = 2 to x = 8 in the first second, stands there for one, and walks back in the third. */
export async function playVisit(page: Page): Promise<void> {
  await page.goto("/");
  await pauseAtStart(page);
  await walk(page, "d");
  await stepSeconds(page, 1);
  await walk(page, "a");
  await untilDrawn(page);
}

/** Drags the scrubber to about a moment, and then finds the very tick with the arrow keys. */
export async function scrubTo(page: Page, tick: number): Promise<void> {
  const slider = scrubber(page);
  const { x, y, width, height } = await slider.boundingBox();
  const last = Number(await slider.getAttribute("max"));
  const pixelOf = (moment: number) => x + 6 + ((width - 12) * moment) / last;
  await page.mouse.move(pixelOf(await momentOf(page)), y + height / 2);
  await page.mouse.down();
  await page.mouse.move(pixelOf(tick), y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => Math.abs((await momentOf(page)) - tick)).toBeLessThan(3);
  for (let at = Number(await slider.inputValue()); at !== tick; at += Math.sign(tick - at))
    await page.keyboard.press(at < tick ? "ArrowRight" : "ArrowLeft");
  await untilMoment(page, tick);
}
