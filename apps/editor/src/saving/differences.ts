import { isObject, type Json, own, sameJson } from "@rehearse/bt-core";

const LONGEST_VALUE = 40;

function brief(value: Json | undefined): string {
  const text = JSON.stringify(value) ?? "absent";
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
}

/** Each value in which two versions of a document differ, as a line. */
export function differences(mine: Json | undefined, disk: Json | undefined, path: readonly string[] = []): string[] {
  if (sameJson(mine, disk)) return [];
  if (!isObject(mine) || !isObject(disk)) return [`${path.join(" › ")}: mine ${brief(mine)}, on disk ${brief(disk)}`];
  const keys = new Set([...Object.keys(mine), ...Object.keys(disk)]);
  return [...keys].flatMap((key) => differences(own(mine, key), own(disk, key), [...path, key]));
}
