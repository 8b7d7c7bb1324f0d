import { NONE } from "@rehearse/bt-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cheapestAssignment } from "./assignment.ts";
import { headCountFor, matchSlots } from "./index.ts";
import { node, plainGame } from "./patterns.fixture.ts";

const post = (x: number, role = "") => ({ x, y: 0, role });
const member = (entity: number, x: number, role = "") => ({ entity, ...post(x, role) });
const inWorld = (slots) => slots.map(({ ahead, right, role }) => ({ x: ahead, y: right, role }));

test("the assignment costs as little as the best of all possible ones", () => {
  const best = ([row, ...rest], taken = []) =>
    row
      ? Math.min(
          ...row.map((cost, column) => (taken.includes(column) ? Infinity : cost + best(rest, [...taken, column]))),
        )
      : 0;
  const tables = fc
    .integer({ min: 1, max: 6 })
    .chain((columns) =>
      fc.array(fc.array(fc.nat(20), { minLength: columns, maxLength: columns }), { minLength: 1, maxLength: columns }),
    );
  const isBest = (table) => {
    const columns = cheapestAssignment(table);
    expect(new Set(columns).size).toBe(table.length);
    expect(columns.reduce((sum, column, row) => sum + table[row][column], 0)).toBe(best(table));
  };
  fc.assert(fc.property(tables, isBest), { numRuns: 300 });
});

test("a role counts for more than any distance", () => {
  const members = [member(1, 0, "mage"), member(2, 900, "defender"), member(3, 1)];
  expect(matchSlots(members, [post(0, "defender"), post(900, "mage"), post(500, "mage")])).toEqual([2, 3, 1]);
});

test("one with no slot of its role takes a plain slot before another role's", () => {
  expect(matchSlots([member(1, 0, "mage")], [post(0, "defender"), post(9)])).toEqual([NONE, 1]);
});

test("when two ranks of ten close on a death, nobody moves more than 1.5 spacings", () => {
  const { slotsFor } = plainGame(node("gridShape", { columns: 10, spacing: 1, depth: 1 }));
  const all = inWorld(slotsFor(20)).map((slot, entity) => ({ ...slot, entity }));
  const slots = inWorld(slotsFor(headCountFor(19, [...all.keys()], "close ranks")));
  expect(all.some(({ x, y }) => x === 0 && y === -4.5)).toBe(true);
  for (const dead of all) {
    const seats = matchSlots(
      all.filter((each) => each !== dead),
      slots,
    );
    const moves = seats.map((entity, index) =>
      Math.hypot(all[entity].x - slots[index].x, all[entity].y - slots[index].y),
    );
    expect(moves).toHaveLength(19);
    expect(Math.max(...moves)).toBeLessThanOrEqual(1.5);
  }
});

test("a gap that is left stays until a newcomer fills it", () => {
  const slots = [post(0), post(1), post(2)];
  const living = [member(7, 2), member(9, 0)];
  expect(headCountFor(2, [7, 8, 9], "leave the gap")).toBe(3);
  expect(matchSlots(living, slots, [7, 8, 9])).toEqual([7, NONE, 9]);
  expect(matchSlots([...living, member(4, 0)], slots, [7, NONE, 9])).toEqual([7, 4, 9]);
});
