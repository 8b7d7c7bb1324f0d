import { cos, sin, vectorLength, withRoom } from "@rehearse/bt-core";
import { type Slot, STOP } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import type { MovementHost } from "./motion.ts";

/** The share of an overlap that one tick takes away. Taking all of it makes a crowd shiver. */
const PUSH_SHARE = 0.3;
/**
 * Between these shares of the distance at which two touch, an overlap goes from giving way to holding up whoever walks
 * into it. Pushing alone is weaker than walking, so a crowd that pressed into a corner would end on one point.
 */
const SOFT_SHARE = 0.2;
const HARD_SHARE = 0.5;
/** Metres a tick, however many bodies push. */
const FASTEST_PUSH = 0.25;
/** A body heeds no more overlaps than this, so that a heap costs time in proportion to its size. */
const MOST_OVERLAPS = 24;
/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

/** Scratch: two numbers for each body that is pushed. */
let pushes: Float64Array = new Float64Array();

/** Eases solid bodies apart. All pushes are found before any is applied, so no body is favoured by its slot. */
export function runPushing(host: MovementHost): void {
  const { entities, combat, navigation, now } = host;
  const { x, y, z, lastX, lastY } = entities.body;
  const yields = (slot: Slot): boolean =>
    entities.actorAt(slot).speed > 0 && !combat.isStunned(slot, now) && !navigation.isOn(slot, "rail");
  const pushed = entities.slots.filter((slot) => entities.actorAt(slot).solid && yields(slot));
  pushes = withRoom(pushes, pushed.length * 2);

  let slot: Slot = 0;
  let radius = 0;
  let pushX = 0;
  let pushY = 0;
  let overlaps = 0;
  let shares = 0;
  // What is left of the body's own move.
  let moveX = 0;
  let moveY = 0;
  // One closure serves every body, since this is the hottest loop of a crowd.
  const meet = (other: Slot): typeof STOP | undefined => {
    const actor = entities.actorAt(other);
    const awayX = x[slot] - x[other];
    const awayY = y[slot] - y[other];
    const touching = radius + actor.radius;
    if (awayX * awayX + awayY * awayY >= touching * touching || other === slot || !actor.solid) return undefined;
    if (!onOneFloor(z[slot], z[other]) || navigation.isOn(other, "arc")) return undefined;
    const apart = vectorLength(awayX, awayY);
    const share = PUSH_SHARE * (yields(other) ? 0.5 : 1);
    const push = (touching - apart) * share;
    const firmness = Math.min(1, (1 - apart / touching - SOFT_SHARE) / (HARD_SHARE - SOFT_SHARE));
    const into = moveX * awayX + moveY * awayY;
    if (firmness > 0 && into < 0) {
      moveX -= (awayX * into * firmness) / (apart * apart);
      moveY -= (awayY * into * firmness) / (apart * apart);
    }
    shares += share;
    // Two on one point part along a line that only their slots decide.
    const sign = slot < other ? 1 : -1;
    pushX += push * (apart > 0 ? awayX / apart : sign * cos((slot + other) * GOLDEN_ANGLE));
    pushY += push * (apart > 0 ? awayY / apart : sign * sin((slot + other) * GOLDEN_ANGLE));
    return ++overlaps === MOST_OVERLAPS ? STOP : undefined;
  };
  for (let index = 0; index < pushed.length; index++) {
    slot = pushed[index] as Slot;
    radius = entities.actorAt(slot).radius;
    pushX = pushY = overlaps = shares = 0;
    moveX = x[slot] - lastX[slot];
    moveY = y[slot] - lastY[slot];
    entities.near(slot, radius, meet);
    // Many small pushes must not add up to more than the overlap either.
    const excess = Math.max(1, 2 * shares, vectorLength(pushX, pushY) / FASTEST_PUSH);
    pushes[index * 2] = pushX / excess + (moveX - (x[slot] - lastX[slot]));
    pushes[index * 2 + 1] = pushY / excess + (moveY - (y[slot] - lastY[slot]));
  }
  for (let index = 0; index < pushed.length; index++) {
    const byX = pushes[index * 2] as number;
    const byY = pushes[index * 2 + 1] as number;
    if (byX !== 0 || byY !== 0) navigation.move(pushed[index] as Slot, byX, byY);
  }
  entities.moved();
}
