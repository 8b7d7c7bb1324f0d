import type { Entity, Host } from "@rehearse/bt-core";
import type { Actor } from "../actors/index.ts";
import type { Slot } from "./columns.ts";
import type { Entities } from "./entities.ts";
import type { Zone } from "./zone.ts";

/** Who and where, as it was at that moment, since the entity may be gone by the time that it is drawn. */
export interface Whereabouts {
  readonly entity: Entity;
  readonly actor: Actor;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly heading: number;
}

/** Something that a tick brought about, for drawing and sound. Nothing in the simulation reads it. */
export type Happening =
  | (Whereabouts & { readonly type: "spawn" | "death" | "vanish" })
  | (Whereabouts & { readonly type: "hit" | "heal"; readonly amount: number })
  /** `cue` is an id. With `held`, a state has begun to hold it. At a point, `entity` is NONE. */
  | (Whereabouts & { readonly type: "cue"; readonly cue: string; readonly held: boolean })
  /** The player has asked for an ability, of this id, that cannot be used. */
  | { readonly type: "refusal"; readonly ability: string; readonly reason: string }
  /** A hit shape, on each tick on which it looks for victims. All ticks of one that lasts have the same `sweep`. */
  | {
      readonly type: "strike";
      readonly entity: Entity;
      readonly attacker: Entity;
      readonly zone: Zone;
      readonly sweep: number;
      readonly victims: number;
    }
  | { readonly type: "wave"; readonly number: number; readonly title: string }
  | { readonly type: "outcome"; readonly outcome: "won" | "lost" };

/** What every feature can ask of the world. Each feature extends it with what it needs of the others. */
export interface EntityHost extends Host {
  readonly entities: Entities;
  readonly happenings: Happening[];
  /** The tick that is running, or that runs next. */
  readonly now: number;
}

export function whereabouts(entities: Entities, slot: Slot): Whereabouts {
  const { entity, x, y, z, heading } = entities.body;
  return {
    entity: entity[slot],
    actor: entities.actorAt(slot),
    x: x[slot],
    y: y[slot],
    z: z[slot],
    heading: heading[slot],
  };
}
