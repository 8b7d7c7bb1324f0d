import { isAbsolute, join } from "node:path";
import { type Diagnostic, isError, quote, withCommas } from "@rehearse/bt-core";

/** What a command has to say, in both forms. */
export interface Report {
  readonly failed: boolean;
  readonly json: object;
  readonly lines: readonly string[];
}

export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** `file:line:column`, from the current folder, so that terminals and editors can follow it. */
export function describeDiagnostic(diagnostic: Diagnostic, directory: string): string {
  const { severity, file, line, column, node, message } = diagnostic;
  const place = [isAbsolute(file) ? file : join(directory, file), line, column].filter((part) => part !== undefined);
  return `${place.join(":")}: ${severity}: ${node === undefined ? "" : `node ${quote(node)}: `}${message}`;
}

export function countDiagnostics(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(isError).length;
  return `${counted(errors, "error")}, ${counted(diagnostics.length - errors, "warning")}`;
}
