// The templates are a small project of their own, so `rehearse check` and `rehearse fmt` look after them.
import {
  checkProject,
  compareText,
  type Document,
  type DocumentKey,
  documentKey,
  isError,
  type JsonObject,
  Project,
  renameDocument,
  splitKey,
} from "@rehearse/bt-core";
import { freeId, specialRoot } from "./naming.ts";

export interface Template {
  readonly key: DocumentKey;
  readonly title: string;
  readonly help: string;
  /** The other documents that it needs, and that are made with it. */
  readonly brings: readonly DocumentKey[];
}

const TEMPLATES = Object.values(
  import.meta.glob<Document>("../../templates/*.json", { eager: true, import: "default" }),
);

/** Those of a kind that a project's nodes can run. A graph's template has the same sort of root as the blank graph. */
export function templatesFor({ manifest }: Project, kind: string, blank: JsonObject = {}): Template[] {
  const shelf = new Project(TEMPLATES, manifest);
  const broken = new Set(checkProject(shelf).flatMap((problem) => (isError(problem) ? problem.document : [])));
  return shelf
    .documentsOf(kind)
    .filter((document) => specialRoot(shelf, document) === specialRoot(shelf, blank))
    .map((document): Template => {
      const key = documentKey(document);
      const brings = [...shelf.dependenciesOf([key])].filter((other) => other !== key);
      return { key, title: String(document.name), help: String(document.note), brings };
    })
    .filter(({ key, brings }) => ![key, ...brings].some((each) => broken.has(each)))
    .sort((a, b) => compareText(a.title, b.title));
}

/** Graphs are named without their kind, so a new one takes no id that a graph of another kind has. */
function freeIdOfPart(project: Project, kind: string, wanted: string): string {
  return freeId(project, project.kinds.get(kind)?.graph ? "graph" : kind, wanted);
}

/** The template under a new id, and then the documents that it brings, under ids that are made from that one. */
export function fromTemplate(project: Project, { key, brings }: Template, id: string): Document[] {
  const keys = [key, ...brings];
  let copies = TEMPLATES.filter((document) => keys.includes(documentKey(document)));
  const rename = (from: DocumentKey, to: string): DocumentKey => {
    const rewritten = renameDocument(new Project(copies, project.manifest), from, to);
    copies = copies.map((document) => rewritten.get(documentKey(document)) ?? document);
    return documentKey({ kind: splitKey(from).kind, id: to });
  };
  // One copy may be given the id that another still has, so all step aside first. No file's name has a slash.
  const aside = keys.map((each) => rename(each, `/${splitKey(each).id}`));
  const made = keys.map((each, index) => {
    const { kind, id: part } = splitKey(each);
    const wanted = part === splitKey(key).id ? id : `${id}-${part}`;
    return rename(aside[index] as DocumentKey, each === key ? id : freeIdOfPart(project, kind, wanted));
  });
  return made
    .flatMap((each) => copies.filter((copy) => documentKey(copy) === each))
    .map(({ name: _, ...rest }) => rest);
}
