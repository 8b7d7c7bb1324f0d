import { type Diagnostic, type Document, decodeText, LIMITS, newNameFault } from "@rehearse/bt-core";

/** A file of another tool, and a way to those that it names. Paths have forward slashes. */
export interface Source {
  readonly path: string;
  /** Undefined if there is no such file. */
  read(path: string): Uint8Array | undefined;
}

export interface Imported {
  /** What the file was taken for, in words. */
  readonly format: string;
  readonly documents: readonly Document[];
  /** Warnings, each about a place in a source file. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Nothing can be imported. The message says why, without the file's name. */
export class ImportRefusal extends Error {
  constructor(
    readonly file: string,
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

export function readText(source: Source, path: string): string | undefined {
  const bytes = source.read(path);
  if (bytes && bytes.length > LIMITS.documentBytes)
    throw new ImportRefusal(path, `It is over the limit of ${LIMITS.documentBytes / 1024 / 1024} MB a file.`);
  const text = bytes && decodeText(bytes);
  if (bytes && text === undefined)
    throw new ImportRefusal(path, "It is not text in UTF-8 or UTF-16. If it is text, save it as UTF-8.");
  return text;
}

/** The path that one file means by `named`. */
export function pathBeside(path: string, named: string): string {
  const given = named.replaceAll("\\", "/");
  const steps: string[] = [];
  for (const step of [...(/^(\/|\w:)/.test(given) ? [] : path.split("/").slice(0, -1)), ...given.split("/")]) {
    if (step === ".." && !["..", "", undefined].includes(steps.at(-1))) steps.pop();
    else if (step !== ".") steps.push(step);
  }
  return steps.join("/");
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/(?<=.)\.[^.]*$/, "");
}

/** The text itself, if it can begin a file's name on every system. */
export function fitForFile(text: string): string {
  const id = [...text.replace(/[<>:"/\\|?*\p{Cc}]/gu, "-").replace(/^\./, "-")].slice(0, 200).join("").trim();
  const short = newNameFault(`${id}.commands.json`, []) ? `_${[...id].slice(0, 55).join("")}` : id;
  return short || "imported";
}
