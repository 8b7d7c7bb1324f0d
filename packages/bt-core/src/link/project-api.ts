// What the project server and the editor say to each other. Paths run from the project's folder, with forward slashes.

import type { Diagnostic } from "../documents/diagnostic.ts";
import { folderIn } from "../project/file-names.ts";

export const PROJECT_ROUTES = {
  /** GET gives a `ProjectListing`. */
  project: "/api/project",
  /** POST a `SaveRequest` as JSON, and get a `SaveResponse`. */
  save: "/api/save",
  /**
   * Followed by an asset's path. GET gives its bytes. PUT stores them and gives an `AssetEntry`; it answers 409 if
   * other bytes are there, unless the query has `replace`. DELETE removes an OBJ file; it answers 412 unless
   * `If-Match` has the ETag that GET gives now.
   */
  asset: "/api/assets/",
  /**
   * Followed by a path. PUT stores a map or one of its files, and never over another. POST the bytes of a map, with its
   * name as the path, and get a `HeldMap`.
   */
  source: "/api/sources/",
  /** Followed by a document's path. GET gives a `Committed`. */
  committed: "/api/committed/",
  /** Followed by a scenario's id. GET gives a ZIP file of that game as a static site. */
  site: "/api/site/",
  /** Followed by a name that a `ProjectCode` gives. GET gives that module. */
  code: "/api/code/",
  /** A WebSocket on which the server sends each `ProjectChange`, also those that a save caused. */
  changes: "/api/changes",
} as const;

/** A document's file. `revision` is a digest of its bytes. */
export interface FileEntry {
  readonly path: string;
  readonly revision: string;
  /** Empty if the file is `unreadable`. */
  readonly text: string;
  /** Why it has no text: too large, not text, or refused by the disk. */
  readonly unreadable?: string;
}

/** An image, a sound or an OBJ file. Each may be large, so it is fetched apart, by those who need it. */
export interface AssetEntry {
  readonly path: string;
  readonly revision: string;
  /** The size of an OBJ file. */
  readonly bytes?: number;
  /** Where it is, if no project server has it. */
  readonly url?: string;
}

/** A project's `*.nodes.ts` files, as one module. */
export interface ProjectCode {
  /** Of the last version without mistakes, or "" if there is none. It changes with the content. */
  readonly url: string;
  /** The mistakes in the files as they are now. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface ProjectListing {
  /** The folder's name. */
  readonly name: string;
  /** Tells this folder from any other that is served at the same address, without giving its path away. */
  readonly id: string;
  readonly files: readonly FileEntry[];
  readonly assets: readonly AssetEntry[];
  readonly code?: ProjectCode;
  /** The address of a game of the project's own, which the editor shows in place of its scenarios. */
  readonly gamePage?: string;
  /** Warnings about the maps that levels are linked to. */
  readonly sourceDiagnostics?: readonly Diagnostic[];
}

/** Where the project has a map, and in base64 that file and those that it needs, by their paths. Null if it has none. */
export type HeldMap = { readonly path: string; readonly files: Readonly<Record<string, string>> } | null;

export interface FileWrite {
  readonly path: string;
  /** Null deletes the file. */
  readonly text: string | null;
  /** The revision last read, or null if the file should not exist yet. */
  readonly base: string | null;
}

/** The writes are done in order, and each is atomic. */
export interface SaveRequest {
  readonly writes: readonly FileWrite[];
}

export type WriteResult =
  /** Also when the file already had that text, whatever the base. `revision` is null after a delete. */
  | { readonly path: string; readonly outcome: "saved"; readonly revision: string | null }
  /** The file is not at the base revision, and was left alone. `current` is null if it is gone. */
  | { readonly path: string; readonly outcome: "conflict"; readonly current: FileEntry | null }
  | { readonly path: string; readonly outcome: "failed"; readonly message: string };

export interface SaveResponse {
  readonly results: readonly WriteResult[];
}

/** Changes that came close together, such as those of one checkout. */
export interface ProjectChange {
  readonly files: readonly FileEntry[];
  readonly assets: readonly AssetEntry[];
  /** Paths of files and assets alike. */
  readonly removed: readonly string[];
  /** Only if that has changed. */
  readonly code?: ProjectCode;
  /** The listing has other `sourceDiagnostics` now. */
  readonly sources?: boolean;
}

/** A file as git's HEAD has it. The text is null if HEAD has no such file. */
export type Committed = { readonly text: string | null } | { readonly unavailable: string };

/**
 * A static site has no server. Its pages name its `ProjectListing` in a meta tag of this name, and the game alone names
 * its scenario in the other. The URLs of assets run from the listing.
 */
export const SITE_META = { project: "rehearse-project", start: "rehearse-start" } as const;

export function routeTo(route: string, path: string): string {
  return route + path.split("/").map(encodeURIComponent).join("/");
}

/** The URL changes with the content, so nothing shows a stale image. */
export function assetUrl({ path, revision, url }: AssetEntry): string {
  return url ?? `${routeTo(PROJECT_ROUTES.asset, path)}?revision=${encodeURIComponent(revision)}`;
}

/** A site's listing, with its assets' URLs as seen from the page that names it. */
export function seenFromPage(listing: ProjectListing, listingUrl: string): ProjectListing {
  const folder = folderIn(listingUrl);
  const assets = listing.assets.map((asset) =>
    asset.url?.startsWith("data:") ? asset : { ...asset, url: folder + asset.url },
  );
  const { code } = listing;
  return { ...listing, assets, code: code && { ...code, url: folder + code.url } };
}
