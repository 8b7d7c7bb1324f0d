export * from "./files.ts";
export { boundsOf, readMesh } from "./mesh.ts";
