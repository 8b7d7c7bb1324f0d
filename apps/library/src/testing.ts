// `rehearse/testing`. All that is exported here is promised for good.
export * from "@rehearse/api/testing";

export interface ProjectTest {
  /** The document's. */
  readonly id: string;
  /** Rejects with the file and the cause, if the test fails. */
  run(): Promise<void>;
}

/** The build puts the command's part beside this one. It reads files, so only Node can load it. */
const RUNNER = "../cli/project-tests.js";

/** The tests that `rehearse test` would run, for any test runner. A `seed` replaces each scenario's own. */
export async function projectTests(folder: string, { seed }: { readonly seed?: number } = {}): Promise<ProjectTest[]> {
  const runner = await import(/* @vite-ignore */ new URL(RUNNER, import.meta.url).href);
  return runner.projectTests(folder, seed);
}
