import { splitKey } from "@rehearse/bt-core";
import { PersonStanding } from "lucide-react";
import type { ReactNode } from "react";
import { drivesAgents } from "../documents/blank-graph.ts";
import { createActorOf } from "../documents/document-actions.ts";
import { Strays } from "../fields/controls/entry-controls.tsx";
import { FieldRow } from "../fields/field-row.tsx";
import { documentSlot, type Form, recordSlots } from "../fields/model/slot.ts";
import { ENVELOPE } from "../forms/document-form.tsx";
import { UsedBy } from "../forms/used-by.tsx";
import { Button } from "../ui/buttons.tsx";

/** All of a graph that is not a node. */
export function GraphPanel({ form }: { readonly form: Form }): ReactNode {
  const { project, key } = form;
  const kind = project.kinds.get(splitKey(key).kind);
  const slot = documentSlot(form);
  const slots = [...recordSlots(slot)];
  const declarations = slots.filter(([, { field }]) => field.kind === "declarations");
  const keysFirst = declarations.toSorted(([a], [b]) => Number(b === "blackboard") - Number(a === "blackboard"));
  const rows = (some: typeof slots): ReactNode =>
    some.map(([name, inner]) => (
      <FieldRow key={name} slot={name === "blackboard" ? { ...inner, label: "Keys" } : inner} />
    ));
  return (
    <div className="fields">
      {rows(keysFirst)}
      <hr />
      {rows(slots.filter((each) => !declarations.includes(each)))}
      <Strays slot={slot} known={[...ENVELOPE, "root", "nodes", "layout", ...slots.map(([name]) => name)]} />
      <hr />
      <UsedBy form={form} />
      {project.kinds.has("actor") && drivesAgents(kind) && (
        <Button onClick={() => createActorOf(key)}>
          <PersonStanding /> Make an actor of this {kind?.title.toLowerCase()}
        </Button>
      )}
    </div>
  );
}
