import fc from "fast-check";
import { expect, test } from "vitest";
import { chainBetween } from "./arm.ts";

const spot = fc.record({ x: fc.integer({ min: -30, max: 30 }), y: fc.integer({ min: -30, max: 30 }) });

test("a chain ends on the very point, with segments of one length that add up to its own", () => {
  fc.assert(
    fc.property(spot, spot, fc.integer({ min: 2, max: 12 }), fc.constantFrom(1, -1), (from, to, segments, side) => {
      const far = Math.hypot(to.x - from.x, to.y - from.y);
      fc.pre(far > 0);
      const joints = chainBetween(from, to, segments, 1.3 * far, side);
      expect([joints.length, joints[0], joints.at(-1)]).toEqual([segments + 1, from, to]);
      for (const [index, { x, y }] of joints.slice(1).entries())
        expect(Math.hypot(x - joints[index].x, y - joints[index].y)).toBeCloseTo((1.3 * far) / segments, 4);
    }),
  );
});

test("two segments of 2.5 across 4 raise their elbow by 1.5, and a chain of no span is finite", () => {
  expect(chainBetween({ x: 0, y: 0 }, { x: 4, y: 0 }, 2, 5, 1)[1]).toEqual({
    x: expect.closeTo(2),
    y: expect.closeTo(-1.5),
  });
  expect(chainBetween({ x: 1, y: 1 }, { x: 1, y: 1 }, 3, 1, 0).every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
});
