import type { DocumentKey } from "@rehearse/bt-core";
import { create } from "zustand";

/** The document that is being dragged out of the list, which a drop target cannot read from the drag until it ends. */
export const useDraggedDocument = create<{ readonly key: DocumentKey | undefined }>(() => ({ key: undefined }));
