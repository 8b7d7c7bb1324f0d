import { describe, expect, it } from "vitest";
import { act, node, off, over, play } from "../testing/plain-game.fixture.ts";

describe("a sequence", () => {
  it("resumes at the running child, goes on in the same tick, and starts again once it has succeeded", () => {
    const game = play(over("sequence", act("A", "S"), act("B", "RS"), act("C", "S")));
    expect(game.ticks(3)).toEqual(["R A:S B:R", "S B:S C:S", "S A:S B:S C:S"]);
  });

  it("fails at the first failure, and forgets its place", () => {
    const game = play(over("sequence", act("A", "S"), act("B", "RF"), act("C", "S")));
    expect(game.ticks(3)).toEqual(["R A:S B:R", "F B:F", "F A:S B:F"]);
  });
});

describe("a selector", () => {
  it("resumes at the running child, and succeeds with the first success", () => {
    const game = play(over("selector", act("A", "F"), act("B", "RF"), act("C", "S"), act("D")));
    expect(game.ticks(2)).toEqual(["R A:F B:R", "S B:F C:S"]);
  });

  it("fails after its last child", () => {
    expect(play(over("selector", act("A", "F"), act("B", "F"))).tick()).toBe("F A:F B:F");
  });

  it("passes results up through nested sequences and selectors", () => {
    const first = over("sequence", act("A", "S"), over("selector", act("B", "F"), act("C", "RF")), act("D"));
    const game = play(over("selector", first, over("sequence", over("sequence", act("E", "S")), act("G", "RS"))));
    expect(game.ticks(3)).toEqual(["R A:S B:F C:R", "R C:F E:S G:R", "S G:S"]);
    expect(game.running()).toEqual([]);
  });
});

describe("a reactive sequence", () => {
  it("halts the running child when an earlier one fails", () => {
    const game = play(over("reactiveSequence", act("A", "SSF"), act("B")));
    expect(game.ticks(3)).toEqual(["R A:S B:R", "R A:S B:R", "F A:F B:halt"]);
  });

  it("halts a later child once while an earlier one runs, and then starts it from its beginning", () => {
    const game = play(over("reactiveSequence", act("A", "SRS"), over("sequence", act("B", "S"), act("C"))));
    expect(game.ticks(3)).toEqual(["R A:S B:S C:R", "R A:R C:halt", "R A:S B:S C:R"]);
  });
});

describe("a reactive selector", () => {
  it("ticks the child that takes over before it halts the old one", () => {
    const game = play(over("reactiveSelector", act("A", "FRF"), act("B", "RF")));
    expect(game.ticks(3)).toEqual(["R A:F B:R", "R A:R B:halt", "F A:F B:F"]);
  });
});

describe("a resuming sequence", () => {
  it("yields after an instant success, but not after a child that had been running", () => {
    const game = play(over("resumingSequence", act("A", "S"), act("B", "RS"), act("C", "S")));
    expect(game.ticks(4)).toEqual(["R A:S", "R B:R", "S B:S C:S", "R A:S"]);
  });

  it("keeps its place after a failure and after a halt", () => {
    const game = play(over("resumingSequence", act("A", "S"), act("B", "FR")));
    expect(game.ticks(3)).toEqual(["R A:S", "F B:F", "R B:R"]);
    game.runtime.halt(0);
    expect(game.tick()).toBe("R B:halt B:R");
  });
});

describe("a parallel", () => {
  it("succeeds with its slowest child, and starts each once", () => {
    const game = play(over("parallel", act("A", "RS"), act("B", "RRS")));
    expect(game.ticks(3)).toEqual(["R A:R B:R", "R A:S B:R", "S B:S"]);
    expect(game.host.starts).toEqual(["A", "B"]);
  });

  it("fails with the first failure by default, without ticking later children", () => {
    expect(play(over("parallel", act("A"), act("B", "F"), act("C"))).tick()).toBe("F A:R B:F A:halt");
  });

  it("halts the rest once enough have succeeded", () => {
    const game = play(node("parallel", { successes: 1, failures: "all" }, act("A", "F"), act("B", "RS"), act("C")));
    expect(game.ticks(2)).toEqual(["R A:F B:R C:R", "S B:S C:halt"]);
  });

  it("fails as soon as success is out of reach", () => {
    const game = play(node("parallel", { successes: 2, failures: "all" }, act("A", "F"), act("B", "F"), act("C")));
    expect(game.tick()).toBe("F A:F B:F");
  });
});

describe("if, then, else", () => {
  it("runs its condition to the end, and does not check it again while the branch runs", () => {
    const game = play(over("ifThenElse", act("If", "RSF"), act("Then", "RS"), act("Else", "F")));
    expect(game.ticks(4)).toEqual(["R If:R", "R If:S Then:R", "S Then:S", "F If:F Else:F"]);
  });

  it("fails when the condition fails and there is no else", () => {
    expect(play(over("ifThenElse", act("If", "F"), act("Then"))).tick()).toBe("F If:F");
  });
});

describe("while, do, else", () => {
  it("halts one branch before it ticks the other, and leaves a branch alone while the condition runs", () => {
    const game = play(over("whileDoElse", act("While", "SRF"), act("Do"), act("Else", "S")));
    expect(game.ticks(3)).toEqual(["R While:S Do:R", "R While:R", "S While:F Do:halt Else:S"]);
  });

  it("halts its branch and fails when there is no else", () => {
    const game = play(over("whileDoElse", act("While", "SF"), act("Do")));
    expect(game.ticks(2)).toEqual(["R While:S Do:R", "F While:F Do:halt"]);
  });
});

describe("a disabled node", () => {
  it("is absent from a sequence and from a selector alike", () => {
    expect(play(over("sequence", off(act("A", "F")), act("B", "S"))).tick()).toBe("S B:S");
    expect(play(over("selector", off(act("A", "S")), act("B", "F"))).tick()).toBe("F B:F");
  });

  it('does not count towards "all" of a parallel', () => {
    expect(play(over("parallel", act("A", "S"), off(act("B")))).tick()).toBe("S A:S");
  });

  it("takes with it all below it, and a parent that it leaves childless", () => {
    const game = play(over("sequence", off(over("invert", act("A"))), over("invert", off(act("B"))), act("C", "S")));
    expect(game.tick()).toBe("S C:S");
  });

  it("leaves a tree that fails, if it is the root", () => {
    expect(play(off(act("A", "S"))).tick()).toBe("F");
  });
});
