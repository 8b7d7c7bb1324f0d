// Follows "Making one" of docs/abilities.md.
import { addByTyping, canvas } from "./canvas-actions.ts";
import {
  documentAction,
  documentRow,
  entitiesOf,
  gamePanel,
  gameView,
  giveName,
  newDocument,
  openTitle,
  pauseAtStart,
  problems,
  step,
  untilDrawn,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, choose, documentForm, inspector, setField, unfold } from "./inspector-actions.ts";

test("a ring of slowing shards is made in the editor alone, and used in the game", async ({ page, project }) => {
  const form = documentForm(page);
  await page.goto("/");
  await untilDrawn(page);
  await gamePanel(page).getByRole("combobox", { name: "Scenario" }).selectOption("dungeon-sandbox");
  await expect.poll(() => entitiesOf(page, "dungeon-dummy")).toHaveLength(3);
  await pauseAtStart(page);

  await newDocument(page, "effect", "frostbite");
  await setField(form, "Duration", 3);
  await setField(form, "Speed", 0.4);

  await documentAction(page, "actor:dungeon-shard", "Extend this actor");
  await giveName(page, "ice-shard");
  await expect(openTitle(page)).toHaveText("ice-shard");
  await choose(await unfold(form, "Projectile"), "Effect", "frostbite");

  await documentRow(page, "controls:dungeon").click();
  await setField(form, "Add to Buttons", "ring");
  await button(await unfold(form, "ring"), "Add to Keys").click();
  await page.keyboard.press("KeyQ");

  await newDocument(page, "ability", "frost-ring");
  await canvas(page).locator("[data-root]").click();
  await setField(inspector(page), "Input", "ring");
  await setField(inspector(page), "Cooldown", 4);
  await canvas(page).focus();
  await addByTyping(page, "launch");
  await choose(inspector(page), "Actor", "ice-shard");
  await setField(inspector(page), "Count", 12);
  await setField(inspector(page), "Spread", 360);

  await documentRow(page, "actor:dungeon-hero").click();
  await button(form, "Add to Abilities").click();
  await choose(form, "Abilities 9", "frost-ring");
  await expect(problems(page)).toContainText("No problems");
  const files = ["effects/frostbite.effect", "actors/ice-shard.actor", "abilities/frost-ring.commands"];
  await expect.poll(() => files.filter((file) => !project.exists(`dungeon/${file}.json`))).toEqual([]);
  await untilDrawn(page);
  await documentRow(page, "commands:frost-ring").click();

  const slot = page
    .frameLocator(".game-view iframe")
    .getByRole("list", { name: "Abilities" })
    .getByRole("listitem")
    .last();
  await expect(slot.locator("kbd")).toHaveText("Q");
  await gameView(page).click({ position: (await entitiesOf(page, "dungeon-hero"))[0].screen });
  await step(page, 5);
  await page.keyboard.press("KeyQ");
  // The wind-up of 0.15 s is 9 ticks.
  await step(page, 9);
  expect(await entitiesOf(page, "ice-shard")).toEqual([]);
  await step(page, 6);
  const [hero] = await entitiesOf(page, "dungeon-hero");
  const shards = await entitiesOf(page, "ice-shard");
  const turns = shards.map(({ heading }) => Math.round(heading - hero.heading + 720) % 360);
  expect(turns.sort((a, b) => a - b)).toEqual(Array.from({ length: 12 }, (_, index) => index * 30));
  await expect(slot.locator(".seconds")).toHaveText("4");
  await page.mouse.move(0, 0);
  await page.screenshot({ path: test.info().outputPath("ring.png") });

  await step(page, 60);
  const struck = (await entitiesOf(page, "dungeon-dummy")).filter(({ health }) => health < 500);
  expect(struck.length).toBeGreaterThan(0);
  expect(struck.map(({ effects }) => effects)).toEqual(struck.map(() => ["frostbite"]));
  expect(await entitiesOf(page, "ice-shard")).toEqual([]);
});
