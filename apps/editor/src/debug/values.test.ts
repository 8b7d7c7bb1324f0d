import { expect, test } from "vitest";
import { parseValue, plotOf } from "./values.ts";

test.each([
  ["number", " 2.5 ", 2.5],
  ["number", "2,5", 2.5],
  ["number", "−1e3", -1000],
  ["point", "(1, -2.5)", { x: 1, y: -2.5, z: 0 }],
  ["point", "1 2 3", { x: 1, y: 2, z: 3 }],
  ["text", " <b> ", " <b> "],
])("the %s %j is read", (type, text, value) => expect(parseValue(type, text)).toEqual({ value }));

test.each([
  ["number", ""],
  ["number", "1,000"],
  ["number", "Infinity"],
  ["point", "1"],
  ["point", "1, two"],
  ["point", "1, 2, 3, 4"],
])("the %s %j is refused", (type, text) => expect(parseValue(type, text)).toHaveProperty("fault"));

test("a plot begins with the value that held at its start, and leaves out the future", () => {
  expect(plotOf([0, 9, 50, 2, 150, 4, 300, 99], { from: 100, to: 200 }, 3)).toEqual({
    path: "M0.0 100.0H50.0V0.0H100.0V50.0",
    least: 2,
    most: 4,
  });
});
