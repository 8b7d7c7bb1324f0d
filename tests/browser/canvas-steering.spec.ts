import type { Page } from "@playwright/test";
import { outlineOf, treeOf } from "../../apps/editor/src/canvas/trees.fixture.ts";
import {
  addByTyping,
  canvas,
  centreOf,
  chooseFromMenu,
  drag,
  nodeById,
  nodeByLabel,
  pickType,
  selectNode,
  wire,
} from "./canvas-actions.ts";
import { press } from "./canvas-fixture.ts";
import {
  documentRow,
  entitiesOf,
  giveName,
  messages,
  newDocument,
  openTitle,
  pauseAtStart,
  runCommand,
  step,
  untilLive,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { button, group, inspector, setField, textBox } from "./inspector-actions.ts";
import { fileOf, saved } from "./inspector-project.ts";

const SCURRY = "steering:scurry";
const WEIGHT = "nodes.mix.params.weights.away";

// The kid stands 3 m to the left of the rat, and 5 m from the mouse. So the rat flees along +x, and seeks along +y.
const DOCUMENTS = [
  treeOf(
    "top:drive(first:priority(panic:flee mix:blend(away:flee down:seek)))",
    { panic: { name: "Panic", params: { range: 1 } }, down: { params: { target: [9, 60] } } },
    { kind: "steering", id: "scurry" },
  ),
  treeOf("nap", { nap: { params: { seconds: 600 } } }, { id: "think" }),
  { format: 1, kind: "actor", id: "kid" },
  { format: 1, kind: "actor", id: "rat", graph: "scurry", speed: 3 },
  { format: 1, kind: "actor", id: "mouse", graph: "think", speed: 3 },
  { format: 1, kind: "level", id: "cellar" },
  {
    format: 1,
    kind: "scenario",
    id: "cellar",
    level: "cellar",
    player: "kid",
    spawns: [
      { actor: "kid", position: [6, 6] },
      { actor: "rat", position: [9, 6] },
      { actor: "mouse", position: [10, 3] },
    ],
  },
];

test.use({
  examples: false,
  files: Object.fromEntries(DOCUMENTS.map((document) => [fileOf(`${document.kind}:${document.id}`), document])),
});

async function startWatching(page: Page, actor: string): Promise<void> {
  await page.goto("/");
  await pauseAtStart(page);
  await watch(page, (await entitiesOf(page, actor))[0]);
  await canvas(page).focus();
}

/** Which way the actor goes once its velocity has settled: the signs along x and y. */
async function courseOf(page: Page, actor: string): Promise<number[]> {
  await untilLive(page);
  await step(page, 18);
  const [before] = await entitiesOf(page, actor);
  await step(page);
  const [after] = await entitiesOf(page, actor);
  return [after.x - before.x, after.y - before.y].map((moved) => (Math.abs(moved) < 0.015 ? 0 : Math.sign(moved)));
}

test("a steering graph is built from nothing, called from a tree and split in two", async ({ page, project }) => {
  const outline = (id) => () =>
    project.exists(fileOf(`steering:${id}`)) && outlineOf(project.readJson(fileOf(`steering:${id}`)));
  await startWatching(page, "mouse");
  await newDocument(page, "steering graph", "shy");
  await expect(nodeByLabel(page, "Drive")).toBeVisible();
  await addByTyping(page, "weighted blend");
  const flee = await addByTyping(page, "flee");
  await expect.poll(outline("shy")).toBe("+drive(+blend(+flee))");

  await page.keyboard.type("cooldown");
  await expect(page.getByText("Cooldown belongs in a tree, not in a steering graph.")).toBeVisible();
  await press(page, "Escape");
  await selectNode(nodeByLabel(page, "Drive"));
  await press(page, "Delete");
  await expect(messages(page)).toContainText("Drive is the root of every steering graph, so it cannot be deleted.");
  const palette = page.getByRole("region", { name: "Palette" });
  for (const word of ["align", "alignment"]) {
    await palette.getByRole("searchbox").fill(word);
    await expect(button(palette, "Align")).toBeVisible();
    await expect(button(palette, "Flock alignment")).toBeVisible();
  }
  await palette.getByRole("searchbox").clear();

  await documentRow(page, "tree:think").click();
  await expect(palette.getByRole("list", { name: "Steering graphs" }).getByRole("button")).toHaveText([
    "scurry",
    "shy",
  ]);
  await selectNode(nodeById(page, "nap"));
  await press(page, "F4");
  await pickType(page, "shy");
  expect(await courseOf(page, "mouse")).toEqual([1, -1]);
  await press(page, "Enter");
  await expect(openTitle(page)).toHaveText("shy");
  await expect(nodeById(page, flee)).toHaveAttribute("data-status", "running");

  await selectNode(nodeById(page, flee));
  await press(page, "Mod+E");
  await giveName(page, "bolt");
  await expect.poll(outline("bolt")).toBe("+drive(+flee)");
  await expect.poll(outline("shy")).toBe("+drive(+blend(+subSteering))");
  await untilLive(page);
  await step(page);
  await nodeByLabel(page, "Use bolt").dblclick();
  await expect(openTitle(page)).toHaveText("bolt");
  await expect(nodeById(page, flee)).toHaveAttribute("data-status", "running");
});

test("the canvas shows each force and the winner, and solo and mute steer the game", async ({ page, project }) => {
  await startWatching(page, "rat");
  await expect(openTitle(page)).toHaveText("scurry");
  expect(await courseOf(page, "rat")).toEqual([1, 1]);
  const [panic, away, down] = ["panic", "away", "down"].map((id) => nodeById(page, id));
  await expect(away.locator(".node-readout")).toHaveText("pull 1.00");
  await expect(away.locator(".node-level")).toHaveCSS("--level", "1.00");
  await expect(panic.locator(".node-level")).toHaveCSS("--level", "");
  // The second leaf has the second colour.
  await expect(away).toHaveCSS("border-color", "rgb(255, 122, 41)");
  await expect(wire(page, "mix", "away").locator(".wire-line")).toHaveCSS("stroke", "rgb(255, 122, 41)");
  await expect(wire(page, "first", "mix")).toHaveAttribute("data-status", "running");
  await expect(nodeById(page, "mix").locator(".wire-readout")).toHaveText("wins");
  await expect(panic.locator(".when-silent")).toBeVisible();
  await expect(panic.locator(".when-failure")).toBeHidden();
  await panic.hover();
  await expect(page.getByRole("tooltip")).toHaveText("No answer now: the target is out of range");

  await button(down, "Solo").click();
  await expect(away).toHaveAttribute("data-muted");
  expect(await courseOf(page, "rat")).toEqual([0, 1]);
  await button(page.getByRole("status", { name: "Solo" }), "Clear solo").click();
  await expect(away).not.toHaveAttribute("data-muted");

  await selectNode(down);
  await press(page, "Alt+m");
  await saved(project, SCURRY, "nodes.down.mute").toBe(true);
  await page.getByRole("region", { name: "Game" }).getByRole("button", { name: "Restart" }).click();
  expect(await courseOf(page, "rat")).toEqual([1, 0]);
  await button(inspector(page), "Mute").click();
  await saved(project, SCURRY, "nodes.down.mute").toBeUndefined();
  await chooseFromMenu(away, "Solo");
  await expect(down).toHaveAttribute("data-muted");
  await runCommand(page, "Clear solo");
  await expect(down).not.toHaveAttribute("data-muted");
});

test("the flee weight is made to depend on the distance to the player", async ({ page, project }) => {
  const curve = (text: string) =>
    saved(project, SCURRY, `${WEIGHT}.curve`).toEqual(text.split(" ").map((pair) => pair.split(",").map(Number)));
  await startWatching(page, "rat");
  await step(page);
  const panel = inspector(page);
  await selectNode(nodeById(page, "away"));
  await button(panel, "Make it depend on something…").click();
  await expect(textBox(panel, "Weight")).toBeFocused();
  await saved(project, SCURRY, `${WEIGHT}.expr`).toBe("distance(self, player())");
  await curve("0,1 10,1");

  const editor = group(panel, "Curve of Weight");
  const point = (place: number) => editor.getByRole("slider", { name: `Point ${place}` });
  const at = async (input: number, result: number) => {
    const { x, y, width, height } = await editor.locator(".curve-area").boundingBox();
    return { x: x + (width * input) / 10, y: y + height * (1 - result / 3) };
  };
  const inGame = nodeById(page, "away").locator(".wire-readout");
  await expect(editor.locator(".curve-now")).toHaveText("now 3 → 1");
  // Dragged past the corner, it stops there. The game has it before the button is let go.
  await drag(page, point(2), await at(10.1, -0.1), () => expect(inGame).toHaveText("× 0.7"));
  await curve("0,1 10,0");
  await drag(page, await at(4, 1), await at(5, 3.1));
  await curve("0,1 5,3 10,0");
  await press(page, "Mod+Z");
  await curve("0,1 10,0");
  await drag(page, await centreOf(point(1)), await at(2, 2), () => press(page, "Escape"));
  await expect(point(1)).toHaveAttribute("aria-valuetext", "1 at 0");

  await press(page, "Enter", "Shift+ArrowLeft", "ArrowLeft", "Shift+ArrowUp");
  await curve("0,1 3.9,0.6 10,0");
  await press(page, "Mod+Z");
  await curve("0,1 5,0.5 10,0");
  await setField(editor, "Result of the point", 2);
  await curve("0,1 5,2 10,0");
  await point(3).click();
  await press(page, "Delete");
  await curve("0,1 5,2");
  await button(editor, "Falling").click();
  await setField(editor, "Highest input", 6);
  await curve("0,2 6,0");
  await expect(inGame).toHaveText("× 1");

  await setField(panel, "Weight", "distance(self, player()) / 2");
  await expect(inGame).toHaveText("× 1.5");
  await button(panel, "Use a curve for Weight").click();
  await saved(project, SCURRY, WEIGHT).toBe(1);
  await selectNode(nodeById(page, "mix"));
  await button(panel, "Use a curve for 1. Flee player()").click();
  await curve("0,2 6,0");
  await saved(project, SCURRY, `${WEIGHT}.expr`).toBe("distance(self, player()) / 2");
});

test("a picker makes a new document and picks it, as one undo step", async ({ page, project }) => {
  await startWatching(page, "mouse");
  await selectNode(nodeById(page, "nap"));
  await press(page, "F4");
  await pickType(page, "steer");
  await inspector(page).getByRole("combobox", { name: "Steering" }).click();
  await page.getByRole("option", { name: "New steering graph…" }).click();
  await giveName(page, "bold");
  await saved(project, "tree:think", "nodes.nap.params.steering").toBe("bold");
  await saved(project, "steering:bold", "root").toMatch(/^drive-/);
  await press(page, "Mod+Z");
  await expect(documentRow(page, "steering:bold")).toBeHidden();
  await saved(project, "tree:think", "nodes.nap").toEqual({ type: "steer" });
});
