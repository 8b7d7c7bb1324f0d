import { machineOf, sketchOf } from "../../apps/editor/src/canvas/chart/machines.fixture.ts";
import { addByTyping, canvas, canvasPoint, centreOf, drag, pickType, selectedNodes } from "./canvas-actions.ts";
import { press } from "./canvas-fixture.ts";
import {
  activeStates,
  addStateAt,
  connect,
  headOf,
  inputCell,
  label,
  moveEnd,
  nameIt,
  row,
  select,
  setInput,
  showAs,
  state,
} from "./chart-actions.ts";
import {
  documentRow,
  entitiesOf,
  gameView,
  messages,
  newDocument,
  pauseAtStart,
  problems,
  runCommand,
  runningIn,
  step,
  untilLive,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { choose, documentForm, inspector, setField } from "./inspector-actions.ts";

const documentOf = (kind: string, id: string, fields = {}) => ({
  [`${id}.${kind}.json`]: { format: 1, kind, id, ...fields },
});
const onInput = (action: string, to: string) => ({ params: { action, to } });

const PORTER = machineOf(
  "Free(Rest(take:inputTransition trip>Fallen)) Carrying(load drop:inputTransition) Fallen(rise>Free)",
  { take: onInput("leap", "Carrying"), drop: onInput("slash", "Rest"), load: { params: { seconds: 600 } } },
  { id: "porter" },
);

test.use({
  examples: false,
  files: {
    ...documentOf("controls", "pad", { buttons: { leap: { keys: ["KeyL"] }, slash: { keys: ["KeyJ"] } } }),
    ...documentOf("actor", "hero", { team: "good", health: 9, controls: "pad", graph: "porter" }),
    ...documentOf("actor", "brute", { team: "bad", health: 9, graph: "hit-back" }),
    ...documentOf("tree", "hit-back", {
      root: "all",
      nodes: {
        all: { type: "sequence", children: ["hit", "back"] },
        hit: { type: "whenHit" },
        back: { type: "damage" },
      },
    }),
    ...documentOf("level", "yard"),
    ...documentOf("scenario", "yard", {
      level: "yard",
      player: "hero",
      spawns: [
        { actor: "hero", position: [6, 6] },
        { actor: "brute", position: [12, 6] },
      ],
    }),
    "porter.machine.json": PORTER,
  },
});

const shoot = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });
const one = async (page, actor) => (await entitiesOf(page, actor))[0];

/** Presses a key in the paused game, and runs some ticks. */
async function play(page, key: string, ticks = 1): Promise<void> {
  await untilLive(page);
  await gameView(page).click({ position: { x: 8, y: 100 } });
  await page.keyboard.press(key);
  await step(page, ticks);
}

test("a designer draws a player's states, forbids attacks in a leap, and stuns it on the ground", async ({ page }) => {
  await page.goto("/");
  await newDocument(page, "state machine", "moves");
  await expect(state(page, "Idle")).toHaveAttribute("data-initial");
  await drag(page, headOf(state(page, "Idle")), await canvasPoint(page, 0.2, 0.36));
  await press(page, "Mod+G");
  await nameIt(page, "Ground");

  await addStateAt(page, await canvasPoint(page, 0.8, 0.3), "Leap");
  await expect(state(page, "Leap").getByRole("img", { name: "warning" })).toBeVisible();
  await expect(problems(page)).toContainText('"Leap" cannot be reached');
  await connect(state(page, "Ground"), state(page, "Leap"), "leap pressed");
  await expect(state(page, "Leap").getByRole("img", { name: "warning" })).toBeHidden();
  await connect(state(page, "Leap"), state(page, "Ground"), "after a time", "bottom");
  await setField(inspector(page), "Seconds", 0.2);

  await connect(state(page, "Ground"), await canvasPoint(page, 0.25, 0.75), "on an event", "bottom");
  await nameIt(page, "Stun");
  await select(label(page, "…"));
  await setField(inspector(page), "Event", "hit");
  await select(state(page, "Stun"));
  await addByTyping(page, "stand stunned");
  await setField(inspector(page), "Seconds", 0.1);
  await canvas(page).focus();
  await page.keyboard.type("on a result\nGround\n");
  await expect(label(page, "on success")).toBeVisible();

  await showAs(page, "Inputs");
  await setInput(page, "moves", "slash", "Allow here");
  await addByTyping(page, "damage");
  await expect(inputCell(page, "Leap", "slash")).toHaveText("Damage nearestEnemy() by 1");
  await setInput(page, "Leap", "slash", "Forbid here");
  await expect(inputCell(page, "Leap", "slash")).toHaveAttribute("data-rule", "forbidden");
  await expect(inputCell(page, "Idle", "leap")).toHaveAttribute("data-rule", "inherited");
  await expect(inputCell(page, "Stun", "leap")).toHaveAttribute("data-rule", "closed");

  await documentRow(page, "actor:hero").click();
  await choose(documentForm(page), "Graph", "moves");
  await pauseAtStart(page);
  await watch(page, await one(page, "hero"));
  await play(page, "l");
  await expect(page.getByRole("row").and(page.locator("[data-status=running]")).getByRole("rowheader")).toHaveText([
    "moves",
    "Leap",
  ]);
  await shoot(page, "inputs");
  await showAs(page, "Chart");
  await expect(activeStates(page)).toHaveText(["Leap"]);
  await expect(label(page, "leap pressed")).toHaveAttribute("data-last");

  // The leap lasts 12 ticks, and a slash in it does nothing.
  await play(page, "j", 13);
  await expect(activeStates(page)).toHaveText(["Ground", "Idle"]);
  expect((await one(page, "brute")).health).toBe(9);

  // On the ground it lands, and the brute hits back.
  await play(page, "j", 4);
  await expect(activeStates(page)).toHaveText(["Stun"]);
  await expect(label(page, "hit")).toHaveAttribute("data-last");
  await expect(row(state(page, "Stun"), /^Stand stunned/)).toHaveAttribute("data-status", "running");
  expect([(await one(page, "brute")).health, (await one(page, "hero")).stunned]).toEqual([8, true]);
  await shoot(page, "stunned");
  await step(page, 8);
  await expect(activeStates(page)).toHaveText(["Ground", "Idle"]);
});

test("a running machine is rearranged, and loses the state that it is in", async ({ page, project }) => {
  const saved = (sketch: string) => expect.poll(() => sketchOf(project.readJson("porter.machine.json"))).toBe(sketch);
  await page.goto("/");
  await pauseAtStart(page);
  const hero = await one(page, "hero");
  await watch(page, hero);
  await play(page, "l");
  await expect(activeStates(page)).toHaveText(["Carrying"]);

  // Edits elsewhere leave it in its state, and its input still works.
  await select(label(page, "trip"));
  await expect(label(page, "trip").locator(".chart-priority")).toHaveText("2");
  await press(page, "Alt+ArrowUp");
  await expect(label(page, "trip").locator(".chart-priority")).toHaveText("1");
  await moveEnd(label(page, "trip"), "source", state(page, "Free"));
  await moveEnd(label(page, "rise"), "target", state(page, "Carrying"));
  await saved("Free(Rest(take>Carrying) trip>Fallen) Carrying(load drop>Rest) Fallen(rise>Carrying)");
  await choose(inspector(page), "To", "Rest");
  await drag(page, page.getByRole("region", { name: "Palette" }).getByText("On exit"), headOf(state(page, "Carrying")));
  await addByTyping(page, "heal");
  await drag(page, headOf(state(page, "Fallen")), headOf(state(page, "Free")), () =>
    expect(state(page, "Free")).toHaveAttribute("data-target"),
  );
  await saved("Free(Rest(take>Carrying) trip>Fallen Fallen(rise>Rest)) Carrying(load drop>Rest +onExit(+heal))");
  await shoot(page, "rearranged");
  await untilLive(page);
  await step(page);
  await expect(activeStates(page)).toHaveText(["Carrying"]);
  await play(page, "j");
  await expect(activeStates(page)).toHaveText(["Free", "Rest"]);
  await play(page, "l");
  await expect(activeStates(page)).toHaveText(["Carrying"]);

  // Both sides agree on where it is once that state is gone.
  await select(state(page, "Carrying"));
  await press(page, "Delete");
  await expect(messages(page)).toContainText("The transition into it was deleted too.");
  await saved("Free(Rest trip>Fallen Fallen(rise>Rest))");
  await untilLive(page);
  await step(page, 2);
  await expect(activeStates(page)).toHaveText(["Free", "Rest"]);
  expect((await runningIn(page, hero)).sort()).toEqual(["Free", "Rest", "top"]);

  await canvas(page).focus();
  await press(page, "Mod+Z", "Mod+Shift+L");
  const { x, y } = await centreOf(row(state(page, "Carrying"), /^Heal/));
  await drag(page, row(state(page, "Carrying"), "Wait 600 s"), { x, y: y + 4 });
  await saved("Free(Rest(take>Carrying) trip>Fallen Fallen(rise>Rest)) Carrying(drop>Rest +onExit(+heal load))");

  // The rest is done by the keyboard.
  await select(state(page, "Fallen"));
  await runCommand(page, "Make initial");
  await expect(state(page, "Fallen")).toHaveAttribute("data-initial");
  await canvas(page).focus();
  await press(page, "Alt+T");
  await page.keyboard.type("Fallen\n");
  await pickType(page, "slash pressed");
  await press(page, "ArrowLeft", "Mod+C", "Mod+V", "Alt+G");
  await pickType(page, "porter");
  await expect(headOf(selectedNodes(page))).toHaveText("Fallen 2");
  await saved(
    "Free(Fallen(rise>Rest +inputTransition>Fallen) Rest(take>Carrying) trip>Fallen) " +
      "Carrying(drop>Rest +onExit(+heal load)) Fallen 2(rise>Rest +inputTransition>Fallen 2)",
  );
  await shoot(page, "copied");
});

test("a new state goes beside a selected group, or with Shift inside it", async ({ page, project }) => {
  await page.goto("/");
  await documentRow(page, "machine:porter").click();
  for (const [keys, name] of [
    ["Alt+N", "Beside"],
    ["Alt+Shift+N", "Inside"],
  ] as const) {
    await select(state(page, "Free"));
    await press(page, keys);
    await nameIt(page, name);
  }
  await expect
    .poll(() => sketchOf(project.readJson("porter.machine.json")))
    .toBe("Free(Rest(take>Carrying trip>Fallen) Inside) Carrying(load drop>Rest) Fallen(rise>Free) Beside");
});
