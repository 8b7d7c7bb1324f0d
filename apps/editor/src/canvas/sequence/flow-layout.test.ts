import { expect, it } from "vitest";
import { graphFrom, overlapsIn, topToBottom } from "../graphs.fixture.ts";
import { bottomOf, centreOf, holds, rightOf } from "../model/boxes.ts";
import { treeOf } from "../trees.fixture.ts";
import { flowOf } from "./flow-layout.ts";
import { marksOfLatestRun } from "./flow-marks.ts";
import { FLOW_RULES } from "./flow-rules.ts";
import { flowFrom, PARAMETERS, sequenceOf } from "./flows.fixture.ts";

it("reads from Start down to Done, with a plus on every arrow and no card for a chain", () => {
  const graph = flowFrom(
    "a q(b c)",
    { s: { params: { requires: { expr: "target != none" } } } },
    { parameters: PARAMETERS },
  );
  const { cards, boxes, pluses, ends } = flowOf(graph);
  expect(topToBottom(graph, [...boxes.keys()])).toEqual(["s", "a", "b", "c"]);
  expect(cards.get("s").card).toMatchObject({
    label: "Start",
    detail: "with target, item, point\nonly if target != none",
  });
  expect(pluses.map(({ gap }) => gap.index)).toEqual([0, 1, 2, 3]);
  expect(ends[0].box.y).toBeGreaterThan(bottomOf(boxes.get("c")));
});

it("goes straight on for yes and aside for no, and joins below both", () => {
  const graph = flowFrom("b:branch(y q(n m)) z");
  const { boxes } = flowOf(graph);
  expect(["y", "z"].map((id) => centreOf(boxes.get(id)).x)).toEqual([0, 0]);
  expect(boxes.get("n").x).toBeGreaterThan(rightOf(boxes.get("y")));
  expect(boxes.get("z").y).toBeGreaterThan(bottomOf(boxes.get("m")));
  const walk = (id, direction) => FLOW_RULES.walk(graph, id, direction);
  expect([walk("b", "next"), walk("y", "child"), walk("n", "next"), walk("y", "next")]).toEqual(["y", "n", "m", "z"]);
});

it("hangs a wire that stops beside the steps that follow, and puts them below one that goes on", () => {
  const stops = flowOf(flowFrom("f:onFailure(a q(h i)) z"));
  expect(stops.ends.map(({ kind }) => kind)).toEqual(["stop", "done"]);
  expect(stops.boxes.get("z").y).toBe(stops.boxes.get("h").y);
  const goesOn = flowOf(flowFrom("f:onFailure(a q(h i)) z", { f: { params: { goOn: true } } }));
  expect(goesOn.ends.map(({ kind }) => kind)).toEqual(["done"]);
  expect(goesOn.boxes.get("z").y).toBeGreaterThan(bottomOf(goesOn.boxes.get("i")));
});

it("frames a decorator's steps, labels lanes, and hides what is folded", () => {
  const document = sequenceOf("t:timeout(q(a b)) i:ifThenElse(c d e)");
  const { frames, boxes, captions } = flowOf(graphFrom(document));
  expect(["a", "b", "c"].map((id) => holds(frames[0].box, boxes.get(id)))).toEqual([true, true, false]);
  expect(captions.map(({ text }) => text)).toEqual(["if", "then", "else"]);
  expect([...flowOf(graphFrom(document, { folds: ["t", "i"] })).boxes.keys()]).toEqual(["s", "t", "i"]);
});

it("shows what is detached, missing, unknown or in a cycle, and survives any depth", () => {
  const patches = { q: { children: ["a", "gone", "s"] } };
  const graph = graphFrom(treeOf("s:commandSequence(q(a) u:nonsense(b)) loose(c)", patches, { kind: "commands" }));
  expect([...flowOf(graph).boxes.keys()].sort()).toEqual(["a", "b", "c", "gone", "loose", "q", "s", "u"]);
  expect(overlapsIn(graph)).toEqual([]);
  const deep = Array.from({ length: 5000 }, (_, level) => `n${level}:invert(`).join("");
  expect(flowOf(flowFrom(deep)).boxes.size).toBe(257);
});

it("marks only the latest run, and gives the reason where the failure began", () => {
  const graph = flowFrom("a b:branch(y n) c");
  const shown = (marks) =>
    marksOfLatestRun(
      graph,
      new Map(Object.entries(marks).map(([id, [status, ticksAgo, reason]]) => [id, { status, ticksAgo, reason }])),
    );
  const old = { a: ["success", 90], b: ["success", 80], y: ["success", 80], c: ["success", 70] };
  expect([...shown({ ...old, s: ["running", 0], a: ["running", 0] }).keys()]).toEqual(["a", "s"]);
  const failure = ["failure", 5, "no way"];
  const failed = shown({ ...old, s: failure, a: ["success", 9], b: failure, n: failure });
  expect([...failed].map(([id, { reason }]) => [id, reason])).toEqual([
    ["a", undefined],
    ["n", "no way"],
    ["b", undefined],
    ["s", undefined],
  ]);
  // Watching began while it ran.
  expect([...shown({ s: ["running", 0], c: ["running", 0] }).keys()]).toEqual(["c", "s"]);
});
