import type { Diagnostic, DocumentKey } from "@rehearse/bt-core";
import { create } from "zustand";
import type { Conflict } from "./reconcile.ts";

export interface SavingState {
  /** Where edits go: to the project's files, to the browser's storage beside a static site, or nowhere, since the project came
   * in a link or the browser allows no storage.
   */
  readonly home: "server" | "site" | "link" | "page";
  readonly online: boolean;
  /** The documents that differ from their files. */
  readonly unsaved: ReadonlySet<DocumentKey>;
  /** False if the browser has no room to keep the unsaved ones. */
  readonly draftsKept: boolean;
  /** Why the last save did not work, although the server was there. */
  readonly failure: string | undefined;
  readonly conflicts: ReadonlyMap<DocumentKey, Conflict>;
  /** Unsaved documents whose files hold something that a save would lose, with what that is. */
  readonly lossy: ReadonlyMap<DocumentKey, string>;
  readonly stranded: ReadonlySet<DocumentKey>;
  /** What is wrong with files as files: bad JSON, duplicate ids, wrong names. */
  readonly diagnostics: readonly Diagnostic[];
}

export const useSaving = create<SavingState>(() => ({
  home: "server",
  online: true,
  unsaved: new Set(),
  draftsKept: true,
  failure: undefined,
  conflicts: new Map(),
  lossy: new Map(),
  stranded: new Set(),
  diagnostics: [],
}));

/** Settles with true once no edit waits to be saved, or with false if one cannot be. */
export function untilSaved(): Promise<boolean> {
  return new Promise((resolve) => {
    const look = ({ unsaved, online, failure, conflicts, lossy }: SavingState): void => {
      const isStuck = !online || failure !== undefined || conflicts.size + lossy.size > 0;
      if (unsaved.size > 0 && !isStuck) return;
      stop();
      resolve(unsaved.size === 0);
    };
    const stop = useSaving.subscribe(look);
    look(useSaving.getState());
  });
}
