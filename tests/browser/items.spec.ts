import { addByTyping } from "./canvas-actions.ts";
import {
  documentRow,
  entitiesOf,
  gameView,
  giveName,
  newDocument,
  problems,
  syncSign,
  untilDrawn,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, choose, documentForm, group, setField } from "./inspector-actions.ts";

const sequence = (type: string, params: object) => ({
  parameters: { target: { type: "entity" }, item: { type: "text" }, other: { type: "text" } },
  root: "start",
  nodes: { start: { type: "commandSequence", children: ["step"] }, step: { type, params } },
});

const DOCUMENTS = [
  {
    kind: "controls",
    id: "mouse",
    buttons: { act: {} },
    gestures: [
      { gesture: "drag", on: "inventory item", action: "act", commands: "mix" },
      { gesture: "drag", on: "any thing", action: "act", commands: "apply" },
    ],
  },
  { kind: "commands", id: "mix", ...sequence("combine", { item: { expr: "item" }, other: { expr: "other" } }) },
  { kind: "commands", id: "apply", ...sequence("useItem", { item: { expr: "item" }, target: { expr: "target" } }) },
  { kind: "actor", id: "hero", team: "good", speed: 8, reach: 3, controls: "mouse", inventory: [{ item: "rope" }] },
  { kind: "actor", id: "rope", item: { type: "pickup" } },
  { kind: "level", id: "yard" },
  {
    kind: "scenario",
    id: "yard",
    level: "yard",
    player: "hero",
    blackboard: { "world.dark": { type: "boolean", default: true } },
    spawns: [{ actor: "hero", position: [6, 6] }],
  },
];

test.use({
  examples: false,
  files: Object.fromEntries(DOCUMENTS.map((each) => [`${each.id}.${each.kind}.json`, { format: 1, ...each }])),
});

test("an item, a sequence and a gesture are made in the editor, and the running game follows", async ({ page }) => {
  const form = documentForm(page);
  const game = page.frameLocator("iframe");
  const carried = game.getByRole("group", { name: "Inventory" }).getByRole("button");
  const dialogue = game.getByRole("log", { name: "Dialogue" });
  const hooks = () => entitiesOf(page, "hook");
  const dropHook = async (): Promise<void> => {
    await documentRow(page, "actor:hook").dragTo(gameView(page));
    await expect.poll(hooks).toHaveLength(1);
  };
  await page.goto("/");
  await untilDrawn(page);

  await newDocument(page, "item", "hook");
  await expect(form.getByRole("checkbox", { name: "Hittable" })).not.toBeChecked();
  await button(form, "Add to Recipes").click();
  await group(form, "Recipes 1").getByRole("combobox", { name: "With" }).click();
  await expect(page.getByRole("dialog").getByRole("option")).toHaveText(["hook", "rope", "hero", "New item…"]);
  await page.getByRole("option", { name: "rope" }).click();
  await choose(group(form, "Recipes 1"), "Result", "New item…");
  await giveName(page, "grapple");
  await button(form, "Add to Uses").click();
  await choose(group(form, "Uses 1"), "Item", "grapple");
  await setField(group(form, "Uses 1"), "Says", "Two hooks are better.");

  await newDocument(page, "command sequence", "fetch");
  await addByTyping(page, "walk to");
  await addByTyping(page, "pick up");

  await documentRow(page, "controls:mouse").click();
  await button(form, "Add to Gestures").click();
  const rule = group(form, "Gestures 3");
  await choose(rule, "On", "pickup");
  await setField(rule, "When", "world.dark");
  await setField(rule, "Action", "act");
  await choose(rule, "Commands", "fetch");
  await expect(problems(page)).toHaveText("No problems");
  await untilDrawn(page);

  await dropHook();
  await gameView(page).click({ position: (await hooks())[0].screen });
  await expect(carried).toHaveCount(2);
  expect(await hooks()).toEqual([]);
  await carried.first().dragTo(carried.last(), { steps: 3 });
  await expect(carried).toHaveCount(1);
  await expect(carried).toHaveAccessibleName("Grapple");

  await dropHook();
  await carried.dragTo(gameView(page), { targetPosition: (await hooks())[0].screen, steps: 3 });
  await expect(dialogue).toContainText("Two hooks are better.");
  await expect(carried).toHaveCount(0);
});

test("a sequence that is broken from the start is named as why the game does not run", async ({ page, project }) => {
  project.write("mix.commands.json", { format: 1, kind: "commands", id: "mix", ...sequence("combine", {}) });
  await page.goto("/");
  await expect(syncSign(page)).toHaveText("Not running: mix has errors");
});
