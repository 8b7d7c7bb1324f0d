import { createScanner, printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../basics/words.ts";
import type { Json, JsonPath } from "./json.ts";
import { LIMITS } from "./limits.ts";

export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

interface JsonFault extends TextPlace {
  readonly message: string;
}

export type ParsedJson =
  | { readonly value: Json; readonly unkept: string | undefined; readonly fault?: undefined }
  | { readonly fault: JsonFault };

const SYNTAX_ADVICE: Readonly<Record<string, string>> = {
  InvalidNumberFormat: "This number is malformed.",
  PropertyNameExpected: "A key in double quotes is expected here.",
  ValueExpected: "A value is expected here.",
  ColonExpected: "A colon is missing after the key.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: "A closing } is missing. The file may have been cut short.",
  CloseBracketExpected: "A closing ] is missing. The file may have been cut short.",
  EndOfFileExpected: "There is more text after the end of the document. Remove it.",
  UnexpectedEndOfComment: "This comment is never closed.",
  UnexpectedEndOfString: "This text has no closing quote.",
  UnexpectedEndOfNumber: "This number is cut short.",
  InvalidUnicode: "A \\u escape needs four hexadecimal digits.",
  InvalidEscapeCharacter: "This backslash starts no escape. Write \\\\ for a backslash.",
  InvalidCharacter: "Text cannot hold a raw tab or control character. Write it as an escape, such as \\t.",
};

function syntaxAdvice(code: string, written: string, isLast: boolean): string {
  if (code !== "InvalidSymbol") return SYNTAX_ADVICE[code] ?? "This is not valid JSON.";
  if (isLast && ["true", "false", "null", "-"].some((word) => word.startsWith(written)))
    return "The file ends in the middle of a value. It may have been cut short.";
  if (written.startsWith("```")) return "This is a Markdown code fence, not JSON. Remove it, and the one at the end.";
  if (/^(-|NaN|Infinity)$/.test(written)) return "This is not a number that JSON can hold. Write it in digits.";
  const [odd] = /^[\p{Z}\p{C}]/u.exec(written) ?? [];
  const point = odd?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  if (point) return `There is an invisible character here (U+${point}), as copied text can have. Remove it.`;
  return `${quote(written)} is not JSON. Text and keys need straight double quotes.`;
}

class Refusal {
  constructor(
    readonly offset: number,
    readonly message: string,
  ) {}
}

/** Gives the line and column of offsets, both counted from 1. */
function placeFinder(text: string): (offset: number) => TextPlace {
  const starts = [0];
  for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text); ) starts.push(lineEnd.lastIndex);
  return (offset) => {
    let low = 0;
    for (let high = starts.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 };
  };
}

function build(text: string): { value: Json; unkept: string | undefined } {
  const top: Json[] = [];
  const open: (Json[] | Record<string, Json>)[] = [top];
  let key = "";
  let unkept: string | undefined;
  const add = (value: Json): void => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (container: Json[] | Record<string, Json>, offset: number): undefined => {
    if (open.length > LIMITS.depth)
      throw new Refusal(offset, `Nesting is over the limit of ${LIMITS.depth} levels deep.`);
    add(container);
    open.push(container);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(name, offset) {
        if (name === "__proto__") throw new Refusal(offset, 'The key "__proto__" is not allowed. Rename it.');
        if (Object.hasOwn(open.at(-1) ?? top, name)) {
          throw new Refusal(offset, `Duplicate key ${quote(name)}. Remove or rename one of the two.`);
        }
        key = name;
      },
      onLiteralValue(value: Json, offset, length) {
        if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
          const written = text.slice(offset, offset + length);
          if (!Number.isFinite(value)) {
            throw new Refusal(offset, `The number ${quote(written)} of ${quote(key)} is out of range.`);
          }
          if (/^-?\d+$/.test(written) && written !== String(value)) unkept ??= "a number too long to keep exactly";
        }
        add(value === 0 ? 0 : value);
      },
      onComment() {
        unkept = "comments";
      },
      onError(code, offset, length) {
        const end = offset + length;
        throw new Refusal(
          offset,
          syntaxAdvice(printParseErrorCode(code), text.slice(offset, end), end === text.length),
        );
      },
    },
    { allowTrailingComma: true },
  );
  return { value: top[0] ?? null, unkept };
}

/** Reads JSON that may have comments and trailing commas. `unkept` names what printing it again would lose. */
export function parseJson(text: string): ParsedJson {
  try {
    if (text.trim() === "") throw new Refusal(0, "The file is empty. Restore it or delete it.");
    return build(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const marker = /^(<{7}|={7}|>{7})(\s|$)/m.exec(text);
    const { offset, message } = marker
      ? new Refusal(marker.index, "The file has merge-conflict markers. Finish the merge, then remove them.")
      : error;
    return { fault: { ...placeFinder(text)(offset), message } };
  }
}

/** Where an entry of an object or a list begins, and where its value does. */
type Entries = Map<string, readonly [entry: number, value: number]>;

/** The entries of the container at an offset. What lies inside them is passed over, which keeps a huge file cheap. */
function entriesAt(text: string, offset: number): Entries {
  const entries: Entries = new Map();
  const list = text[offset] === "[";
  if (!list && text[offset] !== "{") return entries;
  const scanner = createScanner(text, true);
  const next = (): string | undefined => {
    scanner.scan();
    return text[scanner.getTokenOffset()];
  };
  const ends = (token: string | undefined): boolean => token === undefined || token === "]" || token === "}";
  scanner.setPosition(offset + 1);
  for (let token = next(); !ends(token); token = next()) {
    if (token === ",") continue;
    const start = scanner.getTokenOffset();
    const key = list ? String(entries.size) : scanner.getTokenValue();
    if (!list && next() === ":") token = next();
    entries.set(key, [start, scanner.getTokenOffset()]);
    for (let depth = Number(token === "[" || token === "{"); depth > 0; ) {
      token = next();
      depth += Number(token === "[" || token === "{") - Number(ends(token));
    }
  }
  return entries;
}

/** Finds where paths lie in text that `parseJson` accepts. A path that is not there gives its nearest ancestor. */
export function pathFinder(text: string): (path: JsonPath) => TextPlace {
  const scanner = createScanner(text, true);
  scanner.scan();
  const top = scanner.getTokenOffset();
  const placeOf = placeFinder(text);
  const containers = new Map<number, Entries>();
  return (path) => {
    let [entry, value] = [top, top];
    for (const step of path) {
      const entries = containers.get(value) ?? entriesAt(text, value);
      containers.set(value, entries);
      const found = entries.get(String(step));
      if (!found) break;
      [entry, value] = found;
    }
    return placeOf(entry);
  };
}
