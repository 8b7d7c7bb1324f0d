import { expect, test } from "vitest";
import { mergeVersions } from "./merge.ts";

const doc = (fields) => fields && { format: 1, kind: "actor", id: "a", ...fields };
const fits = (fields) => ({ fits: true, merged: doc(fields) });
const clashes = (...paths) => ({ fits: false, clashes: paths, faults: [] });

test.each([
  ["changes to different keys both stay", { a: 1, b: 1 }, { a: 2, b: 1 }, { a: 1, b: 2 }, fits({ a: 2, b: 2 })],
  ["a removal and an addition both stay", { a: 1 }, {}, { a: 1, b: 1 }, fits({ b: 1 })],
  ["the same change on both sides is no clash", { a: 1 }, { a: 2 }, { a: 2 }, fits({ a: 2 })],
  ["objects that both sides made are merged", {}, { p: { a: 1 } }, { p: { b: 1 } }, fits({ p: { a: 1, b: 1 } })],
  ["a key named like a built-in is ordinary", {}, { constructor: 1 }, { b: 1 }, fits({ constructor: 1, b: 1 })],
  [
    "items added at the two ends of a list both stay",
    { l: ["b"] },
    { l: ["b", "c"] },
    { l: ["a", "b"] },
    fits({ l: ["a", "b", "c"] }),
  ],
  ["a document that one side deleted and the other left is gone", { a: 1 }, undefined, { a: 1 }, fits(undefined)],
  ["two values for one key clash", { a: 1 }, { a: 2 }, { a: 3 }, clashes(["a"])],
  [
    "an edit to something that the other side removed clashes",
    { p: { a: 1 } },
    { p: { a: 2 } },
    {},
    clashes(["p", "a"]),
  ],
  ["an edit to a document that the other side deleted does not fit", { a: 1 }, { a: 2 }, undefined, clashes()],
])("%s", (_, base, ours, theirs, merge) => {
  expect(mergeVersions(doc(base), doc(ours), doc(theirs))).toEqual(merge);
  expect(mergeVersions(doc(base), doc(theirs), doc(ours))).toEqual(merge);
});

test("a key that one side deletes and the other begins to use does not fit, and is named", () => {
  const tree = (when, blackboard) =>
    doc({ kind: "tree", blackboard, root: "c", nodes: { c: { type: "condition", params: { when } } } });
  const keys = { alarm: { type: "boolean" } };
  expect(mergeVersions(tree(true, keys), tree(true, {}), tree({ expr: "alarm" }, keys))).toEqual({
    fits: false,
    clashes: [],
    faults: [expect.stringContaining('"alarm"')],
  });
});
