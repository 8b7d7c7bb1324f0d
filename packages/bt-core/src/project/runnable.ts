import { compareText } from "../basics/words.ts";
import { type Problem, stopsRunning } from "../documents/diagnostic.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import { sameJson } from "../documents/json.ts";
import { type Soundness, soundnessOf } from "./check-project.ts";
import { Project } from "./project.ts";
import { reachable } from "./references.ts";

export interface Runnable {
  /** A set of documents without errors. */
  readonly documents: ReadonlyMap<DocumentKey, Document>;
  /** The documents that it has in an older version than the project does, or lacks, or has although they are deleted. */
  readonly heldBack: ReadonlySet<DocumentKey>;
}

/** The documents whose change can break this one: those that it names, and for a graph its callers, who lend it keys. */
function reliedOnBy(project: Project, key: DocumentKey): (DocumentKey | undefined)[] {
  const callers = project.isGraph(key) ? project.referencesTo(key).map(({ from }) => from) : [];
  return [
    ...project.referencesFrom(key).map(({ to, role }) => (role === "apart" ? undefined : to)),
    ...callers.filter((from) => project.isGraph(from)),
  ];
}

/**
 * The newest documents that are fit to run. A document with errors stays at its last good version, and so does a
 * change that breaks another document. Every other edit goes through.
 */
export function runnableDocuments(
  project: Project,
  lastGood: ReadonlyMap<DocumentKey, Document>,
  problems: readonly Problem[] = soundnessOf(project).errors,
): Runnable {
  const documents = new Map(project.documents);
  const heldBack = new Set<DocumentKey>();
  const before = new Project(lastGood.values(), project.manifest);
  const canGoBack = (key: DocumentKey): boolean =>
    !heldBack.has(key) && !sameJson(documents.get(key), lastGood.get(key));
  const neighbours = (key: DocumentKey): (DocumentKey | undefined)[] => [
    ...reliedOnBy(before, key),
    ...reliedOnBy(project, key),
  ];
  let soundness: Soundness = { project, errors: problems.filter(stopsRunning) };
  const errorsNow = (): readonly Problem[] => {
    soundness = soundnessOf(new Project(documents.values(), project.manifest), soundness);
    return soundness.errors;
  };
  const put = (key: DocumentKey, document: Document | undefined): void => {
    if (document) documents.set(key, document);
    else documents.delete(key);
  };

  for (let { errors } = soundness; errors.length > 0; ) {
    const broken = [...new Set(errors.map(({ document }) => document))];
    const edited = broken.filter(canGoBack);
    const culprits = edited.length > 0 ? edited : [...reachable(broken, neighbours)].filter(canGoBack);
    for (const key of culprits.length > 0 ? culprits : broken) {
      put(key, culprits.length > 0 ? lastGood.get(key) : undefined);
      heldBack.add(key);
    }
    errors = errorsNow();
  }

  // Suspects were held back together, so one that is tied to another may be sound beside that one's older version.
  const restored = [...heldBack].filter((key) => documents.has(key));
  const tied = reachable(restored, (key) => [
    ...neighbours(key),
    ...project.referencesTo(key).map(({ from }) => from),
    ...before.referencesTo(key).map(({ from }) => from),
  ]);
  const suspects = [...heldBack].filter((key) => tied.has(key)).sort(compareText);
  for (const key of suspects.length > 1 ? suspects : []) {
    const held = documents.get(key);
    put(key, project.documents.get(key));
    if (errorsNow().length === 0) heldBack.delete(key);
    else put(key, held);
  }
  return { documents, heldBack };
}
