import fc from "fast-check";
import { expect, test } from "vitest";
import { WHOM } from "../bodies.ts";
import { BodyTable } from "../body-table.ts";
import { Crowd } from "./crowd.ts";
import { SUMS, Survey } from "./survey.ts";

function counts(a, b, gap, whom) {
  if (a === b || Math.abs(a.z - b.z) >= 0.9 || Math.hypot(a.x - b.x, a.y - b.y) > a.radius + gap + b.radius)
    return false;
  if (whom === "kin") return a.sort === b.sort;
  if (whom === "anyone" || !b.tangible) return b.tangible === 1;
  return a.team > 0 && b.team > 0 && (a.team === b.team) === (whom === "allies");
}

/** The sums of a survey, worked out from a list of neighbours. None stands on the body's own point. */
function sumsOver(body, neighbours, gap) {
  const rows = neighbours.map(({ x, y, radius, velocityX, velocityY }) => {
    const [toX, toY, speed] = [x - body.x, y - body.y, Math.hypot(velocityX, velocityY)];
    const overlap = (body.radius + gap + radius) / Math.hypot(toX, toY) - 1;
    return [
      -toX * overlap,
      -toY * overlap,
      toX,
      toY,
      velocityX / (speed || 1),
      velocityY / (speed || 1),
      1,
      Math.sign(speed),
    ];
  });
  return Array.from({ length: SUMS }, (_, sum) => rows.reduce((total, row) => total + row[sum], 0));
}

test("a survey adds up, and a visit meets, just those that comparing all with all does, whether all ask the same or each its own", () => {
  // Tenths of a metre against reaches that end in 5 mm, so that nobody stands exactly at the limit.
  const metres = (most) => fc.integer({ min: -most * 10, max: most * 10 }).map((tenths) => tenths / 10);
  const body = (most, tangible) =>
    fc.record({
      x: metres(most),
      y: metres(most),
      z: fc.constantFrom(0, 0, 0.5, 2),
      radius: fc.constantFrom(0.25, 0.5, 2),
      sort: fc.nat(1),
      team: fc.nat(2),
      tangible,
      velocityX: fc.constantFrom(0, 3),
      velocityY: fc.constantFrom(0, -4),
    });
  const crowds = fc
    .tuple(fc.constantFrom(3, 15, 60), fc.constantFrom(fc.constant(1), fc.nat(1)))
    .chain(([most, tangible]) =>
      fc.uniqueArray(body(most, tangible), { selector: ({ x, y }) => `${x} ${y}`, maxLength: 200, size: "max" }),
    );
  const wishes = fc.constantFrom([0.505], [2.005, 2.005, -1], [0.005, 4.005], [1.005, -1, -1, -1], [500]);
  const holds = (bodies, wish, whom) => {
    const gaps = bodies.map((_, slot) => wish[slot % wish.length]);
    const table = new BodyTable();
    for (const [slot, each] of bodies.entries()) table.set(slot, each);
    const [crowd, survey] = [new Crowd(), new Survey()];
    crowd.rebuild(table.columns());
    survey.take(crowd, {
      batch: { slots: Int32Array.from(bodies.keys()), size: bodies.length },
      asked: Uint8Array.from(gaps, (gap) => Number(gap >= 0)),
      gaps: Float64Array.from(gaps),
      varies: new Set(wish.filter((gap) => gap >= 0)).size > 1,
      whom,
    });
    for (const [slot, own] of bodies.entries()) {
      if (gaps[slot] < 0) continue;
      const expected = [...bodies.keys()].filter((other) => counts(own, bodies[other], gaps[slot], whom));
      const met = [];
      crowd.visit(slot, gaps[slot], whom, (other) => met.push(other));
      expect(met.sort((a, b) => a - b).join()).toBe(expected.join());
      const sums = sumsOver(
        own,
        expected.map((other) => bodies[other]),
        gaps[slot],
      );
      const errors = sums.map((sum, at) => Math.abs(sum - survey.sums[crowd.places[slot] * SUMS + at]));
      expect(Math.max(...errors)).toBeLessThan(1e-6);
    }
  };
  fc.assert(fc.property(crowds, wishes, fc.constantFrom(...WHOM), holds), { seed: 1, numRuns: 300 });
});
