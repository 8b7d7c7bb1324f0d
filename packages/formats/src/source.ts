import {
  type Diagnostic,
  type Document,
  decodeText,
  LIMITS,
  nameIn,
  newNameFault,
  overLimit,
  type Project,
} from "@rehearse/bt-core";

/** A file of another tool, and a way to those that it names. Paths have forward slashes. */
export interface Source {
  readonly path: string;
  /** Undefined if there is no such file. */
  read(path: string): Uint8Array | undefined;
}

/** The project that an import goes into. Its paths run from its folder. */
export interface Destination {
  readonly project: Project;
  /** Its images, sounds and OBJ files. */
  readonly assets: readonly string[];
  /** Undefined if there is no such file. */
  read(path: string): Uint8Array | undefined;
  /** Where a source's file lies in the project, if it does. */
  pathOf(sourcePath: string): string | undefined;
}

export interface ImportOptions {
  /** Left out, an empty project. */
  readonly into?: Destination;
  /** The layers of a map that are walls, in place of all that marks collision in it. */
  readonly walls?: readonly string[];
  /** Whether the level follows its map, which is copied into the project if need be. Left out, it does if it lies there. */
  readonly link?: boolean;
  /** Goes before the id of each tree, and of the document that declares their types. */
  readonly prefix?: string;
}

/** A file for the project that is no document. */
export interface CopiedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface Imported {
  /** What the file was taken for, in words. */
  readonly format: string;
  readonly documents: readonly Document[];
  /** Warnings, each about a place in a source file. */
  readonly diagnostics: readonly Diagnostic[];
  /** Those that the project does not have yet. */
  readonly files?: readonly CopiedFile[];
  /** What was made of a map, in sentences. */
  readonly summary?: readonly string[];
  /** A map names tilesets, templates or images that are not to be found. */
  readonly lacksFiles?: boolean;
  /** The layers of a map that could be walls, and whether they are. */
  readonly layers?: readonly { readonly name: string; readonly isWall: boolean }[];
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
    throw new ImportRefusal(path, `It is ${overLimit(LIMITS.documentBytes, "a file")}.`);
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
  return nameIn(path).replace(/(?<=.)\.[^.]*$/, "");
}

/** The text itself, if it can begin a file's name on every system. */
export function fitForFile(text: string): string {
  const id = [...text.replace(/[<>:"/\\|?*\p{Cc}]/gu, "-").replace(/^\./, "-")].slice(0, 200).join("").trim();
  const short = newNameFault(`${id}.commands.json`, []) ? `_${[...id].slice(0, 55).join("")}` : id;
  return short || "imported";
}
