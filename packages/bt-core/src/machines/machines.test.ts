import { describe, expect, it } from "vitest";
import { traceAgent } from "../index.ts";
import {
  act,
  call,
  expr,
  Game,
  main,
  node,
  type Outline,
  off,
  on,
  over,
  play,
  raise,
  set,
  state,
  tree,
  when,
} from "../testing/plain-game.fixture.ts";

const machine = (...children: Outline[]) => over("machine", ...children);
const regions = (id: string, ...children: Outline[]) => over(`parallelState#${id}`, ...children);
const onResult = (to: string, result = "success") => node("resultTransition", { to, result });
const whenever = (source: string, to: string) => node("conditionTransition", { when: expr(source), to });
const after = (seconds: number, to: string) => node("timedTransition#timer", { seconds, to });
const onInput = (action: string, to: string, phase = "pressed") => node("inputTransition", { action, to, on: phase });
const allow = (action: string, phase: string, ...children: Outline[]) =>
  node("allowInput", { action, on: phase }, ...children);

/** A state that says "+id" as it is entered and "-id" as it is left. */
const loud = (id: string, ...children: Outline[]) =>
  state(id, over(`onEntry#in-${id}`, act(`+${id}`, "S")), over(`onExit#out-${id}`, act(`-${id}`, "S")), ...children);

/** One tick with these events, as what the scripted leaves did. */
function send(game: Game, ...events: string[]): string {
  for (const event of events) game.runtime.send(0, event);
  return game.tick().slice(2).replaceAll(":S", "");
}

function press(game: Game, inputs: Game["host"]["inputs"]): string {
  game.host.inputs = inputs;
  return send(game);
}

describe("a machine", () => {
  it("enters its initial states from the outside in, and leaves from the inside out", () => {
    const game = play(
      machine(
        loud("A", loud("A1", act("walk")), loud("A2"), on("go", "B2", act("act", "S"))),
        loud("B", loud("B1"), loud("B2")),
      ),
    );
    expect(send(game)).toBe("+A +A1 walk:R");
    expect(send(game, "go")).toBe("walk:halt -A1 -A act +B +B2");
    game.runtime.remove(0);
    expect(game.events()).toBe("-B2:S -B:S");
  });

  it("gives each entry action one tick, whatever the one before gave", () => {
    const game = play(machine(state("A", over("onEntry", act("a", "F"), act("b", "R"), act("c", "S")))));
    expect([send(game), send(game)]).toEqual(["a:F b:R b:halt c", ""]);
  });

  it("leaves and enters a state that leads to itself, but not a group that leads into itself", () => {
    const game = play(machine(loud("G", loud("A", on("again", "A")), loud("B"), on("b", "B"), on("all", "G"))));
    send(game);
    expect([send(game, "again"), send(game, "b"), send(game, "all")]).toEqual(["-A +A", "-A +B", "-B -G +G +A"]);
  });

  it("prefers inner states, and then the order of children", () => {
    const top = machine(
      state("G", state("A", on("x", "C", when("false")), on("x", "B"), on("x", "C")), state("B"), on("x", "C")),
      state("C"),
    );
    const game = play(top);
    send(game, "x");
    expect(game.states()).toBe("B");
    send(game, "x");
    expect(game.states()).toBe("C");
  });

  it("keeps an event from outer states with a transition that leads nowhere", () => {
    const game = play(
      machine(state("Block", on("hit", undefined, act("clang", "S"))), state("Hurt"), on("hit", "Hurt")),
    );
    expect(send(game, "hit")).toBe("clang");
    expect(game.states()).toBe("Block");
  });

  it("stores an event's sender before it reads the condition", () => {
    const hit = node("eventTransition", { event: "hit", sender: "by", when: expr("by.health < 6"), to: "B" });
    const game = play(machine(state("A", hit), state("B")), { by: null });
    for (const [sender, expected] of [
      [1, "A"],
      [2, "B"],
    ]) {
      game.runtime.send(0, "hit", sender);
      game.tick();
      expect(game.states()).toBe(expected);
    }
  });

  it("rests a group's condition while its target is active", () => {
    const game = play(machine(loud("A"), loud("Stunned"), whenever("stunned", "Stunned")), { stunned: true });
    expect([send(game), send(game), game.notes]).toEqual(["+A -A +Stunned", "", []]);
  });

  it("leaves a state of 0.5 s on tick 30, and a group's timer fires once", () => {
    const game = play(machine(loud("A"), loud("B"), after(0.5, "B")));
    const ticks = Array.from({ length: 90 }, () => send(game));
    expect(ticks.flatMap((text, tick) => (text ? [[tick, text]] : []))).toEqual([
      [0, "+A"],
      [30, "-A +B"],
    ]);
  });

  it.each([
    ["none", "X1"],
    ["shallow", "Y1"],
    ["deep", "Y2"],
  ])("with %s history comes back to %s, and starts afresh after a halt", (history, expected) => {
    const group = node(
      "state#G",
      { history },
      state("X", state("X1"), on("y", "Y2")),
      state("Y", state("Y1"), state("Y2")),
      on("out", "Out"),
    );
    const game = play(machine(group, state("Out", on("back", "G"))));
    send(game, "y", "out", "back");
    expect(game.states()).toBe(expected);
    game.runtime.halt(0);
    send(game);
    expect(game.states()).toBe("X1");
  });

  it("gives an event to every region, and moves one region without leaving the others", () => {
    const legs = loud("Legs", state("Stand", on("go", "Run")), state("Run"));
    const arms = loud("Arms", state("Empty", on("go", "Carry")), state("Carry", on("drop", "Empty")));
    const game = play(machine(regions("P", legs, arms)));
    expect([send(game), game.states()]).toEqual(["+Legs +Arms", "Stand Empty"]);
    expect([send(game, "go"), game.states()]).toEqual(["", "Run Carry"]);
    expect([send(game, "drop"), game.states()]).toEqual(["", "Run Empty"]);
  });

  it("lets the first region that leaves a parallel state overrule the others", () => {
    const game = play(machine(regions("P", state("L", on("x", "A")), state("R", on("x", "B"))), loud("A"), loud("B")));
    expect([send(game, "x"), game.states()]).toEqual(["+A", "A"]);
  });

  it("takes the result of a state's graph, which otherwise starts again unless it runs once", () => {
    const game = play(
      machine(
        state("A", act("a", "RF"), act("b", "R"), onResult("B"), onResult("C", "failure")),
        state("B"),
        state("C", act("c", "S"), on("x", "D")),
        node("state#D", { once: true }, act("d", "S")),
      ),
    );
    expect([send(game), send(game), send(game), send(game), send(game, "x"), send(game)]).toEqual([
      "a:R b:R",
      "a:F b:halt",
      "c",
      "c",
      "d",
      "",
    ]);
  });

  it("succeeds a parallel state once all its regions are final, and ends in a final state at the top", () => {
    const region = (id: string) => state(id, state(`${id}1`, on(id, `${id}2`)), over(`finalState#${id}2`));
    const game = play(
      machine(regions("P", region("L"), region("R"), onResult("End")), node("finalState#End", { result: "failure" })),
    );
    game.runtime.send(0, "L");
    expect(game.tick()).toBe("R");
    game.runtime.send(0, "R");
    expect([game.tick(), game.tick(), game.states()]).toEqual(["F", "R", "L1 R1"]);
  });

  it("can be run by a tree, with parameters, and halted by it", () => {
    const inner = tree("inner", machine(loud("A", whenever("n >= limit", "End")), over("finalState#End")), undefined, {
      limit: 9,
    });
    const run = node("runMachine", { machine: "inner", args: { limit: 2 } });
    const game = new Game([main(over("reactiveSequence", when("n < 5"), run), { n: 0 }), inner]);
    const tickAt = (n: number) => {
      game.runtime.write(0, "n", n);
      return game.tick();
    };
    expect([0, 2, 0, 5].map(tickAt)).toEqual(["R +A:S", "S -A:S", "R +A:S", "F -A:S"]);
  });

  it("ignores a transition to a disabled state", () => {
    const game = play(machine(state("A", on("x", "B"), on("x", "C")), off(state("B")), state("C")));
    send(game, "x");
    expect(game.states()).toBe("C");
  });

  it("answers inState and stateName, and traces its last transition although nobody was watching", () => {
    const game = play(machine(state("A", after(0.05, "B")), { ...state("B", state("B1")), name: "Busy" }));
    game.ticks(10);
    const read = (source: string) => game.runtime.evaluator("machine:main", expr(source), "text")(0);
    expect(read('self.stateName + " " + inState(self, "Busy") + " " + inState(self, "A")')).toBe("B1 true false");
    expect(traceAgent(game.runtime, 0)().transitions).toMatchObject([{ node: "timer", tick: 3 }]);
  });
});

describe("events run to completion", () => {
  const hopper = machine(
    loud("Ground", on("jump", "Air")),
    loud("Air", over("onEntry", raise("land")), on("land", "Ground")),
  );
  const hop = "-Ground +Air -Air +Ground";

  it("so a state that raises its own way out is left before the next event, each time", () => {
    const game = play(hopper);
    send(game);
    expect([send(game, "jump"), send(game, "jump"), send(game, "jump", "jump"), send(game)]).toEqual([
      hop,
      hop,
      `${hop} ${hop}`,
      "",
    ]);
  });

  it("also when the agent's own tree has sent them", () => {
    const game = new Game([
      main(over("sequence", raise("jump"), raise("jump"), node("runMachine", { machine: "hopper" }))),
      tree("hopper", hopper),
    ]);
    expect([send(game), send(game)]).toEqual([`+Ground ${hop} ${hop}`, ""]);
  });

  it("and a result belongs to the state that made it", () => {
    const top = machine(
      state("Patrol", call("look"), on("alarm", "Chase")),
      state("Chase", act("run"), onResult("Patrol")),
    );
    const game = new Game([main(top), tree("look", raise("alarm"))]);
    expect([send(game), game.states(), send(game), game.states()]).toEqual(["", "Chase", "run:R", "Chase"]);
  });

  it("and an event waits for the state that a condition leads to", () => {
    const game = play(machine(state("A", whenever("true", "B")), state("B", on("x", "C")), state("C")));
    send(game, "x");
    expect(game.states()).toBe("C");
  });

  it("and an event that a machine raised reaches tree nodes on the next tick, but the machine only once", () => {
    const listen = over("sequence", node("waitForEvent", { event: "x" }), act("heard", "S"));
    const game = play(machine(state("A", over("onEntry", raise("x")), listen, on("x", undefined, act("took", "S")))));
    expect([send(game), send(game), send(game)]).toEqual(["took", "heard", ""]);
  });

  it.each([
    ["conditions", whenever("true", "B"), whenever("true", "A")],
    ["events", on("x", "B", raise("x")), on("x", "A", raise("x"))],
  ])("but an endless chain of %s is stopped after 64 transitions, and reported once", (_, there, back) => {
    const count = over("onExit", set("n", expr("n + 1")));
    const game = play(machine(state("A", count, there), state("B", count, back)), { n: 0 });
    send(game, "x");
    expect(game.runtime.read(0, "n")).toBe(64);
    game.ticks(3);
    expect(game.notes).toMatchObject([{ kind: "fault", text: expect.stringMatching(/endless chain.*64.*B, A, B, A/) }]);
  });
});

describe("inputs", () => {
  it("run an allowed button's actions from its press to their end, and ignore a press meanwhile", () => {
    const game = play(machine(state("A", allow("fire", "pressed", act("aim", "RRS"), act("shoot", "S")))));
    const ticks = [{}, { fire: "pressed" }, { fire: "pressed" }, {}, {}].map((inputs) => press(game, inputs));
    expect(ticks).toEqual(["", "aim:R", "aim:R", "aim shoot", ""]);
  });

  it("start them over if they restart", () => {
    const game = play(machine(state("A", node("allowInput", { action: "fire", restarts: true }, act("walk")))));
    expect([press(game, { fire: "pressed" }), press(game, { fire: "pressed" })]).toEqual([
      "walk:R",
      "walk:halt walk:R",
    ]);
  });

  it("run a held button's until its release, and a move's all the time", () => {
    const game = play(machine(state("A", allow("fire", "held", act("beam")), allow("move", "pressed", act("walk")))));
    const ticks = [{}, { fire: "pressed", move: "pressed" }, { fire: "released" }].map((inputs) => press(game, inputs));
    expect(ticks).toEqual(["walk:R", "beam:R walk:R", "beam:halt walk:R"]);
  });

  it("go to the innermost state that has a use for them", () => {
    const carry = state("Carry", allow("move", "held", act("trudge")));
    const game = play(machine(state("Free", on("lift", "Carry")), carry, allow("move", "held", act("run"))));
    expect([send(game), send(game, "lift")]).toEqual(["run:R", "run:halt trudge:R"]);
  });

  it("are spent on one transition", () => {
    const game = play(
      machine(state("Ground", onInput("jump", "Air")), state("Air", onInput("jump", "High")), state("High")),
    );
    const states = ["pressed", "held", "pressed"].map((jump) => press(game, { jump }) + game.states());
    expect(states).toEqual(["Air", "Air", "High"]);
  });

  it("move a machine while they are held or up", () => {
    const game = play(
      machine(state("Idle", onInput("move", "Walk", "held")), state("Walk", onInput("move", "Idle", "up"))),
    );
    expect([{ move: "held" }, {}].map((inputs) => press(game, inputs) + game.states())).toEqual(["Walk", "Idle"]);
  });

  it("are refused unless an active state lists them, and always while one forbids them", () => {
    const hands = state("Hands", state("Free", on("lift", "Carry")), node("state#Carry", { forbids: ["photo"] }));
    const game = play(
      machine(
        regions("P", state("Eyes", allow("photo", "pressed", act("focus"))), hands),
        state("Leap", allow("dive", "pressed")),
      ),
    );
    const refused = () => ["photo", "dive", "unheard"].filter((action) => game.runtime.refuses(0, action));
    expect([press(game, { photo: "pressed" }), refused()]).toEqual(["focus:R", ["dive", "unheard"]]);
    expect([send(game, "lift"), send(game), refused()]).toEqual(["focus:halt", "", ["photo", "dive", "unheard"]]);
  });

  it("are not restricted by a machine that lists none", () => {
    const game = play(machine(state("A")));
    game.tick();
    expect(game.runtime.refuses(0, "jump")).toBe(false);
  });
});

describe("a reload", () => {
  const robot = (...more: Outline[]) => main(machine(loud("Alive", loud("Idle", on("lift", "Carrying")), ...more)));
  const carrying = loud("Carrying", act("hold"), on("drop", "Idle"));

  it("of an unrelated edit keeps the active state, whose transitions go on working", () => {
    const game = new Game([robot(carrying)]);
    send(game, "lift");
    expect(game.runtime.reload([robot(state("New"), carrying)])).toMatchObject({ kept: 1, restarted: [] });
    expect([send(game), send(game, "drop")]).toEqual(["hold:R", "hold:halt -Carrying +Idle"]);
  });

  it("that deletes the active state exits it cleanly, and its parent stays and enters its initial state", () => {
    const game = new Game([robot(carrying)]);
    const trace = traceAgent(game.runtime, 0);
    send(game, "lift");
    const { restarted } = game.runtime.reload([main(machine(loud("Alive", loud("Idle"))))]);
    expect(restarted).toMatchObject([{ node: "Carrying", cause: "removed" }]);
    expect([game.events(), send(game), game.states()]).toEqual(["hold:halt -Carrying:S", "+Idle", "Idle"]);
    const lit = trace().nodes.filter(({ status }) => status === "running");
    expect(lit.map((each) => each.node).sort()).toEqual(["Alive", "Idle", "machine"]);
  });

  it("that replaces a state's graph does not leave the state", () => {
    const game = play(machine(loud("A", act("old"))));
    send(game);
    game.runtime.reload([main(machine(loud("A", act("new"))))]);
    expect([game.events(), send(game)]).toEqual(["old:halt", "new:R"]);
  });

  it.each([
    ["keeps a deadline that is set", [after(0.5, "B")], 30],
    ["counts a new timer from the entry", [], 60],
  ])("%s", (_, timers, leaves) => {
    const game = play(machine(state("A", ...timers), state("B")));
    game.ticks(10);
    game.runtime.reload([main(machine(state("A", after(1, "B")), state("B")))]);
    while (game.states() === "A" && game.runtime.now < 99) game.tick();
    expect(game.runtime.now - 1).toBe(leaves);
  });
});
