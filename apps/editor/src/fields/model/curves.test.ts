import { field } from "@rehearse/bt-core";
import { describe, expect, it } from "vitest";
import { addPoint, allowed, axesFor, fitted, movePoint, pointBeside, SHAPES, shaped, snapped } from "./curves.ts";
import { inForm } from "./value-forms.ts";

const weight = field.number({ default: 1, min: 0, slider: [0, 4] });
const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
const ramp = points("0,2 4,1 10,0");
const axes = points("0,10 0,4");

describe("editing a curve", () => {
  it("shows the input from zero to the last point, and the result over the slider's range", () => {
    expect(axesFor(points("2,1 6,0"), weight)).toEqual(points("0,6 0,4"));
    expect(axesFor(points("-3,9 6,0"), weight)).toEqual(points("-3,6 0,20"));
    expect(axesFor(points("0,1"), weight)).toEqual(axes);
  });

  it("rounds a dragged value to the axis's grain, and keeps it on the axis and within the field", () => {
    expect([3.3333, 0.2999, -5, 12].map((value) => snapped([0, 10], value))).toEqual([3.3, 0.3, 0, 10]);
    expect(allowed(weight, -1)).toBe(0);
    expect(allowed(field.number({ integer: true, max: 5 }), 2.6)).toBe(3);
  });

  it("stops a point at its neighbours, and adds one in order", () => {
    expect(movePoint(ramp, 0, [7, 3])).toEqual(points("4,3 4,1 10,0"));
    expect(addPoint(ramp, [6, 3])).toEqual({ curve: points("0,2 4,1 6,3 10,0"), index: 2 });
  });

  it("puts a point added by key on the line, before the last if that is at the edge", () => {
    expect(pointBeside(ramp, 0, axes)).toEqual([2, 1.5]);
    expect(pointBeside(ramp, 2, axes)).toEqual([7, 0.5]);
  });

  it("scales the curve only when a new range would cut it off", () => {
    expect(fitted(ramp, 0, [0, 10], [0, 20])).toBe(ramp);
    expect(fitted(ramp, 0, [0, 10], [0, 5])).toEqual(points("0,2 2,1 5,0"));
    expect(fitted(ramp, 1, [0, 4], [0, 1])).toEqual(points("0,0.5 4,0.25 10,0"));
  });

  it("gives a shape the height that the curve had, or the plot's if it had none", () => {
    expect(shaped(SHAPES.get("Peak"), ramp, axes)).toEqual(points("0,0 5,2 10,0"));
    expect(shaped(SHAPES.get("Rising"), points("3,0"), axes)).toEqual(points("0,0 10,4"));
  });
});

describe("switching the form of a number", () => {
  const tuned = { expr: "gap", curve: ramp };
  const level = { expr: "gap", curve: points("0,2 10,2") };

  it("changes no result when a literal becomes a curve, and goes back", () => {
    expect(inForm("curve", 2, weight, {}, "gap")).toEqual(level);
    expect(inForm("curve", { expr: "2" }, weight, {}, "gap")).toEqual(level);
    expect(inForm("literal", level, weight, { literal: 3 }, "")).toBe(2);
  });

  it("sends an expression through a curve that leaves its usual results alone", () => {
    expect(inForm("curve", { expr: "fear" }, weight, {}, "gap")).toEqual({ expr: "fear", curve: points("0,0 4,4") });
    expect(inForm("expression", tuned, weight, {}, "")).toEqual({ expr: "gap" });
  });

  it("brings back what each form held", () => {
    const past = { literal: 3, expression: { expr: "fear * 2" }, curve: tuned };
    expect(inForm("literal", tuned, weight, past, "")).toBe(3);
    expect(inForm("expression", 3, weight, past, "")).toEqual({ expr: "fear * 2" });
    expect(inForm("curve", 3, weight, past, "other")).toEqual(tuned);
  });

  it("does not bring back an old constant in place of a newer one", () => {
    const past = { expression: { expr: "2" }, curve: level };
    expect(inForm("expression", 3, weight, past, "")).toEqual({ expr: "3" });
    expect(inForm("curve", 3, weight, past, "other")).toEqual({ expr: "gap", curve: points("0,3 10,3") });
  });
});
