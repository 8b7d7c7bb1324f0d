import { describe, expect, test } from "vitest";
import { actor, at, expr, node, once } from "../world/world.fixture.ts";
import { carried, commands, errand, named, thing } from "./items.fixture.ts";

const coin = thing("coin", { type: "pickup" });
const onCoin = (type) => node(type, { target: named("coin") });
const fetch = (x, y, level = {}) =>
  errand([onCoin("walkTo"), onCoin("pickUp")], { cast: [coin], spawns: [at("coin", x, y)], level }).run(600);
/** A wall across the whole level. */
const across = (x, width, more = {}) => ({ x, y: 0, width, height: 100, ...more });

describe("walking to a thing", () => {
  test("stops at half its reach, and the thing moves from the world to the inventory", () => {
    const world = fetch(20.05, 10);
    expect(world.place("hero")).toEqual([19.1, 10]);
    expect([carried(world), world.of("coin")]).toEqual([{ coin: 1 }, undefined]);
  });

  test("reaches over the furniture that it stands on", () => {
    const world = fetch(21, 10, { walls: [{ x: 20, y: 5, width: 1.6, height: 10, visible: false }] });
    expect(carried(world)).toEqual({ coin: 1 });
  });

  test("fails without a step if the furniture is too wide to reach over", () => {
    const world = fetch(23, 10, { walls: [{ x: 20, y: 5, width: 6, height: 10, visible: false }] });
    expect([world.last("walkTo").reason, world.place("hero")]).toEqual(["no path comes within reach of it", [10, 10]]);
  });

  test.each([20.1, 20.3])("reaches one at x = %d in a closed door", (x) => {
    const world = fetch(x, 10, { regions: [across(20, 0.4, { name: "gate", door: true, open: false })] });
    expect(carried(world)).toEqual({ coin: 1 });
    expect(world.of("hero").x).toBeLessThan(20);
  });

  test.each([
    ["on the near face of a wall", 20.05, { coin: 1 }],
    ["on the far face of a wall", 20.15, {}],
    ["just behind a wall", 20.3, {}],
  ])("one %s, at x = %d, gives %o", (_, x, gained) => {
    expect(carried(fetch(x, 10, { walls: [across(20, 0.2)] }))).toEqual(gained);
  });

  test("goes round to the open side of a shelf whose nearest floor lies behind a wall", () => {
    const shelf = { x: 20.1, y: 8, width: 1.1, height: 4, visible: false };
    const world = fetch(20.3, 10, { walls: [{ x: 20, y: 5, width: 0.1, height: 10 }, shelf] });
    expect(carried(world)).toEqual({ coin: 1 });
    expect(world.of("hero").x).toBeGreaterThan(21.2);
  });
});

describe("picking up", () => {
  test.each([
    ["it is too far away", coin, 11.6, {}],
    ["a wall is in the way", coin, 11.4, { walls: [across(10.5, 0.1)] }],
    ["Coin cannot be picked up", thing("coin", { type: "interactable" }), 11, {}],
  ])("fails because %s", (reason, cast, x, level) => {
    const world = errand([onCoin("pickUp")], { cast: [cast], spawns: [at("coin", x, 10)], level }).run(1);
    expect([world.last("pickUp").reason, carried(world), world.of("coin").x]).toEqual([reason, {}, x]);
  });

  test("a box gives what it contains, onto the stack that is there", () => {
    const box = thing("box", { type: "pickup", contains: "coin", amount: 6 });
    const steps = [node("pickUp", { target: named("box") })];
    const world = errand(steps, { holds: { coin: 2 }, cast: [coin, box], spawns: [at("box", 11, 10)] });
    expect(carried(world.run(1))).toEqual({ coin: 8 });
  });

  test("of two who grab on one tick, only the first gets it", () => {
    const rival = actor("rival", { root: once(onCoin("pickUp")) });
    const spawns = [at("coin", 11, 10), at("rival", 12, 10)];
    const world = errand([onCoin("pickUp")], { cast: [coin, rival], spawns }).run(1);
    expect([carried(world), carried(world, "rival")]).toEqual([{ coin: 1 }, {}]);
  });
});

test("investigating says the description, and a thing without a graph runs its sequence on the investigator", () => {
  const cast = [
    coin,
    thing("drawer", { type: "interactable", description: "It sticks.", investigated: "yield" }),
    commands("yield", node("give", { item: "coin", to: expr("target") })),
  ];
  const steps = [node("investigate", { target: named("drawer") })];
  const world = errand(steps, { cast, spawns: [at("drawer", 11, 10)] }).run(2);
  expect([world.dialogue.name, world.dialogue.text, carried(world)]).toEqual(["Hero", "It sticks.", { coin: 1 }]);
});

describe("using an item", () => {
  const uses = [
    { item: "key", when: expr("time() >= 100"), says: "Too early." },
    { item: "key", says: "It turns.", commands: "unlock" },
    { item: "bell", consumes: false, event: "rung" },
  ];
  const cast = [
    ...["key", "bell", "coin"].map((id) => thing(id)),
    actor("gold-key", { extends: "key" }),
    thing("lock", { uses, wrongUse: "No." }, { root: once(node("waitForEvent", { event: "rung" }), node("vanish")) }),
    commands("unlock", node("wait", { seconds: 0.5 }), node("openDoor", { door: "gate" })),
  ];
  const level = { regions: [across(50, 1, { name: "gate", door: true, open: false })] };
  const use = (item, holds, x = 11) =>
    errand([node("useItem", { item, target: named("lock") })], { holds, cast, spawns: [at("lock", x, 10)], level }).run(
      40,
    );

  test("takes the first use that fits, also for an item that extends the one that it names", () => {
    const world = use("gold-key", { "gold-key": 2 });
    expect([world.dialogue.text, world.isOpen("gate"), carried(world)]).toEqual(["It turns.", true, { "gold-key": 1 }]);
  });

  test("can send an event and leave the item", () => {
    const world = use("bell", { bell: 1 });
    expect([world.of("lock"), carried(world), world.dialogue]).toEqual([undefined, { bell: 1 }, null]);
  });

  test.each([
    ["Coin does nothing to Lock", "coin", 11, "No."],
    ["Bell is not held", "bell", 11, undefined],
    ["it is too far away", "key", 12, undefined],
    ['there is no item "kye"', expr('"k" + "ye"'), 11, undefined],
  ])("costs nothing when %s", (reason, item, x, line) => {
    const world = use(item, { coin: 1, key: 1 }, x);
    expect([world.last("useItem").reason, world.dialogue?.text]).toEqual([reason, line]);
    expect([carried(world), world.isOpen("gate")]).toEqual([{ coin: 1, key: 1 }, false]);
  });
});

describe("shooting", () => {
  const cast = [thing("gun"), thing("bullet"), actor("foe", { health: 5 })];
  const steps = [node("shoot", { target: named("foe"), weapon: "gun", ammo: "bullet", cost: 2, damage: 3 })];
  const shoot = (holds, x, level = {}) => errand(steps, { holds, cast, spawns: [at("foe", x, 10)], level }).run(2);

  test("hits from where the agent stands, and spends ammo", () => {
    const world = shoot({ gun: 1, bullet: 2 }, 20);
    expect([world.of("foe").health, carried(world), world.place("hero")]).toEqual([2, { gun: 1 }, [10, 10]]);
  });

  test.each([
    ["Gun is not held", { bullet: 2 }, 20, {}],
    ["no ammo: it takes 2 of Bullet, with 1 held", { gun: 1, bullet: 1 }, 20, {}],
    ["it is out of range", { gun: 1, bullet: 2 }, 20.1, {}],
    ["there is no line of sight", { gun: 1, bullet: 2 }, 20, { walls: [across(15, 1)] }],
  ])("spends nothing when %s", (reason, holds, x, level) => {
    const world = shoot(holds, x, level);
    expect([world.last("shoot").reason, world.of("foe").health, carried(world)]).toEqual([reason, 5, holds]);
  });
});
