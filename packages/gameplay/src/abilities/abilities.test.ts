import { expect, test } from "vitest";
import { actor, at, document, expr, node, once, play, tree } from "../world/world.fixture.ts";

const parameters = { target: { type: "entity" }, point: { type: "point" } };
const mark = (text = '"hit"') => node("log", { message: expr(text) });
const ability = (params, ...steps) => ({
  ...tree("zap", node("ability", { input: "fire", cooldown: 1, windUp: 0.5, recovery: 0.25, ...params }, ...steps)),
  kind: "commands",
  parameters,
});
const machine = (...parts) => ({ ...tree("hero", node("machine", {}, ...parts)), kind: "machine" });
const stroll = {
  ...tree("stroll", node("commandSequence", {}, mark('"stroll"'), node("keepRunning"))),
  kind: "commands",
};

function start(zap, { more = [], hero = {}, scenario = {}, level = {} } = {}) {
  const cast = [
    actor("hero", { team: "players", controls: "pad", abilities: ["zap"], ...hero }),
    actor("foe", { radius: 0.5 }),
  ];
  const spawns = [at("hero", 10, 10), at("foe", 20, 10), at("foe", 10, 13, { name: "near" })];
  const world = play([zap, stroll, ...cast, ...more], { spawns, player: "hero", ...scenario }, level);
  const press = (x = 10, y = 10) => {
    world.step([
      { type: "aim", action: "aim", x, y },
      { type: "press", action: "fire" },
      { type: "release", action: "fire" },
    ]);
    return world.happenings.find(({ type }) => type === "refusal")?.reason;
  };
  /** The phases from the latest tick on, as runs of [phase, ticks]. */
  const phases = (ticks) => {
    const runs = [];
    for (let tick = 0; tick < ticks; tick++, world.step()) {
      const phase = world.value("self.abilityPhase", "hero");
      if (runs.at(-1)?.[0] === phase) runs.at(-1)[1]++;
      else runs.push([phase, 1]);
    }
    return runs.filter(([phase]) => phase);
  };
  return { world, press, phases, log: () => world.notes.map(({ tick, text }) => `${tick} ${text}`) };
}

test("an ability winds up for 30 ticks, gives its steps the hit time, and recovers for 15", () => {
  const { press, phases, log } = start(ability({ hit: 0.1 }, mark(), node("keepRunning"), mark('"never"')));
  press();
  expect([phases(99), log()]).toEqual([
    [
      ["wind-up", 30],
      ["hit", 6],
      ["recovery", 15],
    ],
    ["30 hit"],
  ]);
});

test("without a hit time its steps take as long as they take, and haste halves only the wind-up and the recovery", () => {
  const haste = document("effect", "haste", { seconds: 9, tempo: 2 });
  const hero = { root: once(node("applyEffect", { effect: "haste", target: expr("self") })) };
  const { world, press, phases } = start(ability({ recovery: 0.2 }, node("wait", { seconds: 0.2 })), {
    more: [haste],
    hero,
  });
  world.run(2);
  press();
  expect(phases(99)).toEqual([
    ["wind-up", 15],
    ["hit", 12],
    ["recovery", 6],
  ]);
});

test("its cooldown runs from the wind-up, through a rename and a restore, and shows in the bar", () => {
  const { world, press } = start(ability({}));
  press();
  world.run(53);
  const snapshot = world.snapshot();
  const renames = [{ what: "document", kind: "commands", from: "zap", to: "bolt" }];
  world.edit(
    {
      "commands:zap": null,
      "commands:bolt": { ...ability({ cooldown: 9 }), id: "bolt" },
      "actor:hero": { abilities: ["bolt"] },
    },
    renames,
  );
  expect(world.abilities()).toMatchObject([{ id: "bolt", keys: ["Space", "Click"], cooldown: 1, cooldownLeft: 0.1 }]);
  world.restore(snapshot);
  world.run(5);
  expect([press(), press(), world.abilities()[0].active]).toEqual([
    "it is cooling down, with 0.1 s left",
    undefined,
    true,
  ]);
});

test("a locked ability is refused and leaves the running order alone, until it is unlocked", () => {
  const { world, press } = start(ability({ unlockedWhen: expr('unlocked("zap")') }));
  world.runtime.order(world.player, { sequence: "stroll" });
  expect([press(), world.abilities()[0].locked]).toEqual(["it is locked", true]);
  expect(world.runtime.ordersOf(world.player)).toMatchObject([{ sequence: "commands:stroll" }]);
  world.edit({ "scenario:play": { unlocks: ["zap"] } });
  expect([press(), world.abilities()[0].active]).toEqual([undefined, true]);
});

test.each([
  ["self", [10, 30], "10 10", 0],
  ["direction", [10, 30], "10 30", 90],
  ["point", [10, 30], "10 14", 90],
  ["enemy", [50, 50], "10 13", 90],
])("aimed at %s, with a range of 4, it gets its point and faces it", (targeting, pointer, point, heading) => {
  const { world, press, log } = start(ability({ targeting, range: 4, windUp: 0 }, mark('point.x + " " + point.y')));
  press(...pointer);
  expect([log(), world.of("hero").heading]).toEqual([[`0 ${point}`], heading]);
});

test("it walks into range of the enemy at the pointer before its cooldown starts, or is refused if it does not approach", () => {
  const { world, press, phases } = start(ability({ targeting: "enemy", range: 1.5 }));
  press(21, 10);
  expect(world.abilities()[0].cooldownLeft).toBe(0);
  const [[phase, ticks]] = phases(200);
  // 8 m at 0.1 m a tick, give or take the rounding of their sum.
  expect([phase, Math.abs(ticks - 80) <= 1, world.place("hero")[0] > 17.99]).toEqual(["approach", true, true]);
  expect(start(ability({ targeting: "enemy", range: 1.5, approach: false })).press(21, 10)).toBe(
    "the target is out of range",
  );
  expect(start(ability({ targeting: "enemy", range: 1.5 })).press(50, 50)).toBe("there is no enemy to use it on");
});

test.each([
  [false, ["30 hit", "45 stroll"]],
  [true, ["1 stroll"]],
])("a new order waits for it unless it is interruptible: %s", (interruptible, expected) => {
  const { world, press, log } = start(ability({ interruptible }, mark()));
  press();
  world.runtime.order(world.player, { sequence: "stroll" });
  world.run(60);
  expect(log()).toEqual(expected);
});

test("a held button repeats it as fast as it can be used", () => {
  const { world, log } = start(ability({ repeats: true }, mark()));
  world.step([{ type: "press", action: "fire" }]);
  world.run(160);
  expect(log()).toEqual(["30 hit", "90 hit", "150 hit"]);
});

test.each([
  [false, 1],
  [true, 0],
])("a step that fails costs the cooldown and the recovery unless it refunds: %s", (refunds, cost) => {
  const { world, press, phases } = start(ability({ windUp: 0, refunds }, node("fail")));
  press();
  expect([Math.ceil(world.abilities()[0].cooldownLeft), phases(30).length]).toEqual([cost, cost]);
});

const owner = machine(
  node(
    "state",
    {},
    node("allowAbilities"),
    node("conditionTransition", { to: "state2" }, node("isUsing", { ability: "zap" })),
  ),
  node(
    "state",
    {},
    node("ownedByAbility", { ability: "zap" }),
    node("resultTransition", { to: "state", result: "either" }),
  ),
  node("state", {}, node("timedTransition", { seconds: 0.1, to: "state" })),
  node("eventTransition", { event: "ouch", to: "state3" }),
  node("allowInput", { action: "move" }),
);

test("it owns a state from the tick of its press to its end, in which its input is kept away", () => {
  const { world, press } = start(ability({ cooldown: 0 }), { more: [owner], hero: { graph: "hero" } });
  const state = () => world.value("self.stateName", "hero");
  world.run(1);
  press();
  expect([state(), world.abilities()[0].allowed]).toEqual(["state2", false]);
  press();
  expect([world.run(44).abilities()[0].active, state(), world.run(1) && state()]).toEqual([false, "state2", "state"]);
});

test("leaving the state that it owns cancels it", () => {
  const { world, press, log } = start(ability({}, mark()), { more: [owner], hero: { graph: "hero" } });
  world.run(1);
  press();
  world.runtime.send(world.player, "ouch");
  expect([world.run(1).value("self.stateName + self.abilityPhase", "hero"), world.run(60) && log()]).toEqual([
    "state3",
    [],
  ]);
});

test("a state that forbids its input overrules Allow abilities", () => {
  const strict = machine(node("state", { forbids: ["fire"] }, node("allowAbilities")));
  const { world, press } = start(ability({}), { more: [strict], hero: { graph: "hero" } });
  world.run(1);
  press();
  expect(world.abilities()).toMatchObject([{ active: false, allowed: false }]);
});

test("an enemy uses one through a node, which ends with it, and a stun ends it", () => {
  const brute = actor("brute", { root: node("sequence", {}, node("useAbility", { ability: "zap" }), mark('"done"')) });
  const run = (stunAt) => {
    const hero = {
      root: once(node("wait", { seconds: stunAt }), node("stun", { target: expr('named("brute")'), seconds: 9 })),
    };
    const scenario = { spawns: [at("hero", 10, 10), at("brute", 11, 10)] };
    const { world, log } = start(ability({ targeting: "enemy" }, mark('"" + target.x')), {
      more: [brute],
      hero,
      scenario,
    });
    return world.run(59) && log();
  };
  expect([run(5), run(0.25)]).toEqual([["30 10", "46 done"], []]);
});

test("a sequence that is no ability is refused as one, by name", () => {
  expect(() => start(ability({}), { hero: { abilities: ["stroll"] } })).toThrow(
    /"abilities\[0\]" names "stroll", whose root is not Ability/,
  );
});
