import { clamp, cos, type Point, RADIANS_PER_DEGREE, sin, vectorLength } from "@rehearse/bt-core";
import { headingOf } from "./geometry.ts";

/** A piece of the floor, laid out from a point along a heading. An arc of 360° is a circle. */
export type Zone = Readonly<Point> & { readonly heading: number } & (
    | { readonly shape: "arc"; readonly radius: number; readonly angle: number }
    | { readonly shape: "box"; readonly length: number; readonly width: number }
  );

/** So that a body which exactly touches an edge is hit, whatever the rounding. */
const EDGE_METRES = 1e-9;

/** No part of the zone is further than this from its point. */
export function reachOf(zone: Zone): number {
  return zone.shape === "arc" ? zone.radius : vectorLength(zone.length, zone.width / 2);
}

/** Whether any part of a round body lies in a zone. */
export function overlaps(zone: Zone, x: number, y: number, radius: number): boolean {
  const [facingX, facingY] = [cos(zone.heading * RADIANS_PER_DEGREE), sin(zone.heading * RADIANS_PER_DEGREE)];
  const ahead = (x - zone.x) * facingX + (y - zone.y) * facingY;
  // Both shapes are symmetric about their heading, so one side stands for both.
  const aside = Math.abs((y - zone.y) * facingX - (x - zone.x) * facingY);
  const touches = (gap: number): boolean => gap <= radius + EDGE_METRES;
  if (zone.shape === "box")
    return touches(vectorLength(ahead - clamp(ahead, 0, zone.length), Math.max(0, aside - zone.width / 2)));
  if (headingOf(ahead, aside) <= zone.angle / 2) return touches(vectorLength(ahead, aside) - zone.radius);
  const [edgeX, edgeY] = [cos((zone.angle / 2) * RADIANS_PER_DEGREE), sin((zone.angle / 2) * RADIANS_PER_DEGREE)];
  const along = clamp(ahead * edgeX + aside * edgeY, 0, zone.radius);
  return touches(vectorLength(ahead - edgeX * along, aside - edgeY * along));
}
