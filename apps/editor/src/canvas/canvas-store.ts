import type { DocumentKey } from "@rehearse/bt-core";
import { create } from "zustand";
import { readStored, writeStored } from "../state/browser-storage.ts";
import { currentProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";
import type { Drag } from "./edits/move-edits.ts";
import type { Spot } from "./model/boxes.ts";
import type { Choice } from "./model/choices.ts";
import { type Graph, readGraph, type Wire } from "./model/graph.ts";

/** A question that a node type answers. */
export interface Picking {
  readonly title: string;
  /** What has been typed so far. */
  readonly text?: string;
  readonly choices: readonly Choice[];
  /** Why some types are not offered. */
  readonly limit?: string;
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

let latest: { graph: Graph; folds: unknown } | undefined;

/** It is the same object until the project or the folds change. */
export function graphOf(key: DocumentKey | undefined): Graph | undefined {
  const project = currentProject();
  const document = key !== undefined && project.isGraph(key) ? project.documents.get(key) : undefined;
  if (key === undefined || !document) return undefined;
  const folds = useFolds.getState().folds.get(key);
  if (latest?.graph.project !== project || latest.graph.key !== key || latest.folds !== folds) {
    latest = { folds, graph: readGraph(project, document, folds ?? readStored<string[]>(`folds:${key}`)) };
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
