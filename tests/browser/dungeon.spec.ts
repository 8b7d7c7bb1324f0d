// The dungeon's sandbox, played with the mouse and the keyboard.
import { expect, test } from "./fixture.ts";
import { cameraAtRest, firstOf, openPaused, screenOf, step } from "./game-actions.ts";

test.use({ examples: true });

test("the hero walks, swings and leaps to where the mouse points, and the bar shows the cooldown", async ({ page }) => {
  await openPaused(page, "dungeon-sandbox");
  const hero = () => firstOf(page, "dungeon-hero");
  const dummy = () => firstOf(page, "dungeon-dummy");
  const leap = page.getByRole("listitem", { name: /^Leap/ });
  const near = (value: number) => expect.closeTo(value, 1);

  const floor = await screenOf(page, 7, 7);
  await page.mouse.click(floor.x, floor.y);
  await step(page, 60);
  expect(await hero()).toMatchObject({ x: near(7), y: near(7) });

  await cameraAtRest(page);
  const { screen } = await dummy();
  await page.mouse.click(screen.x, screen.y);
  await step(page, 90);
  expect((await dummy()).health).toBe(490);

  await expect(leap).toHaveAccessibleName("Leap: ready");
  await cameraAtRest(page);
  const landing = await screenOf(page, 5, 11);
  await page.mouse.move(landing.x, landing.y);
  await page.keyboard.press("2");
  await step(page, 24);
  expect((await hero()).z).toBeGreaterThan(1.9);
  await page.mouse.click(floor.x, floor.y);
  await step(page, 36);
  expect(await hero()).toMatchObject({ x: near(5), y: near(11), z: 0 });

  await expect(leap).toHaveAccessibleName("Leap: cooling down");
  await page.keyboard.press("2");
  await step(page, 1);
  await expect(page.getByText("Leap: it is cooling down")).toBeVisible();
  await step(page, 90);
  await expect(leap).toHaveAccessibleName("Leap: ready");
});
