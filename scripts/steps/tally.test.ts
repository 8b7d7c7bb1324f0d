import { expect, onTestFinished, test } from "vitest";
import { TemporaryProject } from "../../tests/project.fixture.ts";
import { describeTallies, tallyOfCheck, tallyOfRunner } from "./tally.js";

function tally(runner, status, report) {
  const project = new TemporaryProject({ files: report ? { "report.json": report } : {} });
  onTestFinished(() => project.dispose());
  return tallyOfRunner(runner, status, project.path("report.json"));
}

test("the closing line totals the runners' reports and the checks that failed", () => {
  const tallies = [
    tallyOfCheck(0),
    tallyOfCheck(2),
    tally("vitest", 1, { numPassedTests: 10, numFailedTests: 2, numPendingTests: 1 }),
    tally("rehearse", 1, { results: [{ passed: true }, { passed: false }] }),
    tally("playwright", 0, { stats: { expected: 5, unexpected: 0, flaky: 0, skipped: 0 } }),
  ];
  expect(describeTallies(tallies)).toBe("16 passed, 4 failed, 1 skipped");
});

test("a runner that crashes, reports nothing or skips everything has failed", () => {
  expect(tally("vitest", 1, { numPassedTests: 10, numFailedTests: 0, numPendingTests: 0 }).failed).toBe(1);
  expect(tally("vitest", 0, undefined).failed).toBe(1);
  expect(tally("playwright", 0, { stats: { expected: 0, unexpected: 0, flaky: 0, skipped: 5 } }).failed).toBe(1);
});
