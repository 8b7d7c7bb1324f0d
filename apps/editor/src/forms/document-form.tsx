import { type DocumentKey, splitKey } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { Strays } from "../fields/entry-controls.tsx";
import { FieldRow } from "../fields/field-row.tsx";
import { documentSlot, fieldsOf, recordSlots } from "../fields/slot.ts";
import { useForm } from "../fields/use-form.ts";
import { isTest, TestBar } from "./test-bar.tsx";
import "./document-form.css";

export const ENVELOPE = ["$schema", "format", "kind", "id"];

export function DocumentForm({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  const slot = documentSlot(useForm(documentKey));
  return (
    <section key={documentKey} className="document-form" aria-label={`Form of ${splitKey(documentKey).id}`}>
      {isTest(slot.form) && <TestBar form={slot.form} />}
      <div className="fields" data-inherits={slot.bases.length > 0}>
        {[...recordSlots(slot)].map(([name, inner]) => (
          <FieldRow key={name} slot={inner} />
        ))}
        <Strays slot={slot} known={[...ENVELOPE, ...Object.keys(fieldsOf(slot))]} />
      </div>
    </section>
  );
}
