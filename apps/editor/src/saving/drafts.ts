// Edits that are not on disk yet are kept in the browser, one entry a document, so that two tabs do not collide.
import type { Document, DocumentKey } from "@rehearse/bt-core";
import { readStored, storedNames, writeStored } from "../state/browser-storage.ts";
import type { Base } from "./reconcile.ts";

export interface Draft {
  readonly base: Base;
  /** Undefined if the edit deleted it. */
  readonly document: Document | undefined;
}

const PREFIX = "draft:";

/** The drafts that this tab has read or written. It leaves all others alone. */
let held = new Map<DocumentKey, Draft>();

export function loadDrafts(): ReadonlyMap<DocumentKey, Draft> {
  for (const name of storedNames(PREFIX)) {
    const draft = readStored<Draft>(name);
    if (draft?.base) held.set(name.slice(PREFIX.length), draft);
  }
  return held;
}

/** Says whether the browser had room for them all. */
export function storeDrafts(drafts: ReadonlyMap<DocumentKey, Draft>): boolean {
  for (const key of held.keys()) if (!drafts.has(key)) writeStored(PREFIX + key, undefined);
  const stored = [...drafts].filter(([key, draft]) => {
    const before = held.get(key);
    return (before?.base === draft.base && before.document === draft.document) || writeStored(PREFIX + key, draft);
  });
  held = new Map(stored);
  return stored.length === drafts.size;
}
