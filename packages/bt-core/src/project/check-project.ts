import { didYouMean, quote } from "../basics/words.ts";
import { type Problem, stopsRunning } from "../documents/diagnostic.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import { envelopeFault } from "../documents/read.ts";
import { documentFields } from "../fields/frames.ts";
import { checkMachine } from "../machines/check.ts";
import { warnOfRestingInputs } from "../machines/check-inputs.ts";
import { checkFields } from "./check-fields.ts";
import { checkGraph, checkGraphSize } from "./check-graph.ts";
import { checkKeyTypes, checkNesting, checkReferences } from "./check-links.ts";
import { type UnknownNames, unknownNames, warnOfUnknownNames } from "./check-names.ts";
import { hasNoSteps, NO_STEPS, unmatchedStubs, unstubbedEvents } from "./check-stubs.ts";
import { reachOfEdit, surroundingsOf, usersOf } from "./edit-reach.ts";
import { type Findings, findingsFor, TooManyErrors, warnOfUnknownFields } from "./findings.ts";
import type { Project } from "./project.ts";

function checkDocument(
  project: Project,
  key: DocumentKey,
  findings: Findings,
  assets: readonly string[] | undefined,
): void {
  const document = project.documents.get(key) as Document;
  const kind = project.kinds.get(document.kind);
  const fault = envelopeFault(document);
  if (fault) findings.refuse([fault.field], fault.message);
  else if (!kind) {
    findings.refuse(
      ["kind"],
      `Unknown "kind" ${quote(document.kind)}.${didYouMean(document.kind, project.kinds.keys())}`,
    );
  }
  if (fault || !kind || (kind.graph && !checkGraphSize(document, findings))) return;
  const known = ["$schema", "format", "kind", "id", ...Object.keys(documentFields(kind))];
  warnOfUnknownFields(findings, document, kind.graph ? [...known, "root", "nodes", "layout"] : known, []);
  if (kind.graph) checkGraph(document, kind, project.shapeOf(key), project.nodeTypes, findings);
  if (document.kind === "machine") {
    checkMachine(project.shapeOf(key), project.nodeTypes, findings);
    warnOfRestingInputs(project, key, findings);
  }
  checkFields(document, { project, key, findings, assets });
  checkReferences(project, key, findings);
  checkKeyTypes(project, key, findings);
  if (document.kind !== "test") return;
  if (hasNoSteps(document)) findings.warning(["steps"], NO_STEPS);
  for (const { stub, message } of unmatchedStubs(project, document)) findings.warning(["stubs", stub], message);
  for (const { path, message } of unstubbedEvents(project, key)) findings.warning(path, message);
}

/** Those of some keys that the project has, in its own order. */
function inOrder(project: Project, keys: ReadonlySet<DocumentKey>): DocumentKey[] {
  return [...project.documents.keys()].filter((key) => keys.has(key));
}

function check(
  project: Project,
  keys: ReadonlySet<DocumentKey>,
  assets: readonly string[] | undefined,
  unknown: ReadonlyMap<DocumentKey, UnknownNames>,
): Problem[] {
  const problems: Problem[] = [];
  const findingsOf = (key: DocumentKey): Findings => findingsFor(project, key, problems);
  for (const key of inOrder(project, keys)) {
    try {
      const findings = findingsOf(key);
      checkDocument(project, key, findings, assets);
      warnOfUnknownNames(project, key, unknown.get(key), findings);
    } catch (error) {
      if (!(error instanceof TooManyErrors)) throw error;
    }
  }
  checkNesting(project, inOrder(project, keys), findingsOf);
  return problems.filter(({ document }) => keys.has(document));
}

/** Everything that is wrong in a project, or in some of its documents. Assets are checked only if their paths are given. */
export function checkProject(
  project: Project,
  assets?: readonly string[],
  keys: ReadonlySet<DocumentKey> = new Set(project.documents.keys()),
): Problem[] {
  return check(project, keys, assets, unknownNames(project, inOrder(project, usersOf(project, keys))));
}

/** What keeps some documents from running. */
export function errorsIn(project: Project, keys: ReadonlySet<DocumentKey>): Problem[] {
  return check(project, keys, undefined, new Map()).filter(stopsRunning);
}

/** A project with all that keeps its documents from running. */
export interface Soundness {
  readonly project: Project;
  readonly errors: readonly Problem[];
}

/** Given that of another version, it checks only what the difference reaches, and words no other error anew. */
export function soundnessOf(project: Project, earlier?: Soundness): Soundness {
  const reach = earlier && reachOfEdit(earlier.project, project);
  const keys = new Set([...project.documents.keys()].filter((key) => reach?.needsCheck(key) ?? true));
  const standing = earlier?.errors.filter(({ document }) => project.documents.has(document) && !keys.has(document));
  return { project, errors: [...(standing ?? []), ...errorsIn(project, keys)] };
}

/**
 * The documents whose problems an edit of some can change: all that is named, however indirectly, by any that names
 * an edited one, since callers lend keys and games lend names. If documents come or go, that is all of them.
 */
export function affectedBy(before: Project, after: Project, edited: readonly DocumentKey[]): Set<DocumentKey> {
  const isReshaped =
    before.manifest !== after.manifest || edited.some((key) => before.documents.has(key) !== after.documents.has(key));
  return new Set(
    isReshaped
      ? after.documents.keys()
      : [...surroundingsOf(before, edited), ...surroundingsOf(after, edited)].filter((key) => after.documents.has(key)),
  );
}
