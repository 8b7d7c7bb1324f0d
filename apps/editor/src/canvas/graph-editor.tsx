import type { DocumentKey } from "@rehearse/bt-core";
import type { ReactNode } from "react";

export function GraphEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  return <div className="empty">{documentKey}</div>;
}
