export * from "./files.ts";
export { boundsOf, readMesh } from "./mesh.ts";
export type { Triangles } from "./obj.ts";
