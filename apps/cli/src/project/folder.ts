import { type Dirent, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import {
  type AssetEntry,
  compareText,
  type Diagnostic,
  decodeText,
  isAssetPath,
  isObject,
  isSkippedName,
  type Manifest,
  newNameFault,
  parseFileName,
  parseJson,
  pathFault,
  quote,
} from "@rehearse/bt-core";
import { isObjPath } from "@rehearse/gameplay";
import { diskCause, errorCode, Refusal } from "../terminal/refusal.ts";
import { digest, readStoredFile, type StoredFile } from "./stored-file.ts";

export interface FolderContents {
  readonly files: readonly StoredFile[];
  readonly assets: readonly AssetEntry[];
  /** Of all its files, those of other tools too. */
  readonly paths: readonly string[];
  /** Folders that may hold documents but were not looked into. */
  readonly diagnostics: readonly Diagnostic[];
}

/** TypeScript's `tsconfig.test.json` has the name of a graph test. */
const FOREIGN_IDS = ["tsconfig", "jsconfig"];
/** Our meshes are OBJ files, so a `rock.mesh.json` is another tool's. */
const FOREIGN_KIND = "mesh";

const LEADS_OUTSIDE = "a link that leads outside the project";

function hasEnvelope(text: string): boolean {
  if (!text.includes('"format"') || !text.includes('"kind"')) return false;
  const parsed = parseJson(text);
  if (parsed.fault) return /"format"\s*:\s*\d/.test(text) && /"kind"\s*:\s*"/.test(text);
  return isObject(parsed.value) && "format" in parsed.value && "kind" in parsed.value;
}

/**
 * A project on the disk. No path given to it, and no link in it, reaches anything outside.
 * All of it is synchronous, so that nothing of ours can come between checking a file and writing it.
 */
export class ProjectFolder {
  readonly root: string;

  constructor(
    folder: string,
    readonly manifest: Manifest,
  ) {
    try {
      this.root = realpathSync(folder);
      readdirSync(this.root);
    } catch (error) {
      const cause = errorCode(error) === "ENOTDIR" ? "it is a file" : diskCause(error);
      const message = `The project cannot be opened: ${cause}. Give a folder of documents.`;
      throw new Refusal(undefined, { diagnostics: [{ severity: "error", file: folder, message }] });
    }
  }

  /** The project's path of a file that is given without links, or undefined if it lies outside. */
  pathOf(file: string): string | undefined {
    const path = relative(this.root, file);
    const names = path.split(sep);
    return names[0] === ".." || isAbsolute(path) ? undefined : names.join("/");
  }

  /** A known kind in the name is enough. Otherwise the content decides, so that a misspelt kind is not passed over. */
  isDocument(path: string, content: Uint8Array | undefined): boolean {
    const name = parseFileName(path);
    if (!name) return false;
    const known = name.kind !== FOREIGN_KIND && this.manifest.kinds.some(({ kind }) => kind === name.kind);
    if (known && !FOREIGN_IDS.includes(name.id)) return true;
    return content !== undefined && hasEnvelope(decodeText(content) ?? "");
  }

  /** Where a path really lies, or would lie. Refuses a path that leaves the project. */
  locate(path: string): string {
    const fault = pathFault(path);
    if (fault) throw new Refusal(fault);
    let file = this.root;
    for (const name of path.split("/")) {
      file = join(file, name);
      try {
        if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
        file = realpathSync(file);
      } catch (error) {
        const cause = errorCode(error) === "ENOENT" ? "it is a link that leads nowhere" : diskCause(error);
        throw new Refusal(`${quote(name)} cannot be reached: ${cause}.`);
      }
      if (this.pathOf(file) === undefined) throw new Refusal(`${quote(name)} is ${LEADS_OUTSIDE}. Copy it in instead.`);
    }
    return file;
  }

  /** As `locate`, but also refuses to bring about a name that some system could not hold. */
  locateForWriting(path: string): string {
    const file = this.locate(path);
    let folder = this.root;
    for (const name of path.split("/")) {
      const siblings = statSync(folder, { throwIfNoEntry: false }) ? readdirSync(folder) : [];
      const fault = siblings.includes(name) ? undefined : newNameFault(name, siblings);
      if (fault) throw new Refusal(fault);
      folder = join(folder, name);
    }
    return file;
  }

  /** The document's file at a path, or undefined if there is none. */
  readFile(path: string): StoredFile | undefined {
    if (!parseFileName(path)) return undefined;
    let stored: StoredFile | undefined;
    try {
      stored = readStoredFile(this.locate(path), path);
    } catch (error) {
      stored = { path, unreadable: diskCause(error) };
    }
    return stored && this.isDocument(path, stored.bytes) ? stored : undefined;
  }

  /** The asset at a path, or undefined if there is none. Its revision comes without reading it. */
  findAsset(path: string): AssetEntry | undefined {
    if (!isAssetPath(path) && !isObjPath(path)) return undefined;
    try {
      const stats = statSync(this.locate(path), { bigint: true });
      const revision = digest(`${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`);
      return stats.isFile() ? { path, revision, ...(isObjPath(path) && { bytes: Number(stats.size) }) } : undefined;
    } catch {
      return undefined;
    }
  }

  /** Links to folders are not followed: what they hold is either outside, or found where it really lies. */
  list(): { readonly paths: readonly string[]; readonly diagnostics: readonly Diagnostic[] } {
    const paths: string[] = [];
    const diagnostics: Diagnostic[] = [];
    const folders = [""];
    for (const folder of folders) {
      let entries: Dirent[] = [];
      try {
        entries = readdirSync(join(this.root, folder), { withFileTypes: true });
      } catch (error) {
        const message = `The folder cannot be read: ${diskCause(error)}.`;
        diagnostics.push({ severity: "error", file: folder || ".", message });
      }
      for (const entry of entries.filter(({ name }) => !isSkippedName(name))) {
        const path = folder ? `${folder}/${entry.name}` : entry.name;
        if (entry.isDirectory()) folders.push(path);
        else if (entry.isSymbolicLink() && this.isOutsideFolder(path)) {
          const message = `The folder is ${LEADS_OUTSIDE}, so it is not read. Copy it in if it holds documents.`;
          diagnostics.push({ severity: "warning", file: path, message });
        } else paths.push(path);
      }
    }
    return { paths: paths.sort(compareText), diagnostics };
  }

  scan(): FolderContents {
    const { paths, diagnostics } = this.list();
    return {
      files: paths.flatMap((path) => this.readFile(path) ?? []),
      assets: paths.flatMap((path) => this.findAsset(path) ?? []),
      paths,
      diagnostics,
    };
  }

  private isOutsideFolder(path: string): boolean {
    try {
      const target = realpathSync(join(this.root, path));
      return this.pathOf(target) === undefined && statSync(target).isDirectory();
    } catch {
      return false;
    }
  }
}
