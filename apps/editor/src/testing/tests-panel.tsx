import { compareText, coverageOf, type DocumentKey, type Project, splitKey, timeAt } from "@rehearse/bt-core";
import { testsIn } from "@rehearse/gameplay";
import { Bug, CircleCheck, CircleDashed, CircleX, LoaderCircle, Play, Square } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import type { Command } from "../commands/commands.ts";
import { gamesIn } from "../documents/games.ts";
import { usePlayer } from "../game/player-store.ts";
import { useProject } from "../state/project-store.ts";
import { openDocument } from "../state/view-store.ts";
import { Button, IconButton } from "../ui/buttons.tsx";
import { FilterBox } from "../ui/filter-box.tsx";
import { FailureText } from "./failure-text.tsx";
import { debugFailure, reachedBy, runTests, stopTests, useTests } from "./test-runner.ts";
import "./testing.css";

/** In a project of several games, those of the one that runs. */
function testsInView(): DocumentKey[] {
  const files = useProject.getState();
  const { apart } = gamesIn(files);
  const scenario = `scenario:${usePlayer.getState().scenario}`;
  return testsIn(files.project)
    .filter((key) => !apart(key, scenario))
    .sort((a, b) => compareText(splitKey(a).id, splitKey(b).id));
}

export const runAllTests: Command = { title: "Run all tests", group: "Tests", run: () => runTests(testsInView()) };

function Line({ project, testKey: key }: { readonly project: Project; readonly testKey: DocumentKey }): ReactNode {
  const verdict = useTests(({ verdicts }) => verdicts.get(key));
  const place = useTests(({ waiting }) => waiting.indexOf(key));
  const tick = useTests((tests) => (place === 0 ? tests.tick : 0));
  const state = place === 0 ? "running" : place > 0 || !verdict ? "not run" : verdict.passed ? "passed" : "failed";
  const Icon = { running: LoaderCircle, "not run": CircleDashed, passed: CircleCheck, failed: CircleX }[state];
  const isStale = verdict !== undefined && verdict.project !== project && place < 0;
  const { id } = splitKey(key);
  return (
    <li className="test-line" data-state={state} data-stale={isStale || undefined}>
      <button type="button" className="line" onClick={() => openDocument(key)}>
        <Icon role="img" aria-label={state} aria-hidden={false} />
        <strong>{id}</strong>
        <span>{state === "failed" ? <FailureText message={verdict?.message} /> : tick > 0 && timeAt(tick)}</span>
        {isStale && <span className="soft clipped">before an edit</span>}
      </button>
      {state === "failed" && verdict && (
        <Button aria-label={`Debug ${id}`} onClick={() => debugFailure(key, verdict)}>
          <Bug /> Debug
        </Button>
      )}
      <IconButton icon={Play} label={`Run ${id}`} onClick={() => runTests([key])} />
    </li>
  );
}

function Summary({ project, keys }: { readonly project: Project; readonly keys: readonly DocumentKey[] }): ReactNode {
  const { verdicts, waiting, total, showsCoverage } = useTests();
  const done = keys.flatMap((key) => verdicts.get(key) ?? []);
  const failed = done.filter(({ passed }) => !passed).length;
  const graphs =
    showsCoverage && done.length > 0 ? [...project.dependenciesOf(keys)].filter((key) => project.isGraph(key)) : [];
  const reached = reachedBy(verdicts);
  const missed = graphs.reduce((sum, graph) => sum + coverageOf(project, graph, reached).unreached.length, 0);
  const counts =
    done.length > 0
      ? `${done.length - failed} passed, ${failed} failed${graphs.length > 0 ? `, ${missed} nodes without a test` : ""}`
      : "";
  return (
    <span className="tests-summary soft" role="status" aria-label="Test results">
      {waiting.length > 0 && <progress aria-label="Tests done" max={total} value={total - waiting.length} />}
      {waiting.length > 0 ? `${total - waiting.length} of ${total}` : counts}
    </span>
  );
}

export function TestsPanel(): ReactNode {
  const project = useProject((state) => state.project);
  const scenario = usePlayer((player) => player.scenario);
  const isRunning = useTests(({ waiting }) => waiting.length > 0);
  const showsCoverage = useTests((tests) => tests.showsCoverage);
  const failing = useTests(({ verdicts }) => verdicts);
  const [filter, setFilter] = useState("");
  const all = useMemo(testsInView, [project, scenario]);
  const keys = all.filter((key) => splitKey(key).id.toLowerCase().includes(filter.trim().toLowerCase()));
  const hasFailed = (key: DocumentKey): number => Number(failing.get(key)?.passed === false);
  if (all.length === 0)
    return (
      <p className="empty">
        There are no tests yet. Give a scenario an expectation, or choose “Make a test” in a graph's menu.
      </p>
    );
  return (
    <div className="pane">
      <div className="debug-form">
        <Button
          primary={!isRunning}
          disabled={keys.length === 0}
          onClick={isRunning ? stopTests : () => runTests(keys)}
        >
          {isRunning ? <Square /> : <Play />}
          {isRunning ? "Stop" : `Run ${keys.length}`}
        </Button>
        <FilterBox of="tests" value={filter} onChange={setFilter} />
        <Summary project={project} keys={keys} />
        <label className="tests-summary">
          <input
            type="checkbox"
            checked={showsCoverage}
            onChange={({ target }) => useTests.setState({ showsCoverage: target.checked })}
          />
          Coverage
        </label>
      </div>
      <ul className="pane-body" aria-label="Tests of the game">
        {keys
          .toSorted((a, b) => hasFailed(b) - hasFailed(a))
          .map((key) => (
            <Line key={key} project={project} testKey={key} />
          ))}
      </ul>
    </div>
  );
}
