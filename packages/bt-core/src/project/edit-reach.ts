// What follows from an edit for errors and for compiled graphs. Both read other documents only through their outlines.
import { type Declaration, type DocumentKey, splitKey } from "../documents/document.ts";
import { mentionsIn } from "./mentions.ts";
import type { Project } from "./project.ts";
import { reachable } from "./references.ts";

export interface EditReach {
  /** Whether the document's errors may differ. Warnings, which also come from names and stubs, reach further. */
  needsCheck(key: DocumentKey): boolean;
  needsCompiling(graph: DocumentKey): boolean;
}

const EVERYTHING: EditReach = { needsCheck: () => true, needsCompiling: () => true };

export function usersOf(project: Project, keys: Iterable<DocumentKey>): Set<DocumentKey> {
  return reachable(keys, (key) => project.referencesTo(key).map(({ from }) => from));
}

/** All that is named, however indirectly, by any document that names one of these. */
export function surroundingsOf(project: Project, keys: Iterable<DocumentKey>): Set<DocumentKey> {
  return reachable(usersOf(project, keys), (key) => project.referencesFrom(key).map(({ to }) => to));
}

/** All that can be seen of a document from one that neither extends nor calls it. */
function outlineOf(project: Project, key: DocumentKey): unknown {
  const { nodes, root = "" } = project.shapeOf(key);
  return [
    project.documents.has(key),
    nodes.get(root)?.type,
    [...project.ownKeysOf(key).values()],
    [...project.parametersOf(key).values()],
    [...new Set(project.referencesFrom(key).map(({ to, role, live }) => `${role} ${live} ${to}`))],
    project.baseOf(key) && [[...project.runningWith(key)], [...project.joinedBy(key)]],
  ];
}

/** The keys that reach a document from elsewhere. */
function loansTo(project: Project, key: DocumentKey): unknown {
  return [
    [...project.visibleKeysOf(key).values()],
    project.declarationsIn(project.relativesOf(key)),
    project.referencesTo(key).some(({ from }) => project.isGraph(from)),
  ];
}

function parametersNamedBy(project: Project, key: DocumentKey): Declaration[] {
  const named = new Set(project.referencesFrom(key).flatMap(({ to }) => to ?? []));
  return [...named].flatMap((each) => [...project.parametersOf(each).values()]);
}

/** The documents that are other objects, have come or gone, or name one that has. */
function changedDocuments(before: Project, after: Project): Set<DocumentKey> {
  const keys = [...new Set([...before.documents.keys(), ...after.documents.keys()])];
  const isReshaped = keys.length !== before.documents.size || keys.length !== after.documents.size;
  const namesOthers = (key: DocumentKey): boolean =>
    after.referencesFrom(key).some(({ to }, index) => to !== before.referencesFrom(key)[index]?.to);
  return new Set(
    keys.filter((key) => before.documents.get(key) !== after.documents.get(key) || (isReshaped && namesOthers(key))),
  );
}

/** The documents, and those that extend or call them. */
function containersOf(project: Project, keys: Iterable<DocumentKey>): Set<DocumentKey> {
  return reachable(keys, (key) =>
    project
      .referencesTo(key)
      .map(({ role, from }) => (role === "inherits" || (role === "joins" && project.isGraph(from)) ? from : undefined)),
  );
}

/**
 * The documents whose problems can change, warnings included, when an edit stays within some graphs: those, their
 * callers, and the tests that may stub their nodes. Undefined if it changes what others can see or name.
 */
export function confinedReach(
  before: Project,
  after: Project,
  edited: readonly DocumentKey[],
): Set<DocumentKey> | undefined {
  const shown = (project: Project, key: DocumentKey): string => {
    const declared = mentionsIn(project, key).filter(({ declares }) => declares);
    return JSON.stringify([outlineOf(project, key), declared.map(({ vocabulary, text }) => [vocabulary, text])]);
  };
  const isConfined = (key: DocumentKey): boolean => after.isGraph(key) && shown(before, key) === shown(after, key);
  if (before.manifest !== after.manifest || !edited.every(isConfined)) return undefined;
  const tests = [...usersOf(after, edited)].filter((key) => splitKey(key).kind === "test");
  return new Set([...containersOf(after, edited), ...tests]);
}

/** `renamed` count as changed, whatever they hold. */
export function reachOfEdit(before: Project, after: Project, renamed: readonly DocumentKey[] = []): EditReach {
  if (before.manifest !== after.manifest) return EVERYTHING;
  const changed = new Set([...changedDocuments(before, after), ...renamed]);
  const containing = containersOf(after, changed);
  const differs = (read: (project: Project, key: DocumentKey) => unknown, key: DocumentKey): boolean =>
    JSON.stringify(read(before, key)) !== JSON.stringify(read(after, key));
  const showing = [...containing].filter((key) => differs(outlineOf, key));
  const users = usersOf(after, showing);
  const around = new Set([...surroundingsOf(before, showing), ...surroundingsOf(after, showing)]);
  const borrowsOtherKeys = (key: DocumentKey): boolean => around.has(key) && differs(loansTo, key);
  return {
    needsCheck: (key) => containing.has(key) || users.has(key) || borrowsOtherKeys(key),
    needsCompiling: (graph) =>
      containing.has(graph) ||
      [...after.joinedBy(graph)].some(
        (key) => borrowsOtherKeys(key) || (users.has(key) && differs(parametersNamedBy, key)),
      ),
  };
}
