import { type DocumentKey, type JsonPath, renamedDocument } from "@rehearse/bt-core";
import { create } from "zustand";
import { readStored, writeStored } from "./browser-storage.ts";
import { currentProject, useProject } from "./project-store.ts";

export interface Focus {
  readonly open: DocumentKey | undefined;
  /** Ids of nodes in the open graph, or of things on the open map. Some may no longer exist. */
  readonly selection: readonly string[];
}

/** A subtree node that was stepped into. */
export interface CallSite {
  readonly document: DocumentKey;
  readonly node: string;
}

export interface ViewState extends Focus {
  /** The calls through which the open graph was reached, outermost first. */
  readonly trail: readonly CallSite[];
  /** What to bring into view in the open document. Each request is a new object. */
  readonly reveal: { readonly node?: string; readonly path?: JsonPath } | undefined;
}

/** What the editor is looking at. None of it belongs to a document or to the undo history. */
export const useView = create<ViewState>(() => ({ open: undefined, selection: [], trail: [], reveal: undefined }));

export interface OpenOptions {
  /** Selects this node and brings it into view. */
  readonly node?: string;
  /** Brings the field at this path into view. */
  readonly path?: JsonPath;
  readonly trail?: readonly CallSite[];
}

export function openDocument(key: DocumentKey | undefined, { node, path, trail }: OpenOptions = {}): void {
  useView.setState((view) => ({
    open: key,
    selection: node === undefined ? [] : [node],
    trail: trail ?? (view.open === key ? view.trail : []),
    reveal: node === undefined && path === undefined ? undefined : { node, path },
  }));
}

export function selectNodes(selection: readonly string[]): void {
  useView.setState({ selection });
}

/** Shows what an undone or redone step was about. */
export function restoreFocus({ open, selection }: Focus): void {
  if (open === undefined || !currentProject().documents.has(open)) return;
  if (open !== useView.getState().open) openDocument(open);
  selectNodes(selection);
}

/** Takes up where the last visit left off, and keeps the view on a document that is renamed. */
export function startView(fallback: DocumentKey | undefined): void {
  const stored = readStored<Omit<ViewState, "reveal">>("view");
  if (stored?.open && currentProject().documents.has(stored.open)) useView.setState(stored);
  else openDocument(fallback);
  useView.subscribe(({ open, selection, trail }) => writeStored("view", { open, selection, trail }));
  useProject.subscribe(({ renames }, before) => {
    if (renames === before.renames || renames.length === 0) return;
    useView.setState(({ open, trail }) => ({
      open: open && renamedDocument(open, renames),
      trail: trail.map((site) => ({ ...site, document: renamedDocument(site.document, renames) })),
    }));
  });
}
