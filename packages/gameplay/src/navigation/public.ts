export { navMeshFromTriangles, navMeshOf } from "./baking/bake.ts";
export { pickFloor } from "./locate.ts";
export { bordersOf, type DrawnPolygon, type NavMesh, polygonsOf } from "./mesh.ts";
export { findPath, type Path } from "./searching/path.ts";
