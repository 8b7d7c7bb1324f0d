import { clamp, type Entity, type Hasher, type Project, toTicks } from "@rehearse/bt-core";
import { type Columns, type EntityHost, type Slot, slotFor, whereabouts } from "../entities/index.ts";
import { type Effect, readEffect } from "./effect.ts";

/** One effect on one entity, from its first dose until its last has ended. */
export interface Spell {
  readonly effect: Effect;
  /** Who gave the latest dose. */
  readonly source: Entity;
  readonly since: number;
  /** The same moment in its bearer's own time, for the clip of its cue. */
  readonly ownSince: number;
  /** For each timed dose, the first tick without it, in rising order. */
  readonly ends: readonly number[];
  /** The grips of the running nodes that hold it. */
  readonly grips: readonly number[];
}

export interface EffectsSnapshot {
  readonly spells: ReadonlyMap<Entity, readonly Spell[]>;
  readonly gripsMade: number;
}

export interface EffectsHost extends EntityHost {
  readonly effects: Effects;
}

/** However many effects multiply, speed and tempo stay within these, so that neither overflows and time never stands. */
const MOST_FACTOR = 100;
const LEAST_TEMPO = 0.01;

const NO_SPELLS: readonly Spell[] = [];

export function stacksOf({ effect, ends, grips }: Spell): number {
  return effect.stacking === "stack" ? Math.min(effect.maxStacks, ends.length + grips.length) : 1;
}

/** The first tick without it, which is infinite while a node holds it. */
export function endOf({ ends, grips }: Spell): number {
  return grips.length > 0 ? Number.POSITIVE_INFINITY : (ends.at(-1) ?? 0);
}

function endsWithDose({ effect, ends }: Spell, now: number, ticks: number): readonly number[] {
  const last = ends.at(-1) ?? now;
  if (effect.stacking === "extend") return [last + ticks];
  if (effect.stacking === "stack") return [...ends, now + ticks].sort((a, b) => a - b).slice(-effect.maxStacks);
  return [Math.max(last, now + ticks)];
}

/** Who is under which effects. What they add up to is worked out afresh at each change, so nothing can be left over. */
export class Effects {
  /** The sum of an entity's effects. A stun covers the ticks from `stunnedAt` to before `stunnedUntil`. */
  readonly sum: Columns<"speed" | "tempo" | "stunnedAt" | "stunnedUntil">;
  /** The ticks by which tempo has put an entity's own time ahead of the world's. Only drawing reads it. */
  private readonly clock: Columns<"lead">;
  /** Changes whenever a speed may have. */
  revision = 0;
  private spells = new Map<Entity, readonly Spell[]>();
  private gripsMade = 0;

  constructor(private readonly host: EntityHost & { readonly runtime: { readonly project: Project } }) {
    this.sum = host.entities.columns.declare({ speed: 1, tempo: 1, stunnedAt: -1, stunnedUntil: 0 });
    this.clock = host.entities.columns.declare({ lead: 0 }, { hashed: false });
  }

  /** What wind-ups, recoveries and clips run at: 1 unless an effect says otherwise, and never 0. */
  tempo(slot: Slot): number {
    return this.sum.tempo[slot];
  }

  /** Its actor's speed under its effects, in metres a second. */
  topSpeed(slot: Slot): number {
    return this.host.entities.actorAt(slot).speed * this.sum.speed[slot];
  }

  /** A tick as an entity's own time has it, which passes at its tempo. Right for the latest tick and the running one. */
  ownTime(slot: Slot, tick: number): number {
    return tick + this.clock.lead[slot];
  }

  read(id: string): Effect | undefined {
    return readEffect(this.host.runtime.project, id);
  }

  /** Oldest first. */
  on(entity: Entity): readonly Spell[] {
    return this.spells.get(entity) ?? NO_SPELLS;
  }

  find(entity: Entity, id: string): Spell | undefined {
    const effect = this.read(id);
    return this.on(entity).find((spell) => spell.effect.id === effect?.id);
  }

  /** Those under any effect, in the order of their slots. */
  get bearers(): Entity[] {
    return [...this.spells.keys()]
      .filter((each) => this.host.entities.isAlive(each))
      .sort((a, b) => slotFor(a) - slotFor(b));
  }

  /** The ids of the effects that anyone is under. */
  get inForce(): Set<string> {
    return new Set(this.bearers.flatMap((bearer) => this.on(bearer).map(({ effect }) => effect.id)));
  }

  /** Gives a timed dose, and says whether it took. */
  apply(entity: Entity, effect: Effect, source: Entity, seconds = effect.seconds): boolean {
    const ticks = toTicks(seconds);
    if (!(ticks > 0) || (effect.stacking === "ignore" && this.find(entity, effect.id))) return false;
    this.dose(entity, effect, (spell) => ({ ...spell, source, ends: endsWithDose(spell, this.host.now, ticks) }));
    return true;
  }

  /** Ends the timed doses of one effect, or of all. What a running node holds stays. */
  remove(entity: Entity, effect?: Effect): void {
    this.change(entity, (spell) => (effect && effect.id !== spell.effect.id ? spell : { ...spell, ends: [] }));
  }

  /** Gives a dose that lasts until its grip, which this returns, is released. */
  hold(entity: Entity, effect: Effect): number {
    const grip = ++this.gripsMade;
    this.dose(entity, effect, (spell) => ({ ...spell, grips: [...spell.grips, grip] }));
    return grip;
  }

  release(entity: Entity, grip: number): void {
    this.change(entity, (spell) => ({ ...spell, grips: spell.grips.filter((each) => each !== grip) }));
  }

  private dose(entity: Entity, effect: Effect, add: (spell: Spell) => Spell): void {
    const { entities, happenings, now } = this.host;
    if (!this.find(entity, effect.id)) {
      const ownSince = this.ownTime(slotFor(entity), now);
      this.spells.set(entity, [
        ...this.on(entity),
        { effect, source: entity, since: now, ownSince, ends: [], grips: [] },
      ]);
      if (effect.cue !== "")
        happenings.push({ type: "cue", cue: effect.cue, held: true, ...whereabouts(entities, slotFor(entity)) });
    }
    this.change(entity, (spell) => (spell.effect.id === effect.id ? add(spell) : spell));
  }

  /** Rewrites an entity's spells, drops those with no dose left, and sums up the rest. */
  private change(entity: Entity, rewrite: (spell: Spell) => Spell): void {
    const { entities, now } = this.host;
    const spells = this.on(entity)
      .map(rewrite)
      .filter(({ ends, grips }) => ends.length + grips.length > 0);
    if (spells.length > 0) this.spells.set(entity, spells);
    else this.spells.delete(entity);
    if (!entities.isAlive(entity)) return;
    const slot = slotFor(entity);
    const product = (name: "speed" | "tempo"): number =>
      spells.flatMap((spell) => Array<number>(stacksOf(spell)).fill(spell.effect[name])).reduce((a, b) => a * b, 1) ||
      0;
    const { speed, tempo, stunnedAt, stunnedUntil } = this.sum;
    const stunEnds = Math.max(0, ...spells.filter(({ effect }) => effect.stuns).map(endOf));
    speed[slot] = Math.min(product("speed"), MOST_FACTOR);
    tempo[slot] = clamp(product("tempo"), LEAST_TEMPO, MOST_FACTOR);
    if (stunEnds > now && stunnedUntil[slot] <= now) stunnedAt[slot] = now;
    stunnedUntil[slot] = stunEnds;
    this.revision++;
  }

  /** Begins a tick: deals the damage that is due, and then ends the doses whose time is up. */
  run(hurt: (victim: Entity, spell: Spell, amount: number) => void): void {
    const { entities, now } = this.host;
    for (const entity of this.spells.keys()) if (!entities.isAlive(entity)) this.spells.delete(entity);
    for (const entity of this.bearers) {
      const spells = this.on(entity);
      this.clock.lead[slotFor(entity)] += this.tempo(slotFor(entity)) - 1;
      for (const spell of spells) {
        const { damage, interval } = spell.effect;
        const isDue = now > spell.since && (now - spell.since) % Math.max(1, toTicks(interval)) === 0;
        if (damage > 0 && isDue) hurt(entity, spell, damage * stacksOf(spell));
      }
      if (spells.some(({ ends }) => ends.some((end) => end <= now)))
        this.change(entity, (spell) => ({ ...spell, ends: spell.ends.filter((end) => end > now) }));
    }
  }

  /** After a reload: an edited effect applies at once and keeps its times, and a deleted one ends. */
  carry(idNow: (id: string) => string): void {
    for (const entity of this.bearers)
      this.change(entity, (spell) => {
        const effect = this.read(idNow(spell.effect.id));
        return effect ? { ...spell, effect } : { ...spell, ends: [], grips: [] };
      });
  }

  snapshot(): EffectsSnapshot {
    return { spells: new Map(this.spells), gripsMade: this.gripsMade };
  }

  restore({ spells, gripsMade }: EffectsSnapshot): void {
    this.spells = new Map(spells);
    this.gripsMade = gripsMade;
    this.revision++;
  }

  hash(hasher: Hasher): void {
    hasher.number(this.gripsMade);
    for (const entity of this.bearers)
      for (const { effect, source, since, ends, grips } of this.on(entity))
        for (const value of [entity, effect.id, source, since, ends.length, ...ends, ...grips]) hasher.value(value);
  }
}
