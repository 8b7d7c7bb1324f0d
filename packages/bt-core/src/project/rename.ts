import { type Document, type DocumentKey, documentKey, ownerOfKey, splitKey } from "../documents/document.ts";
import { isObject, type Json, type JsonObject, type JsonPath, withValueAt } from "../documents/json.ts";
import { readsKey, replaceTokens, type Token } from "../expressions/tokens.ts";
import { expressionAt, type FieldPlace, walkFields } from "../fields/walk.ts";
import type { Project } from "./project.ts";
import { kindQuotedBy, reachable } from "./references.ts";

/** Travels with a reload, so that running agents keep what they had under the old name. */
export type Rename =
  | { readonly what: "document"; readonly kind: string; readonly from: string; readonly to: string }
  | { readonly what: "key"; readonly graphs: readonly DocumentKey[]; readonly from: string; readonly to: string }
  /** A declared name, whose `kind` is its vocabulary. `scopes` are the games, or the actors, in which it changed. */
  | {
      readonly what: "name";
      readonly kind: string;
      readonly scopes: readonly DocumentKey[];
      readonly from: string;
      readonly to: string;
    };

/** What a declared name has become in one game, or for one actor. */
export function renamedName(name: string, vocabulary: string, scope: DocumentKey, renames: readonly Rename[]): string {
  return renames.reduce(
    (current, rename) =>
      rename.what === "name" && rename.kind === vocabulary && rename.from === current && rename.scopes.includes(scope)
        ? rename.to
        : current,
    name,
  );
}

export function invertRenames(renames: readonly Rename[]): Rename[] {
  return renames.map((rename) => ({ ...rename, from: rename.to, to: rename.from })).reverse();
}

/** The documents that a refactoring changes, under the keys that they had before. */
export type Rewritten = Map<DocumentKey, Document>;

function rewrite(project: Project, change: (key: DocumentKey, place: FieldPlace) => Json | undefined): Rewritten {
  const rewritten: Rewritten = new Map();
  for (const [key, document] of project.documents) {
    const changes: [JsonPath, Json][] = [];
    walkFields(document, project, (place) => {
      const value = place.value === undefined ? undefined : change(key, place);
      if (value !== undefined) changes.push([place.path, value]);
    });
    if (changes.length === 0) continue;
    rewritten.set(
      key,
      changes.reduce<Json>((edited, [path, value]) => withValueAt(edited, path, value), document) as Document,
    );
  }
  return rewritten;
}

function rewriteExpression(place: FieldPlace, replace: (token: Token) => string | undefined): Json | undefined {
  const source = expressionAt(place);
  const expr = source === undefined ? undefined : replaceTokens(source, replace);
  return expr === source ? undefined : { ...(place.value as JsonObject), expr };
}

function renameInExpression(place: FieldPlace, from: string, to: string): Json | undefined {
  return rewriteExpression(place, (token) => (readsKey(token, from) ? to + token.text.slice(from.length) : undefined));
}

/** The entries with one renamed, or removed if `to` is undefined. Undefined if there is no such entry. */
export function renameEntry(entries: Json | undefined, from: string, to: string | undefined): Json | undefined {
  if (!isObject(entries) || !Object.hasOwn(entries, from)) return undefined;
  const kept = Object.entries(entries).filter(([name]) => name !== from || to !== undefined);
  return Object.fromEntries(kept.map(([name, value]) => [name === from ? to : name, value]));
}

/** Whether the text at a place is also that of another field of its vocabulary, which makes it a name and not an id. */
function isSharedWord(project: Project, key: DocumentKey, { field, value }: FieldPlace): boolean {
  let uses = 0;
  walkFields(project.inherited(key) as Document, project, (other) => {
    if (field.kind !== "text" || other.field.kind !== "text") return;
    if (other.field.vocabulary === field.vocabulary && other.value === value) uses++;
  });
  return uses > 1;
}

/** Gives a document a new id, and updates every reference to it, in fields and in expressions. */
export function renameDocument(project: Project, key: DocumentKey, id: string): Rewritten {
  const { kind } = splitKey(key);
  const rewritten = rewrite(project, (user, place) => {
    const { field, value } = place;
    if (field.kind === "text" && field.orIdOf === kind && value === splitKey(key).id) {
      return isSharedWord(project, user, place) ? undefined : id;
    }
    if (field.kind === "document" && project.resolve(field.of, value) === key) {
      return value === key || project.candidates(field.of, id).length > 0 ? documentKey({ kind, id }) : id;
    }
    return rewriteExpression(place, (token) => {
      const quoted = kindQuotedBy(token, place, project);
      return quoted && project.resolve(quoted, token.text) === key ? JSON.stringify(id) : undefined;
    });
  });
  rewritten.set(key, { ...(rewritten.get(key) ?? (project.documents.get(key) as Document)), id });
  return rewritten;
}

/** The documents in which `name` means the same key as it does in the given one. */
export function documentsSharingKey(project: Project, key: DocumentKey, name: string): Set<DocumentKey> {
  const shared = ownerOfKey(name) !== "agent";
  const sees = (other: DocumentKey | undefined): other is DocumentKey =>
    other !== undefined && (project.visibleKeysOf(other).has(name) || (shared && !project.isGraph(other)));
  // An actor sees its world's key even where the graph that spawns it does not.
  const borrowers = [...project.documents.keys()].filter(
    (each) => ownerOfKey(name) === "world" && !project.isGraph(each) && project.visibleKeysOf(each).has(name),
  );
  return reachable([key], (each) => [
    ...[...project.referencesFrom(each), ...project.referencesTo(each)]
      .filter(({ role }) => shared || role === "joins" || role === "inherits")
      .map(({ from, to }) => (from === each ? to : from))
      .filter(sees),
    ...borrowers.filter((borrower) => project.visibleKeysOf(borrower).get(name)?.document === each),
  ]);
}

/**
 * Renames a blackboard key in every graph that shares it with the given document, and in the overrides and expressions
 * that speak of those graphs. Without `to`, it removes the key's declarations and overrides, and leaves its uses.
 */
export function renameKey(project: Project, key: DocumentKey, from: string, to: string | undefined): Rewritten {
  const sharing = documentsSharingKey(project, key, from);
  return rewrite(project, (each, place) => {
    const { field, value } = place;
    const subject = project.subjectAt(place);
    if (!sharing.has(ownerOfKey(from) === "agent" ? (subject ?? each) : each)) return undefined;
    if (field.kind === "overrides" || (field.kind === "declarations" && field.of !== "parameters")) {
      return renameEntry(value, from, to);
    }
    if (to === undefined || project.parametersOf(each).has(from)) return undefined;
    return field.kind === "key" && value === from ? to : renameInExpression(place, from, to);
  });
}

/** Renames a subtree's parameter, in it and in its calls. Without `to`, it removes it from both, and leaves its uses. */
export function renameParameter(project: Project, key: DocumentKey, from: string, to: string | undefined): Rewritten {
  return rewrite(project, (each, place) => {
    const { field, value } = place;
    if (field.kind === "arguments" && project.resolveSibling(place, field.of) === key)
      return renameEntry(value, from, to);
    if (each !== key) return undefined;
    if (field.kind === "declarations" && field.of === "parameters") return renameEntry(value, from, to);
    return to === undefined ? undefined : renameInExpression(place, from, to);
  });
}
