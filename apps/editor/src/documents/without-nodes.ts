import type { Document } from "@rehearse/bt-core";
export function withoutNodes(document: Document, _ids: ReadonlySet<string>): Document {
  return document;
}
