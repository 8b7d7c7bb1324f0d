import { type DocumentKey, type Project, splitKey, titleOf } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { openDocument } from "../../state/view-store.ts";
import { KindIcon } from "../../ui/icons.tsx";
import type { Use } from "../model/declaration-edits.ts";

function placeInWords(project: Project, { from, node, path }: Use): string {
  const found = node === undefined ? undefined : project.shapeOf(from).nodes.get(node);
  if (found) return project.labelOf(found);
  return titleOf(String(path[0])) + (typeof path[1] === "number" ? ` ${path[1] + 1}` : "");
}

interface UsesProps {
  readonly project: Project;
  readonly uses: readonly Use[];
  readonly onJump?: () => void;
}

/** One line a document, which jumps to its first use. */
export function Uses({ project, uses, onJump }: UsesProps): ReactNode {
  const byDocument = new Map<DocumentKey, Use[]>();
  for (const use of uses) byDocument.set(use.from, [...(byDocument.get(use.from) ?? []), use]);
  return (
    <ul className="uses" aria-label="Used by">
      {[...byDocument].map(([from, places]) => (
        <li key={from}>
          <button
            type="button"
            className="menu-item"
            onClick={() => {
              onJump?.();
              openDocument(from, places[0]);
            }}
          >
            <KindIcon kind={splitKey(from).kind} />
            <span className="clipped">{splitKey(from).id}</span>
            <span className="soft clipped detail">
              {[...new Set(places.map((use) => placeInWords(project, use)))].join(", ")}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
