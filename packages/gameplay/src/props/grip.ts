// Taking hold of a prop, and letting go of it.
import { clamp, createPoint, type Entity, NONE, type Point, wrapDegrees } from "@rehearse/bt-core";
import { headingOf, placeAt, type Slot, slotFor } from "../entities/index.ts";
import { HEADROOM } from "../level/index.ts";
import { isInAir } from "../movement/index.ts";
import { createWallHit, floorBelow } from "../navigation/index.ts";
import type { PropsHost } from "./props.ts";
import { castRayAt, isLevelWith, type Touch, turned } from "./shapes.ts";

export const GRIP_EVENTS = ["grabbed", "dropped", "thrown", "snagged"] as const;
/** The least room between a holder's body and the point that it holds. */
const ELBOW_METRES = 0.25;

export interface Find extends Touch {
  readonly prop: Slot;
  /** In the prop's own frame. */
  readonly spot: { readonly x: number; readonly y: number };
}

const wall = createWallHit();

/** The first prop on the ray along an entity's heading, up to its arm's length or a wall. */
function findProp({ entities, navigation, props }: PropsHost, slot: Slot): Find | undefined {
  const from = placeAt(entities, slot);
  const ahead = turned({ x: 1, y: 0 }, entities.body.heading[slot]);
  let { length: metres } = entities.actorAt(slot).arm;
  if (navigation.castAtWalls(from.x, from.y, from.z, ahead.x * metres, ahead.y * metres, wall)) metres = wall.distance;
  let found: Find | undefined;
  for (const prop of props.slots) {
    const touch =
      prop !== slot && isLevelWith(entities, prop, from.z) && castRayAt(entities, prop, from, ahead, metres);
    if (!touch) continue;
    metres = touch.metres;
    const { x, y, heading } = entities.body;
    const offset = { x: from.x + ahead.x * metres - x[prop], y: from.y + ahead.y * metres - y[prop] };
    found = { ...touch, prop, spot: turned(offset, -heading[prop]) };
  }
  return found;
}

/** What an entity could grab now, or else why there is nothing. */
export function findGrabbable(host: PropsHost, slot: Slot): Find | string {
  if (host.props.heldBy(slot) !== NONE) return "it holds a prop already";
  const found = findProp(host, slot);
  if (!found) return "its ray meets no prop";
  const { title, prop } = host.entities.actorAt(found.prop);
  if (prop.grab === "never") return `${title} cannot be grabbed`;
  return host.props.holderOf(found.prop) === NONE ? found : `${title} is held by another`;
}

function tell(
  { entities: { body }, runtime }: PropsHost,
  holder: Slot,
  prop: Entity,
  event: (typeof GRIP_EVENTS)[number],
): void {
  runtime.send(body.entity[holder], event, prop);
  runtime.send(prop, event, body.entity[holder]);
}

export function takeHold(host: PropsHost, slot: Slot, { prop, spot, normal, metres }: Find): void {
  const { entities, props, navigation } = host;
  const { entity, heading } = entities.body;
  const { grip } = props;
  // A ray that starts inside has met no surface, and takes the side that faces the holder.
  const inwards = metres > 0 ? headingOf(-normal.x, -normal.y) : heading[slot];
  const nearestAxis = 90 * Math.round(wrapDegrees(inwards - heading[prop]) / 90);
  if (navigation.isOn(prop, "rail")) navigation.put(prop);
  props.motion.holder[prop] = entity[slot];
  grip.prop[slot] = entity[prop];
  [grip.hitX[slot], grip.hitY[slot]] = [spot.x, spot.y];
  grip.foundAngle[slot] = wrapDegrees(heading[prop] - heading[slot]);
  grip.squareAngle[slot] = -nearestAxis;
  grip.bearing[slot] = heading[slot];
  grip.extension[slot] = grip.strained[slot] = 0;
  props.reaching.since[slot] = host.now;
  tell(host, slot, entity[prop], "grabbed");
}

/** The point of its prop that a holder has in hand, in the prop's own frame. */
export function heldSpot({ entities, props: { grip } }: PropsHost, slot: Slot): { x: number; y: number } {
  const { grab, anchor } = entities.actorAt(slotFor(grip.prop[slot])).prop;
  return grab === "fixed anchor" ? anchor : { x: grip.hitX[slot], y: grip.hitY[slot] };
}

/** The same point in the world. */
export function heldPoint(host: PropsHost, slot: Slot): Point {
  const prop = slotFor(host.props.grip.prop[slot]);
  const { x, y, z, heading } = host.entities.body;
  const offset = turned(heldSpot(host, slot), heading[prop]);
  return createPoint(x[prop] + offset.x, y[prop] + offset.y, z[prop]);
}

/** With some metres more, as far as the arm allows. */
export function holdDistanceOf({ entities, props: { grip } }: PropsHost, slot: Slot, more = 0): number {
  const { radius, arm } = entities.actorAt(slot);
  const { holdDistance } = entities.actorAt(slotFor(grip.prop[slot])).prop;
  const within = (metres: number): number => clamp(metres, radius + ELBOW_METRES, arm.length);
  return within(within(holdDistance + grip.extension[slot]) + more);
}

export function letGo(host: PropsHost, slot: Slot, event: Exclude<(typeof GRIP_EVENTS)[number], "grabbed">): void {
  const { entities, props } = host;
  const { reaching, grip } = props;
  const { x, y, z } = entities.body;
  const prop = grip.prop[slot];
  const hand = heldPoint(host, slot);
  [reaching.x[slot], reaching.y[slot], reaching.z[slot]] = [hand.x - x[slot], hand.y - y[slot], hand.z - z[slot]];
  reaching.since[slot] = host.now;
  grip.prop[slot] = props.motion.holder[slotFor(prop)] = NONE;
  tell(host, slot, prop, event);
}

export const EMPTY_HANDED = "it holds no prop";

/** Why an entity cannot put down what it holds. */
export function dropFault(host: PropsHost, slot: Slot): string | undefined {
  const { entities, navigation } = host;
  const held = host.props.heldBy(slot);
  if (held === NONE) return EMPTY_HANDED;
  if (isInAir(host, slot)) return "it is in the air";
  const { title, key, prop } = entities.actorAt(slotFor(held));
  const place = placeAt(entities, slotFor(held));
  if (!prop.hinge.hinged && floorBelow(navigation.mesh, place) < place.z - HEADROOM)
    return `${title} hangs over a drop`;
  return prop.dropWhen === true || host.holds(key, prop.dropWhen, held) ? undefined : `${title} cannot be dropped now`;
}
