import { cos, RADIANS_PER_DEGREE, sin, TICKS_PER_SECOND, toTicks, vectorLength } from "@rehearse/bt-core";
import { isProjectile } from "../actors/index.ts";
import { canHit, dealHit, flightSweep, isOpenTo, limitOf, noteStruck, touchedBy } from "../combat/index.ts";
import type { Entities, Slot } from "../entities/index.ts";
import { type MovementHost, NO_CLAIM } from "../movement/index.ts";
import { Fate } from "../spawning/index.ts";

/** Flies a projectile along its heading, unless a graph has moved it, and says whether it met a wall. */
function fly({ entities, motion, navigation, effects }: MovementHost, slot: Slot): boolean {
  const { claim, bumped, speed, madeX, madeY } = motion.drive;
  if (claim[slot] !== NO_CLAIM) return bumped[slot] === 1;
  const radians = entities.body.heading[slot] * RADIANS_PER_DEGREE;
  const step = effects.topSpeed(slot) / TICKS_PER_SECOND;
  const [byX, byY] = [cos(radians) * step, sin(radians) * step];
  const share = navigation.clearance(slot, byX, byY);
  navigation.move(slot, byX * share, byY * share);
  speed[slot] = step * share * TICKS_PER_SECOND;
  madeX[slot] = byX * share * TICKS_PER_SECOND;
  madeY[slot] = byY * share * TICKS_PER_SECOND;
  return share < 1 - 1e-9;
}

/** Hits those along the latest move, and says whether it has hit as many as it can. */
function pierce(host: MovementHost, slot: Slot, othersMoved: number): boolean {
  const { entities, combat } = host;
  const { projectile, blockedByWalls } = entities.actorAt(slot);
  const sweep = flightSweep(entities.body.entity[slot]);
  const struck = combat.struckBy(sweep);
  const room = Math.max(0, limitOf(projectile.piercing) + 1 - struck.length);
  const hit = touchedBy(entities, slot, 0, othersMoved)
    .filter(({ other }) => canHit(entities, slot, other, projectile.side, struck))
    .filter(({ other, at }) => !blockedByWalls || isOpenTo(host, at, other))
    .slice(0, room)
    .map(({ other }) => other);
  for (const other of hit) dealHit(host, slot, other, projectile, entities.body.heading[slot]);
  noteStruck(host, sweep, hit);
  return hit.length >= room;
}

function longestMove(entities: Entities): number {
  const { x, y, lastX, lastY } = entities.body;
  const moveOf = (slot: Slot): number => vectorLength(x[slot] - lastX[slot], y[slot] - lastY[slot]);
  return entities.slots.reduce(
    (most: number, slot) => (entities.actorAt(slot).hittable ? Math.max(most, moveOf(slot)) : most),
    0,
  );
}

/** Runs once all others have moved. One that is spent, on a victim or a wall, dies; one whose time is up vanishes. */
export function runProjectiles(host: MovementHost): void {
  const { entities, population, now } = host;
  const { fate } = population.life;
  const flying = entities.having(isProjectile).filter((slot) => fate[slot] === Fate.Stays);
  if (flying.length === 0) return;
  const stopped = flying.map((slot) => fly(host, slot));
  entities.moved();
  const othersMoved = longestMove(entities);
  for (const [index, slot] of flying.entries()) {
    const endsAt = entities.body.bornAt[slot] + toTicks(entities.actorAt(slot).projectile.life);
    if (pierce(host, slot, othersMoved) || stopped[index]) fate[slot] = Fate.Dies;
    else if (now + 1 >= endsAt) fate[slot] = Fate.Vanishes;
  }
}
