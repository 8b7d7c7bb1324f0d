import { expect, test } from "./fixture.ts";
import { openPaused, step } from "./game-actions.ts";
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

test.use({
  examples: false,
  files: Object.fromEntries(
    Object.entries(documents).map(([key, fields]) => {
      const [kind, id] = key.split(":");
      return [fileOf(key), { format: 1, kind, id, ...fields }];
    }),
  ),
});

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
