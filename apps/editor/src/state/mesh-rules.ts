// What the editor takes from the built-in game about OBJ files.
export {
  downloadObjFile,
  isObjPath,
  meshesNamedIn,
  meshKeyOf,
  navMeshFromTriangles,
  objFilesToRead,
  oversizedObjFile,
  readMesh,
  readObjFile,
  type Triangles,
  withoutIdleObjFaults,
} from "@rehearse/gameplay";
