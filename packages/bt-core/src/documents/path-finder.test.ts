import { expect, test } from "vitest";
import { pathFinder } from "./parse-json.ts";

const TEXT = [
  "// A comment with a { in it.",
  '{ "skipped": { "b": ["}", "\\"]", [[]], {}] },',
  '  "b" /* : */ : [',
  "    1, [2, 3,],",
  '    { "\\u0063": null, },',
  "  ],",
  "}",
].join("\r\n");

test.each([
  [[], 2, 1],
  [["skipped", "b"], 2, 16],
  [["b"], 3, 3],
  [["b", 0], 4, 5],
  [["b", 1, 1], 4, 12],
  [["b", 2, "c"], 5, 7],
])("the path %j is found past comments, brackets in text and trailing commas", (path, line, column) => {
  expect(pathFinder(TEXT)(path)).toEqual({ line, column });
});

test("a path that is not there gives its nearest ancestor", () => {
  const find = pathFinder(TEXT);
  expect(find(["b", 3])).toEqual({ line: 3, column: 3 });
  expect(find(["b", 0, "deeper"])).toEqual({ line: 4, column: 5 });
  expect(find(["constructor"])).toEqual({ line: 2, column: 1 });
});
