import { expect, test } from "vitest";
import { Strikes } from "./strikes.ts";

const strike = (sweep, more = {}) => ({ type: "strike", sweep, entity: 1, attacker: 1, victims: 0, zone: {}, ...more });

test("an instant hit lingers and fades, for whoever struck or for everyone", () => {
  const strikes = new Strikes();
  strikes.follow([strike(1), strike(2, { entity: 5, attacker: 2 })], 100);
  expect([1, 2, 5, 3, "everyone"].map((of) => strikes.shown(100, of).length)).toEqual([1, 1, 1, 0, 2]);
  expect([115, 122.5, 130].map((now) => strikes.shown(now, 1)[0]?.presence)).toEqual([1, 0.5, undefined]);
});

test("a lasting hit shows once, where it last was, and stays marked once it has landed", () => {
  const strikes = new Strikes();
  strikes.follow([strike(1, { victims: 1, zone: { x: 1 } })], 0);
  strikes.follow([strike(1, { zone: { x: 2 } })], 1);
  expect(strikes.shown(1, 1)).toMatchObject([{ zone: { x: 2 }, landed: true }]);
});
