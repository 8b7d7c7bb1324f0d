import { type Document, type DocumentKey, documentKey, type EditorMessage, type Rename } from "@rehearse/bt-core";

export type Batch = Extract<EditorMessage, { type: "documents" }>;

/** The editor's documents as it last sent them, which are ahead of the running ones while the world refuses them. */
export class HeldDocuments {
  version = 0;
  /** The renames since the documents that run. */
  renames: readonly Rename[] = [];
  private readonly byKey = new Map<DocumentKey, Document>();

  take({ version, whole, changed, removed, renames }: Batch): void {
    if (whole) this.byKey.clear();
    for (const key of removed) this.byKey.delete(key);
    for (const document of changed) this.byKey.set(documentKey(document), document);
    this.version = version;
    this.renames = [...this.renames, ...renames];
  }

  get all(): Document[] {
    return [...this.byKey.values()];
  }
}
