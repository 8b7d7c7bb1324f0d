// A project's code is not type-checked on its way in, so what the types would catch is caught here.
import { type Fields, field, isObject, quote } from "@rehearse/bt-core";

const origins = new WeakMap<object, Error>();

/** An error whose stack leads to the call that made a definition. */
export function originOf(definition: object): Error | undefined {
  return origins.get(definition);
}

export function made<T extends object>(definition: T): T {
  origins.set(definition, new Error());
  return definition;
}

export function inWords(value: unknown): string {
  return typeof value === "string" ? quote(value) : isObject(value) ? "an object" : String(value);
}

export function requireText(spec: object, name: string, pattern: RegExp, what: string): string {
  const value = isObject(spec) ? spec[name] : undefined;
  if (typeof value === "string" && pattern.test(value)) return value;
  throw new Error(`The definition's ${quote(name)} must be ${what}, and is ${inWords(value)}.`);
}

export function requireFunction(spec: object, owner: string, name: string): void {
  const part = (spec as Record<string, unknown>)[name];
  if (typeof part !== "function") throw new Error(`${quote(owner)} needs a function ${quote(name)}.`);
  if (part.constructor.name === "AsyncFunction")
    throw new Error(
      `The ${name} of ${quote(owner)} is async, and must answer at once. An action waits by giving "running".`,
    );
}

const FIELD_KINDS = new Set(Object.keys(field));

/** `behaviour` names the function that a node of its family cannot do without. */
export function checkNode(
  spec: { readonly params?: Fields; readonly memory?: object; readonly label?: string },
  behaviour: string,
): void {
  const type = requireText(spec, "type", /^\S+$/, "one word");
  requireText(spec, "help", /\S/, "a sentence on what the node does");
  requireFunction(spec, type, behaviour);
  const { params = {}, memory = {}, label = "" } = spec;
  for (const [name, param] of Object.entries(params)) {
    if (!FIELD_KINDS.has(param?.kind))
      throw new Error(`The parameter ${quote(name)} of ${quote(type)} is no field. Write it as in field.number().`);
  }
  for (const [name, cell] of Object.entries(memory)) {
    if (!isObject(cell) || cell.lifetime === undefined)
      throw new Error(`The memory ${quote(name)} of ${quote(type)} is no cell. Write it as in remember.number().`);
  }
  for (const [, name = ""] of label.matchAll(/\{(\w+)\}/g)) {
    if (!Object.hasOwn(params, name))
      throw new Error(`The label of ${quote(type)} has {${name}}, which is none of its parameters.`);
  }
}
