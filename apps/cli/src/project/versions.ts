// The versions of a document that git hands to a tool, in files of any name.

import { type DocumentFile, decodeLooseText } from "@rehearse/bt-core";
import { Refusal } from "../terminal/refusal.ts";
import { readStoredFile, toDocumentFile } from "./stored-file.ts";

/** An empty file and the null device stand for a document that does not exist, and give neither one nor a refusal. */
export function readVersion(file: string): DocumentFile {
  if (/^(\/dev\/null|nul)$/i.test(file)) return { path: file, text: "" };
  const stored = readStoredFile(file, file);
  if (!stored) throw new Refusal(`There is no file ${JSON.stringify(file)}.`);
  if (!stored.bytes) throw new Refusal(`${JSON.stringify(file)} is refused. ${stored.unreadable}`);
  const read = stored.bytes.length === 0 ? { path: file, text: "" } : toDocumentFile(stored);
  return { ...read, text: read.text || decodeLooseText(stored.bytes) };
}
