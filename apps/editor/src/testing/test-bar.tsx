import { splitKey } from "@rehearse/bt-core";
import { hasExpectations } from "@rehearse/gameplay";
import { Bug, CircleCheck, CircleX, Play, Square } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { useCommands } from "../commands/commands.ts";
import type { Form } from "../fields/model/slot.ts";
import { Button } from "../ui/buttons.tsx";
import { FailureText } from "./failure-text.tsx";
import { debugFailure, runTests, stopTests, useTests, type Verdict } from "./test-runner.ts";

export function isTest({ project, key }: Form): boolean {
  return splitKey(key).kind === "test" || hasExpectations(project, key);
}

function VerdictLine({ passed, message }: Verdict): ReactNode {
  return (
    <>
      <strong className={passed ? "tone-success" : "tone-error"}>
        {passed ? <CircleCheck /> : <CircleX />}
        {passed ? "Passed" : "Failed"}
      </strong>
      <span>
        <FailureText message={message} />
      </span>
    </>
  );
}

/** Runs the open test, and shows its verdict until any document changes. */
export function TestBar({ form: { project, key } }: { readonly form: Form }): ReactNode {
  const running = useTests(({ waiting }) => waiting.includes(key));
  const latest = useTests(({ verdicts }) => verdicts.get(key));
  const verdict = latest?.project === project && !running ? latest : undefined;
  useCommands(useMemo(() => [{ title: "Run this test", group: "Document", run: () => runTests([key]) }], [key]));
  return (
    <div className="test-bar">
      <Button primary={!running} onClick={running ? stopTests : () => runTests([key])}>
        {running ? <Square /> : <Play />}
        {running ? "Stop test" : "Run test"}
      </Button>
      <output aria-label="Verdict">
        {verdict ? (
          <VerdictLine {...verdict} />
        ) : (
          <span className="soft">{running ? "Running…" : "Not run since the last change"}</span>
        )}
      </output>
      {verdict?.at && (
        <Button onClick={() => debugFailure(key, verdict)}>
          <Bug /> Debug
        </Button>
      )}
    </div>
  );
}
