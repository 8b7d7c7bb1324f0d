import { askGame, documentRow, gamePanel } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, documentForm } from "./inspector-actions.ts";
import { documentOf, fileOf } from "./inspector-project.ts";
import { showForms } from "./map-actions.ts";

const COINS = { "world.coins": { type: "number" } };
const documents = {
  "actor:miner": {},
  "commands:earn": {
    blackboard: COINS,
    root: "start",
    nodes: {
      start: { type: "commandSequence", children: ["add"] },
      add: { type: "setValue", params: { key: "world.coins", value: { expr: "world.coins + 3" } } },
    },
  },
  "scenario:gate": {
    opensFirst: true,
    spawns: [{ actor: "miner" }],
    player: "miner",
    hud: [{ label: "Coins", value: { expr: "world.coins" } }],
    triggers: [{ name: "Pay day", on: "time", at: 0.2, commands: "earn" }],
    win: { when: { expr: "world.coins == 3" } },
    next: "vault",
    carry: { values: ["world.coins"] },
  },
  "scenario:vault": { extends: "gate", next: "", win: { when: { expr: "world.coins == 6" }, title: "All done" } },
};

test.use({
  examples: false,
  files: Object.fromEntries(Object.entries(documents).map(([key, fields]) => [fileOf(key), documentOf(key, fields)])),
});

test("a trigger wins a level, and the next one starts and restarts with what was carried", async ({ page }) => {
  await page.goto("/");
  const game = page.frameLocator("iframe[title=Game]");
  await documentRow(page, "scenario:gate").click();
  await showForms(page);
  await expect(documentForm(page).getByRole("status", { name: "Triggers 1 now" })).toHaveText("done");
  await expect(game.getByRole("button", { name: "Next level" })).toBeVisible();
  await game.getByRole("button", { name: "Next level" }).click();
  await expect(page.getByRole("combobox", { name: "Scenario" })).toHaveValue("vault");
  await expect(game.getByRole("dialog", { name: "All done" })).toBeVisible();
  await expect(game.getByRole("button", { name: "Next level" })).toHaveCount(0);

  await button(gamePanel(page), "Restart").click();
  await expect.poll(() => askGame(page, (probe) => probe.tick())).toBeLessThan(50);
  await expect(game.getByRole("list", { name: "Progress" })).toContainText("Coins6");
});
