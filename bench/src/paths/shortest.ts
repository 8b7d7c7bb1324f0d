// The reference for lengths and for walls. It works on the maze's squares, and shares no code with either engine.
import { type Maze, SIDE, type Spot, SQUARES } from "./maze.ts";

/** In metres. Recast works in single precision. */
const ROUNDING = 1e-4;

export function apart(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The share of a walk along one axis at which it next crosses from one square to another. */
function nextLine(from: number, by: number, share: number): number {
  const here = (from + by * share) / SIDE + Math.sign(by) * 1e-9;
  return by === 0 ? 1 : ((by > 0 ? Math.floor(here) + 1 : Math.ceil(here) - 1) * SIDE - from) / by;
}

/** Whether a line stays in open squares. It may run along a wall. No two open squares meet at a corner alone. */
export function isClear({ isOpen }: Maze, from: Spot, to: Spot): boolean {
  const byX = to.x - from.x;
  const byY = to.y - from.y;
  for (let share = 0; share < 1; ) {
    const next = Math.min(1, nextLine(from.x, byX, share), nextLine(from.y, byY, share));
    const x = from.x + (byX * (share + next)) / 2;
    const y = from.y + (byY * (share + next)) / 2;
    const left = Math.floor((x - ROUNDING) / SIDE);
    const right = Math.floor((x + ROUNDING) / SIDE);
    const top = Math.floor((y - ROUNDING) / SIDE);
    const bottom = Math.floor((y + ROUNDING) / SIDE);
    if (!(isOpen(left, top) || isOpen(right, top) || isOpen(left, bottom) || isOpen(right, bottom))) return false;
    share = next;
  }
  return true;
}

interface Corner extends Spot {
  readonly sees: { readonly corner: Corner; readonly metres: number }[];
  metres: number;
}

function visibilityGraph(maze: Maze): Corner[] {
  const corners: Corner[] = [];
  for (let row = 1; row < SQUARES; row++) {
    for (let column = 1; column < SQUARES; column++) {
      const around = [0, 1, 2, 3].filter((each) => maze.isOpen(column - (each & 1), row - (each >> 1)));
      if (around.length === 3) corners.push({ x: column * SIDE, y: row * SIDE, sees: [], metres: 0 });
    }
  }
  for (const [index, corner] of corners.entries()) {
    for (let later = index + 1; later < corners.length; later++) {
      const other = corners[later] as Corner;
      if (!isClear(maze, corner, other)) continue;
      corner.sees.push({ corner: other, metres: apart(corner, other) });
      other.sees.push({ corner, metres: apart(corner, other) });
    }
  }
  return corners;
}

/** Each query's shortest length, by Dijkstra's algorithm over all pairs of corners that see each other. */
export function shortestLengths(maze: Maze): number[] {
  const corners = visibilityGraph(maze);
  return maze.queries.map(([from, to]) => {
    if (isClear(maze, from, to)) return apart(from, to);
    for (const corner of corners) corner.metres = isClear(maze, from, corner) ? apart(from, corner) : Infinity;
    const open = new Set(corners.filter(({ metres }) => metres < Infinity));
    while (open.size > 0) {
      let nearest: Corner | undefined;
      for (const corner of open) if (!nearest || corner.metres < nearest.metres) nearest = corner;
      const { sees, metres: reached } = nearest as Corner;
      open.delete(nearest as Corner);
      for (const { corner, metres } of sees) {
        if (reached + metres >= corner.metres) continue;
        corner.metres = reached + metres;
        open.add(corner);
      }
    }
    return Math.min(
      ...corners.filter((corner) => isClear(maze, to, corner)).map((corner) => corner.metres + apart(corner, to)),
    );
  });
}
