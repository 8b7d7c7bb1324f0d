import { compareText } from "../basics/words.ts";
import type { Field, Fields } from "../fields/field.ts";
import { DECLARATION_FIELDS, documentFields, nodeFields } from "../fields/frames.ts";
import type { Manifest } from "../nodes/manifest.ts";
import type { Document } from "./document.ts";
import { isList, isObject, type Json, type JsonObject, own } from "./json.ts";

const WIDTH = 120;

/** How to print a value: which keys come first, and the same for what lies inside it. */
interface Shape {
  readonly order?: readonly string[];
  readonly last?: string;
  /** One entry a line even if all would fit on one, so that a new entry is a new line in a diff. */
  readonly tall?: boolean;
  readonly inner?: (key: string, parent: Json) => Shape;
}

function recordShape(fields: Fields): Shape {
  return { order: Object.keys(fields), inner: (key) => fieldShape(own(fields, key)) };
}

function fieldShape(field: Field | undefined): Shape {
  switch (field?.kind) {
    case "record":
      return recordShape(field.fields);
    case "list":
    case "map":
      return { tall: field.item.kind === "record", inner: () => fieldShape(field.item) };
    case "declarations":
      return { tall: true, inner: () => recordShape(DECLARATION_FIELDS) };
    default:
      return {};
  }
}

function entriesOf(value: readonly Json[] | JsonObject, shape: Shape): [key: string, value: Json][] {
  if (isList(value)) return value.map((item) => ["", item]);
  const order = shape.order ?? [];
  const rank = (key: string): number => {
    if (key === shape.last) return order.length + 1;
    return order.includes(key) ? order.indexOf(key) : order.length;
  };
  return Object.entries(value)
    .filter((entry): entry is [string, Json] => entry[1] !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b) || compareText(a, b));
}

function print(value: Json, shape: Shape, indent: string, room: number): string {
  if (!isList(value) && !isObject(value)) return JSON.stringify(value);
  const list = isList(value);
  const deeper = `${indent}  `;
  const parts = entriesOf(value, shape).map(([key, item]) => {
    const lead = list ? "" : `${JSON.stringify(key)}: `;
    return lead + print(item, shape.inner?.(key, value) ?? {}, deeper, WIDTH - deeper.length - lead.length - 1);
  });
  if (parts.length === 0) return list ? "[]" : "{}";
  const flat = list ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
  if (!shape.tall && flat.length <= room && !flat.includes("\n")) return flat;
  return `${list ? "[" : "{"}\n${deeper}${parts.join(`,\n${deeper}`)}\n${indent}${list ? "]" : "}"}`;
}

/**
 * The one text of a document. Known fields keep their declared order and all other keys are sorted, nodes and their
 * parameters too, so the text depends neither on the order of edits nor on which node types are installed.
 */
export function printDocument(document: Document, manifest: Manifest): string {
  const kind = manifest.kinds.find((candidate) => candidate.kind === document.kind);
  const fields = documentFields(kind);
  const sections: Record<string, Shape> = kind?.graph
    ? { nodes: { tall: true, inner: () => ({ order: [...Object.keys(nodeFields(kind)), "params", "children"] }) } }
    : {};
  const shape: Shape = {
    order: ["$schema", "format", "kind", "id", ...Object.keys(fields), "root", "nodes"],
    last: "layout",
    tall: true,
    inner: (key) => (key === "layout" ? { tall: true } : (own(sections, key) ?? fieldShape(own(fields, key)))),
  };
  return `${print(document, shape, "", WIDTH)}\n`;
}
