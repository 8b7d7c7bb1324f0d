import type { Command } from "../commands/commands.ts";
import { usePlayer } from "../game/player-store.ts";
import { isLinked } from "../state/linked-store.ts";
import { startTour, useHelp } from "./help-store.ts";

export const helpCommands = {
  welcome: { title: "Welcome, and the games", group: "Help", run: () => useHelp.setState({ welcomes: true }) },
  tour: {
    title: "Take the tour",
    group: "Help",
    enabled: () => !isLinked() && usePlayer.getState().scenario !== undefined,
    run: startTour,
  },
  shortcuts: {
    title: "Keyboard shortcuts",
    group: "Help",
    keys: ["F1"],
    whileTyping: true,
    run: () => useHelp.setState({ showsShortcuts: true }),
  },
} satisfies Record<string, Command>;
