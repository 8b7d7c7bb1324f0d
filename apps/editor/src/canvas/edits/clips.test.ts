import { checkProject, createRegistry, printDocument, runGraphTest } from "@rehearse/bt-core";
import { describe, expect, it } from "vitest";
import { projectOf } from "../../state/documents.fixture.ts";
import { graphFrom, graphOf } from "../graphs.fixture.ts";
import { mintedId, outlineOf, treeOf } from "../trees.fixture.ts";
import { copyBranches, duplicate, pasteClip, readClip } from "./clips.ts";
import { extractSubtree } from "./extract.ts";
import { placementBy } from "./placement.ts";

const blackboard = {
  fear: { type: "number", default: 2, help: "How scared." },
  mood: { type: "text" },
  "team.alarm": { type: "boolean" },
  unused: { type: "number" },
};

const source = graphOf(
  "r:weightedSelector(z:weightedSelector(a b:setValue) c:condition)",
  {
    r: { params: { weights: { z: 5, c: { expr: "fear" } } } },
    z: { params: { weights: { b: 3 } } },
    a: { params: { seconds: { expr: "range * 2" } } },
    b: { params: { key: "mood", value: "unused" } },
    c: { params: { when: { expr: "team.alarm" } } },
  },
  { blackboard, parameters: { range: { type: "number", default: 4 }, spare: { type: "text" } } },
);

function paste(target, text, selected = target.document.root) {
  const clip = readClip(target, text);
  return typeof clip === "string" ? clip : pasteClip(target, clip, placementBy(target, selected));
}

function copy(ids) {
  return printDocument(copyBranches(source, ids), source.project.manifest);
}

describe("pasting", () => {
  it("gives new ids in the same order, and brings the values and declarations that the nodes use", () => {
    const { document, selection } = paste(graphOf("top:weightedSelector(x)"), copy(["c", "a", "z"]));
    const [z, c] = selection;
    expect(outlineOf(document)).toBe("top(x +weightedSelector(+wait +setValue) +condition)");
    expect(document.nodes.top.params.weights).toEqual({ [z]: 5, [c]: { expr: "fear" } });
    expect(document.nodes[z].params.weights).toEqual({ [mintedId(document, "setValue")]: 3 });
    expect(document.blackboard).toEqual({ ...blackboard, unused: undefined });
    expect(document.parameters).toEqual({ range: { type: "number", default: 4 } });
    expect(checkProject(projectOf(document))).toEqual([]);
  });

  it("keeps a key that is there already, and says if its type differs", () => {
    const target = graphOf("top(x)", {}, { blackboard: { "team.alarm": { type: "text" } } });
    const { document, remark } = paste(target, copy(["c"]));
    expect(document.blackboard["team.alarm"]).toEqual({ type: "text" });
    expect(remark).toContain('"team.alarm" has the type text here, not boolean');
  });

  it("makes the first branch the root of an empty graph, and detaches what finds no room", () => {
    expect(outlineOf(paste(graphOf(""), copy(["a", "b"])).document)).toBe("+wait +setValue");
    expect(outlineOf(paste(graphOf("d:invert()"), copy(["a", "b"])).document)).toBe("d(+wait) +setValue");
  });

  it("takes the text of a tree's file, without its faults", () => {
    const broken = treeOf("r(s(a))", { s: { children: ["a", "r", "gone", "a"] } });
    expect(outlineOf(paste(graphOf(""), JSON.stringify(broken)).document)).toBe("+sequence(+sequence(+wait))");
  });

  it.each([
    "",
    "hello",
    "[1]",
    "null",
    '{"nodes": 5}',
    "[".repeat(100_000),
    JSON.stringify(treeOf("", {}, { nodes: { a: 1 } })),
  ])("refuses junk (case %#)", (text) => expect(paste(source, text)).toMatch(/holds no nodes/));

  it("refuses nodes of another kind of graph", () => {
    expect(paste(source, JSON.stringify(treeOf("a", {}, { kind: "machine" })))).toMatch(/"machine"/);
  });
});

describe("duplicating", () => {
  it("puts each copy after its original, with the same weight", () => {
    const { document, selection } = duplicate(source, ["z", "c"]);
    expect(outlineOf(document)).toBe("r(z(a b) +weightedSelector(+wait +setValue) c +condition)");
    expect(document.nodes.r.params.weights[selection[0]]).toBe(5);
  });

  it("detaches the copy of a decorator's child", () => {
    expect(outlineOf(duplicate(graphOf("d:invert(a)"), ["a"]).document)).toBe("d(a) +wait");
  });
});

describe("extracting a subtree", () => {
  it("moves the branch, declares what it uses and hands over the parameters", () => {
    const { document, created, selection } = extractSubtree(source, "z", "part");
    expect([outlineOf(document), outlineOf(created)]).toEqual(["r(+subtree c)", "z(a b)"]);
    expect(document.nodes[selection[0]].params).toEqual({ tree: "part", args: { range: { expr: "range" } } });
    expect(document.nodes.r.params.weights[selection[0]]).toBe(5);
    expect(created).toMatchObject({ id: "part", parameters: { range: { type: "number" } } });
    expect(created.blackboard).toEqual({ mood: blackboard.mood });
    expect(checkProject(projectOf(document, created))).toEqual([]);
  });

  it("disables the call of a branch that did not run", () => {
    const { document, created, selection } = extractSubtree(
      graphOf("r(s(a) b)", { s: { disabled: true } }),
      "s",
      "part",
    );
    expect([document.nodes[selection[0]].disabled, created.nodes.s.disabled]).toEqual([true, undefined]);
  });

  it("declares a key that only a caller declares", () => {
    const caller = treeOf("c:subtree", { c: { params: { tree: "main" } } }, { id: "caller", blackboard });
    const graph = graphFrom(treeOf("r(a)", { a: { params: { seconds: { expr: "fear" } } } }), { others: [caller] });
    expect(extractSubtree(graph, "a", "part").created.blackboard).toEqual({ fear: blackboard.fear });
  });

  it.each(["r", "s", "d", "w", "set"])("leaves the behaviour as it was when %s is extracted", (head) => {
    const main = treeOf(
      "r(s(w set:setValue) d:invert(c:condition))",
      {
        w: { params: { seconds: { expr: "range / 60" } } },
        set: { params: { key: "fear", value: { expr: "fear + 1" } } },
        c: { params: { when: { expr: "fear > 3" } } },
      },
      { blackboard, parameters: { range: { type: "number", default: 9 } } },
    );
    const top = treeOf("c:subtree", { c: { params: { tree: "main", args: { range: 1 } } } }, { id: "top" });
    const { document, created } = extractSubtree(graphFrom(main, { others: [top] }), head, "part");
    // The caller makes the wait one tick long. Fear goes from 2 to 3, which passes, and then to 4, which does not.
    const steps = ["running", "success", "running", "failure"].map((status) => ({ status }));
    const test = { format: 1, kind: "test", id: "same", graph: "top", steps };
    const run = (...trees) => runGraphTest(test, projectOf(test, top, ...trees), createRegistry());
    expect(run(main)).toEqual({ id: "same", passed: true });
    expect(run(document, created)).toEqual({ id: "same", passed: true });
  });
});
