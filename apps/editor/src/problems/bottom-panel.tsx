import { useCommands } from "../commands/commands.ts";
import { AgentsPanel } from "../debug/agents-panel.tsx";
import { TimelinePanel } from "../debug/timeline-panel.tsx";
import { runAllTests, TestsPanel } from "../testing/tests-panel.tsx";
import "./bottom-panel.css";
import { blamingFiles, isError, NONE, type Problem, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { CircleCheck, Eraser } from "lucide-react";
import { Tabs } from "radix-ui";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { usePlayer } from "../game/player-store.ts";
import { describeReport } from "../game/reports.ts";
import { LiveQueue } from "../queue/live-queue.tsx";
import { isQueued } from "../queue/order-lines.ts";
import { useSaving } from "../saving/saving-store.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { problemInWords } from "../state/problem-words.ts";
import { useProject } from "../state/project-store.ts";
import type { Tone } from "../state/toasts.ts";
import { openDocument } from "../state/view-store.ts";
import { IconButton } from "../ui/buttons.tsx";
import { ToneIcon } from "../ui/icons.tsx";
import { Messages } from "./messages.tsx";
import { placeName } from "./place-name.ts";

interface Line {
  readonly key: string | number;
  readonly tone: Tone;
  readonly text: string;
  readonly place: string;
  readonly jump?: () => void;
}

const MOST_LINES = 200;

function Lines({ lines, empty }: { readonly lines: readonly Line[]; readonly empty: ReactNode }): ReactNode {
  if (lines.length === 0) return <p className="empty empty-line">{empty}</p>;
  return (
    <ul>
      {lines.slice(0, MOST_LINES).map(({ key, tone, text, place, jump }) => (
        <li key={key}>
          <button type="button" className="line" onClick={jump} disabled={!jump}>
            <ToneIcon tone={tone} />
            <span>{text}</span>
            <span className="soft clipped">{place}</span>
          </button>
        </li>
      ))}
      {lines.length > MOST_LINES && <li className="line soft">and {lines.length - MOST_LINES} more</li>}
    </ul>
  );
}

function useProblemLines(): Line[] {
  const { project, problems } = useProject();
  const diagnostics = useSaving((saving) => saving.diagnostics);
  const ofFiles = diagnostics.map(({ severity, message, file, line, column }) => ({
    severity,
    text: message,
    place: [file, line, column].filter(Boolean).join(":"),
  }));
  const refused = diagnostics.filter(isError).map(({ file }) => file);
  const textOf = (problem: Problem): string => {
    const blamed = blamingFiles(project, problem, refused);
    return blamed === problem ? problem.message : problemInWords(project, blamed);
  };
  const ofDocuments = problems.map((problem) => ({
    severity: problem.severity,
    text: textOf(problem),
    place: placeName(project, problem.document, problem.node),
    jump: () => openDocument(problem.document, problem),
  }));
  return [...ofFiles, ...ofDocuments]
    .sort((a, b) => Number(isError(b)) - Number(isError(a)))
    .map((line, key) => ({ ...line, key, tone: line.severity }));
}

function Log(): ReactNode {
  const log = useGame((game) => game.log);
  const project = useProject((state) => state.project);
  const playing = usePlayer((player) => player.scenario);
  const lines = log.toReversed().map((entry): Line => {
    const elsewhere = entry.scenario === undefined || entry.scenario === playing ? "" : ` in ${entry.scenario}`;
    const time = (tick: number): string => `${(tick / TICKS_PER_SECOND).toFixed(2)} s${elsewhere}`;
    if (entry.report) {
      return {
        key: entry.id,
        tone: entry.report.applied ? "info" : "error",
        text: describeReport(entry.report),
        place: time(entry.tick),
      };
    }
    const { kind, text, tick, agent, label, document, node } = entry.note;
    const who = label ?? (agent === NONE ? "" : `agent ${agent}`);
    return {
      key: entry.id,
      tone: kind === "fault" ? "error" : "info",
      text,
      place: [placeName(project, document, node), who, time(tick)].filter(Boolean).join(" · "),
      jump: () => openDocument(document, { node }),
    };
  });
  return <Lines lines={lines} empty="Log nodes, and reloads that restart something, write here." />;
}

/** Those that are of no use in a few lines. */
const ROOMY_TABS = [
  { value: "timeline", title: "Timeline", Panel: TimelinePanel },
  { value: "agents", title: "Agents", Panel: AgentsPanel },
  { value: "tests", title: "Tests", Panel: TestsPanel },
];

export function BottomPanel({ onNeedRoom }: { onNeedRoom(): void }): ReactNode {
  const [chosen, setTab] = useState<string>();
  const problems = useProblemLines();
  const logged = useGame(({ log }) => log.length);
  const faulted = useGame(({ log }) => log.some(({ note }) => note?.kind === "fault"));
  const queued = useTrace(({ trace }) => trace?.orders.filter(isQueued).length ?? 0);
  const hasOrders = useTrace(({ trace }) => Boolean(trace?.orders.length));
  const isSound = problems.length === 0;
  // Until a tab is chosen, the queue takes the room that no problem needs.
  const tab = chosen ?? (isSound && hasOrders ? "queue" : "problems");
  const choose = (next: string): void => {
    setTab(next);
    if (ROOMY_TABS.some(({ value }) => value === next)) onNeedRoom();
  };
  const chooser = useRef(choose);
  useCommands(
    useMemo(() => {
      const run = (): void => {
        chooser.current("tests");
        runAllTests.run();
      };
      return [{ ...runAllTests, run }];
    }, []),
  );
  const none = (
    <>
      <CircleCheck className="tone-success" /> No problems
    </>
  );
  return (
    <Tabs.Root className="pane" value={tab} onValueChange={choose}>
      <header className="pane-header bottom-tabs">
        <Tabs.List className="tabs" aria-label="Reports">
          <Tabs.Trigger value="problems">
            Problems {problems[0] && <span className={`count tone-${problems[0].tone}`}>{problems.length}</span>}
          </Tabs.Trigger>
          <Tabs.Trigger value="log">
            Log {logged > 0 && <span className={faulted ? "count tone-error" : "count"}>{logged}</span>}
          </Tabs.Trigger>
          <Tabs.Trigger value="queue">Queue {queued > 0 && <span className="count">{queued}</span>}</Tabs.Trigger>
          {ROOMY_TABS.map(({ value, title }) => (
            <Tabs.Trigger key={value} value={value}>
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Messages />
        {tab === "log" && (
          <IconButton icon={Eraser} label="Clear the log" onClick={() => useGame.setState({ log: [] })} />
        )}
      </header>
      <Tabs.Content className="pane-body" value="problems">
        <Lines lines={problems} empty={none} />
      </Tabs.Content>
      <Tabs.Content className="pane-body" value="log">
        <Log />
      </Tabs.Content>
      <Tabs.Content className="pane-body" value="queue">
        <LiveQueue />
      </Tabs.Content>
      {ROOMY_TABS.map(({ value, Panel }) => (
        <Tabs.Content key={value} className="pane-body" value={value}>
          <Panel />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
