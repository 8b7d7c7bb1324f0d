// All that steering asks of a game. Lengths are metres, and angles are degrees from +x towards +y.

import type { Entity, Host, Point } from "@rehearse/bt-core";
import type { NeighbourGrid } from "./neighbours/grid.ts";

/** One number for each body, by the slot of its entity. */
type Column = ArrayLike<number>;

export interface BodyColumns {
  /** Of the bodies that exist. A run repeats only if their order does. */
  readonly slots: ArrayLike<number>;
  readonly x: Column;
  readonly y: Column;
  /** Bodies on different floors are no neighbours. */
  readonly z: Column;
  /** Metres a second, as it really moves: a wall that holds it up takes its part away. */
  readonly velocityX: Column;
  readonly velocityY: Column;
  readonly heading: Column;
  /** Degrees a second. */
  readonly turnRate: Column;
  readonly radius: Column;
  readonly topSpeed: Column;
  /** A whole number from 0, the same for bodies that are kin. */
  readonly sort: Column;
  /** A whole number from 1, the same for allies, or 0 for no team. */
  readonly team: Column;
  /** 0 for what only its own kin heed, such as a projectile, and otherwise 1. */
  readonly tangible: Column;
}

/** "kin" are those of the same sort, such as the other birds of a flock. */
export const WHOM = ["anyone", "allies", "enemies", "kin"] as const;
export type Whom = (typeof WHOM)[number];

export interface WallHit {
  /** From the ray's start. */
  distance: number;
  /** Of length 1, pointing out of the wall. */
  normalX: number;
  normalY: number;
}

/** The next point of a way, and the metres that are left of the whole way. */
export interface Corner {
  left: number;
  x: number;
  y: number;
}

/** A game's bodies. Without one of the optional functions, the behaviours that need it have no answer. */
export interface Bodies {
  /** The bodies as they now are. It is asked once a tick, and they must stay so until steering is done. */
  columns(): BodyColumns;
  /** For a game in which not every agent is a body. */
  has?(entity: Entity): boolean;
  /** The same bodies, all sorted, for a game that keeps a grid for its own searches too. */
  grid?(): NeighbourGrid;
  /** Sets how it is to move and turn on this tick. `claim` is as for `stop`. */
  move(entity: Entity, velocityX: number, velocityY: number, turnRate: number, claim: number): void;
  /** Steering has ended. `claim` is what `claim` last gave, for a game that has it. */
  stop(entity: Entity, claim: number): void;
  /**
   * For a game in which other things move bodies too. Given 0, it takes the body over and gives a number above 0 that
   * stands for this claim. Given that number, it gives it back while the claim is in force, and 0 if it is not.
   */
  claim?(entity: Entity, claim: number): number;
  /** Offers what it could hide behind within a range, as circles. */
  findCover?(entity: Entity, range: number, offer: (x: number, y: number, radius: number) => void): void;
  /** Whether a ray from its centre, as long as the offset, meets a wall. If so, it fills `hit`. */
  castAtWalls?(entity: Entity, byX: number, byY: number, hit: WallHit): boolean;
  /** The share of a straight walk by this offset, from 0 to 1, that stays on walkable ground. */
  reach?(entity: Entity, byX: number, byY: number): number;
  /** Says whether a way to a goal is known, and if so fills `corner`. A `trial` must change nothing. */
  wayTo?(entity: Entity, goal: Readonly<Point>, corner: Corner, trial: boolean): boolean;
}

export interface SteeringHost extends Host {
  readonly bodies: Bodies;
}
