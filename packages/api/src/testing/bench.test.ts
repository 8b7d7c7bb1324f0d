import { expect, test } from "vitest";
import { expr, tree } from "../api.fixture.ts";
import { defineAction, defineDecorator, objectOf } from "../core.ts";
import { defineBehaviour } from "../steering.ts";
import { testGraph, testNode } from "../testing.ts";

test("a wait of half a second that starts on tick 0 succeeds on tick 30", () => {
  const bench = testNode("wait", { params: { seconds: 0.5 } });
  expect([bench.advance(0.5), bench.tick()]).toEqual(["running", "success"]);
});

test("a decorator's children are stubs, whose ticks and halts are listed", () => {
  const twice = defineDecorator({
    type: "twice",
    help: "Ticks its child twice.",
    tick: ({ tickChild }) => tickChild() && tickChild(),
  });
  const bench = testNode(twice, { children: [["failure", "running"]] });
  expect(bench.tick()).toBe("running");
  expect(bench.events).toEqual([
    ["tick", "0", "failure"],
    ["tick", "0", "running"],
  ]);
  bench.halt();
  expect([bench.events, bench.running()]).toEqual([[["halt", "0"]], []]);
});

test("a node that throws fails the test, and so does a parameter that it does not have", () => {
  const ring = defineAction({
    type: "ring",
    help: "Rings.",
    tick: ({ host, self }) => objectOf(host, self).bell.ring(),
  });
  expect(() => testNode(ring).tick()).toThrow(/"node" threw on tick 0: .*ring/);
  expect(testNode(ring, { object: { bell: { ring: () => "success" } } }).tick()).toBe("success");
  expect(() => testNode("wait", { params: { second: 1 } })).toThrow('"seconds"');
});

test("a steering behaviour runs under a Drive", () => {
  const east = defineBehaviour({ type: "east", help: "Heads east.", steer: () => ({ x: 0.5, y: 0 }) });
  const object = { x: 0, y: 0, velocityX: 0, velocityY: 0, topSpeed: 4 };
  testNode(east, { object }).advance(1);
  expect(object.velocityX).toBe(2);
});

const sentry = tree(
  "sentry",
  {
    choose: { type: "reactiveSelector", children: ["alarmed", "rest"] },
    alarmed: { type: "condition", params: { when: expr("alarm") } },
    rest: { type: "notCodedYet", name: "Rest" },
  },
  { blackboard: { alarm: { type: "boolean" } } },
);

test("a stub replaces a node by its name, whatever its type", () => {
  const bench = testGraph({ documents: [sentry], graph: "sentry", stubs: { Rest: "running" } });
  expect(bench.tick()).toBe("running");
  bench.write("alarm", true);
  expect([bench.tick(), bench.events]).toEqual(["success", [["halt", "Rest"]]]);
  expect(() => testGraph({ documents: [sentry], graph: "sentry", stubs: { alarmd: "running" } })).toThrow(
    'Did you mean "alarmed"',
  );
});
