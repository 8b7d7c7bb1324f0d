import {
  addByTyping,
  canvas,
  canvasPoint,
  centreOf,
  drag,
  nodeById,
  nodes,
  pickType,
  selectedNodes,
  selectNode,
} from "./canvas-actions.ts";
import { expect, expectNumbered, inlet, messages, outlet, pointOnWire, press, test, treeOf } from "./canvas-fixture.ts";

function entry(page, name) {
  return page.getByRole("region", { name: "Palette" }).getByRole("button", { name, exact: true });
}

test("a whole tree is typed into an empty graph, and stays laid out automatically", async ({ page, trees }) => {
  await trees.open(treeOf(""), treeOf("a", {}, { id: "take-cover" }));
  await expect(page.getByText("This tree is empty")).toBeVisible();
  for (const name of ["selector", "seq", "check", "wait"]) await pickType(page, name);
  await press(page, "ArrowLeft", "ArrowLeft");
  for (const name of ["cooldown", "cover", "log"]) await pickType(page, name);
  await trees.saved("+selector(+sequence(+condition +wait) +cooldown(+subtree) +log)");
  await expect(selectedNodes(page)).toContainText("Log");
  await expect(nodes(page).filter({ hasText: "Run take-cover" })).toBeInViewport({ ratio: 1 });
  expect(trees.read().layout).toBeUndefined();

  await press(page, "Tab");
  await page.keyboard.type("zzz");
  await expect(page.getByText("No node has that name.")).toBeVisible();
  await press(page, "Enter", "Escape", "Tab", "ArrowDown", "Enter");
  await trees.saved("+selector(+sequence(+condition +wait) +cooldown(+subtree) +log +selector)");
  await press(page, "Mod+z", "Mod+z");
  await trees.saved("+selector(+sequence(+condition +wait) +cooldown(+subtree))");
});

test("nodes added and duplicated across refreshes all have ids of their own", async ({ page, trees }) => {
  await trees.open(treeOf(""));
  const first = await addByTyping(page, "wait");
  await page.reload();
  await addByTyping(page, "wait");
  await press(page, "Mod+d");
  await page.reload();
  await expect(nodes(page)).toHaveCount(3);
  await trees.saved("+wait +wait +wait");
  expect(trees.read().root).toBe(first);
});

test("the palette filters, explains, and adds by a click or a drag onto a node, a wire or empty space", async ({
  page,
  trees,
}) => {
  await trees.open(treeOf("r(a s(b))"), { format: 1, kind: "controls", id: "keys" });
  await entry(page, "Selector").hover();
  await expect(page.getByRole("tooltip")).toContainText("children");
  await selectNode(nodeById(page, "a"));
  await page.getByRole("searchbox", { name: "Filter the nodes" }).fill("print");
  await expect(entry(page, "Selector")).toBeHidden();
  await entry(page, "Log").click();
  await trees.saved("r(a +log s(b))");

  await page.getByRole("searchbox", { name: "Filter the nodes" }).clear();
  await drag(page, entry(page, "Fail"), nodeById(page, "s"), () =>
    expect(nodeById(page, "s")).toHaveAttribute("data-target"),
  );
  await trees.saved("r(a +log s(b +fail))");
  await drag(page, entry(page, "Invert"), await pointOnWire(page, "r", "a", 0.7));
  await trees.saved("r(+invert(a) +log s(b +fail))");
  expect(trees.read().layout).toBeUndefined();

  const spot = await canvasPoint(page, 0.4, 0.85);
  await drag(page, entry(page, "Succeed"), spot);
  await trees.saved("r(+invert(a) +log s(b +fail)) +succeed");
  await expect(selectedNodes(page)).toHaveAttribute("data-idle", "detached");
  expect((await centreOf(selectedNodes(page))).y).toBeCloseTo(spot.y, -1);

  await page.getByTitle("keys", { exact: true }).click();
  await expect(page.getByText("Open a graph to add nodes to it.")).toBeVisible();
});

test("a wire dropped on empty space asks for a node, and a node dropped on a wire goes into it", async ({
  page,
  trees,
}) => {
  await trees.open(treeOf("r(a b)"));
  await drag(page, outlet(page, "r"), await canvasPoint(page, 0.6, 0.2));
  await pickType(page, "log");
  await trees.saved("r(+log a b)");

  const { x, y } = await canvasPoint(page, 0.5, 0.8);
  await page.mouse.dblclick(x, y);
  await pickType(page, "cooldown");
  await trees.saved("r(+log a b) +cooldown");
  await drag(page, selectedNodes(page), await pointOnWire(page, "r", "b", 0.7), () =>
    expect(canvas(page).locator(".wire[data-target]")).toHaveAttribute("data-child", "b"),
  );
  await trees.saved("r(+log a +cooldown(b))");
  await press(page, "Mod+z");
  await trees.saved("r(+log a b) +cooldown");
});

test("illegal wires are refused with the reason, and others re-parent, reconnect and delete", async ({
  page,
  trees,
}) => {
  await trees.open(treeOf("r(s(a b) d:invert(c))"));
  for (const [from, to, reason] of [
    [outlet(page, "s"), "r", "would make a cycle"],
    [inlet(page, "c"), "a", "is a leaf"],
    [outlet(page, "d"), "a", "is full"],
    [outlet(page, "s"), "s", "wired to itself"],
  ]) {
    await drag(page, from, nodeById(page, to));
    await expect(messages(page)).toContainText(reason);
  }
  await expect(page.getByRole("button", { name: /^Undo/ })).toBeDisabled();

  await drag(page, outlet(page, "r"), nodeById(page, "a"));
  await trees.saved("r(s(b) d(c) a)");
  const end = await centreOf(inlet(page, "b"));
  await drag(page, { x: end.x - 13, y: end.y }, nodeById(page, "c"));
  await trees.saved("r(s(c) d a) b");
  await centreOf(nodeById(page, "a"));
  const { x, y } = await pointOnWire(page, "r", "a");
  await page.mouse.click(x, y);
  await press(page, "Delete");
  await trees.saved("r(s(c) d) a b");
});

test("the order shown is the order run, however the nodes were placed and wired", async ({ page, trees }) => {
  await trees.open(treeOf("r() a b c", {}, { layout: { r: [0, 100], a: [200, 0], b: [200, 100], c: [200, 200] } }));
  for (const id of ["c", "a", "b"]) await drag(page, outlet(page, "r"), nodeById(page, id));
  await trees.saved("r(c a b)");
  await page.reload();
  await expectNumbered(page, ["c", "a", "b"]);

  await page.getByRole("button", { name: "Lay out automatically" }).click();
  await expect.poll(() => trees.read().layout).toBeUndefined();
  await trees.saved("r(c a b)");
  await expectNumbered(page, ["c", "a", "b"]);
  const heights = [];
  for (const id of ["c", "a", "b"]) heights.push((await centreOf(nodeById(page, id))).y);
  expect(heights).toEqual(heights.toSorted((upper, lower) => upper - lower));
});
