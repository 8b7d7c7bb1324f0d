// The editor's end of the link. Edits go to the game directly, not by way of the disk.

import {
  type Document,
  type DocumentKey,
  documentKey,
  type EditorMessage,
  type GameMessage,
  type JsonObject,
  LOOK_IN_TRAY,
  Project,
  type ReloadReport,
  renamedDocument,
  type SelectedAgent,
  seal,
  splitKey,
  type Take,
  type TrayHolder,
  trayOf,
  unseal,
} from "@rehearse/bt-core";
import type { ScenarioResult } from "@rehearse/gameplay";
import { firstScenario } from "@rehearse/gameplay";
import { chordOf, runChord } from "../commands/commands.ts";
import { useSaving } from "../saving/saving-store.ts";
import { useCode } from "../state/code-store.ts";
import { type LogEntry, useGame, useTrace } from "../state/game-store.ts";
import { heldGame, isLinked, useLinked } from "../state/linked-store.ts";
import { shownProject, usePast } from "../state/past-store.ts";
import { problemInWords } from "../state/problem-words.ts";
import { adoptManifest, assetUrls, currentProject, useProject } from "../state/project-store.ts";
import { notify, withdraw } from "../state/toasts.ts";
import { openDocument, useView } from "../state/view-store.ts";
import { Feed } from "./feed.ts";
import { storeLastGood } from "./last-good.ts";
import { usePlayer } from "./player-store.ts";
import { leaveGame, startRelay, tellLinked } from "./relay.ts";
import { disturbances } from "./reports.ts";
import { isSeeking, seekAgent } from "./seek-agent.ts";

const LONGEST_LOG = 180;
const OLD_FAULTS_KEPT = 20;

let peer: Window | undefined;
let feed = new Feed(new Map());
let logged = 0;
/** The scenario in which the watched agent lives. */
let watchedIn: string | undefined;
let awaitingHello: EditorMessage | undefined;
let farewell = "";
let taker: ((take: Take | null) => void) | undefined;

/** Hears every message of the game, after the link has. */
const listeners: ((message: GameMessage) => void)[] = [];

export function listenToGame(listener: (message: GameMessage) => void): void {
  listeners.push(listener);
}

export function tellGame(message: EditorMessage): void {
  if (isLinked()) tellLinked(message);
  else if (peer) {
    const tray = trayOf(peer, "rehearseInbox");
    tray?.push(message);
    peer.postMessage(tray ? LOOK_IN_TRAY : seal(message), location.origin);
  }
}

/** Pauses the game, and gives its run up to the moment in view. Null if it no longer has the start. */
export function takeDown(): Promise<Take | null> {
  tellGame({ type: "takeDown" });
  return new Promise((resolve) => {
    taker = resolve;
  });
}

/** Opens the debugger at the moment at which a test failed. */
export function revisit({ scenario, carried, tick, agent }: NonNullable<ScenarioResult["at"]>): void {
  const message = { type: "revisit", scenario, carried: carried as JsonObject, tick, agent } as const;
  usePlayer.setState({ scenario, dropped: [] });
  leaveGame();
  if (useGame.getState().state) tellGame(message);
  else awaitingHello = message;
}

/** The game gets the focus, so that its keys for the view work at once and no tooltip stays over its buttons. */
export function watchActor(actor: string): void {
  tellGame({ type: "watch", actor });
  focusGame();
}

/** A game in its own window is not raised over the editor. */
export function focusGame(): void {
  if (usePlayer.getState().place !== "popup") peer?.focus();
}

/**
 * After a click that starts the game, the keys are the player's: Space would otherwise press that button again.
 * A button that was pressed with the keyboard keeps the focus.
 */
export function passKeysToGame({ detail }: { readonly detail: number }): void {
  if (detail > 0) focusGame();
}

/** Makes a frame or a popped-out window the game. It is fed once it says hello. */
export function linkTo(game: Window | undefined): void {
  peer = game;
  if (!isLinked()) forgetGame();
}

function forgetGame(): void {
  usePast.setState({ documents: new Map() });
  useGame.setState({ state: undefined, agent: undefined, refusal: undefined });
  useTrace.setState({ trace: undefined });
}

export function startScenario(scenario: string | undefined, paused = false): void {
  usePlayer.setState({ scenario, dropped: [] });
  if (scenario !== undefined) leaveGame();
  if (scenario !== undefined && useGame.getState().state) tellGame({ type: "start", scenario, paused });
}

function sendAssets(): void {
  tellGame({ type: "assets", urls: assetUrls(useProject.getState().assets) });
}

/** Starts a scenario if none runs although one now can: the first to exist, or the chosen one once it is mended. */
function ensureScenario(): void {
  if (isLinked()) return;
  const { scenario } = usePlayer.getState();
  const exists =
    scenario !== undefined &&
    (feed.documents.has(`scenario:${scenario}`) || currentProject().documents.has(`scenario:${scenario}`));
  const { state } = useGame.getState();
  if (!exists) startScenario(firstScenario(currentProject()));
  else if (state && (state.scenario === null || state.error)) startScenario(scenario);
}

function rememberLastGood(): void {
  const broken = [...feed.heldBack, ...useSaving.getState().stranded];
  storeLastGood(broken.flatMap((key) => feed.documents.get(key) ?? []));
}

function withoutRecorded(project: Project, key: DocumentKey | undefined): Project {
  const scenario = project.documents.get(key ?? "");
  if (!scenario) return project;
  const silent = { ...scenario, recorded: { motions: [], deeds: [] } };
  return new Project(
    Array.from(project.documents.values(), (each) => (each === scenario ? silent : each)),
    project.manifest,
  );
}

function feedGame(renames = useProject.getState().renames): void {
  const { project, problems } = useProject.getState();
  const message = feed.update(
    withoutRecorded(project, usePlayer.getState().taping),
    renames,
    problems.some(({ severity }) => severity === "error") ? undefined : [],
    useCode.getState().url,
  );
  rememberLastGood();
  useGame.setState({ sentVersion: feed.version, heldBack: feed.heldBack, runnable: feed.documents });
  if (message && useGame.getState().state) tellGame(message);
  const { scenario, dropped } = usePlayer.getState();
  if (message?.renames.length && scenario !== undefined) {
    const renamed = (key: DocumentKey): DocumentKey => renamedDocument(key, message.renames);
    usePlayer.setState({ scenario: splitKey(renamed(`scenario:${scenario}`)).id, dropped: dropped.map(renamed) });
  }
  ensureScenario();
}

function log(entries: readonly Omit<LogEntry, "id" | "scenario">[]): void {
  const scenario = isLinked() ? undefined : usePlayer.getState().scenario;
  const added = entries.map((entry) => ({ ...entry, id: ++logged, scenario }) as LogEntry);
  const all = [...useGame.getState().log, ...added];
  // A node that throws is reported once, so no flood of lines may push that out.
  const faults = all.slice(0, -LONGEST_LOG).filter(({ note }) => note?.kind === "fault");
  useGame.setState({ log: [...faults.slice(-OLD_FAULTS_KEPT), ...all.slice(-LONGEST_LOG)] });
}

function takeReport(received: ReloadReport): void {
  const problems = received.problems.map((each) => ({ ...each, message: problemInWords(currentProject(), each) }));
  const report: ReloadReport = { ...received, problems };
  const sentences = disturbances(report);
  useGame.setState({ refusal: report.applied ? undefined : report.problems[0]?.message });
  if (sentences.length > 0) notify(sentences.slice(0, 2).join(" "));
  if (sentences.length > 0 || !report.applied) log([{ report, tick: useGame.getState().state?.tick ?? 0 } as LogEntry]);
}

/**
 * A steering graph or a formation of the agent stays open, since the agent was chosen in order to tune that.
 * So does a command sequence, which any agent can be ordered to run.
 */
function showGraphOf({ graph, actor }: SelectedAgent): void {
  const { open = "", trail } = useView.getState();
  const project = shownProject();
  const key = graph ?? actor;
  if (key === null || !project.documents.has(key) || (trail[0]?.document ?? open) === key) return;
  const isTuned = graph !== null && splitKey(open).kind !== splitKey(graph).kind && project.joinedBy(graph).has(open);
  if (!isTuned && splitKey(open).kind !== "commands") openDocument(key);
  // The calls that led here were another graph's.
  else if (trail.length > 0) useView.setState({ trail: [] });
}

function takeSelection(agent: SelectedAgent | null, asked: boolean): void {
  const before = useGame.getState().agent;
  const { scenario } = usePlayer.getState();
  useGame.setState({ agent: agent ?? undefined });
  if (agent?.entity !== before?.entity) useTrace.setState({ trace: undefined });
  if (agent && asked && !isSeeking()) showGraphOf(agent);
  if (agent) withdraw(farewell);
  if (before && !agent && !asked && scenario === watchedIn) {
    farewell = `${before.label} is gone. Click another agent to watch it.`;
    notify(farewell);
  }
  watchedIn = scenario;
}

function receive(message: GameMessage): void {
  switch (message.type) {
    case "hello":
      if (isLinked()) adoptManifest(message.manifest);
      useGame.setState({ state: message.state, agent: undefined });
      useTrace.setState({ trace: undefined });
      sendAssets();
      tellGame(feed.whole());
      if (isLinked()) break;
      tellGame({ type: "overlays", shown: usePlayer.getState().overlays });
      startScenario(usePlayer.getState().scenario);
      if (awaitingHello) tellGame(awaitingHello);
      awaitingHello = undefined;
      break;
    case "state":
      useGame.setState({ state: message.state });
      break;
    case "advanced":
      usePlayer.setState({ scenario: message.scenario, dropped: [] });
      break;
    case "reloaded":
      takeReport(message.report);
      break;
    case "selected":
      takeSelection(message.agent, message.asked);
      break;
    case "absent":
      if (!isLinked()) notify(`There is no ${message.actor} in the game just now.`);
      break;
    case "trace":
      if (message.version === feed.version) useTrace.setState({ trace: message.trace });
      break;
    case "take":
      taker?.(message.take);
      break;
    case "past":
      usePast.setState({ documents: new Map(message.documents.map((each) => [documentKey(each), each])) });
      break;
    case "notes":
      log(message.notes.map((note) => ({ note })));
      break;
    case "shortcut":
      runChord(
        chordOf({
          key: message.key,
          ctrlKey: message.key !== "Escape",
          metaKey: false,
          altKey: false,
          shiftKey: message.shift,
        }),
        null,
      );
  }
}

export function startLink(lastGood: ReadonlyMap<DocumentKey, Document>, gamePage: string | undefined): void {
  const hearAll = (message: GameMessage): void => {
    for (const hear of [receive, ...listeners]) hear(message);
  };
  const showOwn = (): void => {
    if (isLinked()) return;
    adoptManifest(useCode.getState().registry.manifest);
    feedGame([]);
  };
  listenToGame(seekAgent(tellGame));
  startRelay(gamePage, hearAll);
  feed = new Feed(new Map([...currentProject().documents, ...lastGood]));
  feedGame([]);
  useCode.subscribe(({ url }, before) => url !== before.url && showOwn());
  useLinked.subscribe((now, before) => {
    if (isLinked(now) === isLinked(before) && (!isLinked(now) || heldGame(now)?.id === heldGame(before)?.id)) return;
    forgetGame();
    showOwn();
    // A window that was popped out has run on meanwhile.
    if (!isLinked(now)) tellGame({ type: "hello" });
  });
  useProject.subscribe(({ project, assets }, before) => {
    if (assets !== before.assets) sendAssets();
    if (project !== before.project) feedGame();
  });
  usePlayer.subscribe(({ taping }, before) => taping !== before.taping && feedGame([]));
  useSaving.subscribe(({ stranded }, before) => stranded !== before.stranded && rememberLastGood());
  const tray: TrayHolder["rehearseTraces"] = {};
  (window as TrayHolder).rehearseTraces = tray;
  addEventListener("message", ({ data, source, origin }) => {
    if (source !== peer || origin !== location.origin) return;
    const message = data === LOOK_IN_TRAY ? tray.latest : unseal<GameMessage>(data);
    if (message && !isLinked()) hearAll(message);
  });
}
