// A Tiled map as it says itself, with its groups flattened and its lengths in metres. A tile is one metre wide.
import { clamp, isList, type JsonObject, objectsIn, quote, type Spot } from "@rehearse/bt-core";
import { ImportRefusal, pathBeside } from "../source.ts";
import { type Properties, propertiesIn, type Reading, SAVE_AGAIN, textIn } from "./reading.ts";
import { type Grid, MOST_CELLS, readGrid } from "./tiled-cells.ts";
import { type MapObject, ObjectReader } from "./tiled-objects.ts";
import { Tilesets } from "./tiled-tilesets.ts";

/** With all that it takes from the groups round it. */
export interface Layer {
  /** It stays the same when the layer is renamed, in maps since Tiled 1.2. */
  readonly key: string;
  /** The names of its groups and its own, with slashes between. */
  readonly name: string;
  /** The names and classes of its groups and its own, and the name of each with the groups before it. */
  readonly labels: readonly string[];
  readonly properties: Properties;
  readonly visible: boolean;
  readonly opacity: number;
  readonly offset: Spot;
  readonly grid?: Grid;
  readonly objects?: readonly MapObject[];
  /** From the map's folder. Its size is in pixels, and 0 where the map does not give it. */
  readonly image?: { readonly path: string; readonly size: Spot };
}

export interface TiledMap {
  readonly pixelsAMetre: number;
  readonly cell: Spot;
  /** Undefined for an infinite map. */
  readonly size: Spot | undefined;
  readonly color: string;
  readonly properties: Properties;
  readonly tilesets: Tilesets;
  readonly layers: readonly Layer[];
}

export function isTiledMap(file: JsonObject): boolean {
  return file.type === "map" || (isList(file.layers) && "tilewidth" in file);
}

/** Says what to do with a file of Tiled's that is no map in JSON. `file` is its JSON or its text. */
export function refuseOtherTiledFile(path: string, file: JsonObject | string): void {
  const isText = typeof file === "string";
  const root = isText ? /^\s*(?:<[?!][^>]*>\s*){0,9}<(map|tileset|template)[\s>]/.exec(file)?.[1] : file.type;
  if (root === "map")
    throw new ImportRefusal(
      path,
      "It is a Tiled map in XML. In Tiled, save it as a JSON map file (.tmj), and import that.",
    );
  if (root === "tileset" || root === "template")
    throw new ImportRefusal(path, `It is a ${root} of Tiled. Import a map that uses it.`);
}

/** Tiled writes `#aarrggbb` for a colour that is not opaque. */
export function colorOf(text: string): string {
  return /^#([\da-f]{2})?[\da-f]{6}$/i.test(text) ? `#${text.slice(-6).toLowerCase()}` : "";
}

function warnOfEffects(reading: Reading, layer: JsonObject, name: string): void {
  const effects = [
    [reading.number(layer, "parallaxx", 1) !== 1 || reading.number(layer, "parallaxy", 1) !== 1, "parallax"],
    [!["", "#ffffff"].includes(colorOf(textIn(layer.tintcolor))), "a tint"],
    [layer.repeatx === true || layer.repeaty === true, "repeating"],
    [!["", "normal"].includes(textIn(layer.mode)), "a blend mode"],
  ] as const;
  for (const [isUsed, effect] of effects)
    if (isUsed) reading.warn(`the layer ${quote(name)}`, `drawn without ${effect}, which has no equivalent.`);
}

export function readTiledMap(reading: Reading, file: JsonObject): TiledMap {
  const orientation = textIn(file.orientation) || "orthogonal";
  if (orientation !== "orthogonal")
    reading.refuse(
      `Its orientation is ${quote(orientation)}. A level is seen from straight above, so only orthogonal maps can be imported.`,
    );
  if (!isList(file.layers)) reading.refuse(`It has no list of "layers". ${SAVE_AGAIN}`);
  const positive = (name: string): number =>
    reading.number(file, name) >= 1
      ? reading.number(file, name)
      : reading.refuse(`Its ${quote(name)} must be 1 or more. ${SAVE_AGAIN}`);
  const pixelsAMetre = positive("tilewidth");
  const cell = { x: 1, y: positive("tileheight") / pixelsAMetre };
  const size = file.infinite === true ? undefined : { x: positive("width"), y: positive("height") * cell.y };
  const tilesets = new Tilesets(reading, objectsIn(file.tilesets));
  const objects = new ObjectReader(reading, tilesets, pixelsAMetre);
  const layers: Layer[] = [];
  let room = MOST_CELLS;

  const add = (stored: JsonObject, group?: Layer): void => {
    const name = (group ? `${group.name}/` : "") + textIn(stored.name);
    const offset = {
      x: (group?.offset.x ?? 0) + reading.number(stored, "offsetx") / pixelsAMetre,
      y: (group?.offset.y ?? 0) + reading.number(stored, "offsety") / pixelsAMetre,
    };
    const layer: Layer = {
      key: String(reading.number(stored, "id") || name),
      name,
      labels: [...(group?.labels ?? []), textIn(stored.name), textIn(stored.class), name].filter(Boolean),
      properties: new Map([...(group?.properties ?? []), ...propertiesIn(stored.properties)]),
      visible: (group?.visible ?? true) && stored.visible !== false,
      opacity: (group?.opacity ?? 1) * clamp(reading.number(stored, "opacity", 1), 0, 1),
      offset,
    };
    warnOfEffects(reading, stored, name);
    if (stored.type === "group") for (const inner of objectsIn(stored.layers)) add(inner, layer);
    else if (stored.type === "tilelayer") {
      const grid = readGrid(reading, stored, room);
      room -= grid.codes.length;
      layers.push({ ...layer, grid });
    } else if (stored.type === "objectgroup") {
      const pixels = { x: offset.x * pixelsAMetre, y: offset.y * pixelsAMetre };
      layers.push({ ...layer, objects: objectsIn(stored.objects).map((object) => objects.read(object, pixels)) });
    } else if (stored.type === "imagelayer") {
      const size = { x: reading.number(stored, "imagewidth"), y: reading.number(stored, "imageheight") };
      if (textIn(stored.image))
        layers.push({ ...layer, image: { path: pathBeside(reading.map, textIn(stored.image)), size } });
    } else reading.warn(`the layer ${quote(name)}`, "of a type that is not known, and so left out.");
  };
  for (const stored of objectsIn(file.layers)) add(stored);
  const color = colorOf(textIn(file.backgroundcolor));
  return { pixelsAMetre, cell, size, color, properties: propertiesIn(file.properties), tilesets, layers };
}
