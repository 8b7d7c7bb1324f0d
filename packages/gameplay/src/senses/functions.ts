import {
  definersFor,
  type Entity,
  type FunctionContext,
  type FunctionDefinition,
  NONE,
  spell,
  spellBeside,
} from "@rehearse/bt-core";
import { ACTOR_PARAMETER, degreesAside, type EntityHost, isInCone, metresApart, slotFor } from "../entities/index.ts";
import { countFitting, findNearest } from "./search.ts";

const { defineFunction } = definersFor<EntityHost>();

const TEAM = { name: "team", type: "text", vocabulary: "team" } as const;
const RANGE = { name: "metres", type: "number" } as const;
const TARGET = { name: "target", type: "entity", allowNone: true } as const;

function isWithin(
  { host: { entities }, self }: FunctionContext<EntityHost>,
  target: Entity,
  range: number,
  angle: number,
): boolean {
  if (self === NONE || target === NONE) return false;
  const [slot, other] = [slotFor(self), slotFor(target)];
  return (
    metresApart(entities, slot, other) <= range &&
    isInCone(entities, slot, entities.body.x[other], entities.body.y[other], angle)
  );
}

function explainWithin(
  { host, self }: FunctionContext<EntityHost>,
  target: Entity,
  range: number,
  angle: number,
): string {
  if (self === NONE || target === NONE) return "the target is none";
  const { entities } = host;
  const [slot, other] = [slotFor(self), slotFor(target)];
  const [x, y] = [entities.body.x[other], entities.body.y[other]];
  const metres = metresApart(entities, slot, other);
  const away = `it was ${spellBeside(metres, range)} m away`;
  if (metres > range) return `${away}, needs <= ${spell(range)}`;
  if (angle >= 360) return `${away}, which is <= ${spell(range)}`;
  const aside = `${away} and ${spellBeside(degreesAside(entities, slot, x, y), angle / 2)}° to the side`;
  return isInCone(entities, slot, x, y, angle) ? aside : `${aside}, needs <= ${spell(angle / 2)}°`;
}

export const senseFunctions: readonly FunctionDefinition<EntityHost>[] = [
  defineFunction({
    name: "nearest",
    help: "The nearest other entity of an actor or of one that extends it, or none.",
    params: [ACTOR_PARAMETER],
    returns: "entity",
    call: ({ host, self }, actor) => (actor ? findNearest(host.entities, self, { actor }) : NONE),
  }),
  defineFunction({
    name: "nearestEnemy",
    help: "The nearest entity of another team that can be hit, or none.",
    params: [],
    returns: "entity",
    call: ({ host, self }) => findNearest(host.entities, self, { side: "enemies" }),
  }),
  defineFunction({
    name: "nearestAlly",
    help: "The nearest other entity of the same team that can be hit, or none.",
    params: [],
    returns: "entity",
    call: ({ host, self }) => findNearest(host.entities, self, { side: "allies" }),
  }),
  defineFunction({
    name: "nearestOfTeam",
    help: "The nearest other entity of a team, or none.",
    params: [TEAM],
    returns: "entity",
    call: ({ host, self }, team) => findNearest(host.entities, self, { team }),
  }),
  defineFunction({
    name: "count",
    help: "How many of an actor, and of those that extend it, are in the world.",
    params: [ACTOR_PARAMETER],
    returns: "number",
    call: ({ host }, actor) => host.entities.roster(actor).length,
  }),
  defineFunction({
    name: "countTeam",
    help: "How many of a team are in the world, projectiles included.",
    params: [TEAM],
    returns: "number",
    call: ({ host }, team) => countFitting(host.entities, NONE, { team }),
  }),
  defineFunction({
    name: "countWithin",
    help: "How many others of an actor, and of those that extend it, are within a distance.",
    params: [ACTOR_PARAMETER, RANGE],
    returns: "number",
    call: ({ host, self }, actor, range) => (actor ? countFitting(host.entities, self, { actor, range }) : 0),
  }),
  defineFunction({
    name: "enemiesWithin",
    help: "How many enemies are within a distance.",
    params: [RANGE],
    returns: "number",
    call: ({ host, self }, range) => countFitting(host.entities, self, { side: "enemies", range }),
  }),
  defineFunction({
    name: "inRange",
    help: "Whether an entity is within a distance. None is not.",
    params: [TARGET, RANGE],
    returns: "boolean",
    call: (context, target, range) => isWithin(context, target, range, 360),
    explain: (context, target, range) => explainWithin(context, target, range, 360),
  }),
  defineFunction({
    name: "inCone",
    help: "Whether an entity is within a distance and in a cone ahead of this whole width. None is not.",
    params: [TARGET, RANGE, { name: "degrees", type: "number" }],
    returns: "boolean",
    call: isWithin,
    explain: explainWithin,
  }),
];
