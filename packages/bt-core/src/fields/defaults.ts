import { type Point, toValue } from "../basics/values.ts";
import { isList, type Json, type JsonObject, objectOr, own } from "../documents/json.ts";
import type * as Kinds from "./field.ts";
import { isOverLimit } from "./field.ts";

/** A field's value with defaults filled in. Expressions stay as they are written; a missing name is "". */
export type Filled<F> = F extends Kinds.NumberField
  ? number
  : F extends Kinds.CountField<infer Word>
    ? number | Word
    : F extends Kinds.BooleanField
      ? boolean
      : F extends Kinds.ChoiceField<infer Option>
        ? Option
        : F extends { kind: "text" | "color" | "key" | "node" | "document" | "asset" }
          ? string
          : F extends Kinds.PointField
            ? Readonly<Point>
            : F extends Kinds.ListField<infer Item>
              ? readonly Filled<Item>[]
              : F extends Kinds.MapField<infer Item>
                ? Readonly<Record<string, Filled<Item>>>
                : F extends Kinds.RecordField<infer Inner>
                  ? FilledFields<Inner>
                  : F extends { kind: "expression" | "keyValue" }
                    ? Json | undefined
                    : JsonObject;

export type FilledFields<F> = { readonly [Name in keyof F]: Filled<F[Name]> };

/** What a field means when it is left out, as a document would write it. */
export function defaultOf(field: Kinds.Field): Json | undefined {
  if (field.default !== undefined) return field.default;
  switch (field.kind) {
    case "number":
      return Math.max(0, field.min ?? 0);
    case "count":
      return field.min;
    case "boolean":
      return false;
    case "choice":
      return field.options[0];
    case "point":
      return [0, 0];
    case "list":
      return [];
    case "text":
    case "color":
    case "key":
    case "node":
    case "document":
    case "asset":
      return "";
    case "expression":
    case "keyValue":
      return undefined;
    default:
      return {};
  }
}

const LONG_LIST = 100;
/** A list of thousands of spawns is read again at every edit of any other document. */
const longLists = new WeakMap<
  readonly unknown[],
  { readonly item: Kinds.Field; readonly filled: readonly unknown[] }
>();

function fillList(item: Kinds.Field, list: readonly Json[]): readonly unknown[] {
  const known = longLists.get(list);
  if (known?.item === item) return known.filled;
  const filled = list.map((stored) => fillField(item, stored));
  if (list.length >= LONG_LIST) longLists.set(list, { item, filled });
  return filled;
}

export function fillField(field: Kinds.Field, stored: Json | undefined): unknown {
  const value = stored === undefined ? defaultOf(field) : stored;
  switch (field.kind) {
    case "point":
      return toValue("point", value);
    case "list":
      return isList(value) && !isOverLimit(field, value) ? fillList(field.item, value) : [];
    case "map":
      return Object.fromEntries(
        Object.entries(objectOr(value)).map(([key, item]) => [key, fillField(field.item, item)]),
      );
    case "record":
      return fillFields(field.fields, objectOr(value));
    case "number":
      // Checks read unchecked documents through this, and arithmetic on an object can throw.
      return typeof value === "number" ? value : defaultOf(field);
    default:
      return value;
  }
}

/** The typed content of a checked document or record. */
export function fillFields<F extends Kinds.Fields>(fields: F, stored: JsonObject): FilledFields<F> {
  const entries = Object.entries(fields).map(([name, field]) => [name, fillField(field, own(stored, name))]);
  return Object.fromEntries(entries) as FilledFields<F>;
}
