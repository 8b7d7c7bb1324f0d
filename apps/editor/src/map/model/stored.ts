// Between poses and what a file holds, which may be wrong in any way and is kept as it is unless it is edited.
import {
  type Fields,
  type FilledFields,
  fillFields,
  freeName,
  type Json,
  type JsonObject,
  type ListField,
  literalFault,
  objectOr,
  own,
  type RecordField,
  valueAt,
} from "@rehearse/bt-core";
import { type Pose, rounded } from "./geometry.ts";
import { type Content, listAt } from "./things.ts";

/** A record in which defaults stand in for whatever is wrong. */
export function readRecord<F extends Fields>(fields: F, stored: Json | undefined): FilledFields<F> {
  const sound = Object.entries(objectOr(stored)).filter(([name, value]) => {
    const field = own(fields, name);
    return field && value !== undefined && !literalFault(field, value);
  });
  return fillFields(fields, Object.fromEntries(sound));
}

export function readItem<F extends Fields>(list: ListField<RecordField<F>>, stored: Json | undefined): FilledFields<F> {
  return readRecord<F>(list.item.fields, stored);
}

/** Undefined takes an entry out. */
export function withEntries(stored: Json | undefined, entries: JsonObject): JsonObject {
  const all = Object.entries({ ...objectOr(stored), ...entries });
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

/** The numbers that differ, of which those named in `optional` are left out at 0. */
export function changedNumbers<Name extends string>(
  from: Readonly<Record<Name, number>>,
  to: Readonly<Record<Name, number>>,
  optional: readonly string[] = [],
): JsonObject {
  return Object.fromEntries(
    (Object.keys(to) as Name[])
      .filter((name) => rounded(from[name]) !== rounded(to[name]))
      .map((name) => [name, rounded(to[name]) === 0 && optional.includes(name) ? undefined : rounded(to[name])]),
  );
}

export function pointOf({ x, y, z }: Pick<Pose, "x" | "y" | "z">): number[] {
  return (rounded(z) === 0 ? [x, y] : [x, y, z]).map(rounded);
}

function plotNumbers({ x, y, z, width, height, angle }: Pose): Record<keyof Pose, number> {
  return { x: x - width / 2, y: y - height / 2, width, height, angle, z };
}

export function writePlot(stored: Json, from: Pose, to: Pose): JsonObject {
  return withEntries(stored, changedNumbers(plotNumbers(from), plotNumbers(to), ["angle", "z"]));
}

export function newPlot(pose: Pose, entries: JsonObject = {}): JsonObject {
  const nowhere = { x: Infinity, y: Infinity, z: 0, width: Infinity, height: Infinity, angle: 0 };
  return withEntries(entries, changedNumbers(nowhere, plotNumbers(pose)));
}

export function writeSpot(stored: Json, from: Pose, to: Pose): JsonObject {
  const moved = String(pointOf(from)) !== String(pointOf(to));
  return withEntries(stored, {
    ...(moved && { position: pointOf(to) }),
    ...changedNumbers({ heading: from.angle }, { heading: to.angle }, ["heading"]),
  });
}

/** The name, or else the first like it that no item of the list has. */
export function nameFreeIn(name: string, content: Content, list: string): string {
  const taken = new Set(listAt(content, [list]).map((item) => valueAt(item, ["name"])));
  return freeName(name, (each) => taken.has(each));
}

export function withFreeName(stored: Json, content: Content, list: string): Json {
  const { name } = objectOr(stored);
  return typeof name === "string" && name !== ""
    ? withEntries(stored, { name: nameFreeIn(name, content, list) })
    : stored;
}
