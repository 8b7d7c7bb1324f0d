import { type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../basics/words.ts";
import type { Json, JsonPath } from "./json.ts";
import { LIMITS } from "./limits.ts";

export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

export interface JsonFault extends TextPlace {
  readonly message: string;
}

export type ParsedJson =
  | { readonly value: Json; readonly unkept: string | undefined; readonly fault?: undefined }
  | { readonly fault: JsonFault };

const SYNTAX_ADVICE: Readonly<Record<string, string>> = {
  InvalidSymbol: "This is not JSON. Text and keys need double quotes.",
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

class Refusal {
  constructor(
    readonly offset: number,
    readonly message: string,
  ) {}
}

/** Gives the line and column of offsets, both counted from 1. */
function placeFinder(text: string): (offset: number) => TextPlace {
  const starts = [0];
  for (const match of text.matchAll(/\r\n?|\n/g)) starts.push(match.index + match[0].length);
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
      onError(code, offset) {
        throw new Refusal(offset, SYNTAX_ADVICE[printParseErrorCode(code)] ?? "This is not valid JSON.");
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

/** Finds where paths lie in text that `parseJson` accepts. A path that is not there gives its nearest ancestor. */
export function pathFinder(text: string): (path: JsonPath) => TextPlace {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const placeOf = placeFinder(text);
  const indexes = new Map<Node, Map<unknown, Node>>();
  const propertyOf = (object: Node, key: string): Node | undefined => {
    const index = indexes.get(object) ?? new Map(object.children?.map((child) => [child.children?.[0]?.value, child]));
    indexes.set(object, index);
    return index.get(key);
  };
  return (path) => {
    let node = root;
    let offset = root?.offset ?? 0;
    for (const step of path) {
      const next = node?.type === "object" ? propertyOf(node, String(step)) : node?.children?.[Number(step)];
      if (!next) break;
      offset = next.offset;
      node = next.type === "property" ? next.children?.[1] : next;
    }
    return placeOf(offset);
  };
}
