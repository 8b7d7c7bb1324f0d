// Arrays for the work of one tick, which all runtimes share. They are made once and never replaced, because V8 reads a
// typed array that it knows to be constant three times as fast as one that it is handed. Pages that are never touched
// take no memory, so an array can be as long as it could ever need to be.
import { BATCH_SIZE, SLOT_BITS } from "@rehearse/bt-core";

export const MOST_BODIES = 1 << SLOT_BITS;

const CACHE_LINE_BYTES = 64;
const LINES_A_PAGE = 64;

let made = 0;

/** Large buffers all start alike within a page, so the same index of many would compete for one set of the cache. */
function staggered(bytes: number): [ArrayBuffer, number] {
  const offset = ((5 * made++) % LINES_A_PAGE) * CACHE_LINE_BYTES;
  return [new ArrayBuffer(offset + bytes), offset];
}

export function numbers(length = BATCH_SIZE): Float64Array {
  return new Float64Array(...staggered(length * Float64Array.BYTES_PER_ELEMENT));
}

export function integers(length = BATCH_SIZE): Int32Array {
  return new Int32Array(...staggered(length * Int32Array.BYTES_PER_ELEMENT));
}
