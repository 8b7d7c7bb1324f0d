import { checkProject, Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blankContent } from "../../documents/blank-graph.ts";
import { projectOf } from "../../state/documents.fixture.ts";
import { readClip } from "../edits/clips.ts";
import { choiceOf, graphFrom, overlapsIn } from "../graphs.fixture.ts";
import { readGraph } from "../model/graph.ts";
import { mintedId, outlineOf, treeOf } from "../trees.fixture.ts";
import { flowOf } from "./flow-layout.ts";
import { flowFrom, gap, PARAMETERS, sequenceOf } from "./flows.fixture.ts";
import { newStep, stepChoices } from "./new-steps.ts";
import * as edits from "./step-edits.ts";

/** The outline below the start, of an edit that must have left a valid document. */
function steps({ document, created }) {
  const errors = checkProject(projectOf(document, ...(created ? [created] : []))).filter(
    ({ severity }) => severity === "error",
  );
  expect(errors).toEqual([]);
  return outlineOf(document).replace(/^s\((.*)\)$/, "$1");
}

const insert = (graph, type, at?) => edits.insertStep(graph, choiceOf(type), at);

describe("inserting", () => {
  it.each([
    ["wait", "a +wait b"],
    ["branch", "a +branch(+succeed) b"],
    ["parallel", "a +parallel(+succeed +succeed) b"],
    ["timeout", "a +timeout(+succeed) b"],
    ["ifThenElse", "a +ifThenElse(+succeed +succeed) b"],
    ["sequence", "a +sequence(+succeed) b"],
    ["onFailure", "+onFailure(a +succeed) b"],
  ])("a %s comes ready to use", (type, outline) => {
    expect(steps(insert(flowFrom("a b"), type, gap("s", 0, 1)))).toBe(outline);
  });

  it("replaces a filler, makes an else, and chains an arm of two", () => {
    expect(steps(insert(flowFrom("b:branch(n:succeed)"), "wait", gap("b", 0, 0)))).toBe("b(+wait)");
    expect(steps(insert(flowFrom("b:branch(a)"), "wait", gap("b", 1, 0)))).toBe("b(a +wait)");
    expect(steps(insert(flowFrom("b:branch(a)"), "wait", gap("b", 0, 0)))).toBe("b(+sequence(+wait a))");
    expect(steps(insert(flowFrom("b:branch(q(a c) r(d(e)))"), "wait", gap("b", 0, 2)))).toBe("b(q(a c +wait) r(d(e)))");
  });

  it("keeps a lane's weight with the lane", () => {
    const { document } = insert(
      flowFrom("w:weightedSelector(a b)", { w: { params: { weights: { a: 3, b: 5 } } } }),
      "wait",
      gap("w", 0, 1),
    );
    expect(document.nodes.w.params.weights).toEqual({ [mintedId(document, "sequence")]: 3, b: 5 });
  });

  it("gives a start to a document that has none", () => {
    expect(outlineOf(insert(graphFrom(treeOf("a", {}, { kind: "commands" })), "wait").document)).toBe(
      "+commandSequence(a +wait)",
    );
    expect(outlineOf(insert(graphFrom(treeOf("", {}, { kind: "commands" })), "wait").document)).toBe(
      "+commandSequence(+wait)",
    );
  });

  it("hands the sequence's parameters to a step or a call that has their names, and lists commands first", () => {
    const main = { format: 1, kind: "commands", id: "main", ...blankContent(gameManifest, "commands") };
    expect(main.parameters).toEqual(PARAMETERS);
    const callee = sequenceOf(
      "a",
      {},
      { id: "part", parameters: { target: { type: "entity" }, item: { type: "number" } } },
    );
    const graph = readGraph(new Project([main, callee], gameManifest), main);
    const choices = stepChoices(graph);
    const paramsOf = (id) =>
      newStep(
        graph,
        choices.find((choice) => choice.id === id),
      ).params;
    expect(paramsOf("type:moveTo")).toEqual({ target: { expr: "target" } });
    expect(paramsOf("type:wait")).toBeUndefined();
    expect(paramsOf("call:commands:part")).toEqual({ commands: "part", args: { target: { expr: "target" } } });
    expect(choices[0].title).toBe("Walk to");
  });
});

describe("moving", () => {
  it.each([
    ["a b c", ["a"], gap("s", 0, 2), "b a c"],
    ["a b c", ["c", "a"], gap("s", 0, 2), "b a c"],
    ["b:branch(q(a c))", ["a"], gap("s", 0, 1), "b(c) a"],
    ["b:branch(a c)", ["a"], gap("b", 1, 0), "b(+succeed +sequence(a c))"],
    ["b:branch(a c)", ["c"], gap("s", 0, 0), "c b(a)"],
    ["f:onFailure(a h) c", ["a"], gap("s", 0, 2), "c f(a h)"],
  ])("%s: %j", (before, ids, to, outline) => {
    expect(steps(edits.moveSteps(flowFrom(before), ids, to))).toBe(outline);
  });

  it("brings a detached step in, and refuses to put a step into itself", () => {
    const graph = graphFrom(treeOf("s:commandSequence(t:timeout(a)) loose", {}, { kind: "commands" }));
    expect(steps(edits.moveSteps(graph, ["loose"], gap("s", 0, 0)))).toBe("loose t(a)");
    expect(edits.moveSteps(graph, ["t"], gap("t", 0, 0))).toBe("A step cannot be moved into itself.");
  });

  it("goes out of an arm at its end", () => {
    const graph = flowFrom("a b:branch(c)");
    expect([edits.gapPast(graph, "c", -1), edits.gapPast(graph, "c", 1)]).toEqual([gap("s", 0, 1), gap("s", 0, 2)]);
    expect(edits.gapPast(graph, "a", -1)).toBeUndefined();
  });
});

describe("deleting", () => {
  it.each([
    ["a b:branch(q(c d))", "c", "a b(d)"],
    ["a b:branch(c d)", "c", "a b(+succeed d)"],
    ["a b:branch(c d)", "d", "a b(c)"],
    ["a b:branch(c d)", "b", "a"],
    ["a t:timeout(q(c d))", "t", "a c d"],
    ["a f:onFailure(c d)", "f", "a c"],
    ["a f:onFailure(c d)", "c", "a"],
    ["a f:onFailure(c n:succeed)", "n", "a c"],
    ["p:parallel(q(a b) n:succeed)", "n", "a b"],
    ["p:parallel(a n:succeed b)", "n", "p(a b)"],
  ])("%s without %s", (before, id, outline) => {
    expect(steps(edits.deleteSteps(flowFrom(before), [id]))).toBe(outline);
  });

  it("asks no more lanes to succeed than are left", () => {
    const graph = flowFrom("p:parallel(a n:succeed b)", { p: { params: { successes: 3 } } });
    expect(edits.deleteSteps(graph, ["n"]).document.nodes.p.params).toEqual({ successes: 2 });
  });

  it("keeps the start and an arm that is needed, and selects a neighbour", () => {
    const graph = flowFrom("f:onFailure(a h) c b:branch(n:succeed)");
    expect(edits.deleteSteps(graph, ["s"])).toContain("cannot be deleted");
    expect(edits.deleteSteps(graph, ["n"])).toContain("is needed");
    expect(edits.deleteSteps(graph, ["c"]).selection).toEqual(["a"]);
  });
});

it("keeps a lane's role while its only step is disabled", () => {
  const disabled = edits.disableSteps(flowFrom("i:ifThenElse(a b c)"), ["b"]);
  expect(steps(disabled)).toBe("i(a +sequence(b +succeed) c)");
  expect(steps(edits.disableSteps(graphFrom(disabled.document), ["b"]))).toBe("i(a b c)");
});

it("wraps, duplicates and extracts steps that follow one another, with their failure wires", () => {
  const wait = { params: { seconds: { expr: "pause" } } };
  const graph = flowFrom(
    "a f:onFailure(b h) c",
    { a: wait },
    { parameters: { pause: { type: "number", default: 1 } } },
  );
  expect(steps(edits.wrapSteps(graph, choiceOf("timeout"), ["b", "a"]))).toBe("+timeout(+sequence(a f(b h))) c");
  expect(edits.wrapSteps(graph, choiceOf("timeout"), ["a", "c"])).toContain("follow one another");
  expect(steps(edits.duplicateSteps(graph, ["b"]))).toBe("a f(b h) +onFailure(+wait +wait) c");
  const extracted = edits.extractSteps(graph, ["a", "b"], "part");
  expect(steps(extracted)).toBe("+runCommands c");
  expect(outlineOf(extracted.created)).toBe("+commandSequence(a f(b h))");
  expect(extracted.document.nodes[extracted.selection[0]].params).toEqual({
    commands: "part",
    args: { pause: { expr: "pause" } },
  });
});

it("pastes a tree's sequence as its steps", () => {
  const graph = flowFrom("a");
  const clip = readClip(graph, JSON.stringify(treeOf("q(b c:invert(d))")));
  expect(steps(edits.pasteSteps(graph, clip, gap("s", 0, 0)))).toBe("+wait +invert(+wait) a");
});

const TYPES = "wait wait branch parallel onFailure sequence timeout selector ifThenElse weightedSelector".split(" ");

const EDITS = [
  (graph, { type, at }) => insert(graph, type, at),
  (graph, { type, at }) => insert(graph, type, at),
  (graph, { type, a }) => edits.wrapSteps(graph, choiceOf(type), [a]),
  (graph, { a, b, at }) => edits.moveSteps(graph, [a, b], at),
  (graph, { a, at }) => edits.moveSteps(graph, [a], at),
  (graph, { a, b }) => edits.deleteSteps(graph, [a, b]),
  (graph, { a }) => edits.deleteSteps(graph, [a], true),
  (graph, { a }) => (a === "s" ? "" : edits.disableSteps(graph, [a])),
  (graph, { a, b }) => edits.duplicateSteps(graph, [a, b]),
  (graph, { a, at }) => edits.pasteSteps(graph, edits.copySteps(graph, [a]), at),
  (graph, { a, type }) => edits.changeStepType(graph, a, choiceOf(type)),
  (graph, { a }) => (edits.laneOwner(graph, a) ? edits.addLane(graph, edits.laneOwner(graph, a)) : ""),
];

it("leaves no problem and no cards on top of one another, whatever is done", () => {
  const draw = fc.noBias(fc.nat(9999));
  let made = 0;
  const run = (drawn) => {
    let graph = flowFrom("a f:onFailure(b q(c d)) e:branch(g)");
    for (const [edit, ...numbers] of drawn) {
      const { cards, pluses } = flowOf(graph);
      const [a, b, type, at] = [[...cards.keys()], [...cards.keys()], TYPES, pluses.map(({ gap }) => gap)].map(
        (list, index) => list[numbers[index] % list.length],
      );
      const outcome = EDITS[edit % EDITS.length](graph, { a, b, type, at });
      if (typeof outcome === "string") continue;
      made++;
      graph = graphFrom(outcome.document);
      expect(checkProject(graph.project).map(({ message }) => message)).toEqual([]);
      expect(overlapsIn(graph)).toEqual([]);
    }
  };
  fc.assert(fc.property(fc.array(fc.tuple(draw, draw, draw, draw, draw), { maxLength: 24, size: "max" }), run), {
    seed: 4,
    numRuns: 80,
  });
  expect(made).toBeGreaterThan(500);
}, 120_000);
