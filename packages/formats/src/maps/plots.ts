// Walls and floors are rectangles. This makes as few of them as it can out of any shape.
import {
  atan2,
  clamp,
  cos,
  distance,
  type JsonObject,
  meanOf,
  RADIANS_PER_DEGREE,
  roundTo,
  type Spot,
  sin,
  vectorLength,
} from "@rehearse/bt-core";
import { boxOf } from "@rehearse/gameplay";
import { type Shape, within } from "./shapes.ts";

/** It is turned about its middle. */
export interface Plot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly angle: number;
}

/** Of a wall along a line, or along a slanted edge. */
const THICKNESS = 0.2;
/** A curved or slanted shape that is no larger than this is taken as the box round it. */
const SMALL = 0.75;
const THINNEST = 0.01;
const CLOSE = 1e-4;
const ELLIPSE_CORNERS = 12;
const MOST_STRIPS = 64;

export function rounded(value: number): number {
  return roundTo(value, 4);
}

export function pointJson({ x, y }: Spot): number[] {
  return [rounded(x), rounded(y)];
}

export function plotJson({ x, y, width, height, angle }: Plot, origin: Spot): JsonObject {
  // It is the edges that are rounded, so that neighbours still meet.
  const side = (from: number, length: number): number =>
    Math.max(THINNEST, rounded(rounded(from + length) - rounded(from)));
  const place = { x: rounded(x + origin.x), y: rounded(y + origin.y), width: side(x, width), height: side(y, height) };
  return rounded(angle) === 0 ? place : { ...place, angle: rounded(angle) };
}

export function plotRound(points: readonly Spot[]): Plot {
  const { left, top, right, bottom } = boxOf(points);
  return { x: left, y: top, width: right - left, height: bottom - top, angle: 0 };
}

const isSlanted = (a: Spot, b: Spot): boolean => Math.abs(a.x - b.x) > CLOSE && Math.abs(a.y - b.y) > CLOSE;

/** Its width runs from the first corner to the second. */
export function turnedPlot(corners: readonly Spot[]): Plot {
  const [a, b, c] = corners as [Spot, Spot, Spot];
  const [width, height, middle] = [distance(a, b), distance(b, c), meanOf(corners)];
  const angle = atan2(b.y - a.y, b.x - a.x) / RADIANS_PER_DEGREE;
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height, angle };
}

/** One that stands upright has no angle, so that it can merge with others. */
export function plotOfRectangle(corners: readonly Spot[]): Plot {
  const [a, b, c] = corners as [Spot, Spot, Spot];
  return isSlanted(a, b) || isSlanted(b, c) ? turnedPlot(corners) : plotRound(corners);
}

/** A strip along a line, between two distances to its right. */
function stripAlong(a: Spot, b: Spot, from: number, to: number): Plot {
  const length = distance(a, b);
  const aside = ({ x, y }: Spot, by: number): Spot => ({
    x: x - ((b.y - a.y) / length) * by,
    y: y + ((b.x - a.x) / length) * by,
  });
  return plotOfRectangle([aside(a, from), aside(b, from), aside(b, to), aside(a, to)]);
}

function edgesOf(points: readonly Spot[], closed: boolean): [Spot, Spot][] {
  const edges = points.map((point, index): [Spot, Spot] => [points.at(index - 1) as Spot, point]);
  return edges.slice(closed ? 0 : 1).filter(([a, b]) => distance(a, b) > CLOSE);
}

/** Upright strips that lie wholly inside a polygon, and come well within `THICKNESS` of its slanted edges. */
function stripsInside(points: readonly Spot[]): Plot[] {
  const edges = edgesOf(points, true);
  const levels = [...new Set(points.map(({ y }) => rounded(y)))].sort((a, b) => a - b);
  const xAt = ([a, b]: [Spot, Spot], y: number): number => a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y);
  return levels.slice(1).flatMap((bottom, index) => {
    const top = levels[index] as number;
    const middle = (top + bottom) / 2;
    const crossing = edges
      .filter(([a, b]) => a.y < middle !== b.y < middle)
      .sort((a, b) => xAt(a, middle) - xAt(b, middle));
    return crossing.flatMap((left, at) => {
      const right = crossing[at + 1];
      if (at % 2 === 1 || !right) return [];
      const run = Math.max(...[left, right].map((edge) => Math.abs(xAt(edge, top) - xAt(edge, bottom))));
      const depth = (run * (bottom - top)) / vectorLength(run, bottom - top);
      const count = clamp(Math.ceil(depth / (0.8 * THICKNESS)), 1, MOST_STRIPS);
      const height = (bottom - top) / count;
      return Array.from({ length: count }, (_, strip) => {
        const y = top + strip * height;
        const x = Math.max(xAt(left, y), xAt(left, y + height));
        return { x, y, width: Math.min(xAt(right, y), xAt(right, y + height)) - x, height, angle: 0 };
      }).filter(({ width }) => width >= THINNEST && height >= THINNEST);
    });
  });
}

function outlineOf({ kind, points }: Shape): readonly Spot[] {
  if (kind !== "ellipse") return points;
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const turn = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return within(points, 0.5 + cos(turn) / 2, 0.5 + sin(turn) / 2);
  });
}

/** Whether rectangles can only come near to it. */
export function isInexact(shape: Shape): boolean {
  return (
    shape.kind === "ellipse" ||
    (shape.kind === "polygon" && edgesOf(shape.points, true).some(([a, b]) => isSlanted(a, b)))
  );
}

/** Rectangles that fill a shape, or run along a line. Turned ones line slanted edges, so that bodies slide along those. */
export function plotsOf(shape: Shape): Plot[] {
  if (shape.kind === "point") return [];
  if (shape.kind === "rectangle") return [plotOfRectangle(shape.points)];
  if (shape.kind === "polyline")
    return edgesOf(shape.points, false).map(([a, b]) => stripAlong(a, b, -THICKNESS / 2, THICKNESS / 2));
  const points = outlineOf(shape);
  const box = plotRound(points);
  if (isInexact(shape) && Math.max(box.width, box.height) <= SMALL) return [box];
  const edges = edgesOf(points, true);
  const inwards = Math.sign(edges.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) || 1;
  const slanted = edges.filter(([a, b]) => isSlanted(a, b));
  return [...stripsInside(points), ...slanted.map(([a, b]) => stripAlong(a, b, 0, inwards * THICKNESS))];
}

function joined(plots: readonly Plot[], along: "x" | "y"): Plot[] {
  const [length, across, breadth] =
    along === "x" ? (["width", "y", "height"] as const) : (["height", "x", "width"] as const);
  const gap = (a: Plot, b: Plot): number =>
    rounded(a[across]) - rounded(b[across]) || rounded(a[breadth]) - rounded(b[breadth]);
  const result: Plot[] = [];
  for (const plot of plots.toSorted((a, b) => gap(a, b) || a[along] - b[along])) {
    const last = result.at(-1);
    if (last && gap(last, plot) === 0 && plot[along] <= last[along] + last[length] + CLOSE)
      result[result.length - 1] = {
        ...last,
        [length]: Math.max(last[length], plot[along] + plot[length] - last[along]),
      };
    else result.push(plot);
  }
  return result;
}

/**
 * The same area in fewer rectangles. Columns are joined first, so that no wall of tiles stands right on top of another,
 * where its front would be drawn across the middle of both.
 */
export function merged(plots: readonly Plot[]): Plot[] {
  const upright = plots.filter(({ angle }) => angle === 0);
  const fewest = joined(joined(upright, "y"), "x");
  return [...fewest.sort((a, b) => a.y - b.y || a.x - b.x), ...plots.filter(({ angle }) => angle !== 0)];
}
