// What is below and round a point that may be off the navmesh. These read the floors right up to their edges.
import type { Point } from "@rehearse/bt-core";
import { HEADROOM } from "../level/index.ts";
import type { Id } from "./flat.ts";
import { contains } from "./locate.ts";
import { heightAt, type NavMesh } from "./mesh.ts";

/** Whatever is this far below the lowest floor has left the level. */
const ABYSS_METRES = 3;

function highestUpTo({ floors }: NavMesh, { x, y }: Readonly<Point>, ceiling: number): number {
  const count = floors.index.search(x, y, x, y);
  let highest = Number.NEGATIVE_INFINITY;
  for (let each = 0 as Id; each < count; each++) {
    const polygon = floors.index.found[each];
    const height = heightAt(floors, polygon, x, y);
    if (height <= ceiling && height > highest && contains(floors, polygon, x, y)) highest = height;
  }
  return highest;
}

/** The height of the floor on which something at a point would land, or minus infinity over a drop. */
export function floorBelow(mesh: NavMesh, point: Readonly<Point>): number {
  return highestUpTo(mesh, point, point.z + mesh.step);
}

/** Whether a point is inside what bears a floor: under one with no headroom, or under one with nothing below. */
export function isInFloor(mesh: NavMesh, point: Readonly<Point>): boolean {
  const room = floorBelow(mesh, point) === Number.NEGATIVE_INFINITY ? Number.POSITIVE_INFINITY : HEADROOM - mesh.step;
  return highestUpTo(mesh, point, point.z + room) > point.z + mesh.step;
}

export function isInAbyss({ floors }: NavMesh, z: number): boolean {
  return !(z > floors.lowest - ABYSS_METRES);
}
