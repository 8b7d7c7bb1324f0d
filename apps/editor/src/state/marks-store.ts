import type { Difference, DocumentKey, Reached } from "@rehearse/bt-core";
import { create } from "zustand";

/** What is painted on the canvas beside the live status. */
export const useCanvasMarks = create<{
  /** What the tests have reached, while that is on show. */
  readonly reached?: Reached;
  /** How the open document differs from its committed version, while that is on show. */
  readonly changes?: { readonly key: DocumentKey; readonly all: readonly Difference[] };
}>(() => ({}));
