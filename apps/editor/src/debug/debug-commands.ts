import { TICKS_PER_SECOND } from "@rehearse/bt-core";
import type { Command } from "../commands/commands.ts";
import { focusGame, tellGame } from "../game/link.ts";
import { useDebug } from "../state/debug-store.ts";
import { type GameView, useGame } from "../state/game-store.ts";
import { isLinked, NEEDS_OUR_WORLD } from "../state/linked-store.ts";
import { notify } from "../state/toasts.ts";
import { toggleBreakpoint } from "./breakpoints.ts";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

export function isInPast({ state }: GameView): boolean {
  return state?.recording !== undefined && state.tick < state.recording.to;
}

/** Whether the player's inputs come from the recording. */
function replaysInputs({ state }: GameView): boolean {
  return state?.recording !== undefined && state.tick < state.recording.until;
}

export function canGoBack({ state }: GameView): boolean {
  return state?.recording !== undefined && state.tick > state.recording.from;
}

let wanted: number | undefined;

/** A pointer moves more often than the game can seek, so only the last moment asked for in a frame is gone to. */
export function seek(tick: number): void {
  if (wanted === undefined) {
    requestAnimationFrame(() => {
      tellGame({ type: "seek", tick: wanted ?? tick });
      wanted = undefined;
    });
  }
  wanted = tick;
}

function command(
  title: string,
  run: () => void,
  when?: (game: GameView) => boolean,
  keys?: readonly string[],
): Command {
  return { title, group: "Debugger", run, keys, enabled: when && (() => when(useGame.getState())) };
}

function ownWorldOnly(run: () => void): () => void {
  return () => (isLinked() ? notify(NEEDS_OUR_WORLD) : run());
}

function back(title: string, ticks: number, keys?: readonly string[]): Command {
  const run = ownWorldOnly(() => tellGame({ type: "stepBack", ticks }));
  return command(title, run, (game) => canGoBack(game) || isLinked(), keys);
}

function shift(title: string, by: number): Command {
  return command(title, () =>
    useDebug.setState(({ speed }) => ({ speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed })),
  );
}

function toggle(title: string, name: "heat" | "follows"): Command {
  return command(title, () => useDebug.setState((state) => ({ [name]: !state[name] })));
}

/** The game gets the focus, so that the keys reach it at once. */
function takeControls(): void {
  tellGame({ type: "branch", keepInputs: false });
  tellGame({ type: "play" });
  focusGame();
}

export const debugCommands = {
  stepBack: { ...back("Step back one tick", 1, ["Mod+,"]), whileTyping: true },
  secondBack: back("Go back one second", TICKS_PER_SECOND),
  fiveBack: back("Go back five seconds", 5 * TICKS_PER_SECOND),
  present: command("Back to the present", () => seek(useGame.getState().state?.recording?.to ?? 0), isInPast),
  branch: command("Go on from here", () => tellGame({ type: "branch", keepInputs: true }), isInPast),
  takeControls: command("Take the controls", takeControls, replaysInputs),
  slower: shift("Play slower", -1),
  faster: shift("Play faster", 1),
  trails: command(
    "What-if trails",
    ownWorldOnly(() => useDebug.setState(({ trails }) => ({ trails: !trails }))),
  ),
  heat: toggle("Heat of the whole crowd", "heat"),
  follow: toggle("Follow the running node", "follows"),
  toggleBreakpoint,
  clearBreakpoints: command("Clear all breakpoints", () => useDebug.setState({ breakpoints: [] })),
} satisfies Record<string, Command>;
