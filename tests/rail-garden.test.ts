import { runScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";
import { off, testExample } from "./example-tests.fixture.ts";

const example = readExample("rail-garden");
const { documents } = example;

/** Each test scenario, a change to what it is about, and the words with which it must then fail. */
const SUBJECTS = [
  ["visitor-sees-every-sight", "tree:garden-guide", off("to-fountain"), "stops by the fountain"],
  ["guide-waits-for-a-dawdler", "commands:garden-show", off("await"), "No sight counts"],
  ["springies-never-stick", "level:rail-garden", { "rails.2.onHit": "wait" }, "Both turn"],
  ["springies-never-stick", "machine:garden-springy", off("meets"), "again and again"],
  ["traffic-keeps-going", "level:rail-garden", { "walls.3.y": 16.8 }, "No cart is ever held up"],
  ["traffic-keeps-going", "level:rail-garden", { "rails.3.speed": 2 }, "fast along its sides"],
  ["traffic-keeps-going", "level:rail-garden", { "rails.4.atEnd": "stop" }, "Ducks are destroyed"],
  ["whistle-calls-the-springies", "commands:garden-whistle", off("summon"), "Both gather"],
  ["whistle-calls-the-springies", "commands:garden-whistle", off("dismiss"), "They part again"],
];

testExample(example, SUBJECTS);

test("a won game gives the same hashes when it is restored into fresh worlds along the way", () => {
  const result = runScenario(documents, "visitor-sees-every-sight", { verify: true });
  expect([result.outcome, result.divergence]).toEqual(["won", undefined]);
});

test("reloading the same documents every few ticks changes nothing", () => {
  const [plain, reloaded] = [0, 1].map(() => new World({ documents, scenario: "visitor-sees-every-sight" }));
  while (plain.tick < 900) {
    if (plain.tick % 47 === 0) expect(reloaded.reload(structuredClone(documents)).restarted).toEqual([]);
    plain.step();
    reloaded.step();
  }
  expect(reloaded.hash()).toBe(plain.hash());
});
