// The files that an import reads and writes, as far as a browser can reach them.
import { folded, type HeldMap, isAssetPath, LIMITS, nameIn, PROJECT_ROUTES, routeTo } from "@rehearse/bt-core";
import type { CopiedFile, Destination, Source } from "@rehearse/formats";
import { fromBase64, isObjPath } from "@rehearse/gameplay";
import { objPaths, wantMesh } from "../saving/mesh-files.ts";
import { fetchPatiently, hasServer, served } from "../saving/server.ts";
import { untilRead } from "../saving/sync.ts";
import { assetRoute, currentProject, useProject } from "../state/project-store.ts";

export interface Setting {
  readonly source: Source;
  /** The project as it is now. */
  into(): Destination;
  /** Whether the file lies in the project. */
  readonly isHeld: boolean;
}

const assetPaths = (): string[] => [...useProject.getState().assets.map(({ path }) => path), ...objPaths()];

/** Of a file over the limit, enough to refuse it. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, LIMITS.documentBytes + 1).arrayBuffer());
}

/** The project's assets that a dropped file could be a copy of, whether under its own name or with a number. */
export async function namesakesOf(names: readonly string[]): Promise<Map<string, Uint8Array>> {
  const stemOf = (path: string): string => folded(nameIn(path)).replace(/(-\d+)*\.[^.]*$/, "");
  const stems = new Set(names.map(stemOf));
  const paths = assetPaths().filter((path) => stems.has(stemOf(path)));
  const read = async (path: string) =>
    [path, await bytesOf(await (await served(fetchPatiently(assetRoute(path)))).blob())] as const;
  return new Map(await Promise.all(paths.map(read)));
}

/** A browser gives no folders, so one file finds another that came with it by its bare name. `used` gets those names. */
export function droppedSetting(
  name: string,
  dropped: ReadonlyMap<string, Uint8Array>,
  held: ReadonlyMap<string, Uint8Array>,
  used: Set<string>,
): Setting {
  const read = (path: string): Uint8Array | undefined => {
    used.add(nameIn(path).normalize("NFC"));
    return dropped.get(nameIn(path).normalize("NFC"));
  };
  const into = (): Destination => ({
    project: currentProject(),
    assets: assetPaths(),
    read: (path) => held.get(path),
    pathOf: () => undefined,
  });
  return { source: { path: name, read }, into, isHeld: false };
}

/** A map that was dragged out of the project's own folder is read where it lies, with the files beside it. */
export async function heldSetting({ source, into }: Setting): Promise<Setting | undefined> {
  if (!hasServer()) return undefined;
  const init = { method: "POST", body: source.read(source.path) as Uint8Array<ArrayBuffer> };
  const map = (await (
    await served(fetchPatiently(routeTo(PROJECT_ROUTES.source, source.path), init))
  ).json()) as HeldMap;
  if (!map) return undefined;
  const files = new Map(Object.entries(map.files).map(([path, text]) => [path, fromBase64(text)]));
  const read = (path: string): Uint8Array | undefined => files.get(path);
  return { source: { path: map.path, read }, into: () => ({ ...into(), read, pathOf: (path) => path }), isHeld: true };
}

/** Settles once the editor knows of them. The server refuses to write over any other. */
export async function storeCopies(files: readonly CopiedFile[]): Promise<void> {
  for (const { path, bytes } of files) {
    const route = isAssetPath(path) || isObjPath(path) ? assetRoute(path) : routeTo(PROJECT_ROUTES.source, path);
    await served(fetchPatiently(route, { method: "PUT", body: bytes as Uint8Array<ArrayBuffer> }));
    if (isObjPath(path)) wantMesh(path);
  }
  if (files.length > 0) await untilRead();
}
