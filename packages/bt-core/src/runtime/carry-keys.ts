// Gives agents their blackboard values: when they start, and when their graph or overrides change.
import { NONE, toValue, type Value } from "../basics/values.ts";
import { type Declaration, type Declarations, type DocumentKey, ownerOfKey } from "../documents/document.ts";
import { type Json, type JsonObject, own } from "../documents/json.ts";
import type { Host } from "../nodes/host.ts";
import type { Rename } from "../project/rename.ts";
import { readColumn, storageName, writeColumn } from "./blackboard.ts";
import type { Frame } from "./frame.ts";
import type { Program } from "./program.ts";

/** A value as an override writes it, where an entity is a name that the host knows. */
export function overrideValue(key: Declaration, stored: Json | undefined, host: Host): Value {
  if (key.type === "entity" && typeof stored === "string") return host.named?.(stored) ?? NONE;
  return toValue(key.type, stored ?? key.default);
}

/** For each key of an old program, its name after the renames. */
export function renamedKeys(
  { keys }: Program,
  graphs: readonly DocumentKey[],
  renames: readonly Rename[],
): Map<string, string> {
  const names = new Map([...keys.keys()].map((name) => [name, name]));
  for (const rename of renames) {
    if (rename.what !== "key" || !rename.graphs.some((graph) => graphs.includes(graph))) continue;
    for (const [original, name] of names) if (name === rename.from) names.set(original, rename.to);
  }
  return names;
}

export function renameOverrides(overrides: JsonObject, names: ReadonlyMap<string, string>): JsonObject {
  return Object.fromEntries(Object.entries(overrides).map(([name, value]) => [names.get(name) ?? name, value]));
}

/** The values that play has written for an agent, by the storage name of the key that each now belongs to. */
export function writtenValues(
  frame: Frame,
  slot: number,
  keys: Declarations,
  names?: ReadonlyMap<string, string>,
): Map<string, Value> {
  const values = new Map<string, Value>();
  for (const key of keys.values()) {
    const column = ownerOfKey(key.name) === "agent" ? frame.blackboard.column(key) : undefined;
    const name = names?.get(key.name) ?? key.name;
    if (column?.written[slot]) values.set(storageName({ name, type: key.type }), readColumn(column, slot));
  }
  return values;
}

/** Each key takes what play wrote to it, or else its override, or else its default. */
export function fillKeys(frame: Frame, slot: number, keys: Declarations, written?: ReadonlyMap<string, Value>): void {
  const overrides = frame.agents.overrides.get(slot);
  for (const key of keys.values()) {
    if (ownerOfKey(key.name) !== "agent") continue;
    const kept = written?.get(storageName(key));
    const value = kept ?? overrideValue(key, own(overrides, key.name), frame.host);
    writeColumn(frame.blackboard.column(key), slot, value, kept !== undefined);
  }
}

/** Moves shared values to their new names, and drops those of keys that changed type. */
export function carrySharedKeys(
  { blackboard }: Frame,
  renames: readonly Rename[],
  retyped: readonly Declaration[],
): void {
  for (const { what, from, to } of renames) {
    if (what !== "key" || ownerOfKey(from) === "agent") continue;
    for (const [name, values] of [...blackboard.shared].filter(([stored]) => stored.startsWith(`${from} `))) {
      const moved = blackboard.sharedNamed(to + name.slice(from.length));
      if (ownerOfKey(from) === ownerOfKey(to)) for (const [holder, value] of values) moved.set(holder, value);
      values.clear();
    }
  }
  for (const key of retyped) blackboard.shared.get(storageName(key))?.clear();
}
