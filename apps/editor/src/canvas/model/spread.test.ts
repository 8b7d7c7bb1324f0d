import fc from "fast-check";
import { expect, it } from "vitest";
import { dragNodes } from "../edits/move-edits.ts";
import { graphFrom, graphOf, overlapsIn, pinned, topToBottom } from "../graphs.fixture.ts";
import { rightOf } from "./boxes.ts";
import { tagRoom } from "./cards.ts";
import { boxesOf } from "./layout.ts";

const first = pinned(graphOf("r(s(a t(b c)) u(d e) f) loose"));
const GROWTHS = [
  { name: "A name that is much too long for a single line of a node" },
  { note: "One line that is rather long\ntwo\nthree" },
  { type: "utilitySelector" },
  { type: "utilitySelector", params: { scores: { s: { expr: "distance(self, target) / 10" } } } },
];

function grown(edits) {
  const nodes = { ...first.document.nodes };
  for (const [id, growth] of edits) nodes[id] = { ...nodes[id], ...growth };
  return graphFrom({ ...first.document, nodes });
}

it("makes room in a stored layout for nodes and tags that have grown, and keeps the order", () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...first.nodes.keys()), fc.constantFrom(...GROWTHS)));
  fc.assert(
    fc.property(edits, (drawn) => {
      const graph = grown(drawn);
      const boxes = boxesOf(graph);
      expect(overlapsIn(graph)).toEqual([]);
      for (const [child, parent] of graph.above) {
        expect(boxes.get(child).x - tagRoom(graph, parent)).toBeGreaterThan(rightOf(boxes.get(parent)) + 16);
      }
      for (const children of graph.below.values()) expect(topToBottom(graph, children)).toEqual(children);
      expect(boxesOf(pinned(graph))).toEqual(boxes);
    }),
    { seed: 5, numRuns: 300 },
  );
});

it("drags a node from where it is drawn, and moves no other", () => {
  const graph = grown([["r", GROWTHS[3]]]);
  const f = boxesOf(graph).get("f");
  const after = graphFrom(dragNodes(graph, { ids: ["f"], by: { x: 500, y: 5 } }).document);
  expect(boxesOf(after)).toEqual(new Map(boxesOf(graph)).set("f", { ...f, x: f.x + 500, y: f.y + 5 }));
});

it("leaves a child that was put to the left of its parent", () => {
  expect(boxesOf(graphOf("r(a)", {}, { layout: { r: [0, 0], a: [-50, 90] } })).get("a")).toMatchObject({
    x: -50,
    y: 90,
  });
});
