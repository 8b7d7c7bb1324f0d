import { useState } from "react";

/** Keys for the rows of named entries. An entry that is renamed keeps its row, unfolded and with the focus. */
export function useRowKeys(names: readonly string[]): ReadonlyMap<string, number> {
  const [keys, setKeys] = useState(() => new Map(names.map((name, index) => [name, index])));
  const present = new Set(names);
  const come = names.filter((name) => !keys.has(name));
  const gone = [...keys].filter(([name]) => !present.has(name));
  if (come.length + gone.length === 0) return keys;
  const renamed = come.length === 1 && gone.length === 1 ? gone[0]?.[1] : undefined;
  const free = Math.max(-1, ...keys.values()) + 1;
  const next = new Map(names.map((name, index) => [name, keys.get(name) ?? renamed ?? free + index]));
  setKeys(next);
  return next;
}
