import { runScenario, testScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";

const { documents, diagnostics, untidyFiles, testScenarios, edited } = readExample("dungeon", "rat-cellar");

/** Each test scenario, a node that it is about, and the words with which it must fail when that node is disabled. */
const SUBJECTS = [
  ["melee-sweeps-an-arc", "commands:melee", "hit", "It takes 10"],
  ["heavy-strike-hits-one", "commands:heavy-strike", "hit", "It takes 35"],
  ["leap-crosses-the-chasm", "machine:dungeon-hero", "leaps", "in the state Leaping"],
  ["leap-is-clamped", "commands:leap", "arc", "He goes 7 m"],
  ["leap-is-refused", "commands:careful-leap", "arc", "It costs no cooldown"],
  ["whirlwind-pulses", "commands:whirlwind", "spin", "He spins"],
  ["whirlwind-slows-the-hero", "machine:dungeon-hero", "whirl-hold", "The pointer steers him"],
  ["odd-fan-is-centred", "commands:shard-blast", "fan", "There are 5 shards"],
  ["even-fan-is-centred", "commands:even-blast", "fan", "There are 4 shards"],
  ["thrown-axe-flies-through", "commands:throwing-axe", "throw", "It is still there"],
  ["axe-hammer-slows-all", "commands:axe-hammer", "hit", "It takes 20"],
  ["speed-buff-hastens", "commands:speed-buff", "haste", "It lasts 5 s"],
  ["held-button-keeps-going", "machine:dungeon-hero", "hold", "Holding fells the skeleton"],
  ["monster-hits-on-time", "commands:dungeon-maul", "hit", "The blow takes 6"],
  ["monster-misses-out-of-range", "machine:dungeon-monster", "strikes", "It swings"],
  ["monster-misses-out-of-angle", "steering:dungeon-spread", "face", "It is part of the way round"],
  ["monsters-spread-round", "steering:dungeon-spread", "apart", "None touches another"],
  ["monster-finds-the-way", "steering:dungeon-seek", "chase", "It finds him"],
  ["idle-hero-falls", "commands:dungeon-ambush", "rise", "Four rise in ambush"],
  ["hero-clears-the-crypt", "commands:dungeon-open-gate", "open", "should be won"],
  ["hero-crosses-the-chasm", "commands:dungeon-crypt-reward", "learn-heavy-strike", "He has the crypt's unlocks"],
  ["hero-fells-the-king", "commands:dungeon-chasm-reward", "learn-shard-blast", "He has all unlocks"],
];

/** Values that the scenarios must notice, where no node can be taken away. */
const MISTUNINGS = [
  ["melee-sweeps-an-arc", "commands:melee", "nodes.hit.params.angle", 180, "One beside the arc"],
  ["melee-sweeps-an-arc", "commands:melee", "nodes.hit.params.knockback", 0, "knocked back 0.4 m"],
  ["whirlwind-pulses", "commands:whirlwind", "nodes.pulse.params.seconds", 0.3, "The second comes"],
  ["whirlwind-slows-the-hero", "effect:dungeon-whirling", "speed", 1, "at 2.7 m/s"],
  ["axe-hammer-slows-all", "effect:dungeon-chilled", "seconds", 2.9, "The slow lasts 3 s"],
  ["speed-buff-hastens", "effect:dungeon-hasted", "speed", 1, "He runs at 1.5"],
  ["monster-hits-on-time", "commands:dungeon-maul", "nodes.start.params.windUp", 0.3, "The wind-up does no harm"],
  ["monster-misses-out-of-range", "commands:dungeon-maul", "nodes.hit.params.range", 2, "It misses"],
  ["monster-misses-out-of-angle", "commands:dungeon-maul", "nodes.hit.params.angle", 180, "It misses"],
  ["monster-finds-the-way", "steering:dungeon-seek", "nodes.chase.params.byPath", false, "It finds him"],
] as const;

test("the example has no problems, its files are canonical, and every test scenario is shown to be able to fail", () => {
  expect([diagnostics, untidyFiles]).toEqual([[], []]);
  expect(testScenarios).toEqual(SUBJECTS.map(([id]) => id).sort());
});

test.each(SUBJECTS)("%s passes, and fails once %s loses its node %s", (id, graph, node, words) => {
  expect(testScenario(documents, id)).toEqual({ id, passed: true });
  expect(testScenario(edited(graph, { [`nodes.${node}.disabled`]: true }), id).message).toContain(words);
});

test.each(MISTUNINGS)("%s fails once %s has %s at %s", (id, document, path, value, words) => {
  expect(testScenario(edited(document, { [path]: value }), id).message).toContain(words);
});

test("the count and the spread on the card of the hero's own blast make the even fan", () => {
  const tuned = edited("commands:shard-blast", { "nodes.fan.params.count": 4, "nodes.fan.params.spread": 60 });
  const armed = tuned.map((each) => (each.id === "dungeon-even-hero" ? { ...each, abilities: ["shard-blast"] } : each));
  expect(testScenario(armed, "even-fan-is-centred").passed).toBe(true);
});

test("five skeletons that come from one side, hitting and shoving, leave no half of the ring open after 5 s", () => {
  const pack = [0, 1, 2, 3, 4].map((index) => ({
    actor: "dungeon-skeleton",
    position: [19 + (index % 2) * 0.7, 10 + index * 0.35],
    heading: 180,
  }));
  const spawns = [{ name: "hero", actor: "dungeon-hero", position: [14, 11] }, ...pack];
  const ambushed = edited("scenario:dungeon-sandbox", { spawns, spawners: [] });
  const world = new World({ documents: ambushed, scenario: "dungeon-sandbox" });
  while (world.tick < 300) world.step();
  const [hero, ...others] = Array.from(world.views(), ({ x, y }) => ({ x, y }));
  const bearings = others.map(({ x, y }) => Math.atan2(y - hero.y, x - hero.x)).sort((a, b) => a - b);
  const openings = bearings.map((bearing, index) => (bearings[index + 1] ?? bearings[0] + 2 * Math.PI) - bearing);
  expect(openings).toHaveLength(5);
  expect(Math.max(...openings)).toBeLessThan(Math.PI);
});

test("from each leaping stone the next is in view, clear of the HUD in the top and bottom quarters", () => {
  const { level, scenario } = new World({ documents, scenario: "dungeon-chasm" });
  const stones = level.decorations.filter(({ name }) => name === "Leaping stone").map(({ position }) => position);
  expect(stones).toHaveLength(6);
  for (const index of [0, 2, 4]) {
    const [from, to] = stones.slice(index);
    expect(Math.abs(to.x - from.x)).toBeLessThan(scenario.camera.view.x / 2);
    // Height is drawn straight up the screen.
    expect(Math.abs(to.y - to.z - (from.y - from.z))).toBeLessThan(scenario.camera.view.y / 4);
  }
});

test("a won level gives the same hashes when it is restored into fresh worlds along the way", () => {
  const result = runScenario(documents, "hero-clears-the-crypt", { verify: true });
  expect([result.outcome, result.divergence]).toEqual(["won", undefined]);
});

test("the hero takes his wounds down the stairs", () => {
  const unhealed = edited("commands:dungeon-crypt-reward", { "nodes.mend.disabled": true });
  const healthIn = (world: World) => [...world.views()].find(({ entity }) => entity === world.player)?.health;
  const crypt = new World({ documents: unhealed, scenario: "hero-clears-the-crypt" });
  while (!crypt.outcome && crypt.tick < 3600) crypt.step();
  expect(healthIn(crypt)).toBeLessThan(100);
  expect(healthIn(new World({ documents, scenario: "dungeon-chasm", carried: crypt.carryOut() }))).toBe(
    healthIn(crypt),
  );
});
