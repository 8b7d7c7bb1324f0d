// Tells what the editor and the disk each did to a document, in the words of the canvas and the forms.
import {
  field as build,
  type Document,
  describeValue,
  type Field,
  isExpression,
  isList,
  isObject,
  type Json,
  type JsonPath,
  labelIn,
  objectOr,
  own,
  type Project,
  placeOf,
  quote,
  sameJson,
  textOf,
  type Versions,
  valueAt,
} from "@rehearse/bt-core";
import { mergeVersions } from "../state/merge.ts";

const MOST_IN_A_LINE = 3;
const LONGEST_VALUE = 40;

function keysOf(...values: (Json | undefined)[]): string[] {
  return [...new Set(values.flatMap((value) => Object.keys(objectOr(value))))];
}

/** The innermost places at which two versions differ. A node that is added or removed is one place. */
function changedPaths(before: Json | undefined, after: Json | undefined, path: JsonPath): JsonPath[] {
  if (sameJson(before, after)) return [];
  if (isList(before) && isList(after) && before.length === after.length && before.every(isObject)) {
    return before.flatMap((item, index) => changedPaths(item, after[index], [...path, index]));
  }
  const isNode = path[0] === "nodes" && path.length === 2;
  const opens = (value: Json | undefined): boolean =>
    value === undefined ? !isNode : isObject(value) && !isExpression(value);
  const keys = opens(before) && opens(after) ? keysOf(before, after) : [];
  if (keys.length === 0) return [path];
  return keys.flatMap((key) => changedPaths(own(objectOr(before), key), own(objectOr(after), key), [...path, key]));
}

function wordsFor(versions: Versions, path: JsonPath): string {
  return textOf(placeOf(versions, path).words, quote);
}

function valueInWords(field: Field | undefined, value: Json | undefined): string {
  const text = describeValue(field ?? build.text({}), value);
  const shown = { "…": "nothing", true: "on", false: "off" };
  const brief = own(shown, text) ?? (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
  return typeof value === "string" && value !== "" ? quote(brief) : brief;
}

function deedAt(versions: Versions, base: Document | undefined, side: Document, path: JsonPath): string {
  const [before, after] = [valueAt(base, path), valueAt(side, path)];
  const { field } = placeOf(versions, path);
  const words = wordsFor(versions, path);
  if (path[0] === "layout") return "moved nodes";
  if (path[0] === "root") return `made ${quote(labelIn(versions, String(after)))} the root`;
  if (path[0] === "nodes" && path[2] === "children") return `rewired ${wordsFor(versions, path.slice(0, 2))}`;
  if (field?.kind === "list") {
    const gained = (isList(after) ? after.length : 0) - (isList(before) ? before.length : 0);
    if (gained === 0) return `changed ${words}`;
    return gained > 0 ? `added ${gained} to ${words}` : `removed ${-gained} from ${words}`;
  }
  if ((!field || field.kind === "record") && (before === undefined || after === undefined))
    return `${after === undefined ? "removed" : "added"} ${words}`;
  return `changed ${words} from ${valueInWords(field, before)} to ${valueInWords(field, after)}`;
}

function listed(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  const more = distinct.length - MOST_IN_A_LINE;
  return distinct.slice(0, MOST_IN_A_LINE).join("; ") + (more > 0 ? `; and ${more} more` : "");
}

/** A line for what each side did since the version that both began with, and one for where they clash. */
export function differences(
  project: Project,
  base: Document | undefined,
  mine: Document | undefined,
  disk: Document | undefined,
): string[] {
  const versions = { project, documents: [mine, disk, base].filter((document) => document !== undefined) };
  const deedsOf = (side: Document | undefined): string => {
    if (!side || !base) return side ? "created it" : "deleted it";
    const paths = changedPaths(base, side, []).sort((a, b) => Number(a[0] === "layout") - Number(b[0] === "layout"));
    return listed(paths.map((path) => deedAt(versions, base, side, path))) || "changed it back";
  };
  const merge = mergeVersions(base, mine, disk);
  const clashes = merge.fits ? [] : merge.clashes.map((path) => wordsFor(versions, path));
  return [
    `You ${deedsOf(mine)}.`,
    `On disk, someone ${deedsOf(disk)}.`,
    ...(clashes.length > 0 ? [`These clash at ${listed(clashes)}.`] : []),
    ...(merge.fits ? [] : merge.faults.slice(0, 1).map((fault) => `Together they are not valid. ${fault}`)),
  ];
}
