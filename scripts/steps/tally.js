import { existsSync, readFileSync } from "node:fs";

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

/**
 * A stage that holds no tests, such as the linter, counts only when it fails.
 * @param {number} status
 * @returns {Tally}
 */
export function tallyOfCheck(status) {
  return { passed: 0, failed: Number(status !== 0), skipped: 0 };
}

/** How to count the JSON report of each runner. */
const COUNTERS = {
  /** @param {{ numPassedTests: number, numFailedTests: number, numPendingTests: number }} report */
  vitest: (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }),
  /** @param {{ stats: { expected: number, unexpected: number, flaky: number, skipped: number } }} report */
  playwright: ({ stats }) => ({
    passed: stats.expected,
    failed: stats.unexpected + stats.flaky,
    skipped: stats.skipped,
  }),
  /** @param {{ results?: { passed: boolean }[] }} report */
  rehearse: ({ results = [] }) => {
    const passed = results.filter((result) => result.passed).length;
    return { passed, failed: results.length - passed, skipped: 0 };
  },
};

/**
 * A runner that ended badly, left no report or passed no test counts as a failure, whatever else it says.
 * @param {keyof typeof COUNTERS} runner
 * @param {number} status
 * @param {string} reportFile
 * @returns {Tally}
 */
export function tallyOfRunner(runner, status, reportFile) {
  const text = existsSync(reportFile) ? readFileSync(reportFile, "utf8") : "";
  const tally = text ? COUNTERS[runner](JSON.parse(text)) : tallyOfCheck(1);
  return status !== 0 || tally.passed === 0 ? { ...tally, failed: Math.max(1, tally.failed) } : tally;
}

/** @param {Tally[]} tallies */
export function describeTallies(tallies) {
  const total = (/** @type {keyof Tally} */ key) => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return `${total("passed")} passed, ${total("failed")} failed${total("skipped") ? `, ${total("skipped")} skipped` : ""}`;
}
