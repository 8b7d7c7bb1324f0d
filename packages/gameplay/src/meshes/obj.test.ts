import { type Document, Project } from "@rehearse/bt-core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { meshesNamedIn, objFilesToRead, readObjFile } from "./files.ts";
import { boundsOf, meshKind, readMesh } from "./mesh.ts";

const CORNERS = "v -1.5 2 -3\nv 2.5 2 -3\nv 2.5 2 1\nv -1.5 2 1\n";
const SQUARE = `${CORNERS}f 1 2 3 4\n`;

const fileOf = (content) => readObjFile("maps/yard.obj", typeof content === "string" ? Buffer.from(content) : content);

function projectOf(content) {
  const { document, refusal } = fileOf(content);
  expect(refusal).toBeUndefined();
  return new Project([document as Document], { kinds: [meshKind], nodes: [], functions: [] });
}

/** Each triangle as three points. */
function trianglesOf(content) {
  const { vertices, triangles } = readMesh(projectOf(content), "mesh:yard");
  const points = [...triangles].map((corner) => [...vertices.slice(3 * corner, 3 * corner + 3)]);
  return Array.from({ length: points.length / 3 }, (_, index) => points.slice(3 * index, 3 * index + 3));
}

const areaOf = ([a, b, c]) => Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
const coveredBy = (ring) =>
  trianglesOf(`${ring.map(([x, y]) => `v ${x} 0 ${y}\n`).join("")}f ${ring.map((_, index) => index + 1).join(" ")}`)
    .map(areaOf)
    .reduce((sum, area) => sum + area);
const rotationsOf = (ring) =>
  [ring, ring.toReversed()].flatMap((way) => way.map((_, first) => [...way.slice(first), ...way.slice(0, first)]));

describe("a square at height 2 reads the same, with y and z swapped,", () => {
  test.each([
    ["as a quad", SQUARE],
    ["as triangles, with no line end", `${CORNERS}f 1 2 3\nf 1 3 4`],
    ["with texture and normal indices that name nothing", `${CORNERS}f 1/1/1 2/2/2 3/3/3 4/4/4`],
    ["with normals alone, or empty indices", `${CORNERS}vn 0 1 0\nf 1//1 2//1 3/1 4//`],
    ["with negative indices", `v 9 9 9\n${CORNERS}f -4 -3/-1 -2//-1 -1\nv 8 8 8`],
    ["with the face first", `f 1 2 3 4\n${CORNERS}`],
    ["with decimal commas", SQUARE.replaceAll(".", ",")],
    ["with exponents and signs", SQUARE.replaceAll("2.5", "+.25E+01")],
    ["with vertex colours", SQUARE.replace(/^v .*/gm, "$& 0.5 0.5 1")],
    ["with tabs and indents", SQUARE.replaceAll(" ", " \t").replace(/^/gm, "  ")],
    ["with continued lines", `${CORNERS}f 1 2 \\\n 3\\\r\n4`],
    ["with a backslash that ends a comment or a path", `# C:\\maps\\\nmtllib C:\\maps\\\n${SQUARE}`],
    ["with comments, groups and lines", `# a\no A\ng\n${CORNERS}usemtl b\ns off\nl 1 3\nf 1 2 3 4 # c`],
    ["with CRLF and a byte-order mark", `\uFEFF${SQUARE.replaceAll("\n", "\r\n")}`],
    ["with CR", SQUARE.replaceAll("\n", "\r")],
    ["in UTF-16", Buffer.from(`\uFEFF${SQUARE}`, "utf16le")],
    ["in big-endian UTF-16 without a mark", Buffer.from(SQUARE, "utf16le").swap16()],
    ["with a name in Latin-1", Buffer.from(`o Höhle\n${SQUARE}`, "latin1")],
  ])("%s", (_, content) => {
    const [a, b, c, d] = [
      [-1.5, -3, 2],
      [2.5, -3, 2],
      [2.5, 1, 2],
      [-1.5, 1, 2],
    ];
    expect(trianglesOf(content)).toEqual([
      [a, b, c],
      [a, c, d],
    ]);
  });
});

describe("triangles cover exactly a concave face, from any corner and in either winding:", () => {
  const ringOf = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));
  test.each([
    ["a dart", "0,0 2,1 4,0 2,4", 6],
    ["a U with corners along its sides", "0,0 1,0 2,0 3,0 3,3 2,3 2,1 1,1 1,3 0,3 0,1", 7],
    ["a square with a bridge to its hole", "0,0 4,0 4,4 0,4 0,0 1,1 1,3 3,3 3,1 1,1", 12],
  ])("%s", (_, text, area) => {
    for (const ring of rotationsOf(ringOf(text))) expect(coveredBy(ring)).toBe(area);
  });

  test("any row of columns", () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 8 }),
        fc.nat(),
        (heights, pick) => {
          const roofs = heights.flatMap((height, x) => [
            [x, height],
            [x + 1, height],
          ]);
          const rings = rotationsOf([[0, 0], ...roofs, [heights.length, 0]]);
          expect(coveredBy(rings[pick % rings.length])).toBe(heights.reduce((sum, height) => sum + height));
        },
      ),
    );
  });
});

test.each([
  ["a vertex cut short", `${CORNERS}v 1 2`, 5, /three numbers, but this has 2/],
  ["a word for a number", `# a\r\n\r\nv 1 NaN 2\r\n${SQUARE}`, 3, /"NaN" where a number belongs/],
  ["commas between numbers", `v 1, 2,0,1 3\n${SQUARE}`, 1, /"2,0,1"/],
  ["a lost line end", `v 1 2 3 v 4 5 6\n${SQUARE}`, 1, /Another statement/],
  ["a huge number", `v 1e999 0 0\n${SQUARE}`, 1, /limit of 1,000,000,000 m/],
  ["a face cut short", `${SQUARE}f 1 \\\n2`, 6, /three corners, but this has 2/],
  ["index 0", `${CORNERS}f 0 1 2`, 5, /counts from 1/],
  ["an index past the end", `${SQUARE}f 1 2 5`, 6, /vertex 5, but the file's vertices number 4/],
  ["an index before the start", `${CORNERS}f -1 -2 -5`, 5, /vertex -5/],
  ["a fraction for an index", `${CORNERS}f 1 2 3.5`, 5, /"3.5"/],
  ["a lost space", `v1 2 3\n${SQUARE}`, 1, /"v1" is not an OBJ statement/],
  ["a merge conflict", `${CORNERS}<<<<<<< HEAD\nf 1 2 3`, 5, /merge conflict/],
  ["no faces", CORNERS, undefined, /no faces/],
  ["nothing", "", undefined, /no faces/],
  ["a flat mesh with Z up", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", undefined, /Y up/],
  ["machine code", Buffer.from([0x64, 0x86, 3, 0, 0, 0]), undefined, /not text/],
  ["too many triangles", CORNERS + "f 1 2 3 4\n".repeat(100_001), 100_005, /limit of 200,000 navmesh triangles/],
  ["too many bytes", new Uint8Array(32 * 1024 * 1024 + 1), undefined, /limit of 32 MB/],
])("a file with %s is refused", (_, content, line, message) => {
  expect(fileOf(content).refusal).toEqual({
    severity: "error",
    file: "maps/yard.obj",
    line,
    message: expect.stringMatching(message),
  });
});

test("a level reaches as far as the faces of its mesh, and without one as far as its size", () => {
  const project = projectOf(`${SQUARE}v 99 0 99`);
  const size = { width: 20, height: 13 };
  expect(boundsOf(project, { ...size, mesh: "yard" })).toEqual({ left: -1.5, top: -3, right: 2.5, bottom: 1 });
  expect(boundsOf(project, size)).toEqual({ left: 0, top: 0, right: 20, bottom: 13 });
});

test("a file that a level names is read whatever its size, and others only while there is room", () => {
  const sizes = { "a/Cave.OBJ": 900, "statue.obj": 70, "hall.obj": 40, "rat.png": 1 };
  const assets = Object.entries(sizes).map(([path, bytes]) => ({ path, bytes, revision: "" }));
  const named = meshesNamedIn([{ format: 1, kind: "level", id: "one", mesh: "Cave" }]);
  expect(objFilesToRead(assets, named).map(({ path }) => path)).toEqual(["a/Cave.OBJ"]);
  expect(objFilesToRead(assets, named, 100).map(({ path }) => path)).toEqual(["hall.obj", "a/Cave.OBJ"]);
});
