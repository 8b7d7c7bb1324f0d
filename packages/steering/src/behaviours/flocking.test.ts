import { expect, test } from "vitest";
import { ask, node, Pen, steering } from "../plain-bodies.fixture.ts";

test("separation adds up each neighbour's overlap with the room that it wants, as shares of the gap", () => {
  // Two radii of 0.5 and a gap of 2 want 3 m. One is 0.5 m too near, and the other 1 m.
  expect(ask("separation", { gap: 2 }, [{}, { x: 2.5 }, { y: -2 }, { x: -3.1 }]).pull).toEqual([-0.25, 0.5]);
  expect(ask("separation", { gap: 2 }, [{}, { x: 1 }]).pull).toEqual([-1, 0]);
  expect(ask("separation", { gap: 2 }, [{}, { x: 3.1 }]).answer("separation")).toBe("nobody is near");
});

test("fault 19: two still agents on one point part, finitely and the same way on each run", () => {
  const part = () => {
    const pen = new Pen(steering(node("separation")), [{}, {}]);
    pen.runtime.assign(1, { graph: "moves" });
    return pen.run(180).things;
  };
  const [a, b] = part();
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(0.5 + 0.6 + 0.5, 3);
  expect([a.x + b.x, a.y + b.y]).toEqual([0, 0]);
  expect(part()).toEqual([a, b]);
});

test("cohesion heads for the middle of its kin, by that distance over its range", () => {
  const things = [{}, { x: 3, y: 1 }, { x: 1, y: -3 }, { x: -2, sort: "cat" }];
  expect(ask("cohesion", { range: 4 }, things).pull).toEqual([0.5, -0.25]);
  expect(ask("cohesion", { range: 1 }, things).answer("cohesion")).toBe("nobody is near");
});

test("flock alignment asks for the mean direction of those that move, whatever their speeds", () => {
  const things = [{}, { x: 1, velocityX: 9 }, { x: 2, velocityY: -0.1 }, { y: 1 }];
  expect(ask("flockAlignment", {}, things).pull).toEqual([0.5, -0.5]);
  expect(ask("flockAlignment", {}, [{}, { y: 1 }]).answer("flockAlignment")).toBe("nobody near is moving");
});

test("behaviours share a search only if they ask for the same neighbours", () => {
  const things = [{}, { x: 2, sort: "cat" }, { y: 3 }];
  const near = node("cohesion#near", { range: 2, whom: "anyone" });
  const pen = new Pen(steering(node("cohesion#kin", { range: 2 }), node("cohesion#far", { range: 6 }), near), things);
  // Only the bird is kin, and it is exactly in the range of 2. So: (0, 1) + (0, 0.5) + (0.5, 0.75), cut to length 1.
  expect(pen.run().pull.map((part) => part * Math.hypot(0.5, 2.25))).toEqual([
    expect.closeTo(0.5),
    expect.closeTo(2.25),
  ]);
});

test.each([
  // The bodies touch at 1 m, and the gap is 0.5 m.
  ["half the gap before it", { x: 1.25 }, 0.5],
  ["touching it", { x: 0.9 }, 0],
  ["beside it", { y: 1.1 }, 1],
  ["behind it", { x: -1.1 }, 1],
  ["beyond the gap", { x: 1.6 }, 1],
])("queue leaves the pull before it as one %s allows", (_, other, pull) => {
  const pen = new Pen(steering(node("seek", { target: [50, 0] }), node("queue", { gap: 0.5 })), [{}, other]);
  expect(pen.run().pull).toEqual([pull, 0]);
});

test("in a queue that all run, only the one behind brakes", () => {
  const pen = new Pen(steering(node("seek", { target: [50, 0] }), node("queue", { gap: 0.5 })), [{}, { x: 1.25 }]);
  pen.runtime.assign(1, { graph: "moves" });
  expect(pen.run().things.map(({ velocityX }) => velocityX)).toEqual([1, 2]);
});
