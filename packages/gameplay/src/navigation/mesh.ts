import { createPoint, type Point } from "@rehearse/bt-core";
import type { Box } from "../level/index.ts";
import type { BoxTree } from "./box-tree.ts";
import { type Id, type Ids, ids, NO_ID, type Numbers } from "./flat.ts";

/**
 * Flat convex polygons, joined edge to edge. Each edge either has one twin in the polygon beyond, or is a border.
 * Seen with x to the right and y up, a polygon's edges run anticlockwise.
 */
export interface Polygons {
  readonly polygonCount: number;
  /** By polygon. Its edges end where those of the next begin. */
  readonly firstEdge: Ids;
  /** By polygon: its height is `base + slopeX * x + slopeY * y`, from `low` to `high`. */
  readonly base: Numbers;
  readonly slopeX: Numbers;
  readonly slopeY: Numbers;
  readonly low: Numbers;
  readonly high: Numbers;
  /** The doors that a polygon lies in, for those that lie in any. */
  readonly doorsAt: ReadonlyMap<Id, readonly number[]>;

  /** By edge: where it starts. */
  readonly x: Numbers;
  readonly y: Numbers;
  readonly z: Numbers;
  /** By edge: a point lies `normalX * x + normalY * y - offset` metres on its inner side. */
  readonly normalX: Numbers;
  readonly normalY: Numbers;
  readonly offset: Numbers;
  readonly next: Ids;
  readonly twin: Ids;
  readonly owner: Ids;

  /** How far apart twins may lie, in metres along the ground and in height. */
  readonly seam: number;
  readonly step: number;
  readonly index: BoxTree;
  readonly box: Box;
  readonly lowest: number;
  readonly highest: number;
}

export interface NavMesh extends Polygons {
  /** Square metres on the ground plane. */
  readonly area: number;
  /** How many parts it has that no walk joins, with all doors open. */
  readonly islands: number;
  readonly doorNames: readonly string[];
  /** The floors as they are seen, before walls and clearance are cut out. */
  readonly floors: Polygons;
  /** Meshes of one shape have the same polygons in the same order. */
  readonly shape: string;
}

/** A point on a mesh. */
export interface Place extends Point {
  polygon: Id;
}

/** V8 gives a literal of four fields the shape of any `Object.fromEntries` with those keys, and then boxes its numbers. */
class OwnShapedPlace implements Place {
  x = 0;
  y = 0;
  z = 0;
  polygon = NO_ID;
}

export function createPlace(): Place {
  return new OwnShapedPlace();
}

export function endEdge({ firstEdge }: Polygons, polygon: Id): Id {
  return firstEdge[(polygon + 1) as Id];
}

export function heightAt(mesh: Polygons, polygon: Id, x: number, y: number): number {
  const low = mesh.low[polygon];
  const high = mesh.high[polygon];
  if (low === high) return low;
  return Math.min(high, Math.max(low, mesh.base[polygon] + mesh.slopeX[polygon] * x + mesh.slopeY[polygon] * y));
}

/** Numbers the polygons by the part that they belong to. Those that are blocked belong to none. */
export function findIslands(mesh: Polygons, isBlocked: (polygon: Id) => boolean): { island: Ids; count: number } {
  const island = ids(mesh.polygonCount).fill(NO_ID);
  let count = 0;
  for (let seed = 0 as Id; seed < mesh.polygonCount; seed++) {
    const waiting = [seed];
    if (island[seed] >= 0 || isBlocked(seed)) continue;
    for (let polygon = waiting.pop(); polygon !== undefined; polygon = waiting.pop()) {
      if (island[polygon] >= 0 || isBlocked(polygon)) continue;
      island[polygon] = count as Id;
      for (let edge = mesh.firstEdge[polygon]; edge < endEdge(mesh, polygon); edge++)
        if (mesh.twin[edge] >= 0) waiting.push(mesh.owner[mesh.twin[edge]]);
    }
    count++;
  }
  return { island, count };
}

function startOf({ x, y, z }: Polygons, edge: Id): Point {
  return createPoint(x[edge], y[edge], z[edge]);
}

export interface DrawnPolygon {
  readonly points: Point[];
  readonly island: number;
  readonly door: boolean;
}

export function polygonsOf(mesh: Polygons): DrawnPolygon[] {
  return Array.from(findIslands(mesh, () => false).island, (island, index) => {
    const polygon = index as Id;
    const points: Point[] = [];
    for (let edge = mesh.firstEdge[polygon]; edge < endEdge(mesh, polygon); edge++) points.push(startOf(mesh, edge));
    return { points, island, door: mesh.doorsAt.has(polygon) };
  });
}

/** The edges that have nothing beyond them. */
export function bordersOf(mesh: Polygons): [Point, Point][] {
  const borders: [Point, Point][] = [];
  for (let edge = 0 as Id; edge < mesh.twin.length; edge++)
    if (mesh.twin[edge] < 0) borders.push([startOf(mesh, edge), startOf(mesh, mesh.next[edge])]);
  return borders;
}
