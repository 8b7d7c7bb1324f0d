import { nodeById, selectNode } from "./canvas-actions.ts";
import { stepSeconds, yard } from "./debugger.fixture.ts";
import { entitiesOf, pauseAtStart, watch } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, inspector, textBox } from "./inspector-actions.ts";

test.use(yard);

test("one agent's breakpoint is not shown as another's, and Enter in a value renames no node", async ({ page }) => {
  const start = button(inspector(page), "Start");
  await page.goto("/");
  await pauseAtStart(page);
  await stepSeconds(page, 1);
  const [one, other] = await entitiesOf(page, "archer");
  await watch(page, one);
  await selectNode(nodeById(page, "shoot"));
  await start.click();
  await expect(start).toHaveAttribute("aria-pressed", "true");
  await watch(page, other);
  await selectNode(nodeById(page, "shoot"));
  await expect(start).toHaveAttribute("aria-pressed", "false");

  await inspector(page).getByRole("tab", { name: "Values" }).click();
  await textBox(inspector(page), "scares").click();
  await page.keyboard.type("4");
  await page.keyboard.press("Enter");
  await expect(textBox(inspector(page), "scares")).toHaveValue("4");
  await expect(page.locator(".node-editor")).toHaveCount(0);
});
