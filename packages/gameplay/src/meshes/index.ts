import type { DocumentKey, Feature, Project } from "@rehearse/bt-core";

/** Triangles as a file has them, in our axes: three numbers a vertex, and three vertices a triangle. */
export interface Triangles {
  readonly vertices: Float64Array;
  readonly triangles: Uint32Array;
}

/** The same object for as long as the document is the same. */
export function readMesh(_project: Project, _key: DocumentKey): Triangles {
  return { vertices: new Float64Array(), triangles: new Uint32Array() };
}

export const meshesFeature: Feature = {};
