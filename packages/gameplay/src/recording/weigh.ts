import type { WorldSnapshot } from "../world/index.ts";
import type { Documents } from "./tape.ts";

/** What V8 spends on an object's header, a typed array's two wrappers, a field, and a boxed number. */
const OBJECT = 48;
const TYPED_ARRAY = 256;
const FIELD = 8;
const BOX = 16;
/** A character of JSON, once it is objects and strings. */
const BYTES_A_CHARACTER = 6;
/** A document's entries in the maps of one version. */
const BYTES_A_KEY = 128;

/**
 * About how many bytes plain data takes, and rather more than fewer. What is in `shared` counts nothing, and all that
 * is counted is added to it.
 */
export function weigh(data: unknown, shared: Set<unknown> = new Set()): number {
  if (typeof data === "number") return Number.isInteger(data) ? 0 : BOX;
  if (typeof data !== "object" || data === null) return 0;
  if (ArrayBuffer.isView(data)) return TYPED_ARRAY + data.byteLength;
  if (shared.has(data)) return 0;
  shared.add(data);
  const parts = Array.isArray(data)
    ? data
    : data instanceof Map || data instanceof Set
      ? [...data]
      : Object.values(data);
  let bytes = OBJECT + FIELD * parts.length;
  for (const part of parts) bytes += weigh(part, shared);
  return bytes;
}

/** A snapshot without what it shares with all others. */
export function weighState(snapshot: WorldSnapshot): number {
  return weigh(snapshot, new Set([snapshot.runtime.documents, snapshot.opening]));
}

/** What one version of the documents takes beside the one before. */
export function weighNew(documents: Documents, before: Documents): number {
  const changed = [...documents].filter(([key, document]) => before.get(key) !== document);
  return documents.size * BYTES_A_KEY + JSON.stringify(changed).length * BYTES_A_CHARACTER;
}
