import fc from "fast-check";
import { expect, test } from "vitest";
import { WHOM } from "../bodies.ts";
import { BodyTable } from "../body-table.ts";
import { crowd, rebuildCrowd } from "./crowd.ts";
import { forgetPairs, visitNeighbours } from "./pairs.ts";
import { counts as counted, directions, offsets, overlaps, sumX, sumY } from "./sums.ts";
import { takeSurvey } from "./survey.ts";

/** For each body, the vector and the count of each sum. */
function surveyOf(bodies, gaps, whom) {
  const table = new BodyTable();
  for (const [slot, each] of bodies.entries()) table.set(slot, each);
  rebuildCrowd(table.columns());
  forgetPairs();
  const question = {
    batch: { slots: Int32Array.from(bodies.keys()), size: bodies.length },
    asked: Uint8Array.from(gaps, (gap) => Number(gap >= 0)),
    gaps: Float64Array.from(gaps),
    varies: new Set(gaps.filter((gap) => gap >= 0)).size > 1,
    whom,
  };
  const rows = bodies.map(() => []);
  for (const sum of [overlaps, offsets, directions]) {
    takeSurvey(question, sum);
    for (const [slot, row] of rows.entries())
      row.push(...[sumX, sumY, counted].map((column) => column[crowd.places[slot]]));
  }
  return rows;
}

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
    const along = [velocityX / (speed || 1), velocityY / (speed || 1), Math.sign(speed)];
    return [-toX * overlap, -toY * overlap, 1, toX, toY, 1, ...along];
  });
  return Array.from({ length: 9 }, (_, sum) => rows.reduce((total, row) => total + row[sum], 0));
}

const worstError = (expected, row) => Math.max(...expected.map((sum, at) => Math.abs(sum - row[at])));

test("a survey adds up, and a visit meets, just those that comparing all with all does, whether all ask the same or each its own", () => {
  // Tenths of a metre against reaches that end in 5 mm, so that nobody stands exactly at the limit.
  const metres = (most) => fc.integer({ min: -most * 10, max: most * 10 }).map((tenths) => tenths / 10);
  const body = (most, tangible, z, sort) =>
    fc.record({
      x: metres(most),
      y: metres(most),
      z,
      radius: fc.constantFrom(0.25, 0.5, 2),
      sort,
      team: fc.nat(2),
      tangible,
      velocityX: fc.constantFrom(0, 3),
      velocityY: fc.constantFrom(0, -4),
    });
  const alikeOr = (mixed) => fc.constantFrom(fc.constant(1), mixed);
  const crowds = fc
    .tuple(fc.constantFrom(3, 15, 60), alikeOr(fc.nat(1)), alikeOr(fc.constantFrom(0, 0, 0.5, 2)), alikeOr(fc.nat(1)))
    .chain((traits) =>
      fc.uniqueArray(body(...traits), { selector: ({ x, y }) => `${x} ${y}`, maxLength: 200, size: "max" }),
    );
  const wishes = fc.constantFrom([0.505], [2.005, 2.005, -1], [0.005, 4.005], [1.005, -1, -1, -1], [500]);
  const holds = (bodies, wish, whom) => {
    const gaps = bodies.map((_, slot) => wish[slot % wish.length]);
    const surveyed = surveyOf(bodies, gaps, whom);
    for (const [slot, own] of bodies.entries()) {
      if (gaps[slot] < 0) continue;
      const expected = [...bodies.keys()].filter((other) => counts(own, bodies[other], gaps[slot], whom));
      const met = [];
      visitNeighbours(slot, gaps[slot], whom, (other) => met.push(other));
      expect(met.sort((a, b) => a - b).join()).toBe(expected.join());
      const neighbours = expected.map((other) => bodies[other]);
      expect(worstError(sumsOver(own, neighbours, gaps[slot]), surveyed[slot])).toBeLessThan(1e-6);
    }
  };
  fc.assert(fc.property(crowds, wishes, fc.constantFrom(...WHOM), holds), { seed: 1, numRuns: 300 });
});

test("a crowd with more pairs than the list can hold is surveyed in parts, and none is lost", () => {
  // All 1,200 are within reach of each other, which makes 719,400 pairs.
  const bodies = Array.from({ length: 1200 }, (_, at) => ({
    x: (at % 40) / 40,
    y: Math.floor(at / 40) / 40,
    radius: 0.5,
    velocityX: 3,
    velocityY: at % 3,
  }));
  const surveyed = surveyOf(bodies, new Array(1200).fill(1), "anyone");
  for (const slot of [0, 600, 1199])
    expect(worstError(sumsOver(bodies[slot], bodies.toSpliced(slot, 1), 1), surveyed[slot])).toBeLessThan(1e-6);
});
