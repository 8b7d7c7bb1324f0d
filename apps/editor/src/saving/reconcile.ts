import { type Document, type DocumentFile, type DocumentKey, indexFiles, sameJson } from "@rehearse/bt-core";

export interface DiskFile extends DocumentFile {
  readonly revision: string;
}

/** What the editor last knew a document's file to hold. */
export interface Base {
  readonly path: string;
  /** Null if there was no file. */
  readonly revision: string | null;
  readonly document: Document | undefined;
  /** What a save would lose, such as "comments". */
  readonly unkept?: string;
  /** A version that was sent to be saved, with no answer: the file may hold it. */
  readonly sent?: Document;
}

/** A document that changed both in the editor and on disk. */
export interface Conflict {
  readonly disk: Base;
  /** The file is there, but does not hold this document in a readable form. */
  readonly unreadable: boolean;
}

export interface Reconciled {
  readonly bases: Map<DocumentKey, Base>;
  /** What to take into the editor. */
  readonly changes: Map<DocumentKey, Document | undefined>;
  readonly conflicts: Map<DocumentKey, Conflict>;
  /** Documents whose file can no longer be read. They stay as they were, since the file may be half written. */
  readonly stranded: Set<DocumentKey>;
}

/** Compares each document in the editor, as last known and as now on disk. It never drops an unsaved edit. */
export function reconcile(
  documents: ReadonlyMap<DocumentKey, Document>,
  bases: ReadonlyMap<DocumentKey, Base>,
  disk: ReadonlyMap<string, DiskFile>,
): Reconciled {
  const { files } = indexFiles([...disk.values()]);
  const result: Reconciled = { bases: new Map(bases), changes: new Map(), conflicts: new Map(), stranded: new Set() };
  for (const key of new Set([...bases.keys(), ...files.keys()])) {
    const base = bases.get(key);
    const ours = documents.get(key);
    const theirs = files.get(key)?.document;
    const path = files.get(key)?.path ?? (base as Base).path;
    const file = disk.get(path);
    const now: Base = { path, revision: file?.revision ?? null, document: theirs, unkept: theirs && file?.unkept };
    const edited = !sameJson(ours, base?.document) || base?.sent !== undefined;

    if (file && !theirs && edited && ours) result.conflicts.set(key, { disk: now, unreadable: true });
    else if (file?.refusal && ours) result.stranded.add(key);
    else if (sameJson(theirs, ours)) result.bases.set(key, { ...now, document: ours });
    else if (sameJson(theirs, base?.document) || (theirs && sameJson(theirs, base?.sent))) result.bases.set(key, now);
    else if (edited) result.conflicts.set(key, { disk: now, unreadable: false });
    else {
      result.bases.set(key, now);
      result.changes.set(key, theirs);
    }
  }
  return result;
}
