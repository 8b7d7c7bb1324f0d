import {
  definersFor,
  type FunctionDefinition,
  NONE,
  TICKS_PER_SECOND,
  type ValueOfType,
  type ValueType,
} from "@rehearse/bt-core";
import { type Slot, slotFor } from "./columns.ts";
import type { EntityHost } from "./host.ts";

/** A function of one entity, which expressions can also read as `self.name`. */
export function defineProperty<H extends EntityHost, Type extends ValueType>(
  name: string,
  returns: Type,
  help: string,
  read: (host: H, slot: Slot) => ValueOfType[Type],
): FunctionDefinition<H> {
  return definersFor<H>().defineFunction({
    name,
    help,
    params: [{ name: "entity", type: "entity" }],
    returns,
    call: ({ host }, entity) => read(host, slotFor(entity)),
  });
}

export const ACTOR_PARAMETER = { name: "actor", type: "text", document: "actor" } as const;

const { defineFunction } = definersFor<EntityHost>();

export const entityFunctions: readonly FunctionDefinition<EntityHost>[] = [
  defineProperty(
    "heading",
    "number",
    "Where it faces, in degrees from +x towards +y.",
    ({ entities }, slot) => entities.body.heading[slot],
  ),
  defineProperty(
    "radius",
    "number",
    "The radius of its body, in metres.",
    ({ entities }, slot) => entities.actorAt(slot).radius,
  ),
  defineProperty("team", "text", "The name of its team.", ({ entities }, slot) => entities.teamAt(slot)),
  defineProperty(
    "owner",
    "entity",
    "Who launched or spawned it, or none.",
    ({ entities }, slot) => entities.body.owner[slot],
  ),
  defineProperty(
    "age",
    "number",
    "Seconds since it appeared.",
    ({ entities, now }, slot) => (now - entities.body.bornAt[slot]) / TICKS_PER_SECOND,
  ),
  defineFunction({
    name: "named",
    help: "The scenario's spawn of this name, or none if there is none or it is gone.",
    params: [{ name: "name", type: "text", vocabulary: "entity" }],
    returns: "entity",
    call: ({ host }, name) => host.entities.names.get(name) ?? NONE,
  }),
  defineFunction({
    name: "isA",
    help: "Whether an entity is of an actor, or of one that extends it. None is of no actor.",
    params: [{ name: "entity", type: "entity", allowNone: true }, ACTOR_PARAMETER],
    returns: "boolean",
    call: ({ host: { entities } }, entity, actor) =>
      entity !== NONE && entities.actorAt(slotFor(entity)).lineage.includes(entities.cast.get(actor)?.id ?? ""),
  }),
];
