import { addByTyping, canvas, nodeById, nodeByLabel, selectNode } from "./canvas-actions.ts";
import {
  askGame,
  documentRow,
  entitiesOf,
  gameView,
  giveName,
  messages,
  newDocument,
  openTitle,
  pauseAtStart,
  problems,
  runCommand,
  runningIn,
  step,
  syncSign,
  untilLive,
  untilSaved,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, choose, documentForm, dragSlider, inspector, setField, textBox } from "./inspector-actions.ts";
import { FIRST_DAY } from "./screens.ts";

const shoot = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });

/** Each zigzag ghost's speed across its line to the kid, in metres a second, over the next few ticks. */
async function sidewaysSpeeds(page) {
  const ticks = 4;
  const [kid] = await entitiesOf(page, "kid");
  const before = await entitiesOf(page, "zigzag-ghost");
  await step(page, ticks);
  return (await entitiesOf(page, "zigzag-ghost")).map((after, index) => {
    const { x, y } = before[index];
    const across = (after.x - x) * (kid.y - y) - (after.y - y) * (kid.x - x);
    return (Math.abs(across) / Math.hypot(kid.x - x, kid.y - y)) * (60 / ticks);
  });
}

test("a designer changes a live enemy", FIRST_DAY, async ({ page, project }) => {
  const file = "night-watch/trees/zigzag-ghost.tree.json";
  const original = project.read(file);
  await page.goto("/");
  await expect(canvas(page)).toBeVisible();
  await pauseAtStart(page);
  await documentRow(page, "actor:zigzag-ghost").dragTo(gameView(page), { targetPosition: { x: 50, y: 200 } });
  await expect.poll(() => entitiesOf(page, "zigzag-ghost")).toHaveLength(2);
  await step(page, 2);

  await watch(page, (await entitiesOf(page, "zigzag-ghost"))[0]);
  await expect(openTitle(page)).toHaveText("zigzag-ghost");
  const weave = nodeByLabel(page, /^Weave/);
  await expect(weave).toHaveAttribute("data-status", "running");
  await expect(nodeByLabel(page, "Fade away")).not.toHaveAttribute("data-status");
  await expect(inspector(page).getByRole("status", { name: "kid now" })).toHaveText(/^kid/i);
  await selectNode(weave);
  const width = textBox(inspector(page), "Width");
  const firstWidth = await width.inputValue();
  const firstSpeeds = await sidewaysSpeeds(page);
  expect(Math.min(...firstSpeeds)).toBeGreaterThan(0.5);

  await dragSlider(inspector(page), "Width", 0.9, async () => {
    await untilLive(page);
    for (const [index, speed] of (await sidewaysSpeeds(page)).entries()) {
      expect(speed).toBeGreaterThan(firstSpeeds[index] * 1.5);
    }
    await expect(weave).toHaveAttribute("data-status", "running");
    await shoot(page, "dragging");
  });
  const wider = await width.inputValue();
  expect(Number(wider)).toBeGreaterThan(Number(firstWidth) * 2);

  await page.keyboard.press("ControlOrMeta+Z");
  await expect(width).toHaveValue(firstWidth);
  await expect.poll(() => project.read(file)).toBe(original);
  await untilLive(page);
  const afterUndo = await askGame(page, (game) => game.version());

  await page.keyboard.press("ControlOrMeta+Shift+Z");
  await expect.poll(() => askGame(page, (game) => game.version())).toBe(afterUndo + 1);
  await page.reload();
  await expect(openTitle(page)).toHaveText("zigzag-ghost");
  await expect(width).toHaveValue(wider);
  await untilSaved(page);
  expect(project.read(file)).toBe(original.replace(`"width": ${firstWidth}`, `"width": ${wider}`));
});

async function buildTankTree(page) {
  await newDocument(page, "tree", "tank");
  const root = await addByTyping(page, "reactive selector");
  await addByTyping(page, "sequence");
  await addByTyping(page, "at no health");
  await addByTyping(page, "die");
  await selectNode(nodeById(page, root));
  const reel = await addByTyping(page, "sequence");
  await addByTyping(page, "when hit");
  const stun = await addByTyping(page, "stand stunned");
  await setField(inspector(page), "Seconds", 2);
  await selectNode(nodeById(page, root));
  const walk = await addByTyping(page, "walk to nearest");
  await choose(inspector(page), "Actor", "kid");
  return { root, reel, stun, walk };
}

/** Throws the shield along the line from the knight to the tank, and steps up to the tick on which it hits. */
async function hitWithShield(page, index) {
  const [knight] = await entitiesOf(page, "knight");
  const { screen, health } = (await entitiesOf(page, "tank"))[index];
  await gameView(page).click({
    position: { x: screen.x * 1.5 - knight.screen.x / 2, y: screen.y * 1.5 - knight.screen.y / 2 },
  });
  for (let tick = 0; tick < 90; tick++) {
    const before = await entitiesOf(page, "tank");
    await step(page);
    const after = await entitiesOf(page, "tank");
    if (after.length < before.length || after[index].health < health) return { before, after };
  }
  throw new Error("The shield never hit the tank.");
}

test("a designer builds a tank from nothing", FIRST_DAY, async ({ page, project }) => {
  await page.goto("/");
  await pauseAtStart(page);
  const { root, stun, walk } = await buildTankTree(page);
  await expect(problems(page)).toHaveText("No problems");

  await runCommand(page, "Make an actor of this tree");
  await giveName(page, "tank");
  await setField(documentForm(page), "Health", 2);
  await setField(documentForm(page), "Speed", 0.5);
  await button(page, "Drop an actor in").click();
  await page.getByRole("menuitem", { name: "tank", exact: true }).click();
  const [knight] = await entitiesOf(page, "knight");
  for (const [x, y] of [
    [-80, 0],
    [-150, -90],
    [150, -90],
  ]) {
    await gameView(page).click({ position: { x: knight.screen.x + x, y: knight.screen.y + y } });
  }
  await page.keyboard.press("Escape");
  await expect.poll(() => entitiesOf(page, "tank")).toHaveLength(3);
  await step(page, 2);
  await watch(page, (await entitiesOf(page, "tank"))[0]);
  await expect(nodeById(page, walk)).toHaveAttribute("data-status", "running");

  const { before, after } = await hitWithShield(page, 0);
  expect(after.map(({ x, y }, index) => x !== before[index].x || y !== before[index].y)).toEqual([false, true, true]);
  await expect(nodeById(page, stun)).toHaveAttribute("data-status", "running");
  await shoot(page, "stunned");

  await test.step("a branch added during the stun leaves its timer alone", async () => {
    await runCommand(page, "Step one second");
    await selectNode(nodeById(page, root));
    await addByTyping(page, "sequence");
    await addByTyping(page, "wait");
    await untilLive(page);
    await step(page, 59);
    expect(await runningIn(page, after[0])).toContain(stun);
    await step(page);
    expect(await runningIn(page, after[0])).not.toContain(stun);
  });

  await test.step("deleting the running node says what restarted", async () => {
    await step(page);
    await selectNode(nodeById(page, walk));
    await page.keyboard.press("Delete");
    await expect(messages(page)).toContainText(
      /"Walk to .*kid" was removed .* "Reactive selector" restarted in 3 agents/,
    );
    await shoot(page, "restarted");
    await page.keyboard.press("ControlOrMeta+Z");
    await untilLive(page);
  });

  await test.step("at no health it dies", async () => {
    expect((await hitWithShield(page, 0)).after).toHaveLength(2);
  });

  await test.step("a childless decorator is saved and marked, and the game keeps the last good tree", async () => {
    await selectNode(nodeById(page, root));
    const invert = await addByTyping(page, "invert");
    await expect(nodeById(page, invert).getByRole("img", { name: "error" })).toBeVisible();
    await expect(problems(page)).toContainText("Invert needs a child");
    await expect
      .poll(() => project.readJson("night-watch/trees/tank.tree.json").nodes[invert])
      .toEqual({ type: "invert" });
    await expect(syncSign(page)).toContainText("last good version of tank");
    await step(page);
    expect(await runningIn(page, after[1])).toContain(walk);
    await shoot(page, "held-back");

    await page.reload();
    await expect(syncSign(page)).toContainText("last good version of tank");
    await expect.poll(() => askGame(page, (game) => game.ready())).toBe(true);
    await documentRow(page, "actor:tank").dragTo(gameView(page), { targetPosition: { x: 50, y: 200 } });
    await expect.poll(async () => runningIn(page, (await entitiesOf(page, "tank"))[0] ?? {})).toContain(walk);
  });
});
