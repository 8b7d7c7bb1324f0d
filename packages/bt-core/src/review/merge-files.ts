import { diffLines } from "diff";
import { textOf } from "../basics/phrase.ts";
import { quote } from "../basics/words.ts";
import type { Document } from "../documents/document.ts";
import { printDocument } from "../documents/print.ts";
import type { DocumentFile } from "../documents/read.ts";
import { Project } from "../project/project.ts";
import { Merger } from "./merge.ts";
import { type MergeOptions, mergeDocuments, mergedBy } from "./merge-documents.ts";
import { placeOf } from "./places.ts";

export interface MergedFile {
  /** With conflicts, it has both sides between git's markers. */
  readonly text: string;
  /** A sentence each. */
  readonly conflicts: readonly string[];
}

const MOST_LINE_EDITS = 5000;

/** Two texts as one, with markers round each stretch in which they differ. */
function withMarkers(ours: string, theirs: string): string {
  const [a, b] = [ours, theirs].map((text) => (text === "" || text.endsWith("\n") ? text : `${text}\n`)) as [
    string,
    string,
  ];
  const parts = diffLines(a, b, { maxEditLength: MOST_LINE_EDITS }) ?? [
    { removed: true, added: false, value: a },
    { removed: false, added: true, value: b },
  ];
  let [text, here, there] = ["", "", ""];
  for (const { added, removed, value } of [...parts, { added: false, removed: false, value: "" }]) {
    if (removed) here += value;
    else if (added) there += value;
    else {
      text += (here + there === "" ? "" : `<<<<<<< ours\n${here}=======\n${there}>>>>>>> theirs\n`) + value;
      [here, there] = ["", ""];
    }
  }
  return text;
}

/** A base without a document is that of a file which both sides have added. */
export function mergeFiles(
  base: DocumentFile,
  ours: DocumentFile,
  theirs: DocumentFile,
  options: MergeOptions,
): MergedFile {
  const { manifest } = options;
  const hindrances = Object.entries({
    "Our side": ours,
    "Their side": theirs,
    ...(base.text.trim() !== "" && { "The base": base }),
  }).flatMap(([side, file]) => {
    if (file.refusal) return `${side} cannot be read. ${file.refusal.message}`;
    return file.unkept && file !== base
      ? `${side} has ${file.unkept}, which a merge would lose. Merge it by hand.`
      : [];
  });
  if (ours.text === theirs.text || base.text === theirs.text) return { text: ours.text, conflicts: [] };
  if (base.text === ours.text) return { text: theirs.text, conflicts: [] };
  if (hindrances.length > 0 || !ours.document || !theirs.document)
    return { text: withMarkers(ours.text, theirs.text), conflicts: hindrances };
  const sides = [ours.document, theirs.document] as const;
  const versions = {
    project: new Project([], manifest),
    documents: [...sides, ...(base.document ? [base.document] : [])],
  };
  const { merged, clashes, faults } = mergeDocuments(base.document, ...sides, options);
  const print = (document: Document): string => printDocument(document, manifest);
  if (clashes.length > 0) {
    // A node that only one side keeps needs the rest of that side round it.
    const isOfWholeNode = clashes.some(({ path }) => path[0] === "nodes" && path.length === 2);
    const [here, there] = isOfWholeNode ? sides : [merged, mergedBy(new Merger("theirs"), base.document, ...sides)];
    const text = withMarkers(print(here), print(there));
    return {
      text,
      conflicts: clashes.map(({ path, cause }) => `${textOf(placeOf(versions, path).words, quote)} ${cause}.`),
    };
  }
  const conflicts = faults.map((fault) => `The two sides together are not valid. ${fault}`);
  return { text: faults.length > 0 ? withMarkers(print(sides[0]), print(sides[1])) : print(merged), conflicts };
}
