import type { DocumentKey } from "@rehearse/bt-core";
import { create } from "zustand";
import { readStored, writeStored } from "../state/browser-storage.ts";

interface PlayerState {
  readonly scenario: string | undefined;
  readonly overlays: boolean;
  readonly place: "pane" | "window" | "popup";
  /** The actor that a click on the game drops in. */
  readonly dropping: string | undefined;
  /** The actors that have been dropped into this run. */
  readonly dropped: readonly DocumentKey[];
  /** The scenario whose input is being recorded anew. The game has it without the old, which the document keeps meanwhile. */
  readonly taping?: DocumentKey;
}

/** How the designer wants the game shown. */
export const usePlayer = create<PlayerState>(() => ({
  scenario: undefined,
  overlays: false,
  place: "pane",
  dropping: undefined,
  dropped: [],
}));

/** `scenario` is for a first visit. */
export function startPlayer(scenario: string | undefined): void {
  usePlayer.setState({ scenario, ...readStored<Partial<PlayerState>>("player") });
  usePlayer.subscribe(({ scenario, overlays }) => writeStored("player", { scenario, overlays }));
}
