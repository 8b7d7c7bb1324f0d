import { describe, expect, it } from "vitest";
import { NONE } from "../index.ts";
import {
  act,
  call,
  expr,
  Game,
  main,
  node,
  off,
  over,
  play,
  problemsOf,
  set,
  tree,
  when,
} from "../testing/plain-game.fixture.ts";

const keys = { hp: 3, calm: true, word: "hi", home: [1, 2], target: null };
const valuesOf = ({ runtime }: Game, entity = 0) => Object.keys(keys).map((name) => runtime.read(entity, name));
const DEFAULTS = [3, true, "hi", { x: 1, y: 2, z: 0 }, NONE];

describe("a blackboard", () => {
  it("starts at its defaults", () => {
    expect(valuesOf(play(act("A"), keys))).toEqual(DEFAULTS);
  });

  it("starts at each type's zero where there is no default", () => {
    const types = { hp: "number", calm: "boolean", word: "text", home: "point", target: "entity" };
    const blackboard = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
    expect(valuesOf(new Game([{ ...main(act("A")), blackboard }]))).toEqual([0, false, "", { x: 0, y: 0, z: 0 }, NONE]);
  });

  it("takes overrides for one agent alone", () => {
    const game = play(act("A"), keys, { overrides: { hp: 0, calm: false, word: "", home: [4, 5, 6], target: "foe" } });
    game.runtime.assign(1, { graph: "main" });
    expect(valuesOf(game)).toEqual([0, false, "", { x: 4, y: 5, z: 6 }, 2]);
    expect(valuesOf(game, 1)).toEqual(DEFAULTS);
  });

  it("keeps a written value of each type as more agents come", () => {
    const writes = [
      set("hp", 9),
      set("calm", false),
      set("word", "yo"),
      set("home", [7, 8]),
      set("target", expr("self")),
    ];
    const game = play(over("sequence", ...writes), keys);
    game.tick();
    for (let entity = 1; entity < 100; entity++) game.runtime.assign(entity, { graph: "main" });
    expect(valuesOf(game)).toEqual([9, false, "yo", { x: 7, y: 8, z: 0 }, 0]);
    expect(valuesOf(game, 99)).toEqual(DEFAULTS);
  });

  it("is fresh for the next agent in a slot", () => {
    const game = play(set("hp", 9), keys, { overrides: { word: "old" } });
    game.tick();
    game.runtime.remove(0);
    game.runtime.assign(0, { graph: "main" });
    expect(valuesOf(game)).toEqual(DEFAULTS);
  });

  it.each([
    ["hp", "3"],
    ["calm", 1],
    ["word", 3],
    ["home", null],
    ["home", [1, 2]],
    ["target", 0.5],
  ])("refuses to set %s to %j, and keeps its value", (name, value) => {
    const game = play(act("A"), keys);
    expect(() => game.runtime.write(0, name, value)).toThrow(`The key "${name}" takes a value of type`);
    expect(valuesOf(game)).toEqual(DEFAULTS);
  });

  it("names the nearest key when the host asks for one that it lacks", () => {
    expect(() => play(act("A"), keys).runtime.read(0, "clam")).toThrow('Did you mean "calm"?');
  });

  it("treats names such as constructor like any other", () => {
    const game = play(
      set("constructor", expr("constructor + toString")),
      { constructor: 1, toString: 2 },
      { overrides: {} },
    );
    game.tick();
    expect(game.runtime.read(0, "constructor")).toBe(3);
  });

  it("shares team keys within a team, and world keys with all", () => {
    const count = (key: string) => set(key, expr(`${key} + 1`));
    const game = play(
      over("sequence", count("team.n"), count("world.n")),
      { "team.n": 10, "world.n": 0 },
      { team: "red" },
    );
    game.runtime.assign(1, { graph: "main", team: "red" });
    game.runtime.assign(2, { graph: "main", team: "blue" });
    game.steps(1);
    expect([0, 1, 2].map((entity) => game.runtime.read(entity, "team.n"))).toEqual([12, 12, 11]);
    expect(game.runtime.read(2, "world.n")).toBe(3);
  });

  it.each(["mark", "team.mark"])("copies a point into %s, so that later reads do not change it", (key) => {
    const root = over(
      "sequence",
      set("x", expr("x + 1")),
      over("runOnce", set(key, expr("home"))),
      set("home", [9, 9]),
    );
    const game = play(root, { x: 0, home: [1, 2], [key]: [0, 0] });
    game.ticks(2);
    game.runtime.read(0, "home");
    expect(game.runtime.read(0, key)).toEqual({ x: 1, y: 2, z: 0 });
  });
});

describe("a subtree", () => {
  const pause = tree(
    "pause",
    over("sequence", node("wait", { seconds: expr("delay") }), node("log")),
    {},
    { delay: 2 },
  );
  const endsOf = (game: Game, ticks: number) => {
    game.steps(ticks);
    return game.notes.map(({ tick }) => tick);
  };

  it("has its own memory and parameters in each call, and its default where a call gives none", () => {
    const root = over("parallel", call("pause", { delay: 1 }), call("pause", { delay: 3 }), call("pause"));
    expect(endsOf(new Game([main(root), pause]), 181)).toEqual([60, 120, 180]);
  });

  it("passes parameters on through further calls", () => {
    const twice = tree("twice", call("pause", { delay: expr("delay * 2") }), {}, { delay: 0 });
    expect(endsOf(new Game([main(call("twice", { delay: expr("base") }), { base: 0.25 }), twice, pause]), 31)).toEqual([
      30,
    ]);
  });

  it("reads an argument afresh each time, and before a key of the same name", () => {
    const check = tree("check", when("hp > 5"), {}, { hp: 0 });
    const game = new Game([main(call("check", { hp: expr("hp * 2") }), { hp: 2 }), check]);
    expect(game.tick()).toBe("F");
    game.runtime.write(0, "hp", 3);
    expect(game.tick()).toBe("S");
  });

  it("shares the agent's one blackboard, where the caller's default counts", () => {
    const inner = tree("inner", set("sum", expr("lent + both")), { sum: 0, both: 1 });
    const game = new Game([main(over("sequence", call("inner"), when("sum == 30")), { lent: 10, both: 20 }), inner]);
    expect(game.tick()).toBe("S");
  });

  it("borrows a key from the same caller whatever the order of loading", () => {
    const others = [
      tree("inner", when("lent == 1")),
      tree("a", call("inner"), { lent: 1 }),
      tree("b", call("inner"), { lent: 2 }),
    ];
    for (const order of [others, others.toReversed()])
      expect(new Game([main(call("inner")), ...order]).tick()).toBe("S");
  });

  it("cannot borrow a key to which its callers give two types", () => {
    const callers = [tree("a", call("inner"), { lent: 1 }), tree("b", call("inner"), { lent: "one" })];
    expect(problemsOf(tree("inner", when("lent == 1")), ...callers)).toMatchObject([
      { severity: "error", document: "tree:inner", message: expect.stringContaining('"lent" has two types') },
    ]);
    expect(problemsOf(tree("inner", act("A")), ...callers)).toEqual([]);
  });

  it("cannot give a key of its caller another type, unless its call is disabled", () => {
    const inner = tree("inner", act("A"), { hp: "full" });
    const caller = (outline) => main(over("sequence", when("hp == 3"), outline), { hp: 3 });
    expect(() => new Game([caller(call("inner")), inner])).toThrow(
      '"hp" has two types: number in "main" and text in "inner"',
    );
    expect(new Game([caller(off(call("inner"))), inner]).tick()).toBe("S");
  });

  it("is refused when arguments that double at each level would take for ever to read", () => {
    const levels = Array.from({ length: 40 }, (_, level) =>
      tree(`t${level}`, level < 39 ? call(`t${level + 1}`, { n: expr("n + n") }) : when("n > 0"), {}, { n: 1 }),
    );
    expect(() => new Game(levels)).toThrow('The parameter "n" is passed on through too many expressions');
  });
});
