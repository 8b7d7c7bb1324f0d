import { type Json, objectOr } from "@rehearse/bt-core";
import { DECORATION_STAND_IN, LEVEL_FIELDS, type Plot, type Ramp } from "@rehearse/gameplay";
import { BrickWall, DoorOpen, MapPin, Square, SquareDashed, TreePine, TriangleRight } from "lucide-react";
import { readLook } from "../../assets/looks.ts";
import { elevationInWords } from "./captions.ts";
import { type Pose, rounded } from "./geometry.ts";
import { RAIL_KINDS } from "./rail-kinds.ts";
import { changedNumbers, readItem, withEntries, withFreeName, writePlot, writeSpot } from "./stored.ts";
import { LAYER, numbered, type ThingKind } from "./things.ts";

const COLORS = { region: "#4fd1c5", marker: "#ffc24d", hiddenWall: "#aab2d0", hiddenFloor: "#8fd694" } as const;

function poseOf({ x, y, z, width, height, angle }: Plot): Pose {
  return { x: x + width / 2, y: y + height / 2, z, width, height, angle };
}

export const floorKind: ThingKind = {
  name: "floor",
  plural: "Floors",
  icon: Square,
  lists: [["floors"]],
  shape: "plot",
  turns: true,
  read(stored, path) {
    const floor = readItem(LEVEL_FIELDS.floors, stored);
    const caption = floor.z === 0 ? undefined : elevationInWords(floor.z);
    const name = floor.name || numbered("Floor", path);
    const art = floor.visible ? { surface: floor } : { tint: COLORS.hiddenFloor };
    return { pose: poseOf(floor), layer: LAYER.floor, name, caption, ...art };
  },
  write: writePlot,
};

const readRamp = (stored: Json): Ramp => readItem(LEVEL_FIELDS.ramps, stored);

export const rampKind: ThingKind = {
  name: "ramp",
  plural: "Ramps",
  icon: TriangleRight,
  lists: [["ramps"]],
  shape: "plot",
  turns: true,
  read(stored, path) {
    const ramp = readRamp(stored);
    const name = ramp.name || numbered("Ramp", path);
    return { pose: poseOf(ramp), layer: LAYER.floor, name, surface: ramp, slope: ramp };
  },
  write(stored, from, to) {
    const { toZ } = readRamp(stored);
    return withEntries(writePlot(stored, from, to), changedNumbers({ toZ }, { toZ: toZ + to.z - from.z }));
  },
};

export const wallKind: ThingKind = {
  name: "wall",
  plural: "Walls",
  icon: BrickWall,
  lists: [["walls"]],
  shape: "plot",
  turns: true,
  read(stored, path) {
    const wall = readItem(LEVEL_FIELDS.walls, stored);
    const art = wall.visible ? { surface: wall } : { tint: COLORS.hiddenWall };
    return { pose: poseOf(wall), layer: LAYER.wall, name: wall.name || numbered("Wall", path), ...art };
  },
  write: writePlot,
};

export const regionKind: ThingKind = {
  name: "region",
  plural: "Regions and doors",
  icon: SquareDashed,
  lists: [["regions"]],
  shape: "plot",
  turns: true,
  read(stored, path) {
    const region = readItem(LEVEL_FIELDS.regions, stored);
    const { door, open, color } = region;
    const name = region.name || numbered(door ? "Door" : "Region", path);
    const pose = poseOf(region);
    if (!door) return { pose, layer: LAYER.region, name, caption: name, tint: COLORS.region };
    const art = open ? { tint: color } : { surface: { color, image: "", tile: 0 } };
    return { pose, layer: LAYER.wall, name, icon: DoorOpen, caption: `${name} · ${open ? "open" : "closed"}`, ...art };
  },
  write: writePlot,
  admit: (stored, content) => withFreeName(stored, content, "regions"),
};

export const markerKind: ThingKind = {
  name: "marker",
  plural: "Markers",
  icon: MapPin,
  lists: [["markers"]],
  shape: "spot",
  read(stored, path) {
    const marker = readItem(LEVEL_FIELDS.markers, stored);
    const name = marker.name || numbered("Marker", path);
    const pose = { ...marker.position, width: 0, height: 0, angle: 0 };
    return { pose, layer: LAYER.pin, name, caption: name, pin: COLORS.marker };
  },
  write: writeSpot,
  admit: (stored, content) => withFreeName(stored, content, "markers"),
};

export const decorationKind: ThingKind = {
  name: "decoration",
  plural: "Decorations",
  icon: TreePine,
  lists: [["decorations"]],
  shape: "spot",
  turns: true,
  scales: true,
  read(stored, path) {
    const { name, position, heading, flat, text } = readItem(LEVEL_FIELDS.decorations, stored);
    const look = readLook(objectOr(stored).look);
    return {
      pose: { ...position, width: look.scale, height: look.scale, angle: heading },
      layer: flat ? LAYER.flat : LAYER.standing,
      name: name || text || numbered("Decoration", path),
      figure: { look, standIn: DECORATION_STAND_IN, text },
    };
  },
  write(stored, from, to) {
    const moved = writeSpot(stored, from, to);
    if (from.width === to.width) return moved;
    return { ...moved, look: withEntries(moved.look, { scale: rounded(to.width) }) };
  },
};

export const LEVEL_KINDS = [floorKind, rampKind, wallKind, regionKind, markerKind, decorationKind, ...RAIL_KINDS];
