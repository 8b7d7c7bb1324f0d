import type { Feature } from "@rehearse/bt-core";
import { meshKind } from "./mesh.ts";

export * from "./files.ts";
export { type Bounds, boundsOf, readMesh } from "./mesh.ts";
export type { Triangles } from "./obj.ts";

export const meshesFeature: Feature = { kinds: [meshKind] };
