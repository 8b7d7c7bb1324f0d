// Keeps the editor's documents and the project's files alike. Reads and saves take turns, so neither sees the other
// half done, and the server's notices only say when to read again.

import {
  type Diagnostic,
  type Document,
  type DocumentKey,
  type FileEntry,
  type FileWrite,
  fileNameOf,
  indexFiles,
  type Project,
  type ProjectChange,
  type ProjectListing,
  printDocument,
  readDocument,
  sameJson,
  splitKey,
} from "@rehearse/bt-core";
import { isObjPath, meshesNamedIn } from "@rehearse/gameplay";
import { takeInCode, useCode } from "../state/code-store.ts";
import { currentProject, updateProject, useProject } from "../state/project-store.ts";
import { notify } from "../state/toasts.ts";
import { useView } from "../state/view-store.ts";
import { loadDrafts, storeDrafts } from "./drafts.ts";
import { isMeshKey, type MeshFaults, objPaths, takeInMeshes } from "./mesh-files.ts";
import { type Base, type DiskFile, reconcile } from "./reconcile.ts";
import { useSaving } from "./saving-store.ts";
import { fetchListing, RETRY_MS, ServerRefusal, saveFiles, watchChanges } from "./server.ts";

/** Edits that follow each other within this time are saved together. */
const SAVE_DELAY_MS = 150;

let projectId = "";
let bases = new Map<DocumentKey, Base>();
let disk = new Map<string, DiskFile>();
let strandedFiles: ReadonlySet<DocumentKey> = new Set();
let meshFaults: MeshFaults = { stranded: new Set(), diagnostics: [] };
let sourceFaults: readonly Diagnostic[] = [];
const awaitingRead: (() => void)[] = [];
let mustRead = false;
let busy = false;
let scheduled = false;

function readEntry({ path, revision, text, unreadable }: FileEntry): DiskFile {
  const known = disk.get(path);
  if (known?.revision === revision) return known;
  if (unreadable) return { path, revision, text, refusal: { severity: "error", file: path, message: unreadable } };
  return { ...readDocument(path, text), revision };
}

/** Notes which documents differ from their files, and keeps those in the browser. */
function takeStock(): void {
  const { project, paths } = useProject.getState();
  for (const key of project.documents.keys()) {
    if (isMeshKey(key) || bases.get(key)?.document || bases.get(key)?.revision) continue;
    const path = paths.get(key) ?? fileNameOf(splitKey(key));
    if (bases.get(key)?.path !== path) bases.set(key, { path, revision: null, document: undefined });
  }
  const unsaved = [...bases].filter(([key, base]) => base.sent || !sameJson(project.documents.get(key), base.document));
  useSaving.setState({
    unsaved: new Set(unsaved.map(([key]) => key)),
    lossy: new Map(unsaved.flatMap(([key, { unkept }]) => (unkept ? [[key, unkept] as const] : []))),
    draftsKept: storeDrafts(
      new Map(unsaved.map(([key, base]) => [key, { base, document: project.documents.get(key) }])),
    ),
  });
}

function showFaults(): void {
  useSaving.setState({
    stranded: new Set([...strandedFiles, ...meshFaults.stranded]),
    diagnostics: [
      ...useCode.getState().diagnostics,
      ...indexFiles([...disk.values()]).diagnostics,
      ...meshFaults.diagnostics,
      ...sourceFaults,
    ],
  });
}

function takeInDocuments(listing: ProjectListing): void {
  if (listing.id !== projectId) {
    throw new ServerRefusal(`The server now serves another project, "${listing.name}". Serve this one again to save.`);
  }
  takeStock();
  disk = new Map(listing.files.map((entry) => [entry.path, readEntry(entry)]));
  const { changes, conflicts, stranded, ...reconciled } = reconcile(currentProject().documents, bases, disk);
  bases = reconciled.bases;
  strandedFiles = stranded;
  sourceFaults = listing.sourceDiagnostics ?? [];
  useSaving.setState({ conflicts });
  showFaults();
  const { open } = useView.getState();
  if (open && changes.has(open) && !changes.get(open))
    notify(`${bases.get(open)?.path} was deleted on disk.`, "warning");
  else if (open && changes.has(open) && currentProject().documents.has(open))
    notify(`${bases.get(open)?.path} changed on disk, and is shown as it now is.`);
  const { assets } = useProject.getState();
  const images = listing.assets.filter(({ path }) => !isObjPath(path));
  const sameAssets = JSON.stringify(assets) === JSON.stringify(images);
  const paths = [...bases].flatMap(([key, { path, revision }]) => (revision ? [[key, path] as const] : []));
  updateProject({ changes, paths, assets: sameAssets ? assets : images });
}

/** The documents come before the meshes, since its levels say which meshes a project needs. */
async function takeIn(listing: ProjectListing, lastGood?: ReadonlyMap<DocumentKey, Document>): Promise<void> {
  if (listing.id === projectId) await takeInCode(listing.code);
  takeInDocuments(listing);
  const objFiles = listing.assets.filter(({ path }) => isObjPath(path));
  meshFaults = await takeInMeshes(objFiles, lastGood ?? currentProject().documents);
  showFaults();
}

/** Gives the reason of a write that failed. */
async function save(): Promise<string | undefined> {
  takeStock();
  const { documents, manifest } = currentProject();
  const { unsaved, conflicts, lossy } = useSaving.getState();
  // Deletions come last, so that a rename that is cut short leaves two files rather than none.
  const keys = [...unsaved]
    .filter((key) => !conflicts.has(key) && !lossy.has(key))
    .sort((a, b) => Number(documents.has(b)) - Number(documents.has(a)));
  if (keys.length === 0) return undefined;
  const writes = keys.map((key): FileWrite => {
    const base = bases.get(key) as Base;
    const document = documents.get(key);
    bases.set(key, { ...base, sent: document });
    return { path: base.path, base: base.revision, text: document ? printDocument(document, manifest) : null };
  });
  takeStock();
  let failure: string | undefined;
  for (const [index, result] of (await saveFiles(writes)).entries()) {
    const key = keys[index] as DocumentKey;
    const { path, text } = writes[index] as FileWrite;
    const document = documents.get(key);
    if (result.outcome !== "saved") {
      bases.set(key, { ...(bases.get(key) as Base), sent: undefined });
      if (result.outcome === "failed")
        failure = result.message.includes(path) ? result.message : `${path}: ${result.message}`;
      else mustRead = true;
      continue;
    }
    bases.set(key, { path, revision: result.revision, document });
    if (result.revision === null || text === null) disk.delete(path);
    else disk.set(path, { path, text, document, revision: result.revision });
  }
  showFaults();
  return failure;
}

async function takeTurn(): Promise<void> {
  scheduled = false;
  if (busy) return schedule(SAVE_DELAY_MS);
  busy = true;
  try {
    if (mustRead) {
      mustRead = false;
      const served = awaitingRead.length;
      await takeIn(await fetchListing());
      for (const resolve of awaitingRead.splice(0, served)) resolve();
    }
    useSaving.setState({ failure: await save(), online: true });
  } catch (error) {
    mustRead = true;
    useSaving.setState(error instanceof ServerRefusal ? { failure: error.message, online: true } : { online: false });
  }
  busy = false;
  takeStock();
  const { failure, online } = useSaving.getState();
  if (failure || !online) schedule(RETRY_MS);
  else if (mustRead) schedule(0);
}

function schedule(delay: number): void {
  if (!scheduled) setTimeout(takeTurn, delay);
  scheduled = true;
}

export function readAgain(): void {
  mustRead = true;
  schedule(0);
}

/** Settles once the editor has all that is on disk now. */
export function untilRead(): Promise<void> {
  readAgain();
  return new Promise((resolve) => awaitingRead.push(resolve));
}

function meshesOf(project: Project): string {
  return [...meshesNamedIn(project.documents.values())].sort().join("/");
}

function isNews({ files, assets, removed, code, sources = false }: ProjectChange): boolean {
  const known = [...useProject.getState().assets.map(({ path }) => path), ...objPaths()];
  return (
    sources ||
    code !== undefined ||
    assets.length > 0 ||
    files.some(({ path, revision }) => disk.get(path)?.revision !== revision) ||
    removed.some((path) => disk.has(path) || known.includes(path))
  );
}

export function baseOf(key: DocumentKey): Base | undefined {
  return bases.get(key);
}

/** Accepts what a file holds as the starting point, so that the editor's version may be saved over it. */
export function rebase(key: DocumentKey, base: Base): void {
  bases.set(key, base);
  useSaving.setState(({ conflicts }) => ({ conflicts: new Map([...conflicts].filter(([other]) => other !== key)) }));
  takeStock();
  schedule(0);
}

/** Opens the project with the edits that an earlier visit left unsaved, and saves from then on. */
export async function startSync(listing: ProjectListing, lastGood: ReadonlyMap<DocumentKey, Document>): Promise<void> {
  projectId = listing.id;
  const drafts = new Map(loadDrafts());
  // A file that is unreadable at present is shown as it last was.
  for (const [key, document] of lastGood) {
    const entry = listing.files.find(({ path }) => `/${path}`.endsWith(`/${fileNameOf(document)}`));
    if (!entry || drafts.has(key) || !readEntry(entry).refusal) continue;
    drafts.set(key, { base: { path: entry.path, revision: null, document }, document });
  }
  bases = new Map([...drafts].map(([key, { base }]) => [key, base]));
  useProject.setState({ name: listing.name });
  updateProject({
    changes: new Map([...drafts].map(([key, { document }]) => [key, document])),
    paths: [...drafts].map(([key, { base }]) => [key, base.path]),
  });
  // Only the meshes need the server, and they are read again as soon as it answers.
  await takeIn(listing, lastGood).catch((error: unknown) => {
    if (!(error instanceof TypeError || error instanceof DOMException)) throw error;
  });

  useProject.subscribe(({ project }, before) => {
    if (project === before.project) return;
    takeStock();
    if (meshesOf(project) !== meshesOf(before.project)) readAgain();
    schedule(SAVE_DELAY_MS);
  });
  watchChanges({
    connected: readAgain,
    changed: (change) => isNews(change) && readAgain(),
    disconnected: readAgain,
  });
  addEventListener("beforeunload", (event) => {
    if (!useSaving.getState().draftsKept) event.preventDefault();
  });
}
