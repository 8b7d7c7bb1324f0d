// Wavefront OBJ, of which a navmesh needs only the vertices and the faces.
import { LIMITS, quote, withCommas } from "@rehearse/bt-core";
import { MOST_CONCAVE_CORNERS, triangulate } from "./triangulate.ts";

/** Triangles as a file has them, in our axes: three numbers a vertex, and three vertices a triangle. */
export interface Triangles {
  readonly vertices: Float64Array;
  readonly triangles: Uint32Array;
}

export class ObjFault {
  constructor(
    readonly message: string,
    readonly line?: number,
  ) {}
}

interface Face {
  readonly corners: readonly number[];
  readonly line: number;
}

/** Statements of the format and its common extensions that say nothing of where one can walk. */
const IGNORED = new Set(
  `vt vn vp vc vw t l p g o s mg usemtl mtllib usemap maplib bevel c_interp d_interp lod shadow_obj trace_obj ctech stech
   cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con call csh`.split(/\s+/),
);

const NUMBER = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;
const CORNER = /^[-+]?\d+(\/[-+]?\d*){0,2}$/;
const CONFLICT_MARKER = /^(<{7}|={7}|>{7})/;
const EXPORT_AGAIN = "Mend the line, or export the file again.";

/** Calls `take` with the words of each statement and the line on which it starts. */
function eachStatement(text: string, take: (words: string[], line: number) => void): void {
  const lineEnd = /\r\n?|\n|$/g;
  let begun = "";
  let first = 1;
  for (let start = 0, line = 1; start <= text.length; line++) {
    lineEnd.lastIndex = start;
    const end = lineEnd.exec(text) as RegExpExecArray;
    const whole = text.slice(start, end.index);
    start = end.index + Math.max(end[0].length, 1);
    const comment = whole.indexOf("#");
    const content = (comment < 0 ? whole : whole.slice(0, comment)).trim();
    if (begun === "") first = line;
    const continues = content.endsWith("\\");
    // A name such as that of a material library may end with the backslash of a Windows folder.
    if (continues && (begun !== "" || /^[vfl][tn]?[\s\\]/i.test(content))) begun += `${content.slice(0, -1)} `;
    else {
      const statement = (begun + content).trim();
      begun = "";
      if (statement !== "") take(statement.split(/\s+/), first);
    }
  }
  if (begun.trim() !== "") take(begun.trim().split(/\s+/), first);
}

function readCoordinate(word: string, line: number): number {
  if (!NUMBER.test(word))
    throw new ObjFault(`The vertex has ${quote(word)} where a number belongs. ${EXPORT_AGAIN}`, line);
  const value = Number(word.replace(",", "."));
  if (Math.abs(value) <= LIMITS.coordinate) return value;
  const limit = withCommas(LIMITS.coordinate);
  throw new ObjFault(`The coordinate ${quote(word)} is over the limit of ${limit} m. Export it in metres.`, line);
}

/** What follows the three coordinates is a weight or a colour. */
function addVertex(words: readonly string[], line: number, vertices: number[]): void {
  if (words.length < 4) {
    throw new ObjFault(`A vertex needs three numbers, but this has ${words.length - 1}. ${EXPORT_AGAIN}`, line);
  }
  const [x = 0, up = 0, z = 0] = words.slice(1, 4).map((word) => readCoordinate(word, line));
  const stray = words.slice(4).find((word) => /^[vf]$|\d[vf]$/.test(word));
  if (stray)
    throw new ObjFault(`Another statement starts within the vertex, at ${quote(stray)}. ${EXPORT_AGAIN}`, line);
  vertices.push(x, z, up);
}

/** A negative index counts back from the vertices so far. */
function readCorner(word: string, line: number, vertexCount: number): number {
  if (!CORNER.test(word)) {
    throw new ObjFault(`The face has ${quote(word)} where the number of a vertex belongs. ${EXPORT_AGAIN}`, line);
  }
  const index = Number.parseInt(word, 10);
  if (index === 0) throw new ObjFault("The face names vertex 0, but OBJ counts from 1. Add 1 to every index.", line);
  if (index >= -vertexCount) return index > 0 ? index - 1 : vertexCount + index;
  const cause = `The face names vertex ${index}, but the vertices before it number ${withCommas(vertexCount)}.`;
  throw new ObjFault(`${cause} ${EXPORT_AGAIN}`, line);
}

function unknownStatement(keyword: string, line: number): ObjFault {
  if (CONFLICT_MARKER.test(keyword)) {
    return new ObjFault("The file has a merge conflict. Keep one side of it, or export it again.", line);
  }
  return new ObjFault(`${quote(keyword)} is not an OBJ statement, such as "v" or "f". ${EXPORT_AGAIN}`, line);
}

function readStatements(text: string): { vertices: number[]; faces: Face[] } {
  const vertices: number[] = [];
  const faces: Face[] = [];
  let triangleCount = 0;
  eachStatement(text, (words, line) => {
    const keyword = (words[0] as string).toLowerCase();
    if (keyword === "v") addVertex(words, line, vertices);
    else if (keyword === "f" || keyword === "fo") {
      if (words.length < 4) {
        throw new ObjFault(
          `A face needs at least three corners, but this has ${words.length - 1}. ${EXPORT_AGAIN}`,
          line,
        );
      }
      triangleCount += words.length - 3;
      if (triangleCount > LIMITS.meshTriangles) {
        const limit = withCommas(LIMITS.meshTriangles);
        throw new ObjFault(`The mesh is over the limit of ${limit} navmesh triangles. Simplify it, or split it.`, line);
      }
      faces.push({ corners: words.slice(1).map((word) => readCorner(word, line, vertices.length / 3)), line });
    } else if (!IGNORED.has(keyword)) throw unknownStatement(words[0] as string, line);
  });
  return { vertices, faces };
}

function coversGround({ vertices, triangles }: Triangles): boolean {
  const along = (corner: number, first: number, axis: number): number =>
    (vertices[3 * (triangles[corner] as number) + axis] as number) -
    (vertices[3 * (triangles[first] as number) + axis] as number);
  for (let at = 0; at < triangles.length; at += 3) {
    if (along(at + 1, at, 0) * along(at + 2, at, 1) !== along(at + 1, at, 1) * along(at + 2, at, 0)) return true;
  }
  return false;
}

function readTriangles(text: string): Triangles {
  if (text.includes("\0"))
    throw new ObjFault("The file is not text, so it is no Wavefront OBJ. Export the mesh as one.");
  if (text.startsWith("version https://git-lfs")) {
    throw new ObjFault('The file is only a Git LFS pointer. Fetch the mesh with "git lfs pull".', 1);
  }
  const { vertices, faces } = readStatements(text);
  if (faces.length === 0) {
    throw new ObjFault('The file has no faces ("f" lines), so there is nothing to walk on. Export it again with them.');
  }
  const count = vertices.length / 3;
  const triangles: number[] = [];
  for (const { corners, line } of faces) {
    const missing = corners.find((corner) => corner >= count);
    if (missing !== undefined) {
      const cause = `The face names vertex ${missing + 1}, but the file's vertices number ${withCommas(count)}.`;
      throw new ObjFault(`${cause} ${EXPORT_AGAIN}`, line);
    }
    if (triangulate(vertices, corners, triangles)) continue;
    const limit = withCommas(MOST_CONCAVE_CORNERS);
    throw new ObjFault(`The concave face is over the limit of ${limit} corners. Export it as triangles.`, line);
  }
  const mesh = { vertices: Float64Array.from(vertices), triangles: Uint32Array.from(triangles) };
  if (coversGround(mesh)) return mesh;
  throw new ObjFault("Seen from above, the faces cover no ground. If the file has Z up, export it again with Y up.");
}

/** The file is Y-up, so its (x, y, z) is our (x, z, y). */
export function parseObj(text: string): Triangles | ObjFault {
  try {
    return readTriangles(text);
  } catch (error) {
    if (error instanceof ObjFault) return error;
    throw error;
  }
}
