// What an actor can lay hands on. A thing may stand off the navmesh: on furniture, in a wall or in a closed door.

import { cos, createPoint, type Entity, NONE, type Point, setPoint, sin, vectorLength } from "@rehearse/bt-core";
import { placeAt, type Slot, slotFor } from "../entities/index.ts";
import { HEADROOM } from "../level/index.ts";
import { Fate, type SpawningHost } from "../spawning/index.ts";

export const NO_TARGET = "the target is none";

/** One that was picked up or has died on this tick is as good as gone. */
export function isThere({ population }: SpawningHost, thing: Entity): boolean {
  return thing !== NONE && population.life.fate[slotFor(thing)] === Fate.Stays;
}

/** Between centres, with a share of the reach. */
function reachMetres({ entities }: SpawningHost, slot: Slot, thing: Slot, share = 1): number {
  const { radius, reach } = entities.actorAt(slot);
  return radius + reach * share + entities.actorAt(thing).radius;
}

function faultFrom(host: SpawningHost, from: Point, thing: Point, metres: number): string | undefined {
  if (vectorLength(thing.x - from.x, thing.y - from.y) > metres || Math.abs(thing.z - from.z) >= HEADROOM)
    return "it is too far away";
  return host.navigation.isExposed(thing, from) ? undefined : "a wall is in the way";
}

/** Why an actor cannot lay hands on a thing from where it stands, using a share of its reach. */
export function reachFault(host: SpawningHost, self: Entity, thing: Entity, share = 1): string | undefined {
  if (!isThere(host, thing)) return NO_TARGET;
  const [slot, other] = [slotFor(self), slotFor(thing)];
  return faultFrom(
    host,
    placeAt(host.entities, slot),
    placeAt(host.entities, other),
    reachMetres(host, slot, other, share),
  );
}

const SIDES_TRIED = 16;

/** The spot nearest to a thing that an actor can walk to and reach it from, if there is one. */
export function standingSpot(host: SpawningHost, self: Entity, thing: Entity): Point | undefined {
  const [slot, other] = [slotFor(self), slotFor(thing)];
  const at = placeAt(host.entities, other);
  if (!host.navigation.walks(slot)) return at;
  const metres = reachMetres(host, slot, other);
  const spotNear = (x: number, y: number): Point[] => {
    const spot = createPoint();
    const found = host.navigation.nearestWalkable(setPoint(spot, x, y, at.z), spot, slot);
    return found && !faultFrom(host, spot, at, metres) ? [spot] : [];
  };
  const [nearest] = spotNear(at.x, at.y);
  if (nearest) return nearest;
  // The nearest floor may lie behind a wall, as it does for a shelf that stands against one.
  const far = ({ x, y }: Point): number => vectorLength(x - at.x, y - at.y);
  return Array.from({ length: SIDES_TRIED }, (_, side) => (2 * Math.PI * side) / SIDES_TRIED)
    .flatMap((radians) =>
      [0.5, 0.95].flatMap((share) =>
        spotNear(at.x + cos(radians) * metres * share, at.y + sin(radians) * metres * share),
      ),
    )
    .sort((a, b) => far(a) - far(b))[0];
}
