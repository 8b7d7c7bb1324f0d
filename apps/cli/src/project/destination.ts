import { realpathSync } from "node:fs";
import { type Project, pathFault } from "@rehearse/bt-core";
import { type Destination, ImportRefusal } from "@rehearse/formats";
import type { ProjectFolder } from "./folder.ts";
import { readStoredFile } from "./stored-file.ts";

/** Undefined if there is no such file. Throws an ImportRefusal for one that cannot be read. */
export function readForImport(file: string, path: string): Uint8Array | undefined {
  const stored = readStoredFile(file, path);
  if (stored && !stored.bytes) throw new ImportRefusal(path, stored.unreadable);
  return stored?.bytes;
}

function orNothing<Value>(find: () => Value): Value | undefined {
  try {
    return find();
  } catch {
    return undefined;
  }
}

/** A project as an import sees it. To read it, what lies outside is not there. Without a folder it has yet to be made. */
export function destinationOf(
  folder: ProjectFolder | undefined,
  project: Project,
  assets: readonly string[],
): Destination {
  return {
    project,
    assets,
    read(path) {
      const file = orNothing(() => folder?.locate(path));
      return file === undefined ? undefined : readForImport(file, path);
    },
    pathOf(file) {
      const path = orNothing(() => folder?.pathOf(realpathSync(file)));
      return path && !pathFault(path) ? path : undefined;
    },
  };
}

/** The same, for sources whose paths are the project's own. */
export function destinationWithin(folder: ProjectFolder, project: Project, assets: readonly string[]): Destination {
  return { ...destinationOf(folder, project, assets), pathOf: (path) => path };
}
