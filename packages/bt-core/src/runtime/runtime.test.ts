import { describe, expect, it } from "vitest";
import { LIMITS, MAX_CATCH_UP_TICKS, SLOT_BITS, traceAgent } from "../index.ts";
import {
  act,
  call,
  definers,
  expr,
  Game,
  main,
  node,
  over,
  play,
  set,
  tree,
  when,
} from "../testing/plain-game.fixture.ts";

/** A game whose node of type "custom" behaves as given. */
function withCustom(behaviour: object, root = node("custom"), ...others) {
  const custom = definers.defineAction({ type: "custom", help: "For one test.", tick: () => "running", ...behaviour });
  return new Game([main(root), ...others], { feature: { nodes: [custom] } });
}

function explode(): never {
  throw new Error("boom");
}

describe("an agent", () => {
  it("has its running nodes halted once when it is removed", () => {
    const game = play(over("parallel", act("A"), over("sequence", act("B"))));
    game.tick();
    game.runtime.remove(0);
    game.runtime.remove(0);
    game.steps(1);
    expect(game.events()).toBe("A:halt B:halt");
    expect(() => game.tick()).toThrow("Entity 0 is not an agent");
  });

  it("gives way to a later generation of its slot, whose handle alone then counts", () => {
    const game = play(act("A"));
    game.tick();
    game.runtime.assign(1 << SLOT_BITS, { graph: "main" });
    game.runtime.remove(0);
    game.steps(1);
    expect(game.events()).toBe("A:halt A:R");
    expect([game.runtime.graphOf(0), game.runtime.graphOf(1 << SLOT_BITS)]).toEqual([undefined, "tree:main"]);
  });

  it("is halted when it changes graph, and keeps what play has written", () => {
    const game = new Game([
      main(over("sequence", set("hp", 1), act("A")), { hp: 5 }),
      tree("other", act("B"), { hp: 7 }),
    ]);
    game.tick();
    game.runtime.assign(0, { graph: "tree:other" });
    expect(game.tick()).toBe("R A:halt B:R");
    expect(game.runtime.read(0, "hp")).toBe(1);
  });

  it("cannot run a missing or broken graph, but is not stopped by a broken one beside its own", () => {
    const game = new Game([main(act("A")), tree("broken", over("invert"))]);
    expect(() => game.runtime.assign(0, { graph: "mian" })).toThrow('There is no graph "mian". Did you mean "main"?');
    expect(() => game.runtime.assign(0, { graph: "broken" })).toThrow(
      'broken.tree.json, node "invert": Invert needs a child',
    );
    expect(game.tick()).toBe("R A:R");
  });

  it.each([-1, 0.5, Number.NaN, LIMITS.entities])("cannot be the entity %s", (entity) => {
    expect(() => play(act("A")).runtime.assign(entity, { graph: "main" })).toThrow("limit of 200,000 entities");
  });

  it("that a node removes goes once all have thought", () => {
    const game = withCustom(
      {
        tick({ self }) {
          game.runtime.remove(self);
          return "running";
        },
      },
      over("parallel", node("custom"), act("A")),
    );
    game.runtime.assign(1, { graph: "main" });
    game.steps(2);
    expect(game.events()).toBe("A:R A:R A:halt A:halt");
  });

  it("can change graph although the node that this halts removes it", () => {
    const game = withCustom({ end: ({ self }) => game.runtime.remove(self) }, node("custom"), tree("other", act("B")));
    game.tick();
    game.runtime.assign(0, { graph: "other" });
    expect(game.tick()).toBe("R B:R");
  });
});

describe("a node that throws", () => {
  it("fails for each agent and is reported once, while the game goes on", () => {
    const game = new Game([main(over("selector", call("inner"), act("B", "S"))), tree("inner", act("A", "X"))]);
    game.runtime.assign(1, { graph: "main" });
    game.steps(2);
    expect(game.events()).toBe("A:X B:S A:X B:S A:X B:S A:X B:S");
    expect(game.notes).toEqual([
      { kind: "fault", tick: 0, agent: 0, document: "tree:inner", node: "A", text: "the script broke" },
    ]);
    expect(game.host.active).toEqual([]);
  });

  it("in its start is still ended", () => {
    const ends = [];
    const game = withCustom({ start: explode, end: (_, halted) => ends.push(halted) });
    expect(game.tick()).toBe("F");
    expect(ends).toEqual([false]);
  });

  it("in its end does not keep its siblings from being halted", () => {
    const game = withCustom({ end: explode }, over("parallel", node("custom"), act("A")));
    game.tick();
    game.runtime.halt(0);
    expect([game.events(), game.running(), game.notes.length]).toEqual(["A:halt", [], 1]);
  });

  it("has its running children halted", () => {
    const rash = definers.defineDecorator({
      type: "rash",
      help: "Throws.",
      tick: ({ tickChild }) => tickChild() && explode(),
    });
    expect(play(over("rash", act("A")), {}, { feature: { nodes: [rash] } }).tick()).toBe("F A:R A:halt");
  });

  it.each([{}, { start() {} }])("includes one that gives no status", (more) => {
    const game = withCustom({ ...more, tick: () => true });
    expect(game.tick()).toBe("F");
    expect(game.notes[0].text).toBe("tick() returned true, which is no status.");
  });

  it("includes one that steps its own runtime", () => {
    const game = withCustom({ tick: () => game.runtime.step() });
    expect(game.tick()).toBe("F");
    expect(game.notes[0].text).toContain("A node cannot tick, reload or restore");
  });
});

describe("advance", () => {
  it.each([30, 60, 144])("makes 600 ticks of ten seconds at %i frames a second", (rate) => {
    const { runtime } = play(act("A"));
    for (let frame = 0; frame < rate * 10; frame++) runtime.advance(1 / rate);
    expect(runtime.now).toBe(600);
  });

  it("carries the rest of an uneven frame over to the next", () => {
    const game = play(act("A"));
    expect([0.01, 0.01, 0.04, 0.005].map((seconds) => game.runtime.advance(seconds))).toEqual([0, 1, 2, 0]);
    expect(game.events()).toBe("A:R A:R A:R");
  });

  it("catches up only a little after a frame of 30 s, and owes nothing afterwards", () => {
    const { runtime } = play(act("A"));
    expect([runtime.advance(30), runtime.advance(1 / 60)]).toEqual([MAX_CATCH_UP_TICKS, 1]);
  });

  it("ignores a frame whose length is negative or NaN", () => {
    const { runtime } = play(act("A"));
    expect([-1, Number.NaN, 1 / 60].map((seconds) => runtime.advance(seconds))).toEqual([0, 0, 1]);
  });
});

describe("a trace", () => {
  const documents = [
    main(over("reactiveSelector#top", when("hp < 1"), call("inner")), { hp: 3 }),
    tree("inner", act("A")),
  ];

  it("shows one agent's running nodes with their calls, its last results and its blackboard", () => {
    const game = new Game(documents);
    game.runtime.assign(1, { graph: "main", overrides: { hp: 0 } });
    const trace = traceAgent(game.runtime, 0);
    game.steps(1);
    expect(trace()).toMatchObject({
      agent: 0,
      graph: "tree:main",
      blackboard: [{ name: "hp", type: "number", value: 3 }],
    });
    expect(trace()?.nodes.map(({ calls, node: id, status }) => [...calls, id, status].join(" "))).toEqual([
      "condition failure",
      "subtree running",
      "subtree A running",
      "top running",
    ]);
    game.runtime.remove(0);
    expect(trace()).toBeUndefined();
  });

  it("forgets the results of an old program, and those of a future that a restore has undone", () => {
    const game = play(when("true"));
    const trace = traceAgent(game.runtime, 0);
    const start = game.runtime.snapshot();
    game.steps(2);
    expect(trace()?.nodes).toHaveLength(1);
    game.runtime.restore(start);
    expect(trace()?.nodes).toEqual([]);
    game.steps(1);
    game.runtime.reload([main(node("log", { message: expr('"new"') }))]);
    expect(trace()?.nodes).toEqual([]);
  });
});
