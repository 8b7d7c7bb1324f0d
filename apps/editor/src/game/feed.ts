import {
  type Document,
  type DocumentKey,
  type EditorMessage,
  type Problem,
  type Project,
  type Rename,
  runnableDocuments,
  type Soundness,
  soundnessOf,
} from "@rehearse/bt-core";

type DocumentsMessage = EditorMessage & { readonly type: "documents" };

/** Decides what the game is told of each edit: only documents that are fit to run, and only those that changed. */
export class Feed {
  version = 0;
  heldBack: ReadonlySet<DocumentKey> = new Set();
  /** Renames wait here while a document that they touch is held back. */
  private renames: readonly Rename[] = [];

  /** The URL of the project's own code. */
  private code = "";
  /** Of the latest project that came without its problems. */
  private soundness: Soundness | undefined;

  constructor(public documents: ReadonlyMap<DocumentKey, Document>) {}

  whole(): DocumentsMessage {
    const changed = [...this.documents.values()];
    return {
      type: "documents",
      version: this.version,
      whole: true,
      changed,
      removed: [],
      renames: [],
      ...(this.code && { code: this.code }),
    };
  }

  private isHeldBack(rename: Rename): boolean {
    if (rename.what === "name") return rename.scopes.some((key) => this.heldBack.has(key));
    const touched = rename.what === "key" ? rename.graphs : [`${rename.kind}:${rename.to}`];
    return touched.some((key) => this.heldBack.has(key));
  }

  private errorsIn(project: Project): readonly Problem[] {
    this.soundness = soundnessOf(project, this.soundness);
    return this.soundness.errors;
  }

  /** The message that brings the game up to date, if anything that it may run has changed. */
  update(
    project: Project,
    renames: readonly Rename[],
    problems?: readonly Problem[],
    code = "",
  ): DocumentsMessage | undefined {
    const before = this.documents;
    const { documents, heldBack } = runnableDocuments(project, before, problems ?? this.errorsIn(project));
    this.documents = documents;
    this.heldBack = heldBack;
    const waiting = [...this.renames, ...renames];
    const ready = waiting.some((rename) => this.isHeldBack(rename)) ? [] : waiting;
    this.renames = ready.length > 0 ? [] : waiting;
    const changed = [...documents]
      .filter(([key, document]) => before.get(key) !== document)
      .map(([, document]) => document);
    const removed = [...before.keys()].filter((key) => !documents.has(key));
    const isNewCode = code !== this.code;
    this.code = code;
    if (changed.length + removed.length === 0 && !isNewCode) return undefined;
    return {
      type: "documents",
      version: ++this.version,
      whole: false,
      changed,
      removed,
      renames: ready,
      ...(isNewCode && { code }),
    };
  }
}
