import type { Locator, Page } from "@playwright/test";
import { documentRow, untilDrawn } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { entitiesOf, firstOf, openPaused, screenOf, step } from "./game-actions.ts";
import { button, documentForm } from "./inspector-actions.ts";

/** By the standard mapping. */
const [A, B, Y, RIGHT_TRIGGER] = [0, 1, 3, 7];

interface Grasp {
  readonly axes?: readonly number[];
  readonly down?: readonly number[];
}

/** Holds a standard gamepad so, or with null unplugs it, and waits until a frame has read it. */
function hold(page: Page, grasp: Grasp | null): Promise<void> {
  return page.evaluate(async (held) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: held?.down?.includes(index) ?? false }));
    const pad = held && { connected: true, mapping: "standard", axes: held.axes ?? [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [null, pad as unknown as Gamepad | null];
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, grasp);
}

const helpOf = (page: Page) => page.getByRole("list", { name: "Controls" }).getByRole("listitem");

test("a gamepad walks, aims and throws, the help follows, and possession moves to a scout and back", async ({
  page,
  project,
}) => {
  await page.setViewportSize({ width: 720, height: 460 });
  const help = helpOf(page);
  await openPaused(page, "night-watch");
  const start = await firstOf(page, "knight");
  await page.mouse.move(20, 200);
  await hold(page, { axes: [0.575, 0, 0, 0] });
  await expect(help).toHaveText([/^Left stickD-padMove/, /^Right stickAim/, /^Right triggerPad AThrow/]);
  await step(page, 60);
  const { speed } = project.readJson("night-watch/actors/knight.actor.json");
  const knight = await firstOf(page, "knight");
  expect(knight.x).toBeCloseTo(start.x + speed / 2);

  await hold(page, { axes: [0.1, 0, 1, 0], down: [RIGHT_TRIGGER] });
  await step(page, 15);
  expect((await firstOf(page, "shield")).x).toBeGreaterThan(knight.x + 2);
  await expect(help.last()).toHaveAttribute("aria-disabled", "true");
  const sight = await page.locator(".pad-sight").boundingBox();
  expect(sight.x + sight.width / 2).toBeCloseTo((await screenOf(page, knight.x + 3, knight.y)).x, 0);

  await hold(page, { axes: [1, 0, 0, 0], down: [RIGHT_TRIGGER] });
  await hold(page, null);
  await step(page, 90);
  expect([(await firstOf(page, "knight")).x, await entitiesOf(page, "shield")]).toEqual([knight.x, []]);
  await expect(help.last()).toHaveAttribute("aria-disabled", "false");
  await page.mouse.move(30, 200);
  await expect(help.nth(1)).toHaveText("MouseAim");
  await expect(page.locator(".pad-sight")).toBeHidden();

  await openPaused(page, "steering-lab");
  const visitor = await firstOf(page, "lab-visitor");
  await hold(page, { axes: [1, 0, 0, 0], down: [A] });
  await step(page, 90);
  const scout = await firstOf(page, "lab-scout");
  expect(scout.x).toBeGreaterThan(visitor.x + 15);
  expect((await firstOf(page, "lab-visitor")).x).toBeCloseTo(visitor.x);
  await expect(help.nth(1)).toHaveText("Pad ABack to the visitor");
  await expect.poll(async () => (await firstOf(page, "lab-scout")).screen.x).toBeCloseTo(360, -1);
  await hold(page, {});
  await hold(page, { axes: [-1, 0, 0, 0], down: [A] });
  await step(page, 5);
  expect(await entitiesOf(page, "lab-scout")).toEqual([]);
  expect((await firstOf(page, "lab-visitor")).x).toBeLessThan(visitor.x - 0.3);
});

test("a pad's button and the wheel are bound by using them, and the wheel then plays instead of zooming", async ({
  page,
  project,
}) => {
  await page.goto("/");
  await untilDrawn(page);
  await documentRow(page, "controls:knight").click();
  const add = button(documentForm(page), "Add to Keys");
  const keys = () => project.readJson("night-watch/knight.controls.json").buttons.throw.keys.slice(-2);
  await add.click();
  await hold(page, { down: [Y] });
  await expect(button(documentForm(page), "Keys: PadY")).toHaveText("Pad Y");
  await add.click();
  await page.mouse.wheel(0, -100);
  await expect.poll(keys).toEqual(["PadY", "WheelUp"]);

  await openPaused(page, "night-watch");
  const { screen } = await firstOf(page, "knight");
  await page.mouse.move(100, 300);
  await page.mouse.wheel(0, -100);
  await expect.poll(() => step(page, 1).then(() => entitiesOf(page, "shield"))).toHaveLength(1);
  expect((await firstOf(page, "knight")).screen).toEqual(screen);
});

/** Pushes the left stick towards a point of the page, easing off as a thumb would, until the cursor is on it. */
async function steerTo(page: Page, to: { x: number; y: number }, down: readonly number[] = []): Promise<void> {
  await hold(page, { down });
  await page.evaluate(async ({ x, y }) => {
    const { axes } = navigator.getGamepads()[1] as unknown as { axes: number[] };
    for (let far = Number.POSITIVE_INFINITY; far > 3; await new Promise(requestAnimationFrame)) {
      const box = (document.querySelector(".pad-sight") as Element).getBoundingClientRect();
      const gap = [x - box.x - box.width / 2, y - box.y - box.height / 2];
      far = Math.hypot(...gap);
      const tilt = far > 3 ? Math.min(1, 0.2 + Math.sqrt(far) / 12) / far : 0;
      axes.splice(0, 2, ...gap.map((pixels) => pixels * tilt));
    }
  }, to);
}

test("where the controls have gestures, a stick moves a cursor that clicks things and drags items", async ({
  page,
}) => {
  await page.setViewportSize({ width: 720, height: 460 });
  await openPaused(page, "locked-house");
  await hold(page, { axes: [1, 0, 0, 0] });
  await expect(helpOf(page).first()).toHaveText("Left stickPoint");
  await steerTo(page, (await firstOf(page, "cork-gun")).screen);
  await hold(page, { down: [A] });
  await hold(page, {});
  const gun = page.getByRole("group", { name: "Inventory" }).getByRole("button");
  const playUntil = (shown: Locator) =>
    expect.poll(() => step(page, 30).then(() => shown.isVisible()), { intervals: [0] }).toBe(true);
  await playUntil(gun);
  const { x, y, width, height } = await gun.boundingBox();
  const said = page.locator(".dialogue .line");
  // The opening line comes first, and no line can be ended in its first 0.2 s.
  await playUntil(said.filter({ hasText: "cork gun" }));
  await step(page, 15);
  await expect(said).toBeVisible();
  await hold(page, { down: [B] });
  await step(page, 30);
  await expect(said).toBeHidden();

  await steerTo(page, { x: x + width / 2, y: y + height / 2 });
  await steerTo(page, (await firstOf(page, "portrait")).screen, [A]);
  await expect(gun).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText(/^Use .* on /)).toBeVisible();
  await hold(page, {});
  await playUntil(said);
  await expect(gun).toHaveAttribute("aria-pressed", "false");
});
