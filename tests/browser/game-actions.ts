import { type Frame, type Page, test } from "@playwright/test";
import type { ProbedEntity } from "../../apps/game/src/probe.ts";

/** The game alone in a page, or in a frame. */
export type Game = Page | Frame;

export async function drawn(game: Game): Promise<void> {
  await game.waitForFunction(() => window.rehearse?.ready());
}

/** Opens the game alone, paused at its start. */
export async function openPaused(page: Page, scenario: string): Promise<void> {
  await page.goto(`/game/?paused&scenario=${scenario}`);
  await drawn(page);
}

export function step(game: Game, ticks: number): Promise<void> {
  return game.evaluate((count) => window.rehearse.step(count), ticks);
}

export function tickOf(game: Game): Promise<number> {
  return game.evaluate(() => window.rehearse.tick());
}

export async function entitiesOf(game: Game, actor: string): Promise<ProbedEntity[]> {
  return (await game.evaluate(() => window.rehearse.entities())).filter((entity) => entity.actor === actor);
}

export async function firstOf(game: Game, actor: string): Promise<ProbedEntity> {
  const [first] = await entitiesOf(game, actor);
  if (!first) throw new Error(`The game has no ${actor}.`);
  return first;
}

/** The colour on the screen at a point of the page, as `#rrggbb`. */
export async function colorAt(page: Page, { x, y }: { x: number; y: number }): Promise<string> {
  const png = await page.screenshot({ clip: { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const brush = new OffscreenCanvas(1, 1).getContext("2d") as OffscreenCanvasRenderingContext2D;
      brush.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      const channels = [...brush.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
    },
    [...png],
  );
}

/** Where a point of the world is drawn in the game's frame. */
export function screenOf(game: Game, x: number, y: number, z = 0): Promise<{ x: number; y: number }> {
  return game.evaluate((point) => window.rehearse.screenOf(point), { x, y, z });
}

/** The camera glides after the player in real time, also in a paused game, and the pointer's place in the world with it. */
export async function cameraAtRest(game: Game): Promise<void> {
  await game.evaluate(async () => {
    const origin = () => window.rehearse.screenOf({ x: 0, y: 0, z: 0 });
    for (let before = origin(), stillFrames = 0; stillFrames < 3; before = origin()) {
      await new Promise(requestAnimationFrame);
      stillFrames = Math.hypot(origin().x - before.x, origin().y - before.y) < 0.01 ? stillFrames + 1 : 0;
    }
  });
}

/** Holds a key for some ticks of a paused game. */
export async function holdKey(page: Page, key: string, ticks: number): Promise<void> {
  await page.keyboard.down(key);
  await step(page, ticks);
  await page.keyboard.up(key);
}

/** Walks the player to a point with W, A, S and D: first along x, and then along y. */
export async function walkTo(page: Page, actor: string, x: number, y: number, speed: number): Promise<void> {
  const from = await firstOf(page, actor);
  for (const [metres, back, on] of [
    [x - from.x, "a", "d"],
    [y - from.y, "w", "s"],
  ] as const) {
    const ticks = Math.round((Math.abs(metres) / speed) * 60);
    if (ticks > 0) await holdKey(page, metres < 0 ? back : on, ticks);
  }
}

/** Moves the mouse to a point of the world, and gives the player some ticks to turn. */
export async function aimAt(page: Page, x: number, y: number, ticks = 30): Promise<void> {
  await cameraAtRest(page);
  const spot = await screenOf(page, x, y);
  await page.mouse.move(spot.x, spot.y);
  await step(page, ticks);
}

/** Keeps a picture of the page with the test's output. */
export async function keepPicture(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}
