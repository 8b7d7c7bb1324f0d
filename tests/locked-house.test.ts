import { runScenario, testScenario, World } from "@rehearse/gameplay";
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
