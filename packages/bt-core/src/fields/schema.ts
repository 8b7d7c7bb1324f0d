import { VALUE_TYPES } from "../basics/values.ts";
import type { JsonObject } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import { FORMAT } from "../documents/migrations.ts";
import { type DocumentKind, fitsGraph, type Manifest } from "../nodes/manifest.ts";
import { literalField } from "./builders.ts";
import { expressionTypeOf, type Field, type Fields } from "./field.ts";
import { DECLARATION_FIELDS, documentFields, nodeFields } from "./frames.ts";

const EXPRESSION = { $ref: "#/definitions/expression" };

function literalSchema(field: Field): JsonObject {
  switch (field.kind) {
    case "number":
      return { type: field.integer ? "integer" : "number", minimum: field.min, maximum: field.max };
    case "count":
      return { anyOf: [{ type: "integer", minimum: field.min }, { const: field.word }] };
    case "boolean":
      return { type: "boolean" };
    case "choice":
      return { enum: field.options };
    case "color":
      return { type: "string", pattern: "^(#[0-9a-fA-F]{6})?$" };
    case "point":
      return { type: "array", items: { type: "number" }, minItems: 2, maxItems: 3 };
    case "text":
    case "key":
    case "node":
    case "document":
    case "asset":
      return { type: "string" };
    case "expression":
      if (field.type === "any") return {};
      return field.type === "entity" ? { type: "null" } : literalSchema(literalField(field.type));
    case "keyValue":
      return {};
    case "list":
      return {
        type: "array",
        items: fieldSchema(field.item, false),
        minItems: field.minLength,
        maxItems: field.limit?.most,
      };
    case "map":
    case "perChild":
      return { type: "object", additionalProperties: fieldSchema(field.item, field.kind === "perChild") };
    case "record":
      return recordSchema(field.fields, false);
    case "declarations": {
      const properties = { type: { enum: VALUE_TYPES }, default: {}, help: literalSchema(DECLARATION_FIELDS.help) };
      return { type: "object", additionalProperties: { type: "object", properties, required: ["type"] } };
    }
    case "arguments":
    case "overrides":
      return { type: "object" };
  }
}

function fieldSchema(field: Field, dynamic: boolean): JsonObject {
  const literal = literalSchema(field);
  const unit = "unit" in field && field.unit ? `Unit: ${field.unit}.` : "";
  const description = [field.help, unit].filter(Boolean).join(" ") || undefined;
  const forms = expressionTypeOf(field, dynamic) === undefined ? literal : { anyOf: [literal, EXPRESSION] };
  return { description, default: field.default, ...forms };
}

function recordSchema(fields: Fields, dynamic: boolean, more: JsonObject = {}): JsonObject & { required: string[] } {
  const entries = Object.entries(fields);
  const properties = Object.fromEntries(entries.map(([name, field]) => [name, fieldSchema(field, dynamic)]));
  const required = entries.filter(([, field]) => field.required).map(([name]) => name);
  return { type: "object", properties: { ...properties, ...more }, required };
}

function nodeSchema(kind: DocumentKind, manifest: Manifest): JsonObject {
  const types = manifest.nodes.filter((type) => fitsGraph(type, kind.kind));
  const frame = recordSchema(nodeFields(kind), false, {
    type: { anyOf: types.map(({ type, help }) => ({ const: type, description: help })) },
    params: { type: "object" },
    children: {
      type: "array",
      items: { type: "string" },
      uniqueItems: true,
      description: "In the order of execution.",
    },
  });
  const allOf = types.map(({ type, params }) => ({
    if: { properties: { type: { const: type } }, required: ["type"] },
    // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
    then: { properties: { params: { ...recordSchema(params, true), additionalProperties: false } } },
  }));
  return { ...frame, allOf };
}

/** A JSON Schema (draft 7) of a document kind, for completion in a text editor. `check` finds more than it can. */
export function documentSchema(kind: DocumentKind, manifest: Manifest): JsonObject {
  const graph = kind.graph && {
    root: { type: "string", description: "The id of the node that is ticked first." },
    nodes: { type: "object", maxProperties: LIMITS.graphNodes, additionalProperties: nodeSchema(kind, manifest) },
    layout: { type: "object", additionalProperties: { type: "array", items: { type: "number" }, minItems: 2 } },
  };
  const envelope = { format: { const: FORMAT }, kind: { const: kind.kind }, id: { type: "string", minLength: 1 } };
  const record = recordSchema(documentFields(kind), false, { ...envelope, ...graph });
  const expr = { type: "string", maxLength: LIMITS.expressionCharacters };
  const curve = {
    type: "array",
    items: { type: "array", items: { type: "number" }, minItems: 2, maxItems: 2 },
    minItems: 1,
    description: "For a number: points of [the expression's result, the value].",
  };
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: kind.title,
    description: kind.help,
    ...record,
    required: [...Object.keys(envelope), ...(kind.inherits ? [] : record.required)],
    definitions: { expression: { type: "object", properties: { expr, curve }, required: ["expr"] } },
  };
}
