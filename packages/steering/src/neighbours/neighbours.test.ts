import fc from "fast-check";
import { expect, test } from "vitest";
import { WHOM } from "../bodies.ts";
import { BodyTable } from "../body-table.ts";
import { Crowd } from "./crowd.ts";
import { Neighbours } from "./neighbours.ts";

function counts(a, b, gap, whom) {
  if (a === b || Math.abs(a.z - b.z) >= 0.9 || Math.hypot(a.x - b.x, a.y - b.y) > a.radius + gap + b.radius)
    return false;
  if (whom === "kin") return a.sort === b.sort;
  if (whom === "anyone" || !b.tangible) return b.tangible === 1;
  return a.team > 0 && b.team > 0 && (a.team === b.team) === (whom === "allies");
}

/** For each body that asks, the slots that it is given. */
function search(bodies, gaps, whom) {
  const table = new BodyTable();
  for (const [slot, body] of bodies.entries()) table.set(slot, body);
  const crowd = new Crowd();
  crowd.rebuild(table.columns());
  const found = bodies.map(() => []);
  new Neighbours().visit(
    crowd,
    Int32Array.from(bodies.keys()),
    Float64Array.from(gaps),
    whom,
    ({ count, places, ends, mutual }) => {
      for (let list = 0, at = 0; list < count; list++) {
        for (; at < ends[list]; at++) {
          const [own, other] = [crowd.grid.slots[places[list]], crowd.grid.slots[crowd.found[at]]];
          found[own].push(other);
          if (mutual) found[other].push(own);
        }
      }
    },
  );
  return found.map((slots, slot) => (gaps[slot] < 0 ? [] : slots.sort((a, b) => a - b)));
}

test("a search finds just those that comparing all with all does, whether all ask the same or each its own", () => {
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
    });
  const crowds = fc
    .tuple(fc.constantFrom(3, 15, 60), fc.constantFrom(fc.constant(1), fc.nat(1)))
    .chain(([most, tangible]) => fc.array(body(most, tangible), { maxLength: 200, size: "max" }));
  const wishes = fc.constantFrom([0.505], [2.005, 2.005, -1], [0.005, 4.005], [1.005, -1, -1, -1], [500]);
  const holds = (bodies, wish, whom) => {
    const gaps = bodies.map((_, slot) => wish[slot % wish.length]);
    const expected = bodies.map((a, slot) =>
      [...bodies.keys()].filter((b) => gaps[slot] >= 0 && counts(a, bodies[b], gaps[slot], whom)),
    );
    expect(search(bodies, gaps, whom)).toEqual(expected);
  };
  fc.assert(fc.property(crowds, wishes, fc.constantFrom(...WHOM), holds), { seed: 1, numRuns: 300 });
});

test("a heap with more pairs than are kept at once still gives each body all the others, once", () => {
  const heap = Array.from({ length: 1100 }, () => ({}));
  expect(
    new Set(
      search(
        heap,
        heap.map(() => 1),
        "anyone",
      ).map((slots) => `${slots.length} ${new Set(slots).size}`),
    ),
  ).toEqual(new Set(["1099 1099"]));
});
