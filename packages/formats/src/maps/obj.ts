// Imports an OBJ file as a level that walks on it. The file itself is the mesh, so it is copied as it is.
import {
  type Diagnostic,
  decodeLooseText,
  FORMAT,
  folded,
  Project,
  quote,
  splitKey,
  withCommas,
} from "@rehearse/bt-core";
import { isObjPath, meshKeyOf, readMesh, readObjFile, sameBytes } from "@rehearse/gameplay";
import { type Destination, fitForFile, type Imported, ImportRefusal, stemOf } from "../source.ts";

const UNWALKABLE = [
  [/^[ \t]*(l|p|curv|curv2|surf)[ \t]/m, "Its lines, points and curves cannot be walked on, and have no effect."],
  [/^[ \t]*(mtllib|usemtl)[ \t]/m, "Its materials are not used: the mesh is drawn in the level's colour."],
] as const;

/** It has a vertex, and does not begin as JSON or XML does. */
export function isObj(bytes: Uint8Array): boolean {
  const text = decodeLooseText(bytes);
  return !/^\s*[<[{]/.test(text) && /^[ \t]*v[ \t]+[-+.,\d]/m.test(text);
}

export function importObj(path: string, bytes: Uint8Array, into: Destination): Imported {
  const inPlace = into.pathOf(path);
  const name =
    inPlace !== undefined && isObjPath(inPlace) ? inPlace : `${fitForFile(stemOf(path)).normalize("NFC")}.obj`;
  const { document, refusal } = readObjFile(name, bytes);
  if (!document) throw new ImportRefusal(path, refusal?.message ?? "", refusal?.line);
  const key = meshKeyOf(name);
  const namesakes = into.assets.filter((each) => isObjPath(each) && folded(meshKeyOf(each)) === folded(key));
  const other = namesakes.find(
    (each) => meshKeyOf(each) !== key || !sameBytes(into.read(each) ?? new Uint8Array(), bytes),
  );
  if (other !== undefined)
    throw new ImportRefusal(
      path,
      `Nothing was imported, since the project has another ${quote(other)}. Rename that first, or import into another project.`,
    );
  const { id } = splitKey(key);
  const triangles = readMesh(new Project([document], into.project.manifest), key).triangles.length / 3;
  const text = decodeLooseText(bytes);
  return {
    format: "an OBJ mesh",
    documents: [
      { format: FORMAT, kind: "level", id, mesh: id },
      { format: FORMAT, kind: "scenario", id, level: id },
    ],
    files: namesakes.length > 0 ? [] : [{ path: name, bytes }],
    summary: [
      `The level walks on the ${withCommas(triangles)} triangles of ${namesakes[0] ?? name}: export over that, and it is updated.`,
    ],
    diagnostics: UNWALKABLE.flatMap(([pattern, message]): Diagnostic[] =>
      pattern.test(text) ? [{ severity: "warning", file: path, message }] : [],
    ),
  };
}
