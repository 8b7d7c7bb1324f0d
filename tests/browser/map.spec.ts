import { askGame, documentRow, problems, runCommand } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, documentForm, dragSlider, group, inspector, setField, textBox } from "./inspector-actions.ts";
import { documentOf, fileOf, open, redo, saved, start, undo } from "./inspector-project.ts";
import {
  clickAt,
  drag,
  dragHandle,
  draw,
  holding,
  mapOf,
  mapOptions,
  measure,
  navmeshStatus,
  outline,
  pixelOf,
  selected,
  showForms,
} from "./map-actions.ts";

const HALL = "level:hall";
const RAID = "scenario:raid";

function withDocuments(documents: Record<string, object>, others = {}) {
  const all = { [HALL]: { width: 20, height: 12 }, [RAID]: { level: "hall" }, "actor:rat": {}, ...documents };
  const files = Object.entries(all).map(([key, fields]) => [fileOf(key), documentOf(key, fields)]);
  return { examples: false, files: { ...Object.fromEntries(files), ...others } };
}

test.describe("an empty level", () => {
  test.use(withDocuments({}));

  test("things are drawn, moved, resized and turned, each as one undo step", async ({ page, project }) => {
    await start(page, HALL);
    await button(page, "Draw a wall").click();
    const version = () => askGame(page, (game) => game.version());
    const before = await version();
    await drag(page, [2.1, 2.1], [5.9, 4.1], async () => {
      await expect(measure(page)).toHaveText("4 × 2 m");
      expect(await version()).toBe(before);
    });
    const states = [[{ x: 2, y: 2, width: 4, height: 2 }]];
    const becomes = async (changes) => {
      states.push([{ ...states.at(-1)[0], ...changes }]);
      await saved(project, HALL, "walls").toEqual(states.at(-1));
    };
    await saved(project, HALL, "walls").toEqual(states[0]);
    await expect.poll(version).toBe(before + 1);

    await drag(page, [4, 3], [7.1, 4.9]);
    await becomes({ x: 5, y: 4 });
    await dragHandle(page, "bottom right", [11.1, 7.9]);
    await becomes({ width: 6, height: 4 });
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Shift+ArrowUp");
    await becomes({ x: 5.5, y: 1.5 });
    await dragHandle(page, "turn", [14, 3.6]);
    await becomes({ angle: 90 });
    await drag(page, [8.5, 3.5], [15, 8], () => page.keyboard.press("Escape"));
    await dragSlider(inspector(page), "Width", 0.2, async () => {
      await expect(textBox(inspector(page), "Width")).not.toHaveValue("6");
      expect(await version()).toBe(before + 6);
    });
    await saved(project, HALL, "walls.0.width").toBeGreaterThan(6);

    for (const state of [...states.toReversed(), undefined]) {
      await undo(page);
      await saved(project, HALL, "walls").toEqual(state);
    }
    await redo(page);
    await saved(project, HALL, "walls").toEqual(states[0]);
  });

  test("the grid can be chosen and suspended, edges pull, and the view pans and zooms", async ({ page, project }) => {
    await start(page, HALL);
    await runCommand(page, "Snap to a grid of 2 m");
    await draw(page, "f", [2.6, 2.6], [7.4, 5.4]);
    await saved(project, HALL, "floors.0").toEqual({ x: 2, y: 2, width: 6, height: 4 });
    await drag(page, [5, 4], [5.7, 4], () => page.keyboard.down("ControlOrMeta"));
    await page.keyboard.up("ControlOrMeta");
    await saved(project, HALL, "floors.0.x").toBeCloseTo(2.7, 1);
    const edge = project.readJson(fileOf(HALL)).floors[0].x + 6;
    await draw(page, "d", [8.8, 8.1], [12.1, 7.9]);
    await saved(project, HALL, "regions.0.x").toBeCloseTo(edge, 4);
    await saved(project, HALL, "regions.0").toMatchObject({ name: "door-1", door: true });

    await dragHandle(page, "level bottom right", [16.3, 10.3]);
    await saved(project, HALL, "width").toBe(16);
    await saved(project, HALL, "height").toBe(10);

    await page.keyboard.press("ControlOrMeta+0");
    const [x, y] = await pixelOf(page, [4, 4]);
    const [far] = await pixelOf(page, [8, 4]);
    await page.mouse.move(x, y);
    await holding(page, "Control", () => page.mouse.wheel(0, -100));
    await expect.poll(async () => (await pixelOf(page, [8, 4]))[0]).toBeGreaterThan(far + 10);
    await holding(page, "Space", () => drag(page, [4, 4], [6, 4]));
    expect((await pixelOf(page, [4, 4]))[0]).toBeGreaterThan(x + 40);
    await button(page, "Fit the map in view").click();
    await expect.poll(() => pixelOf(page, [4, 4])).toEqual([x, y]);
  });
});

test.describe("a furnished level", () => {
  const floors = [
    { name: "Lawn", width: 20, height: 12 },
    { name: "Rug", x: 2, y: 2, width: 4, height: 4 },
  ];
  const markers = [10, 12, 18].map((x) => ({ name: `post${x}`, position: [x, 8] }));
  test.use(withDocuments({ [HALL]: { width: 20, height: 12, floors, markers } }));

  test("things are selected, ordered, copied and deleted", async ({ page, project }) => {
    await start(page, HALL);
    await expect(textBox(inspector(page), "Clearance")).toBeAttached();
    await clickAt(page, [4, 4]);
    await expect(selected(page)).toHaveText(["Rug"]);
    await clickAt(page, [4, 4]);
    await expect(selected(page)).toHaveText(["Lawn"]);
    await page.keyboard.press("]");
    await saved(project, HALL, "floors").toEqual(floors.toReversed());
    await page.keyboard.press("Escape");

    await drag(page, [8, 7], [14, 10]);
    await expect(selected(page)).toHaveText(["post10", "post12"]);
    await holding(page, "Shift", async () => {
      await clickAt(page, [18, 8]);
      await clickAt(page, [10, 8]);
    });
    await expect(selected(page)).toHaveText(["post12", "post18"]);
    await page.keyboard.press("ControlOrMeta+C");
    await page.keyboard.press("Delete");
    await saved(project, HALL, "markers").toEqual([markers[0]]);
    await page.keyboard.press("ControlOrMeta+V");
    await saved(project, HALL, "markers").toEqual(markers);
    await page.mouse.click(...(await pixelOf(page, [18, 8])), { button: "right" });
    await page.getByRole("menuitem", { name: "Duplicate" }).click();
    await saved(project, HALL, "markers.4").toEqual({ name: "post18-2", position: [18.5, 8.5] });

    await button(outline(page), "Rug").click();
    await holding(page, "Shift", () => button(outline(page), "Lawn").click());
    await setField(inspector(page), "Colour", "123456");
    await saved(project, HALL, "floors").toMatchObject([{ color: "#123456" }, { color: "#123456" }]);
    await showForms(page);
    await expect(group(documentForm(page), "Floors 2")).toContainText("Lawn");
  });

  test("a problem and a search result lead to their thing", async ({ page, project }) => {
    await start(page, "actor:rat");
    project.write(fileOf(HALL), documentOf(HALL, { markers, walls: [{}, { name: "Thin", x: 5, width: -1 }] }));
    await problems(page).getByText("below the minimum").click();
    await expect(selected(page)).toContainText(["Thin"]);
    await expect(inspector(page).getByRole("alert")).toContainText("below the minimum");
    await page.keyboard.press("ControlOrMeta+F");
    await page.keyboard.type("post12");
    await page.keyboard.press("Enter");
    await expect(textBox(inspector(page), "Name")).toHaveValue("post12");
  });
});

test.describe("a scenario", () => {
  const spawns = [{ name: "first", actor: "rat", position: [3, 3] }];
  test.use(
    withDocuments({
      [HALL]: { width: 20, height: 12, floors: [{ x: 12, y: 0, width: 8, height: 6, z: 1.5 }] },
      [RAID]: { level: "hall", spawns, player: "first", waves: [{ name: "Dusk", spawners: [{ actor: "rat" }] }] },
      "scenario:rerun": { extends: "raid" },
    }),
  );

  test("spawns and spawners' places are put on its level", async ({ page, project }) => {
    await start(page, RAID);
    await expect(mapOf(page)).toContainText("first · player");
    const [[x, y], box] = [await pixelOf(page, [15, 3]), await mapOf(page).boundingBox()];
    await documentRow(page, "actor:rat").dragTo(mapOf(page), { targetPosition: { x: x - box.x, y: y - box.y } });
    await saved(project, RAID, "spawns.1").toEqual({ actor: "rat", position: [15, 3, 1.5] });
    await drag(page, [15, 3], [8, 8]);
    await dragHandle(page, "turn", [8, 11]);
    await saved(project, RAID, "spawns.1").toEqual({ actor: "rat", position: [8, 8], heading: 90 });
    await draw(page, "s", [5, 10], [2, 10]);
    await saved(project, RAID, "spawns.2").toEqual({ actor: "rat", position: [5, 10], heading: 180 });
    await button(mapOptions(page), "Make it the player").click();
    await saved(project, RAID, "player").toBe("rat");

    await page.keyboard.press("a");
    await mapOptions(page).getByRole("combobox", { name: "Spawner" }).selectOption("Dusk · rat");
    await clickAt(page, [18, 10]);
    await draw(page, "a", [18, 1]);
    await setField(inspector(page), "Interval", 4);
    await saved(project, RAID, "waves.0.spawners").toEqual([
      {
        actor: "rat",
        interval: 4,
        places: [
          [18, 10],
          [18, 1, 1.5],
        ],
      },
    ]);

    await open(page, "scenario:rerun");
    await drag(page, [3, 3], [4, 5]);
    await saved(project, "scenario:rerun", "spawns").toMatchObject([
      { position: [4, 5] },
      { heading: 90 },
      { heading: 180 },
    ]);
    await saved(project, RAID, "spawns.0").toEqual(spawns[0]);
    await page.keyboard.press("Escape");
    await button(inspector(page), "Reset Spawns").click();
    await saved(project, "scenario:rerun", "spawns").toBeUndefined();
  });
});

test.describe("a level on a mesh", () => {
  // Two squares of side 4, apart, at negative coordinates. The second is 2 m up.
  const square = (x, up) =>
    [
      [x, -8],
      [x + 4, -8],
      [x + 4, -4],
      [x, -4],
    ]
      .map(([a, b]) => `v ${a} ${up} ${b}\n`)
      .join("");
  const obj = `${square(-20, 0)}${square(-14, 2)}f 1 2 3 4\nf 5 6 7 8\n`;
  test.use(withDocuments({ [HALL]: { mesh: "cave" } }, { "yard/cave.obj": obj }));

  test("shows its islands, tries paths, and gives markers their height", async ({ page, project }) => {
    await start(page, HALL);
    await expect(navmeshStatus(page)).toHaveText("32 m² · 2 islands");
    await expect(mapOf(page).locator(".map-island")).toHaveCount(2);
    await draw(page, "m", [-12, -6]);
    await saved(project, HALL, "markers.0.position").toEqual([-12, -6, 2]);
    await draw(page, "p", [-19, -7], [-17, -7]);
    await expect(navmeshStatus(page)).toHaveText(/^Path of (2|1\.9\d|2\.0\d) m/);
    await clickAt(page, [-19, -7]);
    await clickAt(page, [-12, -7]);
    await expect(navmeshStatus(page)).toHaveText("No path leads there");
    await page.keyboard.press("n");
    await expect(mapOf(page).locator(".map-island")).toHaveCount(0);
  });
});
