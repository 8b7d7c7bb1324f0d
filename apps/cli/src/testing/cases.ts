// Finds a project's tests, among them those that are meant as tests and cannot be read.

import {
  type Diagnostic,
  type Document,
  type DocumentFile,
  type DocumentKey,
  documentKey,
  isError,
  nearestMatch,
  parseFileName,
  runGraphTest,
  type TestResult,
} from "@rehearse/bt-core";
import { hasExpectations } from "@rehearse/gameplay";
import { requireCode } from "../project/code/load.ts";
import { errorsStopping, type LoadedProject, loadProject, openFolder, readProject } from "../project/load.ts";
import { Refusal } from "../terminal/refusal.ts";
import { describeDiagnostic } from "../terminal/report.ts";

/** It has a `key` to run, or else it has `failed` already. */
export type Case = { readonly id: string; readonly file: string } & (
  | { readonly key: DocumentKey; readonly failed?: undefined }
  | { readonly key?: undefined; readonly failed: TestResult }
);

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

function caseIn({ path: file, document }: DocumentFile, loaded: LoadedProject, directory: string): Case | undefined {
  const { project, files, diagnostics } = loaded;
  const broken = (id: string, errors: readonly Diagnostic[]): Case => ({
    id,
    file,
    failed: failure(id, errors, directory),
  });
  if (!document || !project.kinds.has(document.kind)) {
    const { id = file, kind = "" } = parseFileName(file) ?? {};
    const meant = [kind, document?.kind ?? ""].map((each) => nearestMatch(each, project.kinds.keys()) ?? "");
    const errors = diagnostics.filter((diagnostic) => diagnostic.file === file && isError(diagnostic));
    return meant.some((each) => TEST_KINDS.includes(each)) ? broken(id, errors) : undefined;
  }
  const { id, kind } = document;
  const key = documentKey(document);
  // A duplicate fails the test that has the id.
  if (!TEST_KINDS.includes(kind) || files.get(key)?.path !== file) return undefined;
  const errors = errorsStopping(key, loaded);
  if (kind === "test") {
    // A stub can stand in for a node with errors, so those count only if the test itself runs into one.
    const { message } = errors.length > 0 ? runGraphTest(document, project, loaded.code.registry) : {};
    const kept = new Set([...files.values()].map(({ path }) => path));
    const stopped = errors.some((error) => !kept.has(error.file) || message?.includes(error.message));
    return stopped ? broken(id, errors) : { id, file, key };
  }
  const expects = hasExpectations(project, key);
  if (errors.length > 0) return expects || mayBeTest(document, loaded) ? broken(id, errors) : undefined;
  return expects ? { id, file, key } : undefined;
}

/** In the order of their files. `ofFolders` are the faults of folders, in which tests may lie unseen. */
function findCases(loaded: LoadedProject, ofFolders: readonly Diagnostic[], directory: string): Case[] {
  return [
    ...ofFolders
      .filter(isError)
      .map((error): Case => ({ id: error.file, file: error.file, failed: failure(error.file, [error], directory) })),
    ...loaded.read.flatMap((file) => caseIn(file, loaded, directory) ?? []),
  ];
}

/** Refuses a project whose code has mistakes, or that has no tests. */
export async function loadCases(directory: string): Promise<{ loaded: LoadedProject; cases: readonly Case[] }> {
  const json = { results: [] };
  const folder = openFolder(directory);
  const code = await requireCode(folder, directory, json);
  const { read, diagnostics } = readProject(folder);
  const loaded = loadProject({ read, diagnostics }, code);
  const cases = findCases(loaded, diagnostics, directory);
  if (cases.length > 0) return { loaded, cases };
  throw new Refusal(
    `There are no tests in ${JSON.stringify(directory)}. A test is an <id>.test.json file, or a scenario with expectations.`,
    { json },
  );
}
