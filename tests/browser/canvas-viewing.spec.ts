import {
  addByTyping,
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
  wire,
} from "./canvas-actions.ts";
import { expect, outlet, pointOnWire, press, showTree, test, treeOf } from "./canvas-fixture.ts";

/** `branches` sequences of nine waits each. */
function wideTree(branches, patches) {
  const branch = (_, b) => `s${b}(${Array.from({ length: 9 }, (_, leaf) => `w${b}_${leaf}`).join(" ")})`;
  return treeOf(`r(${Array.from({ length: branches }, branch).join(" ")})`, patches);
}

test("folds and the camera are kept across a refresh, and looking never edits the file", async ({
  page,
  project,
  trees,
}) => {
  await trees.open(wideTree(3, { w0_4: { name: "Needle" } }), treeOf("a", {}, { id: "other" }));
  const text = project.read("main.tree.json");
  const minimap = canvas(page).getByRole("img", { name: "Minimap" });
  await expect(minimap).toBeVisible();
  await expect(nodeById(page, "w2_8")).toHaveCount(0);
  const middle = await centreOf(minimap);
  await drag(page, middle, { x: middle.x, y: middle.y + 28 });
  await expect(nodeById(page, "w2_8")).toBeInViewport();
  await page.getByRole("button", { name: "Fit the graph in view" }).click();
  await expect(nodes(page)).toHaveCount(31);
  await expect(minimap).toBeHidden();

  await selectNode(nodeById(page, "s0"));
  await press(page, "Mod+b");
  await expect(nodeById(page, "s0")).toContainText("9 nodes folded");
  const before = await centreOf(nodeById(page, "s0"));
  await page.mouse.wheel(-60, 0);
  await expect.poll(async () => (await centreOf(nodeById(page, "s0"))).x).toBeCloseTo(before.x + 60, 0);
  await showTree(page, "other");
  await page.reload();
  await showTree(page, "main");
  expect((await centreOf(nodeById(page, "s0"))).x).toBeCloseTo(before.x + 60, 0);
  await expect(nodeByLabel(page, "Needle")).toHaveCount(0);

  await press(page, "Mod+f");
  await page.keyboard.type("needle");
  await press(page, "Enter");
  await expect(selectedNodes(page)).toContainText("Needle");
  await expect(selectedNodes(page)).toBeInViewport({ ratio: 1 });
  expect(project.read("main.tree.json")).toBe(text);
});

test("a graph of 2,000 nodes opens readable, draws only what is in view, and can be edited", async ({
  page,
  trees,
}) => {
  await trees.open(wideTree(200));
  expect((await nodeById(page, "r").boundingBox()).height).toBeGreaterThanOrEqual(24);
  expect(await nodes(page).count()).toBeLessThan(60);
  await selectNode(nodeById(page, "r"));
  const id = await addByTyping(page, "log");
  await expect(nodeById(page, id)).toBeInViewport({ ratio: 1 });
  await drag(page, nodeById(page, id), await canvasPoint(page, 0.5, 0.7));
  await expect.poll(() => Object.keys(trees.read().layout ?? {}).length).toBe(2002);
  expect(trees.read().nodes.r.children[200]).toBe(id);
  await press(page, "Mod+z", "Mod+z");
  await expect(nodeById(page, "r")).toBeInViewport();

  await nodeById(page, "r").dblclick();
  await page.keyboard.type("Top");
  const empty = await canvasPoint(page, 0.2, 0.2);
  await page.mouse.move(empty.x, empty.y);
  await page.mouse.wheel(0, 3000);
  await expect.poll(() => trees.read().nodes.r.name).toBe("Top");
});

test("a broken graph is drawn with its faults marked, and is mended on the canvas", async ({ page, trees }) => {
  const odd = 'say "hi" \\ ]';
  await trees.open(
    treeOf(
      "r(s(a) t(u:levitate))",
      {
        t: { children: ["u", "a", "gone", odd] },
        s: { children: ["a", "r"] },
        u: { params: { far: 1 } },
        [odd]: { type: "wiat", params: { seconds: 3 } },
      },
      { layout: { r: "junk" } },
    ),
  );
  await expect(nodeById(page, "u")).toContainText("Unknown type");
  await expect(nodeById(page, "gone")).toContainText("Missing node");
  await expect(wire(page, "s", "r")).toHaveAttribute("data-look", "broken");
  await expect(nodeById(page, "s").getByRole("img", { name: "error" })).toBeVisible();
  await nodeById(page, "s").hover();
  await expect(page.getByRole("tooltip")).toContainText("makes a cycle");

  await drag(page, outlet(page, "t"), nodeById(page, "a"));
  await expect(wire(page, "s", "a")).toHaveCount(0);
  await selectNode(nodeById(page, "gone"));
  await press(page, "Delete");
  await selectNode(nodeById(page, odd));
  await press(page, "F4");
  await pickType(page, "wait");
  await drag(page, outlet(page, "s"), nodeById(page, odd));
  const { x, y } = await pointOnWire(page, "s", "r");
  await page.mouse.click(x, y, { button: "right" });
  await page.getByRole("menuitem", { name: "Delete the wire" }).click();
  await expect.poll(() => trees.read().nodes.s.children).toEqual([odd]);
  await trees.saved(`r(s(${odd}) t(u a))`);
  expect(trees.read().nodes).toMatchObject({
    u: { type: "levitate", params: { far: 1 } },
    [odd]: { type: "wait", params: { seconds: 3 } },
  });
  await expect(canvas(page).getByRole("img", { name: "error" })).toHaveCount(1);
});

test("the watched agent's status shows on nodes and wires, in folds, and for one call of a subtree", async ({
  page,
  trees,
}) => {
  const call = (seconds) => ({ params: { tree: "nap", args: { seconds } } });
  await trees.open(
    treeOf(
      "r:reactiveSelector(near:condition s(gate limit:forceSuccess(t:timeout(stuck)) short:subtree long:subtree))",
      {
        near: { params: { when: { expr: "1 > 2" } } },
        gate: { params: { seconds: 900 } },
        t: { params: { seconds: 0.1 } },
        stuck: { params: { seconds: 900 } },
        short: call(0.1),
        long: { ...call(900), name: "Long nap" },
      },
    ),
    treeOf(
      "w",
      { w: { params: { seconds: { expr: "seconds" } } } },
      { id: "nap", parameters: { seconds: { type: "number" } } },
    ),
    { format: 1, kind: "actor", id: "sleeper", graph: "main" },
    { format: 1, kind: "scenario", id: "room", spawns: [{ actor: "sleeper", position: [5, 5] }] },
  );
  const game = page.locator("iframe");
  const inside = game.contentFrame().locator("body");
  await expect.poll(() => inside.evaluate(() => window.rehearse?.ready())).toBe(true);
  await game.click({ position: await inside.evaluate(() => window.rehearse.entities()[0].screen) });
  await expect(nodeById(page, "gate")).toHaveAttribute("data-status", "running");
  await selectNode(nodeById(page, "gate"));
  await press(page, "Delete", "Mod+0");

  const statuses = { long: "running", short: "success", t: "failure", stuck: "halted", near: "failure", r: "running" };
  for (const [id, status] of Object.entries(statuses)) {
    await expect(nodeById(page, id)).toHaveAttribute("data-status", status);
    await expect(nodeById(page, id).locator(".node-status svg:visible")).toContainClass(`when-${status}`);
  }
  await expect(canvas(page).locator(".wire[data-status=running]")).toHaveCount(2);
  await expect(nodeById(page, "t")).toHaveAttribute("data-old");
  await expect(nodeById(page, "near")).not.toHaveAttribute("data-old");
  await nodeById(page, "t").hover();
  await expect(page.getByRole("tooltip")).toContainText(/Failed \d+ s ago: .*time/);

  for (const id of ["short", "long"]) {
    await nodeById(page, id).dblclick();
    await expect(nodeById(page, "w")).toHaveAttribute("data-status", statuses[id]);
    await press(page, "Shift+Enter");
  }
  await chooseFromMenu(nodeById(page, "s"), "Fold or unfold");
  await expect(nodeById(page, "s")).toHaveAttribute("data-inside", "Long nap");
  await nodeById(page, "s").getByRole("button", { name: "Unfold" }).click();
  await expect(nodeById(page, "long")).toHaveAttribute("data-status", "running");
});
