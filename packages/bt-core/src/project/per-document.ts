import type { Document } from "../documents/document.ts";
import type { Manifest } from "../nodes/manifest.ts";

/**
 * Makes a cache for what follows from one document and a manifest alone. Documents are immutable, so an edit then costs
 * only the reading of those that it changed.
 */
export function perDocument<T>(): (manifest: Manifest, document: Document, compute: () => T) => T {
  const known = new WeakMap<Manifest, WeakMap<Document, T>>();
  return (manifest, document, compute) => {
    const byDocument = known.get(manifest) ?? new WeakMap<Document, T>();
    const value = byDocument.get(document) ?? compute();
    known.set(manifest, byDocument.set(document, value));
    return value;
  };
}
