// Paints tile layers, for the game and the editor's map alike.
import { RADIANS_PER_DEGREE } from "@rehearse/bt-core";
import type { Box } from "./box.ts";
import type { TileLayer, Tileset } from "./tile-fields.ts";
import { cellsOf, TILE_FLIPS, TILE_NUMBER, tileCode, tilesetOf } from "./tiles.ts";

type Rectangle = [x: number, y: number, width: number, height: number];

/** The part of a canvas's context that is needed. */
interface TileBrush<Image> {
  globalAlpha: number;
  imageSmoothingEnabled: boolean;
  fillStyle: unknown;
  save(): void;
  restore(): void;
  rotate(radians: number): void;
  transform(a: number, b: number, c: number, d: number, x: number, y: number): void;
  fillRect(...to: Rectangle): void;
  drawImage(image: Image, ...fromAndTo: [...Rectangle, ...Rectangle]): void;
}

export interface TileEasel<Image> {
  readonly brush: TileBrush<Image>;
  /** Pixels a metre. The brush works in pixels from the level's (0, 0). */
  readonly scale: number;
  readonly tilesets: readonly Tileset[];
  pictureOf(name: string): { image: Image; width: number; height: number } | "loading" | undefined;
}

/** A tile without an image is up to this much paler than its layer, so that unlike tiles can be told apart. */
const STAND_IN_SHADES = ["#ffffff00", "#ffffff08", "#ffffff10", "#ffffff04", "#ffffff0c"];

function paintTile<Image>(easel: TileEasel<Image>, layer: TileLayer, code: number, to: Rectangle, angle = 0): void {
  const { brush, scale } = easel;
  const tileset = tilesetOf(easel.tilesets, code);
  const picture = tileset?.image ? easel.pictureOf(tileset.image) : undefined;
  if (picture === "loading") return;
  // Edges go to whole pixels, so that neighbours meet without a seam.
  const [left, top] = [Math.round(to[0] * scale), Math.round(to[1] * scale)];
  const [width, height] = [Math.round((to[0] + to[2]) * scale) - left, Math.round((to[1] + to[3]) * scale) - top];
  const isPlain = angle === 0 && code <= TILE_NUMBER;
  let area: Rectangle = [left, top, width, height];
  if (!isPlain) {
    brush.save();
    brush.transform(1, 0, 0, 1, left + width / 2, top + height / 2);
    brush.rotate(angle * RADIANS_PER_DEGREE);
    brush.transform(code & TILE_FLIPS.h ? -width : width, 0, 0, code & TILE_FLIPS.v ? -height : height, 0, 0);
    if (code & TILE_FLIPS.d) brush.transform(0, 1, 1, 0, 0, 0);
    area = [-0.5, -0.5, 1, 1];
  }
  if (tileset && picture) {
    const { first, columns, cut, margin, spacing } = tileset;
    const index = (code & TILE_NUMBER) - first;
    const [across, down] = [cut.x || picture.width, cut.y || picture.height];
    const x = margin.x + (index % columns) * (across + spacing);
    const y = margin.y + Math.floor(index / columns) * (down + spacing);
    // Enlarging smoothly would blur pixel art, and bleed a tile's neighbours in the sheet into its edges.
    brush.imageSmoothingEnabled = width < across;
    brush.drawImage(picture.image, x, y, across, down, ...area);
  } else {
    for (const style of [layer.color, STAND_IN_SHADES[(code & TILE_NUMBER) % STAND_IN_SHADES.length]]) {
      brush.fillStyle = style;
      brush.fillRect(...area);
    }
  }
  if (!isPlain) brush.restore();
}

/** Where the tile of the cell at (0, 0) is drawn. One that is mirrored along its diagonal swaps its sides. */
function placeInCell(tileset: Tileset | undefined, { cell }: TileLayer, code: number): Rectangle {
  if (!tileset) return [0, 0, cell.x, cell.y];
  const { size, offset } = tileset;
  const [across, down] = code & TILE_FLIPS.d ? [size.y, size.x] : [size.x, size.y];
  return [offset.x, offset.y + cell.y - (down || cell.y), across || cell.x, down || cell.y];
}

/** Paints all of a layer that reaches into a box. */
export function paintTiles<Image>(easel: TileEasel<Image>, layer: TileLayer, box: Box): void {
  const { brush, tilesets } = easel;
  const { position, cell } = layer;
  if (!(cell.x > 0 && cell.y > 0)) return;
  const reach = tilesets.reduce(
    (most, { size, offset }) => Math.max(most, Math.max(size.x, size.y) + Math.abs(offset.x) + Math.abs(offset.y)),
    0,
  );
  const [left, right] = [(box.left - reach - position.x) / cell.x, (box.right + reach - position.x) / cell.x];
  const [top, bottom] = [(box.top - reach - position.y) / cell.y, (box.bottom + reach - position.y) / cell.y];
  const cells = cellsOf(layer);
  brush.save();
  brush.globalAlpha = layer.opacity;
  for (let row = Math.max(0, Math.floor(top)); row < Math.min(cells.length, bottom); row++) {
    const codes = cells[row] as Uint32Array;
    for (let column = Math.max(0, Math.floor(left)); column < Math.min(codes.length, right); column++) {
      const code = codes[column] as number;
      if ((code & TILE_NUMBER) === 0) continue;
      const [x, y, width, height] = placeInCell(tilesetOf(tilesets, code), layer, code);
      paintTile(easel, layer, code, [position.x + column * cell.x + x, position.y + row * cell.y + y, width, height]);
    }
  }
  for (const { tile, x, y, width, height, angle } of layer.loose) {
    const code = tileCode(tile);
    if (code) paintTile(easel, layer, code, [position.x + x, position.y + y, width, height], angle);
  }
  brush.restore();
}
