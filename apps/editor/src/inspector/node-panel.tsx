import { field as build, type GraphNode, NODE_FIELDS } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { Strays } from "../fields/entry-controls.tsx";
import { FieldRow } from "../fields/field-row.tsx";
import { ProblemNotes } from "../fields/notes.tsx";
import { type Form, innerSlot, nodesSlot, recordSlots } from "../fields/slot.ts";
import { FamilyIcon } from "../ui/icons.tsx";

/** What a problem's path can start with, within a node, when no row shows it. */
const WITHOUT_ROW = [undefined, "type", "children"];

/** The selected nodes. Those of one type share their parameters; any can be disabled together. */
export function NodePanel({ form, nodes }: { readonly form: Form; readonly nodes: readonly GraphNode[] }): ReactNode {
  const [first] = nodes as [GraphNode];
  const alone = nodes.length === 1;
  const alike = nodes.every(({ type }) => type === first.type);
  const type = alike ? form.project.nodeTypes.get(first.type) : undefined;
  const slot = nodesSlot(form, nodes);
  const params = innerSlot(slot, "params", build.record(type?.params ?? {}));
  const rows = [...recordSlots(params)];
  const problems = form.problems.filter(
    ({ node, path }) =>
      nodes.some(({ id }) => id === node) &&
      (WITHOUT_ROW.includes(path[2] as string) || (path[2] === "params" && path.length === 3)),
  );
  const title = alike ? (type?.title ?? (first.type || "Untyped node")) : `${nodes.length} nodes`;
  const unknownHelp = alike
    ? "The game has no node of this type. It is kept as the file has it."
    : "They are of different types. Select nodes of one type to edit their parameters together.";
  return (
    <div className="fields">
      <header className="subject">
        <h3>
          {alike && <FamilyIcon family={type?.family} />}
          {title}
          {alike && !alone && <span className="soft">{nodes.length} selected</span>}
        </h3>
        <p className="soft">{type?.help ?? unknownHelp}</p>
        <ProblemNotes problems={problems} />
      </header>
      {rows.map(([name, inner]) => (
        <FieldRow key={name} slot={inner} />
      ))}
      {alike && <Strays slot={params} known={rows.map(([name]) => name)} />}
      <hr />
      {alone && <FieldRow slot={innerSlot(slot, "name", NODE_FIELDS.name)} />}
      {alone && <FieldRow slot={innerSlot(slot, "note", NODE_FIELDS.note)} />}
      <FieldRow slot={innerSlot(slot, "disabled", NODE_FIELDS.disabled)} />
      {alone && <Strays slot={slot} known={[...Object.keys(NODE_FIELDS), "params", "children"]} />}
    </div>
  );
}
