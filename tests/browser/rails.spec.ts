import {
  documentRow,
  entitiesOf,
  gamePanel,
  pauseAtStart,
  problems,
  step as stepEditor,
  untilLive,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { drawn, firstOf, holdKey, keepPicture, openPaused, step, walkTo } from "./game-actions.ts";
import { button, choose, inspector, setField } from "./inspector-actions.ts";
import { clickAt, drag, dragHandle, mapOf, mapOptions, pixelOf } from "./map-actions.ts";

test("the guide leads the visitor to all four sights, and a whistle calls the springies", async ({ page }) => {
  await openPaused(page, "rail-garden");
  const dialogue = page.getByRole("log", { name: "Dialogue" });
  const heardInASecond = async () => {
    await step(page, 60);
    await drawn(page);
    return dialogue.textContent();
  };
  const sights = [
    [7, 5.4, "The fountain"],
    [13.5, 5.4, "Our founder"],
    [20, 5.8, "teapot"],
    [26.3, 5.8, "the tea begins"],
  ] as const;
  await holdKey(page, "w", 14);
  for (const [x, y, words] of sights) {
    await walkTo(page, "garden-visitor", x, y, 3.4);
    await expect.poll(heardInASecond, { intervals: [10] }).toContain(words);
    expect(Math.abs((await firstOf(page, "garden-guide")).x - x)).toBeLessThan(1);
    if (x !== 13.5) continue;
    await page.keyboard.press("Space");
    await step(page, 240);
    const [blue, pink] = [await firstOf(page, "garden-springy"), await firstOf(page, "garden-pink-springy")];
    expect([blue.speed, pink.speed, pink.x > 14]).toEqual([0, 0, true]);
    await keepPicture(page, "garden");
  }
  await step(page, 150);
  await expect(page.getByRole("dialog", { name: "Time for tea" })).toBeVisible();
});

test.describe("in a new project", () => {
  const documents = [
    { kind: "level", id: "yard" },
    { kind: "actor", id: "cart" },
    { kind: "scenario", id: "ride", level: "yard" },
  ];
  test.use({
    examples: false,
    files: Object.fromEntries(documents.map((each) => [`${each.id}.${each.kind}.json`, { format: 1, ...each }])),
  });

  test("a designer draws and links rails, puts riders on one, and changes it while they ride", async ({
    page,
    project,
  }) => {
    const rails = () => project.readJson("yard.level.json").rails ?? [];
    const places = async () =>
      (await entitiesOf(page, "cart")).map(({ x, y }) => [x, y].map((metres) => Math.round(metres * 10) / 10));
    await page.goto("/");
    await documentRow(page, "level:yard").click();

    await test.step("points are added, dragged and deleted, and the loop is closed", async () => {
      await page.keyboard.press("l");
      for (const point of [
        [4, 3],
        [10, 3],
        [16, 3],
        [16, 8],
        [4, 8],
        [4, 3],
      ])
        await clickAt(page, point);
      await expect.poll(rails).toEqual([
        {
          name: "rail-1",
          closed: true,
          points: [
            [4, 3],
            [10, 3],
            [16, 3],
            [16, 8],
            [4, 8],
          ],
        },
      ]);
      await expect(mapOf(page)).toHaveAttribute("data-tool", "select");
      await dragHandle(page, "rail-1 before 5", [10, 6]);
      await drag(page, [4, 8], [4, 9]);
      await clickAt(page, [10, 3]);
      await page.keyboard.press("Delete");
      await expect
        .poll(() => rails()[0].points)
        .toEqual([
          [4, 3],
          [16, 3],
          [16, 8],
          [10, 6],
          [4, 9],
        ]);
    });

    await test.step("a second rail ends on the first, and has a decoration", async () => {
      await page.keyboard.press("l");
      for (const point of [
        [2, 11.5],
        [10, 11.5],
      ])
        await clickAt(page, point);
      await page.mouse.move(...(await pixelOf(page, [10, 8])));
      await keepPicture(page, "drawing");
      await clickAt(page, [10, 6]);
      await inspector(page).getByLabel("Smooth", { exact: true }).click();
      await setField(inspector(page), "Name", "approach");
      await setField(inspector(page), "Speed", 6);
      await choose(inspector(page), "When blocked", "wait");
      await mapOf(page).focus();
      await page.keyboard.press("k");
      await clickAt(page, [5, 12.5]);
      await expect
        .poll(() => rails()[1])
        .toMatchObject({ name: "approach", endLink: "rail-1", speed: 6, decorations: [{ distance: 3, aside: 1 }] });
      await clickAt(page, [16, 8]);
      await keepPicture(page, "map");
    });

    await test.step("two spawns on the track ride it", async () => {
      await documentRow(page, "scenario:ride").click();
      await page.keyboard.press("s");
      await clickAt(page, [3, 11.5]);
      await page.keyboard.press("s");
      await clickAt(page, [6, 10]);
      await button(mapOptions(page), "Put it on the nearest rail").click();
      await expect(problems(page)).toHaveText("No problems");
      await button(gamePanel(page), "Restart").first().click();
      await pauseAtStart(page);
      await stepEditor(page, 10);
      expect(await places()).toEqual([
        [4, 11.5],
        [7, 11.5],
      ]);
    });

    await test.step("a dragged point takes them along, and a new behaviour and a curve apply at once", async () => {
      await documentRow(page, "level:yard").click();
      await drag(page, [2, 11.5], [6, 11.5]);
      await untilLive(page);
      await expect.poll(places).toEqual([
        [7, 11.5],
        [8.5, 11.5],
      ]);
      await button(inspector(page), "Use a curve for Speed").click();
      await expect
        .poll(() => rails()[1].speed)
        .toEqual({
          expr: "self.railShare",
          curve: [
            [0, 6],
            [1, 6],
          ],
        });
      await keepPicture(page, "curve");
      await button(gamePanel(page), "Play").click();
      await expect.poll(async () => Math.min(...(await places()).map(([, y]) => y))).toBeLessThan(5);
      await clickAt(page, [16, 3]);
      await choose(inspector(page), "Behaviour", "go to the end");
      await choose(inspector(page), "At the end", "be destroyed");
      await choose(inspector(page), "When blocked", "pass through");
      await setField(inspector(page), "Speed", 20);
      await expect.poll(places).toEqual([]);
    });
  });
});
