import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { type DocumentFile, decodeText, type FileEntry, LIMITS, oversizedFile, readDocument } from "@rehearse/bt-core";
import { oversizedObjFile, readObjFile, refusedObjFile } from "@rehearse/gameplay";
import { diskCause, errorCode } from "../terminal/refusal.ts";

/** A file as it lies on the disk. It has either its bytes or the reason why not. */
export type StoredFile =
  | { readonly path: string; readonly bytes: Buffer; readonly unreadable?: undefined }
  | { readonly path: string; readonly bytes?: undefined; readonly unreadable: string };

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 32);
}

/** Reads `file`, to be known as `path`. Gives undefined if there is no such file. */
export function readStoredFile(file: string, path: string): StoredFile | undefined {
  try {
    const stats = statSync(file);
    if (stats.isDirectory()) return undefined;
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) return { path, unreadable: "This is not an ordinary file. Replace it with one." };
    if (stats.size > LIMITS.documentBytes) return { path, unreadable: oversizedFile(path).refusal?.message ?? "" };
    return { path, bytes: readFileSync(file) };
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(errorCode(error))) return undefined;
    return { path, unreadable: `The file cannot be read: ${diskCause(error)}.` };
  }
}

export function toDocumentFile({ path, bytes, unreadable }: StoredFile): DocumentFile {
  if (bytes) return readDocument(path, bytes);
  return { path, text: "", refusal: { severity: "error", file: path, message: unreadable } };
}

/** Reads `file` as an OBJ, to be known as `path`. */
export function readMeshFile(file: string, path: string): DocumentFile {
  const stored = readStoredFile(file, path);
  if (stored?.bytes) return readObjFile(path, stored.bytes);
  if (!stored) return refusedObjFile(path, "There is no such file. Check its name and its folder.");
  const tooLarge = stored.unreadable === oversizedFile(path).refusal?.message;
  return tooLarge ? oversizedObjFile(path) : refusedObjFile(path, stored.unreadable);
}

export function toFileEntry(stored: StoredFile): FileEntry {
  const { path, bytes } = stored;
  const revision = digest(stored.bytes ?? stored.unreadable);
  const text = bytes && decodeText(bytes);
  if (text !== undefined) return { path, revision, text };
  return { path, revision, text: "", unreadable: toDocumentFile(stored).refusal?.message };
}
