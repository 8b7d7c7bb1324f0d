import { type FunctionDefinition, NONE } from "@rehearse/bt-core";
import { isProp } from "../actors/index.ts";
import { defineProperty, metresApart, placeAt, type Slot } from "../entities/index.ts";
import { onOneFloor } from "../level/index.ts";
import { dropFault, findGrabbable, heldPoint, holdDistanceOf } from "./grip.ts";
import type { PropsHost } from "./props.ts";

function loadOn({ entities, props }: PropsHost, slot: Slot): number {
  const { z } = entities.body;
  return props.slots
    .filter((prop) => prop !== slot && props.holderOf(prop) === NONE && props.motion.rise[prop] === 0)
    .filter(
      (prop) => onOneFloor(z[prop], z[slot]) && metresApart(entities, slot, prop) <= entities.actorAt(slot).radius,
    )
    .reduce<number>((sum, prop) => sum + entities.actorAt(prop).prop.mass, 0);
}

export const propFunctions: readonly FunctionDefinition<PropsHost>[] = [
  defineProperty("carried", "entity", "The prop that it holds, or none.", ({ props }: PropsHost, slot) =>
    props.heldBy(slot),
  ),
  defineProperty(
    "isCarrying",
    "boolean",
    "Whether it holds a prop.",
    ({ props }: PropsHost, slot) => props.heldBy(slot) !== NONE,
  ),
  defineProperty("holder", "entity", "Who holds this prop, or none.", ({ props }: PropsHost, slot) =>
    props.holderOf(slot),
  ),
  defineProperty("grabbable", "entity", "The prop that Grab would take now, or none.", (host: PropsHost, slot) => {
    const found = findGrabbable(host, slot);
    return typeof found === "string" ? NONE : host.entities.body.entity[found.prop];
  }),
  defineProperty(
    "canDrop",
    "boolean",
    "Whether Drop would succeed now.",
    (host: PropsHost, slot) => !dropFault(host, slot),
  ),
  defineProperty(
    "holdDistance",
    "number",
    "How far off it holds its prop, in metres, or 0.",
    (host: PropsHost, slot) => (host.props.heldBy(slot) === NONE ? 0 : holdDistanceOf(host, slot)),
  ),
  defineProperty(
    "heldPoint",
    "point",
    "The point of the prop that it holds, or else its own place.",
    (host: PropsHost, slot) =>
      host.props.heldBy(slot) === NONE ? placeAt(host.entities, slot) : heldPoint(host, slot),
  ),
  defineProperty("mass", "number", "Of a prop, in kilograms. Anything else has 0.", ({ entities }: PropsHost, slot) =>
    isProp(entities.actorAt(slot)) ? entities.actorAt(slot).prop.mass : 0,
  ),
  defineProperty(
    "load",
    "number",
    "The kilograms of the props that lie with their middles within its radius, as on a pressure plate.",
    loadOn,
  ),
];
