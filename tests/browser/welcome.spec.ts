import { canvas, nodeByLabel, selectNode } from "./canvas-actions.ts";
import {
  documentRow,
  entitiesOf,
  giveName,
  openTitle,
  pauseAtStart,
  problems,
  runCommand,
  untilDrawn,
  untilLive,
  untilSaved,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { button, dragSlider, inspector } from "./inspector-actions.ts";
import { yard } from "./yard.fixture.ts";

const welcome = (page) => page.getByRole("region", { name: "Welcome" });
const tour = (page) => page.getByRole("region", { name: "Tour" });

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  test("the welcome lies beside the graph and the game, and opens each example", async ({ page }) => {
    await page.goto("/");
    await untilDrawn(page);
    await expect(canvas(page)).toBeInViewport({ ratio: 1 });
    const games = welcome(page).getByRole("listitem").getByRole("button");
    await expect(games).toHaveCount(10);
    await expect(games.last()).toBeInViewport({ ratio: 1 });
    await expect(games.first()).toHaveAttribute("aria-current", "true");
    await keepPicture(page, "welcome");

    await games.filter({ hasText: "Cargo bay" }).hover();
    await expect(welcome(page).getByText("Bring cargo through").filter({ visible: true })).toHaveCount(1);
    await games.filter({ hasText: "Dungeon 1" }).click();
    await expect(page.getByRole("option", { name: "idle-hero-falls" })).toHaveCount(1);
    await expect(page.getByRole("option", { name: "idle-knight-loses" })).toHaveCount(0);
    await expect(page.getByRole("combobox", { name: "Scenario" })).toHaveValue("dungeon");
    await expect(openTitle(page)).toHaveText("dungeon-monster");
    await button(page, "Close the welcome").click();
    await expect(inspector(page)).toBeVisible();
    await page.reload();
    await expect(inspector(page)).toBeVisible();
    await button(page, "Help").click();
    await page.getByRole("menuitem", { name: "Welcome" }).click();
    await expect(welcome(page)).toBeVisible();
  });

  test("the tour leads on as each step is done", async ({ page }) => {
    const at = async (title) => {
      await expect(tour(page).getByRole("heading")).toHaveText(title);
      await expect(tour(page)).toBeInViewport({ ratio: 1 });
      await keepPicture(page, title);
    };
    await page.goto("/");
    await pauseAtStart(page);
    await runCommand(page, "Step one second");
    await button(page, "One-minute tour").click();
    await at("This game is running");
    await watch(page, (await entitiesOf(page, "zigzag-ghost"))[0]);
    await at("Its graph, live");
    await selectNode(nodeByLabel(page, /^Weave/));
    await at("Change it while it runs");
    await dragSlider(inspector(page), "Width", 0.6, () => expect(tour(page)).toContainText("3 of 6"));
    await at("Go back in time");
    await page.getByRole("slider", { name: "Moment" }).click();
    await at("Ask why");
    await button(tour(page), "Next").click();
    await at("Make this moment a test");
    await button(tour(page), "Done").click();
    await expect(tour(page)).toBeHidden();
  });

  test("a reader who only presses Enter is given an agent to watch, and Esc ends the tour", async ({ page }) => {
    await page.goto("/");
    await untilDrawn(page);
    await runCommand(page, "Take the tour");
    await expect(button(tour(page), "Next")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByText(/^Watching /)).toBeVisible();
    await expect(tour(page)).toContainText("2 of 6");
    await expect(button(tour(page), "Next")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(tour(page)).toContainText("3 of 6");
    await expect(inspector(page).getByRole("tab", { name: "Node" })).toHaveAttribute("aria-selected", "true");
    await expect(inspector(page).getByRole("slider").first()).toBeVisible();
    await expect(button(tour(page), "Next")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(tour(page)).toBeHidden();
  });

  test.describe("to an empty project", () => {
    test.use({ examples: false });

    test("a template makes a whole game that plays, as one undo step", async ({ page, project }) => {
      await page.goto("/");
      await keepPicture(page, "empty");
      await button(welcome(page), "New game").click();
      await expect(page.getByRole("dialog")).toContainText("two waves of enemies");
      await keepPicture(page, "template");
      await giveName(page, "siege");
      await untilDrawn(page);
      await expect(problems(page)).toHaveText("No problems");
      await expect.poll(async () => (await entitiesOf(page, "siege-chaser")).length).toBeGreaterThan(0);
      await expect(documentRow(page, "machine:siege-player")).toBeVisible();
      await untilSaved(page);
      expect(project.list()).toContain("siege/siege.scenario.json");
      await keepPicture(page, "game");
      await page.getByRole("button", { name: /^Undo/ }).click();
      await expect.poll(() => project.list()).toEqual([]);
    });
  });
});

test.describe("the sheet of shortcuts", () => {
  test.use(yard);

  test("lists the keys of every editor, whichever is open, and filters them", async ({ page }) => {
    await page.goto("/");
    await untilLive(page);
    await page.keyboard.press("F1");
    const sheet = page.getByRole("dialog", { name: "Keyboard shortcuts" });
    await expect(sheet.getByRole("heading", { level: 3 })).toHaveCount(7);
    await keepPicture(page, "shortcuts");
    await page.keyboard.type("wall tool");
    await expect(sheet.getByRole("term")).toHaveText(["Wall tool"]);
    await expect(sheet.getByRole("definition")).toHaveText(["W"]);
    await page.keyboard.press("Escape");
    await expect(sheet).toBeHidden();
  });
});
