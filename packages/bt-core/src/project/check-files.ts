import { compareText, quote } from "../basics/words.ts";
import type { Diagnostic, Problem } from "../documents/diagnostic.ts";
import { type Document, type DocumentKey, documentKey, fileNameOf } from "../documents/document.ts";
import { sameJson } from "../documents/json.ts";
import { pathFinder } from "../documents/parse-json.ts";
import type { DocumentFile } from "../documents/read.ts";
import type { Manifest } from "../nodes/manifest.ts";
import { checkProject } from "./check-project.ts";
import { fieldName } from "./findings.ts";
import { Project } from "./project.ts";

export interface IndexedFiles {
  /** The file of each document. Of two with one id, the one that is named after it counts. */
  readonly files: ReadonlyMap<DocumentKey, DocumentFile & { readonly document: Document }>;
  /** Refused files, duplicate ids, and names that do not match their documents. */
  readonly diagnostics: readonly Diagnostic[];
}

function isWellNamed({ path, document }: DocumentFile): boolean {
  return document !== undefined && `/${path}`.endsWith(`/${fileNameOf(document)}`);
}

export function indexFiles(read: readonly DocumentFile[]): IndexedFiles {
  const files = new Map<DocumentKey, DocumentFile & { readonly document: Document }>();
  const diagnostics: Diagnostic[] = [];
  const ordered = read.toSorted(
    (a, b) => Number(isWellNamed(b)) - Number(isWellNamed(a)) || compareText(a.path, b.path),
  );
  for (const file of ordered) {
    const { path, document, refusal } = file;
    if (refusal) diagnostics.push(refusal);
    if (!document) continue;
    const first = files.get(documentKey(document));
    const report = (severity: Diagnostic["severity"], message: string): void => {
      diagnostics.push({ severity, file: path, message, ...pathFinder(file.text)(["id"]) });
    };
    if (first) {
      report(
        "error",
        `Duplicate id: ${first.path} is also the ${document.kind} ${quote(document.id)}. Rename one of them.`,
      );
      continue;
    }
    files.set(documentKey(document), { ...file, document });
    if (!isWellNamed(file)) {
      const name = quote(fileNameOf(document));
      report("warning", `By its "id" and "kind" the file should be named ${name}. Correct them, or rename it.`);
    }
  }
  return { files, diagnostics };
}

/** A reference to a document whose file cannot be read is told as that, so that nobody creates it a second time. */
export function blamingFiles(project: Project, problem: Problem, refused: readonly string[]): Problem {
  const lost = refused.length > 0 ? project.referencesFrom(problem.document).filter(({ to }) => to === undefined) : [];
  const { of, text } = lost.find(({ path }) => sameJson(path, problem.path)) ?? {};
  if (of === undefined || text === undefined) return problem;
  const kinds = of === "graph" ? project.manifest.kinds.filter(({ graph }) => graph).map(({ kind }) => kind) : [of];
  const file = refused.find((path) => kinds.some((kind) => `/${path}`.endsWith(`/${fileNameOf({ kind, id: text })}`)));
  if (file === undefined) return problem;
  return {
    ...problem,
    message: `${fieldName(problem.path)} names the ${of} ${quote(text)}, but ${file} cannot be read. Mend that file.`,
  };
}

export interface CheckedFiles extends IndexedFiles {
  readonly project: Project;
}

/**
 * Makes a project of the readable files, and gives every problem with its file and line, in the order of both. Files that
 * cannot be read come first, since other problems may follow from them.
 * `checkMore` adds a game's own problems, those that its kinds' fields cannot express.
 */
export function checkFiles(
  read: readonly DocumentFile[],
  manifest: Manifest,
  assets?: readonly string[],
  checkMore?: (project: Project) => readonly Problem[],
): CheckedFiles {
  const { files, diagnostics: ofFiles } = indexFiles(read);
  const documents = [...files.values()].map(({ document }) => document);
  const project = new Project(documents, manifest);
  const finders = new Map<DocumentKey, ReturnType<typeof pathFinder>>();
  const problems = [...checkProject(project, assets), ...(checkMore?.(project) ?? [])];
  const refused = read.filter(({ refusal }) => refusal).map(({ path }) => path);
  const located = problems.map((found): Diagnostic => {
    const { document, path, ...problem } = blamingFiles(project, found, refused);
    const file = files.get(document) as DocumentFile;
    const find = finders.get(document) ?? pathFinder(file.text);
    finders.set(document, find);
    return { ...problem, file: file.path, ...find(path) };
  });
  const refusals = new Set(read.map(({ refusal }) => refusal));
  const rank = (diagnostic: Diagnostic): number => (refusals.has(diagnostic) ? 0 : 1);
  const diagnostics = [...ofFiles, ...located].sort(
    (a, b) => rank(a) - rank(b) || compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0),
  );
  return { project, files, diagnostics };
}
