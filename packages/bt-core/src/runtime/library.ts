import { didYouMean, quote } from "../basics/words.ts";
import type { Problem } from "../documents/diagnostic.ts";
import { type Document, type DocumentKey, documentKey, splitKey } from "../documents/document.ts";
import type { Manifest } from "../nodes/manifest.ts";
import type { Registry } from "../nodes/registry.ts";
import { errorsIn } from "../project/check-project.ts";
import { reachOfEdit } from "../project/edit-reach.ts";
import { Project } from "../project/project.ts";
import type { Rename } from "../project/rename.ts";
import type { Workshop } from "./bind-params.ts";
import { compile } from "./compile.ts";
import type { Frame } from "./frame.ts";
import { Table } from "./table.ts";

export function describeProblem({ document, node, message }: Problem): string {
  const { kind, id } = splitKey(document);
  return `${id}.${kind}.json${node === undefined ? "" : `, node ${quote(node)}`}: ${message}`;
}

/** The key of the empty graph, which an agent has that only takes orders. */
export const NO_GRAPH: DocumentKey = "";

/** The documents that have been checked, which happens when they are first needed, and their errors. */
interface Checked {
  readonly keys: Set<DocumentKey>;
  readonly errors: Problem[];
}

/** So that going back to a snapshot does not check its documents again. */
const checkedByDocuments = new WeakMap<ReadonlyMap<DocumentKey, Document>, Checked>();

const lastOpened = new WeakMap<Manifest, { readonly given: readonly Document[]; readonly project: Project }>();

/** One version of the documents, with a table for each graph that has been compiled from it. */
export class Library implements Workshop {
  readonly tables = new Map<DocumentKey, Table>();
  /** Command sequences as orders, whose parameters come from the queue. */
  readonly orderTables = new Map<DocumentKey, Table>();
  /** The tables of earlier versions that no edit since has reached. One is taken up when its graph is first asked for. */
  private readonly inherited = { graph: new Map<DocumentKey, Table>(), commands: new Map<DocumentKey, Table>() };

  private readonly checked: Checked;

  constructor(
    readonly project: Project,
    readonly registry: Registry,
    readonly frame: Frame,
    checked = checkedByDocuments.get(project.documents),
  ) {
    this.checked = checked ?? { keys: new Set(), errors: [] };
    checkedByDocuments.set(project.documents, this.checked);
  }

  /** A runtime's first library. Runs that follow one another on the same documents, as tests do, read and check them once. */
  static opening(documents: Iterable<Document>, registry: Registry, frame: Frame): Library {
    const given = [...documents];
    const last = lastOpened.get(registry.manifest);
    const isSame = last?.given.length === given.length && last.given.every((each, at) => each === given[at]);
    const project = isSame ? last.project : new Project(given, registry.manifest);
    lastOpened.set(registry.manifest, { given, project });
    return new Library(project, registry, frame);
  }

  /** This library if it has these very documents, and otherwise a new one of them. */
  holding(documents: ReadonlyMap<DocumentKey, Document>): Library {
    const { project, registry, frame } = this;
    const held = project.documents;
    const same = held.size === documents.size && [...held].every(([key, document]) => documents.get(key) === document);
    if (same) return this;
    return new Library(
      new Project(documents.values(), registry.manifest),
      registry,
      frame,
      checkedByDocuments.get(documents),
    );
  }

  /** The library of the next version. It shares the tables and the checks that the edit does not reach. */
  edited(documents: Iterable<Document>, renames: readonly Rename[], registry = this.registry): Library {
    const next = new Library(new Project(documents, registry.manifest), registry, this.frame);
    if (registry !== this.registry) return next;
    const renamed = renames.flatMap((rename) =>
      rename.what === "document" ? [rename.from, rename.to].map((id) => documentKey({ kind: rename.kind, id })) : [],
    );
    const reach = reachOfEdit(this.project, next.project, renamed);
    // An error's advice names other documents, so a faulty one is checked again.
    const faulty = new Set(this.checked.errors.map(({ document }) => document));
    for (const key of this.checked.keys) if (!faulty.has(key) && !reach.needsCheck(key)) next.checked.keys.add(key);
    for (const of of ["graph", "commands"] as const) {
      for (const [key, table] of [...this.inherited[of], ...(of === "graph" ? this.tables : this.orderTables)])
        if (!reach.needsCompiling(key)) next.inherited[of].set(key, table);
    }
    return next;
  }

  /** The errors in these documents and in all that they need. Errors elsewhere stop nothing. */
  errorsOf(keys: readonly DocumentKey[]): Problem[] {
    const needed = this.project.dependenciesOf(keys);
    const { checked } = this;
    const unchecked = new Set([...needed].filter((key) => !checked.keys.has(key)));
    if (unchecked.size > 0) for (const error of errorsIn(this.project, unchecked)) checked.errors.push(error);
    for (const key of unchecked) checked.keys.add(key);
    const missing = keys
      .filter((key) => key !== NO_GRAPH && !this.project.documents.has(key))
      .map((document): Problem => {
        return { severity: "error", document, path: [], message: "It is in use, but is not among the documents." };
      });
    return [...missing, ...checked.errors.filter(({ document }) => needed.has(document))];
  }

  /** The table of the graph with this id or `kind:id`. Throws if there is none or it has errors. */
  table(graph: string): Table {
    return this.tables.get(graph) ?? this.find("graph", graph, this.tables);
  }

  orderTable(sequence: string): Table {
    return this.orderTables.get(sequence) ?? this.find("commands", sequence, this.orderTables);
  }

  private find(of: "graph" | "commands", text: string, tables: Map<DocumentKey, Table>): Table {
    const asOrder = of === "commands";
    const key = text === NO_GRAPH && !asOrder ? NO_GRAPH : this.project.resolve(of, text);
    if (key === undefined) {
      const ids = this.project.documentsOf(of).map(({ id }) => id);
      throw new Error(`There is no ${asOrder ? "command sequence" : of} ${quote(text)}.${didYouMean(text, ids)}`);
    }
    const known = tables.get(key);
    if (known) return known;
    const errors = this.errorsOf([key]);
    if (errors.length > 0) throw new Error(errors.map(describeProblem).join("\n"));
    const table = this.inherited[of].get(key) ?? new Table(compile(this, key, asOrder), asOrder);
    tables.set(key, table);
    return table;
  }
}
