import type { ValueType } from "../basics/values.ts";
import { didYouMean, quote, withCommas } from "../basics/words.ts";
import { isExpression } from "../documents/document.ts";
import { isList, isObject, type Json } from "../documents/json.ts";
import { LIMITS } from "../documents/limits.ts";
import { literalField } from "./builders.ts";
import { type Field, isOverLimit, type NumberField } from "./field.ts";

function found(value: Json): string {
  if (isList(value)) return "a list";
  if (isObject(value)) return isExpression(value) ? "an expression" : "an object";
  return typeof value === "string" ? `the text ${quote(value)}` : String(value);
}

function mismatch(wanted: string, value: Json): string {
  return `must be ${wanted}, but it is ${found(value)}.`;
}

function numberFault(
  { min, max, integer }: Omit<NumberField, "kind">,
  value: Json,
  wanted: string,
): string | undefined {
  if (typeof value !== "number") {
    const quoted = typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value));
    return mismatch(wanted, value) + (quoted ? " Remove the quotes." : "");
  }
  if (!Number.isFinite(value)) return mismatch("a finite number", value);
  if (min !== undefined && value < min) return `is out of range: ${value} is below the minimum of ${min}.`;
  if (max !== undefined && value > max) return `is out of range: ${value} is above the maximum of ${max}.`;
  return integer && !Number.isInteger(value) ? mismatch("a whole number", value) : undefined;
}

/** Why a literal does not fit a blackboard type, as the rest of a sentence that starts with the field's name. */
export function typedLiteralFault(type: ValueType, value: Json): string | undefined {
  if (type !== "entity") return literalFault(literalField(type), value);
  return value === null ? undefined : mismatch("null, which is none, or an expression", value);
}

/** Why a literal does not fit a field, as the rest of a sentence that starts with the field's name. */
export function literalFault(field: Field, value: Json): string | undefined {
  switch (field.kind) {
    case "number":
      return numberFault(field, value, "a number");
    case "count":
      if (value === field.word) return undefined;
      return numberFault({ min: field.min, integer: true }, value, `a whole number or ${quote(field.word)}`);
    case "boolean":
      return typeof value === "boolean" ? undefined : mismatch("true or false", value);
    case "choice": {
      if (typeof value === "string" && field.options.includes(value)) return undefined;
      const advice = typeof value === "string" ? didYouMean(value, field.options) : "";
      return mismatch(`one of ${field.options.join(", ")}`, value) + advice;
    }
    case "color":
      return typeof value === "string" && /^(#[\da-f]{6})?$/i.test(value)
        ? undefined
        : mismatch("a colour like #ff8800", value);
    case "point": {
      const fits = isList(value) && (value.length === 2 || value.length === 3) && value.every(Number.isFinite);
      if (!fits) return "must be a point, [x, y] or [x, y, z], of numbers without quotes.";
      const far = value.find((coordinate) => Math.abs(Number(coordinate)) > LIMITS.coordinate);
      return far ? `is out of range: ${far} is further than ${withCommas(LIMITS.coordinate)} from 0.` : undefined;
    }
    case "text":
    case "key":
    case "node":
    case "document":
    case "asset":
      return typeof value === "string" ? undefined : mismatch("text", value);
    case "expression": {
      const fault = field.type === "any" ? undefined : typedLiteralFault(field.type, value);
      return fault && typeof value === "string"
        ? `${fault} An expression is written { "expr": ${quote(value)} }.`
        : fault;
    }
    case "keyValue":
      return undefined;
    case "list":
      if (!isList(value)) return mismatch("a list", value);
      if (field.limit && isOverLimit(field, value))
        return `is over the limit of ${withCommas(field.limit.most)} ${field.limit.of}. Remove some.`;
      return value.length < (field.minLength ?? 0) ? `needs ${field.minLength} or more entries.` : undefined;
    default:
      return isObject(value) ? undefined : mismatch("an object", value);
  }
}
