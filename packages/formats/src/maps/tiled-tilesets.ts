import { isList, type JsonObject, objectOr, objectsIn, quote, type Spot } from "@rehearse/bt-core";
import { TILE_NUMBER } from "@rehearse/gameplay";
import { pathBeside, stemOf } from "../source.ts";
import { type Properties, propertiesIn, type Reading, textIn } from "./reading.ts";
import { moved, type Shape, shapeOf } from "./shapes.ts";
import { readPart } from "./tiled-xml.ts";

/** An image cut into tiles, in pixels. A collection has one for each of its tiles. */
export interface Sheet {
  readonly name: string;
  /** From the map's folder. */
  readonly image: string;
  readonly first: number;
  readonly count: number;
  readonly columns: number;
  readonly cut: Spot;
  readonly margin: Spot;
  readonly spacing: number;
  readonly offset: Spot;
  /** It is drawn as large as a cell, whatever its own size. */
  readonly fillsCell: boolean;
  /** The spot of a tile that lies on a tile object's position, in shares from the top left. */
  readonly anchor: Spot;
  readonly hasKeyColor: boolean;
}

export interface Tile {
  readonly type: string;
  readonly properties: Properties;
  /** Its collision shapes, in shares of its width and height. */
  readonly shapes: readonly Shape[];
  readonly isAnimated: boolean;
}

function anchorOf(alignment: string): Spot {
  if (alignment === "" || alignment === "unspecified") return { x: 0, y: 1 };
  const share = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return { x: share("left", "right"), y: share("top", "bottom") };
}

/** Before Tiled 1.2 they were an object by id, with their properties in another. */
function tilesIn({ tiles, tileproperties }: JsonObject): JsonObject[] {
  if (isList(tiles)) return objectsIn(tiles);
  const [details, properties] = [objectOr(tiles), objectOr(tileproperties)];
  const ids = Object.keys({ ...details, ...properties });
  return ids.map((id) => ({ properties: properties[id], ...objectOr(details[id]), id }));
}

/** A map's tilesets, by the numbers of their tiles. */
export class Tilesets {
  readonly sheets: Sheet[] = [];
  private readonly tiles = new Map<number, Tile>();
  private readonly found = new Map<number, Sheet | undefined>();
  /** The first number of each, and the path of one that has a file of its own. */
  private readonly starts: { readonly first: number; readonly path?: string; readonly isMissing?: boolean }[] = [];

  constructor(
    private readonly reading: Reading,
    entries: readonly JsonObject[],
  ) {
    const firsts = entries.map((entry) => reading.number(entry, "firstgid", 1));
    for (const [index, entry] of entries.entries()) {
      const first = firsts[index] as number;
      const end = firsts.reduce((least, other) => (other > first ? Math.min(least, other) : least), TILE_NUMBER);
      if (textIn(entry.source)) this.addFile(pathBeside(reading.map, textIn(entry.source)), first, end);
      else {
        this.starts.push({ first });
        this.add(entry, reading.map, first, end);
      }
    }
  }

  private addFile(path: string, first: number, end: number): void {
    const { reading } = this;
    const found = reading.find(path);
    this.starts.push({ first, path, isMissing: !found });
    if (!found) {
      const remark = "not found, so such tiles are plain colour, and block only in a layer of walls.";
      reading.warn(`the tileset ${quote(path)}`, remark);
      return;
    }
    const tileset = readPart(reading, found);
    if (tileset.tilewidth === undefined) reading.refuse("The map names it as a tileset, but it is none.", found);
    this.add({ name: stemOf(path), ...tileset }, found, first, end);
  }

  private add(tileset: JsonObject, file: string, first: number, end: number): void {
    const { reading } = this;
    const spotIn = (record: JsonObject, x: string, y: string): Spot => ({
      x: reading.number(record, x),
      y: reading.number(record, y),
    });
    const cut = spotIn(tileset, "tilewidth", "tileheight");
    const [margin, spacing] = [reading.number(tileset, "margin"), reading.number(tileset, "spacing")];
    const columns = Math.floor((reading.number(tileset, "imagewidth") - margin + spacing) / (cut.x + spacing)) || 1;
    const sheet: Sheet = {
      name: textIn(tileset.name),
      image: pathBeside(file, textIn(tileset.image)),
      first,
      count: Math.max(1, Math.min(reading.number(tileset, "tilecount") || Infinity, end - first)),
      columns: Math.max(1, reading.number(tileset, "columns") || columns),
      cut,
      margin: { x: margin, y: margin },
      spacing,
      offset: spotIn(objectOr(tileset.tileoffset), "x", "y"),
      fillsCell: tileset.tilerendersize === "grid",
      anchor: anchorOf(textIn(tileset.objectalignment)),
      hasKeyColor: Boolean(tileset.transparentcolor),
    };
    if (textIn(tileset.image)) this.sheets.push(sheet);
    for (const tile of tilesIn(tileset)) {
      const number = first + reading.number(tile, "id");
      if (number >= end) continue;
      const [image, whole, part] = [
        textIn(tile.image),
        spotIn(tile, "imagewidth", "imageheight"),
        spotIn(tile, "width", "height"),
      ];
      const size = image ? { x: part.x || whole.x || cut.x, y: part.y || whole.y || cut.y } : cut;
      if (image) {
        const own = { name: stemOf(image), image: pathBeside(file, image), margin: spotIn(tile, "x", "y") };
        this.sheets.push({ ...sheet, ...own, first: number, count: 1, columns: 1, cut: size, spacing: 0 });
      }
      this.tiles.set(number, {
        type: textIn(tile.type) || textIn(tile.class),
        properties: propertiesIn(tile.properties),
        shapes: objectsIn(objectOr(tile.objectgroup).objects)
          .map((object) =>
            moved(shapeOf(reading, object), ({ x, y }) => ({ x: x / (size.x || 1), y: y / (size.y || 1) })),
          )
          .filter(({ kind }) => kind !== "point"),
        isAnimated: Boolean(tile.animation),
      });
    }
  }

  tile(code: number): Tile | undefined {
    return this.tiles.get(code & TILE_NUMBER);
  }

  sheet(code: number): Sheet | undefined {
    const number = code & TILE_NUMBER;
    if (this.found.has(number)) return this.found.get(number);
    const sheet = this.sheets.findLast(({ first, count }) => number >= first && number < first + count);
    if (!sheet && !this.starts.findLast(({ first }) => first <= number)?.isMissing)
      this.reading.warn(`tile ${number}`, "in no tileset of the map, and so drawn in plain colour.");
    this.found.set(number, sheet);
    return sheet;
  }

  /** The number that the map gives the first tile of a tileset's file. */
  firstOf(path: string): number | undefined {
    return this.starts.find((start) => start.path === path)?.first;
  }
}
