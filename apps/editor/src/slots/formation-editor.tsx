import type { DocumentKey } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { GraphEditor } from "../canvas/graph-editor.tsx";

export function FormationEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  return <GraphEditor documentKey={documentKey} />;
}
