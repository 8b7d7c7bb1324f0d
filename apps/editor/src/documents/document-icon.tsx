import { type DocumentKey, splitKey } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { useProject } from "../state/project-store.ts";
import { KindIcon } from "../ui/icons.tsx";
import { variantOf } from "./variants.ts";

export function DocumentIcon({ of }: { readonly of: DocumentKey }): ReactNode {
  const variant = useProject(({ project }) => variantOf(project, of)?.field);
  return <KindIcon kind={variant ?? splitKey(of).kind} />;
}
