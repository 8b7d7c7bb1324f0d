import { isList, isObject, type Json } from "../documents/json.ts";

/** Points of an input and its result, in rising order of input. */
export type Curve = readonly (readonly [input: number, result: number])[];

/** Why a value cannot be a curve, as the rest of a sentence that starts with the curve's name. */
export function curveFault(value: Json): string | undefined {
  const isPoint = (point: Json): boolean => isList(point) && point.length === 2 && point.every(Number.isFinite);
  if (isList(value) && value.length > 0 && value.every(isPoint)) return undefined;
  return "must be a list of one or more points, such as [[0, 1], [5, 0]], of numbers without quotes.";
}

/** The curve through which an expression's result is sent, if it has a sound one. */
export function curveOf(stored: Json | undefined): Curve | undefined {
  const curve = isObject(stored) ? stored.curve : undefined;
  if (curve === undefined || curveFault(curve)) return undefined;
  return (curve as Curve).toSorted(([a], [b]) => a - b);
}

/** Straight between the points, and level beyond the first and the last. Two points with one input make a step. */
export function sampleCurve(curve: Curve, input: number): number {
  if (Number.isNaN(input)) return input;
  let before = curve[0] as Curve[number];
  if (input < before[0]) return before[1];
  for (let index = 1; index < curve.length; index++) {
    const after = curve[index] as Curve[number];
    if (input < after[0]) return before[1] + ((after[1] - before[1]) * (input - before[0])) / (after[0] - before[0]);
    before = after;
  }
  return before[1];
}
