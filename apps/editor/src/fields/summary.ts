import { describeValue, type Field, isList, type Json, objectOr, own, titleOf } from "@rehearse/bt-core";

const SPEAK_FOR_THEMSELVES: readonly Field["kind"][] = ["document", "asset", "choice"];

/** A value on one line, for when its fields are folded away. */
export function summarise(field: Field, value: Json | undefined): string {
  const entries = objectOr(value);
  switch (field.kind) {
    case "record":
      return Object.entries(field.fields)
        .flatMap(([name, inner], index) => {
          const stored = own(entries, name);
          const words = (inner.label ?? titleOf(name)).toLowerCase();
          if (stored === undefined || stored === "") return [];
          if (typeof stored === "boolean") return stored ? words : `not ${words}`;
          const text = summarise(inner, stored);
          const plain = SPEAK_FOR_THEMSELVES.includes(inner.kind) || (index === 0 && inner.kind === "text");
          return plain || inner.kind === "overrides" ? text : `${words} ${text}`;
        })
        .join(" · ");
    case "list": {
      const items = isList(value) ? value : [];
      if (field.item.kind === "record" && items.length > 0)
        return `${items.length} ${items.length > 1 ? "items" : "item"}`;
      return items.map((item) => summarise(field.item, item)).join(field.item.kind === "list" ? "; " : ", ");
    }
    case "overrides":
    case "arguments":
      return Object.entries(entries)
        .map(([name, entry]) => `${name} = ${describeValue(field, entry)}`)
        .join(", ");
    default:
      return describeValue(field, value);
  }
}
