import { describe, expect, test } from "vitest";
import { textOf, traceAgent, whyOf } from "../index.ts";
import {
  act,
  call,
  expr,
  Game,
  main,
  node,
  off,
  on,
  over,
  set,
  state,
  tree,
  when,
} from "../testing/plain-game.fixture.ts";

const named = (name: string, outline) => ({ ...outline, name });

/** Entity 0, watched from its start. Names are put between stars. */
function watched(...documents) {
  const game = new Game(documents);
  const read = traceAgent(game.runtime, 0);
  const spell = (words) => textOf(words.map((part) => (typeof part === "string" ? part : `*${part.name}*`)));
  const ask = (id: string, document = `${documents[0].kind}:${documents[0].id}`, calls = []) =>
    whyOf(game.runtime.project, read(), { document, node: id, calls });
  return {
    game,
    read,
    why: (...place) => spell(ask(...place).sentence),
    notes: (...place) => ask(...place).notes.map(spell),
  };
}

describe("an expression", () => {
  const keys = { far: 6.1, range: 6, alarm: false, target: null, word: "hi" };
  test.each([
    ["far < 6", "Failed: far was 6.1, needs < 6"],
    ["6 > far", "Failed: far was 6.1, needs < 6"],
    ["far < range", "Failed: far was 6.1, needs < 6 (range)"],
    ["far - 0.096 < 6", "Failed: far - 0.096 was 6.004, needs < 6"],
    ["far * (2 + 1) <= -1", "Failed: far * (2 + 1) was 18.3, needs <= -1"],
    ["not (far > 6)", "Failed: far was 6.1, needs <= 6"],
    ["far > 1 and alarm", "Failed: alarm was false"],
    ["alarm and target.health > 1", "Failed: alarm was false"],
    ["alarm or far < 2", "Failed: alarm was false; far was 6.1, needs < 2"],
    ["alarm ? far > 1 : far > 9", "Failed: far was 6.1, needs > 9"],
    ['word == "bye"', 'Failed: word was "hi", needs == "bye"'],
    ["target != none", "Failed: target was none, needs != none"],
    ["target.health > 1", "Failed: target is none"],
    ["distance(self, point(3, 4)) < 5", "Failed: distance(self, point(3, 4)) was 5, needs < 5"],
    ["alarm or far > 6", "Succeeded: far was 6.1, which is > 6"],
  ])("%s", (source, sentence) => {
    const { game, why } = watched(main(when(source), keys));
    game.tick();
    expect(why("condition")).toBe(sentence);
  });

  test("is told with the values that it saw, whatever is written later in the tick", () => {
    const { game, why } = watched(main(over("selector", when("far < 6"), set("far", 1)), keys));
    game.tick();
    expect(why("condition")).toBe("Failed: far was 6.1, needs < 6");
  });
});

describe("in a tree", () => {
  test("what is not reached names the branch that runs instead, and since when", () => {
    const flee = named("Flee", over("sequence", when("scared"), act("run")));
    const { game, why, notes } = watched(main(over("reactiveSelector", flee, act("walk")), { scared: false }));
    game.steps(738);
    expect(why("run")).toBe("Not reached: *If scared* failed: scared was false");
    expect(why("sequence")).toBe("Failed at *If scared*: scared was false");
    game.runtime.write(0, "scared", true);
    game.steps(1);
    expect(why("walk")).toBe("Halted by *Flee*");
    game.steps(60);
    expect(why("walk")).toBe("Not reached: *Flee* has been running since 12.3 s");
    expect(notes("walk")).toEqual(["At 12.3 s: Halted by *Flee*"]);
    expect(why("run")).toBe("Running since 12.3 s");
  });

  test("a branch without a name halts in the name of its condition, and a guard in its own", () => {
    const reel = over("sequence", named("Is stunned", when("stunned")), act("stand"));
    const guarded = node("guard", { when: expr("fuel > 0") }, act("walk"));
    const { game, why } = watched(main(over("reactiveSelector", reel, guarded), { stunned: false, fuel: 1 }));
    game.steps(1);
    game.runtime.write(0, "fuel", 0);
    game.steps(1);
    expect(why("walk")).toBe("Halted by *While fuel > 0*: fuel was 0, needs > 0");
    game.runtime.write(0, "fuel", 1);
    game.steps(1);
    game.runtime.write(0, "stunned", true);
    game.steps(1);
    expect(why("walk")).toBe("Halted by *Is stunned*: stunned was true");
  });

  test("a cooldown says how long it has to go", () => {
    const { game, why } = watched(main(node("cooldown", { seconds: 1 }, act("shoot", "S"))));
    game.steps(13);
    expect(why("cooldown")).toBe("Cooling down for 0.8 s more");
    expect(why("shoot")).toBe("Not reached: *Cooldown 1 s* failed: cooling down for 0.8 s more");
  });

  test("each call of a subtree has its own answer, with its own arguments", () => {
    const inner = tree("inner", when("limit > 3"), undefined, { limit: 0 });
    const { game, why } = watched(
      main(over("sequence", call("inner", { limit: 5 }), call("inner", { limit: 2 }), call("inner"))),
      inner,
    );
    game.steps(1);
    expect(["subtree", "subtree-2", "subtree-3"].map((site) => why("condition", "tree:inner", [site]))).toEqual([
      "Succeeded: limit was 5, which is > 3",
      "Failed: limit was 2, needs > 3",
      "Not reached: *Run inner* failed at *If limit > 3*: limit was 2, needs > 3",
    ]);
  });

  test("what can never run says so", () => {
    const document = main(over("sequence", off(act("a")), act("b")));
    const { why } = watched(
      { ...document, nodes: { ...document.nodes, loose: { type: "succeed" } } },
      tree("other", act("c")),
    );
    expect(why("a")).toMatch(/^Never reached: it is disabled/);
    expect(why("loose")).toMatch(/^Never reached: no wire/);
    expect(why("b")).toMatch(/has not thought yet/);
    expect(why("c", "tree:other")).toBe("Not reached: the agent does not run this graph");
  });

  test("the visits of a tick come in the order in which they began, and outlast a reload", () => {
    const documents = [main(over("selector", over("sequence", act("a", "S"), act("b", "F")), act("c")))];
    const { game, read } = watched(...documents);
    game.steps(1);
    const order = () => read().visits.map(({ node, status, depth }) => `${depth} ${node} ${status}`);
    const expected = ["0 selector running", "1 sequence failure", "2 a success", "2 b failure", "1 c running"];
    expect(order()).toEqual(expected);
    game.runtime.reload(structuredClone(documents));
    expect([order(), read().reloaded]).toEqual([expected, true]);
    game.steps(1);
    expect([order(), read().reloaded]).toEqual([["0 selector running", "1 c running"], false]);
  });

  test("no sibling is blamed for a node that was wired in since the last tick", () => {
    const rest = over("sequence", act("b"), act("c"));
    const { game, why } = watched(main(over("reactiveSelector", rest)));
    game.steps(1);
    const blamed = why("c");
    const edited = () => [main(over("reactiveSelector", over("invert", act("a", "S")), rest))];
    for (const _edit of [1, 2]) {
      game.runtime.reload(edited());
      const untried = "Not tried since its branch was edited";
      expect([why("invert"), why("a"), why("c")]).toEqual([untried, untried, blamed]);
    }
    expect(blamed).toMatch(/^Not reached: .* has been running since 0.0 s$/);
    game.steps(1);
    expect(why("a")).toMatch(/^Succeeded/);
    game.runtime.reload([main(over("retry", over("reactiveSelector", rest)))]);
    expect(why("retry")).toBe("Not tried since its branch was edited");
  });
});

describe("in a machine", () => {
  const guarded = node("conditionTransition#tired", { when: expr("stamina < 1"), to: "rest" });
  const machine = main(
    over(
      "machine",
      named("Idle", state("idle", on("jump", "leap"), node("allowInput", { action: "attack" }), guarded)),
      named("Leap", state("leap", act("fly"))),
      named("Rest", state("rest")),
    ),
    { stamina: 3 },
  );

  test("a transition says what it waits for, and a state what keeps it from being entered", () => {
    const { game, why, notes } = watched(machine);
    game.steps(1);
    expect(why("eventTransition")).toBe("Not taken: no event *jump* arrived");
    expect(why("allowInput")).toBe("Input *attack* is allowed in *Idle*");
    expect(why("tired")).toBe("Not taken: stamina was 3, needs < 1");
    expect(why("rest")).toMatch(/^Not active: the machine has been in \*.*\* since 0.0 s$/);
    expect(notes("rest")).toEqual(["*Idle → Rest* was not taken: stamina was 3, needs < 1"]);
  });

  test("a state is left and entered by a transition, and its inputs go with it", () => {
    const { game, why, notes } = watched(machine);
    game.steps(30);
    game.runtime.send(0, "jump");
    game.steps(1);
    expect([why("eventTransition"), why("idle"), why("leap")]).toEqual([
      "Taken: event *jump* arrived",
      "Left by *Idle → Leap*: event *jump* arrived",
      "Active since 0.5 s",
    ]);
    expect(notes("leap")).toEqual(["Entered by *Idle → Leap*: event *jump* arrived"]);
    game.steps(1);
    expect(why("allowInput")).toBe("Input *attack* is not allowed in *Leap*");
    expect(why("tired")).toBe("Not weighed: the machine has been in *Leap* since 0.5 s");
  });
});

test("a step of an order that waits, or has failed, says so", () => {
  const first = tree("first", over("commandSequence", act("a", "RS"), when("ready"), act("b")), { ready: false });
  const { game, why } = watched(main(act("idle")), first, tree("second", over("commandSequence", act("c"))));
  expect(why("c", "commands:second")).toBe("Not reached: the agent has no order to run this sequence");
  game.runtime.order(0, { sequence: "first" });
  game.runtime.order(0, { sequence: "second", mode: "append" });
  game.steps(1);
  expect(why("c", "commands:second")).toBe("Not reached: its order waits behind *first*");
  game.steps(2);
  expect(why("b", "commands:first")).toBe("Not reached: its order failed at *If ready*: ready was false");
  expect(why("c", "commands:second")).toBe("Not reached: its order was cancelled");
});
