import { NONE, textOf, whyOf } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { expr, tree } from "../api.fixture.ts";
import { createDirector } from "../core.ts";
import { LinkedSession } from "./session.ts";

const sentry = (limit = 3) =>
  tree(
    "sentry",
    {
      choose: { type: "reactiveSelector", children: ["loud", "rest"] },
      loud: { type: "condition", params: { when: expr(`noise > ${limit}`) } },
      rest: { type: "keepRunning" },
    },
    { blackboard: { noise: { type: "number", default: 1 } } },
  );

function linked() {
  const director = createDirector({ documents: [sentry()] });
  const things = [{}, {}];
  const entities = things.map((thing) => director.add(thing, { graph: "sentry" }));
  const sent = [];
  let time = 0;
  const session = new LinkedSession(director, {
    name: "Keep",
    send: (message) => sent.push(structuredClone(message)),
    clock: () => time++,
  });
  const last = (type) => sent.findLast((message) => message.type === type);
  return { director, things, entities, session, last };
}

test("the watched agent's trace says why a node failed, with the values", () => {
  const { director, session, last } = linked();
  session.receive({ type: "watch", actor: "tree:sentry" });
  director.step();
  session.poll();
  expect(last("selected").agent).toMatchObject({ label: "Sentry 1", graph: "tree:sentry" });
  const why = whyOf(director.runtime.project, last("trace").trace, {
    document: "tree:sentry",
    node: "loud",
    calls: [],
  });
  expect(textOf(why.sentence)).toContain("noise was 1, needs > 3");
  expect(last("state").state.recording).toBeUndefined();
});

test("pause, step and speed hold the game's clock", () => {
  const { director, session } = linked();
  session.receive({ type: "pause" });
  expect([director.step(), director.advance(0.1), director.paused]).toEqual([false, 0, true]);
  session.receive({ type: "step", ticks: 2 });
  expect([director.advance(0), director.advance(0.1)]).toEqual([2, 0]);
  session.receive({ type: "speed", speed: 0.5 });
  session.receive({ type: "play" });
  expect(director.advance(0.1)).toBe(3);
});

test.each([
  { on: "halt", document: "tree:sentry", node: "rest" },
  { on: "expression", expr: "noise > 3" },
])("a breakpoint on $on stops the frame at that tick, selects the agent, and goes with the editor", (breakpoint) => {
  const { director, session, entities, last } = linked();
  session.receive({ type: "breakpoints", breakpoints: [{ id: 1, ...breakpoint }] });
  expect(director.advance(0.1)).toBe(6);
  session.receive({ type: "poke", poke: { type: "write", entity: entities[1], key: "noise", value: 9 } });
  expect(director.advance(0.1)).toBe(1);
  expect([last("broke").label, last("selected").agent.entity, last("state").state.paused]).toEqual([
    "Sentry 2",
    entities[1],
    true,
  ]);
  session.receive({ type: "goodbye" });
  expect(director.advance(0.1)).toBe(6);
});

test("documents with errors are refused, and traces keep the version that runs", () => {
  const { director, session, things, last } = linked();
  const send = (version, document) =>
    session.receive({ type: "documents", version, whole: true, changed: [document], removed: [], renames: [] });
  session.receive({ type: "select", entity: director.entityOf(things[0]) });
  send(1, sentry(0));
  send(2, sentry("+"));
  director.step();
  expect([last("reloaded").report.applied, last("trace").version, director.running(things[0])]).toEqual([false, 1, []]);
});

test("another agent of the graph is watched when one goes, and the crowd is listed and counted on request", () => {
  const { director, session, things, entities, last } = linked();
  session.receive({ type: "select", entity: entities[0] });
  session.receive({ type: "interests", interests: { timeline: null, trails: null, agents: true, heat: true } });
  director.step();
  director.remove(things[0]);
  session.receive({ type: "pause" });
  expect(last("selected")).toMatchObject({ agent: { entity: entities[1] }, asked: false });
  expect(last("agents").agents).toMatchObject([{ label: "Sentry 2", doing: "Keep running" }]);
  expect(last("heat").heat.uses.find(({ node }) => node === "loud").visits).toBe(2);
  session.receive({ type: "select", entity: NONE });
  expect(last("selected").agent).toBeNull();
});

test("in a linked game, an object waits for a graph that is missing, and the editor is told", () => {
  const { director, session, last } = linked();
  const early = {};
  director.add(early, { graph: "later" });
  director.write(early, "noise", 2);
  director.step();
  session.poll();
  expect(last("state").state.error).toContain('no graph "later"');
  session.receive({
    type: "documents",
    version: 1,
    whole: true,
    changed: [sentry(), { ...sentry(), id: "later" }],
    removed: [],
    renames: [],
  });
  director.step();
  expect([last("state").state.error, director.running(early)]).toEqual([null, ["choose", "rest"]]);
});

test("why does not guess about an agent that was chosen in a pause", () => {
  const { director, session, things, entities, last } = linked();
  director.step();
  session.receive({ type: "select", entity: entities[1] });
  const why = whyOf(director.runtime.project, last("trace").trace, {
    document: "tree:sentry",
    node: "loud",
    calls: [],
  });
  expect([textOf(why.sentence), session.watched === things[1]]).toEqual([
    expect.stringContaining("Not traced yet"),
    true,
  ]);
});
