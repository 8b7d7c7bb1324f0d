import { diffLines } from "diff";
import { textOf } from "../basics/phrase.ts";
import { quote } from "../basics/words.ts";
import { isError, type Problem } from "../documents/diagnostic.ts";
import type { Document } from "../documents/document.ts";
import { isObject, objectOr, sameJson } from "../documents/json.ts";
import { printDocument } from "../documents/print.ts";
import type { DocumentFile } from "../documents/read.ts";
import type { Manifest } from "../nodes/manifest.ts";
import { checkProject } from "../project/check-project.ts";
import { Project } from "../project/project.ts";
import { Merger } from "./merge.ts";
import { labelIn, placeOf } from "./places.ts";

export interface MergedFile {
  /** With conflicts, it has both sides between git's markers. */
  readonly text: string;
  /** A sentence each. */
  readonly conflicts: readonly string[];
}

export interface MergeOptions {
  readonly manifest: Manifest;
  /** A game's own checks. */
  readonly checkMore?: (project: Project) => readonly Problem[];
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

function mergedBy(merger: Merger, base: Document | undefined, ours: Document, theirs: Document): Document {
  const merged = merger.value(base, ours, theirs, []) as Document;
  if (!isObject(merged.layout)) return merged;
  const isLeft = (id: string): boolean =>
    !Object.hasOwn(objectOr(merged.nodes), id) &&
    [ours, theirs].some(({ nodes }) => Object.hasOwn(objectOr(nodes), id));
  return { ...merged, layout: Object.fromEntries(Object.entries(merged.layout).filter(([id]) => !isLeft(id))) };
}

/** The errors that neither side has. Those that come from seeing one document without the others are on a side too. */
function newErrors(merged: Document, sides: readonly Document[], { manifest, checkMore }: MergeOptions): Problem[] {
  const errorsOf = (document: Document): Problem[] => {
    const project = new Project([document], manifest);
    return [...checkProject(project), ...(checkMore?.(project) ?? [])].filter(isError);
  };
  // An item's index and the advice after the first sentence may differ for the same fault.
  const gist = ({ node, message }: Problem): string => `${node} ${message.replace(/\[\d+\]/g, "[]").split(/\. /)[0]}`;
  const known = new Set(sides.flatMap(errorsOf).map(gist));
  return errorsOf(merged).filter((error) => !known.has(gist(error)));
}

/** Nodes that run on both sides, or on the only side that has them, and that the result has cut off from the root. */
function cutOff(merged: Document, sides: readonly Document[], manifest: Manifest): string[] {
  const [shape, ...shapes] = [merged, ...sides].map((each) =>
    new Project([each], manifest).shapeOf(`${each.kind}:${each.id}`),
  );
  const isLoose = (id: string): boolean => !shape?.attached.has(id);
  return [...(shape?.nodes.keys() ?? [])].filter(
    (id) => isLoose(id) && shapes.every(({ nodes, attached }) => !nodes.has(id) || attached.has(id)),
  );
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
  const [forUs, forThem] = [new Merger("ours"), new Merger("theirs")];
  const merged = mergedBy(forUs, base.document, ...sides);
  const print = (document: Document): string => printDocument(document, manifest);
  if (forUs.clashes.length > 0) {
    // A node that only one side keeps needs the rest of that side round it.
    const isOfWholeNode = forUs.clashes.some(({ path }) => path[0] === "nodes" && path.length === 2);
    const [here, there] = isOfWholeNode ? sides : [merged, mergedBy(forThem, base.document, ...sides)];
    const text = withMarkers(print(here), print(there));
    return {
      text,
      conflicts: forUs.clashes.map(({ path, cause }) => `${textOf(placeOf(versions, path).words, quote)} ${cause}.`),
    };
  }
  const isNew = sides.every((side) => !sameJson(side, merged));
  const faults = [
    ...(isNew ? newErrors(merged, sides, options) : []).map(
      ({ node, message }) => `${node === undefined ? "" : `${quote(labelIn(versions, node))}: `}${message}`,
    ),
    ...cutOff(merged, sides, manifest)
      .slice(0, 1)
      .map((id) => `${quote(labelIn(versions, id))} would be cut off from the root.`),
  ];
  const conflicts = faults.map((fault) => `The two sides together are not valid. ${fault}`);
  return { text: faults.length > 0 ? withMarkers(print(sides[0]), print(sides[1])) : print(merged), conflicts };
}
