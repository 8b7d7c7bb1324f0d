import { type Entity, NONE } from "@rehearse/bt-core";
import { type Slot, slotFor } from "./columns.ts";
import type { Entities } from "./entities.ts";

export type Side = "enemies" | "allies" | "anyone";

/** Whether `other` is on that side, seen from `slot`. Only what can be hit is an enemy or an ally, and never oneself. */
export function isOnSide(entities: Entities, slot: Slot, other: Slot, side: Side): boolean {
  if (other === slot) return false;
  if (side === "anyone") return true;
  const ours = entities.teamAt(slot);
  const theirs = entities.teamAt(other);
  return entities.actorAt(other).hittable && ours !== "" && theirs !== "" && (ours === theirs) === (side === "allies");
}

/** A projectile's hits are its owner's, and so on up to one that can be hit in its turn. */
export function attackerFor(entities: Entities, self: Entity): Entity {
  const slot = slotFor(self);
  const owner = entities.orNone(entities.body.owner[slot]);
  return owner === NONE || entities.actorAt(slot).hittable ? self : attackerFor(entities, owner);
}
