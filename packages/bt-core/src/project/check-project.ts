import { didYouMean, quote } from "../basics/words.ts";
import type { Problem } from "../documents/diagnostic.ts";
import type { Document, DocumentKey } from "../documents/document.ts";
import { envelopeFault } from "../documents/read.ts";
import { documentFields } from "../fields/frames.ts";
import { checkMachine } from "../machines/check.ts";
import { checkFields } from "./check-fields.ts";
import { checkGraph, checkGraphSize } from "./check-graph.ts";
import { checkKeyTypes, checkNesting, checkReferences } from "./check-links.ts";
import { unknownNames, warnOfUnknownNames } from "./check-names.ts";
import { unmatchedStubs, unstubbedEvents } from "./check-stubs.ts";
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
  if (document.kind === "machine") checkMachine(project.shapeOf(key), project.nodeTypes, findings);
  checkFields(document, { project, key, findings, assets });
  checkReferences(project, key, findings);
  checkKeyTypes(project, key, findings);
  if (document.kind !== "test") return;
  for (const { stub, message } of unmatchedStubs(project, document)) findings.warning(["stubs", stub], message);
  for (const { path, message } of unstubbedEvents(project, key)) findings.warning(path, message);
}

/** Everything that is wrong in a project. Assets are checked only if their paths are given. */
export function checkProject(project: Project, assets?: readonly string[]): Problem[] {
  const problems: Problem[] = [];
  const findingsOf = (key: DocumentKey): Findings => findingsFor(project, key, problems);
  const unknown = unknownNames(project);
  for (const key of project.documents.keys()) {
    try {
      const findings = findingsOf(key);
      checkDocument(project, key, findings, assets);
      warnOfUnknownNames(project, unknown.get(key), findings);
    } catch (error) {
      if (!(error instanceof TooManyErrors)) throw error;
    }
  }
  checkNesting(project, findingsOf);
  return problems;
}
