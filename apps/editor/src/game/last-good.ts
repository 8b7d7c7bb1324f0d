// The last good version of each broken document is kept in the browser, so that the game still runs after a refresh.
import { type Document, type DocumentKey, documentKey } from "@rehearse/bt-core";
import { readStored, writeStored } from "../state/browser-storage.ts";

/** A mesh holds its whole file, which must not fill the browser's storage. */
const LONGEST_SOURCE = 500_000;

export function loadLastGood(): Map<DocumentKey, Document> {
  return new Map((readStored<Document[]>("last-good") ?? []).map((document) => [documentKey(document), document]));
}

export function storeLastGood(documents: readonly Document[]): void {
  const kept = documents.filter(({ source }) => typeof source !== "string" || source.length <= LONGEST_SOURCE);
  writeStored("last-good", kept.length > 0 ? kept : undefined);
}
