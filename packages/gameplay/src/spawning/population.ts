import { compareText, type Entity, type Hasher, NONE, type Runtime } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import {
  assertFinite,
  type Columns,
  type Entities,
  type Particulars,
  type Slot,
  slotFor,
  whereabouts,
} from "../entities/index.ts";
import type { Level } from "../level/index.ts";
import { createPlace, type NavigationHost } from "../navigation/index.ts";

export const Fate = { Stays: 0, Dies: 1, Vanishes: 2 } as const;

export interface Tally {
  readonly spawned: number;
  readonly died: number;
}

const NO_TALLY: Tally = { spawned: 0, died: 0 };

/** Who has come and gone. */
export class Population {
  /** `ordinal` counts an actor's entities from 1, `source` is the spawner that made it, and `fate` awaits the removals. */
  readonly life: Columns<"ordinal" | "source" | "fate">;
  /** By actor id. */
  tallies = new Map<string, Tally>();

  constructor(private readonly entities: Entities) {
    this.life = entities.columns.declare({ ordinal: 0, source: 0, fate: Fate.Stays });
  }

  /** Its actor's title and its number among that actor's entities, such as "Sentry 3". */
  labelAt(slot: Slot): string {
    return `${this.entities.actorAt(slot).title} ${this.life.ordinal[slot]}`;
  }

  /** Adds one, and gives the new count. */
  count(actor: Actor, what: keyof Tally): number {
    const tally = this.tallies.get(actor.id) ?? NO_TALLY;
    this.tallies.set(actor.id, { ...tally, [what]: tally[what] + 1 });
    return tally[what] + 1;
  }

  /** Over an actor and all that extend it. */
  total(actor: string, what: keyof Tally): number {
    const { cast } = this.entities;
    const wanted = cast.get(actor)?.id ?? "";
    let total = 0;
    for (const [id, tally] of this.tallies) if (cast.get(id)?.lineage.includes(wanted)) total += tally[what];
    return total;
  }

  snapshot(): ReadonlyMap<string, Tally> {
    return new Map(this.tallies);
  }

  restore(tallies: ReadonlyMap<string, Tally>): void {
    this.tallies = new Map(tallies);
  }

  hash(hasher: Hasher): void {
    for (const [id, { spawned, died }] of [...this.tallies].sort(([a], [b]) => compareText(a, b))) {
      for (const value of [id, spawned, died]) hasher.value(value);
    }
  }
}

export interface SpawningHost extends NavigationHost {
  readonly population: Population;
  readonly level: Level;
  readonly runtime: Pick<Runtime, "assign" | "has" | "remove" | "send">;
}

export interface Placement extends Particulars {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
  readonly heading?: number;
  readonly owner?: Entity;
  readonly source?: number;
}

/** A crowd's empty objects would be copied and weighed for every keyframe. */
function isEmpty(values: object = {}): boolean {
  return Object.keys(values).length === 0;
}

/** Makes a body at the nearest place where it fits. It has no graph until `enlist`. Throws at the entity limit. */
export function place(host: SpawningHost, actor: Actor, placement: Placement): Entity {
  const { entities, population } = host;
  const { x, y, z = 0, heading = 0, owner = NONE, source = 0, team, blackboard } = placement;
  const spot = { ...createPlace(), x, y, z };
  assertFinite(spot);
  host.navigation.fit(actor, spot);
  const entity = entities.create(
    actor,
    spot,
    team === undefined && isEmpty(blackboard) ? undefined : { team, blackboard },
  );
  const slot = slotFor(entity);
  host.navigation.settle(slot, spot);
  entities.body.heading[slot] = entities.body.homeHeading[slot] = heading;
  entities.body.owner[slot] = owner;
  entities.body.bornAt[slot] = host.now;
  population.life.ordinal[slot] = population.count(actor, "spawned");
  population.life.source[slot] = source;
  host.happenings.push({ type: "spawn", ...whereabouts(entities, slot) });
  return entity;
}

/**
 * Puts an entity on its actor's graph, or takes it off the one that it had. It keeps its queue, and on the same graph
 * its place. One without a graph becomes an agent only once it `takesOrders`, so that props cost nothing.
 */
export function enlist({ entities, runtime }: SpawningHost, entity: Entity, takesOrders = false): void {
  const slot = slotFor(entity);
  const { graphKey, blackboard } = entities.actorAt(slot);
  const overrides = { ...blackboard, ...entities.particulars[slot]?.blackboard };
  if (graphKey !== undefined || takesOrders || runtime.has(entity))
    runtime.assign(entity, {
      graph: graphKey,
      team: entities.teamAt(slot),
      overrides: isEmpty(overrides) ? undefined : overrides,
    });
}

/** One that a graph spawns first thinks on the next tick. */
export function spawn(host: SpawningHost, actor: Actor, placement: Placement): Entity {
  const entity = place(host, actor, placement);
  enlist(host, entity);
  return entity;
}

/** Halts its graph and frees its slot. Never call it from a node, which sets a fate instead. */
export function remove(host: SpawningHost, slot: Slot, how: "death" | "vanish"): void {
  const { entities } = host;
  host.runtime.remove(entities.body.entity[slot]);
  if (how === "death") host.population.count(entities.actorAt(slot), "died");
  host.happenings.push({ type: how, ...whereabouts(entities, slot) });
  entities.destroy(slot);
}

export function runRemovals(host: SpawningHost): void {
  for (const slot of host.entities.slots) {
    const fate = host.population.life.fate[slot];
    if (fate !== Fate.Stays) remove(host, slot, fate === Fate.Dies ? "death" : "vanish");
  }
}
