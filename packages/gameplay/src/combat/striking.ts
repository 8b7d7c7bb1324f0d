// What all that deals hits shares: who can be a victim, and how a hit is dealt.
import { clamp, type Entity, field, type Point, vectorLength } from "@rehearse/bt-core";
import type { Payload } from "../actors/index.ts";
import { attackerFor, type Entities, headingOf, isOnSide, type Side, type Slot } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import type { CombatHost } from "./combat.ts";

export const victims = field.count({
  word: "unlimited",
  min: 1,
  default: "unlimited",
  help: "It succeeds once it has hit this many.",
});

export function limitOf(count: number | "unlimited"): number {
  return count === "unlimited" ? Number.POSITIVE_INFINITY : count;
}

/** The heading from a point to a body, or `otherwise` if the body stands on it. */
export function awayFrom({ body }: Entities, x: number, y: number, other: Slot, otherwise: number): number {
  return body.x[other] === x && body.y[other] === y ? otherwise : headingOf(body.x[other] - x, body.y[other] - y);
}

/** The hit lands on the next tick. Its knockback goes along `heading`, or else away from the striker. */
export function dealHit(
  { entities, combat }: CombatHost,
  slot: Slot,
  other: Slot,
  { amount, knockback, effect, event }: Payload,
  heading?: number,
): void {
  const { body } = entities;
  combat.pending.push({
    victim: body.entity[other],
    attacker: attackerFor(entities, body.entity[slot]),
    amount,
    event,
    effect,
    // An expression can give any number, and one that is none must never become a position.
    knockback: clamp(knockback, 0, 100) || 0,
    heading: heading ?? awayFrom(entities, body.x[slot], body.y[slot], other, body.heading[slot]),
  });
}

/** Nothing hits its owner, or one that it has `struck` already. */
export function canHit(entities: Entities, slot: Slot, other: Slot, side: Side, struck: readonly Entity[]): boolean {
  const { entity, owner } = entities.body;
  return (
    entities.actorAt(other).hittable &&
    isOnSide(entities, slot, other, side) &&
    entity[other] !== owner[slot] &&
    !struck.includes(entity[other])
  );
}

/** Whether no wall, closed door or floor lies between a point and a body. One inside a wall shows on its nearer side. */
export function isOpenTo({ entities, navigation }: CombatHost, from: Readonly<Point>, other: Slot): boolean {
  const { x, y, z } = entities.body;
  return navigation.isExposed({ x: x[other], y: y[other], z: z[other] }, from);
}

export interface Touch {
  readonly other: Slot;
  /** Where the mover was when the two were nearest. */
  readonly at: Point;
}

/**
 * Those that a body has touched along its latest move, in the order in which it came to them. With `othersMoved`, the
 * most that any has moved, their moves count too, so that two who swap places within a tick meet.
 */
export function touchedBy(entities: Entities, slot: Slot, reach: number, othersMoved = 0): Touch[] {
  const { x, y, z, lastX, lastY, lastZ } = entities.body;
  const [moveX, moveY] = [x[slot] - lastX[slot], y[slot] - lastY[slot]];
  const [fromX, fromY] = othersMoved > 0 ? [lastX, lastY] : [x, y];
  const radius = entities.actorAt(slot).radius + reach;
  const touched: (Touch & { readonly far: number })[] = [];
  entities.near(slot, radius + vectorLength(moveX, moveY) + othersMoved, (other) => {
    const toX = fromX[other] - lastX[slot];
    const toY = fromY[other] - lastY[slot];
    const byX = moveX - (x[other] - fromX[other]);
    const byY = moveY - (y[other] - fromY[other]);
    const share = clamp((toX * byX + toY * byY) / (byX * byX + byY * byY), 0, 1) || 0;
    if (vectorLength(toX - byX * share, toY - byY * share) > radius + entities.actorAt(other).radius) return;
    const at = {
      x: lastX[slot] + moveX * share,
      y: lastY[slot] + moveY * share,
      z: lastZ[slot] + (z[slot] - lastZ[slot]) * share,
    };
    if (onOneFloor(at.z, z[other])) touched.push({ other, at, far: vectorLength(toX, toY) });
  });
  return touched.sort((a, b) => a.far - b.far || a.other - b.other);
}

/** Notes whom a sweep has hit, so that it hits each once. */
export function noteStruck({ entities, combat }: CombatHost, sweep: number, hit: readonly Slot[]): void {
  if (hit.length > 0)
    combat.sweeps.set(sweep, [...combat.struckBy(sweep), ...hit.map((slot) => entities.body.entity[slot])]);
}
