import {
  type CheckedFiles,
  checkFiles,
  type Diagnostic,
  type DocumentFile,
  type DocumentKey,
  documentKey,
  parseFileName,
  stopsRunning,
} from "@rehearse/bt-core";
import {
  checkWorldDocuments,
  gameRegistry,
  isObjPath,
  meshesNamedIn,
  meshKeyOf,
  objFilesToRead,
  withoutIdleObjFaults,
} from "@rehearse/gameplay";
import { type Code, NO_CODE } from "./code/load.ts";
import { ProjectFolder } from "./folder.ts";
import { readMeshFile, toDocumentFile } from "./stored-file.ts";

/** A project's files as read, before they are checked together. */
export interface ReadProject {
  readonly read: readonly DocumentFile[];
  /** Left out when nothing will be drawn, so that missing art stops no run. */
  readonly assets?: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface LoadedProject extends CheckedFiles {
  readonly code: Code;
  readonly read: readonly DocumentFile[];
}

export function openFolder(directory: string): ProjectFolder {
  return new ProjectFolder(directory, gameRegistry.manifest);
}

function meshesNamedBy(read: readonly DocumentFile[]): Set<DocumentKey> {
  return meshesNamedIn(read.map(({ document }) => document));
}

/** Of OBJ files, only those that a level names are read. That level may be one of the `guests`, from elsewhere. */
export function readProject(folder: ProjectFolder, guests: readonly DocumentFile[] = []): ReadProject {
  const { files, assets, diagnostics } = folder.scan();
  const read = files.map(toDocumentFile);
  const meshes = objFilesToRead(assets, meshesNamedBy([...read, ...guests]));
  return {
    read: [...read, ...meshes.map(({ path }) => readMeshFile(folder.locate(path), path))],
    assets: assets.map(({ path }) => path).filter((path) => !isObjPath(path)),
    diagnostics,
  };
}

export function loadProject({ read, assets, diagnostics }: ReadProject, code: Code = NO_CODE): LoadedProject {
  const checked = checkFiles(read, code.registry.manifest, assets, checkWorldDocuments);
  const found = withoutIdleObjFaults(checked.diagnostics, meshesNamedBy(read));
  return { ...checked, read, code, diagnostics: [...diagnostics, ...found] };
}

/** The document that a file holds, or by its name would hold if it could be read. */
export function keyOfFile({ path, document }: DocumentFile): DocumentKey | undefined {
  if (isObjPath(path)) return meshKeyOf(path);
  const named = document ?? parseFileName(path);
  return named && documentKey(named);
}

/**
 * The errors that stop a document from running: its own, those of all that it needs, their duplicates, and those of
 * unreadable files that would have been among them. Errors elsewhere stop nothing.
 */
export function errorsStopping(key: DocumentKey, { project, read, diagnostics }: LoadedProject): Diagnostic[] {
  const errors = diagnostics.filter(stopsRunning);
  if (errors.length === 0) return [];
  const needed = project.dependenciesOf([key]);
  const graphKinds = project.manifest.kinds.filter(({ graph }) => graph).map(({ kind }) => kind);
  for (const { to, live, of, text } of [...needed].flatMap(project.referencesFrom)) {
    if (to !== undefined || !live) continue;
    needed.add(text);
    for (const kind of of === "graph" ? graphKinds : [of]) needed.add(documentKey({ kind, id: text }));
  }
  const paths = new Set(read.filter((file) => needed.has(keyOfFile(file) ?? "")).map(({ path }) => path));
  return errors.filter(({ file }) => paths.has(file));
}
