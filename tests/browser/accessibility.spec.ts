import AxeBuilder from "@axe-core/playwright";
import { canvas, nodes, pickType } from "./canvas-actions.ts";
import {
  documentRow,
  entitiesOf,
  giveName,
  openTitle,
  pauseAtStart,
  runCommand,
  step,
  untilLive,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { inspector, textBox } from "./inspector-actions.ts";
import { yard } from "./yard.fixture.ts";

test.describe("with the keyboard alone", () => {
  test.use(yard);

  test("a tree is made, filled, rearranged and tuned", async ({ page, project }) => {
    const { keyboard } = page;
    await page.goto("/");
    await untilLive(page);
    await runCommand(page, "New tree");
    await giveName(page, "keyed");
    await expect(openTitle(page)).toHaveText("keyed");
    for (const name of ["sequence", "log", "wait"]) await pickType(page, name);
    await keyboard.press("Alt+ArrowUp");
    await keyboard.press("F6");
    await expect(inspector(page).locator(":focus")).toHaveCount(1);
    const seconds = textBox(inspector(page), "Seconds");
    await expect(async () => {
      await keyboard.press("Tab");
      await expect(seconds).toBeFocused({ timeout: 200 });
    }).toPass({ intervals: [0] });
    await keyboard.press("ControlOrMeta+A");
    await keyboard.type("2.5");
    await keyboard.press("Enter");
    await keyboard.press("Shift+F6");
    await expect(canvas(page)).toBeFocused();
    await keyboard.press("ControlOrMeta+G");
    await pickType(page, "cooldown");
    await keyboard.press("ArrowLeft");
    await keyboard.press("F2");
    await keyboard.type("Pause, then say so");
    await keyboard.press("Enter");

    const outline = (tree, id = tree.root) => {
      const { children = [], ...node } = tree.nodes[id];
      return [node, ...children.map((child) => outline(tree, child))];
    };
    await expect
      .poll(() => project.exists("keyed.tree.json") && outline(project.readJson("keyed.tree.json")))
      .toEqual([
        { type: "sequence", name: "Pause, then say so" },
        [{ type: "cooldown" }, [{ type: "wait", params: { seconds: 2.5 } }]],
        [{ type: "log" }],
      ]);
  });
});

const DOCUMENTS = [
  "machine:knight",
  "commands:pick-up",
  "steering:dungeon-spread",
  "formation:wedge",
  "actor:knight",
  "controls:knight",
  "cue:shield-hit",
  "level:bedroom",
  "scenario:night-watch",
];

for (const colorScheme of ["dark", "light"] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, firstVisit: true, reducedMotion: "reduce" });

    test("axe-core finds nothing serious on any screen", async ({ page, project }) => {
      const found = new Map<string, string>();
      const scan = async (screen, within?) => {
        const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"], iframes: !within });
        const { violations } = await (within ? axe.include(within) : axe).analyze();
        for (const { id, nodes: elements } of violations.filter(({ impact }) => /serious|critical/.test(impact)))
          for (const { html, failureSummary } of elements)
            found.set(`${id}: ${html.slice(0, 160)}`, `${screen}: ${failureSummary}`);
      };
      const open = async (key) => {
        await documentRow(page, key).click();
        await expect(openTitle(page)).toHaveText(key.split(":")[1]);
      };
      await page.goto("/");
      await pauseAtStart(page);
      await step(page, 2);
      await scan("welcome");
      await watch(page, (await entitiesOf(page, "zigzag-ghost"))[0]);
      await nodes(page).last().click();
      await scan("a watched tree", "#columns");
      for (const panel of ["#bottom", "#inspector"]) {
        for (const tab of await page.locator(panel).getByRole("tab").all()) {
          await tab.click();
          await scan(await tab.innerText(), panel);
        }
      }
      for (const command of ["Keyboard shortcuts", "New actor"]) {
        await runCommand(page, command);
        await expect(page.getByRole("dialog")).toBeVisible();
        await scan(command, "[role=dialog]");
        await page.keyboard.press("Escape");
      }
      await page.keyboard.press("ControlOrMeta+K");
      await scan("commands", "[role=dialog]");
      await page.keyboard.press("Escape");
      await page.getByRole("combobox", { name: "Documents to list" }).selectOption("All games");
      const graphTest = project.list().find((path) => path.endsWith(".test.json"));
      for (const key of [...DOCUMENTS, `test:${project.readJson(graphTest).id}`]) {
        await open(key);
        await scan(key, "#document, #inspector, #palette");
      }
      await open("scenario:night-watch");
      await page.getByRole("tab", { name: "Schedule" }).click();
      await scan("schedule", "#document, #inspector");
      expect(Object.fromEntries(found)).toEqual({});
    });
  });
}
