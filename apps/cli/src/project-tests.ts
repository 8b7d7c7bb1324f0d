// What `rehearse/testing` loads in order to run a project's tests in another test runner.
import { describeError } from "./terminal/report.ts";
import { loadCases } from "./testing/cases.ts";
import { runTrial } from "./testing/trials.ts";

export async function projectTests(directory: string, seed?: number): Promise<{ id: string; run(): Promise<void> }[]> {
  const { loaded, cases } = await loadCases(directory).catch((error: unknown) => {
    throw new Error(describeError(error).join("\n"));
  });
  return cases.map(({ id, file, key, failed }) => ({
    id,
    async run() {
      const { passed, message } =
        failed ?? (await runTrial(loaded.project, loaded.code.registry, { key, seed, covers: false }));
      if (!passed) throw new Error(`${file}: ${message}`);
    },
  }));
}
