import { defaultOf, type Field, type Fields, type NumberField } from "../../packages/bt-core/src/index.ts";
import { code, plain, table } from "./markdown.ts";

function describeNumber({ integer, unit, min, max }: NumberField): string {
  const range = [min !== undefined && `from ${min}`, max !== undefined && `up to ${max}`].filter(Boolean).join(" ");
  return [integer ? "whole number" : "number", unit && `(${unit})`, range].filter(Boolean).join(" ");
}

function describeValue(field: Field): string {
  switch (field.kind) {
    case "number":
      return describeNumber(field);
    case "count":
      return `whole number from ${field.min}, or ${code(JSON.stringify(field.word))}`;
    case "boolean":
    case "text":
      return field.kind;
    case "choice":
      return field.options.map((option) => code(JSON.stringify(option))).join(", ");
    case "color":
      return `colour, as ${code('"#rrggbb"')}`;
    case "point":
      return field.unit ? `point (${field.unit})` : "point";
    case "expression":
      return field.type === "any" ? "expression" : `${field.type} expression`;
    case "key":
      return `name of a blackboard key${field.types ? ` (${field.types.join(" or ")})` : ""}`;
    case "keyValue":
      return `value of the type of ${code(field.of)}`;
    case "node":
      return `id of a node of this graph (${field.types.map(code).join(", ")})`;
    case "document":
      return `${field.of} id${field.computed ? ", or a text expression" : ""}`;
    case "asset":
      return field.of === "sound" ? "name of a sound file" : "name of an image";
    case "list":
      return `list${field.minLength ? ` of ${field.minLength} or more` : ""}, each: ${describeValue(field.item)}`;
    case "map":
      return `by name, each: ${describeValue(field.item)}`;
    case "record":
      return "object";
    case "perChild":
      return `by child id, each: ${describeNumber(field.item)}`;
    case "arguments":
      return `values by parameter of ${code(field.of)}`;
    case "overrides":
      return "values by blackboard key";
    case "declarations":
      return "declarations by name";
  }
}

function describeDefault(field: Field): string {
  if (field.required) return "required";
  if (field.defaultVaries) return "";
  const written = JSON.stringify(defaultOf(field.kind === "perChild" ? field.item : field));
  return written === undefined || ['""', "[]", "{}"].includes(written) ? "" : code(written);
}

function rowsInside(path: string, field: Field): string[][] {
  if (field.kind === "list") return rowsInside(`${path}[]`, field.item);
  if (field.kind === "map") return rowsInside(`${path}.<name>`, field.item);
  return field.kind === "record" ? rowsOf(field.fields, `${path}.`) : [];
}

function rowsOf(fields: Fields, prefix: string): string[][] {
  return Object.entries(fields).flatMap(([name, field]) => [
    [code(prefix + name), describeValue(field), describeDefault(field), plain(field.help ?? "")],
    ...rowsInside(prefix + name, field),
  ]);
}

/** One row a field, and one for each field inside it. */
export function fieldTable(heading: string, fields: Fields): string {
  return table([heading, "Value", "Default", "Meaning"], rowsOf(fields, ""));
}
