import { describe, expect, it } from "vitest";
import { act, expr, type Game, node, off, over, play } from "../testing/plain-game.fixture.ts";

/** The share of 3,000 ticks on which each line came up. Its standard error is under 0.01. */
function shares(game: Game): Record<string, number> {
  const found: Record<string, number> = {};
  for (const line of game.ticks(3000)) found[line] = (found[line] ?? 0) + 1 / 3000;
  return found;
}

const about = (share: number) => expect.closeTo(share, 1.2);

describe("a utility selector", () => {
  it("runs the best child, and the earlier one in a tie", () => {
    const scores = { A: 0.2, B: 0.7, C: 0.7 };
    expect(play(node("utilitySelector", { scores }, act("A"), act("B"), act("C"))).tick()).toBe("R B:R");
  });

  it("keeps the running child until another beats it by more than the inertia", () => {
    const params = { scores: { A: 0.5, B: expr("urge") }, inertia: 0.2 };
    const game = play(node("utilitySelector", params, act("A"), act("B")), { urge: 0 });
    const lines = [0.4, 0.69, 0.71, 0.31, 0.29].map((urge) => {
      game.runtime.write(0, "urge", urge);
      return game.tick();
    });
    expect(lines).toEqual(["R A:R", "R A:R", "R B:R A:halt", "R B:R", "R A:R B:halt"]);
  });

  it("falls back to the next best, and never runs a child that scores 0", () => {
    const scores = { A: 1, B: 0, C: 2 };
    expect(play(node("utilitySelector", { scores }, act("A", "F"), act("B"), act("C", "F"))).tick()).toBe("F C:F A:F");
  });

  it("halts the running child when its score drops to 0, whatever the inertia", () => {
    const game = play(node("utilitySelector", { scores: { A: expr("urge") }, inertia: 5 }, act("A")), { urge: 1 });
    game.tick();
    game.runtime.write(0, "urge", 0);
    expect(game.tick()).toBe("F A:halt");
  });

  it("keeps each score with its own child when another is disabled", () => {
    const scores = { A: 9, B: 1, C: 2 };
    expect(play(node("utilitySelector", { scores }, off(act("A")), act("B"), act("C"))).tick()).toBe("R C:R");
  });
});

describe("a random selector", () => {
  it("picks evenly", () => {
    const game = play(over("randomSelector", act("A", "S"), act("B", "S"), act("C", "S")));
    expect(shares(game)).toEqual({ "S A:S": about(1 / 3), "S B:S": about(1 / 3), "S C:S": about(1 / 3) });
  });

  it("tries each child once before it fails", () => {
    const game = play(over("randomSelector", act("A", "F"), act("B", "F")));
    expect(shares(game)).toEqual({ "F A:F B:F": about(0.5), "F B:F A:F": about(0.5) });
  });

  it("stays with a running child", () => {
    expect(new Set(play(over("randomSelector", act("A"), act("B"), act("C"))).ticks(30)).size).toBe(1);
  });

  it("draws the same for the same seed, and otherwise for another", () => {
    const draws = (seed: number) => play(over("randomSelector", act("A", "S"), act("B", "S")), {}, { seed }).ticks(40);
    expect(draws(5)).toEqual(draws(5));
    expect(draws(5)).not.toEqual(draws(6));
  });
});

describe("a weighted selector", () => {
  const weighted = (weights: object, script = "S") =>
    play(node("weightedSelector", { weights }, act("A", "S"), act("B", script), act("C", "S")), { far: 0 });

  it("draws in proportion to the weights, with 1 for a child that has none", () => {
    expect(shares(weighted({ B: 3, C: 0 }))).toEqual({ "S A:S": about(0.25), "S B:S": about(0.75) });
  });

  it("draws among the rest after a failure", () => {
    expect(shares(weighted({ C: 0 }, "F"))).toEqual({ "S A:S": about(0.5), "S B:F A:S": about(0.5) });
  });

  it("fails when every weight is 0", () => {
    expect(weighted({ A: 0, B: 0, C: 0 }).tick()).toBe("F");
  });

  it("always draws a child of infinite weight", () => {
    expect(shares(weighted({ B: expr("1 / far") }))).toEqual({ "S B:S": about(1) });
  });
});

describe("a shuffled sequence", () => {
  it("runs its children in every order equally often", () => {
    const game = play(over("shuffledSequence", act("A", "S"), act("B", "S"), act("C", "S")));
    const orders = ["ABC", "ACB", "BAC", "BCA", "CAB", "CBA"];
    const expected = orders.map((order) => [`S ${[...order].join(":S ")}:S`, about(1 / 6)]);
    expect(shares(game)).toEqual(Object.fromEntries(expected));
  });

  it("stops at a failure", () => {
    const game = play(over("shuffledSequence", act("A", "S"), act("B", "F")));
    expect(shares(game)).toEqual({ "F A:S B:F": about(0.5), "F B:F": about(0.5) });
  });
});
