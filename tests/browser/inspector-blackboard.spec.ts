import { nodeById } from "./canvas-actions.ts";
import { entitiesOf, giveName, openTitle, step, untilLive, watch } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { addKey, button, choose, group, inspector, setField, showBlackboard, textBox } from "./inspector-actions.ts";
import { documentOf, open, saved, start, undo, YARD } from "./inspector-project.ts";

test.use(YARD);

const SENTRY = "tree:sentry";

test("keys are added, given a default and help, retyped, shared and deleted", async ({ page, project }) => {
  await start(page, SENTRY);
  const panel = inspector(page);
  await expect(panel.getByRole("tab", { name: "Blackboard" })).toHaveAttribute("aria-selected", "true");
  await expect(group(panel, "naps")).toContainText("from rest");

  await addKey(page, "constructor", "number");
  const key = group(panel, "constructor");
  await setField(key, "constructor", 40);
  await button(key, "Details of constructor").click();
  await setField(key, "Help", "How brave");
  await saved(project, SENTRY, "blackboard.constructor").toEqual({ type: "number", default: 40, help: "How brave" });
  await choose(key, "Type", "point");
  await saved(project, SENTRY, "blackboard.constructor").toEqual({ type: "point", help: "How brave" });
  await choose(key, "Scope", "team");
  await saved(project, SENTRY, "blackboard").toHaveProperty(["team.constructor", "type"], "point");
  await expect(textBox(group(panel, "team.constructor"), "Help")).toBeVisible();
  await button(panel, "Delete team.constructor").click();
  await saved(project, SENTRY, "blackboard").toEqual(documentOf(SENTRY).blackboard);

  await button(panel, "Delete range").click();
  const dialog = page.getByRole("dialog", { name: "Delete range?" });
  await expect(dialog).toContainText("used in 3 places");
  for (const user of ["sentry", "rest", "guard"]) await expect(dialog.getByRole("list")).toContainText(user);
  await button(dialog, "Delete").click();
  await saved(project, SENTRY, "blackboard.range").toBeUndefined();
  await saved(project, "actor:guard", "blackboard.range").toBeUndefined();
  await undo(page);
  await saved(project, "actor:guard", "blackboard.range").toBe(5);
  await saved(project, SENTRY, "blackboard").toEqual(documentOf(SENTRY).blackboard);
});

test("a key is renamed everywhere as one undo step, and the running agent keeps its value", async ({
  page,
  project,
}) => {
  await start(page, SENTRY);
  const panel = inspector(page);
  const now = (name: string) => panel.getByRole("status", { name: `${name} now` });
  await watch(page, (await entitiesOf(page, "guard"))[0]);
  await expect(now("range")).toHaveText("5");
  await expect(now("naps")).toHaveText("7");
  await expect(now("alarm")).toHaveText("false");
  await step(page, 2);
  await expect(now("alarm")).toHaveText("true");

  for (const [name, reason] of [
    ["two words", "Use letters"],
    ["self", "reserved"],
    ["target", "already a key"],
    ["naps", "already a key of rest"],
    ["length", "already a parameter of rest"],
  ]) {
    await setField(panel, "Name of range", name);
    await expect(panel.getByRole("alert")).toContainText(reason);
  }
  await setField(panel, "Name of range", "reach");
  await saved(project, SENTRY, "nodes.near.params.when.expr").toBe("reach > 0");
  await saved(project, "tree:rest", "nodes.sleep.params.seconds.expr").toBe("length + reach");
  await saved(project, "actor:guard", "blackboard").toEqual({ reach: 5 });
  await undo(page);
  await saved(project, "tree:rest", "nodes").toEqual(documentOf("tree:rest").nodes);
  await saved(project, "actor:guard", "blackboard").toEqual({ range: 5 });

  // The game is paused, so only the rename can carry what play has written.
  await setField(panel, "Name of alarm", "alerted");
  await untilLive(page);
  await expect(now("alerted")).toHaveText("true");
});

test("a subtree's parameters reach its calls, and a tree leads to its users and to a new actor", async ({
  page,
  project,
}) => {
  await start(page, "tree:rest");
  const panel = inspector(page);
  await expect(group(panel, "range")).toContainText("from sentry");
  await setField(panel, "Name of length", "span");
  await saved(project, SENTRY, "nodes.call.params.args").toEqual({ span: 4 });
  await saved(project, "tree:rest", "nodes.sleep.params.seconds.expr").toBe("span + range");
  await addKey(page, "snore", "boolean", "parameter");
  await setField(panel, "Note", "Shared by all who tire");
  await saved(project, "tree:rest", "note").toBe("Shared by all who tire");

  await panel.getByRole("list", { name: "Used by" }).getByText("sentry").click();
  await expect(nodeById(page, "call")).toHaveAttribute("data-selected");
  await panel.getByRole("checkbox", { name: "snore" }).click();
  await saved(project, SENTRY, "nodes.call.params.args").toEqual({ span: 4, snore: true });

  await open(page, SENTRY);
  await showBlackboard(page);
  await button(panel, "Make an actor of this tree").click();
  await giveName(page, "lookout");
  await expect(openTitle(page)).toHaveText("lookout");
  await saved(project, "actor:lookout", "graph").toBe("sentry");
});
