import { expect, test } from "vitest";
import { ask, graph, node, Pen, rounded } from "../plain-bodies.fixture.ts";

test("align turns flat out beyond its slowing angle, by the root of what is left within it, and not in its tolerance", () => {
  const rateAt = (heading, more = {}) => ask("align", { heading, slowAngle: 40, ...more }).self.turnRate;
  expect([rateAt(90), rateAt(-10), rateAt(4, { tolerance: 5 })]).toEqual([60, -30, 0]);
});

test.each([
  [355, 5, 10],
  [179, -179, 2],
  [42, 42, 0],
  [10, 350 + 720, -20],
])("fault 21: from %d° to %d° is a turn of %d°, and its mirror is the same the other way", (from, to, whole) => {
  const rates = (sign) => {
    const aligning = graph("steering", "moves", node("drive", {}, node("align", { heading: sign * to, tolerance: 0 })));
    const pen = new Pen(aligning, [{ heading: sign * from }]);
    return Array.from({ length: 60 }, () => rounded(sign * pen.run().self.turnRate));
  };
  const turned = rates(1);
  expect(turned.reduce((sum, rate) => sum + rate / 60, 0)).toBeCloseTo(whole, 4);
  expect(turned.filter((rate) => rate * whole < -0.01)).toEqual([]);
  expect(turned.at(-1)).toBe(0);
  expect(rates(-1)).toEqual(turned);
});

test("facing a target turns towards it and does not move the body", () => {
  const pen = ask("faceTarget", { target: [0, -5] });
  expect([pen.self.turnRate, pen.pull]).toEqual([-60, [0, 0]]);
  expect(rounded(pen.run(300).self.heading)).toBe(-90);
  expect(ask("faceTarget", { target: [0, 0] }).answer("faceTarget")).toBe("it stands on the target");
});

test("looking where it is going turns towards the velocity, and has no answer at a stand", () => {
  // 45° is left of a slowing angle of 180°.
  expect(rounded(ask("lookAhead", { slowAngle: 180 }, [{ velocityX: 1, velocityY: 1 }]).self.turnRate)).toBe(30);
  expect(ask("lookAhead", {}, [{ heading: 70 }]).answer("lookAhead")).toBe("it is standing");
});
