// Finding one's way in a project that holds several games.
import {
  documentRow,
  entitiesOf,
  gamePanel,
  gameView,
  giveName,
  messages,
  openTitle,
  step,
  syncSign,
  untilDrawn,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button } from "./inspector-actions.ts";
import { slots } from "./slot-actions.ts";

const document = (kind, id, fields = {}) => ({ format: 1, kind, id, ...fields });

function game(name, actor) {
  const steering = `${actor}-roam`;
  const files = {
    [`graphs/${steering}.steering.json`]: document("steering", steering, {
      root: "drive",
      nodes: { drive: { type: "drive", children: ["roam"] }, roam: { type: "wander" } },
    }),
    [`graphs/${actor}.tree.json`]: document("tree", actor, {
      root: "steer",
      nodes: { steer: { type: "steer", params: { steering } } },
    }),
    [`${actor}.actor.json`]: document("actor", actor, { graph: actor }),
    [`${name}.level.json`]: document("level", name),
    [`${name}.scenario.json`]: document("scenario", name, { level: name, spawns: [{ actor, position: [2, 2] }] }),
  };
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${name}/${path}`, content]));
}

test.use({
  examples: false,
  files: { ...game("attic", "bat"), ...game("cellar", "rat"), "shared/crate.actor.json": document("actor", "crate") },
});

const listed = (page) => page.getByRole("combobox", { name: "Documents to list" });
const scenario = (page) => gamePanel(page).getByRole("combobox", { name: "Scenario" });

async function watchA(page, actor) {
  await button(page, "Watch an agent").click();
  await page.getByRole("menuitem", { name: actor }).click();
  await expect(page.getByText(/^Watching /)).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await page.goto("/");
  await untilDrawn(page);
});

test("the list shows one game with what all share, and follows the open document", async ({ page }) => {
  await expect(documentRow(page, "tree:bat")).toBeVisible();
  await expect(documentRow(page, "actor:crate")).toBeVisible();
  await expect(documentRow(page, "tree:rat")).toBeHidden();

  await listed(page).selectOption("cellar");
  await expect(documentRow(page, "tree:bat")).toBeHidden();
  await documentRow(page, "tree:rat").click();
  await watchA(page, "bat");
  await expect(openTitle(page)).toHaveText("bat");
  await expect(documentRow(page, "tree:bat")).toBeVisible();

  await listed(page).selectOption("All games");
  await documentRow(page, "tree:rat").click();
  await page.reload();
  await expect(documentRow(page, "tree:rat")).toBeVisible();
  await expect(documentRow(page, "tree:bat")).toBeVisible();
});

test("going to another game opens its graph and offers its actors, and mourns nobody", async ({ page }) => {
  await watchA(page, "bat");
  await scenario(page).selectOption("cellar");
  await expect(openTitle(page)).toHaveText("rat");
  await expect(page.getByText(/^Watching /)).toBeHidden();
  expect(await messages(page).innerText()).toBe("");
  await button(page, "Drop an actor in").click();
  await expect(page.getByRole("menuitem")).toHaveText(["crate", "rat"]);
});

test("an agent's steering graph stays open when the agent is chosen", async ({ page }) => {
  await documentRow(page, "steering:bat-roam").click();
  await watchA(page, "bat");
  await expect(openTitle(page)).toHaveText("bat-roam");
  await expect(page.locator('.node-card[data-status="running"]')).toHaveCount(2);
});

test.describe("the examples", () => {
  test.use({ examples: true, files: {} });

  test("a pen that is out of sight comes into view, and a squad's formation shows its head count", async ({ page }) => {
    await scenario(page).selectOption("steering-lab");
    await expect(openTitle(page)).toHaveText("pen-seek");
    await watchA(page, "pen-priority");
    await expect(button(gameView(page).frameLocator("iframe").locator("body"), "Follow the agent")).toHaveAttribute(
      "aria-pressed",
      "true",
    );

    await scenario(page).selectOption("warband-squads");
    await expect(openTitle(page)).toHaveText("wedge-squad");
    await expect.poll(() => entitiesOf(page, "soldier")).toHaveLength(10);
    await button(page, "Pause").click();
    await documentRow(page, "formation:wedge").click();
    await expect(slots(page)).toHaveCount(7);
    await watchA(page, "wedge-squad");
    await step(page, 2);
    await expect(slots(page)).toHaveCount(10);
  });
});

test("a new document goes to the folder that is chosen, and is not said to run", async ({ page, project }) => {
  await documentRow(page, "tree:bat").click();
  await button(page, "New document").click();
  await page.getByRole("menuitem", { name: "New formation" }).click();
  const folder = page.getByRole("dialog").getByRole("combobox", { name: "Folder" });
  await expect(folder).toHaveValue("attic/graphs/");
  await folder.selectOption("cellar / graphs");
  await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).click();
  await giveName(page, "pack");
  await expect.poll(() => project.exists("cellar/graphs/pack.formation.json")).toBe(true);
  await expect(documentRow(page, "formation:pack")).toBeVisible();
  await expect(syncSign(page)).toHaveText("Live, but nobody runs this graph");
});
