import { clamp, createPoint, NONE, TICKS_PER_SECOND, vectorLength } from "@rehearse/bt-core";
import { placeAt, type Slot, slotFor } from "../entities/index.ts";
import { climbOf, endFall, GRAVITY } from "../movement/index.ts";
import { floorBelow, isInAbyss, isInFloor } from "../navigation/index.ts";
import { keepOutOfProps } from "./blocking.ts";
import { letGo } from "./grip.ts";
import { runHandle } from "./handle.ts";
import type { PropsHost } from "./props.ts";
import { inertiaOf, spanOf } from "./shapes.ts";
import { solve } from "./solver.ts";

/** In metres a second, of its middle and of its rim. */
export const FASTEST_PROP = 40;
/** A new prop is solved for this many ticks, which eases it out of whatever it was put into. */
const SETTLING_TICKS = 30;
/** The share of the way to its carrying height that a prop makes in a tick. */
const HOISTING = 0.25;

function stop({ props: { motion } }: PropsHost, slot: Slot): void {
  motion.velocityX[slot] = motion.velocityY[slot] = motion.spin[slot] = motion.rise[slot] = 0;
}

/** Slows a prop by some metres a second, and keeps it below the fastest. Friction is dry, so it comes to a full stop. */
function brake({ entities, props: { motion } }: PropsHost, slot: Slot, by: number): void {
  const { prop } = entities.actorAt(slot);
  const speed = vectorLength(motion.velocityX[slot], motion.velocityY[slot]);
  const kept = speed > by ? Math.min(speed - by, FASTEST_PROP) / speed : 0;
  motion.velocityX[slot] *= kept;
  motion.velocityY[slot] *= kept;
  const spin = Math.abs(motion.spin[slot]) - by / Math.sqrt(inertiaOf(prop) / prop.mass);
  motion.spin[slot] = Math.sign(motion.spin[slot]) * clamp(spin, 0, FASTEST_PROP / spanOf(prop));
}

/** Lifts, drops and lands a prop. Says whether it rests on the floor, or on its hinge. */
function settle(host: PropsHost, slot: Slot): boolean {
  const { entities, navigation, props } = host;
  const { z, homeX, homeY, homeZ, heading, homeHeading } = entities.body;
  const { rise } = props.motion;
  if (entities.actorAt(slot).prop.hinge.hinged) return true;
  const floor = floorBelow(navigation.mesh, placeAt(entities, slot));
  const holder = props.holderOf(slot);
  if (holder !== NONE) {
    const wanted = z[slotFor(holder)] + entities.actorAt(slotFor(holder)).arm.lift;
    z[slot] = Math.max(floor, z[slot] + (wanted - z[slot]) * HOISTING);
    rise[slot] = 0;
    return false;
  }
  const next = z[slot] + climbOf(rise[slot]);
  z[slot] = Math.max(next, floor);
  rise[slot] = next <= floor ? 0 : rise[slot] - GRAVITY / TICKS_PER_SECOND;
  if (!isInAbyss(navigation.mesh, z[slot])) return next <= floor;
  stop(host, slot);
  heading[slot] = homeHeading[slot];
  endFall(host, slot, createPoint(homeX[slot], homeY[slot], homeZ[slot]));
  return true;
}

/** Takes back a move that Rapier cannot have known to be wrong, as into the side of a ramp, or that crossed a wall after all. */
function holdBack(host: PropsHost, slot: Slot): void {
  const { entities, navigation } = host;
  const { x, y, z, lastX, lastY } = entities.body;
  const [from, to] = [createPoint(lastX[slot], lastY[slot], z[slot]), placeAt(entities, slot)];
  const enters = isInFloor(navigation.mesh, to) && !isInFloor(navigation.mesh, from);
  if (!enters && !navigation.isWalled(from, to)) return;
  [x[slot], y[slot]] = [from.x, from.y];
  host.props.motion.velocityX[slot] = host.props.motion.velocityY[slot] = 0;
}

export function runProps(host: PropsHost): void {
  const { entities, props, navigation, now } = host;
  if (props.slots.length === 0) return;
  const { x, y, lastX, lastY, bornAt } = entities.body;
  const { velocityX, velocityY, spin } = props.motion;
  keepOutOfProps(host);
  const awake = props.slots.filter((slot) => {
    const holder = props.holderOf(slot);
    if (navigation.isOn(slot, "rail")) {
      if (holder !== NONE) letGo(host, slotFor(holder), "snagged");
      stop(host, slot);
      return false;
    }
    if (holder !== NONE) runHandle(host, slotFor(holder));
    const rubs = settle(host, slot) && holder === NONE;
    brake(host, slot, rubs ? entities.actorAt(slot).prop.braking / TICKS_PER_SECOND : 0);
    return velocityX[slot] !== 0 || velocityY[slot] !== 0 || spin[slot] !== 0 || now - bornAt[slot] < SETTLING_TICKS;
  });
  for (const slot of solve(host, awake)) {
    if (navigation.isOn(slot, "rail")) continue;
    holdBack(host, slot);
    const { madeX, madeY, speed } = host.motion.drive;
    [madeX[slot], madeY[slot]] = [
      (x[slot] - lastX[slot]) * TICKS_PER_SECOND,
      (y[slot] - lastY[slot]) * TICKS_PER_SECOND,
    ];
    speed[slot] = vectorLength(madeX[slot], madeY[slot]);
  }
  entities.moved();
}
