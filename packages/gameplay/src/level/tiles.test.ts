import { Project } from "@rehearse/bt-core";
import { expect, test } from "vitest";
import { checkWorldDocuments, gameRegistry } from "../world/index.ts";
import { paintTiles, readLevel } from "./index.ts";

const projectOf = (fields: object) =>
  new Project([{ format: 1, kind: "level", id: "a", ...fields }], gameRegistry.manifest);

/** For each tile that is drawn: the corner that it is cut from, and where its top left and top right corners land. */
function painted(tileset: object, layer: object, box = { left: 0, top: 0, right: 9, bottom: 9 }) {
  const tilesets = [{ image: "a.png", first: 5, count: 8, columns: 4, cut: [8, 8], ...tileset }];
  const level = readLevel(projectOf({ tilesets, tileLayers: [layer] }), "level:a");
  const drawn = [];
  const stack = [[]];
  const transform = (a, b, c, d, x, y) => stack.at(-1).push(([u, v]) => [a * u + c * v + x, b * u + d * v + y]);
  const landing = (point) =>
    stack
      .flat()
      .reduceRight((at, move) => move(at), point)
      .map((value) => Math.round(value) + 0);
  const brush = {
    save: () => stack.push([]),
    restore: () => stack.pop(),
    transform,
    rotate: (turn) => transform(Math.cos(turn), Math.sin(turn), -Math.sin(turn), Math.cos(turn), 0, 0),
    fillRect: () => drawn.push(brush.fillStyle),
    drawImage: (_, left, top, _across, _down, x, y, width) =>
      drawn.push([[left, top], landing([x, y]), landing([x + width, y])]),
  };
  const easel = { brush, scale: 10, tilesets: level.tilesets, pictureOf: () => ({ width: 40, height: 20 }) };
  paintTiles(easel, level.tileLayers[0], box);
  return drawn;
}

test("a tile is cut past the margin and the gaps, and drawn in its cell", () => {
  expect(painted({ margin: [1, 1], spacing: 2 }, { position: [1, 0], rows: ["", "0 11"] })).toEqual([
    [
      [21, 11],
      [20, 10],
      [30, 10],
    ],
  ]);
});

test.each([
  ["5h", [10, 0], [0, 0]],
  ["5v", [0, 10], [10, 10]],
  ["5d", [0, 0], [0, 10]],
  // As in Tiled, this is a quarter turn to the right.
  ["5dh", [10, 0], [10, 10]],
])("%s is mirrored", (word, topLeft, topRight) => {
  expect(painted({}, { rows: [word] })).toEqual([[[0, 0], topLeft, topRight]]);
});

test("a large tile rises from its cell, and is drawn into a box that only its top reaches", () => {
  const box = { left: 1, top: 0, right: 2, bottom: 1 };
  expect(painted({ size: [2, 3] }, { rows: ["", "", "5"] }, box)).toEqual([
    [
      [0, 0],
      [0, 0],
      [20, 0],
    ],
  ]);
});

test("a loose tile turns about its middle, and a tile of no tileset is its layer's colour", () => {
  const drawn = painted(
    {},
    { color: "#123456", rows: ["99"], loose: [{ tile: "5", x: 2, y: 2, width: 4, height: 2, angle: 90 }] },
  );
  expect([drawn[0], drawn.at(-1)]).toEqual([
    "#123456",
    [
      [0, 0],
      [50, 10],
      [50, 50],
    ],
  ]);
});

test("a word that is no tile is an error at its row", () => {
  expect(checkWorldDocuments(projectOf({ tileLayers: [{ rows: ["1, 2h", "3 x4"] }] }))).toMatchObject([
    {
      severity: "error",
      path: ["tileLayers", 0, "rows", 1],
      message: expect.stringContaining('"x4", which is no tile'),
    },
  ]);
});
