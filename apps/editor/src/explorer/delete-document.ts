import {
  type Document,
  type DocumentKey,
  inheritFields,
  isList,
  type Project,
  type Reference,
  splitKey,
  valueAt,
} from "@rehearse/bt-core";
import { deleteNodes } from "../canvas/edits/node-edits.ts";
import { readGraph } from "../canvas/model/graph.ts";
import { removeAt, revise } from "../state/edits.ts";
import { commit } from "../state/history.ts";
import { currentProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { askChoice } from "../ui/dialogs.tsx";

/** A list's entry, such as a spawn, is about the document that it names, and goes with it. */
function removedPath(document: Document, { path }: Reference): Reference["path"] {
  return isList(valueAt(document, path.slice(0, -2))) ? path.slice(0, -1) : path;
}

function withoutReferences(project: Project, from: DocumentKey, deleted: DocumentKey): Document {
  const document = project.documents.get(from) as Document;
  const references = project
    .referencesFrom(from)
    .filter(({ to, role }) => to === deleted && role !== "quotes" && role !== "declares");
  // An heir takes over what it inherited, and the deleted document's own base.
  const heir = references.some(({ role }) => role === "inherits") && takeOver(project, document, deleted);
  const others = references.filter(({ role, node }) => role !== "inherits" && node === undefined);
  const cleared = revise(heir || document, (draft) => {
    for (const reference of others.toReversed()) removeAt(draft, removedPath(document, reference), 0);
  });
  const nodes = references.flatMap(({ node }) => node ?? []);
  const edit = nodes.length > 0 ? deleteNodes(readGraph(project, cleared, new Set()), nodes) : undefined;
  return typeof edit === "object" ? edit.document : cleared;
}

function takeOver(project: Project, heir: Document, deleted: DocumentKey): Document {
  const { fields, inherits = "" } = project.kinds.get(heir.kind) ?? { fields: {} };
  return inheritFields(fields, project.documents.get(deleted) as Document, {
    ...heir,
    [inherits]: undefined,
  }) as Document;
}

/** The changes that delete a document and every field and node that names it. Expressions that quote it stay. */
function deletion(project: Project, key: DocumentKey): Map<DocumentKey, Document | undefined> {
  const users = new Set(project.referencesTo(key).map(({ from }) => from));
  const changes = new Map<DocumentKey, Document | undefined>(
    [...users].map((from) => [from, withoutReferences(project, from, key)]),
  );
  return changes.set(key, undefined);
}

/** The changes that delete a document. If it is in use, it asks what becomes of the uses, and may give nothing. */
export async function askHowToDelete(
  key: DocumentKey,
  closing = "Undo brings everything back.",
): Promise<Map<DocumentKey, Document | undefined> | undefined> {
  const { id } = splitKey(key);
  const users = [
    ...new Set(
      currentProject()
        .referencesTo(key)
        .map(({ from }) => from),
    ),
  ].filter((from) => from !== key);
  let changes = new Map<DocumentKey, Document | undefined>([[key, undefined]]);
  if (users.length > 0) {
    const named = users.slice(0, 6).map((user) => `${splitKey(user).id} (${splitKey(user).kind})`);
    const more = users.length > named.length ? ` and ${users.length - named.length} more` : "";
    const text = `It is used by ${named.join(", ")}${more}. Uses that stay are listed as problems. ${closing}`;
    const choice = await askChoice({ title: `Delete ${id}?`, text }, ["Delete with its uses", "Leave its uses"]);
    if (choice === undefined) return undefined;
    if (choice === "Delete with its uses") changes = deletion(currentProject(), key);
  }
  return changes;
}

export async function deleteDocument(key: DocumentKey): Promise<void> {
  const { id } = splitKey(key);
  const changes = await askHowToDelete(key);
  if (!changes) return;
  commit(`delete ${id}`, changes);
  notify(`Deleted ${id}. Undo brings it back.`);
}
