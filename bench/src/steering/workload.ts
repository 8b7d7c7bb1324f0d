import { seededRandom } from "../random.ts";

export const NEIGHBOUR_METRES = 3;
export const START_SPEED = 2;
export const TOP_SPEED = 3;
export const SEPARATION_WEIGHT = 2;
export const STEPS = 10;

export interface Starter {
  readonly x: number;
  readonly y: number;
  readonly targetX: number;
  readonly targetY: number;
  /** In radians. */
  readonly heading: number;
}

export interface Flock {
  readonly side: number;
  readonly starters: readonly Starter[];
}

export function createFlock(agents: number): Flock {
  const side = Math.sqrt(4 * agents);
  const random = seededRandom(2);
  const starters = Array.from({ length: agents }, () => ({
    x: random() * side,
    y: random() * side,
    targetX: random() * side,
    targetY: random() * side,
    heading: random() * 2 * Math.PI,
  }));
  return { side, starters };
}

/** Each agent's neighbours at the start, by comparing each with each. */
export function trueNeighbours({ starters }: Flock): Starter[][] {
  return starters.map((a) =>
    starters.filter((b) => a !== b && (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= NEIGHBOUR_METRES ** 2),
  );
}

export interface Engine {
  /** Puts every agent at its start, and gives what takes one step. `cells` is for an engine whose index can be tuned. */
  start(flock: Flock, cells: number): () => void;
  /** How many agents heed other neighbours at the start than they should. */
  countWrong(flock: Flock, cells: number): number;
}
