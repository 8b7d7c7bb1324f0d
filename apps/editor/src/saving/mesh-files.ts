// Keeps the editor's meshes like the project's OBJ files. This runs one way only: no mesh is ever saved.
import {
  type AssetEntry,
  assetUrl,
  type Diagnostic,
  type Document,
  type DocumentKey,
  indexFiles,
  sameJson,
  splitKey,
} from "@rehearse/bt-core";
import { downloadObjFile, meshesNamedIn, meshKeyOf, objFilesToRead, withoutIdleObjFaults } from "@rehearse/gameplay";
import { currentProject, updateProject } from "../state/project-store.ts";
import type { DiskFile } from "./reconcile.ts";
import { fetchPatiently } from "./server.ts";

/** Files that no level names are read so that they can be picked, but a folder of 3D models must not slow the editor. */
const SPARE_BYTES = 16 * 1024 * 1024;

export interface MeshFaults {
  /** Meshes that stay as they were, because their files can no longer be read. */
  readonly stranded: ReadonlySet<DocumentKey>;
  readonly diagnostics: readonly Diagnostic[];
}

let listed: readonly AssetEntry[] = [];
let files = new Map<string, DiskFile>();
const added = new Set<DocumentKey>();

export function isMeshKey(key: DocumentKey): boolean {
  return splitKey(key).kind === "mesh";
}

/** Every OBJ file of the project, whether it has been read or not. */
export function objPaths(): string[] {
  return listed.map(({ path }) => path);
}

/** Has a file read from now on, whatever its size. */
export function wantMesh(path: string): void {
  added.add(meshKeyOf(path));
}

/** Gives nothing for a file that has gone since it was listed. */
async function read(asset: AssetEntry): Promise<[string, DiskFile][]> {
  const { path, revision } = asset;
  const known = files.get(path);
  if (known?.revision === revision) return [[path, known]];
  let response: Promise<Response> | undefined;
  const file = await downloadObjFile(asset, () => {
    response = fetchPatiently(assetUrl(asset));
    return response;
  });
  return (await response)?.status === 404 ? [] : [[path, { ...file, revision }]];
}

/** `earlier` has the versions to fall back on where a file cannot be read. */
export async function takeInMeshes(
  objFiles: readonly AssetEntry[],
  earlier: ReadonlyMap<DocumentKey, Document>,
): Promise<MeshFaults> {
  listed = objFiles;
  const named = meshesNamedIn(currentProject().documents.values());
  const wanted = objFilesToRead(objFiles, new Set([...named, ...added]), SPARE_BYTES);
  files = new Map((await Promise.all(wanted.map(read))).flat());
  const indexed = indexFiles([...files.values()]);
  const { documents } = currentProject();
  const present = new Set([...files.keys()].map(meshKeyOf));
  const stranded = new Set([...present].filter((key) => !indexed.files.has(key) && earlier.has(key)));
  const changes = new Map<DocumentKey, Document | undefined>();
  for (const key of new Set([...present, ...[...documents.keys()].filter(isMeshKey)])) {
    const mesh = stranded.has(key) ? earlier.get(key) : indexed.files.get(key)?.document;
    if (!sameJson(mesh, documents.get(key))) changes.set(key, mesh);
  }
  const paths = [...files.keys()].map(
    (path) => [meshKeyOf(path), indexed.files.get(meshKeyOf(path))?.path ?? path] as const,
  );
  if (changes.size + paths.length > 0) updateProject({ changes, paths });
  return { stranded, diagnostics: withoutIdleObjFaults(indexed.diagnostics, named) };
}
