import type { Document, DocumentKey } from "../documents/document.ts";
import { type Json, objectOr, sameJson, valueAt, withValueAt } from "../documents/json.ts";
import { replaceTokens } from "../expressions/tokens.ts";
import { type Mention, vocabularyQuotedBy } from "./mentions.ts";
import { NameScopes } from "./name-scopes.ts";
import { Project } from "./project.ts";
import { type Rename, type Rewritten, renameEntry } from "./rename.ts";

interface NameChange {
  readonly vocabulary: string;
  readonly from: string;
  readonly to: string;
  /** The declaration as it now stands. A node that has lost its name has none, and is known by its id. */
  readonly declaration: Mention | undefined;
}

export interface FollowedName {
  readonly rename: Rename & { readonly what: "name" };
  readonly rewritten: Rewritten;
  /** A document in which the new name is taken. Nothing is then rewritten, since two things would become one. */
  readonly takenIn?: DocumentKey;
}

function without(mentions: readonly Mention[], others: readonly Mention[]): Mention[] {
  const identity = ({ path, text }: Mention): string => JSON.stringify([path, text]);
  const known = new Set(others.map(identity));
  return mentions.filter((mention) => !known.has(identity(mention)));
}

/** The one declared name that an edit changed where it stands. Adding, removing and reordering change none. */
function changedName(before: Project, after: Project, key: DocumentKey, ofState: boolean): NameChange | undefined {
  const [old = [], now = []] = [before, after].map((project) =>
    new NameScopes(project)
      .mentionsOf(key)
      .filter(({ declares, vocabulary }) => declares && (vocabulary === "state") === ofState),
  );
  const [gone, alsoGone] = without(old, now);
  const [come, alsoCome] = without(now, old);
  if (!gone || alsoGone || alsoCome) return undefined;
  const { vocabulary, text: from, path, form } = gone;
  if (now.some((other) => other.vocabulary === vocabulary && other.text === from)) return undefined;
  if (!come) {
    const stays = vocabulary === "node" && valueAt(after.documents.get(key), path.slice(0, -1)) !== undefined;
    return stays ? { vocabulary, from, to: String(path[1]), declaration: undefined } : undefined;
  }
  const depth = form === "entry" ? -1 : undefined;
  const inPlace = sameJson(path.slice(0, depth), come.path.slice(0, depth));
  return inPlace ? { vocabulary, from, to: come.text, declaration: come } : undefined;
}

function rewriteMention(project: Project, document: Json, mention: Mention, to: string): Json {
  const { vocabulary, text, path, form } = mention;
  if (form === "entry") {
    const map = path.slice(0, -1);
    return withValueAt(document, map, renameEntry(valueAt(document, map), text, to) ?? {});
  }
  if (form !== "quoted") return withValueAt(document, path, to);
  const source = String(objectOr(valueAt(document, path)).expr);
  const expr = replaceTokens(source, (token) =>
    token.text === text && vocabularyQuotedBy(token, source, project) === vocabulary ? JSON.stringify(to) : undefined,
  );
  return withValueAt(document, [...path, "expr"], expr);
}

function rewriteAll(project: Project, mentions: Iterable<Mention>, to: string): Rewritten {
  const rewritten: Rewritten = new Map();
  // Deepest first, since renaming an entry changes the paths of all that lies inside it.
  for (const mention of [...mentions].sort((a, b) => b.path.length - a.path.length)) {
    const document = rewritten.get(mention.document) ?? (project.documents.get(mention.document) as Document);
    rewritten.set(mention.document, rewriteMention(project, document, mention, to) as Document);
  }
  return rewritten;
}

function follow(after: Project, key: DocumentKey, change: NameChange): FollowedName | undefined {
  const { vocabulary, from, to, declaration } = change;
  const scopes = new NameScopes(after);
  const waiting = new Set(
    scopes.all(scopes.reachOf(vocabulary) ?? "game").map(({ root, mentions }) => ({
      root,
      mentions: mentions.filter((each) => each.vocabulary === vocabulary && (each.text === from || each.text === to)),
    })),
  );
  const changed = new Set<Mention>();
  const roots: DocumentKey[] = [];
  let takenIn: DocumentKey | undefined;
  for (let size = -1; size !== waiting.size; ) {
    size = waiting.size;
    for (const scope of waiting) {
      const { root, mentions } = scope;
      const holdsIt = declaration ? mentions.includes(declaration) : after.joinedBy(root).has(key);
      if (!holdsIt && !mentions.some((each) => changed.has(each))) continue;
      waiting.delete(scope);
      roots.push(root);
      const old = mentions.filter(({ text }) => text === from);
      // An id stands for one node alone, and many machines have an Idle, so the others of the old name keep its uses.
      const yields = !declaration || vocabulary === "state";
      if (old.every(({ declares }) => declares) || (yields && old.some(({ declares }) => declares))) continue;
      const rival = mentions.find(
        (each) => each.text === to && each !== declaration && (each.declares || each.form === "entry"),
      );
      takenIn ??= rival?.document;
      for (const mention of old) changed.add(mention);
    }
  }
  const twin = scopes
    .mentionsOf(key)
    .some((each) => each.declares && each.text === to && each.vocabulary === vocabulary && each !== declaration);
  if (twin && changed.size === 0) return undefined;
  return {
    rename: { what: "name", kind: vocabulary, scopes: roots, from, to },
    rewritten: takenIn === undefined ? rewriteAll(after, changed, to) : new Map(),
    takenIn,
  };
}

/**
 * If an edit of one document changed a declared name, what else must change so that everything means what it did.
 * That is every use, and the name's declaration in any other game that shares one of those uses.
 */
export function followName(before: Project, after: Project, key: DocumentKey): FollowedName | undefined {
  const change = changedName(before, after, key, false);
  const followed = change && follow(after, key, change);
  // A state's name is also a node's, and each has its own uses.
  const ofState = changedName(before, after, key, true);
  if (!ofState) return followed;
  const documents = new Map([...after.documents, ...(followed?.rewritten ?? [])]);
  const next = new Project(documents.values(), after.manifest);
  const also = follow(next, key, changedName(before, next, key, true) ?? ofState);
  if (!followed || !also) return followed ?? also;
  return {
    ...also,
    rewritten: new Map([...followed.rewritten, ...also.rewritten]),
    takenIn: followed.takenIn ?? also.takenIn,
  };
}
