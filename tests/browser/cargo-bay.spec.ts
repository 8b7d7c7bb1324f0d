import { loadPhysics, World } from "@rehearse/gameplay";
import { readExample } from "../example.fixture.ts";
import { expect, test } from "./fixture.ts";
import {
  aimAt,
  cameraAtRest,
  drawn,
  firstOf,
  holdKey,
  keepPicture,
  openPaused,
  screenOf,
  step,
  tickOf,
  walkTo,
} from "./game-actions.ts";

const near = (value: number) => expect.closeTo(value, 0);

test("the loader throws, jumps, opens the door by its knob and carries a crate onto a plate", async ({ page }) => {
  await openPaused(page, "cargo-bay");
  const [robot, crate, door] = ["bay-robot", "bay-crate", "bay-door"].map((actor) => () => firstOf(page, actor));
  const isIn = async (state: string) =>
    page.evaluate(({ entity }) => window.rehearse.running(entity), await robot()).then((ids) => ids.includes(state));
  const click = async (button: "left" | "right" = "left", ticks = 30) => {
    await page.mouse.down({ button });
    await page.mouse.up({ button });
    await step(page, ticks);
  };
  const walk = (x: number, y: number, speed = 4) => walkTo(page, "bay-robot", x, y, speed);

  await test.step("the hand is on the very point that the ray met, and the wheel moves it", async () => {
    await aimAt(page, 9, 7);
    await click("left", 90);
    expect(await isIn("carry")).toBe(true);
    await page.mouse.wheel(0, -100);
    await expect.poll(() => step(page, 60).then(crate)).toMatchObject({ x: expect.closeTo(3.73, 1) });
    await step(page, 60);
    await cameraAtRest(page);
    const arm = await page.evaluate(({ entity }) => window.rehearse.arm(entity), await robot());
    // One notch makes the hold 1.45 m, and the crate's top is 0.25 + 0.35 m up.
    const held = await screenOf(page, 1.8 + 1.45, 7, 0.6);
    expect([arm.length, Math.hypot(arm[3].x - held.x, arm[3].y - held.y) < 2]).toEqual([4, true]);
    await keepPicture(page, "held");
  });

  await test.step("it cannot jump with the crate, so it throws it over and follows", async () => {
    await expect(page.getByRole("listitem").filter({ hasText: "Jump" })).toHaveAttribute("aria-disabled", "true");
    await walk(4.4, 7, 3.4);
    await step(page, 30);
    await click("right", 90);
    expect(await crate()).toMatchObject({ x: near(11.3), z: 0 });
    await holdKey(page, "d", 15);
    await page.keyboard.press("Space");
    await holdKey(page, "d", 12);
    expect([await isIn("jump"), (await robot()).z > 0.6]).toEqual([true, true]);
    await keepPicture(page, "jump");
    await holdKey(page, "d", 40);
    expect([(await robot()).x > 8, (await robot()).z]).toEqual([true, 0]);
  });

  await test.step("the door stops it, until it is pushed open by the knob", async () => {
    await walk(9, 8.3);
    await walk(18, 8.3);
    expect((await robot()).x).toBeCloseTo(16.2 - 0.15 - 0.35, 1);
    await walk(15, 7.5);
    await aimAt(page, 21, 7.5);
    await click();
    await walk(16.6, 7.5, 3.4);
    await aimAt(page, 20, 4.5, 60);
    await keepPicture(page, "door");
    await click();
    expect(Math.abs((await door()).heading)).toBeLessThan(25);
  });

  await test.step("the crate presses a plate", async () => {
    await walk(16.6, 8.3);
    await walk(9.6, 8.3);
    const { x, y } = await crate();
    await walk(x - 1.6, y);
    await aimAt(page, 17, y);
    await click();
    await walk(13, 7.9, 3.4);
    await aimAt(page, 21, 7.9);
    await walk(19.9, 10.1, 3.4);
    await aimAt(page, 23.5, 10.1, 90);
    await click();
    await expect(page.getByRole("list", { name: "Progress" })).toContainText("Plates1 / 3");
    await drawn(page);
    await keepPicture(page, "plate");
  });
});

test("the cargo bay gives one hash in Node and in Chromium, also when it is restored in mid-swing", async ({
  page,
}) => {
  await loadPhysics();
  const { documents } = readExample("cargo-bay");
  const hash = () => page.evaluate(() => window.rehearse.hash());
  const runTo = async (world: World, tick: number) => {
    while (world.tick < tick) world.step();
    await step(page, tick - (await tickOf(page)));
    expect(await hash()).toBe(world.hash());
  };

  const swing = new World({ documents, scenario: "crate-swings" });
  await openPaused(page, "crate-swings");
  await runTo(swing, 72);
  expect((await firstOf(page, "bay-crate")).speed).toBeGreaterThan(3);
  const goBack = await page.evaluateHandle(() => window.rehearse.bookmark());
  await runTo(swing, 150);
  await goBack.evaluate((restore) => restore());
  expect(await tickOf(page)).toBe(72);
  await runTo(swing, 150);

  const whole = new World({ documents, scenario: "loader-stows-the-cargo" });
  await openPaused(page, "loader-stows-the-cargo");
  for (const tick of [300, 1000, 1800]) await runTo(whole, tick);
  await expect(page.getByRole("dialog", { name: "All stowed" })).toBeVisible();
});
