import { compareText } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { useProject } from "../state/project-store.ts";
import { folderOf, folderTitle } from "./naming.ts";

/** Picks where a new document is saved, if the project has more than one folder. */
export function folderPicker(initial: string, onPick: (folder: string) => void): ReactNode {
  const folders = new Set(["", initial, ...[...useProject.getState().paths.keys()].map(folderOf)]);
  if (folders.size === 1) return null;
  return (
    <label className="dialog-field">
      <span className="soft">Folder</span>
      <select className="input" defaultValue={initial} onChange={({ target }) => onPick(target.value)}>
        {[...folders].sort(compareText).map((folder) => (
          <option key={folder} value={folder}>
            {folderTitle(folder) || "The top of the project"}
          </option>
        ))}
      </select>
    </label>
  );
}
