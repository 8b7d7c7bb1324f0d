// Makes drafts of a level and its scenario from a map.
import { LIMITS, overLimit, type Project, quote, type Spot, withCommas } from "@rehearse/bt-core";
import { type Box, boxOf, Cast, LEVEL_FIELDS } from "@rehearse/gameplay";
import type { Conversion, Draft } from "./draft.ts";
import { isMark, wallLayersOf } from "./marks.ts";
import { pointJson, rounded } from "./plots.ts";
import { listed, type Reading } from "./reading.ts";
import { Art, type Image } from "./tiled-art.ts";
import { eachTile } from "./tiled-cells.ts";
import type { TiledMap } from "./tiled-map.ts";
import { Things } from "./tiled-things.ts";
import type { Sheet } from "./tiled-tilesets.ts";
import { Walls } from "./tiled-walls.ts";

/** The view that follows a player through a map that is larger, in metres. */
const VIEW = { x: 28, y: 18 };

export interface Settings {
  readonly project: Project;
  readonly sheets: readonly Sheet[];
  readonly images: ReadonlyMap<string, Image>;
  readonly walls: readonly string[];
  /** Left out, an infinite map is moved to begin at (0, 0). */
  readonly origin?: Spot;
}

export interface Drafts {
  readonly level: Draft;
  readonly scenario: Draft;
  readonly origin: Spot;
  readonly summary: readonly string[];
  readonly layers: readonly { readonly name: string; readonly isWall: boolean }[];
}

function extentOf({ size, layers, cell }: TiledMap): Box {
  if (size) return { left: 0, top: 0, right: size.x, bottom: size.y };
  const spots = layers.flatMap(({ objects = [] }) => objects.flatMap(({ shape }) => shape.points));
  for (const { grid, offset } of layers) {
    if (!grid) continue;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    eachTile(grid, (_, column, row) => {
      [left, top, right, bottom] = [Math.min(left, column), Math.min(top, row), Math.max(right, column + 1), row + 1];
    });
    if (left < right)
      spots.push(
        { x: offset.x + left, y: offset.y + top * cell.y },
        { x: offset.x + right, y: offset.y + bottom * cell.y },
      );
  }
  return spots.length > 0 ? boxOf(spots) : { left: 0, top: 0, right: 1, bottom: 1 };
}

function warnOfProperties({ reading, map }: Conversion): void {
  const tiles = new Set<number>();
  for (const { grid } of map.layers) if (grid) eachTile(grid, (code) => tiles.add(code));
  const owners = [
    map,
    ...map.layers.flatMap((layer) => [layer, ...(layer.objects ?? [])]),
    ...Array.from(tiles, (code) => map.tilesets.tile(code)),
  ];
  for (const owner of owners)
    for (const name of owner?.properties.keys() ?? [])
      if (!isMark(name)) reading.warn(`the property ${quote(name)}`, "left out, since a level has no equivalent.");
}

function frameOf(reading: Reading, map: TiledMap, given: Spot | undefined): { origin: Spot; size: Spot } {
  const { left, top, right, bottom } = extentOf(map);
  const fitting = { x: 0 - Math.floor(left), y: 0 - Math.floor(top) };
  const origin = given ?? fitting;
  const shown = ({ x, y }: Spot): string => `(${x}, ${y})`;
  if (!given && (origin.x !== 0 || origin.y !== 0))
    reading.warn("the map", `moved by ${shown(origin)} m, since a level begins at (0, 0).`);
  if (origin.x < fitting.x || origin.y < fitting.y)
    reading.warn(
      "the map",
      `it reaches past the level's left or top edge. To take all of it in, set the linked map's origin to ${shown(fitting)}.`,
    );
  const size = { x: Math.max(1, rounded(right + origin.x)), y: Math.max(1, rounded(bottom + origin.y)) };
  const most = LEVEL_FIELDS.width.max ?? Infinity;
  if (Math.max(size.x, size.y) > most)
    reading.refuse(`It is over the limit of ${withCommas(most)} m a side. Split the map.`);
  return { origin, size };
}

function scenarioOf(project: Project, spawns: Things["lists"]["spawns"], size: Spot): Draft {
  const cast = new Cast(project);
  const player = spawns.find(({ value }) => cast.get(String(value.actor))?.controls)?.value.name;
  const follows = player !== undefined && (size.x > VIEW.x || size.y > VIEW.y);
  return { fields: { player, camera: follows ? { view: pointJson(VIEW) } : undefined }, lists: { spawns } };
}

function summarise({ map }: Conversion, lists: Draft["lists"], walls: Walls): string[] {
  const counts = Object.entries(lists).flatMap(([list, { length }]) => {
    const noun = list === "tileLayers" ? "tile layers" : list;
    return length === 0 ? [] : `${withCommas(length)} ${length === 1 ? noun.slice(0, -1) : noun}`;
  });
  const names = [...walls.layers].map(({ name }) => quote(name));
  return [
    `A metre is a tile of ${map.pixelsAMetre} pixels. It gives ${counts.join(", ") || "an empty level"}.`,
    ...(names.length > 0 ? [`The walls come from ${listed(names)}.`] : []),
  ];
}

export function draftLevel(reading: Reading, map: TiledMap, settings: Settings): Drafts {
  const { project } = settings;
  const { origin, size } = frameOf(reading, map, settings.origin);
  const conversion = { reading, map, origin };
  const wallLayers = wallLayersOf(reading, map.layers, settings.walls);
  const art = new Art(conversion, settings.sheets, settings.images, wallLayers);
  const walls = new Walls(conversion, art, wallLayers, settings.walls.length > 0);
  const things = new Things(conversion, project, walls, art.isPictured);
  for (const layer of map.layers) {
    walls.addTiles(layer);
    for (const object of layer.objects ?? []) things.add(layer, object);
  }
  const { spawns, ...placed } = things.lists;
  const lists = { walls: walls.parts(), ...placed, ...art.lists(things.spawned) };
  const letters = lists.tileLayers.reduce((sum, { value }) => sum + JSON.stringify(value).length, 0);
  if (letters > 0.7 * LIMITS.documentBytes)
    reading.refuse(`Its tiles would take the level ${overLimit(LIMITS.documentBytes, "a document")}. Split the map.`);
  const hasFloors = lists.floors.length > 0;
  if (lists.walls.length === 0 && !hasFloors)
    reading.warn(
      "the map",
      "nothing in it marks collision, so the level has no walls. Name the layers that are walls.",
    );
  warnOfProperties(conversion);
  // Walkable areas are drawn for the middle of a body, so their edges need no further room.
  const footing = hasFloors ? { ground: false, clearance: 0 } : {};
  return {
    level: { fields: { width: size.x, height: size.y, color: map.color || undefined, ...footing }, lists },
    scenario: scenarioOf(project, spawns, size),
    origin,
    summary: [
      ...summarise(conversion, { ...lists, spawns }, walls),
      ...(hasFloors ? ["Only its walkable areas can be walked on, right up to their edges."] : []),
    ],
    layers: map.layers
      .filter(({ image }) => !image)
      .map((layer) => ({ name: layer.name, isWall: wallLayers.has(layer) })),
  };
}
