// A map's tile layers, tile objects and image layers, as a level's tilesets and tile layers.
import { type JsonObject, quote, type Spot } from "@rehearse/bt-core";
import { TILE_NUMBER, tileWord } from "@rehearse/gameplay";
import { stemOf } from "../source.ts";
import { type Conversion, namer, type Part } from "./draft.ts";
import { isNamedForCollision, isOverhead } from "./marks.ts";
import { plotJson, pointJson, rounded, turnedPlot } from "./plots.ts";
import type { Reading } from "./reading.ts";
import type { Grid } from "./tiled-cells.ts";
import type { Layer, TiledMap } from "./tiled-map.ts";
import type { MapObject } from "./tiled-objects.ts";
import type { Sheet } from "./tiled-tilesets.ts";

/** For layers whose images are missing, from the bottom up. All are darker than a wall. */
const STAND_INS = ["#363d52", "#3f5560", "#54506b", "#47604f", "#625648"];

/** The tiles of image layers are numbered down from here, where no tileset reaches. */
const LAST_PICTURE = 200_000_000;

function numbersIn({ grid, objects = [] }: Layer): Set<number> {
  const numbers = new Set<number>();
  for (const code of grid?.codes ?? objects.map((object) => object.code)) numbers.add(code & TILE_NUMBER);
  numbers.delete(0);
  return numbers;
}

/** Those that the map draws from, in its order. */
export function sheetsInUse(reading: Reading, { layers, tilesets }: TiledMap): Sheet[] {
  const numbers = [...new Set(layers.flatMap((layer) => [...numbersIn(layer)]))];
  for (const number of numbers)
    if (tilesets.tile(number)?.isAnimated) reading.warn(`tile ${number}`, "drawn without animation.");
  const used = new Set(numbers.map((number) => tilesets.sheet(number)));
  return tilesets.sheets.filter((sheet) => used.has(sheet));
}

/** How large a tile is drawn in a cell, in metres. */
export function drawnSize({ cell, pixelsAMetre }: TiledMap, sheet: Sheet | undefined): Spot {
  return !sheet || sheet.fillsCell ? cell : { x: sheet.cut.x / pixelsAMetre, y: sheet.cut.y / pixelsAMetre };
}

function unless(point: Spot, usual: Spot = { x: 0, y: 0 }): number[] | undefined {
  return point.x === usual.x && point.y === usual.y ? undefined : pointJson(point);
}

function tilesetJson(map: TiledMap, sheet: Sheet, image: string | undefined): JsonObject {
  const { first, count, columns, cut, margin, spacing, offset } = sheet;
  return {
    image,
    first,
    count,
    columns,
    cut: pointJson(cut),
    margin: unless(margin),
    spacing: spacing || undefined,
    size: unless(drawnSize(map, sheet), map.cell),
    offset: unless({ x: offset.x / map.pixelsAMetre, y: offset.y / map.pixelsAMetre }),
  };
}

/** Without the empty cells at the end of each row, and the empty rows at the end. */
function rowsOf({ width, height, codes }: Grid): string[] {
  const rows = Array.from({ length: height }, (_, row) => {
    const cells = codes.subarray(row * width, (row + 1) * width);
    return Array.from(cells.subarray(0, cells.findLastIndex((code) => code & TILE_NUMBER) + 1), tileWord).join(" ");
  });
  return rows.slice(0, rows.findLastIndex(Boolean) + 1);
}

/** Before Tiled 1.11 a map does not give the size of a layer's image. */
function sizeOfPng(bytes: Uint8Array | undefined): Spot | undefined {
  if (!bytes || bytes.length < 24 || bytes[0] !== 0x89) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return { x: view.getUint32(16), y: view.getUint32(20) };
}

export interface Image {
  /** Its name in the project. */
  readonly name: string;
  readonly bytes: Uint8Array | undefined;
}

export class Art {
  /** Whether any of the map's own pictures is drawn. */
  readonly isPictured: boolean;
  private readonly hidden = new Set<Layer>();

  constructor(
    private readonly conversion: Conversion,
    private readonly sheets: readonly Sheet[],
    /** By their paths from the map's folder. */
    private readonly images: ReadonlyMap<string, Image>,
    wallLayers: ReadonlySet<Layer>,
  ) {
    const { map, reading } = conversion;
    for (const layer of wallLayers) {
      const numbers = numbersIn(layer);
      // Such a layer is painted with a signal colour, for the designer's eyes only.
      const onlyMarks = isNamedForCollision(layer) && numbers.size > 0 && (numbers.size === 1 || layer.opacity < 1);
      if (!layer.visible || !onlyMarks) continue;
      this.hidden.add(layer);
      reading.warn(
        `the layer ${quote(layer.name)}`,
        'it seems only to mark collision, so it is not drawn. To see it, turn on its "visible".',
      );
    }
    const isBackdrop = ({ visible, image }: Layer): boolean => visible && images.has(image?.path ?? "");
    this.isPictured = map.layers.some(
      (layer) =>
        isBackdrop(layer) || (layer.grid && [...numbersIn(layer)].some((number) => this.hasPicture(layer, number))),
    );
  }

  isDrawn(layer: Layer): boolean {
    return layer.visible && !this.hidden.has(layer);
  }

  hasPicture(layer: Layer, code: number): boolean {
    return this.isDrawn(layer) && this.images.has(this.conversion.map.tilesets.sheet(code)?.image ?? "");
  }

  private pictureOf({ image, name }: Layer, first: number): { tileset: Part; loose: JsonObject } | undefined {
    const { map, reading } = this.conversion;
    const found = image && this.images.get(image.path);
    if (!found) return undefined;
    const size = image.size.x > 0 && image.size.y > 0 ? image.size : sizeOfPng(found.bytes);
    if (!size) {
      reading.warn(
        `the layer ${quote(name)}`,
        "left out, since the size of its image is not known. Save the map with Tiled 1.11 or later.",
      );
      return undefined;
    }
    const plot = { x: 0, y: 0, width: size.x / map.pixelsAMetre, height: size.y / map.pixelsAMetre, angle: 0 };
    return {
      tileset: { value: { name: stemOf(image.path), image: found.name, first } },
      loose: { tile: String(first), ...plotJson(plot, { x: 0, y: 0 }) },
    };
  }

  /** The tile objects among `taken` are drawn as something else. */
  lists(taken: ReadonlySet<MapObject>): { tilesets: Part[]; tileLayers: Part[] } {
    const { map, origin, reading } = this.conversion;
    const tilesets = this.sheets.map((sheet): Part => {
      const image = this.images.get(sheet.image)?.name;
      if (image && sheet.hasKeyColor)
        reading.warn(
          `the tileset ${quote(sheet.name)}`,
          "its transparent colour is drawn as any other. Give the image real transparency.",
        );
      return { value: { name: sheet.name, ...tilesetJson(map, sheet, image) } };
    });
    const tileLayers: Part[] = [];
    for (const layer of map.layers) {
      const { grid, objects = [], offset } = layer;
      const picture = this.pictureOf(layer, LAST_PICTURE - tileLayers.length);
      if (picture) tilesets.push(picture.tileset);
      const loose = objects
        .filter((object) => object.code && object.visible && !taken.has(object))
        .sort((a, b) => (a.shape.points[3]?.y ?? 0) - (b.shape.points[3]?.y ?? 0))
        .map(({ code, shape }) => ({ tile: tileWord(code), ...plotJson(turnedPlot(shape.points), origin) }));
      if (!grid && !picture && loose.length === 0) continue;
      const corner = {
        x: origin.x + offset.x + (grid?.left ?? 0),
        y: origin.y + offset.y + (grid?.top ?? 0) * map.cell.y,
      };
      const isPictured = picture || [...numbersIn(layer)].some((number) => this.hasPicture(layer, number));
      const value = {
        name: layer.name || "layer",
        position: layer.objects ? undefined : unless(corner),
        cell: grid && unless(map.cell, { x: 1, y: 1 }),
        visible: this.isDrawn(layer) ? undefined : false,
        overhead: (isPictured && isOverhead(layer)) || undefined,
        opacity: layer.opacity < 1 ? rounded(layer.opacity) : undefined,
        color: STAND_INS[tileLayers.length && 1 + ((tileLayers.length - 1) % (STAND_INS.length - 1))],
        rows: grid && rowsOf(grid),
        loose: grid ? undefined : picture ? [picture.loose] : loose,
      };
      tileLayers.push({ key: layer.key, value });
    }
    const named = (parts: readonly Part[]): Part[] => {
      const free = namer();
      return parts.map(({ key, value }) => {
        const name = free(String(value.name || "tiles"));
        return { key: key ?? name, value: { ...value, name } };
      });
    };
    return { tilesets: named(tilesets), tileLayers: named(tileLayers) };
  }
}
