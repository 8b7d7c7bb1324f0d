import {
  type AssetEntry,
  affectedBy,
  assetUrl,
  checkProject,
  confinedReach,
  type Document,
  type DocumentKey,
  type Manifest,
  PROJECT_ROUTES,
  type Problem,
  Project,
  type Rename,
  routeTo,
  splitKey,
  withoutDeclared,
} from "@rehearse/bt-core";
import { checkWorldDocuments, gameManifest, gameRegistry } from "@rehearse/gameplay";
import { create } from "zustand";
import { problemInWords } from "./problem-words.ts";

export interface ProjectState {
  readonly name: string;
  /** The documents as the editor shows them, saved or not. */
  readonly project: Project;
  /** With their messages in the editor's own words. */
  readonly problems: readonly Problem[];
  /** Where each document is saved. A deleted document's entry stays, so that undo puts it back in its place. */
  readonly paths: ReadonlyMap<DocumentKey, string>;
  readonly assets: readonly AssetEntry[];
  /** The renames that the latest change of `project` carried. */
  readonly renames: readonly Rename[];
}

/** Read it anywhere. Change it only through edits.ts, or from the disk. */
export const useProject = create<ProjectState>(() => ({
  name: "",
  project: new Project([], gameManifest),
  problems: [],
  paths: new Map(),
  assets: [],
  renames: [],
}));

const BUILT_IN_KINDS = new Set(gameManifest.kinds.map(({ kind }) => kind));

/** For a node of the built-in game, in a linked one. */
function lackInWords(project: Project, { document, node = "", path }: Problem): string | undefined {
  const type = path.at(-1) === "type" ? project.shapeOf(document).nodes.get(node)?.type : undefined;
  const builtIn = type !== undefined && !project.nodeTypes.has(type) && gameRegistry.nodes.get(type);
  return builtIn
    ? `The linked game has no "${builtIn.manifest.title}" node, which is one of Rehearse's own world.`
    : undefined;
}

export function currentProject(): Project {
  return useProject.getState().project;
}

/** New versions of documents. Undefined deletes one. */
export type DocumentChanges = ReadonlyMap<DocumentKey, Document | undefined>;

export interface ProjectUpdate {
  readonly changes?: DocumentChanges;
  readonly paths?: Iterable<readonly [DocumentKey, string]>;
  readonly renames?: readonly Rename[];
  readonly assets?: readonly AssetEntry[];
  readonly manifest?: Manifest;
}

const foundByGame = new WeakSet<Problem>();

/** Changes the project and checks what that can affect, outside the undo history. */
export function updateProject(update: ProjectUpdate): void {
  const state = useProject.getState();
  const { changes = new Map(), paths = [], renames = [], assets = state.assets } = update;
  const documents = new Map(state.project.documents);
  for (const [key, document] of changes) {
    if (document) documents.set(key, document);
    else documents.delete(key);
  }
  const unchanged = changes.size === 0 && !update.manifest;
  const project = unchanged
    ? state.project
    : new Project(documents.values(), update.manifest ?? state.project.manifest);
  const assetPaths = assets.map(({ path }) => path);
  const keys =
    assets === state.assets ? affectedBy(state.project, project, [...changes.keys()]) : new Set(documents.keys());
  // A linked game has no use for the built-in one's levels and actors, which are no fault of theirs.
  const isUsed = (key: DocumentKey): boolean =>
    project.kinds.has(splitKey(key).kind) || !BUILT_IN_KINDS.has(splitKey(key).kind);
  // The game's own checks may read anything, so they keep the wider reach.
  const coreKeys = (assets === state.assets && confinedReach(state.project, project, [...changes.keys()])) || keys;
  const inWords = (problem: Problem): Problem => ({
    ...problem,
    message: lackInWords(project, problem) ?? problemInWords(project, problem),
  });
  const ofCore = checkProject(project, assetPaths, new Set([...coreKeys].filter(isUsed))).map(inWords);
  const ofGame = checkWorldDocuments(project, [...keys].filter(isUsed)).map(inWords);
  for (const problem of ofGame) foundByGame.add(problem);
  const stands = (problem: Problem): boolean =>
    documents.has(problem.document) && !(foundByGame.has(problem) ? keys : coreKeys).has(problem.document);
  const order = new Map([...documents.keys()].map((key, index) => [key, index]));
  const problems = [...state.problems.filter(stands), ...ofCore, ...ofGame].sort(
    (a, b) => (order.get(a.document) ?? 0) - (order.get(b.document) ?? 0),
  );
  useProject.setState({ project, problems, assets, renames, paths: new Map([...state.paths, ...paths]) });
}

export function assetRoute(path: string): string {
  return routeTo(PROJECT_ROUTES.asset, path);
}

export function assetUrls(assets: readonly AssetEntry[]): Record<string, string> {
  return Object.fromEntries(assets.map((asset) => [asset.path, assetUrl(asset)]));
}

/** Has the editor offer, and check against, the nodes of another game. */
export function adoptManifest(manifest: Manifest): void {
  const held = withoutDeclared(currentProject().manifest);
  if (held !== manifest && JSON.stringify(held) !== JSON.stringify(manifest)) updateProject({ manifest });
}
