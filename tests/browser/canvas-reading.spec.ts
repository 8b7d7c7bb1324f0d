import { canvas, centreOf, nodeById, nodes, pickType, selectNode, wire } from "./canvas-actions.ts";
import { expect, messages, press, showTree, test, treeOf } from "./canvas-fixture.ts";
import {
  documentAction,
  documentRow,
  entitiesOf,
  giveName,
  openTitle,
  pauseAtStart,
  step,
  watch,
} from "./editor-actions.ts";

test("wires never run backwards when a node in a stored layout grows and gains scores", async ({ page, trees }) => {
  await trees.open(treeOf("r(a b)", {}, { layout: { r: [0, 22], a: [156, 0], b: [156, 44] } }));
  await selectNode(nodeById(page, "r"));
  await press(page, "F4");
  await pickType(page, "utility");
  await expect(nodeById(page, "a")).toContainText("score 1");
  const parent = await nodeById(page, "r").boundingBox();
  const tag = await nodeById(page, "a").locator(".node-tag").boundingBox();
  expect(tag.x).toBeGreaterThan(parent.x + parent.width);
  const xs = await wire(page, "r", "a")
    .locator(".wire-line")
    .evaluate((path: SVGPathElement) =>
      Array.from({ length: 50 }, (_, at) => path.getPointAtLength((path.getTotalLength() * at) / 50).x),
    );
  expect(xs).toEqual(xs.toSorted((a, b) => a - b));
});

test("a fold is an undo step, and goes with the camera through a rename", async ({ page, project, trees }) => {
  await trees.open(treeOf("r(s(a b) c)"), treeOf("a", {}, { id: "other" }));
  await selectNode(nodeById(page, "c"));
  await press(page, "Delete");
  await trees.saved("r(s(a b))");
  const text = project.read("main.tree.json");
  await selectNode(nodeById(page, "s"));
  await press(page, "Mod+b");
  await expect(nodes(page)).toHaveCount(2);
  await showTree(page, "other");
  await press(page, "Mod+z");
  await expect(messages(page)).toContainText('Undid "fold" in main.');
  await expect(nodes(page)).toHaveCount(4);
  await press(page, "Mod+Shift+z");
  await expect(nodes(page)).toHaveCount(2);
  expect(project.read("main.tree.json")).toBe(text);

  const { x, y } = await centreOf(nodeById(page, "s"));
  const shift = async () => (await centreOf(nodeById(page, "s"))).x - x;
  await page.mouse.move(x, y);
  await page.mouse.wheel(-60, 0);
  await expect.poll(shift).toBeCloseTo(60, 0);
  await documentAction(page, "tree:main", "Rename");
  await giveName(page, "chief");
  await expect(openTitle(page)).toHaveText("chief");
  await expect(nodeById(page, "s")).toContainText("2 nodes folded");
  expect(await shift()).toBeCloseTo(60, 0);
});

test("a watched agent shows its time left, its round and its scores", async ({ page, trees }) => {
  await trees.open(
    treeOf("r:utilitySelector(no:condition loop:repeat(w) idle)", {
      r: { params: { scores: { no: 2, loop: { expr: "3 / 4" }, idle: { expr: "1 / 3" } } } },
      no: { params: { when: false } },
      w: { params: { seconds: 2 } },
    }),
    { format: 1, kind: "actor", id: "sleeper", graph: "main" },
    { format: 1, kind: "scenario", id: "room", spawns: [{ actor: "sleeper", position: [5, 5] }] },
  );
  await pauseAtStart(page);
  await watch(page, (await entitiesOf(page, "sleeper"))[0]);
  await step(page, 6);
  await expect(nodeById(page, "w")).toContainText("1.9 s left");
  await expect(nodeById(page, "loop").locator(".node-readout")).toHaveText("round 1 of 3");
  await expect(canvas(page).locator(".wire-readout:visible")).toHaveText(["2", "0.75 + 0.1", "0.33"]);
  await step(page, 6);
  await expect(nodeById(page, "w")).toContainText("1.8 s left");
});

function wholeInView(page) {
  return canvas(page).evaluate((pane) => {
    const { left, top, right, bottom } = pane.getBoundingClientRect();
    const isWhole = (card) => {
      const box = card.getBoundingClientRect();
      return box.left >= left && box.top >= top && box.right <= right && box.bottom <= bottom;
    };
    return [...pane.querySelectorAll("[data-node-id]")]
      .filter(isWhole)
      .map((card) => card.dataset.nodeId)
      .sort();
  });
}

test.describe("the examples", () => {
  test.use({ examples: true });

  test("every tree opens whole, and large enough to read", async ({ page, project }) => {
    const trees = project.list().filter((path) => path.endsWith(".tree.json"));
    expect(trees).not.toEqual([]);
    await page.goto("/");
    await page.getByRole("combobox", { name: "Documents to list" }).selectOption("All games");
    for (const tree of trees.map((path) => project.readJson(path))) {
      await documentRow(page, `tree:${tree.id}`).click();
      await expect(nodeById(page, tree.root)).toBeVisible();
      await expect.poll(() => wholeInView(page), tree.id).toEqual(Object.keys(tree.nodes).sort());
      const zoom = await nodeById(page, tree.root).evaluate(
        (card: HTMLElement) => card.getBoundingClientRect().width / card.offsetWidth,
      );
      expect(zoom, tree.id).toBeGreaterThanOrEqual(0.85);
    }
  });
});
