import { nodeById, selectNode } from "./canvas-actions.ts";
import { entitiesOf, messages, problems, step, untilLive, untilSaved } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, choose, dragSlider, inspector, setField, textBox, typeOver } from "./inspector-actions.ts";
import { documentOf, fileOf, open, redo, saved, start, undo, YARD } from "./inspector-project.ts";

test.use(YARD);

const SENTRY = "tree:sentry";

test("a slider acts on the game while it is dragged, and each gesture is one undo step", async ({ page, project }) => {
  await start(page, SENTRY, "walk");
  const panel = inspector(page);
  const metresASecond = async () => {
    await untilLive(page);
    const [before] = await entitiesOf(page, "guard");
    await step(page);
    return ((await entitiesOf(page, "guard"))[0].x - before.x) * 60;
  };
  await step(page, 2);
  expect(await metresASecond()).toBeCloseTo(1);
  let dragged = 0;
  await dragSlider(panel, "Speed", 0.8, async () => {
    dragged = Number(await textBox(panel, "Speed").inputValue());
    expect(dragged).toBeGreaterThan(1.5);
    await expect.poll(metresASecond).toBeCloseTo(dragged);
  });
  await saved(project, SENTRY, "nodes.walk.params.speed").toBe(dragged);

  for (let press = 0; press < 3; press++) await page.keyboard.press("ArrowLeft");
  await saved(project, SENTRY, "nodes.walk.params.speed").toBeLessThan(dragged);
  await undo(page);
  await expect(textBox(panel, "Speed")).toHaveValue(String(dragged));
  await undo(page);
  await saved(project, SENTRY, "nodes.walk.params.speed").toBe(1);
  await expect.poll(metresASecond).toBeCloseTo(1);
});

test("a typed number is one undo step, a bad one stays out, and the box follows undo and the disk", async ({
  page,
  project,
}) => {
  await start(page, SENTRY, "nap");
  const panel = inspector(page);
  const box = textBox(panel, "Seconds");
  await expect(panel.getByRole("heading", { name: "Wait" })).toBeVisible();
  for (const [text, reason] of [
    ["-4", "below the minimum of 0"],
    ["1e", "Type a number"],
  ]) {
    await setField(panel, "Seconds", text);
    await expect(panel.getByRole("alert")).toContainText(reason);
    await expect(nodeById(page, "nap")).toContainText("Wait 2 s");
  }
  await page.keyboard.press("Escape");
  await expect(box).toHaveValue("2");

  await typeOver(panel, "Seconds", "12,5 s");
  await expect(nodeById(page, "nap")).toContainText("Wait 2 s");
  await page.keyboard.press("Enter");
  await saved(project, SENTRY, "nodes.nap.params.seconds").toBe(12.5);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(box).toHaveValue("12.6");
  await undo(page);
  await expect(box).toHaveValue("12.5");
  await undo(page);
  await expect(box).toHaveValue("2");
  await expect(box).toBeFocused();
  await redo(page);
  await saved(project, SENTRY, "nodes.nap.params.seconds").toBe(12.5);

  await button(panel, "Reset Seconds").click();
  await saved(project, SENTRY, "nodes.nap").toEqual({ type: "wait" });
  await expect(box).toHaveValue("1");
  await expect(button(panel, "Reset Seconds")).toBeHidden();

  await untilSaved(page);
  await box.click();
  const pulled = documentOf(SENTRY);
  project.write(fileOf(SENTRY), {
    ...pulled,
    nodes: { ...pulled.nodes, nap: { type: "wait", params: { seconds: 8 } } },
  });
  await expect(box).toHaveValue("8");
});

test("what is typed survives a change of selection and a refresh", async ({ page, project }) => {
  await start(page, SENTRY, "nap");
  const panel = inspector(page);
  await typeOver(panel, "Note", "After lunch\n<b>only</b>");
  await selectNode(nodeById(page, "doze"));
  await saved(project, SENTRY, "nodes.nap.note").toBe("After lunch\n<b>only</b>");
  await expect(textBox(panel, "Note")).toHaveValue("");

  await typeOver(panel, "Seconds", "soon");
  await selectNode(nodeById(page, "nap"));
  await expect(messages(page)).toContainText('Seconds was not changed to "soon"');

  await typeOver(panel, "Name", "Forty winks");
  await page.reload();
  await saved(project, SENTRY, "nodes.nap.name").toBe("Forty winks");
  await saved(project, SENTRY, "nodes.doze").toEqual(documentOf(SENTRY).nodes.doze);
});

test("nodes of one type are edited together, as one undo step", async ({ page, project }) => {
  await start(page, SENTRY, "nap");
  const panel = inspector(page);
  await nodeById(page, "doze").click({ modifiers: ["Shift"] });
  await expect(textBox(panel, "Seconds")).toHaveAttribute("placeholder", "Mixed");
  await setField(panel, "Seconds", 5);
  await saved(project, SENTRY, "nodes").toMatchObject({
    nap: { params: { seconds: 5 } },
    doze: { name: "Doze", params: { seconds: 5 } },
  });
  await undo(page);
  await saved(project, SENTRY, "nodes").toEqual(documentOf(SENTRY).nodes);

  await nodeById(page, "near").click({ modifiers: ["Shift"] });
  await expect(panel.getByRole("heading", { name: "3 nodes" })).toBeVisible();
  await panel.getByRole("checkbox", { name: "Disabled" }).click();
  const disabled = { disabled: true };
  await saved(project, SENTRY, "nodes").toMatchObject({ nap: disabled, doze: disabled, near: disabled });
});

test("what is wrong in a file is shown as it is, at its field, and is kept until it is mended", async ({
  page,
  project,
}) => {
  const key = "tree:odd";
  const nodes = {
    top: { type: "sequence", children: ["quoted", "misspelt", "alien"] },
    quoted: { type: "wait", params: { seconds: "2" }, disabled: "no" },
    misspelt: { type: "wait", params: { secnds: 6 } },
    alien: { type: "levitate", params: { where: { deep: [1, 2] }, charge: 3 } },
  };
  await start(page, SENTRY);
  project.write(fileOf(key), documentOf(key, { root: "top", nodes }));
  const panel = inspector(page);
  await problems(page).getByText("Remove the quotes").click();
  await expect(textBox(panel, "Seconds")).toHaveValue('"2"');
  await expect(panel.getByRole("alert").first()).toContainText("Remove the quotes");
  await expect(panel.getByRole("code")).toHaveText('"no"');
  await setField(panel, "Seconds", 2);
  await button(panel, "Reset Disabled").click();
  await saved(project, key, "nodes").toEqual({ ...nodes, quoted: { type: "wait", params: { seconds: 2 } } });

  await open(page, key, "misspelt");
  await expect(panel.getByRole("alert")).toContainText('Did you mean "seconds"?');
  await button(panel, "Rename to seconds").click();
  await saved(project, key, "nodes.misspelt.params").toEqual({ seconds: 6 });

  await open(page, key, "alien");
  await expect(panel.getByRole("alert")).toContainText('Unknown node type "levitate"');
  await expect(panel.getByRole("code")).toHaveText(['{"deep":[1,2]}', "3"]);
  await button(panel, "Remove charge").click();
  await saved(project, key, "nodes.alien").toEqual({ type: "levitate", params: { where: { deep: [1, 2] } } });
});

test("an expression is completed from the keyboard and applies while it is valid", async ({ page, project }) => {
  await start(page, SENTRY, "near");
  const panel = inspector(page);
  const { keyboard } = page;
  const box = textBox(panel, "When");
  const active = page.getByRole("listbox", { name: "Suggestions" }).getByRole("option", { selected: true });
  await typeOver(panel, "When", "dis");
  await expect(active).toContainText("distance(from, to)");
  await expect(page.getByText("Metres between two points")).toBeVisible();
  await keyboard.press("Enter");
  await keyboard.type("self, ");
  await expect(page.getByRole("note", { name: "Signature" })).toContainText("distance(from, to: point)");
  await keyboard.type("tar");
  await keyboard.press("Tab");
  await keyboard.press("End");
  await keyboard.type(" < self.heal");
  await keyboard.press("Tab");
  await saved(project, SENTRY, "nodes.near.params.when").toEqual({ expr: "distance(self, target) < self.health" });

  await keyboard.type(' and count("');
  await expect(active).toHaveText("base");
  await keyboard.press("ArrowDown");
  await keyboard.press("Enter");
  await keyboard.type(") > 0");
  await saved(project, SENTRY, "nodes.near.params.when.expr").toMatch(/health and count\("captain"\) > 0$/);
  await expect(box).toBeFocused();
  await undo(page);
  await expect(box).toHaveValue("range > 0");

  await typeOver(panel, "When", "alarm");
  await expect(nodeById(page, "near")).toContainText("alarm");
  await keyboard.press("Escape");
  await expect(box).toHaveValue("range > 0");
});

test("a fault in an expression is pointed at, saved all the same, and mended by adding the key", async ({
  page,
  project,
}) => {
  await start(page, SENTRY, "near");
  const panel = inspector(page);
  await typeOver(panel, "When", "alarm or frightened");
  await expect(panel.locator("mark")).toHaveText("frightened");
  await expect(panel.getByRole("alert")).toContainText('Unknown key "frightened"');
  await page.keyboard.press("Enter");
  await saved(project, SENTRY, "nodes.near.params.when").toEqual({ expr: "alarm or frightened" });
  await button(panel, "Add frightened to the blackboard").click();
  await button(page.getByRole("dialog"), "Add").click();
  await saved(project, SENTRY, "blackboard.frightened").toEqual({ type: "boolean" });
  await expect(panel.getByRole("alert")).toBeHidden();
  await untilLive(page);

  await open(page, SENTRY, "nap");
  const toggle = button(panel, "Use an expression for Seconds");
  await toggle.click();
  await page.keyboard.type("range * 2");
  await saved(project, SENTRY, "nodes.nap.params.seconds").toEqual({ expr: "range * 2" });
  await setField(panel, "Seconds", "4.5");
  await toggle.click();
  await saved(project, SENTRY, "nodes.nap.params.seconds").toBe(4.5);
});

test("pickers make a new key, offer no cycle and jump to a document", async ({ page, project }) => {
  await start(page, SENTRY, "set");
  const panel = inspector(page);
  await panel.getByRole("combobox", { name: "Key" }).click();
  await page.keyboard.type("mood");
  await page.keyboard.press("Enter");
  const dialog = page.getByRole("dialog", { name: "New key" });
  await choose(dialog, "Type", "text");
  await button(dialog, "Add").click();
  await saved(project, SENTRY, "blackboard.mood").toEqual({ type: "text" });
  await saved(project, SENTRY, "nodes.set.params.key").toBe("mood");
  await undo(page);
  await saved(project, SENTRY, "blackboard").toEqual(documentOf(SENTRY).blackboard);
  await saved(project, SENTRY, "nodes.set.params.key").toBe("alarm");

  await open(page, SENTRY, "call");
  await panel.getByRole("combobox", { name: "Tree" }).click();
  await expect(page.getByRole("dialog").getByRole("option")).toHaveText(["hero", "rest", "New tree…"]);
  await page.keyboard.press("Escape");
  await button(panel, "Open rest").click();
  await expect(nodeById(page, "yawn")).toBeVisible();
});
