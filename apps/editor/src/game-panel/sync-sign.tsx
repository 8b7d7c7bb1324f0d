import { type DocumentKey, isError, splitKey, timeAt } from "@rehearse/bt-core";
import { CircleCheck, CircleDashed, History, Info, SkipForward, TriangleAlert } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { debugCommands, isInPast } from "../debug/debug-commands.ts";
import { gameCommands } from "../game/game-commands.ts";
import { passKeysToGame, startScenario } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { scenarioToShow } from "../game/scenarios.ts";
import { useSaving } from "../saving/saving-store.ts";
import { useCode } from "../state/code-store.ts";
import { type GameView, useGame } from "../state/game-store.ts";
import { isLinked, useLinked } from "../state/linked-store.ts";
import { useProject } from "../state/project-store.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { Button } from "../ui/buttons.tsx";

interface Sign {
  readonly state: "waiting" | "live" | "aside" | "behind" | "past";
  readonly text: string;
  readonly action?: { readonly title: string; run(): void };
}

function showError(heldBack: ReadonlySet<DocumentKey>): void {
  const errors = useProject.getState().problems.filter(isError);
  const problem = errors.find(({ document }) => heldBack.has(document)) ?? errors[0];
  if (problem) openDocument(problem.document, problem);
}

function names(keys: ReadonlySet<DocumentKey>): string {
  const [first = ""] = keys;
  return splitKey(first).id + (keys.size > 1 ? ` and ${keys.size - 1} more` : "");
}

/** A broken document that the game does not use, and that is not open, is a problem but no disagreement. */
function useRelevant(keys: ReadonlySet<DocumentKey>): ReadonlySet<DocumentKey> {
  const project = useProject((state) => state.project);
  const open = useView((view) => view.open);
  const scenario = usePlayer((player) => player.scenario);
  const dropped = usePlayer((player) => player.dropped);
  if (keys.size === 0) return keys;
  if (isLinked()) return new Set([...keys].filter((key) => key === open && project.isGraph(key)));
  const used = project.dependenciesOf([`scenario:${scenario}`, ...dropped, open ?? ""]);
  const played = [...keys].filter((key) => splitKey(key).kind !== "test");
  return new Set(played.filter((key) => used.has(key) || !project.documents.has(key)));
}

/** An edit to what no agent runs shows nothing, so the sign says so, and offers a scenario in which it would. */
function useOffer(): Sign | undefined {
  const project = useProject((state) => state.project);
  const open = useView((view) => view.open);
  const { scenario, dropped } = usePlayer();
  return useMemo(() => {
    const inPlay = [`scenario:${scenario}`, ...dropped];
    if (!open || splitKey(open).kind === "test" || project.dependenciesOf(inPlay).has(open)) return undefined;
    const other = scenarioToShow(project, open, inPlay);
    const text = project.isGraph(open)
      ? "Live, but nobody runs this graph"
      : `Live, but without this ${splitKey(open).kind}`;
    return {
      state: "aside",
      text,
      action: other === undefined ? undefined : { title: `Start ${other}`, run: () => startScenario(other) },
    };
  }, [project, open, scenario, dropped]);
}

function signOf(
  { state, sentVersion, heldBack, runnable, refusal }: GameView,
  stranded: ReadonlySet<DocumentKey>,
  offer: Sign | undefined,
): Sign {
  const why = { title: "Show why", run: () => showError(heldBack) };
  const show = heldBack.size > 0 ? why : undefined;
  if (!state) return { state: "waiting", text: isLinked() ? "Waiting for the game to connect…" : "Starting the game…" };
  const [mistake] = useCode.getState().diagnostics;
  if (mistake) {
    const place = [mistake.file, mistake.line].filter(Boolean).join(", line ");
    return {
      state: "behind",
      text: `${state.error ? "Not running" : "On the last good code"}: mend ${place}`,
    };
  }
  // The game is never sent a scenario that uses a broken document, and would say that there is no such scenario.
  const broken = useProject.getState().problems.find((problem) => isError(problem) && heldBack.has(problem.document));
  if (state.error && broken && !runnable.has(`scenario:${usePlayer.getState().scenario}`))
    return { state: "behind", text: `Not running: ${splitKey(broken.document).id} has errors`, action: why };
  const hasErrors = useProject.getState().problems.some(isError);
  if (state.error)
    return { state: "behind", text: `Not running: ${state.error}`, action: hasErrors && !isLinked() ? why : undefined };
  if (state.scenario === null) return { state: "waiting", text: "No scenario is running" };
  const stale = new Set([...heldBack].filter((key) => runnable.has(key)));
  if (stale.size > 0)
    return { state: "behind", text: `Game keeps the last good version of ${names(stale)}`, action: show };
  if (show) return { state: "behind", text: `Not in the game until mended: ${names(heldBack)}`, action: show };
  if (refusal) return { state: "behind", text: `Game keeps the last good version: ${refusal}` };
  if (stranded.size > 0)
    return { state: "behind", text: `Unreadable on disk: running the last good ${names(stranded)}` };
  if (state.version !== sentVersion) return { state: "waiting", text: "Updating…" };
  const { tick, recording: { to, until } = { to: 0, until: 0 } } = state;
  if (tick < to) return { state: "past", text: `${timeAt(to - tick)} in the past`, action: debugCommands.takeControls };
  if (tick < until && !state.outcome)
    return { state: "past", text: `Live, replaying input to ${timeAt(until)}`, action: debugCommands.takeControls };
  if (state.needsRestart)
    return { state: "behind", text: `Needs a restart: ${state.needsRestart}`, action: gameCommands.restart };
  if (isLinked()) return { state: "live", text: "Live: a linked game, without rewind or trails" };
  if (offer?.action) return offer;
  if (state.outcome) {
    return {
      state: "aside",
      text: `The game is ${state.outcome}`,
      action: { ...gameCommands.togglePlay, title: "Keep going" },
    };
  }
  return offer ?? { state: "live", text: "Live: the game runs what you see" };
}

/** Always says whether the game runs what the editor shows. */
export function SyncSign(): ReactNode {
  const game = useGame();
  useCode((code) => code.diagnostics);
  useLinked(isLinked);
  const heldBack = useRelevant(game.heldBack);
  const stranded = useRelevant(useSaving((saving) => saving.stranded));
  const { state, text, action } = signOf({ ...game, heldBack }, stranded, useOffer());
  const Icon = { waiting: CircleDashed, live: CircleCheck, aside: Info, behind: TriangleAlert, past: History }[state];
  const tick = game.state?.tick ?? 0;
  const kept = game.state?.recording?.from ?? 0;
  return (
    <footer className="sync-sign" data-state={state}>
      <Icon />
      <span className="clipped" role="status" aria-label="Game and editor" title={text}>
        {text}
      </span>
      {action && (
        <Button
          onClick={(click) => {
            action.run();
            if (state !== "behind" || action === gameCommands.restart) passKeysToGame(click);
          }}
        >
          <span className="clipped">{action.title}</span>
        </Button>
      )}
      {isInPast(game) && (
        <Button
          aria-label={debugCommands.present.title}
          onClick={(click) => {
            debugCommands.present.run();
            passKeysToGame(click);
          }}
        >
          <SkipForward /> Present
        </Button>
      )}
      <span className="game-clock soft" role="timer" aria-label="Game time" data-tick={tick}>
        {kept > 0 && !action && `kept from ${timeAt(kept)} · `}
        {timeAt(tick)}
        {game.state?.paused && !action && ` · tick ${tick}`}
      </span>
    </footer>
  );
}
