import { describe, expect, it } from "vitest";
import { LIMITS } from "../index.ts";
import { act, expr, Game, main, node, over, play, set, tree, when } from "../testing/plain-game.fixture.ts";

it.each([
  ["succeed", "SS"],
  ["fail", "FF"],
  ["keepRunning", "RR"],
])("%s always gives the same result", (type, expected) => {
  expect(play(node(type)).letters(2)).toBe(expected);
});

it("a condition answers what its expression is now", () => {
  expect(play(when("time() >= 2 / 60")).letters(3)).toBe("FFS");
});

it("set value writes a literal or the result of an expression", () => {
  const game = play(over("sequence", set("word", "hello"), set("count", expr("count + 2"))), { word: "", count: 1 });
  expect(game.letters(2)).toBe("SS");
  expect([game.runtime.read(0, "word"), game.runtime.read(0, "count")]).toEqual(["hello", 5]);
});

it("log gives its line with the tick, agent, document and node", () => {
  const game = play(node("log#say", { message: expr('"speed " + speed') }), { speed: 1.5 });
  expect(game.letters(2)).toBe("SS");
  expect(game.notes[1]).toEqual({
    kind: "log",
    tick: 1,
    agent: 0,
    document: "tree:main",
    node: "say",
    text: "speed 1.5",
  });
});

describe("a wait", () => {
  it.each([
    [0.5, 30],
    [0, 0],
    [0.008, 0],
    [0.009, 1],
    [1.99, 119],
  ])("of %s s that starts on tick 0 succeeds on tick %i", (seconds, tick) => {
    expect(play(node("wait", { seconds })).letters(tick + 1)).toBe(`${"R".repeat(tick)}S`);
  });

  it("takes a second when its parameter is left out", () => {
    expect(play(node("wait")).letters(61).indexOf("S")).toBe(60);
  });

  it("starts afresh after a halt", () => {
    const game = play(node("wait", { seconds: 0.05 }));
    game.ticks(2);
    game.runtime.halt(0);
    expect(game.letters(4)).toBe("RRRS");
  });

  it("reads its expression once, at its start", () => {
    const game = play(node("wait", { seconds: expr("delay") }), { delay: 0.05 });
    game.tick();
    game.runtime.write(0, "delay", 9);
    expect(game.letters(3)).toBe("RRS");
  });

  it("fails and is reported when its expression gives NaN", () => {
    const game = play(node("wait", { seconds: expr("0 / 0") }));
    expect(game.tick()).toBe("F");
    expect(game.notes).toMatchObject([{ kind: "fault", text: expect.stringContaining("NaN") }]);
  });
});

it("a random wait takes every time between its bounds, and no other", () => {
  const runs = play(node("randomWait", { min: 0.05, max: 0.1 }))
    .letters(1000)
    .split("S")
    .slice(0, -1);
  expect(new Set(runs.map(({ length }) => length))).toEqual(new Set([3, 4, 5, 6]));
});

describe("events", () => {
  const listener = tree(
    "listener",
    over("sequence", node("waitForEvent", { event: "hey", sender: "from" }), set("heard", expr("heard + 1"))),
    { heard: 0, from: null },
  );

  /** Entity 1 sends once, between listeners 0 and 2 of its own team and 3 of another. */
  function shout(params: object) {
    const send = over("runOnce", node("sendEvent", { event: "hey", ...params }));
    const game = new Game([listener, tree("crier", send, { target: null })], { team: "red" });
    game.runtime.assign(1, { graph: "crier", team: "red", overrides: { target: "foe" } });
    game.runtime.assign(2, { graph: "listener", team: "red" });
    game.runtime.assign(3, { graph: "listener", team: "blue" });
    return { game, heard: () => [0, 2, 3].map((entity) => game.runtime.read(entity, "heard")) };
  }

  it.each([
    [{ target: expr("target") }, [0, 1, 0]],
    [{ to: "team" }, [1, 1, 0]],
    [{ to: "everyone" }, [1, 1, 1]],
  ])("sent with %j arrive once, on the next tick, whoever thinks first", (params, expected) => {
    const { game, heard } = shout(params);
    game.steps(1);
    expect(heard()).toEqual([0, 0, 0]);
    game.steps(1);
    expect(heard()).toEqual(expected);
    game.steps(5);
    expect(heard()).toEqual(expected);
    expect(game.runtime.read(2, "from")).toBe(1);
  });

  it("go to the sender itself by default", () => {
    const game = play(over("sequence", node("sendEvent", { event: "echo" }), node("waitForEvent", { event: "echo" })));
    expect(game.letters(2)).toBe("RS");
  });

  it("cannot be sent to none", () => {
    expect(play(node("sendEvent", { event: "hey", target: null })).tick()).toBe("F");
  });

  it("wait in the inbox until the recipient next thinks", () => {
    const game = new Game([listener]);
    game.runtime.send(0, "hey");
    for (let tick = 0; tick < 10; tick++) game.runtime.endTick();
    expect(game.letters(2)).toBe("SR");
  });

  it("are missed by a node that was not waiting, and ignored under another name", () => {
    const game = play(over("sequence", act("A", "RS"), node("waitForEvent", { event: "hey" })));
    game.runtime.send(0, "hey");
    game.tick();
    game.runtime.send(0, "ho");
    expect(game.letters(2)).toBe("RR");
  });

  it("are each taken once by a wait that starts again in the same tick", () => {
    const game = play(node("repeat", { times: 2 }, node("waitForEvent", { event: "hey" })));
    game.tick();
    game.runtime.send(0, "hey");
    expect(game.letters(2)).toBe("RR");
    game.runtime.send(0, "hey");
    expect(game.letters(1)).toBe("S");
  });

  it("interrupt a running branch through an event condition, on that tick alone", () => {
    const hit = over("sequence", node("onEvent", { event: "hit", sender: "by" }), act("Flinch", "S"));
    const game = new Game([main(over("reactiveSelector", hit, act("Walk")), { by: null })]);
    game.tick();
    game.runtime.send(0, "hit", 2);
    expect(game.ticks(2)).toEqual(["S Flinch:S Walk:halt", "R Walk:R"]);
    expect(game.runtime.read(0, "by")).toBe(2);
  });

  it.each([
    [LIMITS.inbox - 1, "S"],
    [LIMITS.inbox, "R"],
  ])("push the oldest out of a full inbox: with %i after it, the wait gives %s", (later, letter) => {
    const game = new Game([listener]);
    game.runtime.send(0, "hey");
    for (let count = 0; count < later; count++) game.runtime.send(0, "noise");
    expect(game.tick()).toBe(letter);
  });
});
