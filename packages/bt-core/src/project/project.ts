import { compareText } from "../basics/words.ts";
import {
  type Declaration,
  type Declarations,
  type Document,
  type DocumentKey,
  documentKey,
  type GraphNode,
  ownerOfKey,
  readDeclarations,
  splitKey,
} from "../documents/document.ts";
import { own } from "../documents/json.ts";
import type { Scope } from "../expressions/term.ts";
import { nodeLabel } from "../fields/label.ts";
import type { FieldPlace } from "../fields/walk.ts";
import { withDeclared } from "../nodes/declared.ts";
import type { DocumentKind, FunctionType, Manifest, NodeType } from "../nodes/manifest.ts";
import { type GraphShape, graphShape } from "./graph-shape.ts";
import { inheritFields } from "./inheritance.ts";
import { perDocument } from "./per-document.ts";
import { byTarget, findReferences, liveTargetsOf, type Reference, reachable } from "./references.ts";

function memoised<T>(compute: (key: DocumentKey) => T): (key: DocumentKey) => T {
  const known = new Map<DocumentKey, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}

/** The first declaration of each name. */
function unite(declarations: Iterable<Declaration>): Declarations {
  const united = new Map<string, Declaration>();
  for (const declaration of declarations) if (!united.has(declaration.name)) united.set(declaration.name, declaration);
  return united;
}

const shapes = perDocument<GraphShape>();
const NO_DECLARATIONS: Declarations = new Map();

/**
 * An immutable set of documents, read through a manifest. Each answer is worked out once, on demand, and none throws
 * however broken the documents are.
 */
export class Project {
  readonly documents: ReadonlyMap<DocumentKey, Document>;
  /** The game's, with the node types that the documents declare. */
  readonly manifest: Manifest;
  readonly kinds: ReadonlyMap<string, DocumentKind>;
  readonly nodeTypes: ReadonlyMap<string, NodeType>;
  readonly functions: ReadonlyMap<string, FunctionType>;
  private referrers: Map<DocumentKey | undefined, Reference[]> | undefined;

  constructor(documents: Iterable<Document>, given: Manifest) {
    this.documents = new Map(Array.from(documents, (document) => [documentKey(document), document]));
    const manifest = withDeclared(given, this.documents.values());
    this.manifest = manifest;
    this.kinds = new Map(manifest.kinds.map((kind) => [kind.kind, kind]));
    this.nodeTypes = new Map(manifest.nodes.map((type) => [type.type, type]));
    this.functions = new Map(manifest.functions.map((type) => [type.name, type]));
  }

  isGraph(key: DocumentKey): boolean {
    return this.kinds.get(splitKey(key).kind)?.graph === true;
  }

  /** The documents of a kind, or all graphs for "graph". */
  documentsOf(of: string): Document[] {
    return [...this.documents.values()].filter(({ kind }) =>
      of === "graph" ? this.kinds.get(kind)?.graph : kind === of,
    );
  }

  /** A node's name, or else its sentence. */
  labelOf(node: GraphNode): string {
    return nodeLabel(node, this.nodeTypes.get(node.type));
  }

  /** All that `id` or `kind:id` could mean in a document field. */
  candidates(of: string, text: string): DocumentKey[] {
    const kinds = of === "graph" ? this.manifest.kinds.filter(({ graph }) => graph).map(({ kind }) => kind) : [of];
    if (this.documents.has(text) && kinds.includes(splitKey(text).kind)) return [text];
    return kinds.map((kind) => `${kind}:${text}`).filter((key) => this.documents.has(key));
  }

  resolve(of: string, text: unknown): DocumentKey | undefined {
    const found = typeof text === "string" ? this.candidates(of, text) : [];
    return found.length === 1 ? found[0] : undefined;
  }

  /** The document that a sibling of the place names. */
  resolveSibling(place: Pick<FieldPlace, "siblings" | "siblingFields">, name: string): DocumentKey | undefined {
    const field = own(place.siblingFields, name);
    return field?.kind === "document" ? this.resolve(field.of, own(place.siblings, name)) : undefined;
  }

  readonly shapeOf = memoised((key): GraphShape => {
    const document = this.documents.get(key) ?? { format: 0, ...splitKey(key) };
    return shapes(this.manifest, document, () => graphShape(document, this.nodeTypes));
  });

  readonly referencesFrom = memoised((key): readonly Reference[] => {
    const document = this.documents.get(key);
    return document ? findReferences(this, key, document) : [];
  });

  /** In an order fixed by ids, whatever the order in which the documents were loaded. */
  referencesTo(key: DocumentKey): readonly Reference[] {
    if (!this.referrers) {
      this.referrers = new Map();
      for (const from of [...this.documents.keys()].sort(compareText)) {
        for (const [to, references] of byTarget(this.referencesFrom(from))) {
          const others = this.referrers.get(to);
          if (others) for (const reference of references) others.push(reference);
          else this.referrers.set(to, references.slice());
        }
      }
    }
    return this.referrers.get(key) ?? [];
  }

  /** The documents and all that their running parts name, however indirectly. */
  dependenciesOf(keys: Iterable<DocumentKey>): Set<DocumentKey> {
    return reachable(keys, (key) => liveTargetsOf(this.referencesFrom(key)));
  }

  baseOf(key: DocumentKey): DocumentKey | undefined {
    return this.referencesFrom(key).find(({ role }) => role === "inherits")?.to;
  }

  /** The document with all that it inherits merged in. */
  readonly inherited = memoised((key): Document | undefined => {
    const fields = this.kinds.get(splitKey(key).kind)?.fields ?? {};
    const line = [...reachable([key], (heir) => [this.baseOf(heir)])].flatMap((each) => this.documents.get(each) ?? []);
    return line.length === 0
      ? undefined
      : line.reduceRight((base, heir) => inheritFields(fields, base, heir) as Document);
  });

  private readonly joinsOf = memoised((key): readonly Reference[] => {
    const heir = this.baseOf(key) && this.inherited(key);
    return (heir ? findReferences(this, key, heir) : this.referencesFrom(key)).filter(({ role }) => role === "joins");
  });

  /** The document and the graphs that run on the same agent through it. */
  runningWith(key: DocumentKey): Set<DocumentKey> {
    return reachable([key], (from) => this.joinsOf(from).map(({ to, live }) => (live ? to : undefined)));
  }

  private allJoinedBy(keys: Iterable<DocumentKey>): Set<DocumentKey> {
    return reachable(keys, (from) => this.joinsOf(from).map(({ to }) => to));
  }

  /** Those graphs, and then the ones behind disabled or detached calls, whose keys others may still name. */
  readonly joinedBy = memoised((key): ReadonlySet<DocumentKey> => this.allJoinedBy(this.runningWith(key)));

  /** The keys that the document itself declares. */
  readonly ownKeysOf = memoised((key): Declarations => {
    const document = this.documents.get(key);
    const declares = this.kinds.get(splitKey(key).kind)?.fields.blackboard?.kind === "declarations";
    return document && declares ? readDeclarations(document, "blackboard") : NO_DECLARATIONS;
  });

  readonly parametersOf = memoised((key): Declarations => {
    const document = this.documents.get(key);
    return document && this.isGraph(key) ? readDeclarations(document, "parameters") : NO_DECLARATIONS;
  });

  declarationsIn(keys: Iterable<DocumentKey>): Declaration[] {
    return [...keys].flatMap((key) => [...this.ownKeysOf(key).values()]);
  }

  /** The blackboard of an agent that the document drives: the union of the keys of all that it joins. */
  readonly keysOf = memoised((key): Declarations => unite(this.declarationsIn(this.joinedBy(key))));

  /** The graphs that call the document and the documents that extend it, however indirectly. */
  private lendersOf(key: DocumentKey): DocumentKey[] {
    const [, ...lenders] = reachable([key], (used) =>
      this.referencesTo(used).map(({ role, from }) =>
        role === "inherits" || (role === "joins" && this.isGraph(from)) ? from : undefined,
      ),
    );
    return lenders;
  }

  /** All that the document joins, then its lenders, and all that they join. */
  relativesOf(key: DocumentKey): Set<DocumentKey> {
    return this.allJoinedBy([...this.joinedBy(key), ...this.lendersOf(key)]);
  }

  /** By a list of lenders in JSON, which the many subtrees of one graph have in common. */
  private readonly keysLentBy = memoised((lenders) =>
    unite(this.declarationsIn(this.allJoinedBy(JSON.parse(lenders)))),
  );

  private readonly worldKeysUnder = memoised((key): Declaration[] =>
    this.declarationsIn(this.dependenciesOf([key])).filter(({ name }) => ownerOfKey(name) === "world"),
  );

  /** The documents that set up a world, such as scenarios, and use this one. One that does so itself has only its own. */
  private worldsOf(key: DocumentKey): DocumentKey[] {
    const isWorld = (each: DocumentKey): boolean => {
      const field = this.kinds.get(splitKey(each).kind)?.fields.blackboard;
      return field?.kind === "declarations" && field.of === "worldKeys";
    };
    if (isWorld(key)) return [key];
    return [...reachable([key], (used) => this.referencesTo(used).map(({ from }) => from))].filter(isWorld);
  }

  /** The keys that the document may name. One that is no graph also sees the world keys of the worlds that it is in. */
  readonly visibleKeysOf = memoised((key): Declarations => {
    const worldKeys = this.isGraph(key) ? [] : [key, ...this.worldsOf(key)].flatMap(this.worldKeysUnder);
    const lent = this.keysLentBy(JSON.stringify(this.lendersOf(key)));
    return unite([...this.keysOf(key).values(), ...lent.values(), ...worldKeys]);
  });

  /** What names mean in a document. With a subject, such as a spawn's actor, its keys are in scope as well. */
  scopeOf(key: DocumentKey, subject?: DocumentKey): Scope {
    const visible = this.visibleKeysOf(key);
    const keys = subject === undefined ? visible : unite([...this.keysOf(subject).values(), ...visible.values()]);
    return { parameters: this.parametersOf(key), keys, functions: this.functions };
  }

  /** The subject of the nearest record around the place that has one. */
  subjectAt(place: FieldPlace): DocumentKey | undefined {
    for (let inner = place; inner.parent; inner = inner.parent) {
      const { field } = inner.parent;
      if (field.kind === "record" && field.subject) return this.resolveSibling(inner, field.subject);
    }
    return undefined;
  }
}
