import { splitKey } from "@rehearse/bt-core";
import { debugCommands, isInPast } from "../debug/debug-commands.ts";
import { tellGame } from "../game/link.ts";
import { usePlayer } from "../game/player-store.ts";
import { leadingActor } from "../game/scenarios.ts";
import { useGame, useTrace } from "../state/game-store.ts";
import { useHistory } from "../state/history.ts";
import { currentProject } from "../state/project-store.ts";
import { openDocument, useView } from "../state/view-store.ts";

export interface TourStep {
  readonly title: string;
  readonly text: string;
  /** Selects what it points at. */
  readonly target: string;
  readonly side: "left" | "right" | "bottom";
  readonly align?: "start";
  /** Calls back once the user has done as it says, and gives the function that stops listening. */
  readonly whenDone?: (done: () => void) => () => void;
  /** Does what the later steps need, for a user who only reads on. */
  readonly standIn?: () => void;
}

function watchSomebody(): void {
  const actor = leadingActor(currentProject(), usePlayer.getState().scenario ?? "");
  if (actor && !useGame.getState().agent) tellGame({ type: "watch", actor: splitKey(actor).id });
}

/** Selects a node that has a number to drag, and if it can, one that is running. */
function selectTunable(): void {
  const { open, selection } = useView.getState();
  const project = currentProject();
  if (!open || !project.isGraph(open) || selection.length > 0) return;
  const running = useTrace.getState().trace?.nodes.filter(({ status }) => status === "running") ?? [];
  const tunable = [...project.shapeOf(open).nodes.values()].filter(({ type }) =>
    Object.values(project.nodeTypes.get(type)?.params ?? {}).some(({ kind }) => kind === "number"),
  );
  const chosen = tunable.find(({ id }) => running.some(({ node }) => node === id)) ?? tunable[0];
  if (chosen) openDocument(open, { node: chosen.id });
}

export const TOUR: readonly TourStep[] = [
  {
    title: "This game is running",
    text: "Click one of its characters to see how it thinks.",
    target: ".game-view",
    side: "left",
    whenDone: (done) => useGame.subscribe(({ agent }, before) => agent && !before.agent && done()),
    standIn: watchSomebody,
  },
  {
    title: "Its graph, live",
    text: "What runs now is lit. Click a lit node.",
    target: ".document-body",
    side: "right",
    standIn: selectTunable,
    whenDone: (done) =>
      useView.subscribe(({ selection }, before) => selection !== before.selection && selection.length > 0 && done()),
  },
  {
    title: "Change it while it runs",
    text: "Drag a slider, or pick a node that has one. All who share the graph respond at once. Edits save themselves, and undo takes them back.",
    target: ".inspector",
    side: "left",
    whenDone: (done) => useHistory.subscribe((now, before) => now.done.length > before.done.length && done()),
  },
  {
    title: "Go back in time",
    text: "Drag this bar to the left. The game is always recorded.",
    target: ".scrubber",
    side: "bottom",
    whenDone: (done) => useGame.subscribe((game, before) => isInPast(game) && !isInPast(before) && done()),
    standIn: debugCommands.secondBack.run,
  },
  {
    title: "Ask why",
    text: "Select any node to read why it ran or failed at this moment. Go on from here with another value, and the future changes.",
    target: ".inspector",
    side: "left",
    // Clear of the buttons that go on from a past version.
    align: "start",
  },
  {
    title: "Make this moment a test",
    text: "Save as scenario keeps the run with your inputs. Say what should happen in it, and send it as one file.",
    target: ".share-button",
    side: "bottom",
  },
];
