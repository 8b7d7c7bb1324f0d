import { definersFor, type FunctionDefinition, quote, type ValueOfType, type ValueType } from "@rehearse/bt-core";
import { defineProperty, type Slot, slotFor } from "../entities/index.ts";
import { RAIL_NAME } from "../level/index.ts";
import { CLEAR, isRiding, type Rails, type RailsHost } from "./rails.ts";
import { closestSpot, pointOnTrack } from "./track.ts";

const { defineFunction } = definersFor<RailsHost>();

const RAIL = { ...RAIL_NAME, name: "rail", type: "text" } as const;

function ofRider<Type extends ValueType>(
  name: string,
  returns: Type,
  otherwise: ValueOfType[Type],
  help: string,
  read: (rails: Rails, slot: Slot) => ValueOfType[Type],
): FunctionDefinition<RailsHost> {
  return defineProperty(name, returns, help, (host: RailsHost, slot) =>
    isRiding(host, slot) ? read(host.rails, slot) : otherwise,
  );
}

function indexOf({ rails }: RailsHost, name: string): number {
  const index = rails.network.indexOf(name);
  if (index === undefined) throw new Error(`The level has no rail ${quote(name)}. Add it, or name another.`);
  return index;
}

export const railFunctions: readonly FunctionDefinition<RailsHost>[] = [
  defineProperty("isRiding", "boolean", "Whether it is on a rail.", isRiding),
  ofRider(
    "railDistance",
    "number",
    0,
    "Its metres from the start of its rail, or 0.",
    ({ riders }, slot) => riders.distance[slot],
  ),
  ofRider(
    "railShare",
    "number",
    0,
    "How far along its rail it is, from 0 to 1.",
    ({ riders, network }, slot) => riders.distance[slot] / network.track(riders.rail[slot]).length || 0,
  ),
  ofRider(
    "railDirection",
    "number",
    0,
    "1 if it heads for its rail's end, -1 for the start, and 0 off the rails.",
    ({ riders }, slot) => riders.direction[slot],
  ),
  ofRider(
    "railMoving",
    "boolean",
    false,
    "Whether it is a rider that has not been stopped, even if something holds it up.",
    ({ riders }, slot) => riders.moving[slot] === 1,
  ),
  ofRider(
    "railBlocked",
    "boolean",
    false,
    "Whether it is a rider whose latest move would have hit something.",
    ({ riders }, slot) => riders.blocker[slot] !== CLEAR,
  ),
  defineFunction({
    name: "onRail",
    help: "Whether an entity rides the rail of this name.",
    params: [{ name: "entity", type: "entity" }, RAIL],
    returns: "boolean",
    call: ({ host }, entity, name) =>
      isRiding(host, slotFor(entity)) && host.rails.riders.rail[slotFor(entity)] === indexOf(host, name),
  }),
  defineFunction({
    name: "railLength",
    help: "The length of a rail, in metres.",
    params: [RAIL],
    returns: "number",
    call: ({ host }, name) => host.rails.network.track(indexOf(host, name)).length,
  }),
  defineFunction({
    name: "railPoint",
    help: "The point of a rail at some metres from its start.",
    params: [RAIL, { name: "metres", type: "number" }],
    returns: "point",
    call: ({ host }, name, metres) => pointOnTrack(host.rails.network.track(indexOf(host, name)), metres),
  }),
  defineFunction({
    name: "closestOnRail",
    help: "The metres from a rail's start to its spot that is closest to a point or an entity.",
    params: [RAIL, { name: "target", type: "point" }],
    returns: "number",
    call: ({ host }, name, point) => closestSpot(host.rails.network.track(indexOf(host, name)), point),
  }),
  defineFunction({
    name: "railBehaviour",
    help: 'What a rail\'s riders do now, such as "loop".',
    params: [RAIL],
    returns: "text",
    call: ({ host }, name) => host.rails.ruleOf(indexOf(host, name)).behaviour,
  }),
];
