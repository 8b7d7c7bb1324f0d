// Says which values made an expression come out as it did.

import { type Entity, NONE, type Value } from "../basics/values.ts";
import type { Host } from "../nodes/host.ts";
import { type Bindings, bindTerm, spell } from "./bind.ts";
import type { Term } from "./term.ts";

const RANKS = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];
const TIGHTEST = RANKS.length;
const WORDS: Readonly<Record<string, string>> = { "&&": "and", "||": "or" };
const OPPOSITES: Readonly<Record<string, string>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "==": "!=",
  "!=": "==",
};
const MIRRORED: Readonly<Record<string, string>> = { "<": ">", "<=": ">=", ">": "<", ">=": "<=" };

/** A term as source text. It is put in brackets if it binds less tightly than `least`. */
export function printTerm(term: Term, least = -1): string {
  const bracketed = (text: string, rank: number): string => (rank < least ? `(${text})` : text);
  switch (term.op) {
    case "literal":
      return term.type === "entity" ? "none" : JSON.stringify(term.value);
    case "self":
      return "self";
    case "key":
      return term.key.name;
    case "parameter":
      return term.name;
    case "call":
      if (term.isDotted) return `${printTerm(term.args[0] as Term, TIGHTEST)}.${term.name}`;
      return `${term.name}(${term.args.map((arg) => printTerm(arg)).join(", ")})`;
    case "axis":
      return `${printTerm(term.of, TIGHTEST)}.${term.axis}`;
    case "not":
    case "negate":
      return `${term.op === "not" ? "not " : "-"}${printTerm(term.of, TIGHTEST)}`;
    case "if":
      return bracketed(`${printTerm(term.test, 0)} ? ${printTerm(term.yes, 0)} : ${printTerm(term.no)}`, -1);
    case "binary": {
      const rank = RANKS.findIndex((operators) => operators.includes(term.operator));
      const operator = WORDS[term.operator] ?? term.operator;
      return bracketed(`${printTerm(term.left, rank)} ${operator} ${printTerm(term.right, rank + 1)}`, rank);
    }
    default:
      return printTerm(term.of, least);
  }
}

/** A number with one decimal, or with as many more as it takes to stay on its side of a bound. */
export function spellBeside(value: number, bound: number): string {
  for (let decimals = 1; decimals <= 12; decimals++) {
    const rounded = Number(value.toFixed(decimals));
    if (Math.sign(rounded - bound) === Math.sign(value - bound)) return String(rounded);
  }
  return String(value);
}

function isConstant(term: Term): boolean {
  return term.op === "literal" || (term.op === "negate" && isConstant(term.of));
}

/** A value as a designer would write it, and an entity by what the game calls it. */
export function spellValue({ type }: Pick<Term, "type">, value: Value, host: Host): string {
  if (type === "text") return JSON.stringify(value);
  if (type !== "entity") return spell(value);
  return value === NONE ? "none" : (host.labelOf?.(value as Entity) ?? `#${value}`);
}

function explainComparison(term: Term & { op: "binary" }, wanted: boolean, bindings: Bindings<Host>): string {
  const swaps = isConstant(term.left) && !isConstant(term.right);
  const [subject, bound] = swaps ? [term.right, term.left] : [term.left, term.right];
  const asWritten = (swaps && MIRRORED[term.operator]) || term.operator;
  const operator = wanted ? asWritten : (OPPOSITES[asWritten] as string);
  const [value, limit] = [bindTerm(subject, bindings)(), bindTerm(bound, bindings)()];
  const { host } = bindings.context;
  const isNumber = subject.type === "number";
  // The bound is rounded only where that cannot put it on the value's other side.
  const limitText = isNumber && spell(limit) === spell(value) ? String(limit) : spellValue(bound, limit, host);
  const valueText = isNumber ? spellBeside(value as number, Number(limitText)) : spellValue(subject, value, host);
  const needs = isConstant(bound) ? limitText : `${limitText} (${printTerm(bound)})`;
  const was = `${printTerm(subject)} was ${valueText}`;
  if (bindTerm(term, bindings)() !== wanted) return `${was}, needs ${operator} ${needs}`;
  return operator === "==" && isConstant(bound) ? was : `${was}, which is ${operator} ${needs}`;
}

/** In the function's own words, or else by the numbers that it was given. */
function explainCall(term: Term & { op: "call" }, bindings: Bindings<Host>): string {
  const answer = `${printTerm(term)} was ${bindTerm(term, bindings)()}`;
  const values = term.args.map((arg) => bindTerm(arg, bindings)());
  const numbers = term.args.flatMap((arg, index) =>
    arg.type === "number" && !isConstant(arg) ? `${printTerm(arg)} was ${spell(values[index] as Value)}` : [],
  );
  const cause = bindings.functions.get(term.name)?.explain?.(bindings.context, ...values) ?? numbers.join(", ");
  return cause === "" ? answer : `${answer}: ${cause}`;
}

/** The values that decide a boolean term now, such as "speed was 2, needs > 3". It reads only what the term would. */
export function explainTest(term: Term, bindings: Bindings<Host>, wanted = true): string {
  const explain = (part: Term): string => explainTest(part, bindings, wanted);
  const holds = (part: Term): boolean => bindTerm(part, bindings)() === true;
  if (term.op === "not") return explainTest(term.of, bindings, !wanted);
  if (term.op === "if") return explain(holds(term.test) ? term.yes : term.no);
  if (term.op === "literal") return `it is set to ${term.value}`;
  if (term.op === "call") return explainCall(term, bindings);
  if (term.op !== "binary") return `${printTerm(term)} was ${holds(term)}`;
  if (term.operator in OPPOSITES) return explainComparison(term, wanted, bindings);
  const decides = term.operator === "||";
  if (holds(term.left) === decides) return explain(term.left);
  return holds(term.right) === decides ? explain(term.right) : `${explain(term.left)}; ${explain(term.right)}`;
}
