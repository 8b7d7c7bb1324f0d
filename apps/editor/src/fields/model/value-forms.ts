// A value is a literal, an expression, or for a number an expression sent through a curve.
import {
  field as build,
  type Curve,
  checkExpression,
  curveOf,
  defaultOf,
  type Field,
  isExpression,
  type Json,
  type NumberField,
  own,
} from "@rehearse/bt-core";
import { notify } from "../../state/toasts.ts";
import { USUAL_INPUTS, usualResults } from "./curves.ts";
import { initialValue, literalIn, sourceFor } from "./literals.ts";
import { type Slot, subjectOf, write } from "./slot.ts";

export type ValueForm = "literal" | "expression" | "curve";

/** What a value was when it last had each form. */
export type PastForms = Partial<Record<ValueForm, Json>>;

function formOf(value: Json | undefined): ValueForm {
  if (!isExpression(value)) return "literal";
  return curveOf(value) ? "curve" : "expression";
}

export function numberFieldOf(field: Field): NumberField {
  return field.kind === "number" ? field : (field.kind === "expression" && field.literal) || build.number();
}

/** The result of a curve that gives the same for every input. */
function levelOf(curve: Curve | undefined): number | undefined {
  const first = curve?.[0]?.[1];
  return curve?.every(([, result]) => result === first) ? first : undefined;
}

/** The literal that a value amounts to, if it is nothing more. */
function constantIn(value: Json | undefined, literal: Field): Json | undefined {
  if (!isExpression(value)) return value;
  return curveOf(value) ? levelOf(curveOf(value)) : literalIn(value.expr, literal);
}

/**
 * The value in another form. What it was in that form comes back, unless that said no more than a literal. Otherwise it
 * gives the same results as far as the form allows. `input` is what a new curve depends on.
 */
export function inForm(
  to: ValueForm,
  value: Json | undefined,
  literal: Field,
  past: PastForms,
  input: string,
  range = USUAL_INPUTS,
): Json {
  const constant = constantIn(value, literal);
  if (to === "literal") return constant ?? past.literal ?? curveOf(value)?.[0]?.[1] ?? initialValue(literal);
  const before = past[to];
  const isWorthKeeping = isExpression(before) && before.expr !== "" && constantIn(before, literal) === undefined;
  if (isWorthKeeping) return before;
  if (to === "expression") return { expr: sourceFor(constant ?? value) };
  const source = isExpression(value) ? value.expr : "";
  if (typeof constant !== "number" && source !== "") {
    return { expr: source, curve: usualResults(numberFieldOf(literal), 0).map((end) => [end, end]) };
  }
  const level = typeof constant === "number" ? constant : initialValue(literal);
  return { expr: isExpression(before) ? before.expr : input, curve: range.map((end) => [end, level]) };
}

/** What a new curve most likely depends on: how far off the node's own target is, or else something on the blackboard. */
function likelyInput(slot: Slot): string {
  const { project, key } = slot.form;
  const scope = project.scopeOf(key, subjectOf(slot));
  const isForChild = slot.parent?.field.kind === "perChild";
  const node = isForChild ? project.shapeOf(key).nodes.get(String(slot.path.at(-1))) : slot.node;
  const fields = Object.entries(project.nodeTypes.get(node?.type ?? "")?.params ?? {});
  const sources = fields.flatMap(([name, field]) => {
    const value = own(node?.params, name) ?? defaultOf(field);
    if (field.kind === "key" && typeof value === "string") return [value];
    return field.kind === "expression" || field.kind === "point" ? [sourceFor(value)] : [];
  });
  const names = [...scope.parameters.keys(), ...scope.keys.keys()];
  const places = [...sources, ...names].filter((place) => !["", "self", "none"].includes(place));
  const candidates = [...places.map((place) => `distance(self, ${place})`), ...names];
  return candidates.find((source) => !checkExpression(source, "number", scope).fault) ?? "0";
}

/** Names a slot for as long as the page is open. */
export function slotName({ form, path }: Slot): string {
  return JSON.stringify([form.key, ...path]);
}

const pastForms = new Map<string, PastForms>();

export function switchForm(slot: Slot, literal: Field, to: ValueForm): void {
  const value = slot.value ?? slot.fallback;
  const from = formOf(value);
  const past = { ...pastForms.get(slotName(slot)), [from]: value };
  pastForms.set(slotName(slot), past);
  const usual = slot.field.kind === "expression" ? slot.field.curveInput : undefined;
  write(slot, inForm(to, value, literal, past, to === "curve" ? (usual?.expr ?? likelyInput(slot)) : "", usual?.range));
  if (from === "curve" && constantIn(value, literal) === undefined) {
    notify("The curve's button brings it back, while this page is open.");
  }
}
