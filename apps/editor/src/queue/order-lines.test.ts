import { NONE } from "@rehearse/bt-core";
import { expect, it } from "vitest";
import { sequenceOf } from "../canvas/sequence/flows.fixture.ts";
import { projectOf } from "../state/documents.fixture.ts";
import { orderLines } from "./order-lines.ts";

it("lists the queue with its values and current steps, and then how the latest orders ended", () => {
  const project = projectOf(sequenceOf("p:parallel(a b)", { a: { name: "Walk" }, b: { name: "Hum" } }));
  const order = (state, more = {}) => ({ sequence: "commands:main", state, args: [], ...more });
  const args = [
    { name: "target", type: "entity", value: 7, label: "door" },
    { name: "other", type: "entity", value: NONE },
    { name: "item", type: "text", value: "key" },
    { name: "point", type: "point", value: { x: 0, y: 0, z: 0 } },
  ];
  const trace = {
    agent: 1,
    nodes: ["s", "p", "a", "b"].map((node) => ({ document: "commands:main", node, calls: [], status: "running" })),
    orders: [order("failed", { reason: "no way" }), order("cancelled"), order("running", { args }), order("waiting")],
  };
  const lines = orderLines(project, trace);
  expect(lines.map(({ progress }) => progress)).toEqual(["Walk, Hum", "Waiting", "Cancelled", "Failed: no way"]);
  expect(lines[0]).toMatchObject({ title: "main", values: 'target door · item "key"' });
});

it("names the step at which each order failed, unless it has been deleted", () => {
  const project = projectOf(sequenceOf("a b", { a: { name: "Knock" }, b: { name: "Walk" } }));
  const failed = (node) => ({
    sequence: "commands:main",
    state: "failed",
    reason: "no way",
    failedAt: { document: "commands:main", node, calls: [] },
    args: [],
  });
  const trace = { agent: 1, nodes: [], orders: [failed("gone"), failed("a"), failed("b")] };
  expect(orderLines(project, trace).map(({ progress }) => progress)).toEqual([
    "Failed: no way · Walk",
    "Failed: no way · Knock",
    "Failed: no way",
  ]);
});
