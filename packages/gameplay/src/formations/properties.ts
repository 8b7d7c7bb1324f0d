import { distanceInSpace, type Entity, type FunctionDefinition, NONE } from "@rehearse/bt-core";
import { defineProperty, type Slot, slotFor } from "../entities/index.ts";
import { type FormationsHost, positionOf } from "./squads.ts";

/** In metres. */
const ON_ITS_SLOT = 0.5;

/** An anchor answers for the squad that it leads, even if it is a member of another. */
function anchorFor({ entities, squads }: FormationsHost, slot: Slot): Entity {
  const entity = entities.body.entity[slot];
  return squads.byAnchor.has(entity) ? entity : entities.orNone(squads.membership.anchor[slot]);
}

function isOnSlot({ entities, squads, now }: FormationsHost, member: Entity): boolean {
  const place = squads.placeOf(slotFor(member), now);
  return place !== undefined && distanceInSpace(place, positionOf(entities, member)) <= ON_ITS_SLOT;
}

export const squadProperties: readonly FunctionDefinition<FormationsHost>[] = [
  defineProperty(
    "squad",
    "entity",
    "The anchor of the squad that it is a member of, or none.",
    ({ squads }: FormationsHost, slot) => squads.squadOf(slot)?.anchor ?? NONE,
  ),
  defineProperty(
    "squadSize",
    "number",
    "How many members the squad has that it leads, or else that it is in.",
    (host: FormationsHost, slot) => host.squads.membersOf(anchorFor(host, slot)).length,
  ),
  defineProperty(
    "formedUp",
    "boolean",
    "Whether all of that squad are within half a metre of their slots.",
    (host: FormationsHost, slot) => {
      const members = host.squads.membersOf(anchorFor(host, slot));
      return members.length > 0 && members.every((member) => isOnSlot(host, member));
    },
  ),
  defineProperty(
    "slot",
    "point",
    "Where its slot is. Without one, where it stands.",
    ({ entities, squads, now }: FormationsHost, slot) => {
      const { x, y, z } = squads.placeOf(slot, now) ?? positionOf(entities, entities.body.entity[slot]);
      return { x, y, z };
    },
  ),
  defineProperty(
    "slotHeading",
    "number",
    "Where its slot faces, in degrees. Without one, its own heading.",
    ({ entities, squads, now }: FormationsHost, slot) =>
      squads.placeOf(slot, now)?.heading ?? entities.body.heading[slot],
  ),
  defineProperty(
    "role",
    "text",
    "Its actor's role, or else that of its latest slot.",
    ({ entities, squads }: FormationsHost, slot) =>
      entities.actorAt(slot).role || (squads.kits.get(entities.body.entity[slot])?.role ?? ""),
  ),
  defineProperty("weapon", "entity", "The weapon of its role, or none.", ({ entities, squads }: FormationsHost, slot) =>
    entities.orNone(squads.kits.get(entities.body.entity[slot])?.weapon),
  ),
];
