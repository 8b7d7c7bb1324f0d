// What each of a map's objects becomes.
import { type JsonObject, meanOf, type Project, quote, type Spot, wrapDegrees } from "@rehearse/bt-core";
import { type Conversion, namer, type Part } from "./draft.ts";
import { isRoute, isWalkable } from "./marks.ts";
import { plotJson, plotOfRectangle, plotRound, pointJson, rounded } from "./plots.ts";
import { colorOf, type Layer } from "./tiled-map.ts";
import type { MapObject } from "./tiled-objects.ts";
import { fitted, type Walls } from "./tiled-walls.ts";

type List = "floors" | "markers" | "regions" | "rails" | "decorations" | "spawns";

/** Tiled's classes usually begin with a capital, and ids seldom do. */
function actorNamed(project: Project, type: string): string | undefined {
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const ids = type ? project.documentsOf("actor").map(({ id }) => id) : [];
  return ids.find((id) => id === type) ?? ids.find((id) => plain(id) === plain(type));
}

export class Things {
  readonly lists: Record<List, Part[]> = {
    floors: [],
    markers: [],
    regions: [],
    rails: [],
    decorations: [],
    spawns: [],
  };
  readonly spawned = new Set<MapObject>();
  private readonly namers = new Map<List, (wanted: string) => string>();
  private readonly actors = new Map<string, string | undefined>();

  constructor(
    private readonly conversion: Conversion,
    private readonly project: Project,
    private readonly walls: Walls,
    private readonly isPictured: boolean,
  ) {}

  private pointAt({ x, y }: Spot): number[] {
    const { origin } = this.conversion;
    return pointJson({ x: x + origin.x, y: y + origin.y });
  }

  private put(list: List, { id, name, type }: MapObject, fields: JsonObject): void {
    const free = this.namers.get(list) ?? namer();
    this.namers.set(list, free);
    const given = free(name || `${type || list.slice(0, -1)}-${id}`);
    if (name && given !== name)
      this.conversion.reading.warn(quote(given), `so named since ${list} cannot share a name.`);
    this.lists[list].push({ key: String(id), value: { name: given, ...fields } });
  }

  private addOutline(layer: Layer, object: MapObject): void {
    const { reading, origin } = this.conversion;
    const { shape, type, title } = object;
    if (shape.kind === "polyline" || (shape.kind === "polygon" && isRoute(layer, type))) {
      this.put("rails", object, {
        closed: shape.kind === "polygon" || undefined,
        smooth: false,
        visible: layer.visible && object.visible ? undefined : false,
        points: shape.points.map((point) => this.pointAt(point)),
      });
      return;
    }
    if (shape.kind !== "rectangle") reading.warn(title, "a region is a rectangle, so the one round the shape is used.");
    const plot = shape.kind === "polygon" ? plotRound(shape.points) : plotOfRectangle(shape.points);
    this.put("regions", object, plotJson(plot, origin));
  }

  add(layer: Layer, object: MapObject): void {
    const { conversion } = this;
    const { reading, map, origin } = conversion;
    const { shape, type, title, sign, code } = object;
    const position = this.pointAt(meanOf(shape.points));
    if (!this.actors.has(type)) this.actors.set(type, actorNamed(this.project, type));
    const actor = this.actors.get(type);
    if (actor && shape.kind !== "polyline") {
      this.spawned.add(object);
      this.put("spawns", object, { actor, position, heading: rounded(wrapDegrees(object.rotation)) || undefined });
      return;
    }
    const isWall = this.walls.addObject(layer, object);
    if (isWall && !code) return;
    if (type && !isWall && shape.kind !== "polyline")
      reading.warn(
        `the type ${quote(type)}`,
        "no actor has such an id, so such objects are markers or regions, and no spawns.",
      );
    if (sign) {
      if (object.rotation) reading.warn(title, "a sign is not turned.");
      const visible = layer.visible && object.visible ? undefined : false;
      const look = {
        color: colorOf(sign.color) || (this.isPictured ? "#000000" : undefined),
        scale: rounded(sign.pixels / map.pixelsAMetre),
        visible,
      };
      this.put("decorations", object, { position, text: sign.text || " ", look });
    } else if (code || shape.kind === "point") {
      // A tile is drawn with the tile layers, and needs a marker only if something may speak of it.
      if (!code || object.name || (type && !isWall) || !object.visible) this.put("markers", object, { position });
    } else if (isWalkable(layer) && shape.kind !== "polyline") {
      const visible = this.isPictured ? false : undefined;
      for (const plot of fitted(conversion, shape, title))
        this.lists.floors.push({ value: { name: object.name || undefined, ...plotJson(plot, origin), visible } });
    } else this.addOutline(layer, object);
  }
}
