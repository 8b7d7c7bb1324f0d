// The cells of a tile layer, however they are stored.
import { isList, type JsonObject, objectsIn, quote, withCommas } from "@rehearse/bt-core";
import { BundleRefusal, boxOf, fromBase64, inflate, TILE_FLIPS, TILE_NUMBER } from "@rehearse/gameplay";
import { type Reading, SAVE_AGAIN, shown, textIn } from "./reading.ts";

export const MOST_CELLS = 8_000_000;

/** It begins at the cell (left, top) of the map. */
export interface Grid {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly codes: Uint32Array;
}

/** The fourth flag turns hexagons, and means nothing on a square grid. */
export function codeOf(gid: number): number {
  return (gid & (TILE_NUMBER | TILE_FLIPS.h | TILE_FLIPS.v | TILE_FLIPS.d)) >>> 0;
}

/** Calls `visit` for each cell that has a tile, with its column and row in the map. */
export function eachTile(grid: Grid, visit: (code: number, column: number, row: number) => void): void {
  grid.codes.forEach((code, index) => {
    if (code & TILE_NUMBER) visit(code, grid.left + (index % grid.width), grid.top + Math.floor(index / grid.width));
  });
}

function decode(layer: JsonObject, { data }: JsonObject, count: number, refuse: (fault: string) => never): Uint32Array {
  const miscounted = (found: number | string): never =>
    refuse(`has ${found} cells, where its size needs ${count}. ${SAVE_AGAIN}`);
  if (isList(data)) {
    if (data.length !== count) miscounted(data.length);
    const stray = data.find((gid) => typeof gid !== "number" || !Number.isInteger(gid) || Math.abs(gid) > 0xffff_ffff);
    if (stray !== undefined) refuse(`has ${shown(stray)} where a tile's number belongs. ${SAVE_AGAIN}`);
    return Uint32Array.from(data as readonly number[], codeOf);
  }
  const compression = textIn(layer.compression);
  if (!["", "zlib", "gzip"].includes(compression))
    refuse(
      `is compressed with ${quote(compression)}. In Tiled's map properties, choose CSV, zlib or gzip as the tile layer format.`,
    );
  let bytes = typeof data === "string" ? fromBase64(data) : undefined;
  try {
    if (bytes && compression) bytes = inflate(bytes, 4 * count, true);
  } catch (error) {
    if (!(error instanceof BundleRefusal)) throw error;
    miscounted(`more than ${count}`);
  }
  if (!bytes) return refuse(`has damaged data. ${SAVE_AGAIN}`);
  if (bytes.length !== 4 * count) miscounted(Math.floor(bytes.length / 4));
  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: count }, (_, index) => codeOf(view.getUint32(4 * index, true)));
}

/** Refuses a layer of more than `room` cells before it unpacks any. */
export function readGrid(reading: Reading, layer: JsonObject, room: number): Grid {
  const refuse = (fault: string): never => reading.refuse(`The layer ${quote(textIn(layer.name))} ${fault}`);
  const pieces = (isList(layer.chunks) ? objectsIn(layer.chunks) : [layer]).map((piece) => {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => reading.number(piece, name)) as [
      number,
      number,
      number,
      number,
    ];
    if (![x, y, width, height].every(Number.isInteger) || width < 0 || height < 0)
      refuse(`has a size or a place that is no whole number of cells. ${SAVE_AGAIN}`);
    return { piece, x, y, width, height };
  });
  if (pieces.length === 0) return { left: 0, top: 0, width: 0, height: 0, codes: new Uint32Array() };
  const { left, top, right, bottom } = boxOf(
    pieces.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  );
  const [width, height] = [right - left, bottom - top];
  const stored = pieces.reduce((sum, piece) => sum + piece.width * piece.height, 0);
  if (Math.max(width * height, stored, width, height) > room)
    refuse(`takes the map over the limit of ${withCommas(MOST_CELLS)} cells in all layers. Split the map.`);
  const codes = new Uint32Array(width * height);
  for (const each of pieces) {
    const cells = decode(layer, each.piece, each.width * each.height, refuse);
    for (let row = 0; row < each.height && each.width > 0; row++)
      codes.set(cells.subarray(row * each.width, (row + 1) * each.width), (each.y - top + row) * width + each.x - left);
  }
  return { left, top, width, height, codes };
}
