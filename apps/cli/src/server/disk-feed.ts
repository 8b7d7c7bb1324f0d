import { ProjectFeed } from "@rehearse/api";
import type { Document, Manifest, ProjectChange } from "@rehearse/bt-core";
import type { ProjectFolder } from "../project/folder.ts";
import { toFileEntry } from "../project/stored-file.ts";

/** Each version of a game's code may have another manifest. */
const MANIFESTS_KEPT = 4;

/** The files as they are fit to run in a linked game, each at its last good version. They outlast a game's restart. */
export class DiskFeed {
  private readonly feeds = new Map<string, ProjectFeed>();

  constructor(
    private readonly folder: ProjectFolder,
    private readonly warn: (message: string) => void,
  ) {}

  /** For the game that said hello last, if any has. */
  get latest(): Document[] | undefined {
    const feed = [...this.feeds.values()].at(-1);
    return feed && [...feed.running.documents.values()];
  }

  feedFor(manifest: Manifest): ProjectFeed {
    const name = JSON.stringify(manifest);
    const known = this.feeds.get(name);
    const feed = known ?? new ProjectFeed(manifest, () => {});
    if (!known) feed.replace({ files: this.folder.scan().files.map(toFileEntry), assets: [] });
    this.feeds.delete(name);
    this.feeds.set(name, feed);
    for (const old of [...this.feeds.keys()].slice(0, -MANIFESTS_KEPT)) this.feeds.delete(old);
    return feed;
  }

  /** `isHeard` says whether a game runs on a feed with no editor, which would show the errors itself. */
  change({ files, removed }: ProjectChange, isHeard: (feed: ProjectFeed) => boolean): void {
    for (const feed of this.feeds.values()) {
      feed.change({ files, assets: [], removed });
      const broken = files.map(({ path }) => path).filter((path) => feed.heldBack.includes(path));
      if (broken.length > 0 && isHeard(feed))
        this.warn(`Errors in ${broken.join(", ")}. The game keeps the last good version. Open the editor to see them.`);
    }
  }
}
