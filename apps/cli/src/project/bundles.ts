import { closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { type DocumentFile, decodeLooseText, documentKey, overLimit } from "@rehearse/bt-core";
import {
  type Bundle,
  BundleRefusal,
  bundlePeeks,
  gameRegistry,
  isObjPath,
  looksLikeBundle,
  MOST_PACKED_BYTES,
  readBundle,
  type Shelf,
} from "@rehearse/gameplay";
import { diskCause, Refusal } from "../terminal/refusal.ts";
import type { ProjectFolder } from "./folder.ts";
import type { LoadedProject } from "./load.ts";

export function isBundleFile(file: string): boolean {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) return false;
    const descriptor = openSync(file, "r");
    const ends = bundlePeeks(stats.size).map(([at, to]) => {
      const bytes = new Uint8Array(to - at);
      return decodeLooseText(bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, at)));
    });
    closeSync(descriptor);
    return ends.some(looksLikeBundle);
  } catch {
    return false;
  }
}

export function openBundle(file: string): Bundle {
  const refuse = (cause: string): Refusal => new Refusal(`${JSON.stringify(file)} is refused. ${cause}`);
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new BundleRefusal("It is not an ordinary file.");
    if (stats.size > MOST_PACKED_BYTES)
      throw new BundleRefusal(`It is ${overLimit(MOST_PACKED_BYTES, "a packed file")}.`);
    return readBundle(readFileSync(file), gameRegistry.manifest);
  } catch (error) {
    throw refuse(error instanceof BundleRefusal ? error.message : `It cannot be read: ${diskCause(error)}.`);
  }
}

export function documentsIn({ files }: Bundle): DocumentFile[] {
  return files.flatMap(({ path, bytes, document }) =>
    document ? { path, document, text: isObjPath(path) ? "" : decodeLooseText(bytes) } : [],
  );
}

export function shelfOf(folder: ProjectFolder, { project, read }: LoadedProject): Shelf {
  const paths = new Map(
    read.toReversed().flatMap(({ path, document }) => (document ? [[documentKey(document), path] as const] : [])),
  );
  return {
    project,
    pathOf: (key) => paths.get(key),
    assets: folder
      .scan()
      .assets.map(({ path }) => path)
      .filter((path) => !isObjPath(path)),
    read: async (path) => readFileSync(folder.locate(path)),
  };
}
