import type { Document, DocumentKey, GameState, Note, ReloadReport, SelectedAgent, Trace } from "@rehearse/bt-core";
import { create } from "zustand";

export type LogEntry = { readonly id: number; readonly scenario: string | undefined } & (
  | { readonly note: Note; readonly report?: undefined }
  | { readonly note?: undefined; readonly report: ReloadReport; readonly tick: number }
);

export interface GameView {
  /** Undefined until a game has said hello. */
  readonly state: GameState | undefined;
  /** The version of the documents last sent. */
  readonly sentVersion: number;
  /** The documents that the game has in an older version than the editor shows, or not at all. */
  readonly heldBack: ReadonlySet<DocumentKey>;
  /** The documents that the game has. */
  readonly runnable: ReadonlyMap<DocumentKey, Document>;
  /** Why the game refused the documents last sent. */
  readonly refusal: string | undefined;
  readonly agent: SelectedAgent | undefined;
  readonly log: readonly LogEntry[];
}

export const useGame = create<GameView>(() => ({
  state: undefined,
  sentVersion: 0,
  heldBack: new Set(),
  runnable: new Map(),
  refusal: undefined,
  agent: undefined,
  log: [],
}));

/**
 * The selected agent's latest trace, which always belongs to the documents last sent to the game. It changes on every
 * frame, so subscribe to it and write to the DOM; do not render from it.
 */
export const useTrace = create<{ readonly trace: Trace | undefined }>(() => ({ trace: undefined }));
