import { type Document, type JsonPath, mergeDocuments, sameJson } from "@rehearse/bt-core";
import { currentProject } from "./project-store.ts";

/** Undefined where there is no such document. */
type Version = Document | undefined;

export type Merge =
  | { readonly fits: true; readonly merged: Version }
  | { readonly fits: false; readonly clashes: readonly JsonPath[]; readonly faults: readonly string[] };

/** Both sides' changes to a document, by the same rules as `rehearse merge`. */
export function mergeVersions(base: Version, ours: Version, theirs: Version): Merge {
  if (sameJson(ours, base)) return { fits: true, merged: theirs };
  if (sameJson(theirs, base) || sameJson(ours, theirs)) return { fits: true, merged: ours };
  if (!ours || !theirs) return { fits: false, clashes: [], faults: [] };
  const { merged, clashes, faults } = mergeDocuments(base, ours, theirs, { manifest: currentProject().manifest });
  if (clashes.length + faults.length === 0) return { fits: true, merged };
  return { fits: false, clashes: clashes.map(({ path }) => path), faults };
}
