// The direction of many vectors at once. A call of atan2 for each would box its three numbers, and so allocate.
import { RADIANS_PER_DEGREE } from "@rehearse/bt-core";

/** tan(15°), and tan(30°) by which a greater slope is turned back below that. */
const LEAST_TURNED = 0.2679491924311227;
const TURN = 0.5773502691896257;

/**
 * Writes degrees from +x towards +y. Slopes are brought within ±15°, where ten terms of the arctangent's series leave
 * less than 1e-11 degrees. It only adds, multiplies and divides, so every engine agrees.
 * Which way a vector points cannot be predicted, so each choice is a factor of 0 or 1.
 */
export function directionsOf(xs: Float64Array, ys: Float64Array, count: number, out: Float64Array): void {
  for (let index = 0; index < count; index++) {
    const x = xs[index] as number;
    const y = ys[index] as number;
    const across = Math.abs(x);
    const down = Math.abs(y);
    const steep = +(down > across);
    const short = steep * across + (1 - steep) * down;
    const long = steep * down + (1 - steep) * across;
    const turned = +(short > LEAST_TURNED * long);
    const rest = (short - turned * TURN * long) / (long + turned * TURN * short || 1);
    const square = rest * rest;
    const far = 1 / 11 - square * (1 / 13 - square * (1 / 15 - square * (1 / 17 - square / 19)));
    const series = 1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7 - square * (1 / 9 - square * far))));
    const low = (rest * series) / RADIANS_PER_DEGREE + turned * 30;
    const quarter = steep * 90 + (1 - 2 * steep) * low;
    const left = +(x < 0);
    out[index] = (1 - 2 * +(y < 0)) * (left * 180 + (1 - 2 * left) * quarter);
  }
}
