import { expect, test } from "vitest";
import { between, distance, distanceInSpace, meanOf } from "./points.ts";
import { roundTo } from "./portable-math.ts";

const [from, to] = [
  { x: 1, y: 1, z: 1 },
  { x: 4, y: 5, z: 13 },
];

test("height counts in space, and not from above", () => {
  expect([distance(from, to), distanceInSpace(from, to)]).toEqual([5, 13]);
});

test("the mean of two points lies halfway between them", () => {
  expect(between(from, to, 0.5)).toEqual({ x: 2.5, y: 3, z: 7 });
  expect(meanOf([from, to])).toEqual({ x: 2.5, y: 3, z: 7 });
  expect(meanOf([{ x: 2, y: 3 }])).toEqual({ x: 2, y: 3, z: 0 });
});

test("a rounded number prints short, and has no sign if it is zero", () => {
  expect([1, 2, 3, 4].map((places) => String(roundTo(1.23456, places)))).toEqual(["1.2", "1.23", "1.235", "1.2346"]);
  expect(roundTo(-0.001, 2)).toBe(0);
});
