import { runScenario, World } from "@rehearse/gameplay";
import { expect, test } from "vitest";
import { readExample } from "./example.fixture.ts";
import { off, testExample } from "./example-tests.fixture.ts";

const example = readExample("anomaly-shift");
const { documents } = example;

/** Each test scenario, a change to what it is about, and the words with which it must then fail. */
const SUBJECTS = [
  ["inspector-finds-all-four", "machine:shift-inspector", off("shoot"), "should be won"],
  ["inspector-finds-all-four", "machine:shift-exhibit", off("mark-copy"), "One is moved, one missing"],
  ["clocking-out-early-loses", "machine:shift-inspector", off("clock-out"), "should be lost"],
  ["walls-hide-anomalies", "level:anomaly-shift", { "walls.4.height": 1 }, "The wall hides the third"],
  ["film-runs-out", "machine:shift-inspector", off("pulls-up"), "while reading"],
];

testExample(example, SUBJECTS);

test("the seed chooses the anomalies, and every choice can be found", () => {
  const choices = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const world = new World({ documents, scenario: "inspector-finds-all-four", seed });
    while (!world.outcome) world.step();
    expect(world.outcome).toBe("won");
    return String(world.cameraGear.clipboard.verdict.found.map(({ description }) => description).sort());
  });
  expect(new Set(choices).size).toBe(8);
});

test("a won game gives the same hashes when it is restored into fresh worlds along the way", () => {
  const result = runScenario(documents, "inspector-finds-all-four", { verify: true });
  expect([result.outcome, result.divergence]).toEqual(["won", undefined]);
});
