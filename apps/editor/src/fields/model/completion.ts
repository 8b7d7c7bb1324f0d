import {
  checkExpression,
  type Declaration,
  entityProperties,
  type FunctionParameter,
  type FunctionType,
  nameFault,
  type Scope,
  tokensOf,
  VALUE_TYPES,
  type ValueType,
} from "@rehearse/bt-core";
import { matching } from "./matching.ts";

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  readonly help?: string;
  readonly role: ValueType | "function" | "word";
  /** The whole source once this is taken, and where the caret goes. */
  readonly source: string;
  readonly caret: number;
}

export interface Completions {
  /** What has been typed of the word. */
  readonly typed: string;
  /** Whether a dot or a quote shows that a word is wanted, although none has been begun. */
  readonly invited: boolean;
  readonly items: readonly Completion[];
}

type Candidate = Omit<Completion, "source" | "caret"> & { readonly insert?: string; readonly back?: number };

function signatureOf({ name, params }: FunctionType): string {
  return `${name}(${params.map((param) => param.name).join(", ")})`;
}

function declared({ name, type, help }: Declaration, detail: string = type): Candidate {
  return { label: name, detail, help, role: type };
}

const WORDS: readonly Candidate[] = [
  { label: "self", detail: "entity", help: "The agent that runs this graph.", role: "entity" },
  { label: "none", detail: "entity", help: "No entity.", role: "entity" },
  { label: "true", role: "boolean" },
  { label: "false", role: "boolean" },
  { label: "not", role: "word" },
];

const OPERATORS: readonly Candidate[] = [
  { label: "and", role: "word" },
  { label: "or", role: "word" },
];

function names({ parameters, keys, functions }: Scope): Candidate[] {
  const calls = [...functions.values()].filter(({ name }) => !parameters.has(name) && !keys.has(name));
  return [
    ...[...parameters.values()].map((parameter) => declared(parameter, `${parameter.type} parameter`)),
    ...[...keys.values()].filter(({ name }) => !parameters.has(name)).map((key) => declared(key)),
    ...WORDS,
    ...calls.map((call): Candidate => {
      const detail = `${signatureOf(call).slice(call.name.length)} → ${call.returns}`;
      const back = Math.min(call.params.length, 1);
      return { label: call.name, detail, help: call.help, role: "function", insert: `${call.name}()`, back };
    }),
  ];
}

/** Each of the scenario's spawns as the call that gives it, for one who types its bare name. */
function spawnCalls({ functions }: Scope, textsFor: (parameter: FunctionParameter) => readonly string[]): Candidate[] {
  const finder = [...functions.values()].find(
    ({ params, returns }) => returns === "entity" && params.length === 1 && params[0]?.vocabulary === "entity",
  );
  return (finder?.params ?? [])
    .flatMap(textsFor)
    .map((name) => ({ label: `${finder?.name}(${JSON.stringify(name)})`, detail: "spawn", role: "entity" }));
}

/** The text with what is in quotes blanked out, so that brackets and commas in it do not count. */
function withoutTexts(source: string): string {
  return tokensOf(source)
    .filter(({ kind }) => kind === "text")
    .reduce((text, { start, end }) => text.slice(0, start) + "#".repeat(end - start) + text.slice(end), source);
}

/** The value that the text ends in, such as `nearest("a")` or `target`. */
function lastValue(text: string): string {
  const plain = withoutTexts(text);
  let start = plain.length;
  for (let depth = 0; start > 0; start--) {
    const sign = plain[start - 1] as string;
    if (sign === ")") depth++;
    else if (sign === "(" && depth > 0) depth--;
    else if (depth === 0 && !/[\p{L}\p{N}_.]/u.test(sign)) break;
  }
  return text.slice(start);
}

function members(owner: string, scope: Scope): Candidate[] {
  if (owner === "team" || owner === "world") {
    const shared = [...scope.keys.values()].filter(({ name }) => name.startsWith(`${owner}.`));
    return shared.map((key) => ({ ...declared(key), label: key.name.slice(owner.length + 1) }));
  }
  const type = checkExpression(owner, "any", scope).term?.type;
  if (type !== "entity" && type !== "point") return [];
  const properties = type === "entity" ? entityProperties(scope) : [];
  return [
    ...properties.map(({ name, returns, help }) => ({ label: name, detail: returns, help, role: returns })),
    ...["x", "y", "z"].map((label): Candidate => ({ label, detail: "number", role: "number" })),
  ];
}

/** What could stand at the caret. `textsFor` gives the ids or words that a parameter takes in quotes. */
export function completionsAt(
  source: string,
  caret: number,
  scope: Scope,
  textsFor: (parameter: FunctionParameter) => readonly string[],
): Completions {
  const offer = (candidates: Candidate[], typed: string, start: number, end: number, invited: boolean): Completions => {
    const items = matching(candidates, typed).map(({ insert, back = 0, ...candidate }): Completion => {
      const called = candidate.role === "function" && source[end] === "(";
      const text = (called ? undefined : insert) ?? candidate.label;
      const after = start + text.length + (called ? 1 : -back);
      return { ...candidate, source: source.slice(0, start) + text + source.slice(end), caret: after };
    });
    return { typed, invited, items };
  };
  const before = source.slice(0, caret);
  // A text that is still open at the caret swallows whatever is added to it.
  const open = tokensOf(`${before} `).find(({ kind, end }) => kind === "text" && end > caret);
  if (open) {
    const quote = source[open.start] as string;
    const parameter = open.argumentOf && scope.functions.get(open.argumentOf.name)?.params[open.argumentOf.index];
    const texts = (parameter ? textsFor(parameter) : []).map((label): Candidate => {
      return { label, role: "text", insert: label.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`) + quote };
    });
    const rest = new RegExp(`^[^${quote}(),]*${quote}`).exec(source.slice(caret))?.[0] ?? "";
    return offer(texts, before.slice(open.start + 1), open.start + 1, caret + rest.length, true);
  }
  const typed = /[\p{L}\p{N}_]*$/u.exec(before)?.[0] ?? "";
  const start = caret - typed.length;
  const end = caret + (/^[\p{L}\p{N}_]*/u.exec(source.slice(caret))?.[0].length ?? 0);
  const lead = source.slice(0, start);
  if (/^\p{N}/u.test(typed)) return offer([], typed, start, end, false);
  if (lead.endsWith(".")) return offer(members(lastValue(lead.slice(0, -1)), scope), typed, start, end, true);
  const afterValue = /[\p{L}\p{N}_)"']\s*$/u.test(lead) && !/(^|[^\p{L}\p{N}_.])(and|or|not)\s+$/u.test(lead);
  const spawns = typed.length > 2 ? spawnCalls(scope, textsFor) : [];
  return offer(afterValue ? [...OPERATORS] : [...names(scope), ...spawns], typed, start, end, false);
}

/** The function whose brackets the caret is in, and which of its values is being written. */
export function callAt(source: string, caret: number, scope: Scope): { call: FunctionType; index: number } | undefined {
  const before = withoutTexts(source.slice(0, caret));
  const { argumentOf } = tokensOf(`${before} ""`).at(-1) ?? {};
  const call = argumentOf && scope.functions.get(argumentOf.name);
  return call && { call, index: argumentOf.index };
}

/** The undeclared key that an expression stumbles on, with the types that it could have, the likeliest first. */
export function missingKeyIn(
  source: string,
  type: ValueType | "any",
  scope: Scope,
): { name: string; types: ValueType[] } | undefined {
  const { fault } = checkExpression(source, type, scope);
  const token = tokensOf(source).find(({ kind, start }) => kind === "name" && start === fault?.start);
  const name = token && /^((team|world)\.)?[^.]*/.exec(token.text)?.[0];
  if (!name || nameFault(name) || scope.keys.has(name) || scope.parameters.has(name)) return undefined;
  // A bare function's name lacks its brackets, not a key.
  if (scope.functions.has(name)) return undefined;
  const faultAs = (guess: ValueType): string | undefined => {
    const key = { name, type: guess, default: undefined, help: undefined, document: "" };
    return checkExpression(source, type, { ...scope, keys: new Map(scope.keys).set(name, key) }).fault?.message;
  };
  if (faultAs("number") === fault?.message) return undefined;
  // An entity also serves as a point, so it is the safer guess of the two.
  const guesses: ValueType[] = ["number", "boolean", "entity", "point", "text"];
  return { name, types: [...new Set([...guesses.filter((guess) => !faultAs(guess)), ...VALUE_TYPES])] };
}
