// The handle: a damped spring from a point ahead of the holder to the point that is held, and one that turns the prop.
// Both are solved for the velocity at the end of the tick, so no stiffness and no mass can make them blow up.
import {
  clamp,
  createPoint,
  type Point,
  RADIANS_PER_DEGREE,
  TICKS_PER_SECOND,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import { type Slot, slotFor } from "../entities/index.ts";
import { HEADROOM } from "../level/index.ts";
import { heldPoint, holdDistanceOf, letGo } from "./grip.ts";
import type { PropsHost } from "./props.ts";
import { inertiaOf, turned } from "./shapes.ts";

const TICK = 1 / TICKS_PER_SECOND;
/** Degrees a tick. */
const FASTEST_SWEEP = 12;
const SNAG_TICKS = 30;
/** Below 1 a spring overshoots. */
const PULL_DAMPING = 0.6;
/** The spring that turns a prop is as strong as the arm's on a lever of this many metres. */
const TWISTS = { "hit point": { lever: 0.5, damping: 0.35 }, "hit point, aligned": { lever: 3, damping: 1 } };
/** The share of its spin that a prop which dangles from its anchor keeps over a tick. */
const DANGLING = 0.96;

function handlePoint(host: PropsHost, slot: Slot): Point {
  const { x, y, z } = host.entities.body;
  const ahead = turned({ x: holdDistanceOf(host, slot), y: 0 }, host.props.grip.bearing[slot]);
  return createPoint(x[slot] + ahead.x, y[slot] + ahead.y, z[slot]);
}

/** `rate` is the share of an error that it mends in a second, and `give` the speed that it yields to a unit impulse. */
function softness(stiffness: number, damping: number, inertia: number): { rate: number; give: number } {
  const resistance = 2 * damping * Math.sqrt(stiffness * inertia) + stiffness * TICK;
  return { rate: stiffness / resistance, give: 1 / (resistance * TICK) };
}

function twist({ entities, props: { grip, motion } }: PropsHost, slot: Slot, held: Slot, sweep: number): void {
  const { prop } = entities.actorAt(held);
  if (prop.hinge.hinged) return;
  if (prop.grab === "fixed anchor" || prop.grab === "never") {
    motion.spin[held] *= DANGLING;
    return;
  }
  const { lever, damping } = TWISTS[prop.grab];
  const angle = prop.grab === "hit point" ? grip.foundAngle[slot] : grip.squareAngle[slot];
  // The prop has yet to make this tick's turn.
  const error = wrapDegrees(grip.bearing[slot] - sweep + angle - entities.body.heading[held]) * RADIANS_PER_DEGREE;
  const inertia = inertiaOf(prop);
  const { rate, give } = softness(entities.actorAt(slot).arm.strength * lever * lever, damping, inertia);
  const wanted = rate * error + (sweep * RADIANS_PER_DEGREE) / TICK;
  motion.spin[held] += (wanted - motion.spin[held]) / (1 + give * inertia);
}

/** It is damped against the holder's walk but not against its turn, so a prop keeps up with the one and trails the other. */
function pull(
  { entities, props, motion: { drive } }: PropsHost,
  slot: Slot,
  held: Slot,
  hand: Point,
  handle: Point,
): void {
  const { prop } = entities.actorAt(held);
  const { velocityX, velocityY, spin } = props.motion;
  const [armX, armY] = [hand.x - entities.body.x[held], hand.y - entities.body.y[held]];
  const [light, nimble] = [1 / prop.mass, 1 / inertiaOf(prop)];
  const { rate, give } = softness(entities.actorAt(slot).arm.strength, PULL_DAMPING, prop.mass);
  const [walkX, walkY] = [drive.madeX[slot], drive.madeY[slot]];
  const lackX = rate * (handle.x - walkX * TICK - hand.x) + walkX - (velocityX[held] - spin[held] * armY);
  const lackY = rate * (handle.y - walkY * TICK - hand.y) + walkY - (velocityY[held] + spin[held] * armX);
  // How the held point answers an impulse, as a symmetric matrix.
  const [xx, xy, yy] = [
    light + nimble * armY * armY + give,
    -nimble * armX * armY,
    light + nimble * armX * armX + give,
  ];
  const determinant = xx * yy - xy * xy;
  const [impulseX, impulseY] = [(yy * lackX - xy * lackY) / determinant, (xx * lackY - xy * lackX) / determinant];
  velocityX[held] += light * impulseX;
  velocityY[held] += light * impulseY;
  spin[held] += nimble * (armX * impulseY - armY * impulseX);
}

/** One tick of a holder's springs. It lets go of a prop that has been too far away for too long, or is far too far. */
export function runHandle(host: PropsHost, slot: Slot): void {
  const { entities, props } = host;
  const { grip } = props;
  const held = slotFor(grip.prop[slot]);
  const { arm } = entities.actorAt(slot);
  const sweep = clamp(wrapDegrees(entities.body.heading[slot] - grip.bearing[slot]), -FASTEST_SWEEP, FASTEST_SWEEP);
  grip.bearing[slot] = wrapDegrees(grip.bearing[slot] + sweep);
  const [hand, handle] = [heldPoint(host, slot), handlePoint(host, slot)];
  const { x, y } = entities.body;
  // A door cannot come to the handle, and is held for as long as the arm reaches it.
  const gap = entities.actorAt(held).prop.hinge.hinged
    ? vectorLength(x[slot] - hand.x, y[slot] - hand.y) - arm.length
    : vectorLength(handle.x - hand.x, handle.y - hand.y);
  grip.strained[slot] = gap > arm.snag ? grip.strained[slot] + 1 : 0;
  const isTorn = gap > 2 * arm.length + arm.snag || Math.abs(hand.z - handle.z) > HEADROOM;
  if (isTorn || grip.strained[slot] >= SNAG_TICKS) letGo(host, slot, "snagged");
  else if (entities.actorAt(held).prop.grab === "never") letGo(host, slot, "dropped");
  else {
    pull(host, slot, held, hand, handle);
    twist(host, slot, held, sweep);
  }
}
