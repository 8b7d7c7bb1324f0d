import { describe, expect, it } from "vitest";
import { graphFrom, graphOf } from "../graphs.fixture.ts";
import { treeOf } from "../trees.fixture.ts";
import { marksOf } from "./marks.ts";

function traceOf(...nodes) {
  const traced = nodes.map(([node, status, more]) => ({
    document: "tree:main",
    calls: [],
    tick: 99,
    node,
    status,
    ...more,
  }));
  return { agent: 1, graph: "tree:top", tick: 100, nodes: traced, blackboard: [] };
}

describe("live marks", () => {
  const graph = graphOf("r(a b)");

  it("leave out other documents and nodes that are gone", () => {
    const trace = traceOf(
      ["a", "failure", { reason: "too far", tick: 39 }],
      ["gone", "running"],
      ["b", "running", { document: "tree:other" }],
    );
    expect([...marksOf(graph, trace, [])]).toEqual([["a", { status: "failure", reason: "too far", ticksAgo: 60 }]]);
  });

  it("follow the call that was stepped into, and otherwise the one that runs", () => {
    const trace = traceOf(
      ["a", "running", { calls: ["left"] }],
      ["a", "success", { calls: ["right"] }],
      ["b", "halted", { calls: ["outer", "right"] }],
    );
    const statuses = (trail) => [...marksOf(graph, trace, trail)].map(([id, { status }]) => `${id} ${status}`);
    expect(statuses([])).toEqual(["a running", "b halted"]);
    expect(statuses([{ document: "tree:top", node: "right" }])).toEqual(["a success"]);
    expect(statuses([{ document: "tree:top", node: "idle" }])).toEqual([]);
  });

  it("name the leaves that run inside a folded node", () => {
    const folded = graphFrom(treeOf("r(s(t(a) b))", { a: { name: "Rest" } }), { folds: ["s"] });
    const trace = traceOf(...["r", "s", "t", "a"].map((id) => [id, "running"]), ["b", "success"]);
    expect(marksOf(folded, trace, []).get("s")).toMatchObject({ status: "running", inside: "Rest" });
  });
});
