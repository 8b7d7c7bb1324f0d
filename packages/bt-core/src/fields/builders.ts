import type { ValueType } from "../basics/values.ts";
import type * as Kinds from "./field.ts";

type Options<F extends Kinds.Field, Given extends keyof F = never> = Omit<F, "kind" | Given>;

/** One builder a field kind. */
export const field = {
  number: (options: Options<Kinds.NumberField> = {}): Kinds.NumberField => ({ kind: "number", ...options }),
  /** Seconds, from 0. */
  duration: (options: Options<Kinds.NumberField> = {}): Kinds.NumberField => ({
    kind: "number",
    unit: "s",
    min: 0,
    slider: [0, 10],
    step: 0.05,
    ...options,
  }),
  count: <const Word extends string>(options: Options<Kinds.CountField<Word>>): Kinds.CountField<Word> => ({
    kind: "count",
    ...options,
  }),
  boolean: (options: Options<Kinds.BooleanField> = {}): Kinds.BooleanField => ({ kind: "boolean", ...options }),
  text: (options: Options<Kinds.TextField> = {}): Kinds.TextField => ({ kind: "text", ...options }),
  /** The first option is the default, unless another is given. */
  choice: <const Option extends string>(
    choices: readonly Option[],
    options: Options<Kinds.ChoiceField, "options"> = {},
  ): Kinds.ChoiceField<Option> => ({ kind: "choice", options: choices, ...options }),
  color: (options: Options<Kinds.ColorField> = {}): Kinds.ColorField => ({ kind: "color", ...options }),
  point: (options: Options<Kinds.PointField> = {}): Kinds.PointField => ({ kind: "point", unit: "m", ...options }),
  expression: <const Type extends ValueType | "any">(
    type: Type,
    options: Options<Kinds.ExpressionField, "type"> = {},
  ): Kinds.ExpressionField<Type> => ({ kind: "expression", type, ...options }),
  key: (options: Options<Kinds.KeyField> = {}): Kinds.KeyField => ({ kind: "key", ...options }),
  keyValue: (options: Options<Kinds.KeyValueField>): Kinds.KeyValueField => ({ kind: "keyValue", ...options }),
  node: (options: Options<Kinds.NodeField>): Kinds.NodeField => ({ kind: "node", ...options }),
  document: (of: string, options: Options<Kinds.DocumentField, "of"> = {}): Kinds.DocumentField => ({
    kind: "document",
    of,
    ...options,
  }),
  asset: (options: Options<Kinds.AssetField> = {}): Kinds.AssetField => ({ kind: "asset", ...options }),
  list: <Item extends Kinds.Field>(
    item: Item,
    options: Options<Kinds.ListField, "item"> = {},
  ): Kinds.ListField<Item> => ({ kind: "list", item, ...options }),
  map: <Item extends Kinds.Field>(item: Item, options: Options<Kinds.MapField, "item"> = {}): Kinds.MapField<Item> => ({
    kind: "map",
    item,
    ...options,
  }),
  record: <Inner extends Kinds.Fields>(
    fields: Inner,
    options: Options<Kinds.RecordField, "fields"> = {},
  ): Kinds.RecordField<Inner> => ({ kind: "record", fields, ...options }),
  perChild: (item: Kinds.NumberField, options: Options<Kinds.PerChildField, "item"> = {}): Kinds.PerChildField => ({
    kind: "perChild",
    item,
    ...options,
  }),
  arguments: (options: Options<Kinds.ArgumentsField>): Kinds.ArgumentsField => ({ kind: "arguments", ...options }),
  overrides: (options: Options<Kinds.OverridesField> = {}): Kinds.OverridesField => ({ kind: "overrides", ...options }),
  declarations: (
    of: Kinds.DeclarationsField["of"],
    options: Options<Kinds.DeclarationsField, "of"> = {},
  ): Kinds.DeclarationsField => ({ kind: "declarations", of, ...options }),
};

/** The field in which a literal of a blackboard type is written. An entity is written as a name. */
export function literalField(type: ValueType): Kinds.Field {
  return type === "entity" ? field.text({ vocabulary: "entity" }) : field[type]();
}

/** The field in which a literal or an expression of a blackboard type is written, within a node. */
export function valueField(type: ValueType | undefined): Kinds.Field {
  if (type === undefined) return field.expression("any");
  return type === "entity" ? field.expression("entity") : field[type]();
}
