import { describe, expect, it } from "vitest";
import { choiceOf, graphFrom, graphOf, overlapsIn, pinned, topToBottom } from "../graphs.fixture.ts";
import { wireTo } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import { mintedId, outlineOf, treeOf } from "../trees.fixture.ts";
import { dragNodes, layOut, reorder } from "./move-edits.ts";
import { addNode, changeType, deleteNodes, makeRoot, setText, toggleDisabled, wrapping } from "./node-edits.ts";
import { placementBy, placementOn } from "./placement.ts";
import { connect, cutWire } from "./wire-edits.ts";

const weighted = () => graphOf("r:weightedSelector(a b c)", { r: { params: { weights: { a: 2, b: 3 } } } });

describe("adding a node", () => {
  it.each([
    ["", undefined, "+log"],
    ["r(a b)", "r", "r(a b +log)"],
    ["r(a b)", "a", "r(a +log b)"],
    ["r(d:invert(a) b)", "a", "r(d(a) +log b)"],
    ["r(d:invert() b)", "d", "r(d(+log) b)"],
    ["r(a)", undefined, "r(a) +log"],
    ["r", "r", "r +log"],
  ])("to %j with %s selected gives %j", (outline, selected, expected) => {
    const graph = graphOf(outline);
    const { document, selection } = addNode(graph, choiceOf("log"), placementBy(graph, selected));
    expect(outlineOf(document)).toBe(expected);
    expect(selection).toEqual([expect.stringMatching(/^log-\w{4}$/)]);
    expect(document.layout).toBeUndefined();
  });

  it("on a wire takes over the child and its weight, or goes before the child if it is a leaf", () => {
    const graph = weighted();
    const { document } = addNode(graph, choiceOf("invert"), placementOn(graph, wireTo(graph, "b"), 1));
    expect(outlineOf(document)).toBe("r(a +invert(b) c)");
    expect(document.nodes.r.params.weights).toEqual({ a: 2, [mintedId(document, "invert")]: 3 });
    const leaf = addNode(graph, choiceOf("log"), placementOn(graph, wireTo(graph, "b"), 0));
    expect(outlineOf(leaf.document)).toBe("r(a +log b c)");
  });

  it("makes room among stored places, and moves nothing above", () => {
    const graph = pinned(graphOf("r(s(a b) t(c d))"));
    const { document, selection } = addNode(graph, choiceOf("log"), placementBy(graph, "a"));
    const after = graphFrom(document);
    expect(topToBottom(after, ["d", "c", "b", "a", ...selection])).toEqual(["a", ...selection, "b", "c", "d"]);
    expect(overlapsIn(after)).toEqual([]);
    expect(document.layout.a).toBe(graph.document.layout.a);
  });

  it("wraps siblings in their order, the root too, and refuses what cannot hold them", () => {
    const graph = pinned(graphOf("r(a b s(c))"));
    const wrap = (type, ids) => addNode(graph, choiceOf(type), wrapping(graph, ids));
    expect(outlineOf(wrap("selector", ["b", "a"]).document)).toBe("r(+selector(a b) s(c))");
    expect(outlineOf(wrap("repeat", ["r", "a"]).document)).toBe("+repeat(r(a b s(c)))");
    expect(overlapsIn(graphFrom(wrap("repeat", ["s"]).document))).toEqual([]);
    expect(wrap("repeat", ["a", "b"])).toBe("Repeat takes one child, and would have 2.");
    expect(wrapping(graph, ["a", "c"])).toMatch(/same parent/);
  });
});

describe("deleting", () => {
  it.each([
    ["r(a b)", ["a"], "r(b)"],
    ["r(d:invert(a) b)", ["d"], "r(a b)"],
    ["r(d:invert(e:invert(a)) b)", ["e", "d"], "r(a b)"],
    ["r(s(a b) c)", ["s"], "r(c) a b"],
    ["r(z a)", ["r"], "z a"],
    ["r loose(a)", ["r"], "loose(a)"],
    ["r(a)", ["a", "r"], ""],
  ])("from %j the nodes %j leaves %j", (outline, ids, expected) => {
    expect(outlineOf(deleteNodes(graphOf(outline), ids).document)).toBe(expected);
  });

  it("takes along what is folded, the node's weight and its place", () => {
    expect(outlineOf(deleteNodes(graphFrom(treeOf("r(s(a b) c)"), { folds: ["s"] }), ["s"]).document)).toBe("r(c)");
    const { document, selection } = deleteNodes(pinned(weighted()), ["b"]);
    expect(document.nodes.r.params).toEqual({ weights: { a: 2 } });
    expect(Object.keys(document.layout).sort()).toEqual(["a", "c", "r"]);
    expect(selection).toEqual(["a"]);
  });
});

describe("wiring", () => {
  const graph = graphOf("r(s(a b) d:invert(c)) loose()");

  it.each([
    ["s", "s", /itself/],
    ["s", "r", /cycle/],
    ["a", "c", /is a leaf/],
    ["d", "a", /is full/],
  ])("refuses a wire from %s to %s", (parent, child, reason) => {
    expect(connect(graph, parent, child)).toMatch(reason);
  });

  it.each([
    ["r", "a", undefined, "r(s(b) d(c) a) loose"],
    ["s", "a", undefined, "r(s(a b) d(c)) loose"],
    ["loose", "r", undefined, "loose(r(s(a b) d(c)))"],
    ["s", "loose", "a", "r(s(loose b) d(c)) a"],
    ["d", "b", "c", "r(s(a) d(b)) c loose"],
    ["loose", "c", "c", "r(s(a b) d) loose(c)"],
  ])("from %s to %s in place of the wire to %s gives %j", (parent, child, replaced, expected) => {
    expect(outlineOf(connect(graph, parent, child, replaced && wireTo(graph, replaced)).document)).toBe(expected);
  });

  it("mends a second parent, a repeated child and a cycle", () => {
    const broken = graphOf("r(s(a) t(b))", { t: { children: ["a", "b", "b", "r"] } });
    const once = graphFrom(connect(broken, "t", "a").document);
    const twice = graphFrom(cutWire(once, { parent: "t", child: "r", index: 3 }).document);
    expect(outlineOf(cutWire(twice, { parent: "t", child: "b", index: 2 }).document)).toBe("r(s t(a b))");
  });
});

describe("moving", () => {
  const graph = graphOf("r(s(a) b c)");
  const boxes = boxesOf(graph);

  it("stores every place as whole numbers, and carries the branch unless told not to", () => {
    const by = { x: 10.4, y: -3.3 };
    const { layout, nodes } = dragNodes(graph, { ids: ["s"], by }).document;
    expect(layout.a).toEqual([boxes.get("a").x + 10, boxes.get("a").y - 3]);
    expect(layout.b).toEqual([boxes.get("b").x, boxes.get("b").y]);
    expect(nodes.r).toBe(graph.document.nodes.r);
    expect(dragNodes(graph, { ids: ["s"], by, alone: true }).document.layout.a[0]).toBe(boxes.get("a").x);
  });

  it("past a sibling changes the order, and an automatic graph stays automatic", () => {
    const { document } = dragNodes(graph, { ids: ["c"], by: { x: 0, y: boxes.get("b").y - boxes.get("c").y - 5 } });
    expect(outlineOf(document)).toBe("r(s(a) c b)");
    expect(document.layout).toBeUndefined();
  });

  it("without passing a sibling keeps an order that the places do not show", () => {
    const layout = { r: [0, 0], a: [200, 0], b: [200, 100], c: [400, 100] };
    const shuffled = graphOf("r(c a b)", {}, { layout });
    expect(outlineOf(dragNodes(shuffled, { ids: ["b"], by: { x: 5, y: -30 } }).document)).toBe("r(c a b)");
    expect(topToBottom(graphFrom(layOut(shuffled).document), ["a", "b", "c"])).toEqual(["c", "a", "b"]);
  });

  it("drops a detached node into a wire, and never an attached one", () => {
    const loose = graphOf("r(a e:invert()) d:invert()");
    const drop = (id) => dragNodes(loose, { ids: [id], by: { x: 1, y: 1 }, over: wireTo(loose, "a") }).document;
    expect(outlineOf(drop("d"))).toBe("r(d(a) e)");
    expect(outlineOf(drop("e"))).toBe("r(a e) d");
  });

  it("by key swaps two branches on the canvas too", () => {
    const after = graphFrom(reorder(pinned(graphOf("r(s(a b c) d e)")), "d", -1).document);
    expect(outlineOf(after.document)).toBe("r(d s(a b c) e)");
    expect(topToBottom(after, ["a", "b", "c", "d", "e"])).toEqual(["d", "a", "b", "c", "e"]);
    expect(overlapsIn(after)).toEqual([]);
  });
});

describe("changing a node", () => {
  it("to another type keeps its id, children, other fields and the parameters that fit", () => {
    const graph = graphOf("r:cooldown(a)", { r: { params: { seconds: { expr: "2 * 3" } }, note: "Why", mine: 1 } });
    expect(changeType(graph, "r", choiceOf("timeout")).document.nodes.r).toEqual({
      ...graph.document.nodes.r,
      type: "timeout",
    });
    const { document, remark } = changeType(graph, "r", choiceOf("invert"));
    expect(document.nodes.r).toEqual({ type: "invert", children: ["a"], note: "Why", mine: 1 });
    expect(remark).toContain('"seconds"');
    expect(changeType(graph, "r", choiceOf("wait"))).toMatch(/takes no children/);
  });

  it("drops a parameter of the same name that the new type cannot take", () => {
    const graph = graphOf("r:repeat(a)", { r: { params: { times: "forever" } } });
    expect(changeType(graph, "r", choiceOf("runLimit")).document.nodes.r.params).toBeUndefined();
  });

  it("leaves no trace once it is enabled and unnamed again", () => {
    const graph = graphOf("r(a)", { a: { disabled: true, name: "Rest" } });
    const enabled = graphFrom(toggleDisabled(graph, ["a"]).document);
    expect(setText(enabled, "a", "name", "  ").document).toStrictEqual(treeOf("r(a)"));
  });

  it("to the root detaches the old root", () => {
    expect(outlineOf(makeRoot(graphOf("r(s(a) b)"), "s").document)).toBe("s(a) r(b)");
  });

  it("works for ids that objects have of their own", () => {
    const graph = graphOf("toString:weightedSelector(__proto__ constructor)");
    const { document } = reorder(graph, "constructor", -1);
    expect(outlineOf(deleteNodes(graphFrom(document), ["constructor"]).document)).toBe("toString(__proto__)");
  });
});
