import {
  type AssetEntry,
  assetUrl,
  type Document,
  type DocumentFile,
  type DocumentKey,
  type EditorMessage,
  indexFiles,
  type Manifest,
  Project,
  type ProjectChange,
  type ProjectListing,
  readDocument,
  runnableDocuments,
  sameJson,
} from "@rehearse/bt-core";
import {
  type Download,
  downloadObjFile,
  isObjPath,
  meshesNamedIn,
  meshKeyOf,
  objFilesToRead,
} from "@rehearse/gameplay";

/** Stands in for an editor: turns a project's files into the messages that an editor would send. */
export class ProjectFeed {
  private readonly files = new Map<string, DocumentFile>();
  private readonly assets = new Map<string, string>();
  private readonly objFiles = new Map<string, AssetEntry & { readonly read?: boolean }>();
  /** What each file last held when it could be read, so that a half-written file does not count as deleted. */
  private readonly lastRead = new Map<string, DocumentFile>();
  private lastGood: ReadonlyMap<DocumentKey, Document> = new Map();
  /** Grows with each change of the documents that are fit to run. */
  version = 0;
  /** The files that have errors, and so do not run as they stand. */
  heldBack: readonly string[] = [];

  constructor(
    private manifest: Manifest,
    private readonly send: (message: EditorMessage) => void,
  ) {}

  /** The documents that are fit to run. */
  get running(): Project {
    return new Project(this.lastGood.values(), this.manifest);
  }

  /** Has the project's own code go out with the documents, which are checked against it from now on. */
  useCode(code: string, manifest: Manifest): void {
    this.manifest = manifest;
    this.sendDocuments(code);
  }

  replace({ files, assets }: Pick<ProjectListing, "files" | "assets">): void {
    const present = new Set([...files, ...assets].map(({ path }) => path));
    const removed = [...this.files.keys(), ...this.assets.keys(), ...this.objFiles.keys()].filter(
      (path) => !present.has(path),
    );
    this.change({ files, assets, removed });
  }

  change({ files, assets, removed }: ProjectChange): void {
    for (const path of removed)
      for (const held of [this.files, this.lastRead, this.assets, this.objFiles]) held.delete(path);
    for (const asset of assets) {
      if (isObjPath(asset.path)) this.objFiles.set(asset.path, asset);
      else this.assets.set(asset.path, assetUrl(asset));
    }
    for (const { path, text } of files) this.take(readDocument(path, text));
    this.send({ type: "assets", urls: Object.fromEntries(this.assets) });
    this.sendDocuments();
  }

  /** Fetches the meshes that levels name and that are new or have changed. Call it after each change. */
  async readMeshes(download: (url: string) => Promise<Download>): Promise<void> {
    const unread = [...this.objFiles.values()].filter(({ read }) => !read);
    const wanted = objFilesToRead(unread, this.namedMeshes());
    for (const asset of wanted) {
      this.take(await downloadObjFile(asset, () => download(assetUrl(asset))));
      this.objFiles.set(asset.path, { ...asset, read: true });
    }
    if (wanted.length > 0) this.sendDocuments();
  }

  private namedMeshes(): Set<DocumentKey> {
    return meshesNamedIn(Array.from(this.lastRead.values(), ({ document }) => document));
  }

  private take(file: DocumentFile): void {
    this.files.set(file.path, file);
    const isNew = !sameJson(file.document, this.lastRead.get(file.path)?.document);
    if (file.document && isNew) this.lastRead.set(file.path, file);
  }

  private sendDocuments(code?: string): void {
    const indexed = indexFiles([...this.lastRead.values()]).files;
    const project = new Project(
      Array.from(indexed.values(), ({ document }) => document),
      this.manifest,
    );
    const { documents, heldBack } = runnableDocuments(project, this.lastGood);
    const named = this.namedMeshes();
    const unreadable = [...this.files.values()]
      .filter(({ path, document }) => !document && (!isObjPath(path) || named.has(meshKeyOf(path))))
      .map(({ path }) => path);
    this.heldBack = [...new Set([...unreadable, ...Array.from(heldBack, (key) => indexed.get(key)?.path ?? key)])];
    const changed = [...documents].filter(([key, document]) => this.lastGood.get(key) !== document);
    const removed = [...this.lastGood.keys()].filter((key) => !documents.has(key));
    this.lastGood = documents;
    if (changed.length + removed.length === 0 && code === undefined) return;
    this.send({
      type: "documents",
      version: ++this.version,
      whole: false,
      changed: changed.map(([, document]) => document),
      removed,
      renames: [],
      ...(code !== undefined && { code }),
    });
  }
}
