import { join } from "node:path";
import { BATTERY, chargeCode, LINES } from "../code.fixture.ts";
import { rehearse } from "../command.fixture.ts";
import { nodeById, selectNode } from "./canvas-actions.ts";
import { why } from "./debugger.fixture.ts";
import {
  askGame,
  entitiesOf,
  gamePanel,
  pauseAtStart,
  problems,
  step,
  syncSign,
  untilDrawn,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { drawn, keepPicture } from "./game-actions.ts";
import { button, inspector, textBox } from "./inspector-actions.ts";
import { servePlainly } from "./sharing-actions.ts";

test.use({ examples: false, files: BATTERY });

async function expectTestsToPass(page) {
  await page.getByRole("tab", { name: /^Tests/ }).click();
  await button(page, "Run 2").click();
  await expect(page.getByRole("status", { name: "Test results" })).toHaveText("2 passed, 0 failed");
}

test("a project's node is edited, tested and debugged, and saving its file reloads it in place", async ({
  page,
  project,
}) => {
  await page.goto("/");
  await pauseAtStart(page);
  await expect(problems(page)).toHaveText("No problems");
  await expect(page.getByText("Batteries")).toBeAttached();
  await expectTestsToPass(page);

  await watch(page, (await entitiesOf(page, "robot"))[0]);
  await step(page, 5);
  await selectNode(nodeById(page, "charge"));
  await expect(textBox(inspector(page), "Most")).toHaveValue("twice(50000)");
  await expect(why(page)).toContainText("Running");
  await page.getByRole("tab", { name: "Timeline" }).click();
  await expect(page.getByRole("region", { name: /^Timeline of/ })).toContainText("Charge to");
  await inspector(page).getByRole("tab", { name: "Values" }).click();
  const volts = textBox(inspector(page), "volts");
  await button(gamePanel(page), "Step back one tick").click();
  await expect(volts).toHaveValue("4");
  await step(page);

  const save = async (code) => {
    const before = await askGame(page, (game) => game.version());
    project.write("battery.nodes.ts", code);
    await expect.poll(() => askGame(page, (game) => game.version())).toBeGreaterThan(before);
  };
  await save(chargeCode({ step: "10" }));
  await expect(button(gamePanel(page), "Step back one tick")).toBeDisabled();
  await step(page);
  await expect(volts).toHaveValue("15");

  project.write("battery.nodes.ts", chargeCode({ step: "* 2" }));
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await expect(problems(page)).toContainText(`battery.nodes.ts:${LINES.step}`);
  await expect(syncSign(page)).toContainText("last good code");
  await step(page);
  await expect(volts).toHaveValue("25");
  await keepPicture(page, "mistake");

  await save(chargeCode({ step: "(undefined as any).volts", memory: "{ left: remember.number() }" }));
  await step(page);
  await page.getByRole("tab", { name: /^Log/ }).click();
  const log = page.getByRole("tabpanel", { name: /^Log/ });
  await expect(log).toContainText(`(battery.nodes.ts:${LINES.step})`);
  await expect(log).toContainText("was retyped while running");
});

test("the built site, and the game alone, have the project's nodes", async ({ page, project, server }) => {
  const folder = join(project.parent, "site");
  expect(rehearse(project, "build", "--out", folder).status).toBe(0);
  await server.stop();
  const site = await servePlainly(folder, "/studio/");
  await page.goto(site.url);
  await untilDrawn(page);
  await expectTestsToPass(page);
  await page.goto(`${site.url}game/`);
  await drawn(page);
  await expect
    .poll(() => page.evaluate(() => window.rehearse.running(window.rehearse.entities()[0].entity)))
    .toEqual(["charge"]);
  site.close();
});
