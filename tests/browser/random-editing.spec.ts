import { readFileSync } from "node:fs";
import { join } from "node:path";
import { printDocument } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import { ROOT } from "../../scripts/steps/processes.js";
import { dice } from "../mashing.fixture.ts";
import { askGame, documentRow, filesOf, problems, syncSign, untilLive, untilSaved } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";

const OPERATIONS = 1000;

const documentOf = (kind, id, fields) => ({ format: 1, kind, id, ...fields });

test.use({ examples: false, reducedMotion: "reduce" });

const TYPES = ["sequence", "wait", "selector", "move to", "cooldown", "condition", "state", "seek", "after a time"];
const CHORDS = [
  ...[
    "Delete",
    "Shift+Delete",
    "Alt+ArrowUp",
    "Alt+ArrowDown",
    "ArrowUp",
    "ArrowLeft",
    "Alt+N",
    "Alt+I",
    "Alt+M",
    "PageUp",
  ],
  ...["D", "C", "X", "V", "/", "B", "Shift+L", "Z", "Shift+Z"].map((key) => `ControlOrMeta+${key}`),
];

/** Each is one thing that a designer does. None waits for an outcome, since any may find nothing to act on. */
function operationsOf(page, { below, pick }) {
  const { keyboard, mouse } = page;
  /** The middle of one of the elements that are in plain view. */
  const spotOf = (selector) =>
    page.evaluate(
      ([selector, draw]) => {
        const spots = [...document.querySelectorAll(selector)].flatMap((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const spot = [x + width / 2, y + Math.min(height / 2, 12)];
          return element.contains(document.elementFromPoint(...spot)) ? [spot] : [];
        });
        return spots[draw % spots.length];
      },
      [selector, below(1000)],
    );
  const on = (selector, act) => async () => {
    const spot = await spotOf(selector);
    if (spot) await act(spot);
    return spot !== undefined;
  };
  const clicking = (selector, then?) =>
    on(selector, async (spot) => {
      await mouse.click(...spot);
      await then?.();
    });
  const dragging = (selector, reach) =>
    on(selector, async ([x, y]) => {
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x + below(2 * reach) - reach, y + below(2 * reach) - reach, { steps: 2 });
      await mouse.up();
    });
  const keys = async (...chords) => {
    for (const chord of chords) await keyboard.press(chord);
  };
  const answering = async (chord, text) => {
    await keys(chord, "ControlOrMeta+A");
    if (await page.evaluate(() => document.activeElement.matches("input, textarea"))) await keyboard.insertText(text);
    await keys("Enter", "Escape");
  };
  const NODE = "[data-node-id]";
  const word = () => `w${below(1e6)}`;
  return [
    [4, clicking(".document-row")],
    [1, clicking(".document-row", () => answering("F2", word()))],
    [12, clicking(NODE, () => keys(pick(CHORDS)))],
    [6, clicking(NODE, () => answering("Tab", pick(TYPES)))],
    [2, clicking(NODE, () => answering(pick(["F4", "ControlOrMeta+G"]), pick(TYPES)))],
    [2, clicking(NODE, () => answering(pick(["F2", "ControlOrMeta+E"]), word()))],
    [1, clicking(".canvas-empty button", () => answering("Home", "sequence"))],
    [3, dragging(NODE, 80)],
    [4, dragging("main [role=slider], .inspector [role=slider]", 30)],
    [2, clicking("[role=switch]")],
    [3, clicking(".map-outline li button", () => keys(pick(CHORDS)))],
  ].flatMap(([weight, operation]) => Array(weight).fill(operation));
}

test("a thousand random operations beside the running game are all undone, and leave the files as they began", async ({
  page,
  project,
}) => {
  test.slow();
  for (const kind of ["chaser.tree", "watchdog.machine", "fetch.commands", "flock.steering", "ground.level"])
    project.write(`${kind}.json`, readFileSync(join(ROOT, `apps/editor/templates/${kind}.json`)));
  const spawns = ["chaser", "watchdog"].map((actor, index) => ({ name: actor, actor, position: [4 + 4 * index, 6] }));
  for (const document of [
    documentOf("actor", "chaser", { graph: "chaser" }),
    documentOf("actor", "watchdog", { graph: "watchdog" }),
    documentOf("scenario", "yard", { level: "ground", spawns, player: "chaser" }),
  ])
    project.write(`${document.id}.${document.kind}.json`, printDocument(document, gameManifest));
  const before = filesOf(project);
  await page.goto("/");
  await untilLive(page);
  const random = dice(Number(process.env.REHEARSE_SEED ?? 1));
  const operations = operationsOf(page, random);
  const untouched = () =>
    Object.keys(before).filter((path) => project.exists(path) && project.read(path) === before[path]);
  // What an operation meets depends on timing, so chance alone can pass a document by.
  const openUntouched = async () => {
    const [id, kind] = untouched()[0]?.split(".") ?? [];
    if (id === undefined) return;
    await page.keyboard.press("Escape");
    // A rename that is not yet saved leaves a file without a row.
    for (const row of await documentRow(page, `${kind}:${id}`).all()) await row.click();
  };
  for (let done = 0; done < OPERATIONS; ) {
    if (done > OPERATIONS / 2 && random.below(3) === 0) await openUntouched();
    done += Number(await random.pick(operations)());
  }
  await page.keyboard.press("Escape");
  await untilSaved(page);
  expect(untouched()).toEqual([]);

  const undo = page.getByRole("button", { name: /^Undo/ });
  await undo.focus();
  let steps = 0;
  for (; await undo.isEnabled(); steps += 20)
    for (let press = 0; press < 20; press++) await page.keyboard.press("ControlOrMeta+Z");
  expect(steps).toBeGreaterThan(OPERATIONS / 4);
  await expect.poll(() => filesOf(project)).toEqual(before);
  await expect(problems(page)).toHaveText("No problems");
  // A run that began amid the edits has the spawns of that moment, and those wait for a restart.
  await expect(syncSign(page)).toContainText(/Live|Needs a restart/);
  if ((await syncSign(page).innerText()).includes("Needs a restart"))
    await page.locator("footer").getByRole("button", { name: "Restart" }).click();
  await untilLive(page);
  const tick = await askGame(page, (game) => game.tick());
  await expect.poll(() => askGame(page, (game) => game.tick())).toBeGreaterThan(tick);
});
