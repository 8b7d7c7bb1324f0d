type Column = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float64Array;

/** The array itself if it holds `length` items, and otherwise a larger copy whose new items are `fill`. */
export function withRoom<T extends Column>(array: T, length: number, fill = 0): T {
  if (length <= array.length) return array;
  const larger = new (array.constructor as new (length: number) => T)(Math.max(length, Math.ceil(array.length * 1.5)));
  larger.set(array);
  if (fill !== 0) larger.fill(fill, array.length);
  return larger;
}
