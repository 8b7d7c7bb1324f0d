import { expect, test } from "vitest";
import { Prints } from "./prints.ts";

test("a picture is kept for as long as its photo, and another photo with its id is drawn anew", () => {
  const prints = new Prints();
  const [first, second, otherSecond] = [{ id: 1 }, { id: 2 }, { id: 2 }];
  const canvases = [first, second].map(() => ({ width: 4, height: 3 }));
  expect(prints.keepOnly([first, second])).toEqual([first, second]);
  for (const [index, photo] of [first, second].entries()) prints.add({ photo, canvas: canvases[index], marks: [] });
  expect([prints.keepOnly([first, second]), prints.of(otherSecond)]).toEqual([[], undefined]);

  expect(prints.keepOnly([first, otherSecond])[0]).toBe(otherSecond);
  expect([prints.ids, canvases.map(({ width }) => width)]).toEqual([[1], [4, 0]]);
  expect(prints.of(first).canvas).toBe(canvases[0]);
});
