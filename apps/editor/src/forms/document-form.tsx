import type { DocumentKey } from "@rehearse/bt-core";
import type { ReactNode } from "react";

export function DocumentForm({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  return <div className="empty">{documentKey}</div>;
}
