import {
  type Diagnostic,
  type Document,
  type DocumentFile,
  documentKey,
  isError,
  nearestMatch,
  parseFileName,
  runGraphTest,
  type TestResult,
} from "@rehearse/bt-core";
import { gameRegistry, hasExpectations, prepareScenario, testScenario } from "@rehearse/gameplay";
import { errorsStopping, type LoadedProject, loadProject, openFolder, readProject } from "../project/load.ts";
import { Refusal } from "../refusal.ts";
import { describeDiagnostic, type Report } from "../terminal/report.ts";

const TEST_KINDS = ["test", "scenario"];
const MOST_ERRORS_SHOWN = 5;

function failure(id: string, errors: readonly Diagnostic[], directory: string): TestResult {
  const lines = errors.slice(0, MOST_ERRORS_SHOWN).map((error) => describeDiagnostic(error, directory));
  if (errors.length > lines.length) lines.push(`The check command lists ${errors.length - lines.length} more.`);
  return { id, passed: false, message: lines.join(" ") };
}

/** A scenario whose expectations or base cannot be read may well be a test, and must not pass for one without any. */
function mayBeTest(scenario: Document, { project }: LoadedProject): boolean {
  const lostBase = scenario.extends && project.baseOf(documentKey(scenario)) === undefined;
  return Boolean(lostBase) || scenario.expectations !== undefined || scenario.expectedOutcome !== undefined;
}

/** Runs the test in a file, if it holds one. A file that looks meant as one but is broken has failed. */
async function testFile(
  { path, document }: DocumentFile,
  loaded: LoadedProject,
  directory: string,
): Promise<TestResult | undefined> {
  const { project, files, diagnostics } = loaded;
  if (!document || !project.kinds.has(document.kind)) {
    const { id = path, kind = "" } = parseFileName(path) ?? {};
    const meant = [kind, document?.kind ?? ""].map((each) => nearestMatch(each, project.kinds.keys()) ?? "");
    const errors = diagnostics.filter((diagnostic) => diagnostic.file === path && isError(diagnostic));
    return meant.some((each) => TEST_KINDS.includes(each)) ? failure(id, errors, directory) : undefined;
  }
  const { id, kind } = document;
  const key = documentKey(document);
  // A duplicate fails the test that has the id.
  if (!TEST_KINDS.includes(kind) || files.get(key)?.path !== path) return undefined;
  const errors = errorsStopping(key, loaded);
  if (kind === "test") {
    // A stub can stand in for a node with errors, so those count only if the test itself has run into one.
    const result = runGraphTest(document, project, gameRegistry);
    const kept = new Set([...files.values()].map((file) => file.path));
    const stopped = errors.some(({ file, message }) => !kept.has(file) || result.message?.includes(message));
    return stopped ? failure(id, errors, directory) : result;
  }
  const expects = hasExpectations(project, key);
  if (errors.length > 0) return expects || mayBeTest(document, loaded) ? failure(id, errors, directory) : undefined;
  if (expects) await prepareScenario(project, key);
  return expects ? { ...testScenario(project.documents.values(), key), id } : undefined;
}

export async function test(directory: string, progress: (lines: readonly string[]) => void): Promise<Report> {
  const { read, diagnostics } = readProject(openFolder(directory));
  const loaded = loadProject({ read, diagnostics });
  const results: (TestResult & { file: string })[] = [];
  const record = (file: string, result: TestResult | undefined): void => {
    if (!result) return;
    results.push({ ...result, file });
    progress(result.passed ? [`ok    ${result.id}`] : [`FAIL  ${result.id}`, `      ${result.message}`]);
  };
  for (const error of diagnostics.filter(isError)) record(error.file, failure(error.file, [error], directory));
  for (const file of read) record(file.path, await testFile(file, loaded, directory));
  if (results.length === 0) {
    throw new Refusal(
      `There are no tests in ${JSON.stringify(directory)}. A test is an <id>.test.json file, or a scenario with expectations.`,
      { json: { results } },
    );
  }
  const failed = results.filter(({ passed }) => !passed).length;
  return { failed: failed > 0, json: { results }, lines: ["", `${results.length - failed} passed, ${failed} failed`] };
}
