import { expect, test } from "vitest";
import { NeighbourGrid } from "./grid.ts";

test("a dense crowd gets finer cells, in which a search still finds all once and few others", () => {
  const slots = Array.from({ length: 3600 }, (_, slot) => slot);
  const [x, y] = [slots.map((slot) => (slot % 60) * 0.4 - 12), slots.map((slot) => Math.floor(slot / 60) * 0.4 - 12)];
  const grid = new NeighbourGrid();
  grid.rebuild(slots, { x, y });
  for (const slot of [0, 1829, 1830, 3599]) {
    const end = grid.search(x[slot], y[slot], 0.6);
    const offered = [];
    for (let run = 0; run < end; run += 2) offered.push(...grid.slots.subarray(grid.runs[run], grid.runs[run + 1]));
    const isNear = (other) => Math.hypot(x[other] - x[slot], y[other] - y[slot]) <= 0.6;
    expect(offered.filter(isNear).sort((a, b) => a - b)).toEqual(slots.filter(isNear));
    // Three rows of 0.75 m, and 1.6 m of each, hold 24 at most. Coarse cells would offer 28 at least.
    expect(offered.length).toBeLessThanOrEqual(24);
  }
});
