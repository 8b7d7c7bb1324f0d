import { isAbsolute, join } from "node:path";
import { counted, type Diagnostic, isError, messageOf, quote } from "@rehearse/bt-core";
import { Refusal } from "./refusal.ts";

/** What a command has to say, in both forms. */
export interface Report {
  readonly failed: boolean;
  readonly json: object;
  readonly lines: readonly string[];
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

/** Pads cells into columns. Those from `firstNumeric` on stand to the right. */
export function alignColumns(rows: readonly (readonly string[])[], firstNumeric: number): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const pad = (cell: string, column: number): string =>
    column < firstNumeric ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join("  "));
}

/** A value that rounds to zero has no sign. */
export function rounded(value: number, digits: number): string {
  return Number(value.toFixed(digits)).toFixed(digits);
}

export function sizeInWords(bytes: number): string {
  return bytes < 1024 * 1024 ? `${Math.ceil(bytes / 1024)} kB` : `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}

/** The end of a command's help. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  rehearse ${line}`).join("\n")}`;
}

/** A refusal's diagnostics, and then its message. */
export function describeError(error: unknown): string[] {
  const { diagnostics = [], directory = "" } = error instanceof Refusal ? error.details : {};
  const lines = diagnostics.map((diagnostic) => describeDiagnostic(diagnostic, directory));
  return messageOf(error) ? [...lines, `error: ${messageOf(error)}`] : lines;
}

/** A word as a shell takes it. */
export function shellWord(word: string): string {
  return /^[\w./:@][\w./:@+-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
