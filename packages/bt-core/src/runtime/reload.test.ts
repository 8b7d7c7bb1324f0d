import { describe, expect, it } from "vitest";
import { act, call, expr, Game, main, node, off, over, play, set, tree } from "../testing/plain-game.fixture.ts";

const done = act("A", "S");

/** Runs a tree for one tick, reloads it as another, and gives the report with what the reload and the next tick did. */
function edit(before, after) {
  const game = play(before);
  game.tick();
  const report = game.runtime.reload([main(after)]);
  return { game, report, halts: game.events(), next: game.tick() };
}

describe("a reload of layout, names and notes", () => {
  it("leaves the simulation unchanged", () => {
    const game = play(over("sequence", done, node("wait")));
    game.ticks(5);
    const hash = game.runtime.hash();
    const dressed = main(over("sequence", done, { ...node("wait"), name: "Rest", note: "Tired" }));
    const report = game.runtime.reload([{ ...dressed, layout: { wait: [5, 5] } }]);
    expect(report).toMatchObject({ applied: true, problems: [], restarted: [], resetKeys: [] });
    expect(game.runtime.hash()).toBe(hash);
  });
});

describe("a reload of a parameter", () => {
  it("is used from the next tick by a node that goes on running", () => {
    const { game, report, next } = edit(act("A", "R"), act("A", "S"));
    expect([next, game.host.starts]).toEqual(["S A:S", ["A"]]);
    expect(report).toMatchObject({ kept: 1, restarted: [] });
  });

  it("leaves a deadline that is already set", () => {
    const { game } = edit(node("wait", { seconds: 0.05 }), node("wait", { seconds: 0.1 }));
    expect(game.letters(9)).toBe("RSRRRRRRS");
  });

  it("lets the round in progress finish when a repeat loses its rounds", () => {
    const repeat = (times: number) => node("repeat", { times }, act("A", "RRS"));
    const { game, next } = edit(repeat(5), repeat(0));
    expect([next, game.tick()]).toEqual(["R A:R", "S A:S"]);
  });

  it("in a subtree reaches old and new agents of every tree that uses it", () => {
    const users = [main(call("walk")), tree("other", over("sequence", call("walk")))];
    const walk = (speed: number) => tree("walk", node("log", { message: expr(`"speed " + ${speed}`) }));
    const game = new Game([...users, walk(1)]);
    game.runtime.assign(1, { graph: "other" });
    game.steps(1);
    expect(game.runtime.reload([...users, walk(2)]).kept).toBe(2);
    game.runtime.assign(2, { graph: "main" });
    game.runtime.assign(3, { graph: "other" });
    game.steps(1);
    expect(game.notes.map(({ text }) => text.at(-1)).join("")).toBe("112222");
  });
});

describe("a reload of structure", () => {
  it.each([
    ["added before it", [act("New", "S"), done, act("B", "RS"), act("C")], "R B:S C:R"],
    ["added after it", [done, act("B", "RS"), act("New"), act("C")], "R B:S New:R"],
    ["removed", [act("B", "RS"), act("C")], "R B:S C:R"],
    ["reordered", [act("C"), act("B", "RS"), done], "S B:S A:S"],
    ["disabled", [off(done), act("B", "RS"), off(act("C"))], "S B:S"],
  ])("lets a running node go on when a sibling is %s", (_, children, expected) => {
    const { report, halts, next } = edit(
      over("sequence", done, act("B", "RS"), act("C")),
      over("sequence", ...children),
    );
    expect([halts, next, report.kept, report.restarted]).toEqual(["", expected, 1, []]);
  });

  it("keeps a parallel's results with the children that gave them", () => {
    const { next } = edit(over("parallel", done, act("B")), over("parallel", act("B"), act("New"), done));
    expect(next).toBe("R B:R New:R");
  });

  it("keeps a resuming sequence's place by its child's id", () => {
    const { next } = edit(
      over("resumingSequence", done, act("B")),
      over("resumingSequence", act("New"), done, act("B")),
    );
    expect(next).toBe("R B:R");
  });

  it("keeps a cooldown's time when the node is moved elsewhere", () => {
    const cooldown = node("cooldown", { seconds: 1 }, done);
    expect(edit(cooldown, over("selector", cooldown, act("B"))).next).toBe("R B:R");
  });

  it("keeps the memory of each call of a subtree apart", () => {
    const pause = (root) => tree("pause", root, {}, { delay: 0 });
    const body = over("sequence", node("wait", { seconds: expr("delay") }), node("log"));
    const calls = [1, 2].map((delay) => ({ ...call("pause", { delay }), id: `call${delay}` }));
    const game = new Game([main(over("parallel", ...calls)), pause(body)]);
    game.steps(30);
    game.runtime.reload([
      main(over("parallel", ...calls.toReversed())),
      pause({ ...body, children: [done, ...body.children] }),
    ]);
    game.steps(91);
    expect(game.notes.map(({ tick }) => tick)).toEqual([60, 120]);
  });
});

describe("a reload that displaces a running node", () => {
  const around = (...children) => over("sequence#top", act("First", "S"), over("sequence#inner", done, ...children));

  it.each([
    ["removed", [act("C")], "R A:S C:R"],
    ["moved", [over("invert", act("B"))], "R A:S B:R"],
    ["retyped", [node("keepRunning#B")], "R A:S"],
    ["disabled", [off(act("B")), act("C")], "R A:S C:R"],
  ])("halts it and starts its parent over, but nothing higher, when it is %s", (cause, children, expected) => {
    const { report, halts, next } = edit(around(act("B")), around(...children));
    expect([halts, next, report.kept]).toEqual(["B:halt", expected, 0]);
    expect(report.restarted).toEqual([
      { document: "tree:main", node: "B", label: "Act B", cause, parent: "Sequence", agents: 1 },
    ]);
  });

  it("halts it under the old program", () => {
    expect(edit(act("B"), over("invert", node("scripted#B", { name: "Renamed" }))).halts).toBe("B:halt");
  });

  it("halts all below a retyped root, and says that the whole graph starts over", () => {
    const { report, halts, next } = edit(over("sequence#top", done, act("B")), over("parallel#top", done, act("B")));
    expect([halts, next]).toEqual(["B:halt", "R A:S B:R"]);
    expect(report.restarted).toMatchObject([{ node: "top", cause: "retyped", parent: null }]);
  });

  it("lets its running sibling in a parallel go on", () => {
    const { game, halts, next } = edit(over("parallel", act("B"), act("C")), over("parallel", act("C")));
    expect([halts, next, game.host.starts]).toEqual(["B:halt", "R C:R", ["B", "C"]]);
  });

  it("halts a subtree whose call is pointed at another, although their ids are alike", () => {
    const subtrees = [tree("one", act("B")), tree("two", act("B"))];
    const game = new Game([main(call("one")), ...subtrees]);
    game.tick();
    const { restarted } = game.runtime.reload([main(call("two")), ...subtrees]);
    expect(game.tick()).toBe("R B:halt B:R");
    expect(restarted).toMatchObject([{ document: "tree:one", node: "B", cause: "replaced", parent: "Run one" }]);
  });

  it("counts the agents that restarted, each once, and those that kept their place", () => {
    const caller = main(over("parallel", call("inner"), call("inner")));
    const game = new Game([caller, tree("inner", act("B"))]);
    game.runtime.assign(1, { graph: "main" });
    game.steps(1);
    game.runtime.assign(2, { graph: "main" });
    expect(game.runtime.reload([caller, tree("inner", act("C"))])).toMatchObject({
      kept: 1,
      restarted: [{ agents: 2 }],
    });
  });
});

describe("an invalid reload", () => {
  const [a, b] = [tree("a", call("b")), tree("b", over("sequence", set("n", expr("n + 1")), act("B")), { n: 0 })];

  it.each([
    ["makes a cycle", [a, tree("b", call("a"))], "a → b → a"],
    ["leaves a decorator childless", [a, tree("b", over("invert"))], "Invert needs a child"],
    ["deletes a subtree in use", [a], 'names the tree "b", which does not exist'],
    ["deletes the graph in use", [b], "It is in use"],
  ])("that %s is refused by name, and the old version runs on", (_, documents, message) => {
    const game = new Game([a, b]);
    game.tick();
    const hash = game.runtime.hash();
    const report = game.runtime.reload(documents);
    expect(report.applied).toBe(false);
    expect(report.problems[0].message).toContain(message);
    expect([game.runtime.hash(), game.tick()]).toEqual([hash, "R B:R"]);
  });

  it("changes no agent, not even those whose own graph is sound", () => {
    const game = new Game([main(act("A")), a, b]);
    game.runtime.assign(1, { graph: "a" });
    game.runtime.reload([main(act("New")), a]);
    expect(game.tick()).toBe("R A:R");
  });

  it("does not include one with a broken detached node, or a broken graph that nobody runs", () => {
    const game = play(act("A"));
    const next = main(act("New"));
    const documents = [{ ...next, nodes: { ...next.nodes, loose: { type: "invert" } } }, a];
    expect(game.runtime.reload(documents, { needs: ["tree:a"] }).applied).toBe(false);
    expect(game.runtime.reload(documents).applied).toBe(true);
    expect(game.tick()).toBe("R New:R");
  });
});
