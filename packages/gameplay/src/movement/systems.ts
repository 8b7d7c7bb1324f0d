import { cos, createPoint, setPoint, sin, TICKS_PER_SECOND, vectorLength, wrapDegrees } from "@rehearse/bt-core";
import { headingOf, type Slot } from "../entities/index.ts";
import { flyOn } from "./arcs.ts";
import { comeLoose, fallOn, isAtLedge } from "./falling.ts";
import { ENDLESS, type MovementHost } from "./motion.ts";

/** One that makes more than this share of its step only grazes what is in its way, and does not walk off a ledge. */
const GRAZING_SHARE = 0.8;

/** The step that a body means to take, before its pace. */
const by = createPoint();

/** Moves a body on the ground or in the air as its owner asks. */
function walk(host: MovementHost, slot: Slot): void {
  const { entities, navigation } = host;
  const { x, y, lastX, lastY } = entities.body;
  const { velocityX, velocityY, sway, pace, bumped, speed, madeX, madeY } = host.motion.drive;
  if (sway[slot] !== 0) aimSwaying(host, slot);
  else setPoint(by, velocityX[slot] / TICKS_PER_SECOND, velocityY[slot] / TICKS_PER_SECOND, 0);
  bumped[slot] = Number(navigation.move(slot, by.x * pace[slot], by.y * pace[slot]));
  madeX[slot] = (x[slot] - lastX[slot]) * TICKS_PER_SECOND;
  madeY[slot] = (y[slot] - lastY[slot]) * TICKS_PER_SECOND;
  speed[slot] = vectorLength(madeX[slot], madeY[slot]);
  if (bumped[slot] !== 0 && entities.actorAt(slot).walksOffLedges) walkOff(host, slot);
}

function aimSwaying({ motion }: MovementHost, slot: Slot): void {
  const { velocityX, velocityY, toGoal, sway } = motion.drive;
  const wanted = vectorLength(velocityX[slot], velocityY[slot]);
  let ahead = wanted / TICKS_PER_SECOND;
  let aside = sway[slot];
  if (toGoal[slot] !== ENDLESS) {
    // It sways along an arc round its goal. Straight steps aside would each take it a little further away.
    const angle = aside / toGoal[slot];
    const left = toGoal[slot] - ahead;
    ahead = toGoal[slot] - left * cos(angle);
    aside = left * sin(angle);
  }
  by.x = (velocityX[slot] * ahead - velocityY[slot] * aside) / wanted;
  by.y = (velocityY[slot] * ahead + velocityX[slot] * aside) / wanted;
}

function walkOff(host: MovementHost, slot: Slot): void {
  const { velocityX, velocityY, pace, speed } = host.motion.drive;
  const isStopped = speed[slot] < GRAZING_SHARE * vectorLength(velocityX[slot], velocityY[slot]) * pace[slot];
  if (isStopped && host.navigation.walks(slot) && isAtLedge(host, slot, by.x, by.y)) comeLoose(host, slot, 0);
}

/** Keeps where the body stands, turns it, and forgets what its last move made. */
function beginMove({ entities, motion }: MovementHost, slot: Slot, stunned: boolean): void {
  const { x, y, z, lastX, lastY, lastZ, heading } = entities.body;
  const { turn, spin, bumped, speed, madeX, madeY, madeTurn } = motion.drive;
  lastX[slot] = x[slot];
  lastY[slot] = y[slot];
  lastZ[slot] = z[slot];
  madeTurn[slot] = stunned ? 0 : spin[slot] || turn[slot];
  bumped[slot] = speed[slot] = madeX[slot] = madeY[slot] = 0;
  if (madeTurn[slot] !== 0) heading[slot] = wrapDegrees(heading[slot] + madeTurn[slot] / TICKS_PER_SECOND);
}

/** Says whether the body was loose before its move. */
function moveBody(host: MovementHost, slot: Slot): boolean {
  const { entities, combat, navigation, now } = host;
  const { velocityX, velocityY, facedAt, spin } = host.motion.drive;
  const stunned = combat.isStunned(slot, now);
  beginMove(host, slot, stunned);
  if (navigation.isOn(slot, "arc")) {
    combat.knockbacks.stop(slot);
    flyOn(host, slot);
    return false;
  }
  if (navigation.isOn(slot, "rail")) return false;
  const isLoose = navigation.isOn(slot, "loose");
  if (combat.knockbacks.isSliding(slot, now)) combat.knockbacks.move(navigation, slot, now);
  else if (!stunned && vectorLength(velocityX[slot], velocityY[slot]) !== 0) {
    walk(host, slot);
    if (facedAt[slot] !== now && spin[slot] === 0) entities.body.heading[slot] = headingOf(by.x, by.y);
  }
  return isLoose;
}

/** Moves every body along its arc, or else as its owner asks, unless it is stunned or knocked back. */
export function runMovement(host: MovementHost): void {
  const { slots } = host.entities;
  const { pace, sway, spin, turn } = host.motion.drive;
  let loose: Slot[] | undefined;
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index] as Slot;
    if (moveBody(host, slot)) {
      loose ??= [];
      loose.push(slot);
    }
    pace[slot] = 1;
    sway[slot] = spin[slot] = turn[slot] = 0;
  }
  if (loose) for (const slot of loose) fallOn(host, slot);
  host.entities.moved();
}
