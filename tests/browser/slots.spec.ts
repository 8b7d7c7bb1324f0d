import { centreOf, drag, nodeById, selectNode } from "./canvas-actions.ts";
import { documentRow, untilSaved } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, inspector } from "./inspector-actions.ts";
import {
  addRoleByKey,
  dragSlotTo,
  pointAt,
  preview,
  roleRow,
  rolesShown,
  slotStatus,
  slots,
  slotView,
  surface,
} from "./slot-actions.ts";

const FILE = "host.formation.json";

const host = {
  format: 1,
  kind: "formation",
  id: "host",
  root: "merge",
  nodes: {
    merge: { type: "mergeSlots", children: ["wings", "back"] },
    wings: { type: "mirrorSlots", children: ["hand"] },
    hand: { type: "placedSlots", params: { slots: [{ ahead: 1, right: 2 }] } },
    back: { type: "offsetSlots", params: { ahead: -1 }, children: ["line"] },
    line: { type: "lineShape" },
  },
};

test.use({ examples: false, files: { [FILE]: host } });

test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await documentRow(page, "formation:host").click();
  await preview(page, 5);
});

test("a drag or a turn is one undo step, snaps unless Alt is held, and Escape cancels it", async ({
  page,
  project,
}) => {
  await dragSlotTo(page, 3, 0.55, 0.2);
  await expect(slotStatus(page)).toHaveText("Slot 1: 0.5 m ahead, 0.25 m right");
  await drag(page, await centreOf(surface(page).locator("[data-turns]")), await pointAt(page, 0.45, 2));
  await expect(slotStatus(page)).toHaveText(/turned 90° to the right$/);
  await untilSaved(page);
  await expect
    .poll(() => JSON.parse(project.read(FILE)).nodes.line.params?.adjustments)
    .toEqual([{ slot: 1, ahead: 1.5, right: 0.25, turn: 90 }]);
  await dragSlotTo(page, 3, -2, -2, () => page.keyboard.press("Escape"));
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(slotStatus(page)).toHaveText("Slot 1: 0.5 m ahead, 0.25 m right");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(slotStatus(page)).toHaveText("Slot 1: 1 m back");
  await page.keyboard.down("Alt");
  await dragSlotTo(page, 3, -2.1, 0);
  await expect(slotStatus(page)).toHaveText(/^Slot 1: 2\.(1|09|11) m back/);
});

test("the keyboard selects, moves, turns, gives roles and resets", async ({ page }) => {
  for (const key of ["n", "n", "ArrowUp", "Shift+ArrowLeft", "q"]) await page.keyboard.press(key);
  await expect(slotStatus(page)).toHaveText("Slot 1: 0.75 m back, 1 m left, turned 15° to the left");
  await addRoleByKey(page, "<b>pike</b>");
  for (const key of ["n", "1", "]"]) await page.keyboard.press(key);
  await expect.poll(() => rolesShown(page)).toEqual(["", "", "<b>pike</b>", "<b>pike</b>", "", ""]);
  await page.keyboard.press("Escape");
  await roleRow(page, "<b>pike</b>").click();
  await expect(slotStatus(page)).toHaveText("2 slots selected");
  await page.keyboard.press("Delete");
  await expect(slots(page, '[data-role=""]')).toHaveCount(6);
  await expect(nodeById(page, "line")).toBeVisible();
  await button(slotView(page), "Edit the roles' colours and weapons").click();
  await expect(inspector(page).getByRole("combobox", { name: "Weapon" })).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("roles.png") });
});

test("a node lights its slots, a double click places one, and a broken graph says so", async ({ page }) => {
  await selectNode(nodeById(page, "wings"));
  await expect(slots(page, '[data-lit="true"]')).toHaveCount(2);
  const { x, y } = await pointAt(page, 0, 3);
  await page.mouse.dblclick(x, y);
  await expect(slots(page, "[data-selected]")).toHaveCount(1);
  await expect(slotStatus(page)).toHaveText("Slot 2: 3 m right");
  await preview(page, 9);
  await expect(slots(page, '[data-lit="true"]')).toHaveCount(4);
  await button(page, "Dark theme").click();
  await page.screenshot({ path: test.info().outputPath("lit.png") });
  await selectNode(nodeById(page, "line"));
  await page.keyboard.press("Delete");
  await expect(slotView(page)).toContainText("once the graph's errors are mended");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(slots(page)).toHaveCount(9);
});
