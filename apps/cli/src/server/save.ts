import { rmSync } from "node:fs";
import { join } from "node:path";
import {
  type FileWrite,
  isList,
  isObject,
  LIMITS,
  oversizedFile,
  parseFileName,
  quote,
  type WriteResult,
} from "@rehearse/bt-core";
import type { ProjectFolder } from "../project/folder.ts";
import { digest, readStoredFile, toFileEntry } from "../project/stored-file.ts";
import { writeAtomically } from "../project/write-atomically.ts";
import { diskCause, Refusal } from "../terminal/refusal.ts";

function isFileWrite(value: unknown): value is FileWrite {
  const isTextOrNull = (field: unknown): boolean => field === null || typeof field === "string";
  return isObject(value) && typeof value.path === "string" && isTextOrNull(value.text) && isTextOrNull(value.base);
}

export function parseWrites(body: Buffer): FileWrite[] {
  let request: unknown;
  try {
    request = JSON.parse(body.toString());
  } catch {
    throw new Refusal("The body of a save is not JSON.");
  }
  const writes: readonly unknown[] | undefined =
    isObject(request) && isList(request.writes) ? request.writes : undefined;
  if (writes?.every(isFileWrite)) return [...writes];
  throw new Refusal('A save is { "writes": [{ "path", "text", "base" }] }, where "text" and "base" may be null.');
}

function write(folder: ProjectFolder, { path, text, base }: FileWrite): WriteResult {
  const notDocument = `${quote(path)} is not a document. Only <id>.<kind>.json files are saved.`;
  if (!parseFileName(path)) throw new Refusal(notDocument);
  const file = text === null ? folder.locate(path) : folder.locateForWriting(path);
  const bytes = text === null ? undefined : Buffer.from(text);
  const stored = readStoredFile(file, path);
  if ((bytes && !folder.isDocument(path, bytes)) || (stored && !folder.isDocument(path, stored.bytes))) {
    throw new Refusal(notDocument);
  }
  if (bytes && bytes.length > LIMITS.documentBytes) throw new Refusal(oversizedFile(path).refusal?.message);

  const current = stored ? toFileEntry(stored) : null;
  const unchanged = current ? current.unreadable === undefined && current.text === text : text === null;
  if (unchanged) return { path, outcome: "saved", revision: current?.revision ?? null };
  if ((current?.revision ?? null) !== base) return { path, outcome: "conflict", current };
  if (bytes) writeAtomically(file, bytes);
  // Of a link, only the link goes.
  else rmSync(join(folder.root, path));
  return { path, outcome: "saved", revision: bytes ? digest(bytes) : null };
}

/** Writes a document's file unless it has changed since `base`. A failure is a result, so the writes after it go on. */
export function saveFile(folder: ProjectFolder, request: FileWrite): WriteResult {
  try {
    return write(folder, request);
  } catch (error) {
    const { path } = request;
    const message = error instanceof Refusal ? error.message : `${quote(path)} cannot be saved: ${diskCause(error)}.`;
    return { path, outcome: "failed", message };
  }
}
