// Gathers the walls of a map, from its tiles and its objects.
import { type Spot, withCommas } from "@rehearse/bt-core";
import { TILE_FLIPS, TILE_NUMBER } from "@rehearse/gameplay";
import type { Conversion, Part } from "./draft.ts";
import { blocks } from "./marks.ts";
import { isInexact, merged, type Plot, plotJson, plotsOf } from "./plots.ts";
import { cornersAt, moved, type Shape, within } from "./shapes.ts";
import { type Art, drawnSize } from "./tiled-art.ts";
import { eachTile } from "./tiled-cells.ts";
import type { Layer } from "./tiled-map.ts";
import type { MapObject } from "./tiled-objects.ts";

const MOST_WALLS = 50_000;
/** Before they are merged. */
const MOST_PIECES = 2_000_000;
const MOST_CORNERS = 2000;

/** The rectangles of a shape, with a warning if they only come near to it. */
export function fitted({ reading }: Conversion, shape: Shape, subject: string): Plot[] {
  if (shape.points.length > MOST_CORNERS)
    reading.refuse(`The outline of ${subject} is over the limit of ${withCommas(MOST_CORNERS)} points. Simplify it.`);
  if (isInexact(shape)) reading.warn(subject, "curved or slanted, and so made of rectangles that come close.");
  return plotsOf(shape);
}

/** A tile's shapes, mirrored as the tile is, in the rectangle in which it is drawn. */
function placed(shapes: readonly Shape[], code: number, corners: readonly Spot[]): Shape[] {
  return shapes.map((shape) =>
    moved(shape, ({ x, y }) => {
      const [across, down] = code & TILE_FLIPS.d ? [y, x] : [x, y];
      return within(corners, code & TILE_FLIPS.h ? 1 - across : across, code & TILE_FLIPS.v ? 1 - down : down);
    }),
  );
}

export class Walls {
  /** Those that have given any wall. */
  readonly layers = new Set<Layer>();
  private readonly seen: Plot[] = [];
  /** Those that a picture stands for. */
  private readonly unseen: Plot[] = [];
  private readonly ofObjects: Part[] = [];

  /** With `onlyThose`, the wall layers were named, and nothing else blocks. */
  constructor(
    private readonly conversion: Conversion,
    private readonly art: Art,
    private readonly wallLayers: ReadonlySet<Layer>,
    private readonly onlyThose: boolean,
  ) {}

  private isWall(layer: Layer, said: boolean | undefined, hasShapes: boolean): boolean {
    if (this.onlyThose) return this.wallLayers.has(layer);
    // A tileset often gives every tile the property, as false, and a layer of walls means more than that.
    return this.wallLayers.has(layer) || (blocks({ ...layer, type: "" }) !== false && (said ?? hasShapes));
  }

  /** The walls of a tile in the cell at (0, 0). */
  private plotsOfTile(layer: Layer, code: number): Plot[] {
    const { map } = this.conversion;
    const [tile, sheet] = [map.tilesets.tile(code), map.tilesets.sheet(code)];
    const shapes = tile?.shapes ?? [];
    if (!this.isWall(layer, tile && blocks(tile), shapes.length > 0)) return [];
    if (shapes.length === 0) return [{ x: 0, y: 0, width: map.cell.x, height: map.cell.y, angle: 0 }];
    const size = drawnSize(map, sheet);
    const [width, height] = code & TILE_FLIPS.d ? [size.y, size.x] : [size.x, size.y];
    const [x, y] = [sheet?.offset.x ?? 0, sheet?.offset.y ?? 0].map((pixels) => pixels / map.pixelsAMetre) as [
      number,
      number,
    ];
    const corners = cornersAt(x, y + map.cell.y - height, width, height);
    return placed(shapes, code, corners).flatMap((shape) =>
      fitted(this.conversion, shape, `the shape of tile ${code & TILE_NUMBER}`),
    );
  }

  addTiles(layer: Layer): void {
    const { art, conversion } = this;
    const known = new Map<number, Plot[]>();
    if (!layer.grid) return;
    eachTile(layer.grid, (code, column, row) => {
      const plots = known.get(code) ?? this.plotsOfTile(layer, code);
      known.set(code, plots);
      if (plots.length === 0) return;
      const isUnseen = art.isDrawn(layer) ? art.hasPicture(layer, code) : art.isPictured;
      const [x, y] = [layer.offset.x + column, layer.offset.y + row * conversion.map.cell.y];
      for (const plot of plots) (isUnseen ? this.unseen : this.seen).push({ ...plot, x: x + plot.x, y: y + plot.y });
      this.layers.add(layer);
      if (this.seen.length + this.unseen.length > MOST_PIECES)
        this.refuse(`${withCommas(MOST_PIECES)} tiles that block`);
    });
  }

  /** Says whether it is a wall. */
  addObject(layer: Layer, object: MapObject): boolean {
    const { conversion, art } = this;
    const { shape, code, name, title } = object;
    const shapes = placed(conversion.map.tilesets.tile(code)?.shapes ?? [], code, shape.points);
    const said = blocks(object);
    if (shape.kind === "point" || object.sign || (said === false && !code && !this.onlyThose)) return false;
    if (!this.isWall(layer, said, shapes.length > 0)) return false;
    const visible = (code && art.isDrawn(layer) ? art.hasPicture(layer, code) : art.isPictured) ? false : undefined;
    for (const plot of merged(
      (shapes.length > 0 ? shapes : [shape]).flatMap((each) => fitted(conversion, each, title)),
    ))
      this.ofObjects.push({ value: { name: name || undefined, ...plotJson(plot, conversion.origin), visible } });
    this.layers.add(layer);
    if (this.ofObjects.length > MOST_WALLS) this.refuse(`${withCommas(MOST_WALLS)} walls`);
    return true;
  }

  private refuse(limit: string): never {
    return this.conversion.reading.refuse(
      `It is over the limit of ${limit}. Split the map, or name fewer layers as walls.`,
    );
  }

  parts(): Part[] {
    const partsOf = (plots: readonly Plot[], visible?: false): Part[] =>
      merged(plots).map((plot) => ({ value: { ...plotJson(plot, this.conversion.origin), visible } }));
    const parts = [...partsOf(this.seen), ...partsOf(this.unseen, false), ...this.ofObjects];
    return parts.length > MOST_WALLS ? this.refuse(`${withCommas(MOST_WALLS)} walls`) : parts;
  }
}
