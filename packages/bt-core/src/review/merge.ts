// A three-way merge of documents: by node id, by field, and by place in a list.

import { isList, isObject, type Json, type JsonPath, objectOr, own, sameJson } from "../documents/json.ts";
import { align, isOneValue } from "./align.ts";

type Value = Json | undefined;

export interface Clash {
  readonly path: JsonPath;
  /** Goes on from the place's name. */
  readonly cause: string;
}

/** One side's version of a list, against the base. */
interface ListEdit {
  /** What has become of each item of the base that is still in its place. */
  readonly stays: ReadonlyMap<number, Json>;
  /** What has been put before the item of the base with this index, or at its end. */
  readonly before: ReadonlyMap<number, Json[]>;
}

function editOf(base: readonly Json[], side: readonly Json[]): ListEdit {
  const [stays, before] = [new Map<number, Json>(), new Map<number, Json[]>()];
  let gap = 0;
  for (const [index, origin] of align(base, side).entries()) {
    const item = side[index] as Json;
    if (origin < 0) before.set(gap, [...(before.get(gap) ?? []), item]);
    else stays.set(origin, item);
    gap = origin < 0 ? gap : origin + 1;
  }
  return { stays, before };
}

/** Where a side has moved an item of the base to, if it has. */
function gapOfMoved({ stays, before }: ListEdit, item: Json, index: number): number | undefined {
  return stays.has(index)
    ? undefined
    : [...before].find(([, items]) => items.some((each) => sameJson(each, item)))?.[0];
}

/** Merges two sides. Where they clash it takes the one that it favours, and notes the place. */
export class Merger {
  readonly clashes: Clash[] = [];

  constructor(private readonly favours: "ours" | "theirs") {}

  private clash<T>(path: JsonPath, cause: string, ours: T, theirs: T): T {
    this.clashes.push({ path, cause });
    return this.favours === "ours" ? ours : theirs;
  }

  private list(base: readonly Json[], ours: readonly Json[], theirs: readonly Json[], path: JsonPath): readonly Json[] {
    const [a, b] = [editOf(base, ours), editOf(base, theirs)];
    const isOrder = path.at(-1) === "children";
    const whole = (cause: string): readonly Json[] => this.clash(path, cause, ours, theirs);
    for (const [index, item] of base.entries()) {
      const [here, there] = [gapOfMoved(a, item, index), gapOfMoved(b, item, index)];
      if (here === there) continue;
      const other = here === undefined ? a : b;
      if (here !== undefined && there !== undefined) return whole("has an item that each side moves to another place");
      if (!sameJson(other.stays.get(index), item))
        return whole("has an item that one side moves, and the other changes or removes");
    }
    const merged: Json[] = [];
    for (let index = 0; index <= base.length; index++) {
      const [here = [], there = []] = [a.before.get(index), b.before.get(index)];
      if (isOrder && here.length > 0 && there.length > 0 && !sameJson(here, there))
        return whole("gets different children in the same place from each side, so their order is open");
      merged.push(...here, ...there.filter((item) => !here.some((each) => sameJson(each, item))));
      const item =
        index < base.length
          ? this.value(base[index], a.stays.get(index), b.stays.get(index), [...path, index])
          : undefined;
      if (item !== undefined) merged.push(item);
    }
    return merged;
  }

  /** Undefined is an absent value. */
  value(base: Value, ours: Value, theirs: Value, path: JsonPath): Value {
    if (sameJson(ours, base)) return theirs;
    if (sameJson(theirs, base) || sameJson(ours, theirs)) return ours;
    // Where a node lies is nothing to stop a merge for.
    if (path[0] === "layout" && path.length === 2) return ours ?? theirs;
    // A node or an item is there or not, while other containers are only left out for being empty.
    const isThing = typeof path.at(-1) === "number" || (path.length === 2 && path[0] !== "layout");
    const present = [base, ours, theirs].filter((value) => value !== undefined);
    if (
      (ours === undefined || theirs === undefined) &&
      (isThing || present.some((value) => typeof value !== "object" || (isObject(value) && "expr" in value)))
    )
      return this.clash(path, "is changed on one side and removed on the other", ours, theirs);
    const isRetyped =
      path[0] === "nodes" && path.length === 2 && objectOr(ours).type !== objectOr(theirs).type && base === undefined;
    if (present.every(isObject) && !isRetyped) {
      const [old, a, b] = [objectOr(base), objectOr(ours), objectOr(theirs)];
      const entries = [...new Set([...Object.keys(a), ...Object.keys(b)])].map(
        (key) => [key, this.value(own(old, key), own(a, key), own(b, key), [...path, key])] as const,
      );
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    if (present.every((value) => isList(value) && !isOneValue(value))) {
      const [old, a, b] = [base, ours, theirs].map((value) => (isList(value) ? value : [])) as [Json[], Json[], Json[]];
      return this.list(old, a, b, path);
    }
    return this.clash(path, "is changed differently on each side", ours, theirs);
  }
}
