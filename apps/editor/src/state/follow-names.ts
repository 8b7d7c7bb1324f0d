import { type DocumentKey, followName, Project, quote, type Rename, splitKey } from "@rehearse/bt-core";
import type { DocumentChanges } from "./project-store.ts";
import { notify } from "./toasts.ts";

function documentInWords(key: DocumentKey): string {
  const { kind, id } = splitKey(key);
  return `the ${kind} ${id}`;
}

/** Adds to an edit all that follows from it if it changes a declared name, and says what it reached elsewhere. */
export function withNamesFollowed(
  before: Project,
  edit: DocumentChanges,
): { changes: DocumentChanges; renames: Rename[] } {
  const untouched = { changes: edit, renames: [] };
  // An edit of several documents is a refactoring, which sees to its own references.
  const [[key, document] = []] = edit;
  if (edit.size !== 1 || key === undefined || !document) return untouched;
  const after = new Project(new Map(before.documents).set(key, document).values(), before.manifest);
  const followed = followName(before, after, key);
  if (!followed) return untouched;
  const { rename, rewritten, takenIn } = followed;
  const [from, to] = [rename.from, rename.to].map(quote);
  if (takenIn !== undefined) {
    notify(
      `The uses of ${from} were left as they are, since ${documentInWords(takenIn)} already has ${to}.`,
      "warning",
    );
    return untouched;
  }
  const [other, ...more] = [...rewritten.keys()].filter((each) => each !== key);
  if (other !== undefined) {
    notify(
      `Also renamed ${from} in ${more.length > 0 ? `${more.length + 1} other documents` : documentInWords(other)}.`,
    );
  }
  return { changes: new Map([...edit, ...rewritten]), renames: [rename] };
}
