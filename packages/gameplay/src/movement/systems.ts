import { cos, sin, TICKS_PER_SECOND, vectorLength, withRoom, wrapDegrees } from "@rehearse/bt-core";
import { headingOf, type Slot, STOP } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import { ENDLESS, type MovementHost } from "./motion.ts";

/** Moves every body as its owner asks, unless it is stunned. */
export function runMovement(host: MovementHost): void {
  const { entities, combat, navigation, now } = host;
  const { x, y, z, lastX, lastY, lastZ, heading } = entities.body;
  const { velocityX, velocityY, toGoal, sway, facedAt, bumped, speed } = host.motion.drive;
  const { pace, turn, madeX, madeY, madeTurn } = host.motion.drive;
  for (const slot of entities.slots) {
    const wanted = vectorLength(velocityX[slot], velocityY[slot]);
    const share = pace[slot];
    let ahead = wanted / TICKS_PER_SECOND;
    let aside = sway[slot];
    lastX[slot] = x[slot];
    lastY[slot] = y[slot];
    lastZ[slot] = z[slot];
    pace[slot] = 1;
    const stunned = combat.isStunned(slot, now);
    madeTurn[slot] = stunned ? 0 : turn[slot];
    sway[slot] = turn[slot] = bumped[slot] = speed[slot] = madeX[slot] = madeY[slot] = 0;
    if (madeTurn[slot] !== 0) heading[slot] = wrapDegrees(heading[slot] + madeTurn[slot] / TICKS_PER_SECOND);
    if (wanted === 0 || stunned) continue;
    if (aside !== 0 && toGoal[slot] !== ENDLESS) {
      // It sways along an arc round its goal. Straight steps aside would each take it a little further away.
      const angle = aside / toGoal[slot];
      const left = toGoal[slot] - ahead;
      ahead = toGoal[slot] - left * cos(angle);
      aside = left * sin(angle);
    }
    const byX = (velocityX[slot] * ahead - velocityY[slot] * aside) / wanted;
    const byY = (velocityY[slot] * ahead + velocityX[slot] * aside) / wanted;
    bumped[slot] = Number(navigation.move(slot, byX * share, byY * share));
    madeX[slot] = (x[slot] - lastX[slot]) * TICKS_PER_SECOND;
    madeY[slot] = (y[slot] - lastY[slot]) * TICKS_PER_SECOND;
    speed[slot] = vectorLength(madeX[slot], madeY[slot]);
    if (facedAt[slot] !== now) heading[slot] = headingOf(byX, byY);
  }
  entities.moved();
}

/** The share of an overlap that one tick takes away. Taking all of it makes a crowd shiver. */
const PUSH_SHARE = 0.3;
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
  const { entities, combat, now } = host;
  const { x, y, z } = entities.body;
  const yields = (slot: Slot): boolean => entities.actorAt(slot).speed > 0 && !combat.isStunned(slot, now);
  const pushed = entities.slots.filter((slot) => entities.actorAt(slot).solid && yields(slot));
  pushes = withRoom(pushes, pushed.length * 2);

  let slot: Slot = 0;
  let radius = 0;
  let pushX = 0;
  let pushY = 0;
  let overlaps = 0;
  // One closure serves every body, since this is the hottest loop of a crowd.
  const meet = (other: Slot): typeof STOP | undefined => {
    const actor = entities.actorAt(other);
    const awayX = x[slot] - x[other];
    const awayY = y[slot] - y[other];
    const touching = radius + actor.radius;
    if (awayX * awayX + awayY * awayY >= touching * touching || other === slot || !actor.solid) return undefined;
    if (!onOneFloor(z[slot], z[other])) return undefined;
    const apart = vectorLength(awayX, awayY);
    const push = (touching - apart) * PUSH_SHARE * (yields(other) ? 0.5 : 1);
    // Two on one point part along a line that only their slots decide.
    const sign = slot < other ? 1 : -1;
    pushX += push * (apart > 0 ? awayX / apart : sign * cos((slot + other) * GOLDEN_ANGLE));
    pushY += push * (apart > 0 ? awayY / apart : sign * sin((slot + other) * GOLDEN_ANGLE));
    return ++overlaps === MOST_OVERLAPS ? STOP : undefined;
  };
  for (let index = 0; index < pushed.length; index++) {
    slot = pushed[index] as Slot;
    radius = entities.actorAt(slot).radius;
    pushX = pushY = overlaps = 0;
    entities.near(slot, radius, meet);
    const excess = Math.max(1, vectorLength(pushX, pushY) / FASTEST_PUSH);
    pushes[index * 2] = pushX / excess;
    pushes[index * 2 + 1] = pushY / excess;
  }
  for (let index = 0; index < pushed.length; index++) {
    const byX = pushes[index * 2] as number;
    const byY = pushes[index * 2 + 1] as number;
    if (byX !== 0 || byY !== 0) host.navigation.move(pushed[index] as Slot, byX, byY);
  }
  entities.moved();
}
