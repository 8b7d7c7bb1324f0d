import { create } from "zustand";
import { readPreference, writePreference } from "../state/browser-storage.ts";
import { useDebug } from "../state/debug-store.ts";
import { useGame } from "../state/game-store.ts";
import { useView } from "../state/view-store.ts";

interface HelpState {
  readonly welcomes: boolean;
  /** The step of the tour that is shown. */
  readonly tourStep: number | undefined;
  readonly showsShortcuts: boolean;
}

export const useHelp = create<HelpState>(() => ({ welcomes: false, tourStep: undefined, showsShortcuts: false }));

export function closeWelcome(): void {
  if (!useHelp.getState().welcomes) return;
  useHelp.setState({ welcomes: false });
  writePreference("welcomed", true);
}

export function startTour(): void {
  closeWelcome();
  useHelp.setState({ tourStep: 0 });
}

/** The welcome lies over the inspector until it is closed, or there is something to inspect. */
export function startHelp(): void {
  useHelp.setState({ welcomes: !readPreference("welcomed") });
  useView.subscribe(({ selection, reveal }, before) => {
    if ((selection !== before.selection && selection.length > 0) || (reveal && reveal !== before.reveal))
      closeWelcome();
  });
  useGame.subscribe(({ agent }, before) => agent && !before.agent && closeWelcome());
  useDebug.subscribe(({ tab }, before) => tab && tab !== before.tab && closeWelcome());
}
