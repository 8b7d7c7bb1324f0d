import { overLimit, quote } from "../basics/words.ts";
import { decodeText } from "./decode.ts";
import type { Diagnostic } from "./diagnostic.ts";
import type { Document } from "./document.ts";
import { isObject, type Json } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { FORMAT, migrate } from "./migrations.ts";
import { parseJson, pathFinder, type TextPlace } from "./parse-json.ts";

/** A file as read. It has either a document or a refusal. */
export interface DocumentFile {
  /** From the project's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  readonly document?: Document;
  readonly refusal?: Diagnostic;
  /** What the file holds that printing the document would lose, such as "comments". */
  readonly unkept?: string;
}

/** The id and kind that a file's name gives, if it has the form `<id>.<kind>.json`. */
export function parseFileName(path: string): { id: string; kind: string } | undefined {
  const [, id, kind] = /([^/]+)\.([^./]+)\.json$/.exec(path) ?? [];
  return id === undefined || kind === undefined ? undefined : { id, kind };
}

/** The refusal of a file over the size limit, for callers who know its size before they read it. */
export function oversizedFile(path: string): DocumentFile {
  const message = `The file is ${overLimit(LIMITS.documentBytes, "a document")}. Split it.`;
  return { path, text: "", refusal: { severity: "error", file: path, message } };
}

/** Why a value cannot be a document, with the field at fault. */
export function envelopeFault(value: Json): { field: string; message: string } | undefined {
  if (!isObject(value)) return { field: "", message: 'A document is an object with "format", "kind" and "id".' };
  const { format } = value;
  if (typeof format !== "number" || !Number.isInteger(format) || format < 1) {
    const cause = format === undefined ? "is missing" : "must be a whole number from 1, without quotes";
    return { field: "format", message: `"format" ${cause}. Write "format": ${FORMAT}.` };
  }
  if (format > FORMAT) {
    const message = `"format" ${format} is newer than this version of Rehearse, which reads up to format ${FORMAT}. Update Rehearse.`;
    return { field: "format", message };
  }
  for (const field of ["kind", "id"]) {
    if (typeof value[field] !== "string" || value[field] === "") {
      return { field, message: `${quote(field)} is missing or is not text. It is the ${field} in <id>.<kind>.json.` };
    }
  }
  if (/[/\\\p{Cc}]/u.test(value.id as string)) {
    const message = `The "id" ${quote(value.id as string)} cannot name a file. Remove its slashes and control characters.`;
    return { field: "id", message };
  }
  return undefined;
}

export function readDocument(path: string, content: Uint8Array | string): DocumentFile {
  if (content.length > LIMITS.documentBytes) return oversizedFile(path);
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeText(content);
  const refuse = (message: string, place?: TextPlace): DocumentFile => ({
    path,
    text: text ?? "",
    refusal: { severity: "error", file: path, ...place, message },
  });
  if (text === undefined) return refuse("The file is neither UTF-8 nor UTF-16 text. Save it as UTF-8.");
  const parsed = parseJson(text);
  if (parsed.fault) return refuse(parsed.fault.message, parsed.fault);
  const fault = envelopeFault(parsed.value);
  if (fault) return refuse(fault.message, pathFinder(text)([fault.field]));
  return { path, text, document: migrate(parsed.value as Document), unkept: parsed.unkept };
}
