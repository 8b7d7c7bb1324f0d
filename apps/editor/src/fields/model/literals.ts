import { defaultOf, type Field, isExpression, isList, type Json, literalFault } from "@rehearse/bt-core";

/** The expression that gives a stored value. */
export function sourceFor(value: Json | undefined): string {
  if (value === undefined) return "";
  if (value === null) return "none";
  if (isExpression(value)) return value.expr;
  return isList(value) ? `point(${value.slice(0, 2).join(", ")})` : JSON.stringify(value);
}

/** The literal that an expression spells out, if it is nothing more and fits the field. */
export function literalIn(source: string, field: Field): Json | undefined {
  try {
    const value = JSON.parse(source.trim().replace(/^point\((.*)\)$/, "[$1]")) as Json;
    return literalFault(field, value) ? undefined : value;
  } catch {
    return undefined;
  }
}

/** What a new item of a list or a map starts as: as little as leaves the fewest faults. */
export function initialValue(field: Field): Json {
  if (field.default !== undefined) return field.default;
  if (field.kind === "list") return Array.from({ length: field.minLength ?? 0 }, () => initialValue(field.item));
  if (field.kind !== "record") return defaultOf(field) ?? { expr: "" };
  const required = Object.entries(field.fields).filter(([, inner]) => inner.required);
  const entries = required.map(([name, inner]) => [name, initialValue(inner)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== "" && !isExpression(value)));
}
