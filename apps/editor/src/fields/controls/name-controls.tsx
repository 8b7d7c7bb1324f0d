import {
  compareText,
  type DocumentField,
  type DocumentKey,
  documentKey,
  type GraphNode,
  type KeyField,
  type NodeField,
  reachable,
  splitKey,
} from "@rehearse/bt-core";
import { ArrowUpRight, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { DocumentIcon } from "../../documents/document-icon.tsx";
import { gamesIn } from "../../documents/games.ts";
import { variantOf } from "../../documents/variants.ts";
import { useProject } from "../../state/project-store.ts";
import { openDocument, useView } from "../../state/view-store.ts";
import { IconButton } from "../../ui/buttons.tsx";
import type { ControlProps } from "../model/control.ts";
import { documentIn, type Slot, shown, subjectOf, write } from "../model/slot.ts";
import { type PickerOption, SlotPicker } from "../parts/picker.tsx";
import { TypeIcon } from "../parts/type-icons.tsx";
import { creationActions } from "./creation-actions.ts";
import { askForKey, blackboardOf } from "./new-key.tsx";

export function KeyControl({ slot, field }: ControlProps<KeyField>): ReactNode {
  const { project, key } = slot.form;
  const { keys } = project.scopeOf(key, subjectOf(slot));
  const chosen = keys.get(String(shown(slot)));
  const options = (): PickerOption[] =>
    [...keys.values()]
      .filter(({ type }) => field.types?.includes(type) ?? true)
      .map(({ name, type }) => ({ label: name, detail: type, picture: <TypeIcon type={type} /> }));
  const create = async (name: string): Promise<void> => {
    const gesture = {};
    const added = await askForKey(key, "blackboard", { name, types: field.types, gesture });
    if (added !== undefined) write(slot, added, gesture);
  };
  return (
    <SlotPicker
      slot={slot}
      picture={chosen && <TypeIcon type={chosen.type} />}
      options={options}
      actions={blackboardOf(project, key) ? [{ title: "New key…", icon: Plus, run: create }] : []}
    />
  );
}

/** A node of the same graph, such as the state that a transition leads to. It is shown by name and stored by id. */
export function NodeControl({ slot, field }: ControlProps<NodeField>): ReactNode {
  const { project, key } = slot.form;
  const { nodes, parents, root } = project.shapeOf(key);
  const labelOf = (node: GraphNode): string => project.labelOf(node);
  const chosen = nodes.get(String(shown(slot)));
  const options = (): PickerOption[] =>
    [...nodes.values()]
      .filter(({ type }) => field.types.includes(type))
      .map((node) => {
        const parent = nodes.get(parents.get(node.id) ?? "");
        const detail = parent && parent.id !== root ? `in ${labelOf(parent)}` : undefined;
        return { label: labelOf(node), value: node.id, detail };
      })
      .sort((a, b) => compareText(a.label, b.label));
  const select = (): void => openDocument(key, { node: chosen?.id });
  return (
    <>
      <SlotPicker slot={slot} text={chosen && labelOf(chosen)} options={options} />
      {chosen && <IconButton icon={ArrowUpRight} label={`Select ${labelOf(chosen)}`} onClick={select} />}
    </>
  );
}

/** Whether naming the other document here would make this one contain or extend itself. */
function makesCycle({ form: { project, key }, path }: Slot, field: DocumentField, other: DocumentKey): boolean {
  if (field.joins) return project.joinedBy(other).has(key);
  const inherits = path.length === 1 && path[0] === project.kinds.get(splitKey(key).kind)?.inherits;
  return inherits && reachable([other], (heir) => [project.baseOf(heir)]).has(key);
}

export function DocumentControl({ slot, field }: ControlProps<DocumentField>): ReactNode {
  const { project, key } = slot.form;
  const target = documentIn(slot);
  const options = (): PickerOption[] => {
    const games = gamesIn(useProject.getState());
    // This game's documents come first, and among them those of the variant that is meant.
    const rank = (other: DocumentKey): number =>
      (games.apart(key, other) ? 2 : 0) + (field.variant && variantOf(project, other)?.field !== field.variant ? 1 : 0);
    return project
      .documentsOf(field.of)
      .map((document) => ({ document, other: documentKey(document) }))
      .filter(({ other }) => !makesCycle(slot, field, other))
      .map(({ document, other }) => ({
        label: project.resolve(field.of, document.id) === other ? document.id : other,
        detail: typeof document.name === "string" ? document.name : undefined,
        picture: <DocumentIcon of={other} />,
        rank: rank(other),
      }))
      .sort((a, b) => a.rank - b.rank || compareText(a.label, b.label));
  };
  const jump = (): void => {
    const call = field.joins && slot.node && { document: key, node: slot.node.id };
    openDocument(target, { trail: call ? [...useView.getState().trail, call] : [] });
  };
  return (
    <>
      <SlotPicker
        slot={slot}
        picture={target && <DocumentIcon of={target} />}
        options={options}
        actions={creationActions(slot, field)}
      />
      {target && <IconButton icon={ArrowUpRight} label={`Open ${splitKey(target).id}`} onClick={jump} />}
    </>
  );
}
