// Joins loose polygons into a mesh: by the edges that they share, and then along seams and T-junctions.

import { between, type Point, vectorLength } from "@rehearse/bt-core";
import { boxOf } from "../../level/index.ts";
import { BoxTree } from "../box-tree.ts";
import { type Id, ids, NO_ID, numbers } from "../flat.ts";
import type { Polygons } from "../mesh.ts";
import { areaOf, around, BakeRefusal, type Outline, planeOf } from "./outline.ts";
import { LEAST_AREA, type Vertex, welder } from "./weld.ts";

/** How far apart two edges may lie and still be joined, in metres. */
export interface Tolerance {
  readonly seam: number;
  readonly step: number;
}

/** A part of an edge, in metres from its start. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  twin?: Stretch;
  /** Its index in the finished mesh. */
  id?: number;
}

interface Edge {
  readonly polygon: number;
  readonly start: Vertex;
  readonly end: Vertex;
  readonly length: number;
  readonly joined: Stretch[];
}

interface Seam {
  readonly edges: readonly [Edge, Edge];
  readonly stretches: readonly [Stretch, Stretch];
  readonly gap: number;
}

const ROUNDING_METRES = 1e-7;
const MOST_PAIRS = 20_000_000;

function join(a: Edge, b: Edge, ofA: Stretch, ofB: Stretch): void {
  ofA.twin = ofB;
  ofB.twin = ofA;
  a.joined.push(ofA);
  b.joined.push(ofB);
}

function joinShared(edges: readonly Edge[]): void {
  const waiting = new Map<number, Edge>();
  for (const edge of edges) {
    const reverse = edge.end.id * edges.length + edge.start.id;
    const other = waiting.get(reverse);
    if (other) {
      join(edge, other, { from: 0, to: edge.length }, { from: 0, to: other.length });
      waiting.delete(reverse);
    } else waiting.set(edge.start.id * edges.length + edge.end.id, edge);
  }
}

function along({ start, end, length }: Edge, { x, y }: Point): number {
  return ((x - start.x) * (end.x - start.x) + (y - start.y) * (end.y - start.y)) / length;
}

function pointAt({ start, end, length }: Edge, metres: number): Point {
  return metres === 0 ? start : between(start, end, metres / length);
}

/** Where two edges run against each other, near enough in height to step across. */
function seamOf(a: Edge, b: Edge, { seam, step }: Tolerance): Seam | undefined {
  let from = Math.max(0, along(a, b.end));
  let to = Math.min(a.length, along(a, b.start));
  if (to - from <= seam) return undefined;
  const offsetAt = (metres: number): { aside: number; up: number } => {
    const ours = pointAt(a, metres);
    const theirs = pointAt(b, along(b, ours));
    return { aside: vectorLength(theirs.x - ours.x, theirs.y - ours.y), up: theirs.z - ours.z };
  };
  const [first, last] = [offsetAt(from), offsetAt(to)];
  if (Math.max(first.aside, last.aside) > seam) return undefined;
  const limit = step + ROUNDING_METRES;
  if (Math.min(first.up, last.up) > limit || Math.max(first.up, last.up) < -limit) return undefined;
  const metresPerRise = (to - from) / Math.abs(last.up - first.up);
  if (Math.abs(first.up) > limit) from += (Math.abs(first.up) - limit) * metresPerRise;
  if (Math.abs(last.up) > limit) to -= (Math.abs(last.up) - limit) * metresPerRise;
  if (to - from <= seam) return undefined;
  const ofB = { from: along(b, pointAt(a, to)), to: along(b, pointAt(a, from)) };
  return { edges: [a, b], stretches: [{ from, to }, ofB], gap: Math.abs(first.up + last.up) + first.aside };
}

function joinSeams(open: readonly Edge[], tolerance: Tolerance): void {
  const { seam } = tolerance;
  const boxes = open.map(({ start, end }) => boxOf([start, end]));
  const index = new BoxTree(boxes);
  const seams: Seam[] = [];
  let pairs = 0;
  for (const [at, { left, top, right, bottom }] of boxes.entries()) {
    const edge = open[at] as Edge;
    const count = index.search(left - seam, top - seam, right + seam, bottom + seam);
    pairs += count;
    if (pairs > MOST_PAIRS)
      throw new BakeRefusal(
        "mesh",
        "has too many loose faces on top of one another to join them. Remove those that overlap.",
      );
    for (let each = 0 as Id; each < count; each++) {
      const other = open[index.found[each]] as Edge;
      const found = other.polygon > edge.polygon && seamOf(edge, other, tolerance);
      if (found) seams.push(found);
    }
  }
  const isFree = ({ joined }: Edge, { from, to }: Stretch): boolean =>
    joined.every((taken) => Math.min(to, taken.to) - Math.max(from, taken.from) <= seam);
  for (const { edges, stretches } of seams.sort((a, b) => a.gap - b.gap))
    if (isFree(edges[0], stretches[0]) && isFree(edges[1], stretches[1])) join(...edges, ...stretches);
}

/** An edge's joined stretches in order, with a border wherever they leave a gap. */
function stretchesOf({ joined, length }: Edge, seam: number): Stretch[] {
  const all: Stretch[] = [];
  let reached = 0;
  for (const stretch of joined.sort((a, b) => a.from - b.from)) {
    if (stretch.from - reached > 2 * seam) all.push({ from: reached, to: stretch.from });
    all.push(stretch);
    reached = stretch.to;
  }
  if (all.length === 0 || length - reached > 2 * seam) all.push({ from: reached, to: length });
  return all;
}

function layOut(outlines: readonly Outline[], edges: readonly Edge[], { seam, step }: Tolerance): Polygons {
  const parts = edges.map((edge) => stretchesOf(edge, seam));
  let count = 0;
  for (const stretches of parts) for (const stretch of stretches) stretch.id = count++;
  const [x, y, z] = [numbers(count), numbers(count), numbers(count)];
  const [normalX, normalY, offset] = [numbers(count), numbers(count), numbers(count)];
  const [next, twin, owner] = [ids(count), ids(count), ids(count)];
  const firstEdge = ids(outlines.length + 1);
  let id = 0 as Id;
  for (const [index, edge] of edges.entries()) {
    const { start, end, length, polygon } = edge;
    for (const [nth, stretch] of (parts[index] as Stretch[]).entries()) {
      ({ x: x[id], y: y[id], z: z[id] } = nth === 0 ? start : pointAt(edge, stretch.from));
      normalX[id] = (start.y - end.y) / length;
      normalY[id] = (end.x - start.x) / length;
      offset[id] = normalX[id] * start.x + normalY[id] * start.y;
      twin[id] = (stretch.twin?.id ?? NO_ID) as Id;
      owner[id] = polygon as Id;
      next[id] = (id + 1) as Id;
      firstEdge[polygon + 1] = ++id;
    }
  }
  for (let polygon = 0 as Id; polygon < outlines.length; polygon++)
    next[firstEdge[(polygon + 1) as Id] - 1] = firstEdge[polygon];

  const planes = outlines.map(({ points }) => planeOf(points));
  const low = numbers(outlines.map(({ points }) => Math.min(...points.map((point) => point.z))));
  const high = numbers(outlines.map(({ points }) => Math.max(...points.map((point) => point.z))));
  return {
    ...{
      polygonCount: outlines.length,
      firstEdge,
      low,
      high,
      x,
      y,
      z,
      normalX,
      normalY,
      offset,
      next,
      twin,
      owner,
      seam,
      step,
    },
    base: numbers(planes.map((plane) => plane.base)),
    slopeX: numbers(planes.map((plane) => plane.slopeX)),
    slopeY: numbers(planes.map((plane) => plane.slopeY)),
    doorsAt: new Map(outlines.flatMap(({ doors }, polygon) => (doors ? [[polygon as Id, doors] as const] : []))),
    index: new BoxTree(outlines.map(({ points }) => boxOf(points))),
    box: boxOf(edges.map(({ start }) => start)),
    lowest: low.reduce((least, each) => Math.min(least, each), Infinity),
    highest: high.reduce((most, each) => Math.max(most, each), -Infinity),
  };
}

export function joinOutlines(loose: readonly Outline[], tolerance: Tolerance): Polygons {
  const weld = welder(ROUNDING_METRES);
  const outlines = loose
    .map(({ points, doors }) => ({
      doors,
      points: points
        .map(({ x, y, z }) => weld(x, y, z))
        .filter(({ x, y }, index, all) => x !== around(all, index + 1).x || y !== around(all, index + 1).y),
    }))
    .filter(({ points }) => areaOf(points) > LEAST_AREA);
  const edges = outlines.flatMap(({ points }, polygon) =>
    points.map((start, index): Edge => {
      const end = around(points, index + 1);
      return { polygon, start, end, length: vectorLength(end.x - start.x, end.y - start.y), joined: [] };
    }),
  );
  joinShared(edges);
  joinSeams(
    edges.filter(({ joined }) => joined.length === 0),
    tolerance,
  );
  return layOut(outlines, edges, tolerance);
}
