import type { Feature } from "@rehearse/bt-core";
import { meshKind } from "./mesh.ts";

export * from "./files.ts";
export { boundsOf, readMesh } from "./mesh.ts";
export type { Triangles } from "./obj.ts";

export const meshesFeature: Feature = { kinds: [meshKind] };
