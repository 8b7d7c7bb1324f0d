import { compareText, type DocumentKey, type Entity, type Hasher, type Json, type Runtime } from "@rehearse/bt-core";
import type { ClipsHost } from "../clips/index.ts";
import type { Controls } from "../controls/index.ts";
import { type Columns, type Entities, slotFor } from "../entities/index.ts";
import type { ItemsHost } from "../items/index.ts";

export const Phase = { None: 0, Approach: 1, WindUp: 2, Hit: 3, Recovery: 4 } as const;

/** In ticks. */
export interface Cooldown {
  readonly from: number;
  readonly until: number;
}

export interface AbilitiesSnapshot {
  readonly cooldowns: ReadonlyMap<Entity, ReadonlyMap<DocumentKey, Cooldown>>;
  readonly active: ReadonlyMap<Entity, DocumentKey>;
  readonly unlocks: ReadonlySet<string>;
}

export class Abilities {
  /** `allowing` counts the Allow abilities nodes that run, and `completed` is 1 if the latest ability ran to its end. */
  readonly using: Columns<"phase" | "allowing" | "completed">;
  /** No inner map is changed in place. */
  private cooldowns = new Map<Entity, ReadonlyMap<DocumentKey, Cooldown>>();
  /** The ability of each entity that is between its wind-up and its end. */
  active = new Map<Entity, DocumentKey>();
  unlocks = new Set<string>();

  constructor(private readonly entities: Entities) {
    this.using = entities.columns.declare({ phase: Phase.None, allowing: 0, completed: 0 });
  }

  cooldownOf(entity: Entity, ability: DocumentKey): Cooldown | undefined {
    return this.cooldowns.get(entity)?.get(ability);
  }

  ticksLeft(entity: Entity, ability: DocumentKey, now: number): number {
    return Math.max(0, (this.cooldownOf(entity, ability)?.until ?? 0) - now);
  }

  setCooldown(entity: Entity, ability: DocumentKey, cooldown: Cooldown): void {
    this.cooldowns.set(entity, new Map(this.cooldowns.get(entity)).set(ability, cooldown));
  }

  forgetTheGone(): void {
    for (const entity of this.cooldowns.keys()) if (!this.entities.isAlive(entity)) this.cooldowns.delete(entity);
  }

  rename(renamed: (key: DocumentKey) => DocumentKey): void {
    for (const [entity, key] of this.active) this.active.set(entity, renamed(key));
    for (const [entity, own] of this.cooldowns)
      this.cooldowns.set(entity, new Map([...own].map(([key, cooldown]) => [renamed(key), cooldown])));
  }

  /** Follows a scenario's list of what is unlocked from the start. */
  grant(before: readonly string[], after: readonly string[]): void {
    for (const name of before) if (!after.includes(name)) this.unlocks.delete(name);
    for (const name of after) this.unlocks.add(name);
  }

  snapshot(): AbilitiesSnapshot {
    return { cooldowns: new Map(this.cooldowns), active: new Map(this.active), unlocks: new Set(this.unlocks) };
  }

  restore({ cooldowns, active, unlocks }: AbilitiesSnapshot): void {
    this.cooldowns = new Map(cooldowns);
    this.active = new Map(active);
    this.unlocks = new Set(unlocks);
  }

  hash(hasher: Hasher): void {
    for (const name of [...this.unlocks].sort(compareText)) hasher.text(name);
    for (const [entity, own] of [...this.cooldowns].sort(([a], [b]) => a - b)) {
      for (const [key, { until }] of [...own].sort(([a], [b]) => compareText(a, b)))
        for (const value of [entity, key, until]) hasher.value(value);
    }
  }
}

export interface AbilitiesHost extends ClipsHost, ItemsHost {
  readonly abilities: Abilities;
  readonly controls: Controls;
  readonly runtime: ItemsHost["runtime"] & Pick<Runtime, "ordersOf" | "cancelOrders" | "forbids">;
  holds(document: DocumentKey, condition: Json | undefined, self: Entity): boolean;
}

/** The sequence that the entity runs, or is about to. It need not be an ability. */
export function sequenceInUse({ abilities, runtime }: AbilitiesHost, entity: Entity): DocumentKey | undefined {
  const [first, second] = runtime.ordersOf(entity);
  const active = abilities.active.get(entity);
  if (!first) return active;
  if (first.ending === "no") return active ?? first.sequence;
  return first.ending === "replaced" && active !== undefined ? active : second?.sequence;
}

/** A state lets an ability's input through by listing it, or with Allow abilities unless a state forbids it. */
export function allowsInput(host: AbilitiesHost, entity: Entity, action: string): boolean {
  if (!host.refuses(entity, action)) return true;
  return host.abilities.using.allowing[slotFor(entity)] > 0 && !host.runtime.forbids(entity, action);
}
