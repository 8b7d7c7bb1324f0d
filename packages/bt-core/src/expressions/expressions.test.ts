import { describe, expect, it } from "vitest";
import { checkExpression, type Json, LIMITS, NONE, traceAgent, type ValueType } from "../index.ts";
import { act, definers, expr, Game, main, node, over, play, projectOf, when } from "../testing/plain-game.fixture.ts";

const keys = { hp: 3, calm: true, word: "hi", home: [1, 2], target: null, nobody: null, größe: 2, "team.alarm": 4 };
const document = main(act("A"), keys);
const start = () => new Game([document], { overrides: { target: "friend" } });
const evaluate = (source: string, game = start()) => game.runtime.evaluator("tree:main", expr(source), "any")(0);
const faultOf = (source: string, type: ValueType | "any" = "any") =>
  checkExpression(source, type, projectOf(document).scopeOf("tree:main")).fault;

describe("an expression", () => {
  it.each<[string, Json]>([
    ["1 + 2 * 3 - 4 / 2", 5],
    ["(1 + 2) * -hp", -9],
    ["7 % 4 + .5 + 1e1", 13.5],
    ["10 - 3 - 2", 5],
    ["hp < 3 or hp >= 3 and not calm", false],
    ["hp <= 3 && !(hp > 3) || false", true],
    ["hp === 3 and hp != 4", true],
    ["calm ? word : 'no'", "hi"],
    ['word == "hi"', true],
    ['"this and not that"', "this and not that"],
    ['word + " " + 1 / 3 + " " + calm + " " + home + " " + nobody', "hi 0.333 true (1, 2) none"],
    ["größe * team.alarm", 8],
    ["home + point(1, 1) * 2", { x: 3, y: 4, z: 0 }],
    ["2 * home - home / 2", { x: 1.5, y: 3, z: 0 }],
    ["point(1, 2) == home and point(2, 1) != home", true],
    ["target - self", { x: 3, y: 4, z: 0 }],
    ["target.x + (home * 2).y", 7],
    ["(calm ? target : home).y", 4],
    ["distance(self, target)", 5],
    ["distance(point(1, 1), point(4, 5))", 5],
    ["bearing(self, point(0, 2))", 90],
    ["round(polar(90, 2).y) + round(polar(180, 3).x)", -1],
    ["exists(target) and not exists(nobody) and nobody == none and target != self", true],
    ["health(target) + self.health", 17],
    ["abs(-2) + min(1, 5) + max(1, 5)", 8],
    ["clamp(9, 0, 4) + lerp(10, 20, 0.25)", 16.5],
    ["floor(1.7) + ceil(1.2) * 10 + round(1.5) * 100", 221],
    ["sqrt(16) + pow(2, 3) + sin(90) + cos(0)", 14],
  ])("%s gives %j", (source, expected) => {
    expect(evaluate(source)).toEqual(expected);
  });

  it.each([
    ["hp + hpp", 'Unknown key "hpp". Did you mean "hp"?', "hpp"],
    ["1 + team.alarn", 'Did you mean "team.alarm"?', "team.alarn"],
    ['"distanse" + distanse(self, home)', 'Did you mean "distance"?', "distanse"],
    ["1 + target.helth", 'Did you mean "health"?', "target.helth"],
    ["1 + min(1)", "Call it as min(a, b).", "min"],
    ["1 + time", "Call it as time().", "time"],
    ["1 + sqrt", "Call it as sqrt(value).", "sqrt"],
    ["calm and hp = 3", "Write == to compare.", "="],
    ["target == null", "Write none", "null"],
  ])("%s is refused with advice, and with the place of the mistake", (source, advice, place) => {
    const fault = faultOf(source);
    expect(fault?.message).toContain(advice);
    expect([fault?.start, fault?.end]).toEqual([source.lastIndexOf(place), source.lastIndexOf(place) + place.length]);
  });

  it.each([
    ["hp and calm", "The left side of && must be true or false, but it is a number."],
    ["hp == word", "The right side of == must be a number, but it is text."],
    ["not hp", "What follows not must be true or false"],
    ["calm ? 1 : word", "The part after : must be a number"],
    ["distance(self, 3)", "The to of distance must be a point"],
    ["hp.x", '"x" is not a property of a number.'],
    ["hp ** 2", "Use pow(a, b)."],
    ["hp 3", "An operator is missing"],
    ["(hp", "Unclosed ("],
    ['"open', "Unclosed quote"],
    ["  ", "The expression is empty."],
    ["()", "The expression is empty."],
    [`1${"+1".repeat(LIMITS.expressionCharacters / 2)}`, "over the limit of 2,000 characters"],
  ])("that is wrong says why: case %#", (source, message) => {
    expect(faultOf(source)?.message).toContain(message);
  });

  it("must have the type of its field", () => {
    expect(faultOf("hp", "boolean")?.message).toBe("The result must be true or false, but it is a number.");
    expect(faultOf("target", "point")).toBeUndefined();
  });

  it.each([
    "constructor",
    "__proto__",
    "globalThis",
    "this",
    "Math.random()",
    "self.constructor",
    "home.__proto__",
    "word.length",
    'self["constructor"]',
    'constructor("return 1")()',
    "toString()",
    "abs.call(1)",
    "[1].map(abs)",
    "team.constructor",
    "hp = 1",
  ])("cannot reach JavaScript through %s", (source) => {
    expect(faultOf(source)).toBeDefined();
  });

  it("can be nested as deeply as its length allows", () => {
    expect(evaluate(`${"(".repeat(999)}1${")".repeat(999)}`)).toBe(1);
    expect(evaluate(`${"1*(".repeat(400)}home${")".repeat(400)}`)).toEqual({ x: 1, y: 2, z: 0 });
  });
});

describe("none", () => {
  it("fails the node that reads through it, with a reason and without a fault", () => {
    const game = play(when("distance(self, target) < 9"), { target: null });
    const trace = traceAgent(game.runtime, 0);
    expect(game.tick()).toBe("F");
    expect(trace()?.nodes).toMatchObject([{ status: "failure", reason: "target is none" }]);
    expect(game.notes).toEqual([]);
  });

  it("is not read on the side of an operator that is skipped", () => {
    expect(evaluate("exists(nobody) and nobody.health > 0")).toBe(false);
    expect(evaluate("calm or nobody.x > 0")).toBe(true);
    expect(evaluate("nobody.x")).toBeUndefined();
  });

  it("is what a dead entity reads as", () => {
    const game = start();
    game.host.things[1].health = 0;
    expect(evaluate("target == none", game)).toBe(true);
    expect(evaluate("target.health", game)).toBeUndefined();
    expect(game.runtime.read(0, "target")).toBe(NONE);
  });

  it("halts the child of a guard whose target dies", () => {
    const guard = node("guard", { when: expr("target.health > 0") }, act("Chase"));
    const game = play(over("selector", guard, act("Rest")), { target: null }, { overrides: { target: "foe" } });
    game.tick();
    game.host.things[2].health = 0;
    expect(game.tick()).toBe("R Chase:halt Rest:R");
  });
});

describe("a game's own function", () => {
  const shared = { x: 0, y: 0, z: 0 };
  const functions = [
    definers.defineFunction({
      name: "corner",
      help: "Gives the same object every time.",
      params: ["a", "b", "c", "d"].map((name) => ({ name, type: "number" })),
      returns: "point",
      call: (_, a, b, c, d) => Object.assign(shared, { x: a + b, y: c + d }),
    }),
    definers.defineFunction({ name: "rival", help: "The foe.", params: [], returns: "entity", call: () => 2 }),
  ];
  const game = new Game([document], { feature: { functions } });

  it("can reuse the point that it returns", () => {
    expect(evaluate("distance(corner(0, 0, 0, 0), corner(1, 2, 3, 1))", game)).toBe(5);
  });

  it("gives none in place of a dead entity", () => {
    expect(evaluate("rival().health", game)).toBe(5);
    game.host.things[2].health = 0;
    expect(evaluate("rival()", game)).toBe(NONE);
  });
});
