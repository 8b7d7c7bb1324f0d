import type { Entity } from "@rehearse/bt-core";
import type { Happening, Zone } from "@rehearse/gameplay";

/** A hit shape stays this long after its last tick, or an instant one could not be seen. */
const LINGER_TICKS = 30;
const MOST_STRIKES = 200;

/** The latest tick of a hit shape. */
export interface Strike {
  readonly zone: Zone;
  readonly tick: number;
  /** Who struck, and who answers for that, as a projectile's owner does. */
  readonly by: readonly Entity[];
  /** Whether it has found a victim, on this tick or an earlier one. */
  readonly landed: boolean;
}

export interface ShownStrike extends Strike {
  /** From 1 down to 0. */
  readonly presence: number;
}

/** The hit shapes of the last moment, for the debug view. */
export class Strikes {
  private readonly bySweep = new Map<number, Strike>();

  follow(happenings: readonly Happening[], tick: number): void {
    for (const [sweep, strike] of this.bySweep)
      if (strike.tick >= tick || tick - strike.tick > LINGER_TICKS) this.bySweep.delete(sweep);
    for (const happening of happenings) {
      if (happening.type !== "strike") continue;
      const { sweep, zone, entity, attacker, victims } = happening;
      const landed = victims > 0 || this.bySweep.get(sweep)?.landed === true;
      this.bySweep.set(sweep, { zone, tick, by: [entity, attacker], landed });
    }
  }

  /** Those of one entity or of everyone, at a moment in ticks. */
  shown(now: number, of: Entity | "everyone"): ShownStrike[] {
    return [...this.bySweep.values()]
      .filter(({ by, tick }) => (of === "everyone" || by.includes(of)) && tick <= now && now - tick < LINGER_TICKS)
      .slice(-MOST_STRIKES)
      .map((strike) => ({ ...strike, presence: Math.min(1, 2 * (1 - (now - strike.tick) / LINGER_TICKS)) }));
  }
}
