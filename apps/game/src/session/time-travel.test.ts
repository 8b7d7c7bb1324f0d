import { textOf } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { document, playing, tree, walker, yard } from "./session.fixture.ts";

const FAR = tree("walk", "moveTo", { target: [1, 5] });
const pair = yard({
  spawns: [0, 1].map((row) => ({ name: ["first", "second"][row], actor: "walker", position: [1, 5 + row] })),
});

test("a seek pauses, repeats no log line and no sound, and Play then shows the recording again", () => {
  const bell = document("cue", "bell", { sound: { preset: "hit" } });
  const nodes = {
    all: { type: "sequence", children: ["say", "ring", "rest"] },
    say: { type: "log", params: { message: "now" } },
    ring: { type: "playCue", params: { cue: "bell" } },
    rest: { type: "wait", params: { seconds: 0.5 } },
  };
  const { session, frames, all, last } = playing([bell, document("tree", "walk", { root: "all", nodes })]);
  frames(90);
  const hash = session.world.hash();
  expect(session.run.cues.takeSounds()).toHaveLength(3);
  for (const tick of [5, 70, 40]) session.receive({ type: "seek", tick });
  expect(last("state").state).toMatchObject({ tick: 40, paused: true, recording: { from: 0, to: 90, until: 90 } });
  expect(session.run.cues.takeSounds()).toEqual([]);
  session.receive({ type: "play" });
  frames(50);
  expect(session.world.hash()).toBe(hash);
  expect(all("notes").flatMap(({ notes }) => notes.map(({ tick }) => tick))).toEqual([0, 31, 62]);
});

test.each([
  [0.25, 15],
  [4, 240],
])("at speed %d a second has %d ticks", (speed, ticks) => {
  const { session, frames } = playing();
  session.receive({ type: "speed", speed });
  frames(60);
  expect(session.state.tick).toBe(ticks);
});

test("an agent that was not selected at the time has a trace of the tick before", () => {
  const { session, frames, last } = playing([pair]);
  frames(100);
  session.receive({ type: "seek", tick: 60 });
  const hash = session.world.hash();
  session.receive({ type: "select", entity: session.world.named("second") });
  expect(last("trace").trace.visits.map(({ why }) => textOf(why))).toEqual(["Running"]);
  expect([session.world.hash(), session.state.tick, session.state.recording.to]).toEqual([hash, 60, 100]);
});

test("the selection goes back to its agent wherever that lives", () => {
  const { session, frames } = playing();
  frames(10);
  session.receive({ type: "drop", actor: "walker", x: 50, y: 80 });
  const { entity } = session.world.views()[1];
  session.receive({ type: "select", entity });
  frames(10);
  session.receive({ type: "seek", tick: 5 });
  expect(session.selected).not.toBe(entity);
  session.receive({ type: "seek", tick: 15 });
  expect(session.selected).toBe(entity);
});

test("the editor gets the graphs of an earlier moment, and moving a node leaves the future alone", () => {
  const { session, frames, edit, last, first } = playing();
  frames(50);
  edit([FAR]);
  frames(20);
  session.receive({ type: "seek", tick: 30 });
  expect(last("past").documents).toEqual([tree("walk", "moveTo", { target: [19, 5] })]);
  session.receive({ type: "seek", tick: 60 });
  expect(last("past").documents).toEqual([]);
  edit([{ ...FAR, layout: { only: [9, 9] } }]);
  expect(session.state).toMatchObject({ version: 3, recording: { to: 70 } });
  session.receive({ type: "seek", tick: 30 });
  session.receive({ type: "branch", keepInputs: true });
  expect(last("past").documents).toEqual([]);
  session.receive({ type: "step", ticks: 10 });
  expect(first().x).toBeCloseTo(1 + 3 - 1);
});

test("taking the controls lets go of what the recorded player held", () => {
  const keys = document("controls", "keys", { moves: { move: { right: ["KeyD"] } } });
  const { session, frames, first } = playing([
    keys,
    tree("walk", "moveByInput"),
    walker({ controls: "keys" }),
    yard({ player: "first" }),
  ]);
  session.run.devices.press("KeyD");
  frames(60);
  session.run.devices.release("KeyD");
  frames(10);
  session.receive({ type: "seek", tick: 20 });
  session.receive({ type: "branch", keepInputs: false });
  session.receive({ type: "step", ticks: 30 });
  expect(first().x).toBeCloseTo(3);
});

test("a breakpoint on an expression is hit when it turns true, by its own agent, and never by a seek", () => {
  const { session, frames, all } = playing([pair]);
  const agent = session.world.named("second");
  session.receive({ type: "breakpoints", breakpoints: [{ id: 1, on: "expression", expr: "self.x > 2.05", agent }] });
  frames(60);
  expect([session.state.tick, session.paused, session.selected]).toEqual([11, true, agent]);
  session.receive({ type: "step", ticks: 30 });
  for (const tick of [0, 41, 5]) session.receive({ type: "seek", tick });
  expect(all("broke")).toHaveLength(1);
  session.receive({ type: "step", ticks: 30 });
  expect([session.state.tick, all("broke").length]).toEqual([11, 2]);
});

test("a breakpoint in an agent's last tick pauses just before it, with that agent, and is then passed", () => {
  const nodes = {
    all: { type: "sequence", children: ["rest", "end"] },
    rest: { type: "wait", params: { seconds: 0.5 } },
    end: { type: "die" },
  };
  const { session, frames, all } = playing([document("tree", "walk", { root: "all", nodes })]);
  const [{ entity, label }] = session.world.views();
  session.receive({ type: "breakpoints", breakpoints: [{ id: 1, on: "start", document: "tree:walk", node: "end" }] });
  frames(60);
  expect([session.state.tick, session.paused, session.selected]).toEqual([30, true, entity]);
  session.receive({ type: "play" });
  frames(10);
  expect(session.state.tick).toBe(40);
  expect(all("broke").map((each) => each.label)).toEqual([`${label} on the next tick, its last`]);
});

test("a far moment of a changed future is reached over several frames", () => {
  const { session, frames, edit } = playing();
  session.receive({ type: "step", ticks: 1000 });
  session.receive({ type: "seek", tick: 10 });
  edit([FAR]);
  session.receive({ type: "seek", tick: 1000 });
  expect(session.state.tick).toBeLessThan(1000);
  frames(5);
  expect(session.state).toMatchObject({ tick: 1000, paused: true });
});

test("one can go back from the end of a game, and play up to it again", () => {
  const { session, frames } = playing([yard({ win: { when: { expr: 'named("first").x > 3' } } })]);
  frames(200);
  const { tick } = session.state;
  expect(session.state.outcome).toBe("won");
  session.receive({ type: "seek", tick: tick - 5 });
  session.receive({ type: "play" });
  frames(200);
  expect(session.state).toMatchObject({ tick, outcome: "won" });
});
