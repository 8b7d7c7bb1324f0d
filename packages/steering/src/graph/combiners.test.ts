import { checkProject, leafColors, Project, runGraphTest } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { expr, graph, INSTANT, node, Pen, registry, rounded, steering } from "../plain-bodies.fixture.ts";

const east = node("seek#east", { target: [100, 0] });
const south = node("seek#south", { target: [0, 100] });
const silent = node("flee#silent", { target: [100, 0] });
const right = node("align#right", { heading: 90 });
const left = node("align#left", { heading: -90 });
const blend = (weights, ...children) => node("blend", { weights }, ...children);
const once = (...children) => new Pen(steering(...children), [{}, { x: 3 }]).run();

test("a blend adds its children times their weights, and only the whole sum is cut to the top speed", () => {
  expect(once(blend({ east: 0.3, south: 0.4 }, east, south, silent)).pull).toEqual([0.3, 0.4]);
  expect(once(blend({ east: 3, south: 4 }, east, south)).pull).toEqual([0.6, 0.8]);
  expect(once(blend({ right: 0.75, left: 0.25 }, right, left)).self.turnRate).toBe(30);
});

test("the weights of nested blends multiply, and reach no sibling", () => {
  const inner = node("blend#inner", { weights: { east: 4 } }, east);
  expect(once(blend({ inner: 0.1, south: 0.5 }, inner, south)).pull).toEqual([0.4, 0.5]);
});

test("a weight can be an expression or a curve of one, and one that reads through none leaves out only its child", () => {
  const far = expr("distance(self, other)");
  expect(once(blend({ east: expr(`${far.expr} / 10`) }, east)).pull).toEqual([0.3, 0]);
  const curved = once(
    blend(
      {
        east: {
          ...far,
          curve: [
            [0, 1],
            [4, 0],
          ],
        },
      },
      east,
    ),
  );
  expect(curved.pull).toEqual([0.25, 0]);
  expect(curved.trace().curves).toMatchObject([{ node: "blend", path: ["weights", "east"], input: 3 - 0.5 / 60 }]);
  const alone = new Pen(steering(blend({ east: far }, east, south))).run();
  expect([alone.pull, alone.answer("east"), alone.notes]).toEqual([[0, 1], "its weight is 0", []]);
});

test("a priority takes the first child with an answer, for moving and for turning apart", () => {
  const pen = once(node("priority", {}, silent, east, blend({}, south, right), left));
  expect([pen.pull, pen.self.turnRate]).toEqual([[1, 0], 60]);
  expect(["east", "south", "right", "left"].map((id) => pen.answer(id))).toEqual([
    "running",
    "an earlier branch of a Priority has answered",
    "running",
    undefined,
  ]);
  const said = pen.trace().readouts.filter(({ on, node }) => on === "wire" && ["east", "blend"].includes(node));
  expect(said.map(({ node, text }) => `${node} ${text}`)).toEqual(["east wins", "blend turns"]);
});

test("a priority within a blend silences only its own later children", () => {
  const west = node("seek#west", { target: [-100, 0] });
  expect(once(blend({ priority: 0.5, south: 0.5 }, node("priority", {}, east, west), south)).pull).toEqual([0.5, 0.5]);
});

test("a switch takes one child by its expression, and halts the other", () => {
  const pen = once(node("steeringSwitch", { when: expr("flag") }, right, left));
  expect(pen.self.turnRate).toBe(-60);
  pen.runtime.write(0, "flag", true);
  expect([pen.run().self.turnRate, pen.answer("left")]).toEqual([60, "halted"]);
  expect(once(node("steeringSwitch", { when: false }, east)).answer("steeringSwitch")).toBe(
    "no branch that it takes has an answer",
  );
});

test("moving and turning each keep to their own acceleration and top speed", () => {
  const limits = { speed: 1.5, acceleration: 6, turnSpeed: 20, turnAcceleration: 120 };
  const pen = new Pen(graph("steering", "moves", node("drive", limits, east, right)));
  const after = (ticks) => [pen.run(ticks).self.velocityX, pen.self.turnRate].map(rounded);
  expect([after(1), after(4), after(55)]).toEqual([
    [0.1, 2],
    [0.5, 10],
    [3, 20],
  ]);
});

test("with no answer a body brakes, and with no turn it looks ahead unless it is told to keep its heading", () => {
  const idle = new Pen(graph("steering", "moves", node("drive", { acceleration: 6 })), [{ velocityX: 2 }]);
  expect(rounded(idle.run(5).self.velocityX)).toBe(1.5);
  expect(new Pen(graph("steering", "moves", node("drive", {}, south))).run(90).self.heading).toBeCloseTo(90);
  expect(new Pen(steering(south)).run(90).self.heading).toBe(0);
});

test("mute silences a branch and solo all others, and a muted force is still drawn, faintly", () => {
  const weights = { east: 0.5, south: 0.25 };
  const muted = once(blend(weights, { ...east, mute: true }, south));
  expect([muted.pull, muted.answer("east")]).toEqual([[0, 0.25], "it is muted"]);
  const arrows = muted.trace().figures.filter(({ shape }) => shape === "arrow");
  expect(arrows.map(({ node, faint }) => [node, faint])).toEqual([
    ["east", true],
    ["south", false],
  ]);
  const solo = once(node("priority", {}, right, { ...blend(weights, east, south), solo: true }));
  expect([solo.pull, solo.self.turnRate]).toEqual([[0.5, 0.25], 0]);
  expect(once(node("priority", {}, east, { ...south, solo: true })).pull).toEqual([0, 1]);
});

test("each force is sketched as an arrow of 2 m times its size, in its node's colour, with that size on its card", () => {
  const document = steering(blend({ east: 0.5, south: 0.25 }, east, south));
  const pen = new Pen(document, [{ topSpeed: 0 }]).run();
  const colors = leafColors(pen.runtime.project, "steering:moves");
  const { figures, readouts } = pen.trace();
  expect(figures.filter(({ shape }) => shape === "arrow")).toMatchObject([
    { node: "east", to: { x: 1, y: 0 }, color: colors.get("east") },
    { node: "south", to: { x: 0, y: 0.5 }, color: colors.get("south") },
    { node: "drive", to: { x: 1, y: 0.5 }, color: "#ffffff" },
  ]);
  expect(colors.get("east")).not.toBe(colors.get("south"));
  expect(readouts).toContainEqual(
    expect.objectContaining({ node: "south", on: "node", text: "pull 0.25", level: 0.25 }),
  );
});

test("sketching changes nothing, not even the dice", () => {
  const run = (watched) => {
    const pen = new Pen(steering(node("priority", {}, node("leash", { home: [0, 0], length: 2 }), node("wander"))));
    for (let tick = 0; tick < 300; tick++) if (pen.run() && watched) pen.trace();
    return [pen.self, pen.runtime.hash()];
  };
  expect(run(true)).toEqual(run(false));
});

test("a called graph answers within the caller's limits and weights, with its own parameters", () => {
  const seeking = node("drive", { speed: 0 }, node("seek", { target: expr("goal") }));
  const called = graph("steering", "towards", seeking, { parameters: { goal: { type: "point" } } });
  const call = (id, goal) => node(`subSteering#${id}`, { steering: "towards", args: { goal } });
  const calls = (more) => steering(blend({ a: 0.3, b: 0.4 }, call("a", [9, 0]), { ...call("b", [0, 9]), ...more }));
  expect(new Pen([calls({}), called]).run().pull).toEqual([0.3, 0.4]);
  expect(new Pen([calls({ mute: true }), called]).run().pull).toEqual([0.3, 0]);
});

test("a tree steers until its expression holds, and the body stops as the node ends", () => {
  const steer = node("steer", { steering: "moves", until: expr("self.x > 0.09") });
  const pen = new Pen([graph("tree", "mind", node("sequence", {}, steer, node("keepRunning"))), steering(east)]);
  expect([pen.run(3).pull, pen.run().pull, pen.answer("steer")]).toEqual([[1, 0], [0, 0], "success"]);
});

test("a reload changes a weight from the next tick, and restarts nothing", () => {
  const pen = once(blend({ east: 0.5 }, east));
  expect(pen.runtime.reload([steering(blend({ east: 0.25 }, east))])).toMatchObject({ kept: 1, restarted: [] });
  expect(pen.run().pull).toEqual([0.25, 0]);
});

test("a graph test steps a steering graph with stubbed behaviours", () => {
  const project = new Project([steering(node("priority", {}, east, south))], registry.manifest);
  const steps = [
    {
      status: "running",
      events: [
        ["tick", "east", "failure"],
        ["tick", "south", "running"],
      ],
    },
    {
      status: "running",
      events: [
        ["tick", "east", "running"],
        ["halt", "south"],
      ],
    },
  ];
  const stubs = { east: ["failure", "running"], south: ["running"] };
  const test = { format: 1, kind: "test", id: "east-takes-over", graph: "moves", stubs, steps };
  expect(runGraphTest(test, project, registry)).toEqual({ id: test.id, passed: true });
});

test.each([
  [steering(node("wait")), "Wait belongs in a tree graph, not in a steering graph."],
  [graph("tree", "mind", east), "Seek belongs in a steering graph, not in a tree graph."],
  [graph("steering", "moves", east), "The root of a steering graph must be Drive."],
  [steering(node("drive#again", INSTANT)), "Drive can only be the root."],
  [steering(node("seek")), '"target" is required.'],
  [steering({ ...east, solo: true }), "Solo is on"],
  [
    steering(blend({ east: { expr: "1", curve: [[0, "1"]] } }, east)),
    'The "curve" of "weights.east" must be a list of',
  ],
  [steering(node("seek", { target: { expr: "self", curve: [[0, 1]] } })), "only a number can have one"],
])("the check names what is wrong: %#", (document, message) => {
  const problems = checkProject(new Project([document], registry.manifest));
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
});
