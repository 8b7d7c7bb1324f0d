import { describe, expect, it } from "vitest";
import { Hasher } from "../index.ts";
import { act, call, expr, Game, main, node, over, play, set, tree } from "../testing/plain-game.fixture.ts";

const keys = { n: 0, word: "", home: [0, 0], "team.n": 0, "world.word": "" };
const inner = tree(
  "inner",
  over("shuffledSequence", node("randomWait", { min: 0, max: 0.1 }), set("n", expr("n + 1"))),
);
const busy = main(
  over(
    "sequence",
    call("inner"),
    set("word", expr('"w" + n')),
    set("home", expr("home + point(n, 1)")),
    set("team.n", expr("team.n + n")),
    set("world.word", expr("word")),
    node("sendEvent", { event: "hey", to: "everyone" }),
    node("waitForEvent", { event: "hey" }),
    node("log", { message: expr("world.word + home + team.n") }),
  ),
  keys,
);

function crowd(documents = [busy, inner], entities = [1, 2]) {
  const game = new Game(documents, { graph: "main" });
  for (const entity of entities) game.runtime.assign(entity, { graph: "main", team: `team ${entity % 2}` });
  return game;
}

function future(game: Game) {
  game.notes.length = 0;
  game.steps(60);
  return { hash: game.runtime.hash(), notes: [...game.notes] };
}

describe("a snapshot", () => {
  it("gives the same future every time that it is restored", () => {
    const game = crowd();
    game.steps(25);
    const snapshot = game.runtime.snapshot();
    const expected = future(game);
    expect(expected.notes.length).toBeGreaterThan(10);
    for (let round = 0; round < 2; round++) {
      game.runtime.restore(snapshot);
      expect(future(game)).toEqual(expected);
    }
  });

  it("brings its documents, agents and seed into another runtime, also through a structured clone", () => {
    const game = crowd();
    game.steps(25);
    const other = play(act("A"), { n: "text" }, { seed: 9 });
    other.runtime.restore(structuredClone(game.runtime.snapshot()));
    for (const { runtime } of [game, other]) runtime.assign(7, { graph: "main" });
    expect(future(other)).toEqual(future(game));
  });

  it("undoes a reload, a removal and a new agent, without halting anything", () => {
    const game = play(act("A"));
    game.tick();
    const snapshot = game.runtime.snapshot();
    game.runtime.reload([main(act("B"))]);
    game.runtime.remove(0);
    game.runtime.assign(1, { graph: "main" });
    game.steps(1);
    game.events();
    game.runtime.restore(snapshot);
    game.steps(1);
    expect([game.events(), game.runtime.now, game.host.starts]).toEqual(["A:R", 2, ["A", "B"]]);
  });
});

describe("the hash", () => {
  const expected = future(crowd()).hash;

  it("ignores names, notes, layout and the order of keys", () => {
    const nodes = Object.entries(busy.nodes).map(([id, stored]) => [id, { ...stored, name: "Named", note: "Noted" }]);
    const blackboard = Object.fromEntries(Object.entries(busy.blackboard).reverse());
    const dressed = {
      ...busy,
      name: "Busy",
      blackboard,
      nodes: Object.fromEntries(nodes.reverse()),
      layout: { log: [1, 2] },
    };
    expect(future(crowd([dressed, inner])).hash).toBe(expected);
  });

  it("ignores the order of loading and of assigning, and unused documents", () => {
    const unused = tree("unused", act("A"), { other: 1, "world.other": 2 });
    expect(future(crowd([unused, inner, busy], [2, 1])).hash).toBe(expected);
  });

  it("ignores spare capacity, and agents that have come and gone", () => {
    const game = crowd([busy, inner, tree("passing", act("A"), { other: 1 })]);
    for (let entity = 3; entity < 300; entity++)
      game.runtime.assign(entity, { graph: entity % 2 ? "main" : "passing" });
    for (let entity = 3; entity < 300; entity++) game.runtime.remove(entity);
    expect(future(game).hash).toBe(expected);
  });

  it.each([
    ["the tick", ({ runtime }) => runtime.endTick()],
    ["a number", ({ runtime }) => runtime.write(1, "n", 1e-9)],
    ["a text", ({ runtime }) => runtime.write(1, "word", "x")],
    ["a point", ({ runtime }) => runtime.write(1, "home", { x: 0, y: 0, z: 1 })],
    ["a team's value", ({ runtime }) => runtime.write(1, "team.n", 1)],
    ["an inbox", ({ runtime }) => runtime.send(1, "hey")],
    ["who is there", ({ runtime }) => runtime.remove(2)],
    ["a team", ({ runtime }) => runtime.assign(2, { graph: "main", team: "other" })],
  ])("covers %s", (_, change) => {
    const game = crowd();
    const before = game.runtime.hash();
    change(game);
    expect(game.runtime.hash()).not.toBe(before);
  });

  it("covers which nodes run, what they remember, and the random streams", () => {
    const hashOf = (root, seed = 1) => {
      const game = play(root, {}, { seed });
      game.tick();
      return game.runtime.hash();
    };
    expect(hashOf(node("keepRunning"))).not.toBe(hashOf(node("succeed")));
    expect(hashOf(node("wait", { seconds: 1 }))).not.toBe(hashOf(node("wait", { seconds: 2 })));
    expect(hashOf(node("succeed"), 1)).not.toBe(hashOf(node("succeed"), 2));
  });

  it("counts -0 as 0, and every NaN as one value", () => {
    const digest = (value: number) => {
      const hasher = new Hasher();
      hasher.number(value);
      return hasher.digest();
    };
    const [otherNaN] = new Float64Array(new BigUint64Array([0xfff8_0000_0000_0123n]).buffer);
    expect([digest(-0), digest(otherNaN)]).toEqual([digest(0), digest(Number.NaN)]);
    expect(digest(Number.NaN)).not.toBe(digest(0));
  });
});
