// All that steering asks of a game. Lengths are metres, and angles are degrees from +x towards +y.
import { type Entity, type Host, type Point, withRoom } from "@rehearse/bt-core";

export interface Body {
  x: number;
  y: number;
  /** Metres a second, as it really moves: a wall that holds it up takes its part away. */
  velocityX: number;
  velocityY: number;
  heading: number;
  /** Degrees a second. */
  turnRate: number;
  radius: number;
  topSpeed: number;
}

export function createBody(): Body {
  return { x: 0, y: 0, velocityX: 0, velocityY: 0, heading: 0, turnRate: 0, radius: 0, topSpeed: 0 };
}

/** "kin" are those of the same sort, such as the other birds of a flock. */
export const WHOM = ["anyone", "allies", "enemies", "kin"] as const;
export type Whom = (typeof WHOM)[number];

/** Where each value of a neighbour lies in its row of `Neighbours.rows`, and the row's length. */
export const ENTITY = 0;
export const X = 1;
export const Y = 2;
export const VELOCITY_X = 3;
export const VELOCITY_Y = 4;
export const RADIUS = 5;
export const ROW = 6;

/** A list of round bodies that is filled again and again without allocating. */
export class Neighbours {
  rows: Float64Array = new Float64Array(64 * ROW);
  /** Where the rows in use end. */
  end = 0;

  get count(): number {
    return this.end / ROW;
  }

  add(entity: Entity, x: number, y: number, velocityX: number, velocityY: number, radius: number): void {
    const at = this.end;
    this.end += ROW;
    if (this.end > this.rows.length) this.rows = withRoom(this.rows, this.end);
    const { rows } = this;
    rows[at + ENTITY] = entity;
    rows[at + X] = x;
    rows[at + Y] = y;
    rows[at + VELOCITY_X] = velocityX;
    rows[at + VELOCITY_Y] = velocityY;
    rows[at + RADIUS] = radius;
  }
}

export interface WallHit {
  /** From the ray's start. */
  distance: number;
  /** Of length 1, pointing out of the wall. */
  normalX: number;
  normalY: number;
}

/** A game's bodies. Without one of the optional functions, the behaviours that need it have no answer. */
export interface Bodies {
  read(entity: Entity, out: Body): void;
  /** Adds the others whose bodies come within `range` of the entity's centre. A run repeats only if their order does. */
  findNeighbours(entity: Entity, range: number, whom: Whom, out: Neighbours): void;
  /** Sets how it moves and turns on this tick. Apply it once all have thought, so that all see the same moment. */
  move(entity: Entity, velocityX: number, velocityY: number, turnRate: number): void;
  /** Steering has ended. `claim` is what `claim` last gave, for a game that has it. */
  stop(entity: Entity, claim: number): void;
  /**
   * For a game in which other things move bodies too. Given 0, it takes the body over and gives a number above 0 that
   * stands for this claim. Given that number, it gives it back while the claim is in force, and 0 if it is not.
   */
  claim?(entity: Entity, claim: number): number;
  /** Adds what it could hide behind, as circles. */
  findCover?(entity: Entity, range: number, out: Neighbours): void;
  /** Whether a ray from its centre, as long as the offset, meets a wall. If so, it fills `hit`. */
  castAtWalls?(entity: Entity, byX: number, byY: number, hit: WallHit): boolean;
  /** The share of a straight walk by this offset, from 0 to 1, that stays on walkable ground. */
  reach?(entity: Entity, byX: number, byY: number): number;
  /**
   * Writes the next corner on the way to a goal, and gives the metres that are left of the whole way, or -1 if no way
   * is known. A `trial` must change nothing.
   */
  wayTo?(entity: Entity, goal: Readonly<Point>, corner: Point, trial: boolean): number;
}

export interface SteeringHost extends Host {
  readonly bodies: Bodies;
}
