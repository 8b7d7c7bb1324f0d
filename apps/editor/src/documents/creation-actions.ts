import { type DocumentField, documentKey } from "@rehearse/bt-core";
import { Plus } from "lucide-react";
import type { PickerAction } from "../fields/picker.tsx";
import { type Slot, write } from "../fields/slot.ts";
import { commit } from "../state/history.ts";
import { currentProject } from "../state/project-store.ts";
import { blankContent, drivesAgents } from "./blank-graph.ts";
import { askForDocument } from "./document-actions.ts";

/** What a picker of documents offers below its list: to make a new one and pick it, as one undo step. */
export function creationActions(slot: Slot, { of, root }: DocumentField): PickerAction[] {
  const { manifest } = slot.form.project;
  const create = async (kind: string, typed: string, root?: string): Promise<void> => {
    const made = await askForDocument(kind, root ? blankContent(manifest, kind, root) : {}, typed, slot.form.key);
    if (!made) return;
    const { document, path } = made;
    const [key, gesture] = [documentKey(document), {}];
    const paths = [[key, path] as const];
    commit(`create ${document.id}`, new Map([[key, document]]), { gesture, paths });
    write(slot, currentProject().resolve(of, document.id) === key ? document.id : key, gesture);
  };
  return manifest.kinds
    .filter((kind) => (of === "graph" ? drivesAgents(kind) : kind.kind === of && of !== "mesh"))
    .map(({ kind, title }) => ({
      title: `New ${(slot.form.project.nodeTypes.get(root ?? "")?.title ?? title).toLowerCase()}…`,
      icon: Plus,
      run: (typed) => void create(kind, typed, root),
    }));
}
