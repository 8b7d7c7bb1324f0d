import { seededRandom } from "../random.ts";

export const SQUARES = 137;
export const SIDE = 2;
const OPENED_SHARE = 0.15;
const QUERIES = 200;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Maze {
  readonly isOpen: (column: number, row: number) => boolean;
  /** Two numbers a vertex, and three vertices a triangle. */
  readonly vertices: readonly number[];
  readonly triangles: readonly number[];
  readonly queries: readonly (readonly [Spot, Spot])[];
}

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** Rooms lie at odd columns and rows, with a wall between each two. */
function carve(random: () => number): Uint8Array {
  const open = new Uint8Array(SQUARES * SQUARES);
  const trail = [SQUARES + 1];
  open[SQUARES + 1] = 1;
  for (let room = trail.at(-1); room !== undefined; room = trail.at(-1)) {
    const [column, row] = [room % SQUARES, Math.floor(room / SQUARES)];
    const ways = STEPS.filter(([right, down]) => {
      const [x, y] = [column + 2 * right, row + 2 * down];
      return x > 0 && y > 0 && x < SQUARES && y < SQUARES && !open[y * SQUARES + x];
    });
    const way = ways.length > 0 && ways[Math.floor(random() * ways.length)];
    if (way) {
      const step = way[1] * SQUARES + way[0];
      open[room + step] = open[room + 2 * step] = 1;
      trail.push(room + 2 * step);
    } else trail.pop();
  }
  for (let row = 1; row < SQUARES - 1; row++)
    for (let column = 1 + (row % 2); column < SQUARES - 1; column += 2)
      if (!open[row * SQUARES + column] && random() < OPENED_SHARE) open[row * SQUARES + column] = 1;
  return open;
}

export function createMaze(): Maze {
  const random = seededRandom(3);
  const open = carve(random);
  const squares = [...open.keys()].filter((square) => open[square]);
  const across = SQUARES + 1;
  const vertices = Array.from({ length: across * across }, (_, at) => [
    (at % across) * SIDE,
    Math.floor(at / across) * SIDE,
  ]).flat();
  const triangles = squares.flatMap((square) => {
    const first = square + Math.floor(square / SQUARES);
    return [first, first + across, first + across + 1, first, first + across + 1, first + 1];
  });
  const anywhere = (): Spot => {
    const square = squares[Math.floor(random() * squares.length)] as number;
    return { x: ((square % SQUARES) + random()) * SIDE, y: (Math.floor(square / SQUARES) + random()) * SIDE };
  };
  const queries = Array.from({ length: QUERIES }, () => [anywhere(), anywhere()] as const);
  return { isOpen: (column, row) => open[row * SQUARES + column] === 1, vertices, triangles, queries };
}
