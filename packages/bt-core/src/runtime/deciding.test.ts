import { expect, test } from "vitest";
import { textOf } from "../basics/phrase.ts";
import { traceAgent } from "../debugging/trace.ts";
import { whyOf } from "../debugging/why.ts";
import { act, expr, Game, main, node, on, over, state, when } from "../testing/plain-game.fixture.ts";

/** It decides on the ticks 0, 6, 12 and so on. */
const slow = (root, keys?) => new Game([{ ...main(root, keys), decideEvery: 0.1 }]);
const alarm = { alarm: false };
const ticksWith = (game, count, event) => game.ticks(count).flatMap((line, tick) => (line.includes(event) ? tick : []));

test.each([
  ["reactive selector", over("reactiveSelector", when("alarm"), act("work"))],
  ["reactive sequence", over("reactiveSequence", when("not alarm"), act("work"))],
  ["guard", node("guard", { when: expr("not alarm") }, act("work"))],
  ["while, do, else", over("whileDoElse", when("alarm"), act("hide"), act("work"))],
  ["utility selector", node("utilitySelector", { scores: { hide: expr("alarm ? 5 : 0") } }, act("hide"), act("work"))],
  [
    "machine",
    over(
      "machine",
      state("calm", act("work"), node("conditionTransition", { when: expr("alarm"), to: "scared" })),
      state("scared"),
    ),
  ],
])("a %s ticks what runs on every tick, and interrupts it only at its next decision", (_, root) => {
  const game = slow(root, alarm);
  game.tick();
  game.runtime.write(0, "alarm", true);
  const lines = game.ticks(6);
  expect(lines.slice(0, 5)).toEqual(Array(5).fill("R work:R"));
  expect(lines[5]).toContain("work:halt");
});

test("timers keep their ticks, also round the end of the graph", () => {
  const beat = over(
    "reactiveSequence",
    when("true"),
    over("sequence", node("wait", { seconds: 4 / 60 }), act("beat", "S")),
  );
  expect(ticksWith(slow(beat), 20, "beat")).toEqual([4, 9, 14, 19]);
  const timed = over(
    "machine",
    state("first", node("timedTransition", { seconds: 4 / 60, to: "second" })),
    state("second", act("beat")),
  );
  expect(slow(timed).ticks(8)).toEqual(new Game([main(timed)]).ticks(8));
});

test.each([
  ["tree", over("reactiveSelector", over("sequence", node("onEvent", { event: "bang" }), act("duck")), act("work"))],
  ["machine", over("machine", state("calm", on("bang", "scared")), state("scared", act("duck")))],
])("an event reaches a %s on the tick on which it arrives", (_, root) => {
  const game = slow(root);
  game.ticks(2);
  game.runtime.send(0, "bang");
  expect(game.tick()).toContain("duck:R");
});

test("a graph that ends at once is asked once a turn, and a crowd's turns are spread over the ticks", () => {
  const game = slow(act("look", "F"));
  for (let entity = 1; entity < 12; entity++) game.runtime.assign(entity, { graph: "main" });
  const looks = Array.from({ length: 8 }, () => {
    game.steps(1);
    return game.host.events.splice(0).length;
  });
  expect(looks).toEqual([12, 2, 2, 2, 2, 2, 2, 2]);
});

test("the player decides on every tick", () => {
  const game = slow(act("look", "F"));
  game.host.isPlayer = () => true;
  expect(ticksWith(game, 3, "look")).toEqual([0, 1, 2]);
});

test("a snapshot knows that the graph has just ended", () => {
  const game = slow(over("sequence", node("wait", { seconds: 1 / 60 }), act("beat", "S")));
  game.ticks(2);
  const snapshot = game.runtime.snapshot();
  const lines = game.ticks(3);
  game.runtime.restore(snapshot);
  expect(game.ticks(3)).toEqual(lines);
  expect(lines[1]).toBe("S beat:S");
});

test("between decisions, why gives the last", () => {
  const game = slow(over("reactiveSelector", when("alarm"), act("work")), alarm);
  const trace = traceAgent(game.runtime, 0);
  game.ticks(9);
  const { sentence, notes } = whyOf(game.runtime.project, trace(), {
    document: "tree:main",
    node: "condition",
    calls: [],
  });
  expect([sentence, ...notes].map((each) => textOf(each))).toEqual([
    expect.stringMatching(/^Failed: alarm was false/),
    "As of its last decision, at 0.1 s",
  ]);
});
