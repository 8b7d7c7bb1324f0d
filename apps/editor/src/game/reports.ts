import { type ReloadReport, splitKey } from "@rehearse/bt-core";

function agents(count: number): string {
  return count === 1 ? "1 agent" : `${count} agents`;
}

/** What a reload disturbed, a sentence each. Empty if everything went on. */
export function disturbances({ restarted, resetKeys }: ReloadReport): string[] {
  return [
    ...restarted.map(
      ({ label, cause, parent, agents: count }) =>
        `"${label}" was ${cause} while running, so ${parent === null ? "the graph" : `"${parent}"`} restarted in ${agents(count)}.`,
    ),
    ...resetKeys.map((key) => `The key "${key}" has a new type, so it is back at its default.`),
  ];
}

export function describeReport(report: ReloadReport): string {
  const [problem] = report.problems;
  if (!report.applied)
    return `Reload refused${problem ? ` for ${splitKey(problem.document).id}: ${problem.message}` : "."}`;
  const kept = report.kept > 0 ? [`${agents(report.kept)} went on undisturbed.`] : [];
  return ["Reloaded.", ...disturbances(report), ...kept].join(" ");
}
