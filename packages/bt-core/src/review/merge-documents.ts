// The one merge of documents, for git's merge driver, a change on disk under unsaved edits, and undo.
import { quote } from "../basics/words.ts";
import { isError, type Problem } from "../documents/diagnostic.ts";
import type { Document } from "../documents/document.ts";
import { isObject, objectOr, sameJson } from "../documents/json.ts";
import type { Manifest } from "../nodes/manifest.ts";
import { checkProject } from "../project/check-project.ts";
import { Project } from "../project/project.ts";
import { type Clash, Merger } from "./merge.ts";
import { labelIn } from "./places.ts";

export interface MergeOptions {
  readonly manifest: Manifest;
  /** A game's own checks. */
  readonly checkMore?: (project: Project) => readonly Problem[];
}

export interface MergedDocument {
  /** It has our side where the two clash. */
  readonly merged: Document;
  readonly clashes: readonly Clash[];
  /** What is wrong with a result that has no clashes, though neither side has that fault. A sentence each. */
  readonly faults: readonly string[];
}

export function mergedBy(merger: Merger, base: Document | undefined, ours: Document, theirs: Document): Document {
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

export function mergeDocuments(
  base: Document | undefined,
  ours: Document,
  theirs: Document,
  options: MergeOptions,
): MergedDocument {
  const sides = [ours, theirs];
  const merger = new Merger("ours");
  const merged = mergedBy(merger, base, ours, theirs);
  const { clashes } = merger;
  if (clashes.length > 0 || sides.some((side) => sameJson(side, merged))) return { merged, clashes, faults: [] };
  const versions = { project: new Project([], options.manifest), documents: base ? [...sides, base] : sides };
  const faults = [
    ...newErrors(merged, sides, options).map(
      ({ node, message }) => `${node === undefined ? "" : `${quote(labelIn(versions, node))}: `}${message}`,
    ),
    ...cutOff(merged, sides, options.manifest)
      .slice(0, 1)
      .map((id) => `${quote(labelIn(versions, id))} would be cut off from the root.`),
  ];
  return { merged, clashes, faults };
}
