import type { CombatHost } from "../combat/index.ts";
import type { ControlsHost } from "../controls/index.ts";
import type { Columns, Entities, Slot } from "../entities/index.ts";
import { type ArcColumns, declareArcs } from "./arcs.ts";
import { declareFalls, type FallColumns } from "./falling.ts";

export const NO_CLAIM = 0;
export const ENDLESS = Number.POSITIVE_INFINITY;

/** How each body wants to move. One node at a time owns that, by a claim which it keeps in its memory. */
export class Motion {
  readonly drive: Columns<
    /** The claim in force, and how many have been made. */
    | "claim"
    | "claimsMade"
    /** The wanted velocity, in metres a second. */
    | "velocityX"
    | "velocityY"
    /** Metres left to go, and to the point that it heads for. Either is infinite if there is none. */
    | "remaining"
    | "toGoal"
    /** Metres to step to the right of the velocity, on this tick alone. */
    | "sway"
    /** The share of the wanted velocity that it makes, on this tick alone. A squad's anchor waits by it. */
    | "pace"
    /** The tick on which a node last set the heading, which then does not follow the move. */
    | "facedAt"
    /** Degrees a second. With `facedAt`, it turns the body as it moves, so that all graphs see the same heading. */
    | "turn"
    /** Degrees a second, on this tick alone. It overrules `turn`, and the heading does not follow the move. */
    | "spin"
    /** The velocity and the rate of turn that the latest move really made, pushes apart. */
    | "madeX"
    | "madeY"
    | "madeTurn"
    /** 1 if the latest move met a wall or the level's edge. */
    | "bumped"
    /** Metres a second that it really made on its own, pushes apart. */
    | "speed"
  >;

  readonly arcs: ArcColumns;
  readonly falls: FallColumns;

  constructor(entities: Entities) {
    this.arcs = declareArcs(entities);
    this.falls = declareFalls(entities);
    this.drive = entities.columns.declare({
      claim: NO_CLAIM,
      claimsMade: 0,
      velocityX: 0,
      velocityY: 0,
      remaining: ENDLESS,
      toGoal: ENDLESS,
      sway: 0,
      pace: 1,
      facedAt: -1,
      turn: 0,
      spin: 0,
      madeX: 0,
      madeY: 0,
      madeTurn: 0,
      bumped: 0,
      speed: 0,
    });
  }

  /** Takes over from whoever moves the body. */
  claim(slot: Slot): number {
    this.drive.claim[slot] = ++this.drive.claimsMade[slot];
    return this.drive.claim[slot];
  }

  /** Whether a claim is in force. It comes back into force once a later one has been released. */
  holds(slot: Slot, claim: number): boolean {
    if (this.drive.claim[slot] === NO_CLAIM) this.drive.claim[slot] = claim;
    return this.drive.claim[slot] === claim;
  }

  steer(slot: Slot, velocityX: number, velocityY: number, remaining = ENDLESS, toGoal = ENDLESS): void {
    this.drive.velocityX[slot] = velocityX;
    this.drive.velocityY[slot] = velocityY;
    this.drive.remaining[slot] = remaining;
    this.drive.toGoal[slot] = toGoal;
  }

  /** Stops the body, unless a later claim has taken over. */
  release(slot: Slot, claim: number): void {
    if (this.drive.claim[slot] !== claim) return;
    this.drive.claim[slot] = NO_CLAIM;
    this.steer(slot, 0, 0);
  }
}

export interface MovementHost extends CombatHost, ControlsHost {
  readonly motion: Motion;
}
