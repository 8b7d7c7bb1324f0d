import { expect, it } from "vitest";
import { createPacer } from "./pacer.ts";

it.each([
  ["draws every frame while the editor drags and frames are on time", 1 / 60, true, "########"],
  ["draws every frame, however late, while the editor does not drag", 1 / 20, false, "########"],
  ["draws every fourth late frame while the editor drags", 1 / 30, true, "...#...#"],
])("the game %s", (_, seconds, drags, drawn) => {
  const mayDraw = createPacer();
  expect(Array.from({ length: 8 }, () => (mayDraw(seconds, drags) ? "#" : ".")).join("")).toBe(drawn);
});
