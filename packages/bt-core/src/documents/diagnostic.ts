import type { DocumentKey } from "./document.ts";
import type { JsonPath } from "./json.ts";

export type Severity = "error" | "warning";

/** Something wrong in a document. The message names the cause and the likely mend. */
export interface Problem {
  readonly severity: Severity;
  readonly document: DocumentKey;
  readonly message: string;
  readonly path: JsonPath;
  readonly node?: string;
  /** It is about a document that runs at another time, and so does not keep this one from running. */
  readonly apart?: boolean;
}

/** Something wrong in a file. */
export interface Diagnostic {
  readonly severity: Severity;
  readonly file: string;
  readonly message: string;
  readonly node?: string;
  readonly line?: number;
  readonly column?: number;
  readonly apart?: boolean;
}

export function isError(finding: { readonly severity: Severity }): boolean {
  return finding.severity === "error";
}

export function stopsRunning(finding: Pick<Problem, "severity" | "apart">): boolean {
  return isError(finding) && !finding.apart;
}
