import { describe, expect, test } from "vitest";
import { importOf } from "../import.fixture.ts";

describe("Behavior3", () => {
  const hunt = {
    id: "t1",
    title: "Hunt",
    root: "a",
    nodes: {
      a: { name: "Priority", title: "Priority", children: ["b", "c"], display: { x: -20, y: "4" } },
      b: { name: "MemSequence", title: "Chase", children: ["d"] },
      c: { name: "t2", title: "Rest", category: "tree" },
      d: { name: "Run", title: "Run at <speed>", properties: { speed: 3 } },
      loose: { name: "Failer" },
    },
  };
  const rest = {
    id: "t2",
    title: "Rest",
    root: "w",
    nodes: { w: { name: "Wait", title: "Wait <milliseconds>ms", properties: { milliseconds: "250" } } },
  };

  test("a project keeps its ids, places, detached nodes and subtrees", () => {
    const { outline, tree, warnings } = importOf({ "p.b3": { data: { trees: [hunt, rest] } } });
    expect(outline("Hunt")).toEqual({
      type: "reactiveSelector",
      children: [
        { type: "sequence", name: "Chase", children: [{ type: "Run", name: "Run at 3", params: { speed: 3 } }] },
        { type: "subtree", name: "Rest", params: { tree: "Rest" } },
      ],
    });
    expect([tree("Hunt").nodes.loose, tree("Hunt").layout]).toEqual([{ type: "fail" }, { a: [-20, 4] }]);
    expect([outline("Rest"), warnings]).toEqual([{ type: "wait", params: { seconds: 0.25 } }, []]);
  });

  test("a lone tree warns of the subtree that it lacks", () => {
    expect(importOf({ "t.json": hunt }).warnings).toEqual([expect.stringContaining("Its subtree is missing")]);
  });

  test("the type may stand in the title, and a child alone", () => {
    const nodes = {
      a: { title: "Inverter", child: "b", properties: { side: "left" } },
      b: { title: "Kick", name: "Hard" },
    };
    const { outline, warnings } = importOf({ "t.json": { root: "a", nodes } });
    expect(outline("t")).toEqual({ type: "invert", children: [{ type: "Kick", name: "Hard" }] });
    expect(warnings).toEqual([expect.stringContaining('side="left" has no equivalent')]);
  });

  test("the nested format has plain sequences, variables and subtrees in files", () => {
    const children = [
      { name: "Find", desc: "Look", args: { range: 4 }, output: ["foe"], disabled: true },
      { name: "Sequence", path: "bite.json" },
    ];
    const { outline } = importOf({
      "wolf.json": { name: "wolf", root: { name: "Sequence", children } },
      "bite.json": { name: "bite", root: { name: "AlwaysFail" } },
    });
    expect(outline("wolf")).toEqual({
      type: "sequence",
      children: [
        { type: "Find", name: "Look", disabled: true, params: { range: 4, output: "foe" } },
        { type: "subtree", params: { tree: "bite" } },
      ],
    });
    expect(outline("bite")).toEqual({ type: "fail" });
  });
});

describe("Mistreevous", () => {
  test("text and JSON give the same trees, with times in seconds", () => {
    const text =
      '/* a cat */ root { sequence { wait [500, 2000] branch [Eat] } } root [Eat] { action [Chew, "fish", $pace] }';
    const json = [
      {
        type: "root",
        child: {
          type: "sequence",
          children: [
            { type: "wait", duration: [500, 2000] },
            { type: "branch", ref: "Eat" },
          ],
        },
      },
      { type: "root", id: "Eat", child: { type: "action", call: "Chew", args: ["fish", { $: "pace" }] } },
    ];
    const { outline, documents, warnings } = importOf({ "cat.mdsl": text });
    expect(outline("cat").children).toEqual([
      { type: "randomWait", params: { min: 0.5, max: 2 } },
      { type: "subtree", params: { tree: "Eat" } },
    ]);
    expect([outline("Eat"), warnings]).toEqual([
      { type: "Chew", params: { arg1: "fish", arg2: { expr: "pace" } } },
      [],
    ]);
    expect(importOf({ "cat.json": json }).documents).toEqual(documents);
  });

  test("weights go with their children", () => {
    const { root, nodes } = importOf({ "x.mdsl": "root { lotto [7, 1] { action [A] action [B] } }" }).tree("x");
    expect(Object.entries(nodes[root].params.weights).map(([id, weight]) => [nodes[id].type, weight])).toEqual([
      ["A", 7],
      ["B", 1],
    ]);
  });

  test.each([
    ["wait until(Ready)", '"call":"Ready"'],
    ["action [A] entry(Begin)", '"call":"Begin"'],
    ["repeat [1, 5] { action [A] }", "draws 1 to 5"],
  ])("%s is kept on its node, and reported", (body, words) => {
    const { tree, warnings } = importOf({ "x.mdsl": `root { ${body} }` });
    expect([tree("x").nodes[tree("x").root].note, warnings[0]]).toEqual([
      expect.stringContaining(words),
      expect.stringContaining(words),
    ]);
  });

  test("a broken definition is refused in that library's words", () => {
    expect(() => importOf({ "x.mdsl": "root { sequence { } }" })).toThrow(/Mistreevous cannot read it: .*child/);
  });
});
