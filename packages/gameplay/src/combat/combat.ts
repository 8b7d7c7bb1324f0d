import type { Entity, Hasher } from "@rehearse/bt-core";
import type { Payload } from "../actors/index.ts";
import type { Effects, EffectsHost } from "../effects/index.ts";
import { type Columns, type Entities, type Slot, slotFor, whereabouts } from "../entities/index.ts";
import { remove, type SpawningHost } from "../spawning/index.ts";
import { Knockbacks } from "./knockback.ts";

export interface Hit extends Payload {
  readonly victim: Entity;
  readonly attacker: Entity;
  /** The way of its knockback, in degrees. */
  readonly heading: number;
}

/** Nodes count their sweeps from 1, so a projectile's lies below 0. It is also the way back from that to the projectile. */
export function flightSweep(projectile: Entity): number {
  return -1 - projectile;
}

export interface CombatSnapshot {
  readonly pending: readonly Hit[];
  readonly sweeps: ReadonlyMap<number, readonly Entity[]>;
  readonly sweepsBegun: number;
}

/** Stands for the actor's full health, whatever a reload makes that. */
const UNHURT = Number.POSITIVE_INFINITY;

export class Combat {
  /** `hitAt` is the tick of the latest hit, or -1. A stun covers the ticks from `stunnedAt` to before `stunnedUntil`. */
  readonly vitals: Columns<"health" | "hits" | "hitAt" | "stunnedAt" | "stunnedUntil">;
  /** Damage that graphs have dealt, which lands before they next think. */
  pending: Hit[] = [];
  /** The victims so far of each running node and each projectile, which hit each victim once. */
  sweeps = new Map<number, readonly Entity[]>();
  sweepsBegun = 0;
  readonly knockbacks: Knockbacks;

  constructor(
    private readonly entities: Entities,
    private readonly effects: Effects,
  ) {
    this.vitals = entities.columns.declare({ health: UNHURT, hits: 0, hitAt: -1, stunnedAt: -1, stunnedUntil: 0 });
    this.knockbacks = new Knockbacks(entities);
  }

  struckBy(sweep: number): readonly Entity[] {
    return this.sweeps.get(sweep) ?? [];
  }

  health(slot: Slot): number {
    return Math.min(this.vitals.health[slot], this.entities.actorAt(slot).health);
  }

  setHealth(slot: Slot, health: number): void {
    // Ten hits of 0.1 must empty a health of 1.
    const rounded = Math.max(0, Math.round(health * 1e9) / 1e9);
    this.vitals.health[slot] = rounded >= this.entities.actorAt(slot).health ? UNHURT : rounded;
  }

  isStunned(slot: Slot, now: number): boolean {
    return now < this.vitals.stunnedUntil[slot] || now < this.effects.sum.stunnedUntil[slot];
  }

  /** The ticks of whichever stun ends last, a node's or an effect's. */
  stunOf(slot: Slot): { readonly stunnedAt: number; readonly stunnedUntil: number } {
    const { sum } = this.effects;
    const { stunnedAt, stunnedUntil } = sum.stunnedUntil[slot] > this.vitals.stunnedUntil[slot] ? sum : this.vitals;
    return { stunnedAt: stunnedAt[slot], stunnedUntil: stunnedUntil[slot] };
  }

  /** A longer stun that is already in force stands. */
  stun(slot: Slot, now: number, until: number): void {
    if (now >= this.vitals.stunnedUntil[slot]) this.vitals.stunnedAt[slot] = now;
    this.vitals.stunnedUntil[slot] = Math.max(this.vitals.stunnedUntil[slot], until);
  }

  snapshot(): CombatSnapshot {
    return { pending: this.pending.slice(), sweeps: new Map(this.sweeps), sweepsBegun: this.sweepsBegun };
  }

  restore({ pending, sweeps, sweepsBegun }: CombatSnapshot): void {
    Object.assign(this, { pending: pending.slice(), sweeps: new Map(sweeps), sweepsBegun });
  }

  hash(hasher: Hasher): void {
    const hits = this.pending.flatMap((hit) => [
      hit.victim,
      hit.attacker,
      hit.amount,
      hit.event,
      hit.effect,
      hit.knockback,
      hit.heading,
    ]);
    for (const value of [this.sweepsBegun, hits.length, ...hits, ...[...this.sweeps].flat(2)]) hasher.value(value);
  }
}

export interface CombatHost extends SpawningHost, EffectsHost {
  readonly combat: Combat;
}

export function heal({ entities, combat, happenings }: CombatHost, slot: Slot, amount: number): void {
  const before = combat.health(slot);
  combat.setHealth(slot, before + amount);
  const gained = combat.health(slot) - before;
  if (gained > 0) happenings.push({ type: "heal", amount: gained, ...whereabouts(entities, slot) });
}

/** Lands the pending hits. It runs before the graphs, so a victim reacts on the very tick on which it is hurt. */
export function runHits(host: CombatHost): void {
  const { combat, entities } = host;
  for (const sweep of combat.sweeps.keys())
    if (sweep < 0 && !entities.isAlive(flightSweep(sweep))) combat.sweeps.delete(sweep);
  host.effects.run((victim, { source, effect }, amount) => {
    if (entities.actorAt(slotFor(victim)).hittable)
      combat.pending.push({
        victim,
        attacker: source,
        amount,
        event: effect.event,
        effect: "",
        knockback: 0,
        heading: 0,
      });
  });
  for (const { victim, attacker, amount, event, effect, knockback, heading } of combat.pending.splice(0)) {
    if (!entities.isAlive(victim)) continue;
    const slot = slotFor(victim);
    combat.setHealth(slot, combat.health(slot) - amount);
    combat.vitals.hits[slot]++;
    combat.vitals.hitAt[slot] = host.now;
    host.happenings.push({ type: "hit", amount, ...whereabouts(entities, slot) });
    if (event !== "") host.runtime.send(victim, event, attacker);
    if (combat.health(slot) === 0 && entities.actorAt(slot).diesAtOnce) {
      remove(host, slot, "death");
      continue;
    }
    const dose = effect === "" ? undefined : host.effects.read(effect);
    if (dose) host.effects.apply(victim, dose, attacker);
    if (knockback > 0) combat.knockbacks.start(slot, host.now, heading, knockback);
  }
}
