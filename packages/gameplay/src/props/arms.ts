// What drawing needs to know of arms.
import { createPoint, type Entity, NONE, type Point } from "@rehearse/bt-core";
import { slotFor } from "../entities/index.ts";
import { findGrabbable, heldSpot } from "./grip.ts";
import type { PropsHost } from "./props.ts";

/** A point of a prop, in the prop's own frame. */
export interface PropSpot {
  readonly prop: Entity;
  readonly x: number;
  readonly y: number;
}

export interface ArmView {
  readonly holds: PropSpot | undefined;
  /** The tick on which it last took hold or let go. */
  readonly since: number;
  /** Where its hand was as it let go, from its feet. */
  readonly letGoAt: Point;
}

export function armOf(host: PropsHost, entity: Entity): ArmView {
  const slot = slotFor(entity);
  const { since, x, y, z } = host.props.reaching;
  const prop = host.props.heldBy(slot);
  const holds = prop === NONE ? undefined : { prop, ...heldSpot(host, slot) };
  return { holds, since: since[slot], letGoAt: createPoint(x[slot], y[slot], z[slot]) };
}

/** The point at which an entity would take hold now, if there is one. */
export function aimedSpotOf(host: PropsHost, entity: Entity): PropSpot | undefined {
  const { entities } = host;
  const found = entities.isAlive(entity) && host.props.slots.length > 0 && findGrabbable(host, slotFor(entity));
  if (typeof found !== "object") return undefined;
  const { grab, anchor } = entities.actorAt(found.prop).prop;
  return { prop: entities.body.entity[found.prop], ...(grab === "fixed anchor" ? anchor : found.spot) };
}
