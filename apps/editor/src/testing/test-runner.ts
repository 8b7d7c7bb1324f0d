import { addReached, type DocumentKey, type Project, type Reached, splitKey } from "@rehearse/bt-core";
import type { ScenarioResult } from "@rehearse/gameplay";
import { create } from "zustand";
import { revisit } from "../game/link.ts";
import { useCode } from "../state/code-store.ts";
import { useCanvasMarks } from "../state/marks-store.ts";
import { currentProject, useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { openDocument } from "../state/view-store.ts";
import type { RunHash, TestNews, TestRequest } from "./test-worker.ts";

/** It speaks only of the documents that it was run on. */
export interface Verdict extends ScenarioResult {
  readonly project: Project;
  readonly reached: Reached;
}

interface TestsState {
  readonly verdicts: ReadonlyMap<DocumentKey, Verdict>;
  /** The first of them is running, and has come to `tick`. */
  readonly waiting: readonly DocumentKey[];
  readonly tick: number;
  /** How many the latest run began with. */
  readonly total: number;
  readonly showsCoverage: boolean;
}

export const useTests = create<TestsState>(() => ({
  verdicts: new Map(),
  waiting: [],
  tick: 0,
  total: 0,
  showsCoverage: false,
}));

const NO_WORKER = "Check that the server is running.";
let running: Worker | undefined;

function hire(project: Project, request: Omit<TestRequest, "documents" | "code">): Worker {
  const worker = new Worker(new URL("./test-worker.ts", import.meta.url), { type: "module" });
  worker.postMessage({
    ...request,
    code: useCode.getState().url,
    documents: [...project.documents.values()],
  } satisfies TestRequest);
  return worker;
}

export function stopTests(): void {
  running?.terminate();
  running = undefined;
  useTests.setState({ waiting: [] });
}

/** Runs tests on the documents as the editor shows them, in place of any that are running. */
export function runTests(keys: readonly DocumentKey[]): void {
  const project = currentProject();
  const take = (key: DocumentKey, verdict: Omit<Verdict, "project">): void => {
    useTests.setState(({ verdicts, waiting }) => ({
      verdicts: new Map(verdicts).set(key, { ...verdict, project }),
      waiting: waiting.filter((each) => each !== key),
      tick: 0,
    }));
    if (useTests.getState().waiting.length === 0) stopTests();
  };
  stopTests();
  if (keys.length === 0) return;
  useTests.setState({ waiting: keys, total: keys.length, tick: 0 });
  running = hire(project, { keys });
  running.onmessage = ({ data }: MessageEvent<TestNews>) =>
    data.result ? take(data.key, { ...data.result, reached: data.reached }) : useTests.setState({ tick: data.tick });
  running.onerror = ({ message = NO_WORKER }) => {
    for (const key of useTests.getState().waiting)
      take(key, {
        id: splitKey(key).id,
        passed: false,
        message: `The test could not be run. ${message}`,
        reached: new Map(),
      });
  };
}

export function hashOfRun(project: Project, key: DocumentKey, ticks: number): Promise<RunHash> {
  const worker = hire(project, { keys: [key], ticks });
  return new Promise<RunHash>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message = NO_WORKER }) => resolve({ error: message });
  }).finally(() => worker.terminate());
}

/** Goes to where a test failed: a scenario's moment in the debugger, or a graph test's table. */
export function debugFailure(key: DocumentKey, { at, message = "" }: Verdict): void {
  if (at) notify(message.replaceAll("`", ""), "error");
  if (at) revisit(at);
  else openDocument(key);
}

/** What the latest runs of the tests that still exist have reached. */
export function reachedBy(verdicts: TestsState["verdicts"]): Reached {
  const reached: Reached = new Map();
  for (const [key, verdict] of verdicts) if (currentProject().documents.has(key)) addReached(reached, verdict.reached);
  return reached;
}

useProject.subscribe(({ project }, before) => project !== before.project && running && stopTests());
useTests.subscribe(({ verdicts, showsCoverage }, before) => {
  if (verdicts === before.verdicts && showsCoverage === before.showsCoverage) return;
  useCanvasMarks.setState({ reached: showsCoverage && verdicts.size > 0 ? reachedBy(verdicts) : undefined });
});
