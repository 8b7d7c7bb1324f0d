import { NONE, type ViewChange } from "@rehearse/bt-core";
import type { Command } from "../commands/commands.ts";
import { useSaving } from "../saving/saving-store.ts";
import { type GameView, useGame } from "../state/game-store.ts";
import { isLinked } from "../state/linked-store.ts";
import { notify } from "../state/toasts.ts";
import { linkTo, startScenario, tellGame } from "./link.ts";
import { usePlayer } from "./player-store.ts";

export const GAME_URL = "game/";

const POPUP_CHECK_MS = 300;

let popup: Window | undefined;

function togglePopup(): void {
  if (popup) {
    popup.close();
    return;
  }
  if (!useSaving.getState().online) {
    notify("A new window needs the server, which is down.", "warning");
    return;
  }
  popup = open(GAME_URL, "rehearse-game", "popup,width=1000,height=680") ?? undefined;
  if (!popup) {
    notify("The browser blocked the game's window. Allow pop-ups for this page.", "warning");
    return;
  }
  linkTo(popup);
  usePlayer.setState({ place: "popup" });
  addEventListener("pagehide", () => popup?.close(), { once: true });
  // A window gives its opener no event when it closes.
  const watch = setInterval(() => {
    if (!popup?.closed) return;
    clearInterval(watch);
    popup = undefined;
    linkTo(undefined);
    usePlayer.setState({ place: "pane" });
  }, POPUP_CHECK_MS);
}

export function standsStill({ state }: GameView): boolean {
  return Boolean(state?.paused || state?.outcome);
}

const running = (): boolean => Boolean(useGame.getState().state?.scenario);

const isOwn = (): boolean => !isLinked();
const runsOwn = (): boolean => isOwn() && running();

function changeView(change: ViewChange): () => void {
  return () => tellGame({ type: "view", change });
}

export const gameCommands = {
  togglePlay: {
    title: "Play or pause",
    group: "Game",
    keys: ["Mod+Enter"],
    enabled: running,
    run: () => tellGame({ type: standsStill(useGame.getState()) ? "play" : "pause" }),
  },
  step: {
    title: "Step one tick",
    group: "Game",
    keys: ["Mod+."],
    whileTyping: true,
    enabled: running,
    run: () => tellGame({ type: "step", ticks: 1 }),
  },
  stepSecond: {
    title: "Step one second",
    group: "Game",
    enabled: running,
    run: () => tellGame({ type: "step", ticks: 60 }),
  },
  restart: {
    title: "Restart",
    group: "Game",
    keys: ["Mod+Shift+Enter"],
    enabled: () => isOwn() && usePlayer.getState().scenario !== undefined,
    run: () => startScenario(usePlayer.getState().scenario, useGame.getState().state?.paused),
  },
  overlays: {
    title: "Debug overlay",
    group: "Game",
    enabled: isOwn,
    run() {
      usePlayer.setState(({ overlays }) => ({ overlays: !overlays }));
      tellGame({ type: "overlays", shown: usePlayer.getState().overlays });
    },
  },
  mute: {
    title: "Mute the sound, or turn it on",
    group: "Game",
    enabled: isOwn,
    run: () => tellGame({ type: "mute" }),
  },
  fill: {
    title: "Fill the window",
    group: "Game",
    enabled: () => usePlayer.getState().place !== "popup",
    run: () => usePlayer.setState(({ place }) => ({ place: place === "pane" ? "window" : "pane" })),
  },
  leaveFill: {
    title: "Back to the editor",
    group: "Game",
    keys: ["Escape"],
    enabled: () => usePlayer.getState().place === "window" && usePlayer.getState().dropping === undefined,
    run: () => usePlayer.setState({ place: "pane" }),
  },
  popOut: { title: "Pop out", group: "Game", enabled: isOwn, run: togglePopup },
  unwatch: {
    title: "Stop watching the agent",
    group: "Game",
    enabled: () => useGame.getState().agent !== undefined,
    run: () => tellGame({ type: "select", entity: NONE }),
  },
  zoomIn: { title: "Zoom in on the game", group: "Game", enabled: runsOwn, run: changeView("closer") },
  zoomOut: { title: "Zoom out of the game", group: "Game", enabled: runsOwn, run: changeView("farther") },
  follow: {
    title: "Follow the watched agent, or stop",
    group: "Game",
    enabled: () => isOwn() && useGame.getState().agent !== undefined,
    run: changeView("follow"),
  },
  resetView: { title: "Reset the game's view", group: "Game", enabled: runsOwn, run: changeView("reset") },
  stopDropping: {
    title: "Stop dropping actors in",
    group: "Game",
    keys: ["Escape"],
    enabled: () => usePlayer.getState().dropping !== undefined,
    run: () => usePlayer.setState({ dropping: undefined }),
  },
} satisfies Record<string, Command>;
