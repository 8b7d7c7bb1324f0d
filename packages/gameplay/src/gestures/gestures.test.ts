import { documentKey, NONE, Project, renameKey } from "@rehearse/bt-core";
import { describe, expect, test } from "vitest";
import { carried, commands, named, stacks, thing } from "../items/items.fixture.ts";
import { checkWorldDocuments, gameManifest } from "../world/index.ts";
import { actor, at, document, expr, game, node, TestWorld, tree } from "../world/world.fixture.ts";

const RULES = [
  { label: "Far {target}", on: "any thing", when: expr("distance(self, gestureTarget()) > 50"), action: "act" },
  { label: "Take {target}", on: "pickup", action: "act", commands: "fetch" },
  { on: "enemy", action: "fight" },
  { label: "Go", action: "act", commands: "go" },
  { label: "Shoot {target} with {item}", gesture: "drag", on: "enemy", item: "gun", action: "fight" },
  { label: "Mix {item} and {target}", gesture: "drag", on: "inventory item", action: "act", commands: "tell" },
];

function documents({ gestures = RULES, hero = {}, more = [], scenario = {} } = {}) {
  const target = { target: expr("target") };
  const cast = [
    document("controls", "mouse", { buttons: { act: {}, fight: { label: "Attack" } }, gestures }),
    actor("hero", { team: "players", controls: "mouse", inventory: stacks({ gun: 1, rag: 1 }), ...hero }),
    ...["gun", "rag", "coin"].map((id) => thing(id, { type: "pickup" })),
    thing("sign", { type: "interactable" }),
    actor("foe"),
    commands("go", node("moveTo", { target: expr("point"), stopAt: 0 })),
    commands("fetch", node("walkTo", target), node("pickUp", target)),
    commands("tell", node("say", { text: expr('item + " onto " + other') })),
  ];
  const spawns = [at("hero", 10, 10), at("coin", 20, 10), at("sign", 10, 20), at("foe", 5, 5), at("rag", 90, 90)];
  return game([...cast, ...more], { spawns, player: "hero", ...scenario });
}

const start = (options = {}) => new TestWorld(documents(options));
const click = (more) => ({ type: "gesture", gesture: "click", ...more }) as const;
const drag = (item, more) => click({ gesture: "drag", item, ...more });

test("the first rule that fits gives the hint, and asking changes nothing", () => {
  const world = start();
  const hash = world.hash();
  const on = (name) => ({ target: world.named(name) });
  const gestures = [
    ...["rag", "coin", "foe", "sign", "hero"].map((name) => click(on(name))),
    drag("gun", on("foe")),
    drag("gun", { onItem: "rag" }),
  ];
  expect(gestures.map((each) => world.hint(each).label)).toEqual([
    ...["Far Rag", "Take Coin", "Attack: Foe", "Go", "Go"],
    ...["Shoot Foe with Gun", "Mix Gun and Rag"],
  ]);
  expect(["coin", "sign"].map((name) => world.hint(click(on(name))).target)).toEqual([world.named("coin"), NONE]);
  expect(world.hash()).toBe(hash);
});

test.each([
  ["a drag of an item that is not held", drag("coin", { onItem: "rag" })],
  ["a drop onto an item that does not exist", drag("gun", { onItem: "__proto__" })],
  ["a click on a thing that is gone, with no point", click({ target: 99 })],
  ["a click at no place", click({ x: Number.NaN, y: 1 })],
  ["a gesture without a rule", click({ gesture: "right click", x: 1, y: 1 })],
])("%s does nothing", (_, gesture) => {
  const world = start();
  world.step([gesture]);
  expect([world.hint(gesture), world.hash()]).toEqual([null, start().run(1).hash()]);
});

test("a player without a graph takes orders, which get the gesture's items", () => {
  const world = start();
  world.step([drag("gun", { onItem: "rag" })]);
  expect(world.dialogue.text).toBe("gun onto rag");
});

test.each([
  ["replaces the queue", false, {}],
  ["is appended with Shift", true, { coin: 1 }],
])("a second click %s", (_, append, gained) => {
  const world = start();
  world.step([click({ target: world.named("coin") })]);
  world.run(30).step([click({ x: 10, y: 12, append })]);
  expect([world.run(300).place("hero"), carried(world)]).toEqual([[10, 12], { gun: 1, rag: 1, ...gained }]);
});

test("the queue of an actor without a graph outlasts edits of that actor", () => {
  const world = start();
  world.step([click({ target: world.named("coin") }), click({ x: 10, y: 12, append: true })]);
  expect(world.run(30).edit({ "actor:hero": { team: "heroes" } }).applied).toBe(true);
  expect([world.run(300).place("hero"), carried(world).coin]).toEqual([[10, 12], 1]);
});

test("a gesture is a press of its action, which the player's machine may forbid", () => {
  const states = [
    node("state", {}, node("inputTransition", { action: "fight", to: "state2" })),
    node("state", {}, node("allowInput", { action: "act" })),
  ];
  const machine = { ...tree("mind", node("machine", {}, ...states)), kind: "machine" };
  const world = start({ hero: { graph: "mind" }, more: [machine] }).run(1);
  const walk = click({ x: 10, y: 12 });
  world.step([walk]);
  expect([world.hint(walk).allowed, world.run(30).place("hero")]).toEqual([false, [10, 10]]);
  world.step([click({ target: world.named("foe") })]);
  world.step([walk]);
  expect([world.hint(walk).allowed, world.run(30).place("hero")]).toEqual([true, [10, 12]]);
});

test("scripted gestures wait for their turn and for their items", () => {
  const inputs = [
    { gesture: "drag", item: "coin", onItem: "gun", append: true },
    { gesture: "click", point: [10, 12] },
    { gesture: "click", thing: named("coin"), inTurn: true },
  ];
  const world = start({ scenario: { inputs } });
  expect([world.run(20).place("hero"), world.dialogue]).toEqual([[10, 12], null]);
  expect(world.run(120).dialogue.text).toBe("coin onto gun");
});

test.each([
  ["none", "none", ["Left stick"]],
  ["left", "none", ["Right stick"]],
  ["left", "right", undefined],
])("with a move on the stick %s and an aim on %s, the pad points with %j", (move, aim, keys) => {
  const sticks = { moves: { move: { stick: move } }, aims: { aim: { stick: aim } } };
  const twin = documents().map((each) => (each.kind === "controls" ? { ...each, ...sticks } : each));
  expect(new TestWorld(twin).helpLines(true).find(({ label }) => label === "Point")?.keys).toEqual(keys);
});

describe("the check", () => {
  const messages = (options) =>
    checkWorldDocuments(new Project(documents(options), gameManifest)).map(({ message }) => message);
  const odd = { ...commands("odd"), parameters: { target: { type: "number" } } };

  test("finds nothing in sound rules", () => expect(messages({})).toEqual([]));

  test.each([
    [[{ action: "akt" }], 'names "akt", which is not a button of these controls. Did you mean "act"?'],
    [[{ action: "act" }, { on: "pickup", action: "act" }], "never applies, since rule 1 fits first"],
    [[{ action: "act", item: "gun" }], "only a drag has an item"],
    [[{ action: "act", commands: "odd" }], 'gives "odd" an entity as "target", but that parameter is a number'],
  ])("of the rules %j says that one %s", (gestures, words) => {
    expect(messages({ gestures, more: [odd] })).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    [{}, 'is required, unless it has a "gesture"'],
    [{ gesture: "click", action: "act", spawn: "foe" }, 'has both an "action" and a "gesture"'],
    [{ gesture: "click" }, "needs exactly one of"],
    [{ gesture: "drag", spawn: "foe" }, "is required for a drag"],
    [{ gesture: "right click", spawn: "foe" }, "have no rule"],
  ])("of the scripted input %j says that it %s", (input, words) => {
    expect(messages({ scenario: { inputs: [input] } })).toEqual([expect.stringContaining(words)]);
  });
});

test("rules and uses can ask for a world key that a thing's sequence sets, and asking changes nothing", () => {
  const flag = expr("world.powered");
  const power = {
    ...commands("power", node("setValue", { key: "world.powered", value: true })),
    blackboard: { "world.powered": { type: "boolean" } },
  };
  const uses = [
    { item: "rag", when: flag, says: "It hums." },
    { item: "rag", consumes: false, commands: "power" },
  ];
  const gestures = [
    { label: "Again", gesture: "drag", when: flag, action: "act", commands: "use" },
    { label: "First", gesture: "drag", action: "act", commands: "use" },
    { action: "act", commands: "power" },
  ];
  const use = commands("use", node("useItem", { item: expr("item"), target: expr("target") }));
  const world = start({ gestures, hero: { reach: 20 }, more: [power, use, thing("sign", { uses })] });
  const rub = drag("rag", { target: world.named("sign") });
  const hash = world.hash();
  expect([world.hint(rub).label, world.hash()]).toEqual(["First", hash]);
  world.step([rub]);
  expect(world.run(1).hint(rub).label).toBe("Again");
  world.step([rub]);
  expect([world.dialogue.text, carried(world)]).toEqual(["It hums.", { gun: 1 }]);
});

describe("a world key of the scenario", () => {
  const when = expr("world.lit");
  const options = (lit: boolean) => ({
    gestures: [{ label: "Read", when, action: "act", commands: "light" }],
    more: [commands("light", node("spawn", { actor: "lamp" })), thing("lamp", { uses: [{ item: "rag", when }] })],
    scenario: { blackboard: { "world.lit": { type: "boolean", default: lit } } },
  });

  test("decides whether a rule fits", () => {
    expect([true, false].map((lit) => start(options(lit)).hint(click({ x: 1, y: 1 }))?.label)).toEqual([
      "Read",
      undefined,
    ]);
  });

  test("is renamed in rules and uses, also in a thing that only a sequence spawns", () => {
    const project = new Project(documents(options(true)), gameManifest);
    const scenario = documentKey(project.documentsOf("scenario")[0]);
    const renamed = renameKey(project, scenario, "world.lit", "world.bright");
    expect(renamed.get("controls:mouse").gestures[0].when).toEqual(expr("world.bright"));
    expect(renamed.get("actor:lamp").item.uses[0].when).toEqual(expr("world.bright"));
  });

  test("is unknown to an actor that the scenario does not use", () => {
    const project = new Project([...documents(options(true)), thing("stranger")], gameManifest);
    expect(["lamp", "stranger"].map((id) => project.scopeOf(`actor:${id}`).keys.has("world.lit"))).toEqual([
      true,
      false,
    ]);
  });
});
