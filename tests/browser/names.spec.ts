import { canvas, nodeByLabel, selectNode } from "./canvas-actions.ts";
import { documentRow, filesOf, gamePanel, messages, problems, untilDrawn, untilSaved } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, documentForm, inspector, itemAction, setField } from "./inspector-actions.ts";
import { outline } from "./map-actions.ts";

const FOLDER = "night-watch";

async function openDocument(page, key) {
  await page.goto("/");
  await untilDrawn(page);
  await documentRow(page, key).first().click();
}

async function undoesInOneStep(page, project, original) {
  await expect(problems(page)).toHaveText("No problems");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(() => filesOf(project)).toEqual(original);
}

test("a spawn's uses follow its name in one undo step, and the game plays on", async ({ page, project }) => {
  const original = filesOf(project);
  await openDocument(page, "scenario:night-watch");
  await button(outline(page), "kid").click();
  await setField(inspector(page), "Name", "sleeper");
  await expect(messages(page)).toContainText('Also renamed "kid"');
  await expect.poll(() => project.read(`${FOLDER}/night-watch.scenario.json`)).toContain('named(\\"sleeper\\")');
  await untilSaved(page);
  const left = Object.entries(filesOf(project)).filter(
    ([path, text]) => path.startsWith(FOLDER) && text.includes('named(\\"kid\\")'),
  );
  expect(left).toEqual([]);
  await untilDrawn(page);
  await expect(gamePanel(page)).not.toContainText("spawns changed");
  await undoesInOneStep(page, project, original);
});

test("an action's uses follow its name, and a node that has another is marked", async ({ page, project }) => {
  const machine = `${FOLDER}/machines/knight.machine.json`;
  await openDocument(page, "controls:knight");
  await itemAction(documentForm(page), "throw", "Rename");
  await setField(page.getByRole("dialog"), "Name", "hurl");
  await button(page.getByRole("dialog"), "Rename").click();
  await documentRow(page, "machine:knight").click();
  await expect(canvas(page)).toContainText("hurl held");
  await expect(problems(page)).toHaveText("No problems");
  await expect.poll(() => project.read(machine)).toContain('"hurl"');
  await untilSaved(page);

  project.write(machine, project.read(machine).replace('"action": "hurl"', '"action": "hurll"'));
  await expect(problems(page)).toContainText(/"Action" names the action "hurll".*Did you mean "hurl"\?/);
  await expect(problems(page)).toContainText(/knight › .*hurll held/);
});

test("a test's stub follows its node's name, and the message covers none of the canvas", async ({ page, project }) => {
  const original = filesOf(project);
  await openDocument(page, "tree:haunt");
  await selectNode(nodeByLabel(page, "Frighten the kid"));
  await page.keyboard.press("F2");
  await page.keyboard.type("Boo");
  await page.keyboard.press("Enter");
  const message = await messages(page).getByText("Also renamed").boundingBox();
  const graph = await canvas(page).boundingBox();
  expect(message.y).toBeGreaterThanOrEqual(graph.y + graph.height);
  await expect.poll(() => project.read(`${FOLDER}/tests/ghost-frightens-on-arrival.test.json`)).toContain('"Boo"');
  await undoesInOneStep(page, project, original);
  await page.keyboard.press("ControlOrMeta+F");
  await page.keyboard.type("stun");
});
