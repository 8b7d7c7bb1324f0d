import { field as build, type GraphNode, isError, NODE_FIELDS, nodeFields, splitKey, titleOf } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { perChildNoun } from "../canvas/model/graph.ts";
import { MixButtons } from "../canvas/view/mix-buttons.tsx";
import { Strays } from "../fields/controls/entry-controls.tsx";
import { FieldRow } from "../fields/field-row.tsx";
import { type Form, innerSlot, nodesSlot, recordSlots, type Slot } from "../fields/model/slot.ts";
import { ProblemNotes } from "../fields/parts/notes.tsx";
import { FamilyIcon } from "../ui/icons.tsx";

/** What a problem's path can start with, within a node, when no row shows it. */
const WITHOUT_ROW = [undefined, "type", "children"];

/** What the node's parent holds for it, such as its weight, which a designer looks for on the node itself. */
function slotsInParent(form: Form, { id }: GraphNode): Slot[] {
  const { nodes, parents } = form.project.shapeOf(form.key);
  const above = parents.get(id);
  const parent = above === undefined ? undefined : nodes.get(above);
  const fields = parent && form.project.nodeTypes.get(parent.type)?.params;
  if (!fields) return [];
  const params = innerSlot(nodesSlot(form, [parent]), "params", build.record(fields));
  return Object.entries(fields).flatMap(([name, field]) => {
    if (field.kind !== "perChild") return [];
    const item = { help: field.help, ...field.item };
    return [innerSlot(innerSlot(params, name, field), id, item, titleOf(perChildNoun(name)))];
  });
}

/** The selected nodes. Those of one type share their parameters; any can be disabled together. */
export function NodePanel({ form, nodes }: { readonly form: Form; readonly nodes: readonly GraphNode[] }): ReactNode {
  const [first] = nodes as [GraphNode];
  const alone = nodes.length === 1;
  const alike = nodes.every(({ type }) => type === first.type);
  const type = alike ? form.project.nodeTypes.get(first.type) : undefined;
  const slot = nodesSlot(form, nodes);
  const params = innerSlot(slot, "params", build.record(type?.params ?? {}));
  const rows = [...recordSlots(params)];
  const kind = form.project.kinds.get(splitKey(form.key).kind);
  const mixed = kind?.mixes ? nodes.filter((node) => node.type !== kind.rootType) : [];
  const problems = form.problems.filter((problem) => {
    const [, , name, inner] = problem.path;
    if (!nodes.some(({ id }) => id === problem.node)) return false;
    if (name === "solo" || name === "mute") return isError(problem);
    return WITHOUT_ROW.includes(name as string) || (name === "params" && inner === undefined);
  });
  const title = alike ? (type?.title ?? (first.type || "Untyped node")) : `${nodes.length} nodes`;
  const unknownHelp = alike
    ? "The game has no node of this type. It is kept as the file has it."
    : "They are of different types. Select nodes of one type to edit their parameters together.";
  return (
    <div className="fields">
      <header className="subject">
        <h3>
          {alike && <FamilyIcon family={type?.family} type={type?.type} />}
          {title}
          {alike && !alone && <span className="soft">{nodes.length} selected</span>}
        </h3>
        {mixed.length > 0 && (
          <MixButtons
            ids={mixed.map(({ id }) => id)}
            isSolo={mixed.every(({ solo }) => solo)}
            isMute={mixed.every(({ mute }) => mute)}
          />
        )}
        <p className="soft">{type?.help ?? unknownHelp}</p>
        <ProblemNotes problems={problems} />
      </header>
      {alone &&
        slotsInParent(form, first).map((inner) => <FieldRow key={inner.path.join("/")} slot={inner} offersCurve />)}
      {rows.map(([name, inner]) => (
        <FieldRow key={name} slot={inner} />
      ))}
      {alike && <Strays slot={params} known={rows.map(([name]) => name)} />}
      <hr />
      {alone && <FieldRow slot={innerSlot(slot, "name", NODE_FIELDS.name)} />}
      {alone && <FieldRow slot={innerSlot(slot, "note", NODE_FIELDS.note)} />}
      <FieldRow slot={innerSlot(slot, "disabled", NODE_FIELDS.disabled)} />
      {alone && <Strays slot={slot} known={[...Object.keys(nodeFields(kind)), "params", "children"]} />}
    </div>
  );
}
