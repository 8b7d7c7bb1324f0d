import type { Point } from "@rehearse/bt-core";
import type { Triangles } from "../../meshes/index.ts";
import { areaOf, type Outline } from "./outline.ts";

export interface Vertex extends Point {
  readonly id: number;
}

/** Gives one vertex for all points that lie within a distance of it. */
export function welder(metres: number): (x: number, y: number, z: number) => Vertex {
  const cells = new Map<number, Vertex[]>();
  // Cells are far wider than the distance, and their sides avoid round numbers, so most points look into just one.
  const cellOf = (value: number): number => Math.floor(value / (64 * metres) + 0.37);
  const keyOf = (column: number, row: number): number => (Math.imul(column, 73856093) ^ Math.imul(row, 19349663)) >> 1;
  let count = 0;
  return (x, y, z) => {
    for (let column = cellOf(x - metres), columns = 2; columns-- > 0 && column <= cellOf(x + metres); column++) {
      for (let row = cellOf(y - metres), rows = 2; rows-- > 0 && row <= cellOf(y + metres); row++) {
        for (const known of cells.get(keyOf(column, row)) ?? [])
          if (Math.max(Math.abs(known.x - x), Math.abs(known.y - y), Math.abs(known.z - z)) <= metres) return known;
      }
    }
    const vertex = { x, y, z, id: count++ };
    const key = keyOf(cellOf(x), cellOf(y));
    const cell = cells.get(key);
    if (cell) cell.push(vertex);
    else cells.set(key, [vertex]);
    return vertex;
  };
}

/** In square metres. Less is a line, or stands upright. */
export const LEAST_AREA = 1e-11;

/** Welds a file's triangles and turns them all one way, leaving out those that are repeated or cover no ground. */
export function mendTriangles({ vertices, triangles }: Triangles, weldMetres: number): Outline[] {
  const weld = welder(weldMetres);
  const vertexAt = (corner: number): Vertex => {
    const at = 3 * (triangles[corner] as number);
    return weld(vertices[at] as number, vertices[at + 1] as number, vertices[at + 2] as number);
  };
  const outlines = new Map<string, Outline>();
  for (let corner = 0; corner + 2 < triangles.length; corner += 3) {
    const points = [vertexAt(corner), vertexAt(corner + 1), vertexAt(corner + 2)].sort((a, b) => a.id - b.id);
    const key = points.map(({ id }) => id).join();
    const area = areaOf(points);
    if (Math.abs(area) > LEAST_AREA) outlines.set(key, { points: area > 0 ? points : points.reverse() });
  }
  return [...outlines.values()];
}
