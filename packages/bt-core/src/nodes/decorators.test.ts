import { describe, expect, it } from "vitest";
import { act, expr, node, over, play, registry, when } from "../testing/plain-game.fixture.ts";

it.each([
  ["invert", "RFS"],
  ["forceSuccess", "RSS"],
  ["forceFailure", "RFF"],
  ["keepRunningUntilFailure", "RRF"],
])("%s turns running, success and failure into %s", (type, expected) => {
  expect(play(over(type, act("A", "RSF"))).letters(3)).toBe(expected);
});

const decorators = registry.manifest.nodes.filter(({ family }) => family === "decorator").map(({ type }) => type);

it.each(decorators)("a walk below %s is halted once when a higher branch takes over", (type) => {
  const game = play(over("reactiveSelector", act("Alarm", "FR"), over(type, over("sequence", act("Walk")))));
  expect(game.ticks(3)).toEqual(["R Alarm:F Walk:R", "R Alarm:R Walk:halt", "R Alarm:R"]);
  expect(game.host.active).toEqual(["Alarm"]);
});

describe("repeat", () => {
  it("yields after an instant round, and succeeds with the last", () => {
    expect(play(node("repeat", { times: 2 }, act("A", "S"))).ticks(3)).toEqual(["R A:S", "S A:S", "R A:S"]);
  });

  it("starts the next round in the same tick after one that had been running", () => {
    expect(play(node("repeat", { times: 3 }, act("A", "RS"))).ticks(3)).toEqual(["R A:R", "R A:S A:S", "S A:S"]);
  });

  it("fails with its child", () => {
    expect(play(node("repeat", { times: "forever" }, act("A", "SSF"))).letters(3)).toBe("RRF");
  });

  it("succeeds without ticking its child when it has no rounds", () => {
    expect(play(node("repeat", { times: 0 }, act("A"))).tick()).toBe("S");
  });
});

describe("retry", () => {
  it("counts every attempt, and succeeds with its child", () => {
    expect(play(node("retry", { times: 2 }, act("A", "FFFS"))).letters(4)).toBe("RFRS");
  });

  it("makes one attempt a tick when it retries an instant failure for ever", () => {
    expect(play(node("retry", { times: "forever" }, act("A", "F"))).ticks(3)).toEqual(["R A:F", "R A:F", "R A:F"]);
  });

  it("fails without ticking its child when it has no attempts", () => {
    expect(play(node("retry", { times: 0 }, act("A"))).tick()).toBe("F");
  });
});

describe("run once", () => {
  it.each(["S", "F"])("keeps the result %s for ever, but tries again after a halt", (letter) => {
    const game = play(over("runOnce", act("A", `R${letter}R`)));
    game.tick();
    game.runtime.halt(0);
    expect(game.ticks(3)).toEqual([`${letter} A:halt A:${letter}`, letter, letter]);
  });
});

describe("a run limit", () => {
  it("counts finished runs of either result but not halted ones, and then fails", () => {
    const game = play(node("runLimit", { times: 2 }, act("A", "RFRS")));
    game.tick();
    game.runtime.halt(0);
    expect(game.ticks(4)).toEqual(["F A:halt A:F", "R A:R", "S A:S", "F"]);
  });
});

describe("a guard", () => {
  it("halts its child without ticking it when its expression turns false, and starts it afresh later", () => {
    const game = play(node("guard", { when: expr("calm") }, act("A")), { calm: true });
    expect(game.tick()).toBe("R A:R");
    game.runtime.write(0, "calm", false);
    expect(game.ticks(2)).toEqual(["F A:halt", "F"]);
    game.runtime.write(0, "calm", true);
    game.tick();
    expect(game.host.starts).toEqual(["A", "A"]);
  });
});

describe("a cooldown", () => {
  const cooldown = (seconds: number, child = act("A", "S")) => node("cooldown", { seconds }, child);

  it("fails without ticking its child until its time after a success", () => {
    expect(play(cooldown(0.05)).ticks(4)).toEqual(["S A:S", "F", "F", "S A:S"]);
  });

  it("is not set off by a failure", () => {
    expect(play(cooldown(1, act("A", "FS"))).letters(3)).toBe("FSF");
  });

  it("lets a selector below it start from its first child when it ends", () => {
    const game = play(cooldown(2 / 60, over("selector", act("A", "F"), act("B", "RS"))));
    expect(game.ticks(4)).toEqual(["R A:F B:R", "S B:S", "F", "S A:F B:S"]);
  });

  it("counts game time when its tree is ticked only every tenth step", () => {
    const { runtime } = play(cooldown(2));
    const successes = [];
    for (; runtime.now <= 240; runtime.endTick()) {
      if (runtime.now % 10 === 0 && runtime.tickAgent(0) === "success") successes.push(runtime.now);
    }
    expect(successes).toEqual([0, 120, 240]);
  });

  it("runs out while another branch is running", () => {
    const away = over("sequence", when("time() > 0 and time() < 3"), act("Away"));
    const game = play(over("reactiveSelector", { ...away, type: "reactiveSequence" }, cooldown(2)));
    game.ticks(180);
    expect(game.tick()).toBe("S Away:halt A:S");
  });

  it("stands still in a pause, and keeps its time across a halt", () => {
    const game = play(over("parallel", cooldown(2), act("B")));
    game.tick();
    game.runtime.halt(0);
    for (let frame = 0; frame < 500; frame++) game.runtime.advance(0);
    expect(game.letters(120)).toBe(`${"F".repeat(119)}R`);
  });
});

describe("a timeout", () => {
  it("halts its child without ticking it on the tick on which its time is up", () => {
    const game = play(node("timeout", { seconds: 2 / 60 }, act("A")));
    expect(game.ticks(4)).toEqual(["R A:R", "R A:R", "F A:halt", "R A:R"]);
  });

  it("passes on a result that comes in time", () => {
    expect(play(node("timeout", { seconds: 1 }, act("A", "RSF"))).letters(3)).toBe("RSF");
  });

  it("starts afresh after a halt", () => {
    const game = play(node("timeout", { seconds: 0.05 }, act("A")));
    game.ticks(2);
    game.runtime.halt(0);
    expect(game.letters(4)).toBe("RRRF");
  });
});
