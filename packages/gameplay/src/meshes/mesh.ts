import { type Document, type DocumentKey, type DocumentKind, field, type Project } from "@rehearse/bt-core";
import { ObjFault, parseObj, type Triangles } from "./obj.ts";

/** The document holds its file as one text, which costs next to nothing to check, compare or send. */
export const meshKind: DocumentKind = {
  kind: "mesh",
  title: "Mesh",
  help: "A navmesh from another tool: the file <id>.obj, which is read and never written.",
  fields: { source: field.text({ multiline: true, help: "The text of the OBJ file." }) },
};

const NO_TRIANGLES: Triangles = { vertices: new Float64Array(), triangles: new Uint32Array() };

const parsed = new WeakMap<Document, Triangles | ObjFault>();

export function parseMesh(mesh: Document): Triangles | ObjFault {
  const result = parsed.get(mesh) ?? parseObj(typeof mesh.source === "string" ? mesh.source : "");
  parsed.set(mesh, result);
  return result;
}

/** The same object for as long as the document is the same. A mesh that is missing or broken has no triangles. */
export function readMesh(project: Project, key: DocumentKey): Triangles {
  const mesh = project.documents.get(key);
  const result = mesh ? parseMesh(mesh) : NO_TRIANGLES;
  return result instanceof ObjFault ? NO_TRIANGLES : result;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const boxes = new WeakMap<Triangles, Bounds>();

function measure({ vertices, triangles }: Triangles): Bounds {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const corner of triangles) {
    box.left = Math.min(box.left, vertices[3 * corner] as number);
    box.right = Math.max(box.right, vertices[3 * corner] as number);
    box.top = Math.min(box.top, vertices[3 * corner + 1] as number);
    box.bottom = Math.max(box.bottom, vertices[3 * corner + 1] as number);
  }
  return box;
}

/** How far a level reaches on the ground plane: as far as its mesh, or else from (0, 0) to its width and height. */
export function boundsOf(project: Project, level: { mesh?: string; width: number; height: number }): Bounds {
  const mesh = readMesh(project, project.resolve(meshKind.kind, level.mesh) ?? "");
  if (mesh === NO_TRIANGLES) return { left: 0, top: 0, right: level.width, bottom: level.height };
  const box = boxes.get(mesh) ?? measure(mesh);
  boxes.set(mesh, box);
  return box;
}
