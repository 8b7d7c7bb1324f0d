import {
  canvas,
  canvasPoint,
  centreOf,
  chooseFromMenu,
  drag,
  nodeById,
  nodeByLabel,
  nodes,
  pickType,
  selectedNodes,
  selectNode,
} from "./canvas-actions.ts";
import { expect, expectNumbered, messages, mintedId, press, showTree, test, treeOf } from "./canvas-fixture.ts";
import { inspector, setField } from "./inspector-actions.ts";

test("children are reordered by keys, by a button and by dragging one past another", async ({ page, trees }) => {
  await trees.open(treeOf("r(a b c)"));
  await selectNode(nodeById(page, "a"));
  await press(page, "Alt+ArrowDown");
  await trees.saved("r(b a c)");
  await page.getByRole("button", { name: "Run later" }).click();
  await trees.saved("r(b c a)");

  const top = await centreOf(nodeById(page, "b"));
  await drag(page, nodeById(page, "a"), { x: top.x, y: top.y - 20 }, async () => {
    await expectNumbered(page, ["a", "b", "c"]);
    await trees.saved("r(b c a)");
  });
  await trees.saved("r(a b c)");
  await press(page, "Mod+z");
  await trees.saved("r(b c a)");
  await expectNumbered(page, ["b", "c", "a"]);
});

test("a move carries the branch, stores whole numbers, and undoes without touching earlier edits", async ({
  page,
  trees,
}) => {
  await trees.open(treeOf("r(a b s(c))"));
  for (const [id, seconds] of [
    ["a", 2],
    ["b", 3],
  ]) {
    await selectNode(nodeById(page, id));
    await setField(inspector(page), "Seconds", seconds);
    await expect.poll(() => trees.read().nodes[id].params).toEqual({ seconds });
  }
  const before = trees.read();
  const move = async (whileHeld) => {
    const { x, y } = await centreOf(nodeById(page, "s"));
    await drag(page, { x, y }, { x: x + 4, y: y + 50.5 }, whileHeld);
  };
  await move(() => press(page, "Escape"));
  await move();
  await expect.poll(() => trees.read().layout).toBeDefined();
  const { layout } = trees.read();
  expect(Object.values(layout).flat().every(Number.isInteger)).toBe(true);
  expect(layout.c[1]).toBe(layout.s[1]);
  expect(layout.s[1] - layout.b[1]).toBeGreaterThan(90);

  await page.keyboard.down("Alt");
  await move();
  await page.keyboard.up("Alt");
  await expect.poll(() => trees.read().layout.s[1]).toBeGreaterThan(layout.s[1]);
  expect(trees.read().layout.c).toEqual(layout.c);

  await press(page, "Mod+z", "Mod+z");
  await expect.poll(() => trees.read()).toEqual(before);
});

test("nodes are selected by a box, Shift, the arrows or all at once, and deleted", async ({ page, trees }) => {
  await trees.open(treeOf("r:repeat(s(a b c))"));
  const second = await centreOf(nodeById(page, "b"));
  await drag(page, await canvasPoint(page, 0.9, 0.2), second);
  await expect(selectedNodes(page)).toHaveCount(2);
  await nodeById(page, "a").click({ modifiers: ["Shift"] });
  await nodeById(page, "c").click({ modifiers: ["Shift"] });
  await press(page, "Delete");
  await trees.saved("r(s(a))");

  await press(page, "Escape", "ArrowRight");
  await expect(selectedNodes(page)).toHaveAttribute("data-node-id", "r");
  await press(page, "Backspace");
  await trees.saved("s(a)");
  await expect(nodeById(page, "s")).toHaveAttribute("data-root");
  await press(page, "Mod+a", "Delete");
  await trees.saved("");
  expect(trees.read().root).toBeUndefined();
});

test("siblings pasted into another tree, in another tab, are copies that share nothing", async ({
  page,
  context,
  project,
  trees,
}) => {
  const main = treeOf(
    "r(z:weightedSelector(a b) c:condition)",
    { z: { params: { weights: { a: 2, b: 3 } } }, c: { params: { when: { expr: "alarm" } } } },
    { blackboard: { alarm: { type: "boolean", default: true }, unused: { type: "text" } } },
  );
  await trees.open(main, treeOf("top(x)", {}, { id: "other" }));
  const original = project.read("main.tree.json");
  await selectNode(nodeById(page, "c"));
  await nodeById(page, "z").click({ modifiers: ["Shift"] });
  await press(page, "Mod+c");

  const tab = await context.newPage();
  await tab.goto("/");
  await showTree(tab, "other");
  await selectNode(nodeById(tab, "top"));
  await press(tab, "Mod+v");
  await trees.saved("top(x +weightedSelector(+wait +wait) +condition)", "other");
  const pasted = trees.read("other");
  const copy = mintedId(pasted, "weightedSelector");
  const [first, second] = pasted.nodes[copy].children;
  expect(pasted.nodes[copy].params.weights).toEqual({ [first]: 2, [second]: 3 });
  expect(pasted.blackboard).toEqual({ alarm: main.blackboard.alarm });
  await expect(nodeById(tab, second)).toContainText("weight 3");

  await selectNode(nodeById(tab, first));
  await press(tab, "Delete");
  await expect.poll(() => trees.read("other").nodes[copy].params.weights).toEqual({ [second]: 3 });
  expect(project.read("main.tree.json")).toBe(original);
});

test("a branch is cut, pasted and duplicated by keys or by the menu, and junk is refused", async ({ page, trees }) => {
  await trees.open(treeOf("r(s(a:log) b)"));
  await selectNode(nodeById(page, "s"));
  await press(page, "Mod+x");
  await trees.saved("r(b)");
  await chooseFromMenu(nodeById(page, "b"), "Paste");
  await trees.saved("r(b +sequence(+log))");
  await press(page, "Mod+d");
  await trees.saved("r(b +sequence(+log) +sequence(+log))");
  await chooseFromMenu(nodeById(page, "b"), "Cut");
  await trees.saved("r(+sequence(+log) +sequence(+log))");
  expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).nodes).toEqual({ b: { type: "wait" } });

  await page.evaluate(() => navigator.clipboard.writeText("<b>milk, eggs</b>"));
  await press(page, "Mod+v");
  await expect(messages(page)).toContainText("The clipboard holds no nodes");
  await expect(nodes(page)).toHaveCount(5);
});

test("a node is wrapped, retyped, disabled, named, annotated and made the root", async ({ page, trees }) => {
  await trees.open(treeOf("r(d:cooldown(a) b c)", { d: { params: { seconds: 4 } } }));
  await selectNode(nodeById(page, "b"));
  await nodeById(page, "c").click({ modifiers: ["Shift"] });
  await press(page, "Mod+g");
  await pickType(page, "if");
  await trees.saved("r(d(a) +ifThenElse(b c))");
  await expect(nodeById(page, "c")).toContainText("then");

  await chooseFromMenu(nodeById(page, "d"), "Change type");
  await expect(page.getByRole("combobox", { name: "Node type" })).toBeFocused();
  await pickType(page, "timeout");
  await press(page, "Mod+/");
  await expect(nodeById(page, "d")).toHaveAttribute("data-idle", "disabled");
  await expect(nodeById(page, "a")).toHaveAttribute("data-idle", "absent");

  await press(page, "F2");
  await page.keyboard.type("<i>Hurry</i>");
  await press(page, "Enter", "F2");
  await page.keyboard.type("Dropped");
  await press(page, "Escape");
  await expect(nodeByLabel(page, "<i>Hurry</i>")).toContainText("Time out after 4 s");
  await press(page, "Mod+k");
  await page.keyboard.type("write a note");
  await press(page, "Enter");
  await expect(canvas(page).getByRole("textbox", { name: "Note on the node" })).toBeFocused();
  await page.keyboard.type("Too slow");
  await nodeById(page, "r").click();
  await expect(nodeById(page, "d")).toContainText("Too slow");
  await expect(selectedNodes(page)).toHaveAttribute("data-node-id", "r");

  await chooseFromMenu(nodeById(page, "d"), "Make it the root");
  await trees.saved("d(a) r(+ifThenElse(b c))");
  expect(trees.read().nodes.d).toEqual({
    type: "timeout",
    name: "<i>Hurry</i>",
    note: "Too slow",
    disabled: true,
    params: { seconds: 4 },
    children: ["a"],
  });
});

test("a branch is extracted as one undo step, and stepped into and out of", async ({ page, project, trees }) => {
  const declared = { blackboard: { rest: { type: "number" } }, parameters: { range: { type: "number" } } };
  const main = treeOf("r(s(a b) c)", { a: { params: { seconds: { expr: "rest + range" } } } }, declared);
  await trees.open(main);
  await selectNode(nodeById(page, "s"));
  await press(page, "Mod+e");
  await page.getByRole("dialog").getByRole("textbox").fill("nap");
  await press(page, "Enter");
  await trees.saved("r(+subtree c)");
  await trees.saved("s(a b)", "nap");
  expect(trees.read("nap")).toMatchObject(declared);

  const header = page.getByRole("main").locator("header");
  await nodeByLabel(page, "Run nap").dblclick();
  await expect(header).toContainText("mainnap");
  await expect(nodeById(page, "a")).toBeVisible();
  await press(page, "Shift+Enter");
  await expect(selectedNodes(page)).toContainText("Run nap");
  await press(page, "Enter");
  await expect(header).toContainText("mainnap");
  await page.getByRole("button", { name: "Step out to the caller" }).click();

  await press(page, "Mod+z");
  await expect.poll(() => trees.read()).toEqual(main);
  await expect.poll(() => project.list()).toEqual(["main.tree.json"]);
});
