import { expect, test } from "vitest";
import { graphOf } from "../graphs.fixture.ts";
import { cardOf } from "./cards.ts";

test.each([
  [{}, ""],
  [{ range: 6 }, "range 6"],
  [{ range: 2, prey: { expr: "player()" } }, "range 2, prey player()"],
  [{ prey: { expr: "prey" }, word: "word" }, "word word"],
  [{ line: "Good evening to one and all", seconds: 2 }, "seconds 2"],
])("a call that gives %j says %j below its label", (args, detail) => {
  const graph = graphOf("top(call:subtree)", { call: { params: { tree: "chase", args } } });
  expect(cardOf(graph, "call")).toMatchObject({ label: "Run chase", detail });
});
