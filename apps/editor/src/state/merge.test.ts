import { expect, test } from "vitest";
import { CLASH, mergeJson } from "./merge.ts";

test.each([
  ["changes to different keys both stay", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 2 }, { a: 2, b: 2 }],
  ["a removal and an addition both stay", { a: 1 }, {}, { a: 1, b: 1 }, { b: 1 }],
  ["the same change on both sides is no clash", { a: 1 }, { a: 2 }, { a: 2 }, { a: 2 }],
  ["objects that both sides made are merged", {}, { p: { a: 1 } }, { p: { b: 1 } }, { p: { a: 1, b: 1 } }],
  ["a key named like a built-in is ordinary", {}, { constructor: 1 }, { b: 1 }, { constructor: 1, b: 1 }],
  ["two values for one key clash", { a: 1 }, { a: 2 }, { a: 3 }, CLASH],
  ["an edit to something that the other side removed clashes", { p: { a: 1 } }, { p: { a: 2 } }, {}, CLASH],
  ["two edits to one list clash", { l: [1] }, { l: [1, 2] }, { l: [0, 1] }, CLASH],
])("%s", (_, base, ours, theirs, merged) => {
  expect(mergeJson(base, ours, theirs)).toEqual(merged);
  expect(mergeJson(base, theirs, ours)).toEqual(merged);
});
