import { expect, test } from "vitest";
import { directionsOf } from "./directions.ts";

test("directions agree with the engine's own arctangent all round the circle, and are exact on the axes", () => {
  const angles = Array.from({ length: 7199 }, (_, index) => -179.95 + index / 20);
  const along = (wave) => Float64Array.from(angles, (degrees) => 3 * wave((degrees * Math.PI) / 180));
  const out = new Float64Array(angles.length);
  directionsOf(along(Math.cos), along(Math.sin), angles.length, out);
  expect(Math.max(...angles.map((degrees, index) => Math.abs(out[index] - degrees)))).toBeLessThan(1e-11);
  directionsOf(Float64Array.of(2, 0, -2, 0, 0), Float64Array.of(0, 2, 0, -2, 0), 5, out);
  expect([...out.subarray(0, 5)]).toEqual([0, 90, 180, -90, 0]);
});
