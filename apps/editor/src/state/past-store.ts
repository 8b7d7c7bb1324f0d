import { type Document, type DocumentKey, Project } from "@rehearse/bt-core";
import { create } from "zustand";
import { currentProject, useProject } from "./project-store.ts";

/** The graphs that the game had in other versions at the moment in view. They are shown, and never edited or saved. */
export const usePast = create<{ readonly documents: ReadonlyMap<DocumentKey, Document> }>(() => ({
  documents: new Map(),
}));

let latest: { readonly present: Project; readonly past: unknown; readonly shown: Project } | undefined;

/** The project as of the moment in view. */
export function shownProject(): Project {
  const [present, past] = [currentProject(), usePast.getState().documents];
  if (past.size === 0) return present;
  if (latest?.present !== present || latest.past !== past)
    latest = { present, past, shown: new Project(new Map([...present.documents, ...past]).values(), present.manifest) };
  return latest.shown;
}

export function useShownProject(): Project {
  useProject((state) => state.project);
  usePast((past) => past.documents);
  return shownProject();
}

export function useIsPast(key: DocumentKey | undefined): boolean {
  return usePast(({ documents }) => documents.has(key ?? ""));
}
