// A scenario with all that it needs, as one JSON text. It is a stranger's input: nothing in it is trusted.

import {
  type Document,
  type DocumentFile,
  decodeText,
  documentKey,
  encodeText,
  fileNameOf,
  folded,
  isAssetPath,
  isList,
  isObject,
  type Json,
  type JsonObject,
  LIMITS,
  type Manifest,
  newNameFault,
  parseJson,
  pathFault,
  printDocument,
  quote,
  readDocument,
  withCommas,
} from "@rehearse/bt-core";
import { isObjPath, readObjFile } from "../meshes/index.ts";
import { BundleRefusal, deflate, fromBase64, inflate, MOST_BUNDLE_BYTES, OVER_THE_LIMIT, toBase64 } from "./bytes.ts";

const BUNDLE_FORMAT = 1;
const MOST_FILES = 10_000;
const MOST_FOLDERS_DEEP = 32;
/** Base64 takes four characters for three bytes. */
export const MOST_PACKED_BYTES = 1.5 * MOST_BUNDLE_BYTES;

export interface BundledFile {
  readonly path: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** What it holds, unless it is an image or a sound. */
  readonly document?: Document;
}

export interface Bundle {
  /** Its id. */
  readonly scenario: string;
  readonly files: readonly BundledFile[];
}

/** It does not end in `.<kind>.json`, so that one which lies in a project is not taken for a document. */
export function bundleName(scenario: string): string {
  return `${scenario}.rehearse.json`;
}

function entryOf({ path, bytes, document }: BundledFile, compress: boolean): JsonObject {
  if (document && !isObjPath(path)) return { path, document };
  const text = /\.(svg|obj)$/i.test(path) && !compress ? decodeText(bytes) : undefined;
  if (text !== undefined && encodeText(text).length === bytes.length) return { path, text };
  const packed = deflate(bytes);
  return packed.length < bytes.length ? { path, deflated: toBase64(packed) } : { path, base64: toBase64(bytes) };
}

/** A line for each file. For a link, which is compressed as a whole, text stays text. */
export function printBundle({ scenario, files }: Bundle, forLink = false): string {
  const lines = files.map((file) => `    ${JSON.stringify(entryOf(file, !forLink))}`);
  return `{\n  "rehearseBundle": ${BUNDLE_FORMAT},\n  "scenario": ${JSON.stringify(scenario)},\n  "files": [\n${lines.join(",\n")}\n  ]\n}\n`;
}

const PEEK_BYTES = 1025;

/** Where to look in a file: a bundle says what it is at its start, or at its end if a tool has sorted its keys. */
export function bundlePeeks(size: number): (readonly [from: number, to: number])[] {
  return [0, Math.max(0, size - PEEK_BYTES + 1) & ~1].map((from) => [from, from + PEEK_BYTES]);
}

/** A quick look, by which a bundle is told from a document whatever its name. */
export function looksLikeBundle(text: string): boolean {
  return /"rehearseBundle"\s*:/.test(text);
}

function checkPath(path: string, taken: Map<string, string>): void {
  const names = path.split("/");
  const fault = pathFault(path) ?? names.map((name) => newNameFault(name, [])).find(Boolean);
  if (fault) throw new BundleRefusal(`It has the file ${quote(path)}. ${fault.replace(" Choose another.", "")}`);
  if (names.length > MOST_FOLDERS_DEEP)
    throw new BundleRefusal(`${quote(path)} is over the limit of ${MOST_FOLDERS_DEEP} folders deep.`);
  for (const depth of names.keys()) {
    const part = names.slice(0, depth + 1).join("/");
    const isFile = depth === names.length - 1;
    const use = isFile ? "" : part;
    const other = taken.get(folded(part));
    if (other !== undefined && (isFile || other !== use))
      throw new BundleRefusal(`It has ${quote(part)} twice, or in two spellings.`);
    taken.set(folded(part), use);
  }
}

function contentOf({ text, base64, deflated }: JsonObject, room: number): Uint8Array<ArrayBuffer> | undefined {
  if (typeof text === "string") return encodeText(text);
  if (typeof base64 === "string") return fromBase64(base64);
  const packed = typeof deflated === "string" ? fromBase64(deflated) : undefined;
  return packed && inflate(packed, room);
}

function accepted({ path, document, refusal }: DocumentFile): Document {
  if (!document) throw new BundleRefusal(`Its file ${quote(path)} cannot be read. ${refusal?.message}`);
  return document;
}

function readEntry(entry: Json, room: number, taken: Map<string, string>, manifest: Manifest): BundledFile {
  if (!isObject(entry) || typeof entry.path !== "string") throw new BundleRefusal('One of its "files" has no "path".');
  const { path } = entry;
  checkPath(path, taken);
  if (isAssetPath(path) || isObjPath(path)) {
    const bytes = contentOf(entry, room);
    if (!bytes)
      throw new BundleRefusal(`The content of its file ${quote(path)} is missing or damaged. Ask for it again.`);
    return { path, bytes, ...(isObjPath(path) && { document: accepted(readObjFile(path, bytes)) }) };
  }
  if (entry.document === undefined)
    throw new BundleRefusal(
      `Its file ${quote(path)} is no document, image, sound or mesh. A bundle carries nothing else, and never code.`,
    );
  const document = accepted(readDocument(path, JSON.stringify(entry.document)));
  if (!`/${path}`.endsWith(`/${fileNameOf(document)}`) || document.kind === "mesh" || !/^[a-z]+$/i.test(document.kind))
    throw new BundleRefusal(
      `Its file ${quote(path)} holds the ${quote(document.kind)} ${quote(document.id)}, which does not belong under that name.`,
    );
  const bytes = encodeText(printDocument(document, manifest));
  if (bytes.length > LIMITS.documentBytes) accepted(readDocument(path, bytes));
  return { path, bytes, document };
}

/** Throws a BundleRefusal, unless every file in it is safe to write below a project's folder. */
export function readBundle(content: Uint8Array | string, manifest: Manifest): Bundle {
  if (content.length > MOST_PACKED_BYTES) throw new BundleRefusal(OVER_THE_LIMIT);
  const text = typeof content === "string" ? content.replace(/^\uFEFF/, "") : decodeText(content);
  if (text === undefined || !looksLikeBundle(text))
    throw new BundleRefusal("It is not a packed scenario. Make one with pack, or with Export in the editor.");
  const parsed = parseJson(text);
  if (parsed.fault)
    throw new BundleRefusal(`Line ${parsed.fault.line}, column ${parsed.fault.column}: ${parsed.fault.message}`);
  const {
    rehearseBundle: format,
    scenario,
    files: entries,
  } = isObject(parsed.value) ? parsed.value : ({} as JsonObject);
  if (typeof format === "number" && format > BUNDLE_FORMAT)
    throw new BundleRefusal(`Its format ${format} is newer than this version of Rehearse reads. Update Rehearse.`);
  if (format !== BUNDLE_FORMAT || typeof scenario !== "string" || !isList(entries))
    throw new BundleRefusal(
      `A bundle has "rehearseBundle": ${BUNDLE_FORMAT}, the id of its "scenario", and a list of "files".`,
    );
  if (entries.length > MOST_FILES)
    throw new BundleRefusal(`It is over the limit of ${withCommas(MOST_FILES)} files a bundle.`);
  const [taken, keys] = [new Map<string, string>(), new Set<string>()];
  let room = MOST_BUNDLE_BYTES;
  const files = entries.map((entry) => {
    const file = readEntry(entry, room, taken, manifest);
    const key = file.document && documentKey(file.document);
    room -= file.bytes.length;
    if (room < 0) throw new BundleRefusal(OVER_THE_LIMIT);
    if (key !== undefined && keys.has(key)) throw new BundleRefusal(`It has two documents that are ${quote(key)}.`);
    keys.add(key ?? "");
    return file;
  });
  if (!keys.has(`scenario:${scenario}`)) throw new BundleRefusal(`It lacks its own scenario, ${quote(scenario)}.`);
  return { scenario, files };
}

/** A bundle as the text of a URL's fragment. */
export function toFragment(bundle: Bundle): string {
  const base64 = toBase64(deflate(encodeText(printBundle(bundle, true))));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromFragment(fragment: string, manifest: Manifest): Bundle {
  const packed = fromBase64(fragment);
  const bytes = packed && inflate(packed, MOST_BUNDLE_BYTES);
  if (!bytes?.length)
    throw new BundleRefusal("It is damaged, or was cut short on its way. Ask for the link again, or for the file.");
  return readBundle(bytes, manifest);
}
