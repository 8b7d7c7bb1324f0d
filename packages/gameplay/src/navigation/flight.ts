// Moves that leave the navmesh alone, and are bounded by the level and its walls.
import { clamp, type Point, vectorLength } from "@rehearse/bt-core";
import { createWallHit, type Ray } from "./barriers.ts";
import type { Terrain } from "./terrain.ts";

export function within(value: number, low: number, high: number, radius: number): number {
  return high - low < 2 * radius ? (low + high) / 2 : clamp(value, low + radius, high - radius);
}

export function shareWithin(from: number, by: number, low: number, high: number, radius: number): number {
  const to = within(from + by, low, high, radius);
  // A move along the other axis leaves a `by` so small that the sum rounds it away.
  return by === 0 || to === from + by ? 1 : clamp((to - from) / by, 0, 1);
}

const hit = createWallHit();
const ray: Ray = { x: 0, y: 0, z: 0, byX: 0, byY: 0, byZ: 0, radius: 0 };

/** Moves a round body by an offset, sliding along walls and the doors that are `closed`. Without those, walls let it by. */
export function slideInAir(
  { bounds, barriers }: Terrain,
  closed: readonly boolean[] | undefined,
  place: Point,
  wishX: number,
  wishY: number,
  radius: number,
): boolean {
  const { left, top, right, bottom } = bounds;
  ray.byX = within(place.x + wishX, left, right, radius) - place.x;
  ray.byY = within(place.y + wishY, top, bottom, radius) - place.y;
  ray.z = place.z;
  ray.radius = radius;
  const atBounds = Math.abs(ray.byX - wishX) + Math.abs(ray.byY - wishY) > 1e-9;
  for (let walls = 0; walls < 2; walls++) {
    const { byX, byY } = ray;
    ray.x = place.x;
    ray.y = place.y;
    const met = closed !== undefined && barriers.cast(ray, closed, hit);
    const share = met ? hit.distance / vectorLength(byX, byY) : 1;
    place.x += byX * share;
    place.y += byY * share;
    if (!met) return atBounds || walls > 0;
    const along = (1 - share) * (byX * hit.normalY - byY * hit.normalX);
    ray.byX = within(place.x + along * hit.normalY, left, right, radius) - place.x;
    ray.byY = within(place.y - along * hit.normalX, top, bottom, radius) - place.y;
  }
  return true;
}
