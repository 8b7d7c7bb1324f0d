import type { LinkedGame } from "@rehearse/bt-core";
import { create } from "zustand";

interface LinkedState {
  /** The games that run elsewhere and are connected to the server. */
  readonly games: readonly LinkedGame[];
  /** The name of the linked game that the editor shows or waits for. Undefined while it shows its own scenarios. */
  readonly shown: string | undefined;
  /** The address of the project's own game, if the server knows one. */
  readonly page: string | undefined;
}

export const useLinked = create<LinkedState>(() => ({ games: [], shown: undefined, page: undefined }));

export function isLinked({ shown }: LinkedState = useLinked.getState()): boolean {
  return shown !== undefined;
}

export function heldGame({ games }: LinkedState = useLinked.getState()): LinkedGame | undefined {
  return games.find(({ editor }) => editor === "you");
}

export const NEEDS_OUR_WORLD =
  "Rewind, the timeline and trails need Rehearse's own world. A linked game is shown live.";
