import {
  type Document,
  type DocumentKey,
  documentKey,
  isObject,
  type Json,
  type JsonPath,
  type Rename,
  type Rewritten,
  valueAt,
} from "@rehearse/bt-core";
import { produce } from "immer";
import { type CommitOptions, commit } from "./history.ts";
import { currentProject } from "./project-store.ts";

interface NodeDraft {
  type: string;
  name?: string;
  note?: string;
  disabled?: boolean;
  params?: Record<string, unknown>;
  children?: string[];
}

/** A document that can be changed in place. The types say what a sound one holds; a broken one may hold anything. */
export interface DocumentDraft {
  [field: string]: unknown;
  root?: string;
  nodes?: Record<string, NodeDraft>;
  layout?: Record<string, number[]>;
}

/** The document after a recipe has changed it. */
export function revise(document: Document, recipe: (draft: DocumentDraft) => void): Document {
  return produce(document as unknown as DocumentDraft, (draft) => void recipe(draft)) as unknown as Document;
}

function editDocument(
  key: DocumentKey,
  label: string,
  recipe: (draft: DocumentDraft) => void,
  options?: CommitOptions,
): void {
  const document = currentProject().documents.get(key);
  if (document) commit(label, new Map([[key, revise(document, recipe)]]), options);
}

type Container = Record<string | number, unknown>;

function putAt(container: Container, [step, ...rest]: JsonPath, value: Json): void {
  if (step === undefined) return;
  if (rest.length === 0) {
    container[step] = value;
    return;
  }
  const inner = Object.hasOwn(container, step) ? container[step] : undefined;
  if (typeof inner !== "object" || inner === null) container[step] = typeof rest[0] === "number" ? [] : {};
  putAt(container[step] as Container, rest, value);
}

export function removeAt(draft: DocumentDraft, path: JsonPath, keep: number): void {
  const step = path.at(-1);
  const above = path.slice(0, -1);
  const container = valueAt(draft as Json, above);
  if (Array.isArray(container)) container.splice(Number(step), 1);
  if (!isObject(container) || step === undefined) return;
  delete (container as Container)[step];
  const isListItem = typeof above.at(-1) === "number";
  if (Object.keys(container).length === 0 && above.length > keep && !isListItem) removeAt(draft, above, keep);
}

/**
 * Sets one value, making the objects on the way to it. Undefined removes it, and with it the objects that this leaves
 * empty, apart from list items and the first `keep` steps of the path.
 */
export function setValue(
  key: DocumentKey,
  path: JsonPath,
  value: Json | undefined,
  label: string,
  options: CommitOptions & { readonly keep?: number } = {},
): void {
  const recipe = (draft: DocumentDraft): void =>
    value === undefined ? removeAt(draft, path, options.keep ?? 0) : putAt(draft, path, value);
  editDocument(key, label, recipe, options);
}

/** Commits the result of one of the core's refactorings, in which a document may have a new id. */
export function commitRewritten(label: string, rewritten: Rewritten, rename?: Rename, options?: CommitOptions): void {
  const changes = new Map<DocumentKey, Document | undefined>();
  for (const [key, document] of rewritten)
    changes.set(documentKey(document), document).set(key, documentKey(document) === key ? document : undefined);
  commit(label, changes, { ...options, renames: rename ? [rename] : [] });
}
