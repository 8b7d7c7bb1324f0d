import type { Spot } from "@rehearse/bt-core";
import { type Box, bottomOf, boundsOf, centreOf, overlap, rightOf } from "../../model/boxes.ts";

/** Spots are tried only beside this many boxes, which bounds the work in a crowded group. */
const MOST_NEIGHBOURS = 14;

/** The nearest place to a box's own at which it covers none of the others. A move along an axis counts by its weight. */
export function freeSpot(box: Box, taken: readonly Box[], weight: Spot = { x: 1, y: 1 }): Spot {
  if (!taken.some((other) => overlap(other, box))) return box;
  const centre = centreOf(box);
  const gapTo = (other: Box): number =>
    Math.hypot(
      Math.max(other.x - centre.x, centre.x - rightOf(other), 0),
      Math.max(other.y - centre.y, centre.y - bottomOf(other), 0),
    );
  const byGap = taken.map((other) => ({ other, gap: gapTo(other) })).sort((a, b) => a.gap - b.gap);
  const isFree = ({ x, y }: Spot): boolean => {
    const there = { x, y, width: box.width, height: box.height };
    return !byGap.some(({ other }) => overlap(other, there));
  };
  const near = byGap.slice(0, MOST_NEIGHBOURS).map(({ other }) => other);
  const xs = [box.x, ...near.flatMap((other) => [rightOf(other), other.x - box.width])];
  const ys = [box.y, ...near.flatMap((other) => [bottomOf(other), other.y - box.height])];
  const spots = xs.flatMap((x) =>
    ys.map((y) => ({ x, y, far: Math.hypot((x - box.x) * weight.x, (y - box.y) * weight.y) })),
  );
  return spots.sort((a, b) => a.far - b.far).find(isFree) ?? { x: box.x, y: bottomOf(boundsOf(taken)) };
}
