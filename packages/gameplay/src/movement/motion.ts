import type { CombatHost } from "../combat/index.ts";
import type { ControlsHost } from "../controls/index.ts";
import type { Columns, Entities, Slot } from "../entities/index.ts";

const NOBODY = 0;

/** How each body wants to move. One node at a time owns that, by a claim which it keeps in its memory. */
export class Motion {
  readonly drive: Columns<
    /** The claim in force, and how many have been made. */
    | "claim"
    | "claimsMade"
    /** The wanted velocity, in metres a second. */
    | "velocityX"
    | "velocityY"
    /** Metres left to the goal, if there is one. */
    | "remaining"
    /** Metres to step to the right of the velocity, on this tick alone. */
    | "sway"
    /** The tick on which a node last set the heading, which then does not follow the move. */
    | "facedAt"
    /** 1 if the latest move met a wall or the level's edge. */
    | "bumped"
    /** Metres a second that it really made on its own, pushes apart. */
    | "speed"
  >;

  constructor(entities: Entities) {
    this.drive = entities.columns.declare({
      claim: NOBODY,
      claimsMade: 0,
      velocityX: 0,
      velocityY: 0,
      remaining: Number.POSITIVE_INFINITY,
      sway: 0,
      facedAt: -1,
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
    if (this.drive.claim[slot] === NOBODY) this.drive.claim[slot] = claim;
    return this.drive.claim[slot] === claim;
  }

  steer(slot: Slot, velocityX: number, velocityY: number, remaining = Number.POSITIVE_INFINITY): void {
    this.drive.velocityX[slot] = velocityX;
    this.drive.velocityY[slot] = velocityY;
    this.drive.remaining[slot] = remaining;
  }

  /** Stops the body, unless a later claim has taken over. */
  release(slot: Slot, claim: number): void {
    if (this.drive.claim[slot] !== claim) return;
    this.drive.claim[slot] = NOBODY;
    this.steer(slot, 0, 0);
  }
}

export interface MovementHost extends CombatHost, ControlsHost {
  readonly motion: Motion;
}
