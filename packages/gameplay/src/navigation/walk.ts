// Straight walks from polygon to polygon. They follow the joins, so no length of step can jump a wall or change floors.
import { createPoint, type Point } from "@rehearse/bt-core";
import type { Entities, Slot } from "../entities/index.ts";
import { type Id, NO_ID } from "./flat.ts";
import type { Layout } from "./layout.ts";
import { endEdge, heightAt, type Place, type Polygons } from "./mesh.ts";

/** Less than this beyond an edge is rounding. */
const ROUNDING_METRES = 1e-10;

/** How the latest `trace` ended: in which polygon and how high, at which border if it met one, and after how many polygons. */
export const traced = { polygon: NO_ID, border: NO_ID, steps: 0, share: 0, z: 0 };
/** What `follow` takes. As its arguments, these numbers would be boxed on each call. */
const origin = createPoint();
const by = createPoint();

/** The share of a walk, from 0 to 1, that stays on the mesh. */
export function trace(layout: Layout, start: Id, x: number, y: number, byX: number, byY: number): number {
  origin.x = x;
  origin.y = y;
  by.x = byX;
  by.y = byY;
  follow(layout, start);
  return traced.share;
}

function follow({ mesh, beyond }: Layout, start: Id): void {
  const { x, y } = origin;
  const { x: byX, y: byY } = by;
  const { normalX, normalY, offset, firstEdge, next } = mesh;
  const toX = x + byX;
  const toY = y + byY;
  let polygon = start;
  let share = 0;
  for (let steps = 1; ; steps++) {
    let exit = NO_ID;
    let least = Number.POSITIVE_INFINITY;
    for (let edge = firstEdge[polygon], end = endEdge(mesh, polygon); edge < end; edge++) {
      if (normalX[edge] * toX + normalY[edge] * toY - offset[edge] >= -ROUNDING_METRES) continue;
      if (normalX[edge] * byX + normalY[edge] * byY >= -ROUNDING_METRES) continue;
      // The way out has its ends on either side of the walk. Where two meet on it, an open one is taken.
      const first = byX * (mesh.y[edge] - y) - byY * (mesh.x[edge] - x);
      const second = byX * (mesh.y[next[edge]] - y) - byY * (mesh.x[next[edge]] - x);
      const miss =
        Math.max(0, first, -second) + (beyond[edge] < 0 ? ROUNDING_METRES * (Math.abs(byX) + Math.abs(byY)) : 0);
      if (miss >= least) continue;
      least = miss;
      exit = edge;
    }
    traced.polygon = polygon;
    traced.border = exit;
    traced.steps = steps;
    traced.share = 1;
    if (exit < 0) break;
    const inside = normalX[exit] * x + normalY[exit] * y - offset[exit];
    share = Math.max(share, -inside / (normalX[exit] * byX + normalY[exit] * byY));
    traced.share = share;
    if (beyond[exit] < 0 || steps > mesh.polygonCount) break;
    polygon = beyond[exit];
  }
  traced.z = heightAt(mesh, polygon, x + byX * traced.share, y + byY * traced.share);
}

/** Whether a straight walk towards a point meets no border. */
export function staysOn(layout: Layout, from: Readonly<Place>, to: Readonly<Point>): boolean {
  origin.x = from.x;
  origin.y = from.y;
  by.x = to.x - from.x;
  by.y = to.y - from.y;
  follow(layout, from.polygon);
  return traced.border < 0;
}

/** Whether a straight walk gets from one place to another, and not to a floor above or below it. */
export function isClear(layout: Layout, from: Readonly<Place>, to: Readonly<Place>): boolean {
  return staysOn(layout, from, to) && Math.abs(traced.z - to.z) <= layout.mesh.step;
}

const MOST_SLIDES = 4;

/**
 * Moves a place by `stride`, sliding along borders, and says whether it met one. Each slide is the share of the first
 * offset that lies along the border, never of the slide before, so one that presses into a corner comes to rest there.
 */
export function slide(layout: Layout, place: Place): boolean {
  const { mesh } = layout;
  const { x: wishX, y: wishY } = stride;
  by.x = wishX;
  by.y = wishY;
  let left = 1;
  let slides = 0;
  for (; slides < MOST_SLIDES; slides++) {
    origin.x = place.x;
    origin.y = place.y;
    follow(layout, place.polygon);
    const { border, share } = traced;
    place.x += by.x * share;
    place.y += by.y * share;
    place.polygon = traced.polygon;
    if (border < 0) break;
    left *= 1 - share;
    const along = left * (wishX * mesh.normalY[border] - wishY * mesh.normalX[border]);
    by.x = along * mesh.normalY[border];
    by.y = -along * mesh.normalX[border];
  }
  place.z = traced.z;
  return slides > 0;
}

/** The offset of a move. Numbers that were passed to a function too long to be inlined would be boxed. */
export const stride = createPoint();

/** Moves a body by `stride` if that keeps it in its polygon, as most steps do. Says whether it has. */
export function moveWithin(mesh: Polygons, polygon: Id, { x, y, z }: Entities["body"], slot: Slot): boolean {
  if (polygon < 0) return false;
  const { normalX, normalY, offset } = mesh;
  const toX = x[slot] + stride.x;
  const toY = y[slot] + stride.y;
  for (let edge = mesh.firstEdge[polygon], end = endEdge(mesh, polygon); edge < end; edge++)
    if (!(normalX[edge] * toX + normalY[edge] * toY - offset[edge] >= 0)) return false;
  x[slot] = toX;
  y[slot] = toY;
  z[slot] = heightAt(mesh, polygon, toX, toY);
  return true;
}
