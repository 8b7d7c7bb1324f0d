import {
  askGame,
  documentRow,
  entitiesOf,
  gamePanel,
  gameView,
  pauseAtStart,
  step as stepInEditor,
  syncSign,
  untilDrawn,
  watch,
} from "./editor-actions.ts";
import { expect, test } from "./fixture.ts";
import { colorAt, drawn, firstOf, openPaused, screenOf, step } from "./game-actions.ts";
import { button } from "./inspector-actions.ts";

const [GROUND, LEDGE, BRIDGE, DOOR, RED] = ["#202020", "#00c000", "#0000ff", "#ffff00", "#ff0000"];

const documentOf = (kind: string, id: string, fields: object) => ({ format: 1, kind, id, ...fields });

const terraces = (open = false) =>
  documentOf("level", "terraces", {
    width: 20,
    height: 12,
    color: GROUND,
    floors: [
      { x: 1, y: 3, width: 6, height: 4, z: 1.5, color: LEDGE },
      { x: 10, y: 5, width: 8, height: 3, z: 3, color: BRIDGE },
    ],
    ramps: [{ x: 2, y: 7, width: 2, height: 4, towards: "up", toZ: 1.5 }],
    regions: [{ name: "gate", x: 16, y: 9, width: 2, height: 2, door: true, open, color: DOOR }],
  });

const chase = (target: unknown) =>
  documentOf("steering", "chase", {
    root: "drive",
    nodes: {
      drive: { type: "drive", children: ["mix"] },
      mix: { type: "blend", children: ["near", "aside"] },
      near: { type: "seek", params: { target } },
      aside: { type: "seek", params: { target: [10, 12] } },
    },
  });

const MEADOW = documentOf("scenario", "meadow", {
  opensFirst: true,
  spawns: [
    { actor: "hound", position: [10, 6] },
    { name: "bait", actor: "crate", position: [17, 6] },
  ],
});

test.use({
  examples: false,
  files: {
    "red.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="${RED}"/></svg>`,
    "terraces.level.json": terraces(),
    "crate.actor.json": documentOf("actor", "crate", { name: "Crate", draggable: true, look: { image: "red.svg" } }),
    "hound.actor.json": documentOf("actor", "hound", { graph: "chase" }),
    "chase.steering.json": chase({ expr: 'named("bait")' }),
    "climb.tree.json": documentOf("tree", "climb", {
      root: "go",
      nodes: { go: { type: "moveTo", params: { target: [3, 3.5, 1.5] } } },
    }),
    "goat.actor.json": documentOf("actor", "goat", { graph: "climb", look: { image: "red.svg" } }),
    "hills.scenario.json": documentOf("scenario", "hills", {
      level: "terraces",
      spawns: [
        { actor: "crate", position: [14, 10] },
        { actor: "goat", position: [8, 11] },
      ],
    }),
    "meadow.scenario.json": MEADOW,
  },
});

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

test.describe("alone", () => {
  test.use({ viewport: { width: 600, height: 360 } });
  test.beforeEach(({ page }) => openPaused(page, "hills"));

  const colorOf = async (page, ...point: [number, number, number?]) => colorAt(page, await screenOf(page, ...point));

  test("a raised floor is drawn higher, over a darker front, and so is who climbs it", async ({ page }) => {
    expect(await screenOf(page, 6, 3.2, 1.5)).toEqual({ x: expect.closeTo(180), y: expect.closeTo(51) });
    expect([await colorOf(page, 6, 3.2, 1.5), await colorOf(page, 6, 2.7, 1.5)]).toEqual([LEDGE, GROUND]);
    expect(await colorOf(page, 6, 7, 1)).toMatch(/^#0.[5-8].0.$/);
    await step(page, 600);
    await drawn(page);
    const { x, y, z } = await firstOf(page, "goat");
    expect(z).toBeCloseTo(1.5);
    expect([await colorOf(page, x, y, 1.5), await colorOf(page, x, y, 0)]).toEqual([RED, LEDGE]);
  });

  test("a dragged actor lands on the floor that is seen under the pointer, paused or playing", async ({ page }) => {
    await expect(page.getByRole("list", { name: "Controls" })).toHaveText("DragMove Crate");
    await drag(page, (await firstOf(page, "crate")).screen, await screenOf(page, 14, 6, 3));
    await expect(page.locator("#stage")).toHaveCSS("cursor", "grab");
    const near = (x, y, z) => ({ x: expect.closeTo(x, 1), y: expect.closeTo(y, 1), z: expect.closeTo(z, 1) });
    expect(await firstOf(page, "crate")).toMatchObject(near(14, 6, 3));

    await page.goto("/game/?scenario=hills");
    await drawn(page);
    await drag(page, (await firstOf(page, "crate")).screen, await screenOf(page, 14, 7));
    expect(await firstOf(page, "crate")).toMatchObject(near(14, 7, 0));
  });

  test("the part of a figure that is behind a bridge shows faintly through it", async ({ page }) => {
    await drag(page, (await firstOf(page, "crate")).screen, await screenOf(page, 14, 1.9));
    await drawn(page);
    expect(await colorOf(page, 14, 1.7)).toBe(RED);
    expect(await colorOf(page, 14, 2.2)).toMatch(/^#[4-6].00[9-b].$/);
  });

  test("a door is drawn closed or open", async ({ page, project }) => {
    expect(await colorOf(page, 17, 9.85)).toBe(DOOR);
    project.write("terraces.level.json", terraces(true));
    await expect.poll(() => colorOf(page, 17, 9.85)).toMatch(/^#[45].[45].1.$/);
  });

  test("a sign is written on the floor, and an unseen actor shows only with the overlays", async ({
    page,
    project,
  }) => {
    const sign = { text: "█", position: [9, 9], look: { color: BRIDGE } };
    project.write("terraces.level.json", { ...terraces(), decorations: [sign] });
    project.write("crate.actor.json", documentOf("actor", "crate", { look: { image: "red.svg", visible: false } }));
    await expect.poll(() => colorOf(page, 9, 9)).toBe(BRIDGE);
    await expect.poll(() => colorOf(page, 13.55, 9.55)).toBe(GROUND);
    await page.keyboard.press("Backquote");
    await expect.poll(() => colorOf(page, 13.55, 9.55)).toMatch(/^#[89].[12].[12].$/);
  });

  test("the wheel looks closer at what is under the pointer, and a button goes back", async ({ page }) => {
    const before = await screenOf(page, 5, 4);
    await page.mouse.move(before.x, before.y);
    await page.mouse.wheel(0, -100);
    await expect.poll(async () => (await screenOf(page, 6, 4)).x - before.x).toBeCloseTo(30 * Math.SQRT2);
    expect(await screenOf(page, 5, 4)).toEqual({ x: expect.closeTo(before.x), y: expect.closeTo(before.y) });
    await button(page, "Reset the view").click();
    expect((await screenOf(page, 6, 4)).x).toBeCloseTo(180);
  });
});

test.describe("beside the editor", () => {
  const frameOf = (page) => page.locator("iframe").contentFrame();

  async function onPage(page, { x, y }) {
    const frame = await gameView(page).boundingBox();
    return { x: frame.x + x, y: frame.y + y };
  }

  async function arrowOf(page, id: string) {
    const figures = await askGame(page, (game) => game.figures());
    return figures.find(({ node, shape }) => node === id && shape === "arrow");
  }

  async function degreesOf(page, id: string) {
    const { from, to } = await arrowOf(page, id);
    return Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI / 10) * 10 + 0;
  }

  test("the watched agent's forces are arrows in their colours, which follow a drag and an edit in a pause", async ({
    page,
    project,
  }) => {
    await page.goto("/");
    await pauseAtStart(page);
    await stepInEditor(page);
    await watch(page, (await entitiesOf(page, "hound"))[0]);
    expect([await degreesOf(page, "near"), await degreesOf(page, "aside")]).toEqual([0, 90]);

    const [bait] = await entitiesOf(page, "crate");
    const north = await askGame(page, (game) => game.screenOf({ x: 10, y: 2 }));
    await drag(page, await onPage(page, bait.screen), await onPage(page, north));
    expect(await degreesOf(page, "near")).toBe(-90);
    await expect(page.getByText("Watching Hound 1")).toBeVisible();

    project.write("chase.steering.json", chase([1, 6]));
    await expect.poll(async () => Math.abs(await degreesOf(page, "near"))).toBe(180);
    await frameOf(page).getByRole("button", { name: "Follow the agent" }).click();
    await untilDrawn(page);
    for (const id of ["near", "aside"]) {
      const { from, to, color } = await arrowOf(page, id);
      const head = 1 - 5 / Math.hypot(to.x - from.x, to.y - from.y);
      const spot = { x: from.x + (to.x - from.x) * head, y: from.y + (to.y - from.y) * head };
      expect(await colorAt(page, await onPage(page, spot))).toBe(color);
    }
    await page.keyboard.press("Escape");
    await expect(frameOf(page).locator("canvas")).toHaveCount(1);
  });

  test("a scenario that runs the open graph is offered, and a drop there lands on the bridge", async ({ page }) => {
    await page.goto("/");
    await untilDrawn(page);
    await documentRow(page, "tree:climb").click();
    await expect(syncSign(page)).toContainText("nobody runs this graph");
    await button(gamePanel(page), "Start hills").click();
    await button(page, "Watch an agent").click();
    await page.getByRole("menuitem", { name: "goat" }).click();
    await expect(page.getByText("Watching Goat 1")).toBeVisible();
    await frameOf(page).getByRole("button", { name: "Follow the agent" }).click();
    await frameOf(page).getByRole("button", { name: "Reset the view" }).click();

    await button(page, "Drop an actor in").click();
    await page.getByRole("menuitem", { name: "crate" }).click();
    await gameView(page).click({ position: await askGame(page, (game) => game.screenOf({ x: 14, y: 7, z: 3 })) });
    await expect.poll(async () => (await entitiesOf(page, "crate")).map(({ z }) => Math.round(z))).toEqual([0, 3]);
  });

  test("the end card's big button keeps the run going", async ({ page, project }) => {
    project.write("meadow.scenario.json", { ...MEADOW, loss: { when: { expr: "time() > 0.1" } } });
    await page.goto("/");
    await frameOf(page).getByRole("dialog").getByRole("button").first().click();
    await expect(syncSign(page)).toContainText("Live");
    await expect.poll(() => askGame(page, (game) => game.tick())).toBeGreaterThan(120);
  });
});
