// The last good version of each broken document is kept in the browser, so that the game still runs after a refresh.
import { type Document, type DocumentKey, documentKey } from "@rehearse/bt-core";
import { readStored, writeStored } from "../state/browser-storage.ts";

export function loadLastGood(): Map<DocumentKey, Document> {
  return new Map((readStored<Document[]>("last-good") ?? []).map((document) => [documentKey(document), document]));
}

export function storeLastGood(documents: readonly Document[]): void {
  writeStored("last-good", documents.length > 0 ? documents : undefined);
}
