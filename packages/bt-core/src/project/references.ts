import type { Document, DocumentKey } from "../documents/document.ts";
import type { JsonPath } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import { type Token, tokensOf } from "../expressions/tokens.ts";
import { expressionAt, type FieldPlace, walkFields } from "../fields/walk.ts";
import { perDocument } from "./per-document.ts";
import type { Project } from "./project.ts";

/** One place where a document names another. */
export interface Reference {
  readonly from: DocumentKey;
  /** Undefined if there is no such document, or several that the text could mean. */
  readonly to: DocumentKey | undefined;
  /** A kind, or "graph". */
  readonly of: string;
  readonly text: string;
  readonly path: JsonPath;
  readonly node: string | undefined;
  /** "joins" runs on the same agent, "inherits" gives values, "quotes" is text in an expression,  "apart" runs at another time, and "declares" gives a node its type. */
  readonly role: "joins" | "inherits" | "names" | "quotes" | "apart" | "declares";
  /** False in a node that is detached or disabled, and for what is apart. */
  readonly live: boolean;
}

/** Whether a text is a whole argument, or one arm of a choice, and not a piece of a longer text or of a comparison. */
export function standsAlone({ start, end }: Token, source: string): boolean {
  return /[(,?:]$/.test(source.slice(0, start).trimEnd()) && /^\s*[,):]/.test(source.slice(end));
}

/** The kind of document whose id this token is, if it is an argument that takes one, or the result in a document field. */
export function kindQuotedBy(token: Token, place: FieldPlace, project: Project): string | undefined {
  const { argumentOf } = token;
  const source = expressionAt(place) ?? "";
  if (place.field.kind === "document" && token.kind === "text" && !argumentOf) {
    const { start, end } = token;
    return token.text !== "" && standsAlone({ ...token, start: start + 1, end: end + 1 }, `(${source})`)
      ? place.field.of
      : undefined;
  }
  const kind = argumentOf && project.functions.get(argumentOf.name)?.params[argumentOf.index]?.document;
  return kind && standsAlone(token, source) ? kind : undefined;
}

type Naming = Omit<Reference, "to" | "from">;

function findNamings(project: Project, from: DocumentKey, document: Document): Naming[] {
  const references: Naming[] = [];
  const inherits = project.kinds.get(document.kind)?.inherits;
  walkFields(document, project, (place) => {
    const { field, value, path, node } = place;
    const add = (of: string, text: string, role: Reference["role"]): void => {
      const live = role !== "apart" && (!node || project.shapeOf(from).live.has(node.id));
      references.push({ of, text, path, node: node?.id, role, live });
    };
    if (field.kind === "document" && typeof value === "string" && value !== "") {
      if (path.length === 1 && path[0] === inherits) add(field.of, value, "inherits");
      else add(field.of, value, field.joins ? "joins" : field.apart ? "apart" : "names");
    }
    const source = expressionAt(place) ?? "";
    if (source.length > LIMITS.expressionCharacters || !/["']/.test(source)) return;
    for (const token of tokensOf(source)) {
      const kind = kindQuotedBy(token, place, project);
      if (kind) add(kind, token.text, "quotes");
    }
  });
  const declaring = new Set<DocumentKey>();
  for (const { id, type } of project.shapeOf(from).nodes.values()) {
    for (const key of project.nodeTypes.get(type)?.declaredIn ?? []) {
      if (!declaring.has(key))
        references.push({
          of: "nodes",
          text: key,
          path: ["nodes", id, "type"],
          node: id,
          role: "declares",
          live: true,
        });
      declaring.add(key);
    }
  }
  return references;
}

interface Namings {
  readonly all: readonly Naming[];
  /** One for each text, since a scenario may name one actor thousands of times. */
  readonly distinct: readonly Naming[];
  /** The references as they last were, which stand for as long as each text means the same document. */
  latest?: { readonly targets: readonly (DocumentKey | undefined)[]; readonly references: readonly Reference[] };
}

const namingsOf = perDocument<Namings>();

export function findReferences(project: Project, from: DocumentKey, document: Document): readonly Reference[] {
  const namings = namingsOf(project.manifest, document, () => {
    const all = findNamings(project, from, document);
    return { all, distinct: [...new Map(all.map((naming) => [`${naming.of} ${naming.text}`, naming])).values()] };
  });
  const targetOf = ({ of, text }: Naming): DocumentKey | undefined => project.resolve(of, text);
  const targets = namings.distinct.map(targetOf);
  if (!namings.latest?.targets.every((target, index) => target === targets[index]))
    namings.latest = { targets, references: namings.all.map((naming) => ({ from, to: targetOf(naming), ...naming })) };
  return namings.latest.references;
}

interface Targets {
  readonly grouped: Map<DocumentKey | undefined, Reference[]>;
  readonly live: Set<DocumentKey | undefined>;
}

const knownTargets = new WeakMap<readonly Reference[], Targets>();

function targetsOf(references: readonly Reference[]): Targets {
  const known = knownTargets.get(references);
  if (known) return known;
  const targets: Targets = { grouped: new Map(), live: new Set() };
  for (const reference of references) {
    const others = targets.grouped.get(reference.to);
    if (others) others.push(reference);
    else targets.grouped.set(reference.to, [reference]);
    if (reference.live) targets.live.add(reference.to);
  }
  knownTargets.set(references, targets);
  return targets;
}

export function byTarget(references: readonly Reference[]): ReadonlyMap<DocumentKey | undefined, readonly Reference[]> {
  return targetsOf(references).grouped;
}

export function liveTargetsOf(references: readonly Reference[]): ReadonlySet<DocumentKey | undefined> {
  return targetsOf(references).live;
}

/** All that can be reached from the starts, the starts included, nearest first. */
export function reachable<T>(starts: Iterable<T>, next: (item: T) => Iterable<T | undefined>): Set<T> {
  const found = new Set(starts);
  for (const item of found) for (const other of next(item)) if (other !== undefined) found.add(other);
  return found;
}
