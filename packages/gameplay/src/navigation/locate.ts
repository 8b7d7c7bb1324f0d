import { clamp, createPoint, type Point, vectorLength } from "@rehearse/bt-core";
import { type Id, NO_ID } from "./flat.ts";
import type { Layout } from "./layout.ts";
import { createPlace, endEdge, heightAt, type NavMesh, type Place, type Polygons } from "./mesh.ts";

const ROUNDING_METRES = 1e-9;

export function contains(mesh: Polygons, polygon: Id, x: number, y: number): boolean {
  const { normalX, normalY, offset } = mesh;
  for (let edge = mesh.firstEdge[polygon], end = endEdge(mesh, polygon); edge < end; edge++)
    if (normalX[edge] * x + normalY[edge] * y - offset[edge] < -ROUNDING_METRES) return false;
  return true;
}

/** Puts the point of an edge that is nearest to (x, y) in `out`, if it is nearer than `least`. Gives the new least. */
function approachEdge(mesh: Polygons, edge: Id, x: number, y: number, least: number, out: Point): number {
  const alongX = mesh.x[mesh.next[edge]] - mesh.x[edge];
  const alongY = mesh.y[mesh.next[edge]] - mesh.y[edge];
  const ahead = (x - mesh.x[edge]) * alongX + (y - mesh.y[edge]) * alongY;
  const share = clamp(ahead / (alongX * alongX + alongY * alongY) || 0, 0, 1);
  const nearX = mesh.x[edge] + alongX * share;
  const nearY = mesh.y[edge] + alongY * share;
  const far = vectorLength(nearX - x, nearY - y);
  if (far >= least) return least;
  out.x = nearX;
  out.y = nearY;
  return far;
}

/**
 * What a difference in height counts for beside metres along the ground. It is more than the usual clearance, so a point
 * on the rim of a bridge stays up there, and yet little, so a point that was given no height finds the floor above it.
 */
function heightCost(rise: number): number {
  return 0.5 * Math.min(rise, 1) + 0.01 * rise;
}

export const ANY_ISLAND = -1;
/** In place of an island: closed doors count too. */
export const EVEN_IN_DOORS = -2;

const trial = createPlace();

/** Finds the place nearest to a point, on one island or any. Says whether there is one. */
export function locate({ mesh, island }: Layout, point: Readonly<Point>, out: Place, only = ANY_ISLAND): boolean {
  const { x, y, z } = point;
  const { index, box } = mesh;
  const furthest = Math.max(x - box.left, box.right - x, y - box.top, box.bottom - y);
  let least = Number.POSITIVE_INFINITY;
  out.polygon = NO_ID;
  for (let range = ROUNDING_METRES; ; range = Math.min(least, 1 + 4 * range)) {
    const count = index.search(x - range, y - range, x + range, y + range);
    for (let each = 0 as Id; each < count; each++) {
      const polygon = index.found[each];
      if (only >= 0 ? island[polygon] !== only : only === ANY_ISLAND && island[polygon] < 0) continue;
      let far = 0;
      trial.x = x;
      trial.y = y;
      if (!contains(mesh, polygon, x, y)) {
        far = Number.POSITIVE_INFINITY;
        for (let edge = mesh.firstEdge[polygon]; edge < endEdge(mesh, polygon); edge++)
          far = approachEdge(mesh, edge, x, y, far, trial);
      }
      const height = heightAt(mesh, polygon, trial.x, trial.y);
      const cost = far + heightCost(Math.abs(height - z));
      if (!(cost < least)) continue;
      least = cost;
      out.x = trial.x;
      out.y = trial.y;
      out.z = height;
      out.polygon = polygon;
    }
    if (least <= range || !(range < furthest)) return out.polygon >= 0;
  }
}

/** Takes a place in a closed door to the nearest spot that one could have walked to. Says whether there is one. */
export function leaveDoor({ mesh, beyond, island }: Layout, place: Place, only: number): boolean {
  const { x, y } = place;
  const inside = new Set([place.polygon]);
  let least = Number.POSITIVE_INFINITY;
  for (const polygon of inside) {
    for (let edge = mesh.firstEdge[polygon]; edge < endEdge(mesh, polygon); edge++) {
      const twin = mesh.twin[edge];
      if (twin < 0) continue;
      if (beyond[edge] < 0) inside.add(mesh.owner[twin]);
      if (beyond[edge] < 0 || (only !== ANY_ISLAND && island[beyond[edge]] !== only)) continue;
      const far = approachEdge(mesh, twin, x, y, least, place);
      if (far < least) place.polygon = beyond[edge];
      least = far;
    }
  }
  place.z = heightAt(mesh, place.polygon, place.x, place.y);
  return least < Number.POSITIVE_INFINITY;
}

/** The floor that is seen at a point of the picture, in which height is drawn upwards: at (x, y - z). */
export function pickFloor({ floors }: NavMesh, x: number, drawnY: number): Point | undefined {
  const { index, base, slopeX, slopeY } = floors;
  const count = index.search(x, drawnY + floors.lowest, x, drawnY + floors.highest);
  let seen: Point | undefined;
  for (let each = 0 as Id; each < count; each++) {
    const polygon = index.found[each];
    // A slope that faces away from the viewer is hidden behind its own top.
    if (slopeY[polygon] >= 1) continue;
    const y = (drawnY + base[polygon] + slopeX[polygon] * x) / (1 - slopeY[polygon]);
    const z = heightAt(floors, polygon, x, y);
    if (contains(floors, polygon, x, y) && (!seen || z > seen.z)) seen = createPoint(x, y, z);
  }
  return seen;
}

/** How far above its feet a body sees, and is seen. */
const EYE_METRES = 1;

/** Whether the line of sight between two who stand at these points passes through a floor. */
export function isFloorBetween({ floors }: NavMesh, from: Readonly<Point>, to: Readonly<Point>): boolean {
  const { index, base, slopeX, slopeY } = floors;
  const count = index.search(
    Math.min(from.x, to.x),
    Math.min(from.y, to.y),
    Math.max(from.x, to.x),
    Math.max(from.y, to.y),
  );
  for (let each = 0 as Id; each < count; each++) {
    const polygon = index.found[each];
    const start = from.z + EYE_METRES - base[polygon] - slopeX[polygon] * from.x - slopeY[polygon] * from.y;
    const end = to.z + EYE_METRES - base[polygon] - slopeX[polygon] * to.x - slopeY[polygon] * to.y;
    if (start * end >= 0) continue;
    const share = start / (start - end);
    if (contains(floors, polygon, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)) return true;
  }
  return false;
}
