import { isObject, type Json, own, sameJson } from "@rehearse/bt-core";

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
