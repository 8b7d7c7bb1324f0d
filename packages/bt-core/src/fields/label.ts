import { type GraphNode, isExpression } from "../documents/document.ts";
import { isList, isObject, type Json, own } from "../documents/json.ts";
import { curveOf } from "../expressions/curve.ts";
import type { NodeType } from "../nodes/manifest.ts";
import { defaultOf } from "./defaults.ts";
import type { Field } from "./field.ts";

/** A stored value in a few words: "2 s", "(1, 4)", or the text of its expression. */
export function describeValue(field: Field, stored: Json | undefined): string {
  const value = stored === undefined && !field.required ? defaultOf(field) : stored;
  if (value === undefined || value === "") return "…";
  if (value === null) return "none";
  if (isExpression(value)) return curveOf(value) ? `curve of ${value.expr || "…"}` : value.expr || "…";
  if (isList(value)) return `(${value.map((item) => (typeof item === "object" ? "…" : item)).join(", ")})`;
  if (isObject(value)) return Object.keys(value).join(", ");
  if (field.kind !== "number" || !field.unit) return String(value);
  return field.unit === "°" ? `${value}°` : `${value} ${field.unit}`;
}

/** The node as a sentence, such as "Wait 2 s", whatever name it has been given. */
export function nodeSentence(node: GraphNode, type: NodeType | undefined): string {
  if (!type) return node.type || "Untyped node";
  return type.label.replace(/\{(\w+)\}/g, (whole, name: string) => {
    const field = own(type.params, name);
    return field ? describeValue(field, own(node.params, name)) : whole;
  });
}

export function nodeLabel(node: GraphNode, type: NodeType | undefined): string {
  return node.name ?? nodeSentence(node, type);
}
