/** Every JavaScript host has this class, but the `lib` of a package without DOM or Node does not declare it. */
declare const TextDecoder: new (encoding: string, options: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows as a zero beside the first character, which in JSON is always ASCII.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** The text of a file in UTF-8 or UTF-16, or undefined if it is neither. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** For formats whose meaning lies in ASCII, and whose names and comments come in any encoding. */
export function decodeLooseText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes), { fatal: false }).decode(bytes);
}

declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}
