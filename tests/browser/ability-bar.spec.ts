import { expect, test } from "./fixture.ts";
import { drawn, firstOf, openPaused, step } from "./game-actions.ts";
import { fileOf } from "./inspector-project.ts";

const ability = (name: string, params: object): object => ({
  name,
  root: "start",
  nodes: {
    start: { type: "ability", params: { windUp: 0.5, recovery: 0, ...params }, children: ["dose"] },
    dose: { type: "applyEffect", params: { effect: "vigour" } },
  },
});
const documents = {
  "effect:vigour": { seconds: 2 },
  "commands:rally": ability("<b>Rally</b>", { input: "rally", cooldown: 4 }),
  "commands:secret": ability("Secret", { input: "secret", unlockedWhen: false }),
  "controls:keys": { buttons: { rally: { keys: ["KeyQ"] }, secret: { keys: ["MouseRight"] } } },
  "actor:captain": { controls: "keys", abilities: ["rally", "secret"] },
  "scenario:drill": { spawns: [{ actor: "captain" }], player: "captain" },
};

const filesOf = (all: Record<string, object>) =>
  Object.fromEntries(
    Object.entries(all).map(([key, fields]) => {
      const [kind, id] = key.split(":");
      return [fileOf(key), { format: 1, kind, id, ...fields }];
    }),
  );

test.use({ examples: false, files: filesOf(documents) });

test("the ability bar follows a use, its cooldown and a refusal, and an effect drains beside the health", async ({
  page,
}) => {
  await openPaused(page, "drill");
  const slots = page.getByRole("list", { name: "Abilities" }).getByRole("listitem");
  const [rally, secret] = [slots.first(), slots.last()];
  await expect(rally).toHaveAccessibleName("<b>Rally</b>: ready");
  await expect(secret).toHaveAccessibleName("Secret: locked");
  await expect(slots.locator("kbd")).toHaveText(["Q", "RMB"]);

  await page.keyboard.press("q");
  await step(page, 10);
  await expect(rally).toHaveAccessibleName(/active$/);
  await step(page, 80);
  await expect(rally).toHaveAccessibleName(/cooling down$/);
  await expect(rally.locator(".seconds")).toHaveText("3");
  const vigour = page.getByRole("meter", { name: "Vigour" });
  expect(Number(await vigour.getAttribute("aria-valuenow"))).toBeCloseTo(50, -1);

  await page.keyboard.press("q");
  await step(page, 2);
  const reason = page.getByText("<b>Rally</b>: it is cooling down");
  await expect(reason).toBeVisible();
  await expect(rally).toHaveClass(/refused/);
  await step(page, 160);
  await expect(rally).toHaveAccessibleName(/ready$/);
  await expect(reason.or(vigour)).toHaveCount(0);

  await secret.hover();
  await expect(page.getByText("Secret · locked")).toBeVisible();
});

test.describe("in a fight, in a pane as small as the editor's", () => {
  const fight = {
    "commands:jab": {
      root: "start",
      nodes: {
        start: { type: "ability", params: { input: "jab", windUp: 0.1, recovery: 0.1 }, children: ["hit", "ouch"] },
        hit: { type: "hitCircle", params: { radius: 5, amount: 1 } },
        ouch: { type: "damage", params: { target: { expr: "self" }, amount: 1 } },
      },
    },
    "controls:keys": {
      buttons: { block: { keys: ["MouseLeft"] }, jab: { keys: ["Space"] }, taunt: {} },
      gestures: [{ on: "enemy", action: "taunt", label: "Taunt {target}" }],
    },
    "actor:captain": { controls: "keys", team: "players", health: 4, abilities: ["jab"] },
    "actor:post": { health: 9 },
    "scenario:drill": {
      spawns: [
        { actor: "captain", position: [8, 8] },
        { actor: "post", position: [11, 8] },
      ],
      player: "captain",
      hud: [{ label: "Life", style: "bar", value: { expr: "self.health" }, max: 4 }],
    },
  };
  test.use({ viewport: { width: 435, height: 284 }, files: filesOf(fight) });
  test.beforeEach(({ page }) => openPaused(page, "drill"));

  test("a key's name is whole, and actions with the same key share a line", async ({ page }) => {
    const key = page.getByRole("list", { name: "Abilities" }).locator("kbd");
    await expect(key).toHaveText("Space");
    expect(await key.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
    await expect(page.getByRole("list", { name: "Controls" }).getByRole("listitem")).toHaveText(["ClickTaunt · Block"]);
  });

  test("a scenario's own health bar is the only one, also after a hit", async ({ page }) => {
    await page.keyboard.press("Space");
    await step(page, 20);
    await expect(page.getByRole("meter", { name: "Life" })).toHaveAttribute("aria-valuetext", "3 / 4");
    await expect(page.getByRole("meter")).toHaveCount(1);
  });

  test("the hint under the pointer keeps away until 2 s after the last hit", async ({ page }) => {
    const hint = page.getByRole("tooltip").getByText("Taunt Post");
    const { screen } = await firstOf(page, "post");
    await page.mouse.move(screen.x, screen.y);
    await expect(hint).toBeVisible();
    await page.keyboard.press("Space");
    await step(page, 2);
    await expect(hint).toBeHidden();
    // The wind-up is 6 ticks, and the hit lands on the next.
    await step(page, 118);
    await drawn(page);
    await expect(hint).toBeHidden();
    await step(page, 15);
    await expect(hint).toBeVisible();
  });
});
