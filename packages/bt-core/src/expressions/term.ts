import type { Value, ValueType } from "../basics/values.ts";
import type { Declaration, Declarations } from "../documents/document.ts";
import type { FunctionType } from "../nodes/manifest.ts";

/** A type-checked expression. It can name only keys, parameters and defined functions, so it reaches nothing else. */
export type Term = { readonly type: ValueType } & (
  | { readonly op: "literal"; readonly value: Value }
  | { readonly op: "self" }
  | { readonly op: "key"; readonly key: Declaration }
  | { readonly op: "parameter"; readonly name: string }
  | { readonly op: "call"; readonly name: string; readonly args: readonly Term[]; readonly isDotted?: true }
  | { readonly op: "axis"; readonly axis: "x" | "y" | "z"; readonly of: Term }
  | { readonly op: "locate" | "spell" | "not" | "negate"; readonly of: Term }
  | { readonly op: "binary"; readonly operator: string; readonly left: Term; readonly right: Term }
  | { readonly op: "if"; readonly test: Term; readonly yes: Term; readonly no: Term }
);

/** What the names in an expression can mean. */
export interface Scope {
  readonly parameters: Declarations;
  readonly keys: Declarations;
  readonly functions: ReadonlyMap<string, FunctionType>;
}

const RESERVED_NAMES: readonly string[] = [
  ...["self", "none", "team", "world", "true", "false", "and", "or", "not"],
  ...["null", "this", "__proto__"],
];

/** Why a key or parameter cannot have this name. */
export function nameFault(name: string, owners: readonly string[] = ["", "team.", "world."]): string | undefined {
  const owner = /^(team|world)\./.exec(name)?.[0] ?? "";
  const bare = name.slice(owner.length);
  if (!owners.includes(owner)) return owner ? `It cannot start with "${owner}".` : `It must start with "${owners[0]}".`;
  if (RESERVED_NAMES.includes(bare)) return `"${bare}" is a reserved word.`;
  if (/^[\p{L}_][\p{L}\p{N}_]*$/u.test(bare)) return undefined;
  return "Use letters, digits and _, and start with a letter, so that an expression can name it.";
}

/** The functions that also read as properties of an entity. */
export function entityProperties(scope: Scope): FunctionType[] {
  return [...scope.functions.values()].filter(({ params }) => params.length === 1 && params[0]?.type === "entity");
}
