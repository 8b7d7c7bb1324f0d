// The arithmetic of editing a curve. Points keep their order, so an index names the same point all through a gesture.
import { type Curve, clamp, type NumberField, sampleCurve } from "@rehearse/bt-core";
import { type Range, sliderRange, stepped } from "./numbers.ts";

export type CurvePoint = Curve[number];

/** What a plot shows of the input, and of the result. */
export type Axes = readonly [input: Range, result: Range];

export const USUAL_INPUTS: Range = [0, 10];

function spanOf([low, high]: Range): number {
  return high - low;
}

export function shareOf(range: Range, value: number): number {
  return (value - range[0]) / spanOf(range);
}

export function valueAtShare(range: Range, share: number): number {
  return range[0] + share * spanOf(range);
}

export function within([low, high]: Range, value: number): number {
  return clamp(value, low, high);
}

/** The power of ten that parts a range into 50 to 500 steps. */
export function grainOf(range: Range): number {
  return 10 ** Math.floor(Math.log10(spanOf(range) / 50));
}

export function snapped(range: Range, value: number): number {
  const grain = grainOf(range);
  return within(range, Number((Math.round(value / grain) * grain).toPrecision(12)) + 0);
}

/** A result that the field allows. */
export function allowed(field: NumberField, result: number): number {
  return stepped(field, field.integer ? Math.round(result) : result, 0);
}

export function usualResults(field: NumberField, value: number): Range {
  const range = sliderRange(field, value);
  return range && spanOf(range) > 0 ? range : [Math.min(0, value), Math.max(10, value)];
}

function widened([low, high]: Range, values: readonly number[]): Range {
  return [values.reduce((a, b) => Math.min(a, b), low), values.reduce((a, b) => Math.max(a, b), high)];
}

/** The axes, widened to take in every point. */
export function holding([inputs, results]: Axes, curve: Curve): Axes {
  return [
    widened(
      inputs,
      curve.map(([input]) => input),
    ),
    widened(
      results,
      curve.map(([, result]) => result),
    ),
  ];
}

/** The input from zero to the last point, and the result over the field's usual range. */
export function axesFor(curve: Curve, field: NumberField): Axes {
  const [inputs, results] = holding(
    [
      [0, 0],
      [0, 0],
    ],
    curve,
  );
  return holding([spanOf(inputs) > 0 ? inputs : USUAL_INPUTS, usualResults(field, results[1])], curve);
}

/** A point stops at its neighbours. */
export function movePoint(curve: Curve, index: number, [input, result]: CurvePoint): Curve {
  const room: Range = [curve[index - 1]?.[0] ?? -Infinity, curve[index + 1]?.[0] ?? Infinity];
  return curve.with(index, [within(room, input), result]);
}

export interface Added {
  readonly curve: Curve;
  readonly index: number;
}

export function addPoint(curve: Curve, point: CurvePoint): Added {
  const index = curve.findLastIndex(([input]) => input <= point[0]) + 1;
  return { curve: curve.toSpliced(index, 0, point), index };
}

/** A point on the line, halfway from this one to the next, or else to the one before. */
export function pointBeside(curve: Curve, index: number, [inputs, results]: Axes): CurvePoint {
  const from = curve[index]?.[0] ?? inputs[0];
  const [to = from] = [curve[index + 1]?.[0] ?? inputs[1], curve[index - 1]?.[0] ?? inputs[0]].filter(
    (each) => each !== from,
  );
  const input = snapped(inputs, (from + to) / 2);
  return [input, snapped(results, sampleCurve(curve, input))];
}

/** The curve as it is if it fits the new range of one axis, and otherwise scaled from the old range to the new. */
export function fitted(curve: Curve, axis: 0 | 1, from: Range, to: Range): Curve {
  if (curve.every((point) => within(to, point[axis]) === point[axis])) return curve;
  const scaled = (value: number): number => within(to, Number(valueAtShare(to, shareOf(from, value)).toPrecision(6)));
  return curve.map(([input, result]) => (axis === 0 ? [scaled(input), result] : [input, scaled(result)]));
}

/** In shares of the input's axis, and of the curve's height. */
export const SHAPES: ReadonlyMap<string, Curve> = new Map<string, Curve>([
  [
    "Falling",
    [
      [0, 1],
      [1, 0],
    ],
  ],
  [
    "Falling steeply",
    [
      [0, 1],
      [0.2, 0.45],
      [0.5, 0.12],
      [1, 0],
    ],
  ],
  [
    "Rising",
    [
      [0, 0],
      [1, 1],
    ],
  ],
  [
    "Peak",
    [
      [0, 0],
      [0.5, 1],
      [1, 0],
    ],
  ],
  [
    "Step down",
    [
      [0, 1],
      [0.5, 1],
      [0.5, 0],
      [1, 0],
    ],
  ],
]);

/** The shape across the whole plot, from zero up to as high as the curve has been tuned to reach. */
export function shaped(shape: Curve, curve: Curve, [inputs, results]: Axes): Curve {
  const floor = within(results, 0) < results[1] ? within(results, 0) : results[0];
  const peak = curve.reduce((most, [, result]) => Math.max(most, result), floor);
  const heights: Range = [floor, peak > floor ? peak : results[1]];
  const at = (range: Range, share: number): number => Number(valueAtShare(range, share).toPrecision(6));
  return shape.map(([across, up]) => [at(inputs, across), at(heights, up)]);
}
