import { splitKey } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import { isLook } from "../assets/looks.ts";
import { documentSlot, type Form, recordSlots } from "../fields/model/slot.ts";
import { LookPreview } from "../fields/parts/look-preview.tsx";
import { openDocument } from "../state/view-store.ts";
import { KindIcon, ToneIcon } from "../ui/icons.tsx";
import { UsedBy } from "./used-by.tsx";

/** Stands beside a form or a map: what the document is, what is wrong in it, any fields, and what uses it. */
export function DocumentPanel({ form, children }: { readonly form: Form; readonly children?: ReactNode }): ReactNode {
  const { project, key, problems } = form;
  const { kind } = splitKey(key);
  const known = project.kinds.get(kind);
  const look = [...recordSlots(documentSlot(form)).values()].find(({ field }) => isLook(field));
  return (
    <div className="fields">
      <div className="with-preview">
        {look && <LookPreview slot={look} />}
        <header className="subject">
          <h3>
            <KindIcon kind={kind} />
            {known?.title ?? kind}
          </h3>
          <p className="soft">
            {known?.help ?? "The game has no documents of this kind. It is kept as the file has it."}
          </p>
        </header>
      </div>
      <ul className="document-problems" aria-label="Problems of this document" hidden={problems.length === 0}>
        {problems.map(({ severity, message, path }) => (
          <li key={`${path} ${message}`}>
            <button type="button" className="add" onClick={() => openDocument(key, { path })}>
              <ToneIcon tone={severity} />
              {message}
            </button>
          </li>
        ))}
      </ul>
      {children}
      <hr />
      <UsedBy form={form} />
    </div>
  );
}
