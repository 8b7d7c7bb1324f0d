// The objects of a layer, with what their templates and tiles give them.
import { type JsonObject, objectOr, quote, type Spot } from "@rehearse/bt-core";
import { TILE_NUMBER } from "@rehearse/gameplay";
import { pathBeside } from "../source.ts";
import { type Properties, propertiesIn, type Reading, textIn } from "./reading.ts";
import { moved, type Shape, shapeOf } from "./shapes.ts";
import { codeOf } from "./tiled-cells.ts";
import type { Tilesets } from "./tiled-tilesets.ts";
import { readPart } from "./tiled-xml.ts";

export interface MapObject {
  readonly id: number;
  readonly name: string;
  readonly type: string;
  /** How a message speaks of it. */
  readonly title: string;
  readonly properties: Properties;
  readonly visible: boolean;
  /** In metres from the map's (0, 0). */
  readonly shape: Shape;
  readonly rotation: number;
  /** That of a tile object, and otherwise 0. */
  readonly code: number;
  readonly sign?: { readonly text: string; readonly color: string; readonly pixels: number };
}

export class ObjectReader {
  private readonly templates = new Map<string, JsonObject>();
  /** Maps from before Tiled 0.11 have no ids. */
  private unnumbered = 0;

  constructor(
    private readonly reading: Reading,
    private readonly tilesets: Tilesets,
    private readonly pixelsAMetre: number,
  ) {}

  private readTemplate(path: string): JsonObject {
    const { reading } = this;
    const found = reading.find(path);
    if (!found) {
      reading.warn(
        `the template ${quote(path)}`,
        "not found, so such objects have only what the map itself says of them.",
      );
      return {};
    }
    const template = readPart(reading, found);
    const [object, tileset] = [objectOr(template.object), objectOr(template.tileset)];
    if (!template.object) reading.refuse("The map names it as a template, but it is none.", found);
    if (object.gid === undefined) return object;
    // A template numbers the tiles of its tileset in its own way.
    const first = this.tilesets.firstOf(pathBeside(path, textIn(tileset.source)));
    if (first === undefined)
      reading.warn(`the template ${quote(path)}`, "its tileset is not among the map's, so its tile is not drawn.");
    return { ...object, gid: first && reading.number(object, "gid") - reading.number(tileset, "firstgid", 1) + first };
  }

  private templateOf({ template }: JsonObject): JsonObject {
    if (!textIn(template)) return {};
    const path = pathBeside(this.reading.map, textIn(template));
    const object = this.templates.get(path) ?? this.readTemplate(path);
    this.templates.set(path, object);
    return object;
  }

  /** `offset` is its layer's, in pixels. */
  read(stored: JsonObject, offset: Spot): MapObject {
    const { reading, tilesets, pixelsAMetre } = this;
    const template = this.templateOf(stored);
    const object = { ...template, ...stored };
    const code = codeOf(reading.number(object, "gid"));
    const sheet = code & TILE_NUMBER ? tilesets.sheet(code) : undefined;
    const tile = tilesets.tile(code);
    const size = code && {
      width: reading.number(object, "width") || (sheet?.cut.x ?? pixelsAMetre),
      height: reading.number(object, "height") || (sheet?.cut.y ?? pixelsAMetre),
    };
    const shape = size
      ? shapeOf(reading, { ...object, ...size }, sheet?.anchor ?? { x: 0, y: 1 })
      : shapeOf(reading, object);
    const at = { x: offset.x + (sheet?.offset.x ?? 0), y: offset.y + (sheet?.offset.y ?? 0) };
    const [id, name] = [reading.number(stored, "id") || ++this.unnumbered, textIn(object.name)];
    const text = objectOr(object.text);
    return {
      id,
      name,
      type: textIn(object.type) || textIn(object.class) || (tile?.type ?? ""),
      title: name ? `the object ${quote(name)}` : `object ${id}`,
      properties: new Map([
        ...(tile?.properties ?? []),
        ...propertiesIn(template.properties),
        ...propertiesIn(stored.properties),
      ]),
      visible: object.visible !== false && object.visible !== "0",
      shape: moved(shape, ({ x, y }) => ({ x: (x + at.x) / pixelsAMetre, y: (y + at.y) / pixelsAMetre })),
      rotation: reading.number(object, "rotation"),
      code,
      ...(object.text && {
        sign: { text: textIn(text.text), color: textIn(text.color), pixels: reading.number(text, "pixelsize", 16) },
      }),
    };
  }
}
