import { isObject, type Json, type JsonObject, own } from "../documents/json.ts";
import type { Field, Fields } from "../fields/field.ts";

function inheritValue(field: Field | undefined, base: Json | undefined, given: Json | undefined): Json | undefined {
  if (given === undefined) return base;
  if (!isObject(base) || !isObject(given)) return given;
  if (field?.kind === "record") return inheritFields(field.fields, base, given);
  return field?.kind === "map" || field?.kind === "overrides" ? { ...base, ...given } : given;
}

/** What is given over what the base has. Records merge by field, maps and overrides by entry; lists are replaced. */
export function inheritFields(fields: Fields, base: JsonObject, given: JsonObject): JsonObject {
  const merged = { ...given };
  for (const [name, field] of Object.entries(fields)) {
    const value = inheritValue(field, own(base, name), own(given, name));
    if (value !== undefined) merged[name] = value;
  }
  return merged;
}
