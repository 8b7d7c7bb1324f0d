import type { Spot } from "@rehearse/bt-core";
import { type Box, boxOf } from "@rehearse/gameplay";
import { isUpright, outlineOf } from "./geometry.ts";
import type { Scene } from "./scene.ts";

/** The lines of the edges that were snapped to. */
export type Guides = Partial<Spot>;

export interface Snapped extends Spot {
  readonly guides: Guides;
}

export interface Magnet {
  /** In metres. At 0 there is no grid. */
  readonly grid: number;
  /** How far an edge pulls, in metres. */
  readonly reach: number;
  readonly edges: Readonly<Record<keyof Spot, readonly number[]>>;
}

export const NO_MAGNET: Magnet = { grid: 0, reach: 0, edges: { x: [], y: [] } };

const REACH_PIXELS = 6;

/** Without a grid, things land on whole centimetres. */
const FINEST = 0.01;

/** Pulls to the grid, the level's edges and those of its upright rectangles, but for the ones being dragged. */
export function magnetOf({ level }: Scene, grid: number, zoom: number, dragged: readonly string[] = []): Magnet {
  const skipped = new Set(dragged);
  const plots = level.things.filter(
    ({ id, kind, pose }) => kind.shape === "plot" && isUpright(pose) && !skipped.has(id),
  );
  const boxes = [level.bounds, ...plots.map(({ pose }) => boxOf(outlineOf(pose)))];
  return {
    grid,
    reach: REACH_PIXELS / zoom,
    edges: {
      x: boxes.flatMap(({ left, right }) => [left, right]),
      y: boxes.flatMap(({ top, bottom }) => [top, bottom]),
    },
  };
}

export function onGrid(value: number, { grid }: Magnet): number {
  const step = grid || FINEST;
  return Math.round(value / step) * step;
}

/** How far to shift so that one of the values meets an edge, or else the first meets the grid. */
function pull(magnet: Magnet, axis: keyof Spot, values: readonly [number, ...number[]]): [number, number?] {
  let best: [number, number?] = [onGrid(values[0], magnet) - values[0]];
  let nearest = magnet.reach;
  for (const edge of magnet.edges[axis]) {
    for (const value of values) {
      if (Math.abs(edge - value) >= nearest) continue;
      nearest = Math.abs(edge - value);
      best = [edge - value, edge];
    }
  }
  return best;
}

/** The shift that is nearest to the wanted one and leaves the box snapped. */
export function snapShift(magnet: Magnet, box: Box, shift: Spot): Snapped {
  const [x, guideX] = pull(magnet, "x", [box.left + shift.x, box.right + shift.x]);
  const [y, guideY] = pull(magnet, "y", [box.top + shift.y, box.bottom + shift.y]);
  return { x: shift.x + x, y: shift.y + y, guides: { x: guideX, y: guideY } };
}

export function snapSpot(magnet: Magnet, spot: Spot): Snapped {
  return snapShift(magnet, { left: 0, top: 0, right: 0, bottom: 0 }, spot);
}
