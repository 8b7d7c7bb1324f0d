// Finds a line of right angles from one box to another, by A* over the grid of lines that pass beside the obstacles.

import { clamp, type Spot } from "@rehearse/bt-core";
import { type Box, bottomOf, boundsOf, centreOf, grown, overlap, rightOf } from "../../model/boxes.ts";
import { recalling } from "./recall.ts";

/** A horizontal or vertical stretch, as a box without height or without width. */
export type Stretch = Box;

export interface Terrain {
  readonly obstacles: readonly Box[];
  /** Other arrows and the borders of groups, which a line would rather not cross, and much rather not run along. */
  readonly lines: readonly Stretch[];
  /** The line would rather arrive level with this than with the middle of its box. */
  readonly aim?: Spot;
}

const CLEARANCE = 8;
const LANE = 10;
const REACH = 44;
/** In crossings of the grid. */
const CALM_GRID = 1200;
/** A line through more than this is not searched for, since a chart with many such would take seconds to draw. */
const MOST_OBSTACLES = 64;
const COST = { bend: 22, crossing: 16, sharing: 60, offCentre: 0.3 };
const STEPS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;

export function stretchOf(a: Spot, b: Spot): Stretch {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** A stretch may end on a box, so it is kept clear of one only sideways. */
function widened({ x, y, width, height }: Stretch, by: number): Box {
  return height === 0 ? { x, y: y - by, width, height: 2 * by } : { x: x - by, y, width: 2 * by, height };
}

function costOf(stretch: Stretch, { obstacles, lines }: Terrain): number {
  const body = widened(stretch, CLEARANCE);
  if (obstacles.some((box) => overlap(box, body))) return Infinity;
  const length = stretch.width + stretch.height;
  const band = widened(stretch, 6);
  let cost = length;
  for (const line of lines) {
    if ((line.height === 0) !== (stretch.height === 0)) cost += overlap(line, stretch, 0.5) ? COST.crossing : 0;
    else if (overlap(line, band)) cost += COST.sharing + 4 * length;
  }
  return cost;
}

/** Gives only what lies along one line of the grid, which is all that a step on that line can meet. */
function alongLines({ obstacles, lines }: Terrain): (line: Stretch) => Terrain {
  const known = new Map<Stretch, Terrain>();
  return (line) => {
    const near = (box: Box): boolean => overlap(box, line, CLEARANCE);
    const terrain = known.get(line) ?? { obstacles: obstacles.filter(near), lines: lines.filter(near) };
    known.set(line, terrain);
    return terrain;
  };
}

function gridLines(ends: readonly Box[], { obstacles, lines, aim }: Terrain, area: Box, axis: "x" | "y"): number[] {
  const size = axis === "x" ? "width" : "height";
  const beside = (box: Box, by: number): number[] => [box[axis] - by, box[axis] + box[size] + by];
  const all = [
    ...(aim ? [aim[axis]] : []),
    ...ends.flatMap((box) => [centreOf(box)[axis], ...[0, -LANE, 2 * LANE].flatMap((by) => beside(box, by))]),
    ...obstacles.flatMap((box) => beside(box, LANE)),
  ];
  // Lanes beside other lines are many, so they keep to one spacing and mostly fall together.
  const lanes = lines.filter((line) => line[size] === 0).flatMap((line) => beside(line, LANE));
  all.push(...lanes.map((at) => Math.round(at / CLEARANCE) * CLEARANCE));
  const within = all.map(Math.round).filter((at) => at >= area[axis] && at <= area[axis] + area[size]);
  return [...new Set(within)].sort((a, b) => a - b);
}

/** The direction that leads out of a box from a spot on its border, unless the spot is elsewhere or near a corner. */
function wayOut(box: Box, { x, y }: Spot): number | undefined {
  const across = x >= box.x + CLEARANCE && x <= rightOf(box) - CLEARANCE;
  const down = y >= box.y + CLEARANCE && y <= bottomOf(box) - CLEARANCE;
  const sides = [down && x === rightOf(box), across && y === bottomOf(box), down && x === box.x, across && y === box.y];
  return sides.includes(true) ? sides.indexOf(true) : undefined;
}

/** A line would rather meet a small box in the middle than a large one. */
function portCost(box: Box, spot: Spot, way: number, aim = centreOf(box)): number {
  const [axis, size] = way % 2 === 0 ? (["y", box.height] as const) : (["x", box.width] as const);
  return Math.abs(spot[axis] - aim[axis]) * Math.min(COST.offCentre, 24 / size);
}

interface Visit extends Spot {
  readonly column: number;
  readonly row: number;
  readonly way: number;
  readonly cost: number;
  /** The cost, and the least that is still to come. */
  readonly outlook: number;
  readonly before: Visit | undefined;
  readonly arrives: boolean;
}

/** Keeps the most promising last. */
function enqueue(queue: Visit[], visit: Visit): void {
  let [low, high] = [0, queue.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((queue[middle] as Visit).outlook >= visit.outlook) low = middle + 1;
    else high = middle;
  }
  queue.splice(low, 0, visit);
}

function cornersOf(last: Visit): Spot[] {
  const corners = [{ x: last.x, y: last.y }];
  for (let visit = last; visit.before; visit = visit.before) {
    const { x, y, way, before } = visit.before;
    if (way !== visit.way || !before) corners.unshift({ x, y });
  }
  return corners;
}

function search(from: Box, to: Box, terrain: Terrain, area: Box): Spot[] | undefined {
  const [xs, ys] = [gridLines([from, to], terrain, area, "x"), gridLines([from, to], terrain, area, "y")];
  const queue: Visit[] = [];
  const cheapest = new Float32Array(xs.length * ys.length * 4).fill(Infinity);
  // On a large grid the search is greedy: a long arrow then takes a fair way at once, and not the best after a while.
  const haste = clamp((xs.length * ys.length) / CALM_GRID, 1, 4);
  const [rows, columns] = [ys.map((y) => ({ ...area, y, height: 0 })), xs.map((x) => ({ ...area, x, width: 0 }))];
  const terrainAlong = alongLines(terrain);
  const reach = (column: number, row: number, way: number, paid: number, before?: Visit): void => {
    const spot = { x: xs[column] as number, y: ys[row] as number };
    const arrives = before !== undefined && wayOut(to, spot) === (way + 2) % 4;
    const cost = paid + (arrives ? portCost(to, spot, way, terrain.aim) : 0);
    const cell = (row * xs.length + column) * 4 + way;
    if (cost >= (cheapest[cell] as number)) return;
    cheapest[cell] = cost;
    const rest = Math.max(to.x - spot.x, spot.x - rightOf(to), 0) + Math.max(to.y - spot.y, spot.y - bottomOf(to), 0);
    enqueue(queue, { x: spot.x, y: spot.y, column, row, way, cost, outlook: cost + rest * haste, before, arrives });
  };
  for (const [column, x] of xs.entries()) {
    for (const [row, y] of x >= from.x && x <= rightOf(from) ? ys.entries() : []) {
      const way = wayOut(from, { x, y });
      if (way !== undefined) reach(column, row, way, portCost(from, { x, y }, way));
    }
  }
  const seen = new Uint8Array(xs.length * ys.length * 4);
  const costs = new Float64Array(seen.length);
  for (let visit = queue.pop(); visit; visit = queue.pop()) {
    if (visit.arrives) return cornersOf(visit);
    const cell = (visit.row * xs.length + visit.column) * 4;
    if (seen[cell + visit.way]) continue;
    seen[cell + visit.way] = 1;
    for (const [way, step] of STEPS.entries()) {
      const [column, row] = [visit.column + step.x, visit.row + step.y];
      const [x, y] = [xs[column], ys[row]];
      const canTurn = visit.before !== undefined && way % 2 !== visit.way % 2;
      if (x === undefined || y === undefined || !(way === visit.way || canTurn)) continue;
      const cost =
        costs[cell + way] ||
        costOf(stretchOf(visit, { x, y }), terrainAlong((way % 2 ? columns[column] : rows[row]) as Stretch));
      costs[cell + way] = cost;
      if (cost < Infinity) reach(column, row, way, visit.cost + cost + (canTurn ? COST.bend : 0), visit);
    }
  }
  return undefined;
}

const recalledSearch = recalling(search);

/** The spot of a box that is nearest to another. */
export function nearestIn(box: Box, { x, y }: Spot): Spot {
  return { x: clamp(x, box.x, rightOf(box)), y: clamp(y, box.y, bottomOf(box)) };
}

/** The ends and corners of the line. Where no way is found, as between boxes that overlap, it is straight. */
export function route(from: Box, to: Box, terrain: Terrain): Spot[] {
  let area = grown(boundsOf([from, to]), REACH);
  for (let attempt = 0; attempt < 3; attempt++) {
    const near = (box: Box): boolean => overlap(box, area, LANE);
    const obstacles = [from, to, ...terrain.obstacles.filter(near)];
    if (obstacles.length > MOST_OBSTACLES) break;
    const found = recalledSearch(from, to, { ...terrain, obstacles, lines: terrain.lines.filter(near) }, area);
    if (found) return found;
    area = grown(boundsOf([area, ...obstacles]), REACH);
  }
  const start = nearestIn(from, centreOf(to));
  return [start, nearestIn(to, start)];
}
