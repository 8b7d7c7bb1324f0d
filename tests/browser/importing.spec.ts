import { join } from "node:path";
import { selectNode } from "./canvas-actions.ts";
import { yard } from "./debugger.fixture.ts";
import { dropFile, onDesktop } from "./drop-actions.ts";
import { documentRow, messages, openTitle, problems, untilDrawn, untilLive } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { keepPicture } from "./game-actions.ts";
import { button, inspector, setField } from "./inspector-actions.ts";

test.use(yard);

const ROUND = `<root BTCPP_format="4"><BehaviorTree ID="Round"><Sequence>
  <Drive name="To the gate" speed="0.5" goal="{gate}" _skipIf="tired"/><Sleep msec="2000"/>
</Sequence></BehaviorTree></root>`;

test("a dropped tree is previewed, imported, edited and undone, and another file is refused", async ({
  page,
  project,
}) => {
  await page.goto("/");
  await untilDrawn(page);
  await dropFile(page.getByRole("main"), onDesktop(project, "list.txt", "milk"));
  await expect(messages(page)).toContainText(/"list.txt" was not added.*Groot XML/);
  await dropFile(page.getByRole("main"), onDesktop(project, "robot.xml", ROUND));
  await expect(page.getByRole("list", { name: "The warnings" })).toContainText('_skipIf="tired" has no equivalent');
  await keepPicture(page, "preview");
  await button(page.getByRole("dialog"), "Import").click();
  await expect(openTitle(page)).toHaveText("Round");
  await selectNode(page.locator("[data-node-id]").filter({ hasText: "To the gate" }));
  await setField(inspector(page), "Speed", 2);
  await expect.poll(() => project.exists("Round.tree.json") && project.read("Round.tree.json")).toContain('"speed": 2');
  await expect(problems(page)).toContainText("No problems");
  await keepPicture(page, "imported");
  await documentRow(page, "nodes:robot").click();
  await expect(page.getByRole("main")).toContainText("Drive");
  await keepPicture(page, "declared");
  await documentRow(page, "tree:archer").click();
  await untilLive(page);
  for (const _ of ["speed", "import"]) await page.keyboard.press("ControlOrMeta+Z");
  await expect.poll(() => project.list().filter((path) => /Round|robot/.test(path))).toEqual([]);
});

test("a tree whose id is taken comes in with a prefix", async ({ page, project }) => {
  await page.goto("/");
  await untilDrawn(page);
  await dropFile(page.getByRole("main"), onDesktop(project, "robot.xml", ROUND.replace("Round", "archer")));
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText('another "archer.tree.json"');
  await expect(button(dialog, "Import")).toBeDisabled();
  await keepPicture(page, "clash");
  await dialog.getByRole("textbox", { name: "Prefix for its ids" }).click();
  await page.keyboard.type("robot-");
  await expect(dialog.getByRole("list", { name: "The documents" })).toContainText("robot-archer.tree.json");
  await keepPicture(page, "prefixed");
  await page.keyboard.press("Enter");
  await expect(openTitle(page)).toHaveText("robot-archer");
  await expect.poll(() => project.exists("robot-archer.tree.json")).toBe(true);
});

test("a tree of Nav2 opens without a problem", async ({ page }) => {
  test.skip(!process.env.REHEARSE_CORPUS, "It needs the reference files.");
  await page.goto("/");
  await untilDrawn(page);
  await dropFile(
    page.getByRole("main"),
    join(process.env.REHEARSE_CORPUS, "btcpp/nav2/navigate_to_pose_w_replanning_and_recovery.xml"),
  );
  await button(page.getByRole("dialog"), "Import").click();
  await expect(page.locator("[data-node-id]").filter({ hasText: "NavigateRecovery" })).toBeVisible();
  await expect(problems(page)).toContainText("No problems");
  await keepPicture(page, "nav2");
});
