import type { ValueType } from "../basics/values.ts";
import type { Json } from "../documents/json.ts";

/**
 * The closed set of field kinds. A field is plain JSON, and from it follow the TypeScript type of its value, its
 * check, its JSON Schema, its control in the inspector and its line in the reference.
 */
export type Field =
  | NumberField
  | CountField
  | BooleanField
  | TextField
  | ChoiceField
  | ColorField
  | PointField
  | ExpressionField
  | KeyField
  | KeyValueField
  | NodeField
  | DocumentField
  | AssetField
  | ListField
  | MapField
  | RecordField
  | PerChildField
  | ArgumentsField
  | OverridesField
  | DeclarationsField;

export type Fields = Readonly<Record<string, Field>>;

interface FieldBase {
  /** Defaults to the field's name in words. */
  readonly label?: string;
  readonly help?: string;
  /** A required field has no default, and leaving it out is an error. */
  readonly required?: boolean;
  readonly default?: Json;
  /** The game works out what holds when it is left out, as its help says, so no default is published. */
  readonly defaultVaries?: boolean;
  /** It is read when the graph is compiled, so it cannot be an expression. */
  readonly fixed?: boolean;
  /** A list or a map of many entries that are seldom read. Where it is folded away, forms give only their number. */
  readonly bulky?: boolean;
}

export interface NumberField extends FieldBase {
  readonly kind: "number";
  readonly default?: number;
  readonly unit?: string;
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  readonly step?: number;
  /** The usual range, which the slider covers. Only `min` and `max` refuse a value. */
  readonly slider?: readonly [number, number];
}

/** A whole number, or one word that stands for no bound, such as "all" or "forever". */
export interface CountField<Word extends string = string> extends FieldBase {
  readonly kind: "count";
  readonly word: Word;
  readonly min: number;
  /** It counts children of the node, so it cannot be more than there are. */
  readonly ofChildren?: boolean;
}

export interface BooleanField extends FieldBase {
  readonly kind: "boolean";
}

/**
 * Where a declared name can be used: "game" is a scenario with all that it needs, and "agent" is the declaring document
 * with the graphs that it runs.
 */
export type NameReach = "game" | "agent";

export interface TextField extends FieldBase {
  readonly kind: "text";
  readonly multiline?: boolean;
  /**
   * Fields of one vocabulary, such as "event", offer each other's values as suggestions. "node" offers the nodes of the
   * graphs that the document runs, and "key" holds a key code, which the editor takes from a key press.
   */
  readonly vocabulary?: string;
  /** The text is a name that the rest of its vocabulary uses. Those uses are checked, and follow it when it changes. */
  readonly declares?: NameReach;
  /** The game's own check refuses an unknown name here, so it needs no warning. */
  readonly checkedByGame?: boolean;
  /** A kind of document whose id the text may be, where no other field of its vocabulary has the same text. */
  readonly orIdOf?: string;
  /** Values to suggest although no document has them yet. */
  readonly suggestions?: readonly string[];
}

export interface ChoiceField<Option extends string = string> extends FieldBase {
  readonly kind: "choice";
  readonly options: readonly Option[];
}

/** `#rrggbb`. */
export interface ColorField extends FieldBase {
  readonly kind: "color";
}

/** `[x, y]` or `[x, y, z]`. */
export interface PointField extends FieldBase {
  readonly kind: "point";
  readonly unit?: string;
}

/** Usually `{ "expr": ... }`, though a literal of the type is allowed. It takes expressions outside nodes too. */
export interface ExpressionField<Type extends ValueType | "any" = ValueType | "any"> extends FieldBase {
  readonly kind: "expression";
  readonly type: Type;
  /** For a number: the unit and the slider of a literal, and of a curve's results. */
  readonly literal?: NumberField;
  /** What a new curve depends on, and between which values. */
  readonly curveInput?: { readonly expr: string; readonly range: readonly [number, number] };
}

/** The name of a blackboard key that the node reads or writes. */
export interface KeyField extends FieldBase {
  readonly kind: "key";
  readonly types?: readonly ValueType[];
}

/** A literal or an expression with the type of the key that the sibling field `of` names. */
export interface KeyValueField extends FieldBase {
  readonly kind: "keyValue";
  readonly of: string;
}

/** The id of another node of the same graph, which has one of these types. */
export interface NodeField extends FieldBase {
  readonly kind: "node";
  readonly types: readonly string[];
}

/** The id of a document, or `kind:id`. `of` is a kind, or "graph" for any kind of graph. */
export interface DocumentField extends FieldBase {
  readonly kind: "document";
  readonly of: string;
  /** The document runs on the same agent, so its keys join the blackboard, and a cycle is an error. */
  readonly joins?: boolean;
  /** The type of node that the graph must have as its root. */
  readonly root?: string;
  /** The field of the variant that is usually meant. Such documents are offered first, and any other is allowed. */
  readonly variant?: string;
  /** The document runs at another time, as a next level does, so neither has the names or the errors of the other. */
  readonly apart?: boolean;
  /** In a node it may also be an expression that gives an id, which the node must look up. */
  readonly computed?: boolean;
}

export type AssetKind = "image" | "sound";

/** The name of an image or a sound in the project, with as many of its folders as make it unique. */
export interface AssetField extends FieldBase {
  readonly kind: "asset";
  /** Defaults to "image". */
  readonly of?: AssetKind;
}

export interface ListField<Item = Field> extends FieldBase {
  readonly kind: "list";
  readonly item: Item & Field;
  readonly minLength?: number;
  /** A longer list is an error, and its items are not looked at. `of` is their noun in the message. */
  readonly limit?: { readonly most: number; readonly of: string };
}

/** Entries under names that the designer chooses. */
export interface MapField<Item = Field> extends FieldBase {
  readonly kind: "map";
  readonly item: Item & Field;
  /** The names are suggested in text fields of this vocabulary. */
  readonly vocabulary?: string;
  /** The map declares its names, as a text field can. Otherwise it uses them. */
  readonly declares?: NameReach;
}

export interface RecordField<Inner = Fields> extends FieldBase {
  readonly kind: "record";
  readonly fields: Inner & Fields;
  /** The document field among `fields` whose blackboard the overrides and expressions in the record speak of. */
  readonly subject?: string;
}

/** A number or an expression for each child of the node, stored under the child's id. */
export interface PerChildField extends FieldBase {
  readonly kind: "perChild";
  readonly item: NumberField;
}

/** Values for the parameters of the graph that the sibling field `of` names. */
export interface ArgumentsField extends FieldBase {
  readonly kind: "arguments";
  readonly of: string;
}

/** Literal values for keys of the record's subject, or else of the graphs that the document joins. An entity is a name. */
export interface OverridesField extends FieldBase {
  readonly kind: "overrides";
}

/** Names with a type and a default: a blackboard, or the parameters of a subtree. */
export interface DeclarationsField extends FieldBase {
  readonly kind: "declarations";
  readonly of: "keys" | "worldKeys" | "parameters";
}

/** The type that an expression must have to stand in this field, if one may stand there at all. */
export function expressionTypeOf(field: Field, inNode: boolean): ValueType | "any" | undefined {
  if (field.kind === "expression") return field.type;
  if (!inNode || field.fixed) return undefined;
  if (field.kind === "document") return field.computed ? "text" : undefined;
  const { kind } = field;
  return kind === "number" || kind === "boolean" || kind === "text" || kind === "point" ? kind : undefined;
}

export function isOverLimit({ limit }: ListField, items: readonly unknown[]): boolean {
  return limit !== undefined && items.length > limit.most;
}
