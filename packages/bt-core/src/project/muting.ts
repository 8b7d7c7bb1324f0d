import type { GraphShape } from "./graph-shape.ts";

/** The running nodes that are silenced: by their own mute or an ancestor's, or by the solo of another branch. */
export function mutedNodes({ nodes, parents, live }: GraphShape): Set<string> {
  const solos = [...live].filter((id) => nodes.get(id)?.solo);
  const aboveSolo = new Set<string | undefined>();
  for (const solo of solos) {
    for (let id = parents.get(solo); id !== undefined && !aboveSolo.has(id); id = parents.get(id)) aboveSolo.add(id);
  }
  const inSolo = new Set<string | undefined>(solos);
  const muted = new Set<string>();
  // Parents come before their children.
  for (const id of live) {
    const parent = parents.get(id);
    if (inSolo.has(parent)) inSolo.add(id);
    const leftOut = solos.length > 0 && !inSolo.has(id) && !aboveSolo.has(id);
    if (leftOut || nodes.get(id)?.mute || (parent !== undefined && muted.has(parent))) muted.add(id);
  }
  return muted;
}
