import { Project } from "@rehearse/bt-core";
import { gameManifest } from "@rehearse/gameplay";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { graphFrom, graphOf, overlapsIn, topToBottom } from "../graphs.fixture.ts";
import { treeOf } from "../trees.fixture.ts";
import { overlap, rightOf } from "./boxes.ts";
import { areaSeen, cameraOn, cameraShowing, ZOOM } from "./camera.ts";
import { wireTags } from "./cards.ts";
import { readGraph } from "./graph.ts";
import { boxesOf, isAutomatic } from "./layout.ts";
import { walk } from "./walk.ts";

const WORDY = { name: "A name that is much too long for a single line of a node", note: "One\ntwo\nthree\nfour" };

describe("automatic layout", () => {
  it("puts children to the right of their parent and in their order, with nothing covered", () => {
    const shapes = fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.integer({ min: 0, max: 9 })), { maxLength: 40 });
    fc.assert(
      fc.property(shapes, (shape) => {
        const nodes = { n0: { type: "sequence", children: [] } };
        for (const [index, [parent, wordy, attached]] of shape.entries()) {
          nodes[`n${index + 1}`] = { type: "sequence", children: [], ...(wordy && WORDY) };
          if (attached) nodes[`n${parent % (index + 1)}`].children.unshift(`n${index + 1}`);
        }
        const graph = graphOf("n0", {}, { nodes });
        const boxes = boxesOf(graph);
        expect(overlapsIn(graph)).toEqual([]);
        for (const [id, { children }] of Object.entries(nodes)) {
          expect(topToBottom(graph, children)).toEqual(children);
          for (const child of children) expect(boxes.get(child).x).toBeGreaterThan(rightOf(boxes.get(id)));
        }
      }),
      { seed: 11, numRuns: 300 },
    );
  });

  it("leaves out what is folded", () => {
    const graph = graphFrom(treeOf("r(s(a b) c)"), { folds: ["s", "c", "gone"] });
    expect([...boxesOf(graph).keys()].sort()).toEqual(["c", "r", "s"]);
    expect([...graph.folded]).toEqual(["s"]);
  });

  it("lays out a chain far deeper than the call stack", () => {
    const nodes = Object.fromEntries(
      Array.from({ length: 15_000 }, (_, index) => [`n${index}`, { type: "invert", children: [`n${index + 1}`] }]),
    );
    expect(boxesOf(graphOf("n0", {}, { nodes })).size).toBe(15_001);
  });
});

describe("a graph with some stored places", () => {
  it("keeps them, and puts the other nodes beside their family", () => {
    const graph = graphOf("r(a b c(d))", {}, { layout: { r: [500, 300], a: [700, 250] } });
    const boxes = boxesOf(graph);
    expect(isAutomatic(graph)).toBe(false);
    expect([boxes.get("r"), boxes.get("a")]).toMatchObject([
      { x: 500, y: 300 },
      { x: 700, y: 250 },
    ]);
    expect([boxes.get("b").x, boxes.get("c").x]).toEqual([700, 700]);
    expect(topToBottom(graph, ["c", "b", "a"])).toEqual(["a", "b", "c"]);
    expect(overlapsIn(graph)).toEqual([]);
  });

  it("puts a parent without a place to the left of its child", () => {
    const boxes = boxesOf(graphOf("r(a)", {}, { layout: { a: [700, 250] } }));
    expect(boxes.get("r").y).toBe(250);
    expect(rightOf(boxes.get("r"))).toBeLessThan(700);
  });

  it("ignores places that are junk or belong to no node", () => {
    expect(isAutomatic(graphOf("r(a)", {}, { layout: { r: "here", a: [1, null], gone: [1, 2] } }))).toBe(true);
  });
});

describe("a broken graph", () => {
  it("shows each node once, with stand-ins for what is missing", () => {
    const nodes = {
      r: { type: "sequence", children: ["a", "a", "r", "gone", 7] },
      a: { type: "invert", children: ["r"] },
      x: { type: "invert", children: ["y"] },
      y: { type: "invert", children: ["x", "a"] },
      junk: 5,
      constructor: { type: 3, params: [], children: "a" },
    };
    const graph = graphOf("r", {}, { nodes });
    expect([...boxesOf(graph).keys()].sort()).toEqual(["a", "constructor", "gone", "junk", "r", "x", "y"]);
    expect(graph.tops).toEqual(["r", "constructor", "junk", "x"]);
    expect(overlapsIn(graph)).toEqual([]);
  });
});

describe("the tags on wires", () => {
  it("give numbers and roles only to the children that run", () => {
    const graph = graphOf("r:ifThenElse(a s(b) c d)", { a: { disabled: true }, b: { disabled: true } });
    expect([...wireTags(graph, "r").values()]).toEqual([
      { number: undefined, text: "" },
      { number: undefined, text: "" },
      { number: 1, text: "if" },
      { number: 2, text: "then" },
    ]);
  });

  it("leave a branch's second child its role when the first is disabled", () => {
    const graph = graphOf("r:branch(a b)", { a: { disabled: true } });
    expect([...wireTags(graph, "r").values()].map(({ text }) => text)).toEqual(["", "no"]);
  });

  it("show each child's value, or the default", () => {
    const graph = graphOf("r:weightedSelector(a b c)", { r: { params: { weights: { a: 3, c: { expr: "fear" } } } } });
    expect([...wireTags(graph, "r").values()].map(({ text }) => text)).toEqual(["weight 3", "weight 1", "fear"]);
  });

  it("leave out one of several values while it is unset and 0", () => {
    const params = { fixed: { a: 1 }, shares: { a: 0 } };
    const document = treeOf("r:mergeSlots(a:vShape b:vShape)", { r: { params } }, { kind: "formation" });
    const graph = readGraph(new Project([document], gameManifest), document, []);
    expect([...wireTags(graph, "r").values()].map(({ text }) => text)).toEqual(["fixed 1 · share 0", "share 1"]);
  });
});

describe("the arrow keys", () => {
  it.each([
    ["s", "child", "a"],
    ["a", "parent", "s"],
    ["a", "next", "b"],
    ["b", "next", "c"],
    ["c", "previous", "b"],
    ["r", "next", "loose"],
    ["a", "previous", undefined],
  ])("lead from %s to its %s", (from, direction, to) => {
    expect(walk(graphOf("r(s(a b) t(c d)) loose"), from, direction)).toBe(to);
  });
});

describe("the camera", () => {
  const pane = { width: 600, height: 480 };
  const tall = graphOf(`r(${Array.from({ length: 100 }, (_, index) => `n${index}`).join(" ")})`);

  it("starts readable and on the root, however large the graph", () => {
    const camera = cameraOn(tall, pane, ZOOM.readable);
    expect(camera.zoom).toBe(ZOOM.readable);
    expect(overlap(boxesOf(tall).get("r"), areaSeen(camera, pane))).toBe(true);
  });

  it("stays still for a node in view, and goes to one that is not", () => {
    const camera = cameraOn(tall, pane, ZOOM.readable);
    const far = boxesOf(tall).get("n90");
    expect(cameraShowing(boxesOf(tall).get("n2"), camera, pane)).toEqual(camera);
    expect(overlap(far, areaSeen(cameraShowing(far, camera, pane), pane))).toBe(true);
  });
});
