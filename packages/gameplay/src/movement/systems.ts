import { cos, sin, TICKS_PER_SECOND, vectorLength, wrapDegrees } from "@rehearse/bt-core";
import { headingOf, type Slot } from "../entities/index.ts";
import { flyOn } from "./arcs.ts";
import { comeLoose, fallOn, isAtLedge } from "./falling.ts";
import { ENDLESS, type MovementHost } from "./motion.ts";

/** One that makes more than this share of its step only grazes what is in its way, and does not walk off a ledge. */
const GRAZING_SHARE = 0.8;

/** Moves every body along its arc, or else as its owner asks, unless it is stunned or knocked back. */
export function runMovement(host: MovementHost): void {
  const { entities, combat, navigation, now } = host;
  const { x, y, z, lastX, lastY, lastZ, heading } = entities.body;
  const { velocityX, velocityY, toGoal, sway, facedAt, bumped, speed } = host.motion.drive;
  const { pace, turn, spin, madeX, madeY, madeTurn } = host.motion.drive;
  const loose: Slot[] = [];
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
    const knocked = combat.knockbacks.isSliding(slot, now);
    const spins = spin[slot] !== 0;
    madeTurn[slot] = stunned ? 0 : spin[slot] || turn[slot];
    sway[slot] = spin[slot] = turn[slot] = bumped[slot] = speed[slot] = madeX[slot] = madeY[slot] = 0;
    if (madeTurn[slot] !== 0) heading[slot] = wrapDegrees(heading[slot] + madeTurn[slot] / TICKS_PER_SECOND);
    if (navigation.isOn(slot, "arc")) {
      combat.knockbacks.stop(slot);
      flyOn(host, slot);
      continue;
    }
    if (navigation.isOn(slot, "rail")) continue;
    if (navigation.isOn(slot, "loose")) loose.push(slot);
    if (knocked) combat.knockbacks.move(navigation, slot, now);
    if (wanted === 0 || stunned || knocked) continue;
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
    if (facedAt[slot] !== now && !spins) heading[slot] = headingOf(byX, byY);
    const isStopped = bumped[slot] && speed[slot] < GRAZING_SHARE * wanted * share && navigation.walks(slot);
    if (isStopped && entities.actorAt(slot).walksOffLedges && isAtLedge(host, slot, byX, byY)) comeLoose(host, slot, 0);
  }
  for (const slot of loose) fallOn(host, slot);
  entities.moved();
}
