import { createPoint, distance, type Point } from "@rehearse/bt-core";
import { type Layout, layoutOf } from "../layout.ts";
import { locate } from "../locate.ts";
import { createPlace, type NavMesh, type Place } from "../mesh.ts";
import { isClear } from "../walk.ts";
import { Search } from "./search.ts";

export interface Path {
  /** False if it falls short: it then ends at the nearest point that can be reached. */
  readonly complete: boolean;
  /** Metres on the ground plane. */
  readonly length: number;
  readonly points: readonly Point[];
}

/** A path that ends within this many metres of a goal that is off the mesh, as one against a wall is, has got there. */
const NEAR_ENOUGH = 1;

/** The shortest path between two places of one island, however much work that takes. */
export function pathBetween(layout: Layout, from: Place, to: Place): Path {
  const { mesh, corners } = layout;
  const points = [createPoint(from.x, from.y, from.z)];
  const add = (point: Point): void => {
    const [before, last] = [points.at(-2), points.at(-1) as Point];
    const isNeedless = before && distance(before, last) + distance(last, point) - distance(before, point) < 1e-9;
    if (isNeedless) points.pop();
    points.push(point);
  };
  if (!isClear(layout, from, to)) {
    const search = new Search(layout, to, from.x, from.y);
    let corner = search.firstCorner(from, { left: Number.POSITIVE_INFINITY });
    if (corner < 0) return { complete: false, length: 0, points };
    for (; corner >= 0; corner = search.next[corner])
      add(createPoint(corners.x[corner], corners.y[corner], mesh.z[corners.after[corner]]));
  }
  add(createPoint(to.x, to.y, to.z));
  const length = points.reduce((sum, point, index) => sum + distance(point, points[index - 1] ?? point), 0);
  return { complete: true, length, points };
}

type Spot = Pick<Point, "x" | "y"> & { readonly z?: number };

/** The shortest path between the walkable points nearest to two points. */
export function findPath(mesh: NavMesh, from: Spot, to: Spot, closedDoors: readonly string[] = []): Path {
  const closed = mesh.doorNames.map((name) => closedDoors.includes(name));
  const layout = layoutOf(mesh, closed);
  const [start, end, goal] = [createPlace(), createPlace(), createPoint(to.x, to.y, to.z)];
  if (!locate(layout, createPoint(from.x, from.y, from.z), start) || !locate(layout, goal, end))
    return { complete: false, length: 0, points: [] };
  const island = layout.island[start.polygon];
  const reachable = layout.island[end.polygon] === island;
  if (!reachable) locate(layout, goal, end, island);
  const path = pathBetween(layout, start, end);
  return reachable && distance(end, goal) <= NEAR_ENOUGH ? path : { ...path, complete: false };
}
