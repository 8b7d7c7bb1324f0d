import { clamp, literalFault, type NumberField } from "@rehearse/bt-core";

export type Range = readonly [low: number, high: number];

/** Takes a decimal comma, unless it could part thousands, and the field's own unit after the number. */
export function parseNumber(text: string, unit = ""): number | undefined {
  const trimmed = text.trim().replace("−", "-");
  const bare = (unit && trimmed.endsWith(unit) ? trimmed.slice(0, -unit.length) : trimmed).trim();
  const dotted = /^[+-]?[1-9]\d{0,2},\d{3}$/.test(bare) ? bare : bare.replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(dotted) ? Number(dotted) : undefined;
}

export function numberRefusal(field: NumberField, text: string): string | undefined {
  const value = parseNumber(text, field.unit);
  if (value === undefined) return `Type a number, such as ${field.integer ? "3" : "1.5"}.`;
  const fault = literalFault(field, value);
  return fault && `It ${fault}`;
}

/** The least of 1, 2 and 5 times a power of ten that reaches the value. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((factor) => factor * power >= value) ?? 10) * power;
}

/**
 * What a slider covers: the usual range, widened to take in the value. A whole number with no usual range, such as a
 * seed, is no quantity to slide.
 */
export function sliderRange(field: NumberField, value: number): Range | undefined {
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = field;
  const usual = field.slider ?? (max - min <= 1000 ? [min, max] : undefined);
  if (!usual && field.integer) return undefined;
  const reach = roundUp(Math.max(Math.abs(value), min, -max) * 2 || 10);
  if (!Number.isFinite(reach)) return undefined;
  const [low, high] = usual ?? [0, Math.max(reach, 1)];
  const from = value >= low ? low : value < 0 ? -reach : 0;
  return [Math.max(min, from), Math.min(max, value > high ? reach : high)];
}

/** A slider counts its steps from its low end, so that end must be a round number of steps for the rest to be. */
export function firstStop(low: number, step: number): number {
  return Number((Math.ceil(low / step - 1e-9) * step).toFixed(10));
}

export function stepOf(field: NumberField, range: Range | undefined): number {
  if (field.step !== undefined) return field.step;
  return field.integer || !range ? 1 : 10 ** Math.floor(Math.log10((range[1] - range[0]) / 50 || 1));
}

/** Some steps on from a value, within the field's bounds and without the dust of binary fractions. */
export function stepped(field: NumberField, value: number, distance: number): number {
  const moved = Number((value + distance).toFixed(10));
  return clamp(moved, field.min ?? moved, field.max ?? Number.POSITIVE_INFINITY);
}
