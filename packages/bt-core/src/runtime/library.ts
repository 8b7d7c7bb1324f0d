import { didYouMean, quote } from "../basics/words.ts";
import { type Problem, stopsRunning } from "../documents/diagnostic.ts";
import { type Document, type DocumentKey, splitKey } from "../documents/document.ts";
import type { Registry } from "../nodes/registry.ts";
import { checkProject } from "../project/check-project.ts";
import { Project } from "../project/project.ts";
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

/** So that going back to a snapshot does not check its documents again. */
const errorsByDocuments = new WeakMap<ReadonlyMap<DocumentKey, Document>, readonly Problem[]>();

/** One version of the documents, with a table for each graph that has been compiled from it. */
export class Library implements Workshop {
  readonly project: Project;
  readonly tables = new Map<DocumentKey, Table>();
  /** Command sequences as orders, whose parameters come from the queue. */
  readonly orderTables = new Map<DocumentKey, Table>();
  private readonly errors: readonly Problem[];

  constructor(
    documents: Iterable<Document>,
    readonly registry: Registry,
    readonly frame: Frame,
    knownErrors?: readonly Problem[],
  ) {
    this.project = new Project(documents, registry.manifest);
    this.errors = knownErrors ?? checkProject(this.project).filter(stopsRunning);
    errorsByDocuments.set(this.project.documents, this.errors);
  }

  /** This library if it has these very documents, and otherwise a new one of them. */
  holding(documents: ReadonlyMap<DocumentKey, Document>): Library {
    const held = this.project.documents;
    const same = held.size === documents.size && [...held].every(([key, document]) => documents.get(key) === document);
    return same ? this : new Library(documents.values(), this.registry, this.frame, errorsByDocuments.get(documents));
  }

  /** The errors in these documents and in all that they need. Errors elsewhere stop nothing. */
  errorsOf(keys: readonly DocumentKey[]): Problem[] {
    const needed = this.project.dependenciesOf(keys);
    const missing = keys
      .filter((key) => key !== NO_GRAPH && !this.project.documents.has(key))
      .map((document): Problem => {
        return { severity: "error", document, path: [], message: "It is in use, but is not among the documents." };
      });
    return [...missing, ...this.errors.filter(({ document }) => needed.has(document))];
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
    const table = new Table(compile(this, key, asOrder), asOrder);
    tables.set(key, table);
    return table;
  }
}
