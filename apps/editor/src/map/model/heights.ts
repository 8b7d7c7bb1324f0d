import type { Spot } from "@rehearse/bt-core";
import { boxOf, HEADROOM, type Ramp, type Triangles } from "@rehearse/gameplay";
import { covers, fromLocal, outlineOf, overlap, type Pose, rounded, toLocal } from "./geometry.ts";
import type { Terrain } from "./scene.ts";
import { LAYER, type Thing } from "./things.ts";

type Side = Ramp["towards"];

/** Outwards, before a rectangle is turned. */
export const SIDES: Readonly<Record<Side, Spot>> = {
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
};

/** Elevations this close are one. */
const SAME = 0.02;

function heightOn({ pose, slope }: Thing, spot: Spot): number {
  if (!slope) return pose.z;
  const local = toLocal(pose, spot);
  const way = SIDES[slope.towards];
  const share = 0.5 + (way.x * local.x) / pose.width + (way.y * local.y) / pose.height;
  return pose.z + (slope.toZ - pose.z) * share;
}

function meshHeights({ vertices, triangles }: Triangles, { x, y }: Spot): number[] {
  const heights: number[] = [];
  const at = (corner: number, axis: number): number => vertices[3 * (triangles[corner] ?? 0) + axis] ?? 0;
  // Twice the area that the spot spans with the edge between two corners.
  const span = (a: number, b: number): number => (at(a, 0) - x) * (at(b, 1) - y) - (at(b, 0) - x) * (at(a, 1) - y);
  for (let first = 0; first < triangles.length; first += 3) {
    const [a, b, c] = [span(first + 1, first + 2), span(first + 2, first), span(first, first + 1)];
    const whole = a + b + c;
    if (whole !== 0 && Math.min(a / whole, b / whole, c / whole) > -1e-9)
      heights.push((a * at(first, 2) + b * at(first + 1, 2) + c * at(first + 2, 2)) / whole);
  }
  return heights;
}

function floorHeights(things: readonly Thing[], spot: Spot): number[] {
  return things
    .filter(({ layer, pose }) => layer === LAYER.floor && covers(pose, spot))
    .map((thing) => heightOn(thing, spot));
}

/** The elevations at which one can stand at a spot, highest first. */
function surfacesAt({ mesh, things, ground }: Terrain, spot: Spot): number[] {
  const heights = mesh ? meshHeights(mesh, spot) : [...floorHeights(things, spot), ...(ground ? [0] : [])];
  return heights
    .map(rounded)
    .sort((a, b) => b - a)
    .filter((height, index, all) => (all[index - 1] ?? Infinity) - height >= HEADROOM);
}

export function topAt(level: Terrain, spot: Spot): number {
  return surfacesAt(level, spot)[0] ?? 0;
}

/** The elevation of something that is carried to a spot. It goes on top, unless it was under a bridge or in the air. */
export function heightAfterMove(level: Terrain, from: Pose, to: Spot): number {
  const [before, after] = [surfacesAt(level, from), surfacesAt(level, to)];
  const [oldTop = from.z] = before;
  const [newTop = from.z] = after;
  if (from.z > oldTop + SAME) return newTop + from.z - oldTop;
  const isBelow = before.slice(1).some((height) => Math.abs(height - from.z) <= SAME);
  if (!isBelow) return newTop;
  return after.reduce((best, height) => (Math.abs(height - from.z) < Math.abs(best - from.z) ? height : best), newTop);
}

/** The floors that pass over a wall, a door or a region, too high for it to reach. */
export function bridgesOver({ layer, pose }: Thing, floors: readonly Thing[]): Thing[] {
  if (layer !== LAYER.wall && layer !== LAYER.region) return [];
  const box = boxOf(outlineOf(pose));
  return floors.filter(
    (floor) =>
      Math.min(floor.pose.z, floor.slope?.toZ ?? Infinity) - pose.z >= HEADROOM &&
      overlap(box, boxOf(outlineOf(floor.pose))),
  );
}

export type Slope = Pick<Ramp, "z" | "toZ" | "towards">;

/** How far beyond a ramp's end a floor is looked for, nearest first. */
const GAPS = [0.01, 0.3];

const AXES = [
  ["left", "right"],
  ["up", "down"],
] as const;

/**
 * The slope that joins the floors at two opposite ends of a rectangle, rising towards its far end. Where there is
 * nothing to join, it rises by a metre along its length, the way that `drawn` points.
 */
export function slopeBetweenFloors(level: Terrain, pose: Pose, drawn: Spot): Slope {
  const floors = level.things.filter(({ slope }) => !slope);
  const floorAt = (side: Side): number | undefined => {
    const { x, y } = SIDES[side];
    const beyond = (gap: number): Spot =>
      fromLocal(pose, { x: x * (pose.width / 2 + gap), y: y * (pose.height / 2 + gap) });
    const heights = GAPS.map((gap) => floorHeights(floors, beyond(gap))).find((found) => found.length > 0);
    return heights && Math.max(...heights);
  };
  const choices = AXES.map(([back, ahead], axis) => {
    const found = [floorAt(back), floorAt(ahead)];
    const [from, to] = found.map((height) => height ?? (level.ground ? 0 : undefined));
    const joins = from !== undefined && to !== undefined && from !== to;
    const forwards = (axis === 0 ? drawn.x : drawn.y) >= 0;
    const rises = joins ? to > from : (from === undefined) === (to === undefined) ? forwards : from !== undefined;
    const z = joins ? Math.min(from, to) : (from ?? to ?? 0);
    return {
      slope: { z, toZ: joins ? Math.max(from, to) : z + 1, towards: rises ? ahead : back },
      merit: (joins ? 2 : 0) + (joins && !found.includes(undefined) ? 1 : 0),
      length: axis === 0 ? pose.width : pose.height,
    };
  });
  return choices.reduce((best, other) => ((other.merit - best.merit || other.length - best.length) > 0 ? other : best))
    .slope;
}
