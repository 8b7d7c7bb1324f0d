import { addByTyping, canvas, canvasPoint } from "./canvas-actions.ts";
import { activeStates, connect, inputCell, label, nameIt, select, setInput, showAs, state } from "./chart-actions.ts";
import {
  askGame,
  documentRow,
  entitiesOf,
  gamePanel,
  gameView,
  newDocument,
  pauseAtStart,
  problems,
  step,
  untilDrawn,
  untilLive,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { fitFlow, orders, reasonOf, showQueue } from "./flow-actions.ts";
import { keepPicture } from "./game-actions.ts";
import { button, choose, documentForm, inspector, setField, unfold } from "./inspector-actions.ts";
import { keeper } from "./keeper.fixture.ts";
import { drag } from "./map-actions.ts";
import { FIRST_DAY } from "./screens.ts";

test.use(keeper);

test("a designer authors player states and a command chain", FIRST_DAY, async ({ page }) => {
  const game = gameView(page).frameLocator("iframe");
  const one = async (actor: string) => (await entitiesOf(page, actor))[0];
  const play = async (key: string, ticks = 2) => {
    await untilLive(page);
    await gameView(page).locator("iframe").focus();
    await page.keyboard.press(key);
    await step(page, ticks);
  };
  const clickIn = async (x: number, y: number) =>
    gameView(page).click({ position: await askGame(page, (probe, point) => probe.screenOf(point), { x, y }) });
  /** It plays on at once, unless it is paused. */
  const restart = async () => {
    await button(gamePanel(page), "Restart").first().click();
    await untilLive(page);
    await expect.poll(() => one("hero")).toMatchObject({ x: 3, y: 6 });
    await untilDrawn(page);
  };
  await page.goto("/");
  await pauseAtStart(page);
  await button(await showQueue(page), "Watch the player").click();

  await test.step("attacks are forbidden in a leap, and photos while carrying", async () => {
    await documentRow(page, "machine:moves").click();
    await showAs(page, "Inputs");
    await setInput(page, "Leap", "slash", "Forbid here");
    await setInput(page, "Carry", "photo", "Forbid here");
    await expect(inputCell(page, "Carry", "photo")).toHaveAttribute("data-rule", "forbidden");
    await showAs(page, "Chart");
    await play("l");
    await expect(activeStates(page)).toHaveText(["Leap"]);
    await play("j", 13);
    expect((await one("brute")).health).toBe(9);
    const film = game.getByRole("list", { name: "Progress" });
    await play("p");
    await expect(film).toContainText("Film8");
    await play("g");
    await expect(activeStates(page)).toHaveText(["Ground", "Carry"]);
    await play("p");
    await expect(film).toContainText("Film8");
  });

  await test.step("a stun interrupts any grounded state", async () => {
    await connect(state(page, "Ground"), await canvasPoint(page, 0.9, 0.5), "on an event");
    await nameIt(page, "Stun");
    await select(label(page, "…"));
    await setField(inspector(page), "Event", "hit");
    await select(state(page, "Stun"));
    await addByTyping(page, "stand stunned");
    await setField(inspector(page), "Seconds", 0.1);
    await canvas(page).focus();
    await page.keyboard.type("on a result\nGround\n");
    for (const from of ["Carry", "Free"]) {
      await expect(activeStates(page)).toHaveText(["Ground", from]);
      await play("j", 4);
      await expect(activeStates(page)).toHaveText(["Stun"]);
      await step(page, 9);
      if (from === "Carry") await play("g");
    }
    await keepPicture(page, "states");
  });

  const walk = await test.step("the chain is authored, and given to a click on the key", async () => {
    await newDocument(page, "command sequence", "errand");
    const first = await addByTyping(page, "walk to");
    await addByTyping(page, "pick up");
    await addByTyping(page, "walk to");
    await setField(inspector(page), "Target", 'named("door")');
    await addByTyping(page, "use an item");
    await setField(inspector(page), "Item", '"key"');
    await setField(inspector(page), "Target", 'named("door")');
    await addByTyping(page, "send along rail");
    await setField(inspector(page), "Rider", 'named("guide")');
    await documentRow(page, "controls:keys").click();
    await choose(await unfold(await unfold(documentForm(page), "Gestures"), "Gestures 1"), "Commands", "errand");
    await documentRow(page, "commands:errand").click();
    await fitFlow(page);
    return first;
  });

  await test.step("a click elsewhere halfway cancels it cleanly", async () => {
    await restart();
    await clickIn(3, 3);
    await step(page, 25);
    await expect(game.getByRole("group", { name: "Inventory" }).getByRole("button")).toHaveCount(1);
    await clickIn(8, 8);
    await button(page, "Play").click();
    await expect.poll(() => one("hero")).toMatchObject({ x: expect.closeTo(8, 0), y: expect.closeTo(8, 0), speed: 0 });
    await expect(orders(page, "cancelled")).toContainText("errand");
    await expect(game.getByRole("group", { name: "Inventory" }).getByRole("button")).toHaveCount(1);
    expect((await one("guide")).x).toBe(3);
  });

  await test.step("left alone, it runs to the guide's arrival", async () => {
    await restart();
    await clickIn(3, 3);
    await expect(game.getByRole("log", { name: "Dialogue" })).toContainText("It opens.");
    await expect.poll(() => one("guide")).toMatchObject({ x: 17, y: 11 });
    await expect(orders(page).first()).toContainText("Done");
    await keepPicture(page, "chain");
  });

  await test.step("with the key out of reach the walk fails, and no more runs", async () => {
    await documentRow(page, "scenario:yard").click();
    await drag(page, [3, 3], [18, 2.5]);
    await documentRow(page, "commands:errand").click();
    await restart();
    await clickIn(18, 2.5);
    await expect(orders(page).first()).toContainText("Failed");
    await expect(reasonOf(page, walk)).toContainText("no path comes within reach");
    expect([await one("hero"), await one("key"), await one("guide")].map(({ x }) => x)).toEqual([3, 18, 3]);
    await keepPicture(page, "out-of-reach");
    await page.getByRole("tab", { name: /^Problems/ }).click();
    await expect(problems(page)).toHaveText("No problems");
  });
});
