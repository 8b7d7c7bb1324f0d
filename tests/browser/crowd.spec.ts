import { nodeById, selectNode } from "./canvas-actions.ts";
import { askGame, documentRow, gamePanel, untilDrawn, untilLive } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { inspector, setField } from "./inspector-actions.ts";

test("the slider fills the meadow, the times show, and an edit of the tree reaches every chick", async ({ page }) => {
  await page.goto("/");
  await untilLive(page);
  await gamePanel(page).getByRole("combobox", { name: "Scenario" }).selectOption("crowd");
  await untilDrawn(page);
  const game = page.frameLocator(".game-view iframe");
  await expect(game.getByRole("timer", { name: "Timings" })).toHaveText(
    /^Step [\d.]+ ms · Script [\d.]+ ms · Draw [\d.]+ ms/,
  );
  const slider = game.getByRole("slider", { name: /^Chicks/ });
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: width - 1, y: height / 2 } });
  const chicks = (node) =>
    askGame(
      page,
      (probe, id) => probe.entities().filter(({ entity }) => probe.running(entity).includes(id)).length,
      node,
    );
  await expect.poll(() => chicks("follow-b5nb"), { timeout: 90_000 }).toBe(10_000);
  await keepPicture(page, "crowd");

  await documentRow(page, "tree:chick").click();
  await selectNode(nodeById(page, "run-x4f2"));
  await setField(inspector(page), "Until", "false");
  await selectNode(nodeById(page, "clap-c99t"));
  await setField(inspector(page), "When", "true");
  await expect.poll(() => chicks("run-x4f2"), { timeout: 90_000 }).toBe(10_000);
});
