// How members of one squad get past each other. Pushing alone would lock two who meet head on, or at a wall.
import { clamp, vectorLength } from "@rehearse/bt-core";
import { metresApart, type Slot } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import type { FormationsHost } from "./squads.ts";

/** Metres a second. */
export interface Velocity {
  readonly x: number;
  readonly y: number;
}

/** A comrade further off than this many metres, from body to body, is not yet in the way. */
const HEED_GAP = 0.5;
/** The share of its speed at which it still presses on towards a comrade, so that two never lock in a doorway. */
const PRESS_ON = 0.15;
/** The share of its top speed at which it makes way for one who has further to go. */
const MAKE_WAY = 0.7;

function limited(velocity: Velocity, top: number): Velocity {
  const excess = vectorLength(velocity.x, velocity.y) / top;
  return excess > 1 ? { x: velocity.x / excess, y: velocity.y / excess } : velocity;
}

interface Comrade {
  readonly slot: Slot;
  /** The direction to it, the metres between the bodies, and those between their centres when they touch. */
  readonly toX: number;
  readonly toY: number;
  readonly gap: number;
  readonly touching: number;
}

function comradesNear({ entities, squads }: FormationsHost, slot: Slot): Comrade[] {
  const { x, y, z, entity } = entities.body;
  const { anchor } = squads.membership;
  const { radius } = entities.actorAt(slot);
  const comrades: Comrade[] = [];
  entities.near(slot, radius + HEED_GAP, (other) => {
    const actor = entities.actorAt(other);
    if (anchor[other] !== anchor[slot] && entity[other] !== anchor[slot]) return;
    const apart = metresApart(entities, slot, other);
    const touching = radius + actor.radius;
    if (apart === 0 || apart - touching > HEED_GAP || !actor.solid || !onOneFloor(z[slot], z[other])) return;
    comrades.push({
      slot: other,
      toX: (x[other] - x[slot]) / apart,
      toY: (y[other] - y[slot]) / apart,
      gap: apart - touching,
      touching,
    });
  });
  return comrades.sort((a, b) => a.slot - b.slot);
}

/** The side of a direction, 1 for right or -1 for left: the wanted one, unless the other has more ground beside a body. */
function openSide({ navigation }: FormationsHost, beside: Slot, x: number, y: number, wanted: number): number {
  const room = (side: number): number => navigation.reach(beside, -y * side, x * side);
  const free = room(wanted);
  return free < 1 && room(-wanted) > free ? -wanted : wanted;
}

/** Turns what would close on the comrade too fast into a step round it. Two who meet both keep right. */
function stepRound(host: FormationsHost, { slot, toX, toY, gap, touching }: Comrade, velocity: Velocity): Velocity {
  const { madeX, madeY } = host.motion.drive;
  const speed = vectorLength(velocity.x, velocity.y);
  const leaving = Math.max(0, madeX[slot] * toX + madeY[slot] * toY);
  const excess = velocity.x * toX + velocity.y * toY - leaving - speed * Math.max(PRESS_ON, gap / HEED_GAP);
  if (excess <= 0) return velocity;
  const wanted = toX * velocity.y - toY * velocity.x < -0.05 * speed ? -1 : 1;
  const side = openSide(host, slot, toX * touching, toY * touching, wanted);
  return limited({ x: velocity.x - excess * (toX + toY * side), y: velocity.y - excess * (toY - toX * side) }, speed);
}

/** Steps out of the line from a comrade to its slot, if that slot lies beyond this body. */
function makeWay(
  host: FormationsHost,
  self: Slot,
  { slot, toX, toY, gap, touching }: Comrade,
  top: number,
): Velocity | undefined {
  const { x, y } = host.entities.body;
  const place = host.squads.placeOf(slot, host.now);
  const far = place ? vectorLength(place.x - x[slot], place.y - y[slot]) : 0;
  if (!place || far < gap + touching) return undefined;
  const [alongX, alongY] = [(place.x - x[slot]) / far, (place.y - y[slot]) / far];
  const inFront = -(alongX * toX + alongY * toY);
  if (inFront <= 0) return undefined;
  const side = openSide(host, self, alongX * touching, alongY * touching, alongY * toX - alongX * toY > 0.05 ? 1 : -1);
  const speed = top * MAKE_WAY * inFront * clamp(1 - gap / HEED_GAP, 0, 1) * side;
  return { x: -alongY * speed, y: alongX * speed };
}

/** The wanted velocity within a top speed, bent for those of the squad who are near. `left` is the metres to go. */
export function amongComrades(host: FormationsHost, slot: Slot, wanted: Velocity, top: number, left: number): Velocity {
  let velocity = limited(wanted, top);
  for (const comrade of host.entities.actorAt(slot).solid ? comradesNear(host, slot) : []) {
    const aside = left < comrade.touching ? makeWay(host, slot, comrade, top) : undefined;
    if (aside) velocity = { x: velocity.x + aside.x, y: velocity.y + aside.y };
    else if (comrade.gap < left) velocity = stepRound(host, comrade, velocity);
  }
  return limited(velocity, top);
}
