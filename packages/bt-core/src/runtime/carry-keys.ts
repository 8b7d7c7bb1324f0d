// Gives agents their blackboard values: when they start, and when their graph or overrides change.
import { NONE, toValue, type Value } from "../basics/values.ts";
import { type Declaration, type Declarations, type DocumentKey, ownerOfKey } from "../documents/document.ts";
import { type Json, type JsonObject, own, sameJson } from "../documents/json.ts";
import { typedLiteralFault } from "../fields/literal-fault.ts";
import type { Host } from "../nodes/host.ts";
import type { Rename } from "../project/rename.ts";
import { parseStorageName, readColumn, storageName, writeColumn } from "./blackboard.ts";
import type { Frame } from "./frame.ts";
import type { Program } from "./program.ts";

/** A value as an override writes it, where an entity is a name that the host knows. */
export function overrideValue(key: Declaration, stored: Json | undefined, host: Host): Value {
  if (key.type === "entity" && typeof stored === "string") return host.named?.(stored) ?? NONE;
  // An override can outlive its key's type, and the default is then all that there is to go by.
  const fits = stored !== undefined && typedLiteralFault(key.type, stored) === undefined;
  return toValue(key.type, fits ? stored : key.default);
}

/** For each key of an old program, its name after the renames. */
export function renamedKeys(
  { keys }: Program,
  next: Program,
  graphs: readonly DocumentKey[],
  renames: readonly Rename[],
): Map<string, string> {
  const names = new Map([...keys.keys()].map((name) => [name, name]));
  for (const rename of renames) {
    if (rename.what !== "key" || !rename.graphs.some((graph) => graphs.includes(graph))) continue;
    for (const [original, name] of names) if (name === rename.from) names.set(original, rename.to);
  }
  // The renamed graph may have been held back at its last good version.
  for (const [original, name] of names) if (!next.keys.has(name)) names.set(original, original);
  return names;
}

export function renameOverrides(overrides: JsonObject, names: ReadonlyMap<string, string>): JsonObject {
  return Object.fromEntries(Object.entries(overrides).map(([name, value]) => [names.get(name) ?? name, value]));
}

/** An agent's values, by the storage name of the key that each now belongs to. */
export type KeptValues = ReadonlyMap<string, { readonly value: Value; readonly written: boolean }>;

/**
 * The values that play has written for an agent. A reload, which gives `names`, also keeps the entities that overrides
 * named, since the same name may mean another entity by now.
 */
export function keptValues(
  frame: Frame,
  slot: number,
  keys: Declarations,
  names?: ReadonlyMap<string, string>,
): KeptValues {
  const values = new Map<string, { value: Value; written: boolean }>();
  for (const key of keys.values()) {
    if (ownerOfKey(key.name) !== "agent") continue;
    const column = frame.blackboard.column(key);
    const written = column.written[slot] === 1;
    if (!written && !(names && key.type === "entity")) continue;
    const name = names?.get(key.name) ?? key.name;
    values.set(storageName({ name, type: key.type }), { value: readColumn(column, slot), written });
  }
  return values;
}

/** Each key takes what play wrote to it, or else its override, or else its default. */
export function fillKeys(frame: Frame, slot: number, keys: Declarations, values?: KeptValues): void {
  const overrides = frame.agents.overrides.get(slot);
  for (const key of keys.values()) {
    if (ownerOfKey(key.name) !== "agent") continue;
    const kept = values?.get(storageName(key));
    const value = kept?.value ?? overrideValue(key, own(overrides, key.name), frame.host);
    writeColumn(frame.blackboard.column(key), slot, value, kept?.written ?? false);
  }
}

/**
 * Does what `keptValues` and `fillKeys` do over a reload, for an agent without an order whose keys keep their names.
 * Only a key that is new or has a new default can change, so most edits leave nothing to do.
 */
export function planRefill(frame: Frame, before: Declarations, after: Declarations): (slot: number) => void {
  const refills = [...after.values()].flatMap((key) => {
    const old = before.get(key.name);
    const isNew = old?.type !== key.type;
    const stays = !isNew && (key.type === "entity" || sameJson(old.default, key.default));
    return stays || ownerOfKey(key.name) !== "agent" ? [] : { key, isNew, column: frame.blackboard.column(key) };
  });
  return (slot) => {
    for (const { key, isNew, column } of refills) {
      if (!isNew && column.written[slot] === 1) continue;
      const override = own(frame.agents.overrides.get(slot), key.name);
      writeColumn(column, slot, overrideValue(key, override, frame.host), false);
    }
  };
}

/**
 * Moves shared values to their new names, and drops those whose key is gone or has another type. `declared` are the
 * keys of the documents that now run, and `inProject` those of all. Gives the names of the values that were dropped for their type.
 */
export function carrySharedKeys(
  { blackboard }: Frame,
  renames: readonly Rename[],
  declared: readonly Declaration[],
  inProject: readonly Declaration[],
): string[] {
  const running = new Set(declared.map(({ name }) => name));
  const lasting = new Set([...declared, ...inProject.filter(({ name }) => !running.has(name))].map(storageName));
  const held = [...blackboard.shared].map(([stored, values]) => ({ ...parseStorageName(stored), values: [...values] }));
  const retyped: string[] = [];
  for (const values of blackboard.shared.values()) values.clear();
  for (const { name: original, type, values } of held) {
    const renamed = renames.reduce(
      (name, { what, from, to }) => (what === "key" && name === from ? to : name),
      original,
    );
    // Another game of the project may have renamed its own key of this name.
    const name = running.has(original) && !running.has(renamed) ? original : renamed;
    if (values.length === 0 || ownerOfKey(name) !== ownerOfKey(original)) continue;
    const stored = storageName({ name, type });
    if (lasting.has(stored)) for (const [holder, value] of values) blackboard.sharedNamed(stored).set(holder, value);
    else if (running.has(name)) retyped.push(name);
  }
  return retyped;
}
