// How a tile is written in a row, and read as a number.
import { type JsonPath, quote, type Severity } from "@rehearse/bt-core";
import type { TileLayer, Tileset } from "./tile-fields.ts";

/** A tile's code is its number plus these bits, which are Tiled's own. */
export const TILE_FLIPS = { h: 0x8000_0000, v: 0x4000_0000, d: 0x2000_0000 } as const;
export const TILE_NUMBER = 0x0fff_ffff;

const LETTERS = ["d", "h", "v"] as const;
const WORD = /^(\d{1,9})([dhv]{0,3})$/;

export function tileWord(code: number): string {
  const number = code & TILE_NUMBER;
  if (number === code || number === 0) return String(number);
  return number + LETTERS.filter((letter) => code & TILE_FLIPS[letter]).join("");
}

/** Undefined for a word that is no tile. */
export function tileCode(word: string): number | undefined {
  const [, digits, letters = ""] = WORD.exec(word) ?? [];
  if (digits === undefined || Number(digits) > TILE_NUMBER) return undefined;
  return LETTERS.reduce((code, letter) => code + (letters.includes(letter) ? TILE_FLIPS[letter] : 0), Number(digits));
}

function wordsOf(row: unknown): string[] {
  return typeof row === "string" ? (row.match(/[^\s,]+/g) ?? []) : [];
}

const parsed = new WeakMap<TileLayer["rows"], Uint32Array[]>();

/** The codes of a layer's cells, row by row. A word that is no tile is an empty cell. */
export function cellsOf({ rows }: Pick<TileLayer, "rows">): readonly Uint32Array[] {
  const cells = parsed.get(rows) ?? rows.map((row) => Uint32Array.from(wordsOf(row), (word) => tileCode(word) ?? 0));
  parsed.set(rows, cells);
  return cells;
}

/** Of tilesets that share a number, the last has it. */
export function tilesetOf(tilesets: readonly Tileset[], code: number): Tileset | undefined {
  const number = code & TILE_NUMBER;
  return tilesets.findLast(({ first, count }) => number >= first && number < first + count);
}

export function checkTiles(
  layers: readonly TileLayer[],
  report: (path: JsonPath, fault: string, severity?: Severity) => void,
): void {
  const complain = (path: JsonPath, word: string): void =>
    report(["tileLayers", ...path], `has ${quote(word)}, which is no tile. Write a number, such as 12 or 12h.`);
  for (const [index, { rows, loose, cell }] of layers.entries()) {
    if (cell.x <= 0 || cell.y <= 0) report(["tileLayers", index, "cell"], "must have a width and a height above 0.");
    for (const [at, row] of rows.entries()) {
      const word = wordsOf(row).find((each) => tileCode(each) === undefined);
      if (word === undefined) continue;
      complain([index, "rows", at], word);
      break;
    }
    for (const [at, { tile }] of loose.entries())
      if (typeof tile === "string" && tileCode(tile) === undefined) complain([index, "loose", at, "tile"], tile);
  }
}
