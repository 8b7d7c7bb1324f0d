// What goes into a bundle, and what unpacking one would do to a project.

import {
  assetName,
  compareText,
  type Document,
  type DocumentKey,
  documentKey,
  encodeText,
  fileNameOf,
  folderIn,
  matchAssets,
  type Project,
  printDocument,
  reachable,
  readNodes,
  sameJson,
  splitKey,
  walkFields,
} from "@rehearse/bt-core";
import { isObjPath } from "../meshes/index.ts";
import type { Bundle, BundledFile } from "./bundle.ts";
import { BundleRefusal, MOST_BUNDLE_BYTES, OVER_THE_LIMIT, sameBytes } from "./bytes.ts";

/** A project's files, wherever they lie. */
export interface Shelf {
  readonly project: Project;
  pathOf(key: DocumentKey): string | undefined;
  /** The paths of its images and sounds. */
  readonly assets: readonly string[];
  /** The bytes of one of those, or of a mesh. */
  read(path: string): Promise<Uint8Array<ArrayBuffer>>;
}

/** All that a scenario names, however indirectly: also its next levels, and what only a disabled node names. */
export function neededBy(project: Project, scenario: DocumentKey): Set<DocumentKey> {
  return reachable([scenario], (key) => project.referencesFrom(key).map(({ to }) => to));
}

/** The paths of the images and sounds that some documents name. */
export function assetsNamedIn(
  { project, assets }: Pick<Shelf, "project" | "assets">,
  keys: Iterable<DocumentKey>,
): Set<string> {
  const paths = new Set<string>();
  for (const key of keys) {
    walkFields(project.documents.get(key) as Document, project, ({ field, value }) => {
      if (field.kind === "asset" && typeof value === "string")
        for (const path of matchAssets(value, assets)) paths.add(path);
    });
  }
  return paths;
}

export async function packScenario(shelf: Shelf, scenario: DocumentKey): Promise<Bundle> {
  const { project } = shelf;
  const keys = neededBy(project, scenario);
  const files: BundledFile[] = [];
  for (const key of keys) {
    const document = project.documents.get(key) as Document;
    const stored = shelf.pathOf(key) ?? "";
    const path = isObjPath(stored) ? stored : folderIn(stored) + fileNameOf(document);
    files.push({
      path,
      document,
      bytes: isObjPath(path) ? await shelf.read(path) : encodeText(printDocument(document, project.manifest)),
    });
  }
  for (const path of assetsNamedIn(shelf, keys)) files.push({ path, bytes: await shelf.read(path) });
  if (files.reduce((sum, { bytes }) => sum + bytes.length, 0) > MOST_BUNDLE_BYTES)
    throw new BundleRefusal(OVER_THE_LIMIT);
  return { scenario: splitKey(scenario).id, files: files.sort((a, b) => compareText(a.path, b.path)) };
}

export interface Arrival extends BundledFile {
  /** Where it would go: the project's own file of that document or that name, or else its path in the bundle. */
  readonly target: string;
  readonly status: "new" | "same" | "different";
}

/** Compares each file with the one that it would stand for. A second of one id or name would make both ambiguous. */
export async function planUnpacking({ files }: Bundle, shelf: Shelf): Promise<Arrival[]> {
  const bundled = files.filter(({ document }) => !document).map(({ path }) => path);
  const arrivals: Arrival[] = [];
  for (const file of files) {
    const { path, document, bytes } = file;
    const key = document && documentKey(document);
    const held = key === undefined ? undefined : shelf.project.documents.get(key);
    const namesakes = document
      ? []
      : shelf.assets.includes(path)
        ? [path]
        : matchAssets(assetName(path, bundled), shelf.assets);
    const own = key !== undefined ? held && shelf.pathOf(key) : namesakes[0];
    const isSame = own !== undefined && (held ? sameJson(held, document) : sameBytes(bytes, await shelf.read(own)));
    arrivals.push({ ...file, target: own ?? path, status: own === undefined ? "new" : isSame ? "same" : "different" });
  }
  return arrivals;
}

/** The node types that a bundle uses and a project does not have. Their code does not travel with it. */
export function missingTypes({ files }: Bundle, project: Project): string[] {
  const graphs = files.flatMap(({ document }) => (document && project.kinds.get(document.kind)?.graph ? document : []));
  const types = new Set(graphs.flatMap((graph) => Array.from(readNodes(graph).values(), ({ type }) => type)));
  const hasCode = (type: string): boolean => project.nodeTypes.has(type) && !project.nodeTypes.get(type)?.declaredIn;
  return [...types].filter((type) => type !== "" && !hasCode(type)).sort(compareText);
}
