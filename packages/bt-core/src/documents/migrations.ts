import type { Document } from "./document.ts";

/** Rewrites a document of one format as the next. It keeps every field that it does not know. */
export type Migration = (document: Document) => Document;

/** Entry 0 turns format 1 into format 2, and so on. Each needs a test with a document before and after. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

export function migrate(document: Document, migrations: readonly Migration[] = MIGRATIONS): Document {
  return migrations
    .slice(document.format - 1)
    .reduce((older, migration) => ({ ...migration(older), format: older.format + 1 }), document);
}
