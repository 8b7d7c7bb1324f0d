// Keeps the game told of what the debugger wants, and takes its answers.

import { type GameMessage, type Interests, renamedDocument, timeAt } from "@rehearse/bt-core";
import { listenToGame, tellGame } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { type DebugState, useDebug, useFindings } from "../state/debug-store.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { shownProject } from "../state/past-store.ts";
import { useProject } from "../state/project-store.ts";
import { notify, withdraw } from "../state/toasts.ts";
import { useView } from "../state/view-store.ts";
import { breakpointInWords, removeBreakpoints } from "./breakpoints.ts";
import { followRunning, showPlace } from "./places.ts";

let lastHit = "";

function interestsOf({ timelineSpan, plotSpan, agentLists, heat, trails, pinned }: DebugState): Interests {
  const spans = [timelineSpan, plotSpan].filter((span) => span !== undefined);
  const timeline = { from: Math.min(...spans.map(({ from }) => from)), to: Math.max(...spans.map(({ to }) => to)) };
  return { timeline: spans.length > 0 ? timeline : null, agents: agentLists > 0, heat, trails: trails ? pinned : null };
}

/** Without `before`, it tells everything. */
function tellWishes(now: DebugState, before?: DebugState): void {
  const interests = interestsOf(now);
  if (now.speed !== before?.speed) tellGame({ type: "speed", speed: now.speed });
  if (now.breakpoints !== before?.breakpoints) tellGame({ type: "breakpoints", breakpoints: now.breakpoints });
  if (!before || JSON.stringify(interests) !== JSON.stringify(interestsOf(before)))
    tellGame({ type: "interests", interests });
}

function takeHit({ hit, label }: GameMessage & { readonly type: "broke" }): void {
  const breakpoint = useDebug.getState().breakpoints.find(({ id }) => id === hit.id);
  if (!breakpoint) return;
  withdraw(lastHit);
  lastHit = `Paused at ${timeAt(useGame.getState().state?.tick ?? 0)}: ${breakpointInWords(shownProject(), breakpoint)} for ${label}.`;
  notify(lastHit);
  const graph = useGame.getState().agent?.graph;
  if (hit.place) showPlace(hit.place);
  else if (
    graph &&
    !shownProject()
      .joinedBy(graph)
      .has(useView.getState().open ?? "")
  )
    showPlace({ document: graph, node: shownProject().shapeOf(graph).root ?? "", calls: [] });
}

function hear(message: GameMessage): void {
  if (message.type === "hello") tellWishes(useDebug.getState());
  else if (message.type === "timeline") useFindings.setState({ timeline: message.timeline });
  else if (message.type === "agents") useFindings.setState({ agents: message.agents });
  else if (message.type === "heat") useFindings.setState({ heat: message.heat });
  else if (message.type === "broke") takeHit(message);
}

export function startDebugger(): void {
  useDebug.setState(readStored<Pick<DebugState, "trails">>("debug") ?? {});
  listenToGame(hear);
  useDebug.subscribe((now, before) => {
    if (useGame.getState().state) tellWishes(now, before);
    if (now.trails !== before.trails) writeStored("debug", { trails: now.trails });
    if (now.heat !== before.heat) useFindings.setState({ heat: undefined });
    if (now.follows !== before.follows) followRunning();
  });
  useTrace.subscribe(followRunning);
  useGame.subscribe(({ state }, before) => {
    if (lastHit === "" || state?.tick === before.state?.tick) return;
    withdraw(lastHit);
    lastHit = "";
  });
  useView.subscribe(({ selection }, before) => {
    if (selection !== before.selection && selection.length > 0) useDebug.setState({ tab: undefined });
  });
  // An entity's number means somebody else in another scenario.
  usePlayer.subscribe(({ scenario }, before) => {
    if (scenario === before.scenario) return;
    removeBreakpoints(({ agent }) => agent !== undefined);
    useDebug.setState({ pinned: [] });
  });
  useProject.subscribe(({ renames }, before) => {
    if (renames === before.renames || renames.length === 0) return;
    useDebug.setState(({ breakpoints }) => ({
      breakpoints: breakpoints.map((each) =>
        each.on === "expression" ? each : { ...each, document: renamedDocument(each.document, renames) },
      ),
    }));
  });
}
