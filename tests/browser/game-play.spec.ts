import { readDocument } from "@rehearse/bt-core";
import { runScenario } from "@rehearse/gameplay";
import { expect, SERVER_DOWN, test } from "./fixture.ts";
import { drawn, entitiesOf, firstOf, openPaused, step, tickOf } from "./game-actions.ts";

const CONTROLS = "night-watch/knight.controls.json";
const KNIGHT = "night-watch/actors/knight.actor.json";

/** Three minutes, by when the night is over one way or the other. */
const WHOLE_NIGHT = 10_800;

test.use({ viewport: { width: 600, height: 390 } });

test("opened alone, the game plays the first playable scenario in real time", async ({ page }) => {
  await page.goto("/game/");
  await expect(page).toHaveTitle("Night watch");
  await expect(page.getByRole("meter", { name: "Sleep" })).toBeVisible();
  const start = await firstOf(page, "knight");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(async () => (await firstOf(page, "knight")).x).toBeLessThan(start.x - 1);
});

test("the knight walks while a key is held, and stops when it is let go", async ({ page, project }) => {
  await openPaused(page, "night-watch");
  const start = await firstOf(page, "knight");
  await page.keyboard.down("d");
  await step(page, 30);
  await page.keyboard.up("d");
  await step(page, 30);
  const end = await firstOf(page, "knight");
  expect(end.x).toBeCloseTo(start.x + project.readJson(KNIGHT).speed / 2);
  expect(end.y).toBeCloseTo(start.y);
});

test("a click between two ticks throws the shield at the pointer, and the shield comes back", async ({ page }) => {
  await openPaused(page, "night-watch");
  const knight = await firstOf(page, "knight");
  await page.mouse.click(knight.screen.x - 200, knight.screen.y);
  await step(page, 20);
  expect((await firstOf(page, "shield")).x).toBeLessThan(knight.x - 3);
  await step(page, 30);
  const returning = await firstOf(page, "shield");
  await step(page, 2);
  expect((await firstOf(page, "shield")).x).toBeGreaterThan(returning.x);
  await step(page, 30);
  expect(await entitiesOf(page, "shield")).toEqual([]);
});

test("a shield that is thrown at a ghost's picture banishes it, and the counter says so", async ({ page }) => {
  await openPaused(page, "night-watch");
  await step(page, 420);
  const { entity, screen } = await firstOf(page, "zigzag-ghost");
  await page.mouse.move(screen.x, screen.y);
  await page.keyboard.press("Space");
  await step(page, 40);
  expect((await entitiesOf(page, "zigzag-ghost")).map((ghost) => ghost.entity)).not.toContain(entity);
  await expect(page.getByRole("listitem").filter({ hasText: "Banished" }).locator("strong")).toHaveText("1");
});

test("the help and the keys come from the controls, whose labels stay text", async ({ page, project }) => {
  await openPaused(page, "night-watch");
  const help = page.getByRole("list", { name: "Controls" }).getByRole("listitem");
  await expect(help).toHaveText([/W A S D.*Move/, /Mouse.*Aim/, /Click.*Space.*Throw the shield/]);

  project.write(CONTROLS, { ...project.readJson(CONTROLS), buttons: { throw: { label: "<b>Hurl", keys: ["KeyQ"] } } });
  await expect(help.last()).toHaveText("Q<b>Hurl");
  await page.mouse.move(50, 200);
  await page.keyboard.press("Space");
  await step(page, 2);
  expect(await entitiesOf(page, "shield")).toHaveLength(0);
  await page.keyboard.press("q");
  await step(page, 2);
  expect(await entitiesOf(page, "shield")).toHaveLength(1);
});

test("an idle knight sees the loss screen, and its button starts the night again", async ({ page }) => {
  await openPaused(page, "night-watch");
  const { health } = await firstOf(page, "kid");
  await step(page, WHOLE_NIGHT);
  await expect(page.getByRole("dialog", { name: "The kid woke up" })).toContainText("Too many nightmares");
  await expect(page.getByRole("meter", { name: "Sleep" })).toHaveAttribute("aria-valuenow", "0");
  await expect(page.getByRole("list", { name: "Controls" }).getByRole("listitem")).toHaveCount(0);
  await page.getByRole("button", { name: "Play again" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await step(page, 0);
  expect(await tickOf(page)).toBeLessThan(WHOLE_NIGHT);
  expect((await firstOf(page, "kid")).health).toBe(health);
});

test("a night that is played well ends on the win screen, and Enter starts it again", async ({ page }) => {
  await openPaused(page, "knight-wins-the-night");
  await step(page, WHOLE_NIGHT);
  await expect(page.getByRole("dialog", { name: "Morning has come" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await tickOf(page)).toBeLessThan(WHOLE_NIGHT);
});

test("a misspelt scenario is named, with the likely one", async ({ page }) => {
  await page.goto("/game/?scenario=night-wotch");
  await expect(page.getByRole("alert")).toContainText(/no scenario "night-wotch".*night-watch/);
});

test("a file that breaks on disk is named, and the game keeps its last good version", async ({ page, project }) => {
  await openPaused(page, "night-watch");
  await step(page, 10);
  const good = project.read(KNIGHT);
  project.write(KNIGHT, good.slice(0, 40));
  await expect(page.getByRole("alert")).toContainText(KNIGHT);
  await step(page, 10);
  expect([await tickOf(page), (await entitiesOf(page, "knight")).length]).toEqual([20, 1]);
  project.write(KNIGHT, good);
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("what changed while the server was away is taken in on its return", async ({ page, project, server, errors }) => {
  errors.allow(SERVER_DOWN);
  await openPaused(page, "night-watch");
  await step(page, 10);
  await server.stop();
  await expect(page.getByRole("alert")).toContainText("does not answer");
  project.write(KNIGHT, { ...project.readJson(KNIGHT), name: "Squire" });
  await server.start();
  await expect.poll(async () => (await firstOf(page, "knight")).label).toBe("Squire 1");
  expect(await tickOf(page)).toBe(10);
});

for (const scenario of ["night-watch", "knight-wins-the-night"]) {
  test(`${scenario} gives the same hash in Node and in Chromium`, async ({ page, project }) => {
    const paths = project.list().filter((path) => path.endsWith(".json"));
    const documents = paths.flatMap((path) => readDocument(path, project.read(path)).document ?? []);
    await openPaused(page, scenario);
    // A mouse that only passes over a scenario that plays itself must not change it.
    if (scenario !== "night-watch") await page.mouse.move(100, 100);
    for (const ticks of [1500, 3000, WHOLE_NIGHT]) {
      await step(page, ticks - (await tickOf(page)));
      await drawn(page);
      expect(await page.evaluate(() => window.rehearse.hash())).toBe(runScenario(documents, scenario, { ticks }).hash);
    }
  });
}
