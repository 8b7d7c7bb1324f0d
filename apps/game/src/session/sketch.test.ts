import { expect, test } from "vitest";
import { strokesOf } from "./sketch.ts";

const at = (x, y, z?) => ({ x, y, z });
const sketch = (x, ...figures) => ({
  agent: at(x, 5, 2),
  figures: figures.map((figure) => ({ document: "steering:chase", node: "seek", color: "#ff0000", ...figure })),
});
const halfway = (before, latest) => strokesOf(before, latest, 0.5, at(1.25, 5, 2));

test("an arrow moves with its agent between ticks, at the agent's height", () => {
  const pulled = (x) => sketch(x, { shape: "arrow", from: at(x, 5), to: at(x + 2, 5) });
  expect(halfway(pulled(1), pulled(1.5))).toMatchObject([{ from: { x: 1.25, y: 3 }, to: { x: 3.25, y: 3 } }]);
});

test("a point with a height of its own keeps it, and one that jumps is not drawn on its way", () => {
  const marked = (x, goal) => sketch(x, { shape: "cross", at: at(goal, 8, 0) });
  expect(halfway(marked(1, 4), marked(1.5, 9))).toMatchObject([{ from: { x: 9, y: 8 } }]);
});

test("a figure that is new on this tick still starts at the drawn agent", () => {
  const ringed = sketch(1.5, { shape: "circle", at: at(1.5, 5), radius: 3, faint: true });
  expect(halfway(undefined, ringed)).toMatchObject([{ from: { x: 1.25, y: 3 }, radius: 3, faint: true }]);
});

test("a figure that is nowhere is left out", () => {
  expect(halfway(undefined, sketch(1.5, { shape: "dot", at: at(Number.NaN, 0) }))).toEqual([]);
});
