// Bakes the ground, floors and ramps into polygons with navcat. Its heightfield is given a grid with a line at each edge
// that was drawn, in place of even cells, so the work follows the number of edges and not the size of the level.
import { clamp, createPoint, type Point, withCommas } from "@rehearse/bt-core";
import {
  addHeightfieldSpan,
  BuildContext,
  buildCompactHeightfield,
  buildContours,
  buildPolyMesh,
  buildRegionsMonotone,
  ContourBuildFlags,
  createHeightfield,
  filterWalkableLowHeightSpans,
  type Heightfield,
  MESH_NULL_IDX,
  NULL_AREA,
} from "navcat";
import { boxOf, cornersOf, HEADROOM, isTooSteep, type Plot } from "../../level/index.ts";
import { areaOf, around, BakeRefusal, type Outline, type Plane, planeOf, sidesOf, valueAt } from "./outline.ts";
import { type Surface, straightener } from "./straighten.ts";

export interface Ground {
  readonly width: number;
  readonly height: number;
  /** Floors and ramps, the ground itself among them. */
  readonly plots: readonly Plot[];
}

/** Heights only decide what lies over what. Polygons take theirs from the plane that was drawn. */
const HEIGHT_UNIT = 0.05;
const DEEPEST = -1001;
/** A ramp gets a line of the grid for each rise of this much. */
const RISE_METRES = 0.2;
/** Under half the headroom, so that a cell never has two neighbours on one side. */
const CLIMB_METRES = 0.9;
const MOST_CELLS = 500_000;
const MOST_VERTICES = 8;

/** Surfaces in one plane share a number, which navcat knows as their area. */
function surfacesOf(plots: readonly Plot[]): Surface[] {
  const areas = new Map<string, number>();
  return plots.map((plot) => {
    const { z, toZ = z, width, height, angle } = plot;
    const points = cornersOf(plot);
    const plane = z === toZ ? { base: z, slopeX: 0, slopeY: 0 } : planeOf(points);
    const key = JSON.stringify(plane);
    const area = isTooSteep(plot) ? NULL_AREA : (areas.get(key) ?? areas.size + 1);
    areas.set(key, area);
    const cell = angle % 90 === 0 ? 0 : Math.min(width / 6, height / 6, Math.max(0.25, (width + height) / 200));
    return {
      points,
      sides: sidesOf(points),
      box: boxOf(points),
      plane,
      area,
      cell,
      low: Math.min(z, toZ),
      high: Math.max(z, toZ),
    };
  });
}

function refuse(): never {
  throw new BakeRefusal(
    "floors",
    `and ramps are too many to bake: their edges make a grid over the limit of ${withCommas(MOST_CELLS)} cells. Line them up, turn fewer of them, or use an OBJ navmesh.`,
  );
}

function gridLines(surfaces: readonly Surface[], axis: "x" | "y", size: number): number[] {
  const lines = new Set<number>();
  const add = (value: number): unknown => lines.add(Math.round(clamp(value, 0, size) * 1e6) / 1e6);
  for (const { box, plane, cell } of surfaces) {
    const [from, to] = axis === "x" ? [box.left, box.right] : [box.top, box.bottom];
    const spacing = cell || RISE_METRES / Math.abs(axis === "x" ? plane.slopeX : plane.slopeY);
    // Whole multiples of a power of two, so that surfaces side by side share their lines.
    let step = 1 / 64;
    while (step * 2 <= spacing && step < size) step *= 2;
    add(from);
    add(to);
    if (step >= size) continue;
    for (let line = Math.ceil(Math.max(0, from) / step) * step; line < Math.min(size, to); line += step) {
      add(line);
      if (lines.size > MOST_CELLS) refuse();
    }
  }
  return [...lines].sort((a, b) => a - b);
}

function toUnits(z: number): number {
  return Math.round((z - DEEPEST) / HEIGHT_UNIT);
}

/** Each column of the grid is two of the heightfield, because navcat drops a region of a single cell. */
function fillHeightfield(surfaces: readonly Surface[], xs: readonly number[], ys: readonly number[]): Heightfield {
  const [columns, rows] = [xs.length - 1, ys.length - 1];
  if (columns * rows > MOST_CELLS) refuse();
  const field = createHeightfield(2 * columns, rows, [0, 0, 0, 2 * columns, 0xffff, rows], 1, 1);
  let mostRuns = 0;
  for (let row = 0; row < rows; row++) {
    const y = (around(ys, row) + around(ys, row + 1)) / 2;
    const inRow = surfaces.filter(({ box }) => box.top < y && y < box.bottom);
    for (let column = 0; column < columns; column++) {
      const x = (around(xs, column) + around(xs, column + 1)) / 2;
      const stack = inRow
        .filter(({ sides }) => sides.every((side) => valueAt(side, x, y) >= -1e-9))
        .sort((a, b) => valueAt(a.plane, x, y) - valueAt(b.plane, x, y));
      for (const { low, plane, area } of stack) {
        const top = toUnits(valueAt(plane, x, y));
        for (const half of [0, 1]) addHeightfieldSpan(field, 2 * column + half, row, toUnits(low), top, area, -1);
      }
    }
    mostRuns = Math.max(mostRuns, inRow.length * 3 + 2);
  }
  // navcat has room for no more runs in a row than the heightfield's longer side has cells.
  while (Math.max(field.width, field.height) < mostRuns) {
    field.spans = field.spans.concat(new Array(field.width).fill(null));
    field.height++;
  }
  return field;
}

/** Throws a BakeRefusal if the grid would be too large. */
export function bakeFloors({ width, height, plots }: Ground): Outline[] {
  const surfaces = surfacesOf(plots);
  const [xs, ys] = [gridLines(surfaces, "x", width), gridLines(surfaces, "y", height)];
  if (xs.length < 2 || ys.length < 2) return [];
  const context = BuildContext.create();
  const field = fillHeightfield(surfaces, xs, ys);
  filterWalkableLowHeightSpans(field, Math.round(HEADROOM / HEIGHT_UNIT));
  const compact = buildCompactHeightfield(context, 1, Math.round(CLIMB_METRES / HEIGHT_UNIT), field);
  // Monotone regions meet along straight lines of the grid, which stay straight however unevenly it is spaced.
  buildRegionsMonotone(context, compact, 0, 0, 0);
  const contours = buildContours(context, compact, 1e-6, 0, ContourBuildFlags.CONTOUR_TESS_WALL_EDGES);

  const planes = new Map(surfaces.map(({ area, plane }) => [area, plane]));
  const onPlane = (area: number, x: number, y: number): Point =>
    createPoint(x, y, valueAt(planes.get(area) as Plane, x, y));
  const straighten = straightener(surfaces, width, height);
  for (const contour of contours.contours) {
    const { vertices, nVertices, area } = contour;
    const points = straighten(
      Array.from({ length: nVertices }, (_, index) =>
        onPlane(area, around(xs, around(vertices, 4 * index) >> 1), around(ys, around(vertices, 4 * index + 2))),
      ),
    );
    contour.vertices = points.flatMap(({ x, y }) => [x, 0, y, 0]);
    contour.nVertices = areaOf(points) < 0 ? points.length : 0;
  }
  const { areas, polys, vertices, nPolys } = buildPolyMesh(context, contours, MOST_VERTICES);
  return areas.slice(0, nPolys).map((area, polygon) => ({
    points: polys
      .slice(polygon * MOST_VERTICES, (polygon + 1) * MOST_VERTICES)
      .filter((vertex) => vertex !== MESH_NULL_IDX)
      .map((vertex) => onPlane(area, around(vertices, 3 * vertex), around(vertices, 3 * vertex + 2)))
      .reverse(),
  }));
}
