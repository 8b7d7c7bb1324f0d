import { nodeById, selectNode } from "./canvas-actions.ts";
import { first, momentOf, playVisit, scrubTo, stepSeconds, untilMoment, why, yard } from "./debugger.fixture.ts";
import {
  askGame,
  documentRow,
  entitiesOf,
  gamePanel,
  messages,
  openTitle,
  pauseAtStart,
  runCommand,
  syncSign,
  untilLive,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { button, choose, dragSlider, inspector, setField, textBox } from "./inspector-actions.ts";
import { FIRST_DAY } from "./screens.ts";

test.use(yard);

const tab = (page, name: string) => page.getByRole("tab", { name, exact: true });
const hashOf = (page) => askGame(page, (game) => game.hash());
const breakOn = (page, event: string) =>
  button(inspector(page).getByRole("group", { name: "Break on" }), event).click();

async function playUntilHit(page, words: string | RegExp): Promise<number> {
  await button(gamePanel(page), "Play").click();
  await expect(messages(page)).toContainText(words);
  await expect(button(gamePanel(page), "Play")).toBeVisible();
  return momentOf(page);
}

test("a designer finds out why it did not attack", FIRST_DAY, async ({ page }) => {
  await playVisit(page);
  await stepSeconds(page, 4);
  expect((await first(page, "hero")).health).toBe(5);

  await scrubTo(page, 7 * 60 - 5 * 60 - 30);
  await expect(syncSign(page)).toHaveText("5.5 s in the past");
  expect((await first(page, "hero")).x).toBeCloseTo(8);
  await watch(page, await first(page, "archer"));
  await selectNode(nodeById(page, "shoot"));
  await expect(why(page)).toContainText("Not reached: In range failed: distance(self, player()) was 6.1, needs < 6");
  await tab(page, "Timeline").click();
  await expect(page.getByRole("button", { name: /^Rest, from 1.0 s to 1.5 s/ })).toBeVisible();
  await keepPicture(page, "why");

  await breakOn(page, "Start");
  await expect(nodeById(page, "shoot")).toHaveAttribute("data-break");
  await expect(inspector(page).getByRole("combobox", { name: "Break for" })).toHaveText(/^Archer 1 alone/i);

  // Both archers would now shoot, and the second on the very next tick.
  await scrubTo(page, 30);
  await button(inspector(page), "Go to the cause").click();
  await setField(inspector(page), "When", "distance(self, player()) < (self.x > 15 ? 20 : 6.55)");
  await expect(syncSign(page)).toHaveText("Live, replaying input to 7.0 s");
  // The hero is within 6.55 m of x = 14.1 from x = 7.6 on, which it reaches in 56 ticks. The 57th tick sees that.
  expect(await playUntilHit(page, /"Shoot" starts for Archer 1/i)).toBe(57);
  await expect(why(page)).toContainText("Succeeded");
  await keepPicture(page, "breakpoint");

  await stepSeconds(page, 3);
  await expect(why(page)).toContainText("Not reached: In range failed");
  expect(await first(page, "hero")).toMatchObject({ health: 3, x: expect.closeTo(2) });
  await scrubTo(page, 69);
  await selectNode(nodeById(page, "reload"));
  await expect(why(page)).toContainText("Cooling down for 29.8 s more");
});

test("a machine: why, a breakpoint on a transition, and another past", async ({ page }) => {
  await playVisit(page);
  await scrubTo(page, 90);
  await watch(page, await first(page, "sentry"));
  await selectNode(
    nodeById(page, "alert").getByText("Alert", { exact: true }).locator("xpath=ancestor::*[@data-node-id][1]"),
  );
  await expect(why(page)).toContainText("Not active: the machine has been in Calm since 0.0 s");
  await expect(why(page)).toContainText("was not taken: distance(self, player()) was 4, needs < 3");
  await keepPicture(page, "why-machine");
  await selectNode(nodeById(page, "spots"));
  await page.keyboard.press("F9");
  await setField(inspector(page), "When", "distance(self, player()) < 4.5");
  await untilLive(page);
  expect(await playUntilHit(page, /is taken for Sentry 1/i)).toBe(91);
  await expect(why(page)).toContainText("Taken: distance(self, player()) was 4, which is < 4.5");
  await expect(nodeById(page, "alert")).toHaveAttribute("data-status", "running");
  await stepSeconds(page, 1);
  expect((await first(page, "sentry")).x).toBeGreaterThan(9);
});

test("a command queue: why, a breakpoint on a failure, and another past", async ({ page }) => {
  await playVisit(page);
  await scrubTo(page, 60);
  await watch(page, await first(page, "courier"));
  await documentRow(page, "commands:errand").click();
  await selectNode(nodeById(page, "deliver"));
  await expect(why(page)).toContainText("Not reached: Pack has been running since 0.0 s");
  await selectNode(nodeById(page, "check"));
  await breakOn(page, "Failure");
  expect(await playUntilHit(page, /"Escort is near" fails for Courier 1/i)).toBe(91);
  await expect(why(page)).toContainText("Failed: distance(self, player()) was 4, needs < 3");
  await keepPicture(page, "why-commands");

  await stepSeconds(page, 1);
  await scrubTo(page, 170);
  await expect(why(page)).toContainText("At 1.5 s: Failed: distance(self, player()) was 4, needs < 3");
  await scrubTo(page, 91);
  await button(gamePanel(page), "Step back one tick").click();
  await untilMoment(page, 90);
  await setField(inspector(page), "When", "distance(self, player()) < 5");
  await untilLive(page);
  await stepSeconds(page, 1);
  await expect(nodeById(page, "deliver")).toHaveAttribute("data-status", "running");
  expect((await first(page, "courier")).x).toBeGreaterThan(9);
});

test("a blend: why, a breakpoint on a behaviour, and another past", async ({ page }) => {
  await playVisit(page);
  const before = await first(page, "rat");
  await scrubTo(page, 30);
  await watch(page, await first(page, "rat"));
  await documentRow(page, "steering:scurry").click();
  await selectNode(nodeById(page, "fear"));
  await expect(why(page)).toContainText(/^No answer: the target was 3.\d m away, needs <= 2/);
  await keepPicture(page, "why-blend");
  await breakOn(page, "No answer");
  expect(await playUntilHit(page, /"Keep away" has no answer for Rat 1/i)).toBe(31);
  await breakOn(page, "No answer");
  await setField(inspector(page), "Range", 9);
  await untilLive(page);
  await stepSeconds(page, 1);
  await expect(why(page)).toContainText("Has had an answer since 0.5 s");
  await scrubTo(page, 180);
  expect((await first(page, "rat")).y).toBeGreaterThan(before.y + 0.3);
});

test("a formation: why, a breakpoint on a shape, and another past", async ({ page }) => {
  await playVisit(page);
  const spread = async () =>
    Math.max(...(await entitiesOf(page, "soldier")).map(({ x, y }) => Math.hypot(x - 14, y - 10)));
  expect(await spread()).toBeCloseTo(1, 1);
  await scrubTo(page, 60);
  await tab(page, "Agents").click();
  await page.getByRole("searchbox", { name: "Filter the agents" }).fill("horn");
  await expect(page.getByRole("list", { name: "Agents in the game" }).getByRole("listitem")).toHaveCount(1);
  await page.getByRole("button", { name: /^Banner 1/i }).click();
  await documentRow(page, "formation:ring").click();
  await selectNode(nodeById(page, "circle"));
  await expect(why(page)).toContainText("Not reached: Wait for the horn has been running since 0.0 s");
  await breakOn(page, "Start");
  await setField(inspector(page), "Radius", 2.5);
  await untilLive(page);
  expect(await playUntilHit(page, /"Ring" starts for Banner 1/i)).toBe(91);
  await expect(why(page)).toContainText("Running since 1.5 s: 4 slots");
  await scrubTo(page, 180);
  expect(await spread()).toBeCloseTo(2.5, 1);
  await keepPicture(page, "why-formation");
});

test("trails bend while a parameter is dragged, and show what then happens", async ({ page }) => {
  await playVisit(page);
  await scrubTo(page, 20);
  const rat = await first(page, "rat");
  await watch(page, rat);
  const trails = async () => {
    await expect.poll(() => askGame(page, (game) => game.trails() !== null && game.ready())).toBe(true);
    return askGame(page, (game) => game.trails());
  };
  const before = await trails();
  expect(before).toMatchObject({ now: [{ entity: rat.entity }], earlier: [] });
  await documentRow(page, "steering:scurry").click();
  await selectNode(nodeById(page, "fear"));
  await dragSlider(inspector(page), "Range", 0.6, async () => {
    await untilLive(page);
    const { now, earlier } = await trails();
    expect(earlier).toEqual(before.now);
    expect(now[0].points.at(-2)).toBeGreaterThan(before.now[0].points.at(-2) + 0.5);
    await keepPicture(page, "trails");
  });
  await untilLive(page);
  const [{ points }] = (await trails()).now;
  await stepSeconds(page, 4);
  const { x, y, z } = await first(page, "rat");
  expect([x, y, z]).toEqual(points.slice(-3));

  await tab(page, "Agents").click();
  await page.getByRole("searchbox", { name: "Filter the agents" }).fill("soldier");
  await button(page, "Trails for these").click();
  await expect.poll(async () => (await trails()).now.length).toBe(5);
  await button(page, "What-if trails").click();
  await expect.poll(() => askGame(page, (game) => game.trails())).toBe(null);
});

test("a moment before an edit shows the graph as it was, until the designer goes on from there", async ({
  page,
  project,
}) => {
  await playVisit(page);
  await watch(page, await first(page, "archer"));
  await selectNode(nodeById(page, "reload"));
  await setField(inspector(page), "Seconds", 4);
  await untilLive(page);
  await stepSeconds(page, 1);
  const present = await hashOf(page);

  await scrubTo(page, 100);
  const notice = page.getByRole("status", { name: "Past version" });
  await expect(notice).toContainText("Read-only");
  await expect(nodeById(page, "reload")).toContainText("Cooldown 30 s");
  await expect(nodeById(page, "guard")).toHaveAttribute("data-status", "running");
  await expect(textBox(inspector(page), "Seconds")).toBeDisabled();
  await selectNode(nodeById(page, "flinch"));
  await page.keyboard.press("Delete");
  await expect(messages(page)).toContainText("as it was");
  await keepPicture(page, "past");
  await button(notice, "Back to the present").click();
  await expect(nodeById(page, "reload")).toContainText("Cooldown 4 s");
  expect(await hashOf(page)).toBe(present);

  await scrubTo(page, 30);
  await button(notice, "Go on from here").click();
  await expect(nodeById(page, "reload")).toContainText("Cooldown 4 s");
  await button(gamePanel(page), "Take the controls").click();
  await expect(syncSign(page)).toHaveText("Live: the game runs what you see");
  await expect.poll(() => momentOf(page)).toBeGreaterThan(90);
  expect((await first(page, "hero")).x).toBeCloseTo(5);
  expect(project.readJson("archer.tree.json").nodes).toMatchObject({ flinch: {}, reload: { params: { seconds: 4 } } });
});

test("values, events, visits, the timeline and an expression's breakpoint", async ({ page }) => {
  await page.goto("/");
  await pauseAtStart(page);
  await stepSeconds(page, 3);
  await watch(page, await first(page, "archer"));
  await tab(page, "Timeline").click();
  await tab(page, "Values").click();
  await expect(textBox(inspector(page), "looks")).toHaveValue("2");
  await expect(inspector(page).getByRole("img", { name: "looks over the last 10 s: from 0 to 2" })).toBeVisible();
  await textBox(inspector(page), "looks").click();
  await page.keyboard.type("many");
  await page.keyboard.press("Enter");
  await expect(inspector(page).getByRole("alert")).toHaveText("Write a number, such as 2.5.");
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("7");
  await page.keyboard.press("Enter");
  await expect(inspector(page).locator(".value-flash")).toHaveCount(1);
  await inspector(page).getByRole("combobox", { name: "Event" }).fill("noise");
  await button(inspector(page), "Send").click();
  await stepSeconds(page, 1);
  await expect(textBox(inspector(page), "scares")).toHaveValue("1");
  await expect(page.getByRole("button", { name: "Set looks to 7; Sent noise, at 3.0 s" })).toBeVisible();
  await keepPicture(page, "values");

  await page.getByRole("button", { name: "noise, at 3.0 s", exact: true }).click();
  await untilMoment(page, 181);
  await expect(textBox(inspector(page), "looks")).toHaveValue("7");
  await tab(page, "Visits").click();
  await expect(inspector(page).getByRole("listitem").locator("strong")).toHaveText([
    "Reactive selector",
    "Sequence",
    "On noise",
    /^Set scares/,
    "Rest",
    "Sequence",
    "Keep watch",
  ]);
  for (let visit = 0; visit < 5; visit++) await button(inspector(page), "Next visit").click();
  await expect(openTitle(page)).toHaveText("rounds");
  await expect(why(page)).toContainText("Halted by On noise");
  await keepPicture(page, "visits");

  await page.getByRole("button", { name: /^Look out, from 0.0 s to 1.0 s, succeeded/ }).click();
  await expect.poll(() => momentOf(page)).toBeLessThan(62);
  await tab(page, "Breakpoints").click();
  await textBox(inspector(page), "Break when").fill("lookz > 1");
  await page.keyboard.press("Enter");
  await expect(inspector(page).getByRole("alert")).toContainText('Did you mean "looks"?');
  await textBox(inspector(page), "Break when").fill("looks > 1");
  await choose(inspector(page), "Whose expression", "all");
  await button(inspector(page), "Add").click();
  // A round takes 91 ticks, and counts in its 61st.
  expect(await playUntilHit(page, "looks > 1 turns true")).toBe(152);
});

test("the canvas follows the running node into a subtree, and the heat shows the whole crowd", async ({ page }) => {
  await page.goto("/");
  await pauseAtStart(page);
  await stepSeconds(page, 2);
  await watch(page, await first(page, "archer"));
  await button(page, "Heat of the whole crowd").click();
  await expect(page.getByRole("status", { name: "Heat" })).toContainText(/Over 2.0 s: .* in all, 3 never reached/);
  await expect(nodeById(page, "guard")).toHaveAttribute("data-heat", /^2 in it · .*s$/);
  for (const id of ["duck", "reload", "shoot"])
    await expect(nodeById(page, id)).toHaveAttribute("data-heat", "never reached");
  await keepPicture(page, "heat");
  await runCommand(page, "Follow the running node");
  await expect(openTitle(page)).toHaveText("rounds");
  await expect(page.locator(".crumb")).toHaveText("archer");
  await expect(nodeById(page, "look")).toHaveAttribute("data-status", "running");
});
