import { type Document, type DocumentKey, documentKey } from "../documents/document.ts";
import { sameJson } from "../documents/json.ts";
import type { Rename } from "../project/rename.ts";
import type { EditorMessage } from "./protocol.ts";

type Documents = ReadonlyMap<DocumentKey, Document>;

export type DocumentBatch = Extract<EditorMessage, { type: "documents" }>;

function runAlike(a: Document | undefined, b: Document | undefined): boolean {
  return a === b || (a !== undefined && b !== undefined && sameJson({ ...a, layout: null }, { ...b, layout: null }));
}

/** The editor's documents as it last sent them, which are ahead of the running ones while the world refuses them. */
export class HeldDocuments {
  version = 0;
  /** The renames since the documents that run. */
  renames: readonly Rename[] = [];
  private byKey = new Map<DocumentKey, Document>();

  /** Says whether more has changed than the layout of graphs. */
  take({ version, whole, changed, removed, renames }: DocumentBatch): boolean {
    const before = this.byKey;
    this.byKey = new Map(whole ? [] : before);
    for (const key of removed) this.byKey.delete(key);
    for (const document of changed) this.byKey.set(documentKey(document), document);
    this.version = version;
    this.renames = [...this.renames, ...renames];
    return this.differFrom(before);
  }

  get all(): Document[] {
    return [...this.byKey.values()];
  }

  /** Those of some documents that it has in another version, or not at all. Layout does not count. */
  otherVersionsIn(documents: Documents): Document[] {
    return [...documents]
      .filter(([key, document]) => !runAlike(document, this.byKey.get(key)))
      .map(([, document]) => document);
  }

  differFrom(documents: Documents): boolean {
    return documents.size !== this.byKey.size || this.otherVersionsIn(documents).length > 0;
  }
}
