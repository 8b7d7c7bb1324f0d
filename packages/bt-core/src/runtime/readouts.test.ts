import { expect, it } from "vitest";
import { remember, traceAgent } from "../index.ts";
import { act, definers, expr, node, play } from "../testing/plain-game.fixture.ts";

const said = (game) => game.runtime.readouts(0).map(({ on, text }) => `${on} ${text}`);

it.each([
  ["wait", node("wait", { seconds: 2 })],
  ["randomWait", node("randomWait", { min: 2, max: 2 })],
  ["timeout", node("timeout", { seconds: 2 }, act("A"))],
  ["cooldown", node("cooldown", { seconds: 2 }, act("A", "S"))],
])("%s tells the time left, and nothing before it starts", (_, root) => {
  const game = play(root);
  expect(said(game)).toEqual([]);
  game.steps(30);
  expect(said(game)).toEqual(["node 1.5 s left"]);
  game.steps(89);
  expect(said(game)).toEqual(["node 0.1 s left"]);
});

it("repeat and retry tell their round", () => {
  const repeat = play(node("repeat", { times: 3 }, act("A", "SR")));
  const retry = play(node("retry", { times: "forever" }, act("A", "F")));
  expect(said(repeat)).toEqual([]);
  repeat.steps(2);
  retry.steps(5);
  expect([...said(repeat), ...said(retry)]).toEqual(["node round 2 of 3", "node round 5"]);
});

it("a utility selector tells each child's score, with the inertia of the one that runs", () => {
  const scores = { A: expr("2 / 3"), B: 0.001, C: 0 };
  const game = play(node("utilitySelector", { scores }, act("A"), act("B"), act("C")));
  const trace = traceAgent(game.runtime, 0);
  game.steps(1);
  expect(trace().readouts).toMatchObject([
    { node: "A", on: "wire", text: "0.67 + 0.1" },
    { node: "B", on: "wire", text: "0.001" },
    { node: "C", on: "wire", text: "0" },
  ]);
});

it("a readout is asked only on demand, and one that writes its memory or throws leaves the state alone", () => {
  let asked = 0;
  const careless = definers.defineAction({
    type: "careless",
    help: "Runs.",
    memory: { count: remember.number() },
    tick: () => "running",
    readout({ memory }) {
      memory.count = ++asked;
      throw new Error("Oops.");
    },
  });
  const game = play(node("careless"), undefined, { feature: { nodes: [careless] } });
  game.steps(3);
  const hash = game.runtime.hash();
  expect(said(game)).toEqual(["node ?"]);
  expect([asked, game.runtime.hash()]).toEqual([1, hash]);
});
