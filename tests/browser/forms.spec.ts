import { field } from "@rehearse/bt-core";
import { machineOf } from "../../apps/editor/src/canvas/chart/machines.fixture.ts";
import { label, select } from "./chart-actions.ts";
import { entitiesOf, gameView, openTitle, problems, step, untilLive } from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import {
  addKey,
  button,
  choose,
  documentForm,
  group,
  inspector,
  itemAction,
  setField,
  textBox,
  typeOver,
  unfold,
} from "./inspector-actions.ts";
import { documentOf, fileOf, open, saved, start, undo, YARD } from "./inspector-project.ts";
import { showForms } from "./map-actions.ts";

test.use(YARD);

const PATROL = "scenario:patrol";

const LAMP = machineOf("Off(flick>On) On Broken", {}, { id: "lamp" });

test("every kind of field has a control that writes its value", async ({ page, project }) => {
  project.write(fileOf("machine:lamp"), LAMP);
  await start(page, "tree:sentry");
  const panel = inspector(page);
  const form = documentForm(page);
  const inNode = (node, name, act, value) => ["tree:sentry", node, `nodes.${node}.params.${name}`, act, value];
  const inActor = (path, act, value) => ["actor:hero", undefined, path, act, value];
  const controls = {
    number: inNode("nap", "seconds", () => setField(panel, "Seconds", 0.25), 0.25),
    count: inNode("all", "failures", () => panel.getByRole("checkbox", { name: "All" }).last().click(), "all"),
    point: inNode("walk", "target", () => setField(panel, "Target y", -2), [19, -2]),
    expression: inNode("near", "when", () => setField(panel, "When", "not alarm"), { expr: "not alarm" }),
    key: inNode("set", "key", () => choose(panel, "Key", "range"), "range"),
    keyValue: inNode("set", "value", () => setField(panel, "Value", 6), 6),
    perChild: inNode("pick", "weights", () => setField(panel, "2. Doze", 3), { doze: 3 }),
    arguments: inNode("call", "args", () => setField(panel, "length", 9), { length: 9 }),
    declarations: ["tree:sentry", undefined, "blackboard.home", () => addKey(page, "home", "point"), { type: "point" }],
    text: inActor("team", () => setField(form, "Team", "élite"), "élite"),
    boolean: inActor("solid", () => form.getByRole("checkbox", { name: "Solid" }).click(), false),
    choice: inActor("atNoHealth", () => choose(form, "At no health", "graph decides"), "graph decides"),
    document: inActor("graph", () => choose(form, "Graph", "sentry"), "sentry"),
    overrides: inActor("blackboard", async () => setField(await unfold(form, "Blackboard"), "naps", 2), { naps: 2 }),
    record: inActor("look", async () => setField(await unfold(form, "Look"), "Scale", 3), { scale: 3 }),
    color: inActor("look.color", () => setField(form, "Colour", "F80"), "#ff8800"),
    asset: inActor("look.image", () => choose(form, "Image", "walk.svg"), "walk.svg"),
    map: inActor("look.clips", async () => setField(await unfold(form, "Clips"), "Add to Clips", "hop"), { hop: {} }),
    node: [
      "machine:lamp",
      undefined,
      "nodes.flick.params.to",
      () => select(label(page, "flick")).then(() => choose(panel, "To", "Broken")),
      "Broken",
    ],
    list: [
      "level:yard",
      undefined,
      "walls",
      () => showForms(page).then(() => button(form, "Add to Walls").click()),
      [{}],
    ],
  };
  // A duration is a number.
  expect([...Object.keys(controls), "duration"].sort()).toEqual(Object.keys(field).sort());
  for (const [kind, [key, node, path, act, value]] of Object.entries(controls)) {
    await test.step(kind, async () => {
      await open(page, key, node);
      await act();
      await saved(project, key, path).toEqual(value);
    });
  }
});

test("an heir shows where its values come from, and an edit to the base reaches it live", async ({ page, project }) => {
  await start(page, "actor:captain");
  const form = documentForm(page);
  const row = (name: string) => form.locator(".field").filter({ has: page.getByRole("slider", { name, exact: true }) });
  await expect(row("Speed")).toContainText("from base");
  await expect(row("range")).toContainText("from guard");
  await expect(row("Health")).toHaveAttribute("data-origin", "overridden");
  await expect(inspector(page).getByRole("img", { name: "Preview of the look" })).toBeVisible();

  await setField(form, "Scale", 4);
  await saved(project, "actor:captain", "look").toEqual({ scale: 4 });
  await button(form, "Reset Scale").click();
  await expect(textBox(form, "Scale")).toHaveValue("2");
  await saved(project, "actor:captain", "look").toBeUndefined();

  const health = async (actor: string) => (await entitiesOf(page, actor))[0].health;
  await button(row("Speed"), "from base").click();
  await expect(openTitle(page)).toHaveText("base");
  await setField(form, "Health", 6);
  await expect.poll(() => health("guard")).toBe(6);
  expect(await health("captain")).toBe(9);

  await inspector(page).getByRole("list", { name: "Used by" }).getByText("guard").click();
  await expect(textBox(form, "Health")).toHaveValue("6");
  await open(page, "actor:captain");
  await button(form, "Reset Health").click();
  await expect.poll(() => health("captain")).toBe(6);
  await saved(project, "actor:captain", "health").toBeUndefined();
});

test("list items are added, moved, duplicated and removed, and fold to a summary", async ({ page, project }) => {
  project.write(fileOf("scenario:variant"), documentOf("scenario:variant", { extends: "patrol" }));
  await start(page, PATROL);
  await showForms(page);
  const form = documentForm(page);
  const [first, second, third] = documentOf(PATROL).spawns;
  await expect(group(form, "Spawns 1")).toContainText("first · guard · position (3, 5)");

  await button(form, "Add to Spawns").click();
  const added = group(form, "Spawns 4");
  await expect(textBox(added, "Name")).toBeFocused();
  await expect(added.getByRole("alert")).toContainText("is required");
  await choose(added, "Actor", "guard");
  await button(added, "Add to Blackboard").click();
  await page.getByRole("option", { name: "range" }).click();
  await expect(textBox(added, "range")).toHaveValue("5");
  await setField(added, "range", 8);
  await typeOver(added, "Team", "pl");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  const fourth = { actor: "guard", team: "players", blackboard: { range: 8 } };
  await saved(project, PATROL, "spawns").toEqual([first, second, third, fourth]);

  await itemAction(form, "Spawns 4", "Move up");
  await expect(textBox(group(form, "Spawns 3"), "range")).toHaveValue("8");
  await itemAction(form, "Spawns 2", "Duplicate");
  await saved(project, PATROL, "spawns").toEqual([first, second, second, fourth, third]);
  await itemAction(form, "Spawns 1", "Remove");
  await saved(project, PATROL, "spawns").toEqual([second, second, fourth, third]);
  for (let steps = 0; steps < 3; steps++) await undo(page);
  await saved(project, PATROL, "spawns").toEqual([first, second, third, fourth]);

  // A list is inherited whole, so the first edit inside it must take the rest along.
  await open(page, "scenario:variant");
  await expect(group(form, "Spawns")).toContainText("from patrol");
  await setField(await unfold(form, "Spawns 2"), "Position x", 7);
  await saved(project, "scenario:variant", "spawns").toEqual([first, { ...second, position: [7, 9] }, third, fourth]);
});

test("a problem unfolds its field and scrolls to it", async ({ page, project }) => {
  const spawners = [{ actor: "guard" }, { actor: "guard", interval: -1 }];
  const waves = [...Array.from({ length: 60 }, () => ({ spawners: [spawners[0]] })), { spawners }];
  await start(page, PATROL);
  await showForms(page);
  await open(page, "actor:guard");
  project.write(fileOf("scenario:siege"), documentOf("scenario:siege", { waves }));
  await problems(page).getByText("below the minimum").click();
  const spawner = group(group(documentForm(page), "Waves 61"), "Spawners 2");
  await expect(textBox(spawner, "Interval")).toBeInViewport();
  await expect(spawner.getByRole("alert")).toContainText("-1 is below the minimum of 0");
  await expect(inspector(page).getByRole("list", { name: "Problems of this document" })).toContainText("› Interval");
  await setField(spawner, "Interval", 1);
  await saved(project, "scenario:siege", "waves.60.spawners.1.interval").toBe(1);
  await expect(spawner.getByRole("alert")).toBeHidden();
});

test("a key is bound by pressing it, and then moves the player", async ({ page, project }) => {
  await start(page, "controls:pad");
  const form = documentForm(page);
  await button(form, "Add to Down").click();
  await page.keyboard.press("j");
  await button(form, "Right: KeyD").click();
  await page.keyboard.press("Escape");
  await button(form, "Right: KeyD").click();
  await page.keyboard.press("Space");
  await saved(project, "controls:pad", "moves.move").toEqual({ down: ["KeyJ"], right: ["Space"] });

  await setField(form, "Add to Buttons", "shout");
  await button(form, "Add to Keys").click();
  await button(form, "Add to Keys").click({ button: "right" });
  await button(form, "Choose a key by name for Keys").click();
  await page.keyboard.type("Escape");
  await page.keyboard.press("Enter");
  await itemAction(form, "shout", "Rename");
  await setField(page.getByRole("dialog"), "Name", "move on");
  await button(page.getByRole("dialog"), "Rename").click();
  await saved(project, "controls:pad", "buttons").toEqual({ "move on": { keys: ["MouseRight", "Escape"] } });
  await button(form, "Remove Space from Right").click();
  await saved(project, "controls:pad", "moves.move").toEqual({ down: ["KeyJ"] });

  await untilLive(page);
  await gameView(page).click({ position: { x: 300, y: 200 } });
  await page.keyboard.down("j");
  await step(page, 3);
  expect((await entitiesOf(page, "hero"))[0].y).toBeGreaterThan(2);
});

test("a graph test is written in its form, with nodes and events suggested", async ({ page, project }) => {
  await start(page, "test:naps");
  const form = documentForm(page);
  const suggestions = page.getByRole("listbox", { name: "Suggestions" });
  await textBox(form, "Add to Stubs").click();
  await suggestions.getByRole("option", { name: "Wait length + range" }).click();
  await choose(form, "Wait length + range 1", "running");
  await button(form, "Add to Wait length + range").click();
  await choose(form, "Wait length + range 2", "failure");
  await saved(project, "test:naps", "stubs").toEqual({ sleep: ["running", "failure"] });

  const first = await unfold(form, "Steps 1");
  await button(first, "Add to Send").click();
  await page.keyboard.type("yaw");
  await suggestions.getByRole("option", { name: "yawned" }).click();
  await button(first, "Add to Events").click();
  await itemAction(first, "Events 1", "Remove");
  await saved(project, "test:naps", "steps").toEqual([{ status: "running", send: ["yawned"], events: [] }]);
});
