import { expect, test } from "vitest";
import { document, playing, walker, yard } from "./session.fixture.ts";

test("an edit that brings the first prop waits for the engine, with all that follows it, and then applies once", async () => {
  const { session, edit, all, frames, first } = playing([document("actor", "box", { prop: { shape: "box" } })]);
  frames(10);
  edit([yard({ spawners: [{ actor: "box", places: [[5, 9]], total: 1 }] })]);
  edit([walker({ speed: 12 })]);
  frames(10);
  expect([session.isLoading, session.state.tick, all("reloaded")]).toEqual([true, 10, []]);

  await expect.poll(() => session.isLoading, { timeout: 60_000 }).toBe(false);
  expect(all("reloaded").map(({ version, report }) => [version, report.applied])).toEqual([
    [2, true],
    [3, true],
  ]);
  frames(10);
  expect([first()?.x, session.world?.views().length]).toEqual([expect.closeTo(4), 2]);
});
