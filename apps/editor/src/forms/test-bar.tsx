import { type DocumentKey, type Project, splitKey, type TestResult } from "@rehearse/bt-core";
import { CircleCheck, CircleX, Play, Square } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { useCommands } from "../commands/commands.ts";
import type { Form } from "../fields/slot.ts";
import { hasExpectations } from "../state/game-rules.ts";
import { currentProject } from "../state/project-store.ts";
import { Button } from "../ui/buttons.tsx";
import type { TestRequest } from "./test-worker.ts";

type Verdict = Omit<TestResult, "id">;

/** A run speaks only of the documents that it began with. It has no verdict until it ends. */
interface Run {
  readonly project: Project;
  readonly verdict?: Verdict;
}

export function isTest({ project, key }: Form): boolean {
  return splitKey(key).kind === "test" || hasExpectations(project, key);
}

/** Gives a way to stop it. */
function startTest(project: Project, key: DocumentKey, end: (verdict: Verdict) => void): () => void {
  const worker = new Worker(new URL("./test-worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<TestResult>) => end(data);
  worker.onerror = ({ message }) =>
    end({ passed: false, message: `The test could not be run. ${message ?? "Check that the server is running."}` });
  worker.postMessage({ key, documents: [...project.documents.values()] } satisfies TestRequest);
  return () => worker.terminate();
}

function VerdictLine({ passed, message }: Verdict): ReactNode {
  return (
    <>
      <strong className={passed ? "tone-success" : "tone-error"}>
        {passed ? <CircleCheck /> : <CircleX />}
        {passed ? "Passed" : "Failed"}
      </strong>
      <span>{message}</span>
    </>
  );
}

/** Runs the open test, and shows its verdict until any document changes. */
export function TestBar({ form: { project, key } }: { readonly form: Form }): ReactNode {
  const [latest, setRun] = useState<Run>();
  const run = latest?.project === project ? latest : undefined;
  const running = run !== undefined && !run.verdict;
  useEffect(() => {
    if (run && !run.verdict) return startTest(run.project, key, (verdict) => setRun({ ...run, verdict }));
    return undefined;
  }, [run, key]);
  const command = useMemo(
    () => ({ title: "Run this test", group: "Document", run: () => setRun({ project: currentProject() }) }),
    [],
  );
  useCommands(useMemo(() => [command], [command]));
  return (
    <div className="test-bar">
      <Button primary={!running} onClick={running ? () => setRun(undefined) : command.run}>
        {running ? <Square /> : <Play />}
        {running ? "Stop test" : "Run test"}
      </Button>
      <output aria-label="Verdict">
        {run?.verdict ? (
          <VerdictLine {...run.verdict} />
        ) : (
          <span className="soft">{running ? "Running…" : "Not run since the last change"}</span>
        )}
      </output>
    </div>
  );
}
