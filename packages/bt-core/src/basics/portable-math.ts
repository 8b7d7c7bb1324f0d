// The engines' own trigonometry differs in the last bit between Node and browsers. These versions never do.
import portableAtan2 from "@stdlib/math-base-special-atan2";
import portableCos from "@stdlib/math-base-special-cos";
import portablePow from "@stdlib/math-base-special-pow";
import portableSin from "@stdlib/math-base-special-sin";

export const sin: (radians: number) => number = portableSin;
export const cos: (radians: number) => number = portableCos;
export const atan2: (y: number, x: number) => number = portableAtan2;
export const pow: (base: number, exponent: number) => number = portablePow;

export const RADIANS_PER_DEGREE = Math.PI / 180;

/** Spares `vectorLength` five bytes of bytecode. V8 then counts it as small and inlines it, where a call would box numbers. */
const sqrt = Math.sqrt;

export function vectorLength(x: number, y: number): number {
  return sqrt(x * x + y * y);
}

/** The same direction, from -180 to 180 degrees. Of the two ways to write a half turn, the sign is kept. */
export function wrapDegrees(degrees: number): number {
  // The remainder of a fraction is slow, and seldom needed.
  const rest = degrees > -360 && degrees < 360 ? degrees : degrees % 360;
  if (rest > 180) return rest - 360;
  return rest < -180 ? rest + 360 : rest;
}

/** To a number of decimal places, and never -0. */
export function roundTo(value: number, places: number): number {
  const factor = pow(10, places);
  return Math.round(value * factor) / factor + 0;
}

/** Where the bounds cross, `high` wins. */
export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}
