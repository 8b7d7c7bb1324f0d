import type { DocumentField } from "@rehearse/bt-core";
import { Plus } from "lucide-react";
import { blankContent, drivesAgents } from "../../documents/blank-graph.ts";
import { addDocuments, askForDocument } from "../../documents/document-actions.ts";
import { currentProject } from "../../state/project-store.ts";
import { type Slot, write } from "../model/slot.ts";
import type { PickerAction } from "../parts/picker.tsx";

/** What a picker of documents offers below its list: to make a new one and pick it, as one undo step. */
export function creationActions(slot: Slot, { of, root, variant }: DocumentField): PickerAction[] {
  const { manifest } = slot.form.project;
  const usual = slot.form.project.kinds.get(of)?.variants?.find(({ field }) => field === variant);
  const noun = usual?.title ?? slot.form.project.nodeTypes.get(root ?? "")?.title;
  const create = async (kind: string, typed: string): Promise<void> => {
    const content = root ? blankContent(manifest, kind, root) : (usual?.content ?? {});
    const made = await askForDocument(kind, content, typed, slot.form.key, { noun });
    if (!made) return;
    const [{ document }] = made;
    const gesture = {};
    const key = addDocuments(`create ${document.id}`, made, gesture);
    write(slot, currentProject().resolve(of, document.id) === key ? document.id : key, gesture);
  };
  return manifest.kinds
    .filter((kind) => (of === "graph" ? drivesAgents(kind) : kind.kind === of && of !== "mesh"))
    .map(({ kind, title }) => ({
      title: `New ${(noun ?? title).toLowerCase()}…`,
      icon: Plus,
      run: (typed) => void create(kind, typed),
    }));
}
