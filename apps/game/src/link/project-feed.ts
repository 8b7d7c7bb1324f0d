import {
  type Document,
  type DocumentFile,
  type DocumentKey,
  type EditorMessage,
  indexFiles,
  type Manifest,
  PROJECT_ROUTES,
  Project,
  type ProjectChange,
  type ProjectListing,
  readDocument,
  runnableDocuments,
} from "@rehearse/bt-core";

function assetUrl(path: string, revision: string): string {
  const escaped = path.split("/").map(encodeURIComponent).join("/");
  return `${PROJECT_ROUTES.asset}${escaped}?revision=${encodeURIComponent(revision)}`;
}

/** Stands in for an editor: turns a project's files into the messages that an editor would send. */
export class ProjectFeed {
  private readonly files = new Map<string, DocumentFile>();
  private readonly assets = new Map<string, string>();
  /** What each file last held when it could be read, so that a half-written file does not count as deleted. */
  private readonly lastRead = new Map<string, DocumentFile>();
  private lastGood: ReadonlyMap<DocumentKey, Document> = new Map();
  private version = 0;
  /** The files that have errors, and so do not run as they stand. */
  heldBack: readonly string[] = [];

  constructor(
    private readonly manifest: Manifest,
    private readonly send: (message: EditorMessage) => void,
  ) {}

  /** The documents that are fit to run. */
  get running(): Project {
    return new Project(this.lastGood.values(), this.manifest);
  }

  replace({ files, assets }: Pick<ProjectListing, "files" | "assets">): void {
    const present = new Set([...files, ...assets].map(({ path }) => path));
    const removed = [...this.files.keys(), ...this.assets.keys()].filter((path) => !present.has(path));
    this.change({ files, assets, removed });
  }

  change({ files, assets, removed }: ProjectChange): void {
    for (const path of removed) for (const held of [this.files, this.lastRead, this.assets]) held.delete(path);
    for (const { path, revision } of assets) this.assets.set(path, assetUrl(path, revision));
    for (const { path, text } of files) {
      const file = readDocument(path, text);
      this.files.set(path, file);
      if (file.document) this.lastRead.set(path, file);
    }
    this.send({ type: "assets", urls: Object.fromEntries(this.assets) });
    this.sendDocuments();
  }

  private sendDocuments(): void {
    const indexed = indexFiles([...this.lastRead.values()]).files;
    const project = new Project(
      Array.from(indexed.values(), ({ document }) => document),
      this.manifest,
    );
    const { documents, heldBack } = runnableDocuments(project, this.lastGood);
    const unreadable = [...this.files.values()].filter(({ document }) => !document).map(({ path }) => path);
    this.heldBack = [...new Set([...unreadable, ...Array.from(heldBack, (key) => indexed.get(key)?.path ?? key)])];
    const changed = [...documents].filter(([key, document]) => this.lastGood.get(key) !== document);
    const removed = [...this.lastGood.keys()].filter((key) => !documents.has(key));
    this.lastGood = documents;
    if (changed.length + removed.length === 0) return;
    this.send({
      type: "documents",
      version: ++this.version,
      whole: false,
      changed: changed.map(([, document]) => document),
      removed,
      renames: [],
    });
  }
}
