import { isError, type Problem } from "../documents/diagnostic.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import { sameJson } from "../documents/json.ts";
import { checkProject } from "./check-project.ts";
import { Project } from "./project.ts";
import { reachable } from "./references.ts";

export interface Runnable {
  /** A set of documents without errors. */
  readonly documents: ReadonlyMap<DocumentKey, Document>;
  /** The documents that it has in an older version than the project does, or lacks, or has although they are deleted. */
  readonly heldBack: ReadonlySet<DocumentKey>;
}

/**
 * The newest documents that are fit to run. A document with errors stays at its last good version, and so does a
 * change that breaks another document. Every other edit goes through.
 */
export function runnableDocuments(
  project: Project,
  lastGood: ReadonlyMap<DocumentKey, Document>,
  problems: readonly Problem[] = checkProject(project),
): Runnable {
  const documents = new Map(project.documents);
  const heldBack = new Set<DocumentKey>();
  const before = new Project(lastGood.values(), project.manifest);
  const canGoBack = (key: DocumentKey): boolean =>
    !heldBack.has(key) && !sameJson(documents.get(key), lastGood.get(key));
  const neighbours = (key: DocumentKey): (DocumentKey | undefined)[] => [
    ...before.referencesFrom(key).map(({ to }) => to),
    ...(before.isGraph(key)
      ? before.referencesTo(key).map(({ from }) => (before.isGraph(from) ? from : undefined))
      : []),
  ];

  for (let errors = problems.filter(isError); errors.length > 0; ) {
    const broken = [...new Set(errors.map(({ document }) => document))];
    const edited = broken.filter(canGoBack);
    const culprits = edited.length > 0 ? edited : [...reachable(broken, neighbours)].filter(canGoBack);
    for (const key of culprits.length > 0 ? culprits : broken) {
      const older = culprits.length > 0 ? lastGood.get(key) : undefined;
      if (older) documents.set(key, older);
      else documents.delete(key);
      heldBack.add(key);
    }
    errors = checkProject(new Project(documents.values(), project.manifest)).filter(isError);
  }
  return { documents, heldBack };
}
