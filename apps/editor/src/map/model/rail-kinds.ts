import { isList, isObject, type Json, type JsonPath, objectOr, roundTo, valueAt } from "@rehearse/bt-core";
import {
  besideTrack,
  closestSpot,
  DECORATION_STAND_IN,
  LEVEL_FIELDS,
  pointOnTrack,
  RAIL_FIELDS,
  type Rail,
  trackOf,
} from "@rehearse/gameplay";
import { CircleDot, Signpost, Spline } from "lucide-react";
import { readLook } from "../../assets/looks.ts";
import { type Pose, rounded, toLocal } from "./geometry.ts";
import { changedNumbers, pointOf, readItem, readRecord, withEntries, withFreeName } from "./stored.ts";
import { type Content, LAYER, numbered, type ThingKind } from "./things.ts";

const POINT_COLOR = "#6fc3ff";
const NO_SIZE = { width: 0, height: 0, angle: 0 };

function readPoint(stored: Json): Rail["points"][number] {
  return readRecord({ at: RAIL_FIELDS.points.item }, { at: stored }).at;
}

function storedPoints(stored: Json | undefined): readonly Json[] {
  const { points } = objectOr(stored);
  return isList(points) ? points : [];
}

/** Each point and each decoration asks for its rail, which is laid once. */
const known = new WeakMap<object, Rail>();

export function readRail(stored: Json | undefined): Rail {
  const record = isObject(stored) ? stored : {};
  const rail = known.get(record) ?? {
    ...readItem(LEVEL_FIELDS.rails, record),
    points: storedPoints(record).map(readPoint),
  };
  known.set(record, rail);
  return rail;
}

function railAround(content: Content, path: JsonPath): Rail {
  return readRail(valueAt(content, path.slice(0, 2)));
}

function nameAround(content: Content, path: JsonPath): string {
  return railAround(content, path).name || numbered("Rail", path.slice(0, 2));
}

export const railKind: ThingKind = {
  name: "rail",
  plural: "Rails",
  icon: Spline,
  lists: [["rails"]],
  shape: "line",
  read(stored, path, { content }) {
    const rail = readRail(stored);
    const name = nameAround(content, path);
    const { x, y, z } = pointOnTrack(trackOf(rail), 0);
    return { pose: { x, y, z, ...NO_SIZE }, layer: LAYER.track, name, caption: name, rail };
  },
  write(stored, from, to) {
    if (String(pointOf(from)) === String(pointOf(to))) return stored;
    const moved = readRail(stored).points.map(({ x, y, z }) =>
      pointOf({ x: x + to.x - from.x, y: y + to.y - from.y, z: z + to.z - from.z }),
    );
    return withEntries(stored, { points: moved });
  },
  admit: (stored, content) => withFreeName(stored, content, "rails"),
};

export const railPointKind: ThingKind = {
  name: "rail's point",
  plural: "Rails' points",
  icon: CircleDot,
  lists: [["rails", "*", "points"]],
  shape: "spot",
  isPart: true,
  read(stored, path, { content }) {
    const name = `${nameAround(content, path)} · ${numbered("point", path)}`;
    return { pose: { ...readPoint(stored), ...NO_SIZE }, layer: LAYER.pin, name, pin: POINT_COLOR };
  },
  write: (_stored, _from, to) => pointOf(to),
};

/** The distance along a rail, and to the right of it, at which a decoration comes nearest to a point. */
export function placeAlong(rail: Rail, point: Pick<Pose, "x" | "y" | "z">): { distance: number; aside: number } {
  const distance = closestSpot(trackOf(rail), point);
  const { heading, ...spot } = pointOnTrack(trackOf(rail), distance);
  const inCentimetres = (metres: number): number => roundTo(metres, 2);
  return { distance: inCentimetres(distance), aside: inCentimetres(toLocal({ ...spot, angle: heading }, point).y) };
}

export const railDecorationKind: ThingKind = {
  name: "rail's decoration",
  plural: "Rails' decorations",
  icon: Signpost,
  lists: [["rails", "*", "decorations"]],
  shape: "spot",
  scales: true,
  read(stored, path, { content }) {
    const { distance, aside, flat } = readItem(RAIL_FIELDS.decorations, stored);
    const look = readLook(objectOr(stored).look);
    const { heading, ...place } = besideTrack(trackOf(railAround(content, path)), distance, aside);
    return {
      pose: { ...place, width: look.scale, height: look.scale, angle: heading },
      layer: flat ? LAYER.flat : LAYER.standing,
      name: `${nameAround(content, path)} · at ${distance} m`,
      figure: { look, standIn: DECORATION_STAND_IN },
    };
  },
  write(stored, from, to, { content, path }) {
    const { distance, aside } = readItem(RAIL_FIELDS.decorations, stored);
    const moved = from.x !== to.x || from.y !== to.y;
    return withEntries(stored, {
      ...(moved && changedNumbers({ distance, aside }, placeAlong(railAround(content, path), to), ["aside"])),
      ...(from.width !== to.width && { look: withEntries(objectOr(stored).look, { scale: rounded(to.width) }) }),
    });
  },
};

export const RAIL_KINDS = [railKind, railPointKind, railDecorationKind];
