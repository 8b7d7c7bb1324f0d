import { cos, RADIANS_PER_DEGREE, sin, vectorLength } from "@rehearse/bt-core";
import { boxOf, cornersOf, doorsOf, HEADROOM, type Level, type Plot } from "../level/index.ts";
import { BoxTree } from "./box-tree.ts";
import type { Id } from "./flat.ts";

export interface WallHit {
  /** Metres from the ray's start. */
  distance: number;
  normalX: number;
  normalY: number;
}

export function createWallHit(): WallHit {
  return { distance: 0, normalX: 0, normalY: 0 };
}

/** A line from a point by an offset. Walls count as wider by its radius. */
export interface Ray {
  x: number;
  y: number;
  z: number;
  byX: number;
  byY: number;
  byZ: number;
  radius: number;
}

/** A rectangle by its middle, its half sizes, and the direction of its width. */
interface Block {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly cosine: number;
  readonly sine: number;
}

export function blockOf({ x, y, z, width, height, angle }: Plot): Block {
  const [cosine, sine] = [cos(angle * RADIANS_PER_DEGREE), sin(angle * RADIANS_PER_DEGREE)];
  return { x: x + width / 2, y: y + height / 2, z, halfWidth: width / 2, halfHeight: height / 2, cosine, sine };
}

export function isInBlock(block: Block, x: number, y: number, z: number): boolean {
  const { cosine, sine } = block;
  return (
    Math.abs((x - block.x) * cosine + (y - block.y) * sine) <= block.halfWidth &&
    Math.abs((y - block.y) * cosine - (x - block.x) * sine) <= block.halfHeight &&
    Math.abs(z - block.z) < HEADROOM
  );
}

/** Less than this is rounding, as when a ray runs along a wall that it touches. */
const TOUCH_METRES = 1e-9;

/** The share of the ray at which it enters a block, if that is less than `least`. One that starts inside may only leave. */
function enter(block: Block, ray: Ray, least: number, out: WallHit): number {
  const { cosine, sine } = block;
  const x = (ray.x - block.x) * cosine + (ray.y - block.y) * sine;
  const y = (ray.y - block.y) * cosine - (ray.x - block.x) * sine;
  const byX = ray.byX * cosine + ray.byY * sine;
  const byY = ray.byY * cosine - ray.byX * sine;
  const halfWidth = block.halfWidth + ray.radius;
  const halfHeight = block.halfHeight + ray.radius;
  const depthX = halfWidth - Math.abs(x);
  const depthY = halfHeight - Math.abs(y);
  const movesX = Math.abs(byX) > TOUCH_METRES;
  const movesY = Math.abs(byY) > TOUCH_METRES;
  if ((!movesX && depthX <= TOUCH_METRES) || (!movesY && depthY <= TOUCH_METRES)) return least;
  const inX = movesX ? (-Math.sign(byX) * halfWidth - x) / byX : Number.NEGATIVE_INFINITY;
  const inY = movesY ? (-Math.sign(byY) * halfHeight - y) / byY : Number.NEGATIVE_INFINITY;
  const outX = movesX ? (Math.sign(byX) * halfWidth - x) / byX : Number.POSITIVE_INFINITY;
  const outY = movesY ? (Math.sign(byY) * halfHeight - y) / byY : Number.POSITIVE_INFINITY;
  const share = Math.max(0, inX, inY);
  if (share >= least || share >= Math.min(outX, outY)) return least;
  const acrossX = share === 0 ? depthX < depthY : inX > inY;
  const sign = (acrossX ? x : y) < 0 ? -1 : 1;
  if (sign * (acrossX ? byX : byY) >= -TOUCH_METRES) return least;
  const entryZ = ray.z + ray.byZ * share - block.z;
  const exitZ = ray.z + ray.byZ * Math.min(1, outX, outY) - block.z;
  if (Math.min(entryZ, exitZ) >= HEADROOM || Math.max(entryZ, exitZ) <= -HEADROOM) return least;
  out.normalX = sign * (acrossX ? cosine : -sine);
  out.normalY = sign * (acrossX ? sine : cosine);
  return share;
}

/** A level's doors and walls as they were drawn, for what looks or flies. */
export class Barriers {
  private readonly blocks: readonly Block[];
  private readonly index: BoxTree;
  private readonly doorCount: number;
  /** By block: a door, or a wall that is not visible and so stands for furniture. */
  private readonly isOpenAllRound: readonly boolean[];

  constructor(level: Level) {
    const plots = [...doorsOf(level), ...level.walls];
    this.doorCount = plots.length - level.walls.length;
    this.isOpenAllRound = plots.map((plot) => !("visible" in plot && plot.visible));
    this.blocks = plots.map(blockOf);
    this.index = new BoxTree(plots.map((plot) => boxOf(cornersOf(plot))));
  }

  /**
   * Says whether a ray meets a wall or a closed door, and puts the first such hit in `out`. With `fromThing`, it leaves
   * a door or furniture that it starts in by any side.
   */
  cast(ray: Ray, closed: readonly boolean[], out: WallHit, fromThing = false): boolean {
    const { index, blocks } = this;
    const { x, y, byX, byY } = ray;
    const margin = ray.radius * Math.SQRT2;
    const count = index.search(
      Math.min(x, x + byX) - margin,
      Math.min(y, y + byY) - margin,
      Math.max(x, x + byX) + margin,
      Math.max(y, y + byY) + margin,
    );
    let least = 1;
    for (let each = 0 as Id; each < count; each++) {
      const found = index.found[each];
      if (fromThing && this.isOpenAllRound[found] && isInBlock(blocks[found] as Block, x, y, ray.z)) continue;
      if (found >= this.doorCount || closed[found]) least = enter(blocks[found] as Block, ray, least, out);
    }
    if (least < 1) out.distance = least * vectorLength(byX, byY);
    return least < 1;
  }
}
