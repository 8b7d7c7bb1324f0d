// Which of a project's .obj files are meshes. The ending is also that of 3D models and of a compiler's output, so only
// a file that a level names can be at fault.
import {
  type AssetEntry,
  compareText,
  type Diagnostic,
  type Document,
  type DocumentFile,
  type DocumentKey,
  decodeLooseText,
  FORMAT,
  isError,
  LIMITS,
} from "@rehearse/bt-core";
import { meshKind, parseMesh } from "./mesh.ts";
import { ObjFault } from "./obj.ts";

const OBJ_NAME = /([^/\\]+)\.obj$/i;
const KEY_PREFIX = `${meshKind.kind}:`;

export function isObjPath(path: string): boolean {
  return OBJ_NAME.test(path);
}

/** One system writes an accent in a name as a letter of its own and another does not, and a level must match on both. */
function idOf(path: string): string {
  return (OBJ_NAME.exec(path)?.[1] ?? "mesh").normalize("NFC");
}

export function meshKeyOf(path: string): DocumentKey {
  return KEY_PREFIX + idOf(path);
}

export function refusedObjFile(path: string, message: string, line?: number): DocumentFile {
  return { path, text: "", refusal: { severity: "error", file: path, ...(line && { line }), message } };
}

/** The refusal of a file over the size limit, for callers who know its size before they read it. */
export function oversizedObjFile(path: string): DocumentFile {
  const limit = `${LIMITS.documentBytes / 1024 / 1024} MB a document`;
  return refusedObjFile(path, `The file is over the limit of ${limit}. Export only the navmesh, or simplify it.`);
}

/** The mesh document of an OBJ file, or its refusal. */
export function readObjFile(path: string, bytes: Uint8Array): DocumentFile {
  if (bytes.length > LIMITS.documentBytes) return oversizedObjFile(path);
  const mesh: Document = { format: FORMAT, kind: meshKind.kind, id: idOf(path), source: decodeLooseText(bytes) };
  const result = parseMesh(mesh);
  return result instanceof ObjFault
    ? refusedObjFile(path, result.message, result.line)
    : { path, text: "", document: mesh };
}

/** The part of a `fetch` response that is needed. */
export interface Download {
  readonly ok: boolean;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** Reads an OBJ file from the project's server, unless its size already refuses it. */
export async function downloadObjFile(asset: AssetEntry, download: () => Promise<Download>): Promise<DocumentFile> {
  const { path, bytes = 0 } = asset;
  if (bytes > LIMITS.documentBytes) return oversizedObjFile(path);
  const response = await download();
  if (!response.ok) return refusedObjFile(path, "The file cannot be read. Check its permissions, and save it again.");
  return readObjFile(path, new Uint8Array(await response.arrayBuffer()));
}

/** The keys of the meshes that levels name, whether they exist or not. */
export function meshesNamedIn(documents: Iterable<Document | undefined>): Set<DocumentKey> {
  const names = [...documents].map((each) => (each?.kind === "level" ? each.mesh : undefined));
  return new Set(
    names
      .filter((name) => typeof name === "string")
      .map((name) => (name.startsWith(KEY_PREFIX) ? name : KEY_PREFIX + name)),
  );
}

/** The OBJ files that levels name, and then others, smallest first, for as long as they fit in `spareBytes`. */
export function objFilesToRead(
  assets: readonly AssetEntry[],
  named: ReadonlySet<DocumentKey>,
  spareBytes = 0,
): AssetEntry[] {
  let left = spareBytes;
  return assets
    .filter(({ path }) => isObjPath(path))
    .sort((a, b) => (a.bytes ?? 0) - (b.bytes ?? 0) || compareText(a.path, b.path))
    .filter(({ path, bytes = 0 }) => {
      if (named.has(meshKeyOf(path))) return true;
      left -= bytes;
      return left > 0;
    });
}

/** Without what is said of OBJ files that no level names, and without the advice to name one as a JSON document. */
export function withoutIdleObjFaults(
  diagnostics: readonly Diagnostic[],
  named: ReadonlySet<DocumentKey>,
): Diagnostic[] {
  return diagnostics.filter((each) => !isObjPath(each.file) || (isError(each) && named.has(meshKeyOf(each.file))));
}
