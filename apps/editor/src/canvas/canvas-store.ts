import { type DocumentKey, renamedDocument, type Spot, sameJson } from "@rehearse/bt-core";
import { create } from "zustand";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { shownProject } from "../state/past-store.ts";
import { useProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";
import type { Drag } from "./edits/move-edits.ts";
import type { Camera } from "./model/camera.ts";
import type { Choice } from "./model/choices.ts";
import { type Graph, readGraph, type Wire } from "./model/graph.ts";

/** A question that a node type answers. */
export interface Picking {
  readonly title: string;
  /** What has been typed so far. */
  readonly text?: string;
  readonly placeholder?: string;
  readonly choices: readonly Choice[];
  /** Why what has been typed is not among them. */
  readonly limit: (typed: string) => string | undefined;
  /** The spot on the canvas that it is about. */
  readonly near?: Spot;
  readonly pick: (choice: Choice) => void;
}

/** What is going on in the canvas. None of it belongs to a document or to the undo history. */
export interface CanvasState {
  readonly picking?: Picking;
  readonly editing?: { readonly id: string; readonly field: "name" | "note" };
  readonly selectedWire?: Wire;
  /** A wire of which one end has been picked up. */
  readonly heldWire?: Wire;
  readonly drag?: Drag;
  /** What is being dragged out of the palette. */
  readonly carried?: Choice;
  /** What a drop would land on. */
  readonly targetWire?: Wire;
  readonly targetNode?: string;
  readonly hovered?: string;
  /** The node that was last added, which a view may go on to ask about. */
  readonly added?: { readonly id: string };
}

export const useCanvas = create<CanvasState>(() => ({}));

/** The folded nodes of the documents that have been opened. */
export const useFolds = create<{ readonly folds: ReadonlyMap<DocumentKey, readonly string[]> }>(() => ({
  folds: new Map(),
}));

export function setFolds(key: DocumentKey, ids: readonly string[]): void {
  writeStored(`folds:${key}`, ids.length > 0 ? ids : undefined);
  useFolds.setState(({ folds }) => ({ folds: new Map(folds).set(key, ids) }));
}

function foldsOf(key: DocumentKey): readonly string[] {
  return useFolds.getState().folds.get(key) ?? readStored<string[]>(`folds:${key}`) ?? [];
}

let onScreen: { readonly key: DocumentKey; readonly camera: Camera } | undefined;

export function storedCamera(key: DocumentKey): Camera | undefined {
  return readStored<Camera>(`camera:${key}`);
}

/** A camera that was never moved is not stored, so that its graph is fitted afresh on the next visit. */
export function startCamera(key: DocumentKey, camera: Camera): void {
  onScreen = { key, camera };
}

/** Takes every move, since the end of a scroll is reported late, and the document may be closed by then. */
export function keepCamera(key: DocumentKey, camera: Camera): void {
  if (onScreen?.key !== key || sameJson({ ...camera }, { ...onScreen.camera })) return;
  onScreen = { key, camera };
  writeStored(`camera:${key}`, camera);
}

// Folds and the camera follow a document that is renamed, whether or not it is open.
useProject.subscribe(({ project, renames }, before) => {
  if (renames === before.renames || renames.length === 0) return;
  for (const from of before.project.documents.keys()) {
    const to = renamedDocument(from, renames);
    if (to === from || !project.isGraph(to)) continue;
    setFolds(to, foldsOf(from));
    setFolds(from, []);
    writeStored(`camera:${to}`, onScreen?.key === from ? onScreen.camera : storedCamera(from));
    writeStored(`camera:${from}`, undefined);
  }
});

let latest: { graph: Graph; folds: unknown } | undefined;

/** It is the same object until the project or the folds change. */
export function graphOf(key: DocumentKey | undefined): Graph | undefined {
  const project = shownProject();
  const document = key !== undefined && project.isGraph(key) ? project.documents.get(key) : undefined;
  if (key === undefined || !document) return undefined;
  const folds = useFolds.getState().folds.get(key);
  if (latest?.graph.project !== project || latest.graph.key !== key || latest.folds !== folds) {
    latest = { folds, graph: readGraph(project, document, foldsOf(key)) };
  }
  return latest.graph;
}

export function openGraph(): Graph | undefined {
  return graphOf(useView.getState().open);
}

/** The selected nodes that exist, in the order in which they were selected. */
export function selectionIn(graph: Graph): string[] {
  return useView.getState().selection.filter((id) => graph.nodes.has(id));
}

export const SURFACE = ".graph-surface";

/** Gives the keyboard to the canvas. */
export function focusCanvas(): void {
  document.querySelector<HTMLElement>(SURFACE)?.focus({ preventScroll: true });
}
