import { expect, test } from "vitest";
import { curveOf, sampleCurve } from "./curve.ts";

test("a curve is straight between its points, whatever their order in the file, and level beyond them", () => {
  const curve = curveOf({
    expr: "x",
    curve: [
      [4, 0],
      [0, 2],
      [6, 1],
    ],
  });
  const inputs = [Number.NEGATIVE_INFINITY, -1, 0, 1, 4, 5, 6, Number.POSITIVE_INFINITY];
  expect(inputs.map((input) => sampleCurve(curve, input))).toEqual([2, 2, 2, 1.5, 0, 0.5, 1, 1]);
});

test("two points with one input make a step, and one point a constant", () => {
  const step = curveOf({
    expr: "x",
    curve: [
      [2, 1],
      [2, 5],
    ],
  });
  expect([1.99, 2, 3].map((input) => sampleCurve(step, input))).toEqual([1, 5, 5]);
  expect([-9, 9].map((input) => sampleCurve([[0, 7]], input))).toEqual([7, 7]);
});

test("an input that is no number gives none, so that the fault is reported", () => {
  expect(sampleCurve([[0, 7]], Number.NaN)).toBeNaN();
});
