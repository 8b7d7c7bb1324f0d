import { defineAction, extendRegistry, Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { gameManifest, gameRegistry } from "../world/index.ts";
import { actor, at, document, expr, game, node } from "../world/world.fixture.ts";
import { hasExpectations, runScenario, testScenario } from "./index.ts";

/** For 2 s, two runners make 6 m a second from x = 10 and x = 20. */
function race(scenario = {}, root = node("flyStraight", { distance: 70 })) {
  const keys = { lane: { type: "number", default: 1 } };
  const spawns = [at("runner", 10, 10), at("runner", 20, 20, { name: "leader", blackboard: { lane: 2 } })];
  return game([actor("runner", { root, keys }), actor("absent")], { duration: 2, spawns, ...scenario });
}

const judge = (that, more, scenario = {}) =>
  testScenario(race({ expectations: [{ that: expr(that), ...more }], ...scenario }), "play");
const runners = { actor: "runner" };

test.each([
  ["self.x > 15", { check: "eventually", seconds: 1, ...runners }],
  ["self.x > 31", { check: "eventually", ...runners, agents: "any" }],
  ["self.x > 10", { check: "always", ...runners }],
  ["self.x > 15", { check: "always", from: 1, ...runners }],
  ["self.x < 27", { check: "always", seconds: 1, spawn: "leader" }],
  ["lane == 2", { check: "always", ...runners, agents: "any" }],
  ["lane == 2", { check: "always", ...runners, spawn: "leader" }],
  ["self.x > 33", { check: "never", ...runners }],
  ["time() == 1.5", { check: "at", seconds: 1.5 }],
  ["time() == 2", { check: "at" }],
])("%s passes as %j", (that, more) => {
  expect(judge(that, more)).toEqual({ id: "play", passed: true });
});

test.each([
  [
    "self.x > 17",
    { check: "eventually", seconds: 1, ...runners },
    "Tick 60 (1 s): `self.x > 17` should have held by now, but has not for Runner 1 at (16, 10): self.x was 16, needs > 17.",
  ],
  [
    "self.x < 25.95",
    { check: "always", name: "Slow", ...runners },
    'Tick 60 (1 s): "Slow" failed: `self.x < 25.95` must always hold, but does not for Runner 2 at (26, 20): self.x was 26, needs < 25.95.',
  ],
  [
    "self.x > 22.95",
    { check: "never", ...runners },
    "Tick 30 (0.5 s): `self.x > 22.95` must never hold, but does for Runner 2 at (23, 20): self.x was 23, which is > 22.95.",
  ],
  [
    "time() < 1",
    { check: "at", seconds: 1 },
    "Tick 60 (1 s): `time() < 1` must hold now, but does not: time() was 1, needs < 1.",
  ],
  [
    "time() < 1",
    { check: "eventually", from: 1 },
    "Tick 120 (2 s): `time() < 1` should have held by now, but has not: time() was 2, needs < 1.",
  ],
  ["true", { check: "at", seconds: 5 }, "Tick 120 (2 s): `true` was due at 5 s, but the run ended first."],
  ["true", { check: "always", from: 5 }, "Tick 120 (2 s): `true` counts from 5 s, but its time ended first."],
  [
    "self.x > 0",
    { check: "always" },
    "Tick 1 (0.017 s): `self.x > 0` must always hold, but does not. It reads through none.",
  ],
  [
    "self.x > 0",
    { check: "never" },
    "Tick 120 (2 s): `self.x > 0` could not be judged: it only ever read through none.",
  ],
])("%s fails as %j, with the tick, the agent and the expression", (that, more, message) => {
  const at = expect.objectContaining({ scenario: "play", tick: Number(/\d+/.exec(message)) });
  expect(judge(that, more)).toEqual({ id: "play", passed: false, message, at });
});

test.each(["always", "never", "eventually", "at"])("%s fails when no agent matches", (check) => {
  expect(judge(check === "never" ? "false" : "true", { check, actor: "absent" }).message).toContain(
    'no agent matched "absent"',
  );
});

test.each([
  ["won", true, undefined],
  ["undecided", false, undefined],
  ["lost", true, "Tick 1 (0.017 s): the game should be lost, but it is won."],
  ["won", false, "Tick 120 (2 s): the game should be won, but it is undecided."],
])("expecting the game to be %s, when winning is %j", (expectedOutcome, when, message) => {
  expect(testScenario(race({ expectedOutcome, win: { when } }), "play").message).toBe(message);
});

test("a failure at the end of a game says that it has ended", () => {
  const lost = race({ loss: { when: expr("time() >= 1") }, expectations: [{ that: expr("time() > 1.5") }] });
  expect(testScenario(lost, "play").message).toMatch(/^Tick 60 .* The run ended here, since the game is lost\.$/);
});

test("a node that throws and a document with errors are failures, not exceptions", () => {
  const throwing = race({ expectedOutcome: "undecided" }, node("moveTo", { target: expr("point(0 / 0, 0)") }));
  expect(testScenario(throwing, "play").message).toContain('the node "moveTo" of tree:runner threw for Runner 1');
  expect(judge("self.helth > 0", runners).message).toContain('Did you mean "health"?');
});

test("a scenario is a test if it, or one that it extends, expects anything", () => {
  const others = [{ expectedOutcome: "won" }, { expectations: [{ that: true }] }, { extends: "s1" }];
  const project = new Project(
    [...race(), ...others.map((fields, index) => document("scenario", `s${index}`, fields))],
    gameManifest,
  );
  expect(["play", "s0", "s1", "s2", "missing"].map((id) => hasExpectations(project, id))).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
});

test("a run ends at its outcome or its duration, unless it is given a number of ticks", () => {
  const won = race({ win: { when: expr("time() >= 1") }, expectations: [{ that: false }] });
  expect(runScenario(race(), "play")).toMatchObject({ seed: 1, tick: 120, outcome: null });
  expect(runScenario(won, "play", { seed: 0 })).toMatchObject({ seed: 0, tick: 60, outcome: "won" });
  expect([0, 200].map((ticks) => runScenario(won, "play", { ticks }).entities[0].x)).toEqual([10, expect.closeTo(30)]);
});

test("verifying passes a sound run, and finds the first tick on which a node's hidden state shows", () => {
  expect(runScenario(race(), "play", { ticks: 300, verify: true })).toEqual(
    runScenario(race(), "play", { ticks: 300 }),
  );
  const calls = new WeakMap();
  const hoard = defineAction({
    type: "hoard",
    help: "Keeps state outside the world.",
    tick({ host }) {
      calls.set(host, (calls.get(host) ?? 0) + 1);
      host.entities.body.heading[0] = calls.get(host);
      return "running";
    },
  });
  const registry = extendRegistry(gameRegistry, { nodes: [hoard] });
  const { divergence } = runScenario(race({}, node("hoard")), "play", { ticks: 300, verify: true, registry });
  expect(divergence).toEqual({ tick: 128, message: expect.stringContaining("restored from tick 127") });
});
