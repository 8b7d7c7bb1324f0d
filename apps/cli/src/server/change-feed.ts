import { basename } from "node:path";
import { type AssetEntry, type FileEntry, isSkippedName, type ProjectChange } from "@rehearse/bt-core";
import { isObjPath } from "@rehearse/gameplay";
import { type FSWatcher, watch } from "chokidar";
import { CodeKeeper } from "../project/code/keeper.ts";
import type { ProjectFolder } from "../project/folder.ts";
import { toFileEntry } from "../project/stored-file.ts";

/** A batch goes out once the disk has been quiet for this long, or else when it has waited for the longest. */
const QUIET_MS = 20;
const LONGEST_WAIT_MS = 400;
/** The first part of an OBJ file is often a sound one, so it counts as written only after this long a silence. */
const OBJ_QUIET_MS = 300;

/** Stands for a file that clients know in different versions, so that whatever it holds next is news. */
const DISPUTED = "";

/** Turns what happens in a folder into batches of changes. */
export class ChangeFeed {
  /** Settles once no change can be missed. */
  readonly ready: Promise<void>;
  readonly code: CodeKeeper;
  private readonly watcher: FSWatcher;
  private readonly known = new Map<string, string>();
  private readonly touched = new Set<string>();
  private readonly settling = new Map<string, NodeJS.Timeout>();
  private timer: NodeJS.Timeout | undefined;
  private batchStart = 0;

  constructor(
    private readonly folder: ProjectFolder,
    private readonly publish: (change: ProjectChange) => void,
    onError: (error: unknown) => void,
    /** Hears of every file that is written or removed, whatever its kind. */
    private readonly onNotice?: (path: string) => void,
  ) {
    this.watcher = watch(folder.root, {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      followSymlinks: false,
      ignored: (file) => Boolean(folder.pathOf(file)) && isSkippedName(basename(file)),
      // Without this, the second of two quick writes is lost.
      awaitWriteFinish: { stabilityThreshold: 25, pollInterval: 5 },
      // That would hold each removal back for 100 ms, and so part the two halves of a rename.
      atomic: false,
    });
    this.code = new CodeKeeper(folder, (code, sources) => {
      this.watcher.add(sources.filter((file) => folder.pathOf(file) === undefined));
      if (isReady) publish({ files: [], assets: [], removed: [], code });
    });
    this.watcher.on("error", onError).on("all", (_, file) => {
      this.notice(folder.pathOf(file) ?? "");
      this.code.notice(file);
    });
    let isReady = false;
    this.ready = new Promise<void>((resolve) => this.watcher.once("ready", resolve)).then(async () => {
      await this.code.refresh();
      isReady = true;
    });
    const { files, assets } = folder.scan();
    for (const { path, revision } of [...files.map(toFileEntry), ...assets]) this.known.set(path, revision);
  }

  /** Notes what one client was told outside the feed, so that it hears of a change back to what the others know. */
  told(entries: readonly (FileEntry | AssetEntry)[]): void {
    for (const { path, revision } of entries) {
      if (this.known.get(path) === revision) continue;
      this.known.set(path, DISPUTED);
      this.touch(path);
    }
  }

  /** Has a path looked at again. */
  touch(path: string): void {
    if (this.touched.size === 0) this.batchStart = performance.now();
    this.touched.add(path);
    if (performance.now() - this.batchStart > LONGEST_WAIT_MS) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), QUIET_MS);
  }

  async close(): Promise<void> {
    await this.code.idle;
    await this.watcher.close();
    for (const timer of [this.timer, ...this.settling.values()]) clearTimeout(timer);
  }

  private notice(path: string): void {
    this.onNotice?.(path);
    clearTimeout(this.settling.get(path));
    if (isObjPath(path))
      this.settling.set(
        path,
        setTimeout(() => this.touch(path), OBJ_QUIET_MS),
      );
    else this.touch(path);
  }

  private flush(): void {
    const files: FileEntry[] = [];
    const assets: AssetEntry[] = [];
    const removed: string[] = [];
    for (const path of [...this.touched].sort()) {
      const stored = this.folder.readFile(path);
      const file = stored && toFileEntry(stored);
      const entry = file ?? this.folder.findAsset(path);
      if (entry?.revision === this.known.get(path)) continue;
      if (entry) this.known.set(path, entry.revision);
      else this.known.delete(path);
      if (file) files.push(file);
      else if (entry) assets.push(entry);
      else removed.push(path);
    }
    this.touched.clear();
    if (files.length + assets.length + removed.length > 0) this.publish({ files, assets, removed });
  }
}
