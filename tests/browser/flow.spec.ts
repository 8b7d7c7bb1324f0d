import { sequenceOf } from "../../apps/editor/src/canvas/sequence/flows.fixture.ts";
import { mintedId, outlineOf, treeOf } from "../../apps/editor/src/canvas/trees.fixture.ts";
import { addByTyping, canvas, chooseFromMenu, nodeById, nodeByLabel, pickType, selectNode } from "./canvas-actions.ts";
import { press } from "./canvas-fixture.ts";
import {
  documentRow,
  giveName,
  messages,
  newDocument,
  openTitle,
  pauseAtStart,
  problems,
  runCommand,
  step,
  untilLive,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { dragTo, fitFlow, insertAt, onFailureOf, orders, plus, reasonOf, showQueue, startOf } from "./flow-actions.ts";
import { button, choose, documentForm, group, inspector, setField, unfold } from "./inspector-actions.ts";

const queue = (commands, more = {}) => ({ params: { commands, mode: "append", ...more } });

const DOCUMENTS = [
  sequenceOf(
    "look:wait f:onFailure(try:condition sigh:log) p:parallel(haul:wait hum:wait) last:wait",
    {
      look: { name: "Look", params: { seconds: 0.05 } },
      try: { name: "Try the lid", params: { when: { expr: "distance(self, target) < 5" } } },
      sigh: { params: { message: "Stuck" } },
      haul: { name: "Haul", params: { seconds: 600 } },
      hum: { name: "Hum", params: { seconds: 600 } },
    },
    { id: "open", parameters: { target: { type: "entity" }, item: { type: "text" } } },
  ),
  treeOf(
    "all(first:queueCommands pause again:queueCommands later:queueCommands rest:keepRunning)",
    {
      first: queue("open", { args: { item: "spoon" } }),
      pause: { params: { seconds: 0.2 } },
      again: queue("open", { args: { item: "crowbar", target: { expr: 'named("chest")' } } }),
      later: queue("open"),
    },
    { id: "chores" },
  ),
  { format: 1, kind: "actor", id: "porter", graph: "chores" },
  { format: 1, kind: "actor", id: "box" },
  { format: 1, kind: "level", id: "dock" },
  {
    format: 1,
    kind: "scenario",
    id: "dock",
    level: "dock",
    player: "porter",
    spawns: [
      { actor: "porter", position: [6, 6] },
      { actor: "box", name: "chest", position: [9, 6] },
    ],
  },
];

test.use({
  examples: false,
  files: Object.fromEntries(DOCUMENTS.map((each) => [`${each.id}.${each.kind}.json`, each])),
});

test("a sequence is built as a flow by keyboard and mouse, and is valid all the way", async ({ page, project }) => {
  const read = (id = "errand") =>
    project.exists(`${id}.commands.json`) ? project.readJson(`${id}.commands.json`) : {};
  const saved = async (steps: string, id?: string) => {
    await expect.poll(() => outlineOf(read(id)).replaceAll("+", "")).toBe(`commandSequence(${steps})`);
    await expect(problems(page)).toHaveText("No problems");
  };
  await page.goto("/");
  await untilLive(page);
  await newDocument(page, "command sequence", "errand");
  await expect(nodeByLabel(page, "Start")).toContainText("with target, item, point");
  const start = await startOf(page);

  const walk = await addByTyping(page, "walk to");
  await addByTyping(page, "branch");
  await saved("walkTo branch(succeed)");
  const use = await addByTyping(page, "use an item");
  await press(page, "Alt+N");
  await pickType(page, "investigate");
  await saved("walkTo branch(useItem investigate)");
  expect(read().nodes[use].params).toEqual({ item: { expr: "item" }, target: { expr: "target" } });

  const branch = mintedId(read(), "branch");
  const pause = await insertAt(plus(page, branch, 0, 1), "wait");
  await onFailureOf(page, walk, "random wait");
  await expect(canvas(page).getByText("Stop", { exact: true })).toBeVisible();
  await saved("onFailure(walkTo randomWait) branch(sequence(useItem wait) investigate)");

  await fitFlow(page);
  await dragTo(nodeById(page, pause), plus(page, start, 0, 0));
  await saved("wait onFailure(walkTo randomWait) branch(useItem investigate)");
  await selectNode(nodeById(page, pause));
  await runCommand(page, "Add a lane side by side");
  await saved("parallel(wait succeed) onFailure(walkTo randomWait) branch(useItem investigate)");
  await fitFlow(page);
  await dragTo(
    button(page.getByRole("region", { name: "Palette" }), "Pick up"),
    plus(page, mintedId(read(), "parallel"), 1, 0),
  );
  await selectNode(nodeById(page, use));
  await press(page, "Mod+G");
  await pickType(page, "timeout");
  const whole = "parallel(wait pickUp) onFailure(walkTo randomWait) branch(timeout(useItem) investigate)";
  await saved(whole);
  await fitFlow(page);

  // A step takes its failure wire along.
  await selectNode(nodeById(page, walk));
  await press(page, "Mod+X");
  await saved("parallel(wait pickUp) branch(timeout(useItem) investigate)");
  await selectNode(nodeById(page, pause));
  await press(page, "Mod+V");
  await saved("parallel(sequence(wait onFailure(walkTo randomWait)) pickUp) branch(timeout(useItem) investigate)");
  await press(page, "Mod+Z", "Mod+Z");
  await saved(whole);

  await fitFlow(page);
  await chooseFromMenu(nodeById(page, use), "Disable or enable");
  await expect(nodeById(page, use)).toHaveAttribute("data-idle", "disabled");
  await selectNode(nodeById(page, start));
  await press(page, "Delete");
  await expect(messages(page)).toContainText("cannot be deleted");
  await selectNode(nodeById(page, walk));
  await nodeById(page, branch).click({ modifiers: ["Shift"] });
  await press(page, "Mod+E");
  await giveName(page, "visit");
  await saved("parallel(wait pickUp) runCommands");
  await nodeByLabel(page, "Run visit").dblclick();
  await expect(openTitle(page)).toHaveText("visit");
  await saved("onFailure(walkTo randomWait) branch(timeout(useItem) investigate)", "visit");

  await selectNode(nodeById(page, branch));
  await setField(inspector(page), "When", "nonsense");
  await expect(nodeById(page, branch).getByRole("img", { name: "error" })).toBeVisible();
});

test("the flow and the queue show how far the watched agent's orders have got", async ({ page }) => {
  const status = (id: string) => expect(nodeById(page, id));
  await page.goto("/");
  await pauseAtStart(page);
  await documentRow(page, "commands:open").click();
  await expect(page.getByText("Click an agent in the game to watch it")).toBeVisible();
  await button(await showQueue(page), "Watch the player").click();
  await expect(page.getByText("Watching porter")).toBeVisible();
  await expect(openTitle(page)).toHaveText("open");

  await canvas(page).focus();
  await step(page, 2);
  await status("look").toHaveAttribute("data-status", "running");
  await expect(orders(page)).toHaveText([/open\s*Look\s*item "spoon"/]);
  await step(page, 5);
  await status("try").toHaveAttribute("data-status", "failure");
  await expect(reasonOf(page, "try")).not.toBeEmpty();
  await status("sigh").toHaveAttribute("data-status", "success");
  await status("haul").not.toHaveAttribute("data-status");
  await expect(orders(page)).toHaveText([/Failed/]);

  await step(page, 12);
  await expect(orders(page)).toHaveText([/Haul, Hum\s*target Box 1 · item "crowbar"/, /Waiting/, /Failed/]);
  await status("try").toHaveAttribute("data-status", "success");
  await status("sigh").not.toHaveAttribute("data-status");
  await status("hum").toHaveAttribute("data-status", "running");

  await selectNode(nodeById(page, "hum"));
  await press(page, "Delete");
  await expect(messages(page)).toContainText('"Hum" was removed while running');
  await documentRow(page, "tree:chores").click();
  await orders(page, "waiting").click();
  await expect(openTitle(page)).toHaveText("open");
});

test("the forms know sequences and machines", async ({ page, project }) => {
  await page.goto("/");
  await documentRow(page, "tree:chores").click();
  await selectNode(nodeById(page, "later"));
  await setField(group(inspector(page), "Parameters"), "item", "rope");
  await expect.poll(() => project.readJson("chores.tree.json").nodes.later.params.args).toEqual({ item: "rope" });
  await choose(inspector(page), "Commands", "New command sequence…");
  await giveName(page, "tidy");
  await expect(group(inspector(page), "Parameters")).toContainText("point");

  await documentRow(page, "actor:box").click();
  await choose(documentForm(page), "Graph", "New state machine…");
  await giveName(page, "lid");
  await expect.poll(() => project.readJson("box.actor.json").graph).toBe("lid");

  await newDocument(page, "graph test", "opens");
  await choose(documentForm(page), "Graph", "open");
  await setField(await unfold(documentForm(page), "Parameters"), "item", "crowbar");
  await expect.poll(() => project.readJson("opens.test.json").args).toEqual({ item: "crowbar" });

  await newDocument(page, "graph test", "rests");
  await choose(documentForm(page), "Graph", "lid");
  await button(documentForm(page), "Add to Steps").click();
  const first = group(documentForm(page), "Steps 1");
  await choose(first, "Status", "running");
  await setField(await unfold(first, "Inputs"), "Add to Inputs", "lift");
  await button(first, "Add to States").click();
  await page.keyboard.type("Id");
  await page.getByRole("listbox", { name: "Suggestions" }).getByRole("option", { name: "Idle" }).click();
  await expect
    .poll(() => project.readJson("rests.test.json").steps)
    .toEqual([{ status: "running", inputs: { lift: "pressed" }, states: ["Idle"] }]);
  await button(page, "Run test").click();
  await expect(page.getByRole("status", { name: "Verdict" })).toContainText("Passed");
});
