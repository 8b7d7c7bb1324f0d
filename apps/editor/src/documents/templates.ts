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

/** What makes a document a thing of its own within its kind: a special root, or a variant's field. */
export function sortOf(project: Project, kind: string, content: JsonObject): string | undefined {
  const variant = project.kinds.get(kind)?.variants?.find(({ field }) => Object.hasOwn(content, field));
  return variant?.field ?? specialRoot(project, content);
}

/** Those of a kind that a project's nodes can run. Each is of the same sort as the blank document, such as an ability or an item. */
export function templatesFor({ manifest }: Project, kind: string, blank: JsonObject = {}): Template[] {
  const shelf = new Project(TEMPLATES, manifest);
  const broken = new Set(checkProject(shelf).flatMap((problem) => (isError(problem) ? problem.document : [])));
  return shelf
    .documentsOf(kind)
    .filter((document) => sortOf(shelf, kind, document) === sortOf(shelf, kind, blank))
    .map((document): Template => {
      const key = documentKey(document);
      const brings = [...shelf.dependenciesOf([key])].filter((other) => other !== key);
      return { key, title: String(document.name), help: String(document.note), brings };
    })
    .filter(({ key, brings }) => ![key, ...brings].some((each) => broken.has(each)))
    .sort((a, b) => compareText(a.title, b.title));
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
    return rename(aside[index] as DocumentKey, each === key ? id : freeId(project, kind, wanted));
  });
  return made
    .flatMap((each) => copies.filter((copy) => documentKey(copy) === each))
    .map(({ name: _, ...rest }) => rest);
}
