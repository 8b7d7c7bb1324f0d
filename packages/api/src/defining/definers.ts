import {
  type Definers,
  definersFor,
  field as fields,
  type Host,
  isValueOf,
  isValueType,
  type Definition as Known,
  quote,
  typeInWords,
  VALUE_TYPES,
} from "@rehearse/bt-core";
import { checkNode, inWords, made, requireFunction, requireText } from "./mistakes.ts";

/** A node type, or a function of expressions. */
export type Definition = Known<object>;

const BUILDERS = [
  "boolean",
  "choice",
  "color",
  "count",
  "document",
  "duration",
  "expression",
  "key",
  "list",
  "number",
  "point",
  "record",
  "text",
] as const;

/** The kinds of parameter. Each gives its check, its control in the inspector and its type in `params`. */
export const field = Object.fromEntries(BUILDERS.map((name) => [name, fields[name]])) as Pick<
  typeof fields,
  (typeof BUILDERS)[number]
>;

const plain = definersFor<Host>();

function checked<Spec extends Parameters<typeof checkNode>[0]>(spec: Spec, behaviour = "tick"): Spec {
  checkNode(spec, behaviour);
  return spec;
}

/** A leaf that may run for many ticks. It serves in trees, states and command sequences. */
export const defineAction: Definers<object>["defineAction"] = (spec) => made(plain.defineAction(checked(spec)));

/** A node with one child. */
export const defineDecorator: Definers<object>["defineDecorator"] = (spec) =>
  made(plain.defineDecorator(checked(spec)));

/** A node with any number of children. */
export const defineComposite: Definers<object>["defineComposite"] = (spec) =>
  made(plain.defineComposite(checked(spec)));

/** A leaf that answers at once and remembers nothing. */
export const defineCondition: Definers<object>["defineCondition"] = (spec) =>
  made(plain.defineCondition(checked(spec, "check")));

/** A pure function of expressions. One whose only parameter is an entity also reads as a property: `self.hunger`. */
export const defineFunction: Definers<object>["defineFunction"] = (spec) => {
  const name = requireText(spec, "name", /^[A-Za-z_]\w*$/, "a word of letters and digits");
  requireText(spec, "help", /\S/, "a sentence on what the function gives");
  requireFunction(spec, name, "call");
  const { params, returns } = spec;
  if (!Array.isArray(params) || ![returns, ...params.map((param) => param?.type)].every(isValueType)) {
    const types = VALUE_TYPES.map(quote).join(", ");
    throw new Error(`${quote(name)} needs "params", a list of { name, type }, and "returns". The types are ${types}.`);
  }
  const call: typeof spec.call = (context, ...values) => {
    const result = spec.call(context, ...values);
    if (isValueOf(returns, result)) return typeof result === "object" ? Object.assign({ z: 0 }, result) : result;
    throw new Error(`${name}() gave ${inWords(result)}, and must give ${typeInWords(returns)}.`);
  };
  return made(plain.defineFunction({ ...spec, call }));
};
