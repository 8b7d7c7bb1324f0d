import { describeValue, type Field, isList, type Json, objectOr, own, titleOf } from "@rehearse/bt-core";
import { keyCaption } from "@rehearse/gameplay";

const SPEAK_FOR_THEMSELVES: readonly Field["kind"][] = ["document", "asset", "choice", "overrides", "record"];

function part(name: string, field: Field, stored: Json | undefined, first: boolean): string {
  const words = (field.label ?? titleOf(name)).toLowerCase();
  if (stored === undefined || stored === "") return "";
  if (typeof stored === "boolean") return stored ? words : `not ${words}`;
  if (field.bulky) return `${Object.keys(stored ?? {}).length} ${words}`;
  if (isList(stored) && field.kind === "list" && (field.item.kind === "record" || stored.length === 0)) {
    return `${stored.length || "no"} ${stored.length === 1 ? words.replace(/s$/, "") : words}`;
  }
  const text = summarise(field, stored);
  return SPEAK_FOR_THEMSELVES.includes(field.kind) || (first && field.kind === "text") ? text : `${words} ${text}`;
}

/** A value on one line, for when its fields are folded away. */
export function summarise(field: Field, value: Json | undefined): string {
  const entries = objectOr(value);
  switch (field.kind) {
    case "record": {
      const parts = Object.entries(field.fields).map(([name, inner], index) =>
        part(name, inner, own(entries, name), index === 0),
      );
      return [...new Set(parts)].filter(Boolean).join(" · ");
    }
    case "list": {
      const items = isList(value) ? value : [];
      if (field.item.kind === "record") return String(items.length || "");
      return items.map((item) => summarise(field.item, item)).join(field.item.kind === "list" ? "; " : ", ");
    }
    case "overrides":
    case "arguments":
      return Object.entries(entries)
        .map(([name, entry]) => `${name} = ${describeValue(field, entry)}`)
        .join(", ");
    default:
      return field.kind === "text" && field.vocabulary === "key"
        ? keyCaption(String(value))
        : describeValue(field, value);
  }
}
