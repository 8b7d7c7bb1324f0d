import { addByTyping, nodeById, nodeByLabel, selectNode } from "./canvas-actions.ts";
import {
  askGame,
  entitiesOf,
  gameView,
  newDocument,
  untilDrawn,
  untilLive,
  untilSaved,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { choose, inspector, setField } from "./inspector-actions.ts";
import { FIRST_DAY } from "./screens.ts";
import {
  addKnownRole,
  boxSelect,
  clickSlot,
  dragSlotTo,
  preview,
  roleRow,
  rolesShown,
  slotStatus,
  slots,
} from "./slot-actions.ts";
import { keep } from "./squad.fixture.ts";

test.use(keep);

const shoot = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });

/** Each member's actor, and where it stands from a point, to the nearest quarter of a metre. */
async function squadAround(page, x: number) {
  const members = (await askGame(page, (game) => game.entities())).filter(
    ({ actor }) => !["banner", "king"].includes(actor),
  );
  const quarter = (metres) => Math.round(metres * 4) / 4 + 0;
  return members.map((member) => `${member.actor} ${quarter(member.x - x)} ${quarter(member.y - 7)}`).sort();
}

async function drawWedge(page) {
  await newDocument(page, "formation", "wedge");
  await expect(nodeByLabel(page, "V of 90°")).toBeVisible();
  await expect(slots(page)).toHaveCount(7);
  await dragSlotTo(page, 6, -3, 0.75);
  await dragSlotTo(page, 7, -3, -0.75);
  await expect(slotStatus(page)).toHaveText("Slot 7: 3 m back, 0.75 m left");
  await boxSelect(page, [-2.6, -2], [-3.6, 2]);
  await addKnownRole(page, "mage");
  await boxSelect(page, [-0.6, -3], [-2.4, 3]);
  await addKnownRole(page, "defender");
  await clickSlot(page, 1);
  await addKnownRole(page, "leader");
  await expect(roleRow(page, "defender")).toContainText("4");
  await shoot(page, "roles");

  const seven = ["leader", ...Array(4).fill("defender"), "mage", "mage"];
  for (const count of [1, 5, 12]) {
    await preview(page, count);
    expect(await rolesShown(page)).toEqual([...seven, ...Array(5).fill("")].slice(0, count));
  }
  await clickSlot(page, 6);
  await expect(slotStatus(page)).toHaveText("Slot 6: 3 m back, 0.75 m right");
  await shoot(page, "twelve");
}

/** The wedge as it was drawn, facing +x or -x. */
const wedge = (way: 1 | -1) =>
  [
    "leader 0 0",
    ...[1, -1].flatMap((side) => [
      `defender ${-way} ${side}`,
      `defender ${-2 * way} ${2 * side}`,
      `mage ${-3 * way} ${0.75 * side}`,
    ]),
  ].sort();

test("a designer puts defenders in front of mages", FIRST_DAY, async ({ page, project }) => {
  await page.goto("/");
  await untilDrawn(page);
  await drawWedge(page);
  await watch(page, (await entitiesOf(page, "banner"))[0]);
  await selectNode(nodeById(page, "holdFormation"));
  await choose(inspector(page), "Formation", "wedge");
  await expect.poll(() => squadAround(page, 6)).toEqual(wedge(1));

  const order = async (key: string) => {
    await gameView(page).locator("iframe").focus();
    await page.keyboard.press(key, { delay: 50 });
  };
  await order("m");
  await expect.poll(async () => (await entitiesOf(page, "leader"))[0].x, { intervals: [30] }).toBeGreaterThan(12.5);
  await shoot(page, "door");
  await expect.poll(() => squadAround(page, 20)).toEqual(wedge(1));
  await order("m");
  await expect.poll(() => squadAround(page, 17)).toEqual(wedge(-1));
  await shoot(page, "turned");

  // Six slots are left, of which one is a mage's, so the other mage stands in for the fallen defender.
  await order("k");
  await expect.poll(() => squadAround(page, 17)).toHaveLength(6);
  await order("l");
  const places = async () => (await squadAround(page, 17)).map((member) => member.replace(/\w+ /, "")).sort();
  await expect.poll(places).toEqual(["0 0", "1 -1", "1 1", "2 -2", "2 2"]);
  await shoot(page, "closed-ranks");

  await selectNode(nodeById(page, "reactiveSelector"));
  const guard = await addByTyping(page, "guard");
  await setField(inspector(page), "When", "distance(self, player()) < 5");
  const ring = await addByTyping(page, "hold formation");
  await choose(inspector(page), "Formation", "ring");
  await selectNode(nodeById(page, guard));
  await page.keyboard.press("Alt+ArrowUp");
  await untilLive(page);
  await expect(nodeById(page, "holdFormation")).toHaveAttribute("data-status", "running");
  await gameView(page).locator("iframe").focus();
  await page.keyboard.down("w");
  await expect.poll(async () => (await entitiesOf(page, "king"))[0].y, { intervals: [10] }).toBeLessThan(10.5);
  await page.keyboard.up("w");
  await expect(nodeById(page, ring)).toHaveAttribute("data-status", "running");
  const radii = async () => {
    const members = [...(await entitiesOf(page, "defender")), ...(await entitiesOf(page, "mage"))];
    return members.map(({ x, y }) => Math.round(Math.hypot(x - 17, y - 7) * 4) / 4);
  };
  await expect.poll(radii).toEqual([2, 2, 2, 2, 2]);
  await shoot(page, "circle");
  await untilSaved(page);
  expect(Object.keys(JSON.parse(project.read("wedge.formation.json")).roles).sort()).toEqual([
    "defender",
    "leader",
    "mage",
  ]);
});
