import { type DocumentKey, splitKey } from "@rehearse/bt-core";
import { type ReactNode, useMemo } from "react";
import { variantOf } from "../documents/variants.ts";
import { Strays } from "../fields/controls/entry-controls.tsx";
import { FieldRow } from "../fields/field-row.tsx";
import { documentSlot, fieldsOf, recordSlots } from "../fields/model/slot.ts";
import { useForm } from "../fields/use-form.ts";
import { currentProject } from "../state/project-store.ts";
import { GraphTestTable } from "../testing/graph-test-table.tsx";
import { isTest, TestBar } from "../testing/test-bar.tsx";
import "./document-form.css";

export const ENVELOPE = ["$schema", "format", "kind", "id"];

export function DocumentForm({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const slot = documentSlot(useForm(documentKey));
  const slots = [...recordSlots(slot)];
  // An item is opened for its item data, which would lie below all that it has as an actor.
  const leading = useMemo(() => ["name", "note", variantOf(currentProject(), documentKey)?.field], [documentKey]);
  if (leading.at(-1)) slots.sort(([a], [b]) => Number(leading.includes(b)) - Number(leading.includes(a)));
  return (
    <section key={documentKey} className="document-form" aria-label={`Form of ${splitKey(documentKey).id}`}>
      {isTest(slot.form) && <TestBar form={slot.form} />}
      {splitKey(documentKey).kind === "test" && <GraphTestTable form={slot.form} />}
      <div className="fields" data-inherits={slot.bases.length > 0}>
        {slots.map(([name, inner]) => (
          <FieldRow key={name} slot={inner} />
        ))}
        <Strays slot={slot} known={[...ENVELOPE, ...Object.keys(fieldsOf(slot))]} />
      </div>
    </section>
  );
}
