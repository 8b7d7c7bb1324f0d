import { describe, expect, it } from "vitest";
import { type Document, type JsonObject, traceAgent } from "../index.ts";
import {
  act,
  expr,
  Game,
  main,
  node,
  type Outline,
  off,
  over,
  play,
  set,
  tree,
  when,
} from "../testing/plain-game.fixture.ts";

const sequence = (id: string, steps: Outline[], params?: JsonObject, keys?: JsonObject) =>
  tree(id, node("commandSequence", params, ...steps), keys, { target: null, item: "nothing", point: [0, 0] });
const queue = (commands: string, params: JsonObject = {}) => node("queueCommands", { commands, ...params });
const idle = main(node("keepRunning"));
const wait = (id: string, seconds: number) => node(`wait#${id}`, { seconds });
const say = node("log", { message: expr('item + " " + point.x + " " + exists(target)') });

function start(...sequences: Document[]) {
  const game = new Game([idle, ...sequences]);
  const order = (id: string, mode = "append", args = {}) => game.runtime.order(0, { sequence: id, mode, args });
  const ticks = (count: number) => game.ticks(count).map((line) => line.slice(2));
  return { game, order, ticks, runtime: game.runtime };
}

describe("a queue", () => {
  const walk = sequence("walk", [act("walk", "RRS"), act("take", "S")]);
  const wave = sequence("wave", [act("wave", "S")]);

  it("starts the next order on the tick on which one completes", () => {
    const { order, ticks, runtime } = start(walk, wave);
    order("walk");
    order("wave");
    expect([ticks(4), runtime.ordersOf(0)]).toEqual([["walk:R", "walk:R", "walk:S take:S wave:S", ""], []]);
  });

  it("halts a replaced order once, and drops those that wait", () => {
    const { order, ticks } = start(walk, wave);
    order("walk");
    order("walk");
    ticks(1);
    order("wave", "replace");
    expect(ticks(2)).toEqual(["walk:halt wave:S", ""]);
  });

  it("drops the remaining steps and orders when a step fails, and traces why", () => {
    const { order, ticks, runtime } = start(sequence("reach", [when("target.x > 0"), act("take", "S")]), wave);
    const trace = traceAgent(runtime, 0);
    order("reach", "append", { item: "key" });
    order("wave");
    expect(trace().orders.map(({ state }) => state)).toEqual(["waiting", "waiting"]);
    expect(ticks(2)).toEqual(["", ""]);
    expect(trace().orders).toMatchObject([
      {
        sequence: "commands:reach",
        state: "failed",
        reason: "target is none",
        args: [{}, { name: "item", value: "key" }, {}],
      },
      { sequence: "commands:wave", state: "cancelled" },
    ]);
  });

  it.each(["S", "RS"])("traces the step that failed, and not the failure wire that answered with %s", (script) => {
    const check = node("condition#check", { when: expr("target.x > 0") });
    const { order, ticks, runtime } = start(sequence("reach", [over("onFailure", check, act("sorry", script))]));
    const trace = traceAgent(runtime, 0);
    order("reach");
    ticks(2);
    expect(trace().orders).toMatchObject([{ state: "failed", reason: "target is none", failedAt: { node: "check" } }]);
  });

  it("still traces where an order failed once its sequence has been edited", () => {
    const check = (test: string) => sequence("reach", [node("condition#check", { when: expr(test) })]);
    const { order, ticks, runtime } = start(check("false"));
    const trace = traceAgent(runtime, 0);
    order("reach");
    ticks(1);
    runtime.reload([idle, check("true")]);
    order("reach");
    ticks(1);
    expect(trace().orders).toMatchObject([
      { state: "failed", failedAt: { document: "commands:reach", node: "check" } },
      { state: "done" },
    ]);
  });

  it("tells the agent on the next tick how an order ended", () => {
    const listen = (event: string) => over("sequence", node("onEvent", { event }), act(event, "S"));
    const game = new Game([
      main(over("selector", listen("orderDone"), listen("orderFailed"))),
      wave,
      sequence("no", [], { requires: false }),
    ]);
    for (const [id, event] of [
      ["wave", "orderDone"],
      ["no", "orderFailed"],
    ]) {
      game.runtime.order(0, { sequence: id });
      expect(game.ticks(2)[1]).toBe(`S ${event}:S`);
    }
  });

  it("lets a new order wait behind one that is not interruptible, also in a call, but for no longer than its time limit", () => {
    const stuck = sequence("stuck", [act("stuck")], { interruptible: false, timeLimit: 0.05 });
    const { order, ticks } = start(sequence("outer", [node("runCommands", { commands: "stuck" })]), stuck, wave);
    order("outer");
    ticks(1);
    order("wave", "replace");
    expect(ticks(3)).toEqual(["stuck:R", "stuck:R", "stuck:halt wave:S"]);
  });

  it.each(["cancelOrders", "remove"])("is emptied by %s, even of an order that is not interruptible", (how) => {
    const { game, order, runtime } = start(sequence("stuck", [act("stuck")], { interruptible: false }), wave);
    order("stuck");
    order("wave");
    game.steps(1);
    runtime[how](0);
    game.steps(2);
    expect([game.events(), runtime.ordersOf(0), game.host.active]).toEqual(["stuck:R stuck:halt", [], []]);
  });

  it("holds 32 orders, and names a sequence that does not exist", () => {
    const { order } = start(wave);
    expect(Array.from({ length: 33 }, () => order("wave")).indexOf(false)).toBe(32);
    expect(() => order("wove")).toThrow('There is no command sequence "wove". Did you mean "wave"?');
  });

  it("fixes an order's values when it is given, and reads a dead target as none", () => {
    const give = queue("tell", { args: { item: expr("word"), point: expr("point(3, 4)"), target: expr("foe") } });
    const graph = main(over("sequence", give, set("word", "late"), node("keepRunning")), { word: "early", foe: null });
    const game = new Game([graph, sequence("tell", [say, wait("w", 0.02), say])], { overrides: { foe: "foe" } });
    game.steps(1);
    game.host.things[2].health = 0;
    game.steps(1);
    expect(game.notes.map(({ tick, text }) => [tick, text])).toEqual([
      [0, "early 3 true"],
      [1, "early 3 false"],
    ]);
  });

  it("starts an order for another on the next tick, and has the host make an agent of it", () => {
    const graph = main(over("sequence", queue("tell", { actor: expr("foe") }), node("keepRunning")), { foe: null });
    const game = new Game([graph, sequence("tell", [say])], { overrides: { foe: "foe" } });
    game.host.enlist = (entity) => game.runtime.assign(entity, {});
    game.steps(3);
    expect(game.notes).toMatchObject([{ tick: 1, agent: 2, text: "nothing 0 false" }]);
    expect(game.runtime.graphOf(2)).toBeUndefined();
  });

  it("runs a sequence that queues itself once a tick", () => {
    const { order, ticks } = start(sequence("loop", [act("step", "S"), queue("loop", { mode: "append" })]));
    order("loop");
    expect(ticks(2)).toEqual(["step:S", "step:S"]);
  });

  it("shares the keys that the agent's graph has, and starts any other afresh", () => {
    const count = sequence(
      "count",
      [
        set("total", expr("total + 1")),
        set("own", expr("own + 1")),
        node("log", { message: expr('total + " " + own') }),
      ],
      undefined,
      { total: 0, own: 10 },
    );
    const game = new Game([main(node("keepRunning"), { total: 5 }), count]);
    for (let order = 0; order < 2; order++) game.runtime.order(0, { sequence: "count", mode: "append" });
    game.steps(1);
    expect(game.notes.map(({ text }) => text)).toEqual(["6 11", "7 11"]);
  });

  it("keeps its place through an edit and a rename, and cancels the orders of a deleted sequence", () => {
    const { game, order, ticks, runtime } = start(sequence("slow", [wait("w", 0.05), act("old", "S")]), walk, wave);
    for (const id of ["slow", "walk", "walk", "wave"]) order(id);
    ticks(2);
    const later = sequence("later", [act("before", "S"), wait("w", 9), act("new", "S")]);
    const renames = [{ what: "document", kind: "commands", from: "slow", to: "later" }];
    expect(runtime.reload([idle, later, walk, wave], { renames })).toMatchObject({ applied: true, kept: 1 });
    expect(ticks(2)).toEqual(["", "new:S walk:R"]);
    expect(runtime.reload([idle, wave]).applied).toBe(true);
    expect([game.events(), ticks(1)]).toEqual(["walk:halt", ["wave:S"]]);
  });

  it("refuses a reload that breaks a sequence in it", () => {
    const { order, runtime } = start(wave);
    order("wave");
    expect(runtime.reload([idle, sequence("wave", [node("wove")])]).applied).toBe(false);
  });
});

describe("a flow", () => {
  const flow = (...steps: Outline[]) => play(over("commandSequence", ...steps, act("next", "S")), { go: true });

  it.each([
    [false, "S", "S take:S next:S"],
    [false, "F", "F take:F sorry:S"],
    [true, "F", "S take:F sorry:S next:S"],
  ])("takes a failure wire, and goes on only if it is told to: %s, %s", (goOn, script, expected) => {
    expect(flow(node("onFailure", { goOn }, act("take", script), act("sorry", "S"))).tick()).toBe(expected);
  });

  it("chooses a branch once", () => {
    const game = flow(node("branch", { when: expr("go") }, act("yes", "RS"), act("no", "S")));
    game.tick();
    game.runtime.write(0, "go", false);
    expect(game.ticks(2)).toEqual(["S yes:S next:S", "S no:S next:S"]);
  });

  it("never lets one arm take the place of another that is disabled", () => {
    const branch = node("branch", { when: true }, off(act("yes")), act("no"));
    expect(flow(branch, over("onFailure", off(act("take")), act("sorry"))).tick()).toBe("S next:S");
  });
});
