import { vectorLength } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import { clamp } from "../entities/index.ts";
import type { Level, Wall } from "./level.ts";

export interface Spot {
  x: number;
  y: number;
}

type Body = Pick<Actor, "radius" | "blockedByWalls">;

/** A move is taken in steps of at most one radius, so that no wall is jumped. What needs more steps is cut short. */
const MOST_STEPS = 256;

function within(value: number, size: number, radius: number): number {
  return size < 2 * radius ? size / 2 : clamp(value, radius, size - radius);
}

function keepInBounds({ width, height }: Level, radius: number, spot: Spot): void {
  spot.x = within(spot.x, width, radius);
  spot.y = within(spot.y, height, radius);
}

function pushOut(wall: Wall, radius: number, spot: Spot): void {
  const nearestX = clamp(spot.x, wall.x, wall.x + wall.width);
  const nearestY = clamp(spot.y, wall.y, wall.y + wall.height);
  const apart = vectorLength(spot.x - nearestX, spot.y - nearestY);
  if (apart >= radius || apart === 0) return;
  spot.x = nearestX + ((spot.x - nearestX) * radius) / apart;
  spot.y = nearestY + ((spot.y - nearestY) * radius) / apart;
}

function covers({ x, y, width, height }: Wall, spot: Spot): boolean {
  return spot.x >= x && spot.x <= x + width && spot.y >= y && spot.y <= y + height;
}

/** Takes a centre that lies inside a wall out by the nearest side that has open floor beyond it, if any has. */
function leave(level: Level, wall: Wall, radius: number, spot: Spot): void {
  const exits = [
    { x: wall.x - radius, y: spot.y },
    { x: wall.x + wall.width + radius, y: spot.y },
    { x: spot.x, y: wall.y - radius },
    { x: spot.x, y: wall.y + wall.height + radius },
  ];
  for (const exit of exits) keepInBounds(level, radius, exit);
  const blocking = (exit: Spot): number => level.walls.filter((other) => covers(other, exit)).length;
  const far = (exit: Spot): number => vectorLength(exit.x - spot.x, exit.y - spot.y);
  const [best] = exits
    .filter((exit) => !covers(wall, exit))
    .sort((a, b) => blocking(a) - blocking(b) || far(a) - far(b));
  Object.assign(spot, best);
}

/** Moves a spot to the nearest place where the body fits. */
export function settle(level: Level, { radius, blockedByWalls }: Body, spot: Spot): void {
  keepInBounds(level, radius, spot);
  if (!blockedByWalls) return;
  for (const wall of level.walls) {
    if (covers(wall, spot)) leave(level, wall, radius, spot);
    else pushOut(wall, radius, spot);
  }
  keepInBounds(level, radius, spot);
}

/** Less than this is rounding, as when a body runs along a wall that it touches. */
const TOUCH_METRES = 1e-9;

/** Moves a spot by an offset, sliding along walls and bounds. Says whether any of them got in the way. */
export function slide(level: Level, body: Body, spot: Spot, byX: number, byY: number): boolean {
  const steps = body.blockedByWalls ? Math.max(1, Math.ceil(vectorLength(byX, byY) / (body.radius * 0.9))) : 1;
  let bumped = false;
  for (let step = Math.min(steps, MOST_STEPS); step > 0; step--) {
    const x = spot.x + byX / steps;
    const y = spot.y + byY / steps;
    spot.x = x;
    spot.y = y;
    settle(level, body, spot);
    bumped ||= Math.abs(spot.x - x) + Math.abs(spot.y - y) > TOUCH_METRES;
  }
  return bumped;
}
