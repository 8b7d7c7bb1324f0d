// Bytes as text, and compressed.

import { overLimit } from "@rehearse/bt-core";
import { Decompress, deflateSync, Inflate } from "fflate";

/** Every JavaScript host has these, but the `lib` of a package without DOM or Node does not declare them. */
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** A stranger's input that cannot be used. The message names the cause. */
export class BundleRefusal extends Error {}

export const MOST_BUNDLE_BYTES = 128 * 1024 * 1024;
export const OVER_THE_LIMIT = `Unpacked, it is ${overLimit(MOST_BUNDLE_BYTES, "a bundle")}.`;
/** Deflate expands about a thousand times at most, so a step of this many bytes cannot overshoot a limit by far. */
const STEP_BYTES = 8192;

export function toBase64(bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    binary += String.fromCharCode(...bytes.subarray(at, at + STEP_BYTES));
  return btoa(binary);
}

/** It also reads the variant for URLs. Undefined if the text is neither. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return bytes;
  } catch {
    return undefined;
  }
}

export function deflate(bytes: Uint8Array): Uint8Array {
  return deflateSync(bytes, { level: 9 });
}

/**
 * Undefined if the bytes are damaged. Throws as soon as more than `room` bytes have come out. Those that are `wrapped`
 * have the header of zlib or gzip.
 */
export function inflate(bytes: Uint8Array, room: number, wrapped = false): Uint8Array<ArrayBuffer> | undefined {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new (wrapped ? Decompress : Inflate)((chunk) => {
    size += chunk.length;
    chunks.push(chunk);
  });
  try {
    for (let at = 0; at < bytes.length && size <= room; at += STEP_BYTES)
      stream.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  } catch {
    return undefined;
  }
  if (size > room) throw new BundleRefusal(OVER_THE_LIMIT);
  const whole = new Uint8Array(size);
  size = 0;
  for (const chunk of chunks) {
    whole.set(chunk, size);
    size += chunk.length;
  }
  return whole;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}
