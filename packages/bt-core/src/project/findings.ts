import { didYouMean, nearestMatch, quote } from "../basics/words.ts";
import type { Problem, Severity } from "../documents/diagnostic.ts";
import type { DocumentKey } from "../documents/document.ts";
import type { JsonObject, JsonPath } from "../documents/json.ts";
import type { Project } from "./project.ts";

/** Collects the problems of one document. A path into `nodes` ties the problem to that node. */
export interface Findings {
  /** An error, unless it lies in a node that does not run: work in progress only warns. */
  error(path: JsonPath, message: string): void;
  /** An error wherever it lies, because the file itself is unsound. */
  refuse(path: JsonPath, message: string): void;
  /** An error that does not keep the document from running. */
  apart(path: JsonPath, message: string): void;
  warning(path: JsonPath, message: string): void;
}

/** Nobody reads more errors or warnings than this of one document, and a file of nothing else would take minutes. */
export const MOST_FINDINGS = 500;

/** Thrown by `Findings` after the last error that it takes, to end the check of that document. */
export class TooManyErrors {}

export function findingsFor(project: Project, document: DocumentKey, problems: Problem[]): Findings {
  const nodeOf = (path: JsonPath): string | undefined =>
    path[0] === "nodes" && path.length > 1 && project.isGraph(document) ? String(path[1]) : undefined;
  const counts = { error: 0, warning: 0 };
  const add = (severity: Severity, path: JsonPath, message: string, more: Partial<Problem> = {}): void => {
    const node = nodeOf(path);
    if (++counts[severity] <= MOST_FINDINGS) {
      problems.push({ severity, document, message, path, ...(node !== undefined && { node }), ...more });
    } else if (counts[severity] === MOST_FINDINGS + 1) {
      const rest = `Only the first ${MOST_FINDINGS} ${severity}s of this document are listed. Mend them to see the rest.`;
      problems.push({ severity, document, message: rest, path: [] });
      if (severity === "error") throw new TooManyErrors();
    }
  };
  return {
    error(path, message) {
      const node = nodeOf(path);
      add(node === undefined || project.shapeOf(document).live.has(node) ? "error" : "warning", path, message);
    },
    refuse: (path, message) => add("error", path, message),
    apart: (path, message) => add("error", path, message, { apart: true }),
    warning: (path, message) => add("warning", path, message),
  };
}

/** A field as a message names it: `"seconds"`, or `"spawns[2].actor"`. */
export function fieldName(path: JsonPath): string {
  const inNode = path[0] === "nodes" && path.length > 2;
  const steps = inNode ? path.slice(path[2] === "params" && path.length > 3 ? 3 : 2) : path;
  return quote(
    steps.map((step, index) => (typeof step === "number" ? `[${step}]` : index ? `.${step}` : step)).join(""),
  );
}

/** Unknown fields are kept, since another tool or a later version may have written them. */
export function warnOfUnknownFields(findings: Findings, value: JsonObject, known: string[], at: JsonPath): void {
  const unused = known.filter((name) => value[name] === undefined);
  for (const name of Object.keys(value).filter((given) => !known.includes(given))) {
    const advice = nearestMatch(name, unused) ? didYouMean(name, unused) : "";
    findings.warning([...at, name], `Unknown field ${fieldName([...at, name])} is kept but has no effect.${advice}`);
  }
}
