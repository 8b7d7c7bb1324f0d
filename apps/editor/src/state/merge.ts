import { type Document, isObject, type Json, Merger, own, sameJson } from "@rehearse/bt-core";

export const CLASH = Symbol("clash");

/**
 * Both sides' changes to a base, or CLASH where they changed one value differently. Objects merge by key, and a list
 * counts as one value. Undefined is an absent value.
 */
export function mergeJson(
  base: Json | undefined,
  ours: Json | undefined,
  theirs: Json | undefined,
): Json | undefined | typeof CLASH {
  if (sameJson(ours, base)) return theirs;
  if (sameJson(theirs, base) || sameJson(ours, theirs)) return ours;
  if (!isObject(ours) || !isObject(theirs)) return CLASH;
  const entries: [string, Json][] = [];
  for (const key of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
    const merged = mergeJson(isObject(base) ? own(base, key) : undefined, own(ours, key), own(theirs, key));
    if (merged === CLASH) return CLASH;
    if (merged !== undefined) entries.push([key, merged]);
  }
  return Object.fromEntries(entries);
}

type Side = Document | undefined;

/** For undo. Outside graphs, whose lists of children must fit their nodes, a list's items are told apart. */
export function mergeStep(base: Side, ours: Side, theirs: Side): ReturnType<typeof mergeJson> {
  const merged = mergeJson(base, ours, theirs);
  if (merged !== CLASH || !base || !ours || !theirs || "nodes" in ours) return merged;
  const merger = new Merger("ours");
  const byItem = merger.value(base, ours, theirs, []);
  return merger.clashes.length > 0 ? CLASH : byItem;
}
