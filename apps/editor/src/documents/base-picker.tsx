import { compareText } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { currentProject } from "../state/project-store.ts";

/** Picks the document that a new one extends. "" is none. */
export function basePicker(kind: string, initial: string, onPick: (id: string) => void): ReactNode {
  const ids = currentProject()
    .documentsOf(kind)
    .map(({ id }) => id);
  if (ids.length === 0) return null;
  return (
    <label className="dialog-field">
      <span className="soft">Extends</span>
      <select className="input" defaultValue={initial} onChange={({ target }) => onPick(target.value)}>
        <option value="">Nothing</option>
        {ids.sort(compareText).map((id) => (
          <option key={id} value={id}>
            {id}
          </option>
        ))}
      </select>
    </label>
  );
}
