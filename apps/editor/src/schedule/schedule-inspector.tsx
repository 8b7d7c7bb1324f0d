import { isObject, type JsonObject, objectOr, valueAt } from "@rehearse/bt-core";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { FieldRow } from "../fields/field-row.tsx";
import { documentSlot, type Form, fieldsOf, recordSlots, shown, slotAt, write } from "../fields/model/slot.ts";
import { OwnProblems } from "../fields/parts/row-parts.tsx";
import { DocumentPanel } from "../forms/document-panel.tsx";
import { selectNodes, useView } from "../state/view-store.ts";
import { IconButton } from "../ui/buttons.tsx";

/** The scenario's own fields that have to do with time and with tests. */
const OWN_FIELDS = ["goal", "seed", "duration", "expectedOutcome"];

/** Whom an expectation is about, and when, decide what it proves, so those fields are in view without scrolling. */
const FIRST_OF_EXPECTATION = ["name", "check", "actor", "that", "steps", "from", "seconds"];

function rankOf(list: string, name: string): number {
  const rank = list === "expectations" ? FIRST_OF_EXPECTATION.indexOf(name) : 0;
  return rank < 0 ? FIRST_OF_EXPECTATION.length : rank;
}

/** Whether a field of an entry has any effect, with what the entry is set to. One that holds a value is always shown. */
function bears(list: string, entry: JsonObject, name: string): boolean {
  const { check, on = "enter" } = entry;
  if (entry[name] !== undefined) return true;
  if (list === "triggers")
    return name === "region" ? on === "enter" || on === "leave" : name !== "event" || on === "event";
  if (list !== "expectations") return true;
  return check === "in order" ? !["that", "reaches", "receives", "sends"].includes(name) : name !== "steps";
}

/** The fields of what is selected on a scenario's timeline, or of what a problem is about. */
export function ScheduleInspector({ form }: { readonly form: Form }): ReactNode {
  const chosen = useView(({ selection, reveal }) => selection[0] ?? reveal?.path?.slice(0, 2).join("/"));
  const root = documentSlot(form);
  const [field = "", step] = chosen?.split("/") ?? [];
  const index = /^\d+$/.test(step ?? "") ? Number(step) : undefined;
  const exists =
    Object.hasOwn(fieldsOf(root), field) &&
    (index === undefined || isObject(valueAt(shown(slotAt(root, [field])), [index])));
  if (!exists) {
    return (
      <div className="pane-body document-panel">
        <DocumentPanel form={form}>
          {OWN_FIELDS.map((name) => (
            <FieldRow key={name} slot={slotAt(root, [name])} />
          ))}
        </DocumentPanel>
      </div>
    );
  }
  const list = slotAt(root, [field]);
  const slot =
    index === undefined
      ? list
      : { ...slotAt(root, [field, index]), label: `${list.label.replace(/s$/, "")} ${index + 1}` };
  const rows =
    slot.field.kind === "record"
      ? [...recordSlots(slot)]
          .filter(([name]) => bears(field, objectOr(shown(slot)), name))
          .sort(([a], [b]) => rankOf(field, a) - rankOf(field, b))
      : [[field, slot] as const];
  const remove = (): void => {
    write(slot, undefined);
    selectNodes([]);
  };
  return (
    <div key={chosen} className="pane-body document-panel">
      <div className="fields">
        <header className="subject">
          <h3>
            {slot.label}
            <span className="toolbar-gap" />
            {(index !== undefined || field === "recorded") && (
              <IconButton icon={Trash2} label={`Remove ${slot.label}`} onClick={remove} />
            )}
          </h3>
          <p className="soft">{list.field.help}</p>
          {slot.field.kind === "record" && <OwnProblems slot={slot} />}
        </header>
        {rows.map(([name, inner]) => (
          <FieldRow key={name} slot={inner} unfolded={name === "spawners" || undefined} />
        ))}
      </div>
    </div>
  );
}
