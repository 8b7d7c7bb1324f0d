import { didYouMean, quote } from "../basics/words.ts";
import { isError, type Problem } from "../documents/diagnostic.ts";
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

/** One version of the documents, with a table for each graph that has been compiled from it. */
export class Library implements Workshop {
  readonly project: Project;
  readonly tables = new Map<DocumentKey, Table>();
  private readonly errors: readonly Problem[];

  constructor(
    documents: Iterable<Document>,
    readonly registry: Registry,
    readonly frame: Frame,
  ) {
    this.project = new Project(documents, registry.manifest);
    this.errors = checkProject(this.project).filter(isError);
  }

  /** This library if it has these very documents, and otherwise a new one of them. */
  holding(documents: ReadonlyMap<DocumentKey, Document>): Library {
    const held = this.project.documents;
    const same = held.size === documents.size && [...held].every(([key, document]) => documents.get(key) === document);
    return same ? this : new Library(documents.values(), this.registry, this.frame);
  }

  /** The errors in these documents and in all that they need. Errors elsewhere stop nothing. */
  errorsOf(keys: readonly DocumentKey[]): Problem[] {
    const needed = this.project.dependenciesOf(keys);
    const missing = keys
      .filter((key) => !this.project.documents.has(key))
      .map((document): Problem => {
        return { severity: "error", document, path: [], message: "It is in use, but is not among the documents." };
      });
    return [...missing, ...this.errors.filter(({ document }) => needed.has(document))];
  }

  /** The table of the graph with this id or `kind:id`. Throws if there is none or it has errors. */
  table(graph: string): Table {
    const key = this.tables.has(graph) ? graph : this.project.resolve("graph", graph);
    if (key === undefined) {
      const ids = this.project.documentsOf("graph").map(({ id }) => id);
      throw new Error(`There is no graph ${quote(graph)}.${didYouMean(graph, ids)}`);
    }
    const known = this.tables.get(key);
    if (known) return known;
    const errors = this.errorsOf([key]);
    if (errors.length > 0) throw new Error(errors.map(describeProblem).join("\n"));
    const table = new Table(compile(this, key));
    this.tables.set(key, table);
    return table;
  }
}
