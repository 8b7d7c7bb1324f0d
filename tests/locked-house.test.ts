import { runScenario, testScenario, World } from "@rehearse/gameplay";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";

const { documents, diagnostics, untidyFiles, testScenarios, edited } = readExample("locked-house");

/** Each test scenario, a node that it is about, and the words with which it must fail when that node is disabled. */
const SUBJECTS = [
  ["wren-gets-out", "commands:combine-items", "combine", "become one item"],
  ["wren-gets-out", "commands:unlock-front-door", "open", "should be won"],
  ["ghoul-catches-wren", "machine:ghoul", "hurt", "A swipe frightens her"],
  ["clicks-go-by-type", "commands:look-and-pick-up", "look", "The key is taken and spoken of"],
  ["wrong-use-costs-nothing", "commands:use-item", "use", "The door gets its own line"],
  ["click-cancels-halfway", "machine:wren", "allow-walk", "Neither order is carried out"],
  ["magnet-is-out-of-reach", "commands:walk-up-to", "excuse", "The failure wire says why"],
  ["shots-spend-corks", "commands:shoot-a-cork", "empty", "An empty gun only clicks"],
];

test("the example has no problems, its files are canonical, and every test scenario is shown to be able to fail", () => {
  expect([diagnostics, untidyFiles]).toEqual([[], []]);
  expect(testScenarios).toEqual([...new Set(SUBJECTS.map(([id]) => id))].sort());
});

test.each(SUBJECTS)("%s passes, and fails once %s loses its node %s", (id, graph, node, words) => {
  expect(testScenario(documents, id)).toEqual({ id, passed: true });
  expect(testScenario(edited(graph, { [`nodes.${node}.disabled`]: true }), id).message).toContain(words);
});

test("the test of the corks also counts them", () => {
  const generous = edited("actor:cork-box", { "item.amount": 4 });
  expect(testScenario(generous, "shots-spend-corks").message).toContain("Two hits take two");
});

test("a won game gives the same hashes when it is restored into fresh worlds along the way", () => {
  const result = runScenario(documents, "wren-gets-out", { verify: true });
  expect([result.outcome, result.divergence]).toEqual(["won", undefined]);
});

test("reloading the same documents every few ticks changes nothing about a won game", () => {
  const [plain, reloaded] = [0, 1].map(() => new World({ documents, scenario: "wren-gets-out" }));
  while (!plain.outcome && plain.tick < 7200) {
    if (plain.tick % 47 === 0) expect(reloaded.reload(structuredClone(documents)).restarted).toEqual([]);
    plain.step();
    reloaded.step();
  }
  expect([reloaded.outcome, reloaded.hash()]).toEqual(["won", plain.hash()]);
});

/** The key is in exactly one place, magnet and string go together, and corks and wounds add up to what the box held. */
const NOTHING_IS_LOST = [
  'count("brass-key") + amountOf(self, "brass-key") + 1 - count("study-door") == 1',
  'count("magnet") + amountOf(self, "magnet") == count("string") + amountOf(self, "string")',
  '3 * count("cork-box") + amountOf(self, "cork") + (exists(named("ghoul")) ? 2 - named("ghoul").health : 2) == 3',
  "self.onFloor",
];

test.each([1, 2, 3])("a hundred wild clicks and drags, of seed %d, lose nothing that the puzzle needs", (seed) => {
  const notes = [];
  const world = new World({ documents, scenario: "locked-house", onNote: (note) => notes.push(note) });
  const holds = (expr) => world.runtime.evaluator(world.scenario.key, { expr }, "boolean")(world.player);
  const dice = fc.sample(fc.array(fc.nat(), { minLength: 5, maxLength: 5 }), { seed, numRuns: 100, unbiased: true });
  for (const [kind, thing, item, other, pause] of dice) {
    const pick = (list, roll) => list[roll % list.length];
    const { entity: target } = pick(world.views(), thing);
    const held = (roll) => pick(world.inventory(), roll)?.item;
    const gestures = [
      { gesture: "click", target },
      { gesture: "drag", item: held(item), target },
      { gesture: "drag", item: held(item), onItem: held(other) },
    ];
    world.step([{ type: "gesture", ...pick(gestures, kind), append: other % 4 === 0 }]);
    // A hit and a door's sequence each come a tick after what pays for them.
    const settled = () =>
      !world.stage.combat.pending.length && !world.runtime.ordersOf(world.named("study-door")).length;
    for (let tick = pause % 200; tick > 0 || !settled(); tick--) world.step();
    if (world.outcome) break;
    expect(NOTHING_IS_LOST.filter((rule) => !holds(rule))).toEqual([]);
  }
  expect([notes, world.inventory().length > 0 || world.outcome !== null]).toEqual([[], true]);
});
