// Whether a key goes to the game or to the editor.
import { first, yard } from "./debugger.fixture.ts";
import { entitiesOf, gamePanel, untilDrawn } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button } from "./inspector-actions.ts";

test("the game says when it lacks the keys, and has them after a click on any of its controls", async ({ page }) => {
  await page.goto("/");
  await untilDrawn(page);
  const panel = gamePanel(page);
  const menu = panel.getByRole("combobox", { name: "Scenario" });
  const sign = page.frameLocator("iframe[title=Game]").locator(".silence");
  const x = async () => (await entitiesOf(page, "knight"))[0].x;
  const clicks = [
    () => button(panel, "Restart").click(),
    () => button(panel, "Debug overlay").click(),
    async () => {
      await button(panel, "Speed").click();
      await page.getByRole("menuitem").first().waitFor();
      await page.getByRole("menuitem", { name: /^2/ }).click();
    },
    async () => {
      await menu.click();
      await page.keyboard.press("Escape");
      await page.keyboard.press("d");
    },
  ];
  for (const [index, click] of clicks.entries()) {
    await page.getByRole("main").click({ position: { x: 300, y: 50 } });
    await expect(sign).toHaveText("Click to play");
    await click();
    await expect(sign).toHaveText("");
    const [key, way] = index % 2 === 0 ? ["d", 1] : ["a", -1];
    const before = await x();
    await page.keyboard.down(key);
    await expect.poll(async () => way * ((await x()) - before)).toBeGreaterThan(0.3);
    await page.keyboard.up(key);
  }
  await expect(menu).toHaveValue("night-watch");
  await button(panel, "Pause").click();
  await expect(sign).toHaveText("Paused");
});

test.describe("with a game that is too busy to hear the editor", () => {
  test.use(yard);

  test("a key that is tapped just after Restart counts in the new run", async ({ page }) => {
    await page.goto("/");
    await untilDrawn(page);
    // It gets no frame and no message until a key goes up.
    await page.frames()[1].evaluate(
      () =>
        new Promise((stalled) => {
          const { postMessage, requestAnimationFrame } = window;
          const stall = (frame) => {
            const resume = () =>
              Object.assign(window, { postMessage, requestAnimationFrame }).requestAnimationFrame(frame);
            addEventListener("keyup", resume, { once: true });
            stalled(undefined);
          };
          Object.assign(window, { postMessage: () => {}, requestAnimationFrame: stall });
        }),
    );
    await button(gamePanel(page), "Restart").click();
    await page.keyboard.press("s");
    await expect.poll(async () => (await first(page, "hero")).y).toBeCloseTo(6.1);
  });
});
