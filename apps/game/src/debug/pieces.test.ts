import { expect, test } from "vitest";
import { Pieces } from "./pieces.ts";

test("a span is filled from its end, in short stretches, and nothing twice", () => {
  const pieces = new Pieces();
  pieces.expect({ from: 500, to: 600 })("known");
  const asked = [];
  for (let gap = pieces.lastGap({ from: 100, to: 700 }, 1); gap; gap = pieces.lastGap({ from: 100, to: 700 }, 1)) {
    asked.push([gap.from, gap.to]);
    pieces.expect(gap)("new");
  }
  expect(asked).toEqual([
    [600, 700],
    [200, 500],
    [100, 200],
  ]);
  expect(pieces.lastGap({ from: 100, to: 710 }, 20)).toBeUndefined();
});

test("an answer about a past that has changed meanwhile is thrown away", () => {
  const pieces = new Pieces();
  pieces.expect({ from: 0, to: 100 })("stands");
  const take = pieces.expect({ from: 100, to: 200 });
  pieces.cut(150);
  take("stale");
  expect(pieces.all.map(({ value }) => value)).toEqual(["stands"]);
});
