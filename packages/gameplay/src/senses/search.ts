import { type Entity, NONE, vectorLength } from "@rehearse/bt-core";
import { type Entities, isInCone, isOnSide, metresApart, type Side, type Slot, slotFor } from "../entities/index.ts";

/** Whom to look for. Every part that is given must fit. */
export interface Search {
  /** Those that extend it count too. */
  readonly actor?: string;
  readonly side?: Side;
  readonly team?: string;
  /** Metres from centre to centre. */
  readonly range?: number;
  /** The whole width of a cone round the seeker's heading, in degrees. */
  readonly angle?: number;
  /** Asked last, of those that pass all else. */
  readonly fits?: (other: Slot) => boolean;
}

/** Going through this many of an actor is quicker than asking the grid. */
const SHORT_ROSTER = 32;

/** Visits all that fit, but the seeker, with their distances. A seeker that is none stands at the origin, on no side. */
function search(entities: Entities, seeker: Entity, wanted: Search, visit: (other: Slot, far: number) => void): void {
  const { actor, side = "anyone", team, range = Number.POSITIVE_INFINITY, angle = 360 } = wanted;
  const slot = slotFor(seeker);
  const { x, y } = entities.body;
  const roster = actor ? entities.roster(actor) : undefined;
  const id = actor ? (entities.cast.get(actor)?.id ?? "") : undefined;
  const consider = (other: Slot): void => {
    const far = seeker === NONE ? vectorLength(x[other], y[other]) : metresApart(entities, slot, other);
    if (!(far <= range) || (team !== undefined && entities.teamAt(other) !== team)) return;
    if (id !== undefined && !entities.actorAt(other).lineage.includes(id)) return;
    const seen =
      seeker === NONE
        ? side === "anyone"
        : isOnSide(entities, slot, other, side) && isInCone(entities, slot, x[other], y[other], angle);
    if (seen && (wanted.fits?.(other) ?? true)) visit(other, far);
  };
  const useGrid = seeker !== NONE && Number.isFinite(range) && !(roster && roster.length <= SHORT_ROSTER);
  if (useGrid) entities.near(slot, range, consider);
  else for (const other of roster ?? entities.slots) consider(other);
}

/** NONE if nobody fits. Of two that are equally near, the one in the lower slot. */
export function findNearest(entities: Entities, seeker: Entity, wanted: Search): Entity {
  let best: Slot | undefined;
  let least = Number.POSITIVE_INFINITY;
  search(entities, seeker, wanted, (other, far) => {
    if (best !== undefined && (far > least || (far === least && other > best))) return;
    best = other;
    least = far;
  });
  return best === undefined ? NONE : entities.body.entity[best];
}

export function countFitting(entities: Entities, seeker: Entity, wanted: Search): number {
  let count = 0;
  search(entities, seeker, wanted, () => count++);
  return count;
}
