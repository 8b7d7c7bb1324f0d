import { diffArrays } from "diff";
import { isList, isObject, type Json, sameJson } from "../documents/json.ts";

/** Beyond this many insertions and removals two lists are taken to have nothing in common, which bounds the work. */
const MOST_EDITS = 4000;

/** Whether a list is one value, as a point or a stub's results are, and not a collection of items. */
export function isOneValue(list: readonly Json[]): boolean {
  const words = list.filter((item) => typeof item === "string");
  return list.some((item) => typeof item === "number") || new Set(words).size < words.length;
}

/** How much of one item lives on in another, from 0 to 1. */
function likeness(a: Json | undefined, b: Json | undefined): number {
  if (isList(a) && isList(b)) return 0.5;
  if (!isObject(a) || !isObject(b)) return 0;
  if (typeof a.name === "string" && a.name === b.name) return 1;
  const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])];
  return (0.5 + keys.filter((key) => sameJson(a[key], b[key])).length) / (keys.length + 1);
}

/** Within a stretch that differs, pairs items in order with those that they were edited into. */
function pairEdited(
  before: readonly Json[],
  after: readonly Json[],
  olds: number[],
  news: number[],
  origins: number[],
): void {
  const isMoved = (index: number): boolean => before.some((item) => sameJson(item, after[index]));
  const candidates = olds.length > 0 ? news.filter((index) => !isMoved(index)) : [];
  if (candidates.length * olds.length > MOST_EDITS && candidates.length !== olds.length) return;
  for (const [at, index] of candidates.entries()) {
    const spare = olds.length - (candidates.length - at);
    const scored = olds
      .slice(0, Math.max(1, spare + 1))
      .map((old) => [likeness(before[old], after[index]), old] as const);
    const [score, old] = scored.reduce((best, each) => (each[0] > best[0] ? each : best), [0, -1]);
    const isOutdone = candidates
      .slice(at + 1, at + 1 - spare)
      .some((later) => likeness(before[old], after[later]) > score);
    if (score === 0 || isOutdone || (spare !== 0 && score < 0.3)) continue;
    origins[index] = old;
    olds.splice(0, olds.indexOf(old) + 1);
  }
}

/**
 * For each item of a list, the index that it had in an earlier version, edited or not, or -1 if it is new or has moved.
 * The indexes rise.
 */
export function align(before: readonly Json[], after: readonly Json[]): number[] {
  const origins = after.map(() => -1);
  const parts = diffArrays([...before], [...after], { comparator: sameJson, maxEditLength: MOST_EDITS }) ?? [
    { added: false, removed: true, count: before.length },
    { added: true, removed: false, count: after.length },
  ];
  let [old, index] = [0, 0];
  let [olds, news]: [number[], number[]] = [[], []];
  for (const { added, removed, count } of [...parts, { added: false, removed: false, count: 0 }]) {
    if (!added && !removed) {
      pairEdited(
        before,
        after,
        olds.filter((each) => !news.length || !after.some((item) => sameJson(item, before[each]))),
        news,
        origins,
      );
      [olds, news] = [[], []];
    }
    for (let step = 0; step < count; step++) {
      if (removed) olds.push(old++);
      else if (added) news.push(index++);
      else origins[index++] = old++;
    }
  }
  return origins;
}
