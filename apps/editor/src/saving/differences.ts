// Tells what the editor and the disk each did to a document, in the words of the canvas and the forms.
import {
  field as build,
  type Difference,
  type Document,
  describeValue,
  diffDocuments,
  type Field,
  type Json,
  type JsonPath,
  own,
  type Project,
  placeOf,
  quote,
  sameJson,
  textOf,
  type Versions,
} from "@rehearse/bt-core";
import { mergeVersions } from "../state/merge.ts";

const MOST_IN_A_LINE = 3;
const LONGEST_VALUE = 40;

function wordsFor(versions: Versions, path: JsonPath): string {
  return textOf(placeOf(versions, path).words, quote);
}

function valueInWords(field: Field | undefined, value: Json | undefined): string {
  const text = describeValue(field ?? build.text({}), value);
  const shown = { "…": "nothing", true: "on", false: "off" };
  const brief = own(shown, text) ?? (text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text);
  return typeof value === "string" && value !== "" ? quote(brief) : brief;
}

/** A changed value is told as its form shows it, and all else as in the list of changes. */
function deedOf(versions: Versions, { words, path, values }: Difference): string {
  if (!values) return textOf(words, quote);
  const [before, after] = values.map((value) => valueInWords(placeOf(versions, path).field, value));
  return `${wordsFor(versions, path)} from ${before} to ${after}`;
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
    if (!side || !base) return side ? "created" : "deleted";
    const deeds = diffDocuments(project, base, side).map((difference) => deedOf(versions, difference));
    return listed(sameJson(base.layout, side.layout) ? deeds : [...deeds, "nodes moved"]) || "changed back";
  };
  const merge = mergeVersions(base, mine, disk);
  const clashes = merge.fits ? [] : merge.clashes.map((path) => wordsFor(versions, path));
  return [
    `Yours: ${deedsOf(mine)}.`,
    `On disk: ${deedsOf(disk)}.`,
    ...(clashes.length > 0 ? [`These clash at ${listed(clashes)}.`] : []),
    ...(merge.fits ? [] : merge.faults.slice(0, 1).map((fault) => `Together they are not valid. ${fault}`)),
  ];
}
