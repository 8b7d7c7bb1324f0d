export { navMeshFromTriangles, navMeshOf } from "./baking/bake.ts";
export { pickFloor } from "./locate.ts";
export { bordersOf, type NavMesh, polygonsOf } from "./mesh.ts";
export { findPath } from "./searching/path.ts";
