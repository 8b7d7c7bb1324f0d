// Cuts walls, doors and the clearance from ledges out of polygons. No grid is involved, so edges lie where they were drawn.
import { between, createPoint, type Point, vectorLength, withCommas } from "@rehearse/bt-core";
import { type Box, boxOf, cornersOf, HEADROOM, type Plot } from "../../level/index.ts";
import { BoxTree } from "../box-tree.ts";
import type { Id } from "../flat.ts";
import type { Polygons } from "../mesh.ts";
import { around, BakeRefusal, type Outline, type Plane, planeOf, sidesOf, valueAt } from "./outline.ts";

/** A convex shape, which acts on floors that lie less than `reach` above or below its own plane. */
export interface Cut {
  readonly sides: readonly Plane[];
  readonly box: Box;
  readonly plane: Plane;
  readonly reach: number;
  /** What it covers is kept, and marked as lying in this door. */
  readonly door?: number;
}

const ON_THE_LINE_METRES = 1e-6;
const LEDGE_REACH = 0.5;
const MOST_PIECES = 200_000;
const MOST_TRIALS = 20_000_000;

export function cutOfPlot(plot: Plot, margin: number, door?: number): Cut {
  const { x, y, width, height, z } = plot;
  const points = cornersOf({
    ...plot,
    x: x - margin,
    y: y - margin,
    width: width + 2 * margin,
    height: height + 2 * margin,
  });
  return {
    sides: sidesOf(points),
    box: boxOf(points),
    plane: { base: z, slopeX: 0, slopeY: 0 },
    reach: HEADROOM,
    door,
  };
}

/** A strip along each border. */
export function cutsOfLedges(floors: Polygons, margin: number): Cut[] {
  const { x, y, next, twin, owner, normalX, normalY } = floors;
  const cuts: Cut[] = [];
  for (let edge = 0 as Id; edge < twin.length && margin > 0; edge++) {
    if (twin[edge] >= 0) continue;
    const [inX, inY] = [normalX[edge] * margin, normalY[edge] * margin];
    const corner = (at: Id, ahead: number, inwards: number): Point =>
      createPoint(x[at] + ahead * inY + inwards * inX, y[at] - ahead * inX + inwards * inY);
    const points = [corner(edge, -1, 1), corner(edge, -1, -1), corner(next[edge], 1, -1), corner(next[edge], 1, 1)];
    const polygon = owner[edge];
    const plane = { base: floors.base[polygon], slopeX: floors.slopeX[polygon], slopeY: floors.slopeY[polygon] };
    cuts.push({ sides: sidesOf(points).reverse(), box: boxOf(points), plane, reach: LEDGE_REACH });
  }
  return cuts;
}

/** The part on the inner side of a line, and the part on the outer. Either may be empty. */
function split(points: readonly Point[], side: Plane): [readonly Point[], readonly Point[]] {
  const depths = points
    .map(({ x, y }) => valueAt(side, x, y))
    .map((depth) => (Math.abs(depth) < ON_THE_LINE_METRES ? 0 : depth));
  if (depths.every((depth) => depth <= 0)) return [[], points];
  if (depths.every((depth) => depth >= 0)) return [points, []];
  const [inner, outer]: [Point[], Point[]] = [[], []];
  for (const [index, point] of points.entries()) {
    const [depth, nextDepth] = [around(depths, index), around(depths, index + 1)];
    if (depth >= 0) inner.push(point);
    if (depth <= 0) outer.push(point);
    if (depth * nextDepth >= 0) continue;
    const crossing = between(point, around(points, index + 1), depth / (depth - nextDepth));
    inner.push(crossing);
    outer.push(crossing);
  }
  return [inner, outer];
}

/** The cut's own sides, and the two lines beyond which a floor is too far above or below it. */
function limitsOf({ sides, plane, reach }: Cut, floor: Plane): Plane[] {
  const [slopeX, slopeY] = [floor.slopeX - plane.slopeX, floor.slopeY - plane.slopeY];
  const scale = Math.max(0.01, vectorLength(slopeX, slopeY));
  const limit = (sign: number): Plane => ({
    base: (reach + sign * (floor.base - plane.base)) / scale,
    slopeX: (sign * slopeX) / scale,
    slopeY: (sign * slopeY) / scale,
  });
  return [...sides, limit(1), limit(-1)];
}

function applyCut(outline: Outline, cut: Cut, floor: Plane): Outline[] {
  const { doors } = outline;
  const pieces: Outline[] = [];
  let covered = outline.points;
  for (const side of limitsOf(cut, floor)) {
    const [inner, outer] = split(covered, side);
    if (inner.length === 0) return [outline];
    if (outer.length > 0) pieces.push({ points: outer, doors });
    covered = inner;
  }
  return cut.door === undefined ? pieces : [...pieces, { points: covered, doors: [...(doors ?? []), cut.door] }];
}

function mayTouch({ box, sides }: Cut, points: readonly Point[], { left, top, right, bottom }: Box): boolean {
  if (box.left >= right || box.right <= left || box.top >= bottom || box.bottom <= top) return false;
  return sides.every((side) => points.some(({ x, y }) => valueAt(side, x, y) >= ON_THE_LINE_METRES));
}

export function carve(outlines: readonly Outline[], cuts: readonly Cut[]): readonly Outline[] {
  if (cuts.length === 0) return outlines;
  const index = new BoxTree(cuts.map(({ box }) => box));
  const done: Outline[] = [];
  let trials = 0;
  for (const whole of outlines) {
    const floor = planeOf(whole.points);
    const { left, top, right, bottom } = boxOf(whole.points);
    const found = index.found.subarray(0, index.search(left, top, right, bottom));
    const waiting = [{ outline: whole, near: Array.from(found, (each) => cuts[each] as Cut) }];
    for (let job = waiting.pop(); job; job = waiting.pop()) {
      const { outline } = job;
      const box = boxOf(outline.points);
      trials += job.near.length;
      if (trials > MOST_TRIALS || done.length > outlines.length + MOST_PIECES)
        throw new BakeRefusal(
          "walls",
          `and doors cut the navmesh into more than the limit of ${withCommas(MOST_PIECES)} polygons. Use fewer, longer walls.`,
        );
      const near = job.near.filter((cut) => mayTouch(cut, outline.points, box));
      // Taking the middle one first halves the work that is left.
      const wide = box.right - box.left > box.bottom - box.top;
      near.sort(({ box: a }, { box: b }) =>
        wide ? a.left + a.right - b.left - b.right : a.top + a.bottom - b.top - b.bottom,
      );
      const [cut] = near.splice(near.length >> 1, 1);
      if (cut) for (const piece of applyCut(outline, cut, floor)) waiting.push({ outline: piece, near });
      else done.push(outline);
    }
  }
  return done;
}
