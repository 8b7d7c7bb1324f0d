import { expect, test } from "vitest";
import { ask, expr, graph, node, Pen, rounded, steering } from "../plain-bodies.fixture.ts";

const other = expr("other");

test("seek asks for the top speed towards its target, however near that is", () => {
  expect(ask("seek", { target: [30, 40] }).pull).toEqual([0.6, 0.8]);
  expect(ask("seek", { target: [-0.003, 0.004] }).pull).toEqual([-0.6, 0.8]);
  expect(ask("seek", { target: [0, 0] }).pull).toEqual([0, 0]);
});

test("flee asks for the top speed away, has no answer out of range, and goes on ahead from on top of its target", () => {
  expect(ask("flee", { target: [3, 4], range: 5 }).pull).toEqual([-0.6, -0.8]);
  expect(ask("flee", { target: [3, 4], range: 4.9 }).answer("flee")).toBe("the target is out of range");
  expect(ask("flee", { target: [0, 0] }, [{ heading: 90 }]).pull).toEqual([0, 1]);
});

test("arrive goes flat out beyond the slowing radius, by the root of the way left within it, and stops inside", () => {
  const radii = { slowRadius: 5, stopRadius: 1 };
  expect(ask("arrive", { target: [6, 0], ...radii }).pull).toEqual([1, 0]);
  // A quarter of the 4 m between the radii is left.
  expect(ask("arrive", { target: [0, 2], ...radii }).pull).toEqual([0, 0.5]);
  const there = ask("arrive", { target: [0.9, 0], ...radii }, [{ velocityX: 2 }]);
  expect([there.pull, there.answer("arrive")]).toEqual([[0, 0], "running"]);
});

test.each([0.5, 2, 8, 20])(
  "fault 20: at %d m/s, arrive with its defaults ends still, inside its radius, as it faced",
  (topSpeed) => {
    const pen = new Pen(graph("steering", "moves", node("drive", {}, node("arrive", { target: [3, 4] }))), [
      { topSpeed },
    ]);
    const rest = { ...pen.run(15 * 60).self };
    expect(Math.hypot(rest.x - 3, rest.y - 4)).toBeLessThanOrEqual(0.25);
    expect(rest.heading).toBeCloseTo(53.13, 1);
    for (let tick = 0; tick < 5 * 60; tick++) expect(pen.run().self).toEqual({ ...rest, velocityX: 0, velocityY: 0 });
  },
);

test("arrive never overshoots, even with no radii and weak brakes", () => {
  const arrive = node("arrive", { target: [10, 0], slowRadius: 0, stopRadius: 0 });
  const pen = new Pen(graph("steering", "moves", node("drive", { acceleration: 2 }, arrive)), [{ topSpeed: 6 }]);
  for (let tick = 0; tick < 400; tick++) expect(pen.run().self.x).toBeLessThan(10.001);
  expect(rounded(pen.self.x)).toBe(10);
});

test("by path, it heads for the next corner at the pace of the whole way left, and has no answer without a way", () => {
  const wayTo = (_entity, _goal, corner) => Boolean(Object.assign(corner, { x: 0, y: -0.1, left: 2 }));
  const params = { target: [0.5, 0], slowRadius: 5, stopRadius: 1, byPath: true };
  expect(ask("arrive", params, [{}], { wayTo }).pull).toEqual([0, -0.5]);
  expect(ask("arrive", params, [{}], { wayTo: () => false }).answer("arrive")).toBe("no way there is known");
});

test("pursue aims where the target will be by the time that it could be there, or at the end of its look ahead", () => {
  // 4 m at 2 m/s is 2 s, in which the target makes 3 m.
  const things = [{}, { x: 4, velocityY: 1.5 }];
  expect(ask("pursue", { target: other, lookAhead: 10 }, things).pull).toEqual([0.8, 0.6]);
  expect(ask("pursue", { target: other, lookAhead: 0 }, things).pull).toEqual([1, 0]);
  expect(ask("pursue", { target: other }).answer("pursue")).toBe("the target is none");
});

test("evade flees from that same place, while the target itself is in range", () => {
  const things = [{}, { x: 4, velocityY: 1.5 }];
  expect(ask("evade", { target: other, lookAhead: 10, range: 4 }, things).pull).toEqual([-0.8, -0.6]);
  expect(ask("evade", { target: other, range: 3 }, things).answer("evade")).toBe("the target is out of range");
});

test("match velocity asks for the target's, up to its own top speed", () => {
  expect(ask("matchVelocity", { target: other }, [{}, { velocityX: 1, velocityY: -0.5 }]).pull).toEqual([0.5, -0.25]);
  expect(ask("matchVelocity", { target: other }, [{}, { velocityX: 6, velocityY: 8 }]).pull).toEqual([0.6, 0.8]);
});

test("interpose arrives at its share of the line from the ward to the target", () => {
  expect(ask("interpose", { ward: [0, 8], target: [12, 8] }).pull).toEqual([0.6, 0.8]);
  expect(ask("interpose", { ward: [0, 8], target: [12, 8], share: 0 }).pull).toEqual([0, 1]);
});

test("hide goes for the nearest of the places behind cover", () => {
  // Behind the first rock, 1 + 0.5 + 0.5 m beyond its centre, is (-3, 4). Behind the second is (-3, -7), further off.
  const rocks = [{}, { sort: "rock", x: -3, y: 2, radius: 1 }, { sort: "rock", x: -3, y: -5, radius: 1 }];
  expect(ask("hide", { target: [-3, 0], gap: 0.5 }, rocks).pull).toEqual([-0.6, 0.8]);
  expect(ask("hide", { target: [-3, 0], range: 1 }, rocks).answer("hide")).toBe("there is no cover in range");
});

test("a leash has no answer within its length, and once it pulls it goes on until the agent is near home", () => {
  const pen = new Pen(steering(node("leash", { home: [0, 0], length: 5, release: 1 })));
  const pullAt = (x) => Object.assign(pen.self, { x }) && pen.run().pull[0];
  expect([4.9, 5.1, 3, 1.1, 0.9, 3].map(pullAt)).toEqual([0, -1, -1, -1, 0, 0]);
});

test("a target that is no place fails the behaviour, is reported, and moves nobody", () => {
  const pen = ask("seek", { target: expr("point(1 / 0, 0)") });
  expect(pen.notes.map(({ text }) => text)).toEqual(["A point or an angle is not finite. Check its expression."]);
  expect(pen.pull).toEqual([0, 0]);
});

test("a goal in a key gives the same pull as one that is written out, and one that is not finite is reported", () => {
  const fromKey = (goal) => {
    const blackboard = { goal: { type: "point" } };
    const pen = new Pen({ ...steering(node("arrive", { target: expr("goal"), slowRadius: 5 })), blackboard });
    pen.runtime.write(0, "goal", goal);
    return pen.run();
  };
  for (const [x, y] of [
    [3, -4],
    [1, 1],
    [0, 0],
  ])
    expect(fromKey({ x, y }).pull).toEqual(ask("arrive", { target: [x, y], slowRadius: 5 }).pull);
  expect(fromKey({ x: Number.NaN, y: 0 }).notes).toMatchObject([{ text: expect.stringContaining("not finite") }]);
});
