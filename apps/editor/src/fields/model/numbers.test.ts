import { field } from "@rehearse/bt-core";
import { expect, it } from "vitest";
import { firstStop, numberRefusal, parseNumber, sliderRange, stepped } from "./numbers.ts";

it("reads numbers as people type them", () => {
  const texts = [" 2 ", "-.5", "3.", "1e3", "1,5", "0,125", "2 s", "−4"];
  expect(texts.map((text) => parseNumber(text, "s"))).toEqual([2, -0.5, 3, 1000, 1.5, 0.125, 2, -4]);
});

it.each(["", "-", "1e", "1,000", "1.2.3", "0x10", "Infinity", "2 m"])("does not guess at %j", (text) => {
  expect(parseNumber(text, "s")).toBeUndefined();
});

it("says why a number does not fit its field", () => {
  const whole = field.number({ min: 1, max: 9, integer: true });
  expect(numberRefusal(whole, "10")).toContain("maximum of 9");
  expect(numberRefusal(whole, "1.5")).toContain("whole number");
  expect(numberRefusal(whole, "1e999")).toContain("finite");
  expect(numberRefusal(whole, "9")).toBeUndefined();
});

it("gives a slider a range that holds the value and nothing that the field refuses", () => {
  expect(sliderRange(field.duration(), 3)).toEqual([0, 10]);
  expect(sliderRange(field.duration(), 30)).toEqual([0, 100]);
  expect(sliderRange(field.number({ slider: [1, 20], min: 0.01, max: 25 }), 22)).toEqual([1, 25]);
  expect(sliderRange(field.number({ slider: [1, 20], min: 0.01 }), 0.5)).toEqual([0.01, 20]);
  expect(sliderRange(field.number(), -3)).toEqual([-10, 10]);
  expect(sliderRange(field.number({ min: 50 }), 0)).toEqual([50, 100]);
  expect(sliderRange(field.number({ integer: true }), 7)).toBeUndefined();
  expect(sliderRange(field.number(), 1e308)).toBeUndefined();
});

it("steps onto round numbers and stops at the bounds", () => {
  expect(stepped(field.number(), 0.1, 0.2)).toBe(0.3);
  expect(stepped(field.duration(), 0.02, -0.05)).toBe(0);
  expect([firstStop(0.01, 0.1), firstStop(0.3, 0.1), firstStop(-180, 5)]).toEqual([0.1, 0.3, -180]);
});
