import {
  clamp,
  cos,
  definersFor,
  type Entity,
  type Feature,
  type FunctionDefinition,
  field,
  type KeyAccess,
  type LeafContext,
  type NodeDefinition,
  type Point,
  RADIANS_PER_DEGREE,
  Status,
  sin,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import { ACTOR_PARAMETER, assertFinite, headingOf, slotFor, whereabouts } from "../entities/index.ts";
import { createWallHit } from "../navigation/index.ts";
import { Fate, type Placement, type SpawningHost, spawn, type Tally } from "./population.ts";

const { defineAction, defineFunction } = definersFor<SpawningHost>();

const actor = field.document("actor", {
  required: true,
  help: "What to make. It joins this agent's team, and this agent owns it.",
});
const store = field.key({ types: ["entity"], label: "Store in", help: "A key that takes the new entity." });

type Maker = Pick<LeafContext<SpawningHost, unknown, unknown>, "host" | "self" | "fail">;

function make(
  { host, self, fail }: Maker,
  id: string,
  placement: Placement,
  key: KeyAccess | undefined,
  aim?: Point,
): Status {
  const made = host.entities.cast.get(id);
  if (!made) return fail("its actor does not exist");
  const entity: Entity = spawn(host, made, { ...placement, owner: self, team: host.entities.teamAt(slotFor(self)) });
  if (aim) host.navigation.glide(slotFor(entity), aim.z, vectorLength(aim.x - placement.x, aim.y - placement.y));
  key?.set(entity);
  return Status.Success;
}

const hit = createWallHit();

const MOST_IN_A_FAN = 360;
/** Degrees from the aim. Those further round fly level, or a ring that was aimed at a lower floor would sink all round. */
const CLIMBS_WITHIN = 45;

/** Each one's degrees from the aim. A fan has one on either edge. In a ring those two would be the same. */
function fanOf(wanted: number, spread: number): number[] {
  const count = clamp(Math.round(wanted), 1, MOST_IN_A_FAN) || 1;
  if (spread >= 360) return Array.from({ length: count }, (_, index) => wrapDegrees((index * 360) / count));
  return Array.from({ length: count }, (_, index) => (count === 1 ? 0 : (index / (count - 1) - 0.5) * spread));
}

const launch = defineAction({
  type: "launch",
  group: "Spawning",
  help: "Makes a projectile that faces a point, or a fan or a ring of them, and succeeds. A projectile is any actor: its projectile values or its own graph fly it and deal its damage.",
  label: "Launch {actor}",
  keywords: ["throw", "shoot", "fire", "projectile", "bullet", "fan", "ring", "spread", "volley"],
  params: {
    actor,
    towards: field.expression("point", {
      default: { expr: "self + polar(self.heading, 1)" },
      help: "A point or an entity to aim at.",
    }),
    count: field.number({
      default: 1,
      min: 1,
      max: MOST_IN_A_FAN,
      integer: true,
      slider: [1, 24],
      step: 1,
      help: "How many at once.",
    }),
    spread: field.number({
      default: 45,
      min: 0,
      max: 360,
      unit: "°",
      slider: [0, 360],
      step: 5,
      help: "From the first to the last of several, centred on the aim. At 360 they make an even ring.",
    }),
    turn: field.number({ unit: "°", slider: [-180, 180], step: 1, help: "Added to the aim." }),
    offset: field.number({
      default: 0.3,
      min: 0,
      unit: "m",
      slider: [0, 3],
      step: 0.05,
      help: "How far from this agent's centre it starts.",
    }),
    store,
  },
  tick(context) {
    const { actor, turn, offset, count, spread, store } = context.params;
    const towards = { ...context.params.towards };
    const { entities, navigation } = context.host;
    const { x, y, z, heading } = whereabouts(entities, slotFor(context.self));
    assertFinite(towards);
    const onTheSpot = towards.x === x && towards.y === y;
    const aim = turn + (onTheSpot ? heading : headingOf(towards.x - x, towards.y - y));
    const turns = fanOf(count, spread);
    const straightest = turns.reduce((best, each) => (Math.abs(each) < Math.abs(best) ? each : best));
    for (const aside of turns) {
      const radians = (aim + aside) * RADIANS_PER_DEGREE;
      const [aheadX, aheadY] = [cos(radians), sin(radians)];
      // It must not start on the far side of a wall that would stop it.
      const blocked =
        entities.cast.get(actor)?.blockedByWalls &&
        navigation.castAtWalls(x, y, z, aheadX * offset, aheadY * offset, hit);
      const far = blocked ? hit.distance / 2 : offset;
      const placement = { x: x + aheadX * far, y: y + aheadY * far, z, heading: aim + aside };
      const status = make(
        context,
        actor,
        placement,
        aside === straightest ? store : undefined,
        Math.abs(aside) <= CLIMBS_WITHIN ? towards : undefined,
      );
      if (status !== Status.Success) return status;
    }
    return Status.Success;
  },
});

const spawnActor = defineAction({
  type: "spawn",
  group: "Spawning",
  help: "Makes an actor at a point, facing as this agent does, and succeeds. It first thinks on the next tick.",
  label: "Spawn {actor}",
  keywords: ["create", "summon", "drop"],
  params: { actor, at: field.expression("point", { default: { expr: "self" }, help: "A point or an entity." }), store },
  tick(context) {
    const { host, self, params } = context;
    const { x, y, z } = params.at;
    return make(context, params.actor, { x, y, z, heading: host.entities.body.heading[slotFor(self)] }, params.store);
  },
});

const spawnCopy = defineAction({
  type: "spawnCopy",
  group: "Spawning",
  help: "Makes another of this agent's own actor at a point, and succeeds. The copy starts its graph afresh.",
  title: "Spawn a copy",
  keywords: ["clone", "double", "duplicate", "split"],
  params: { at: field.expression("point", { default: { expr: "self" }, help: "A point or an entity." }), store },
  tick(context) {
    const { actor, heading } = whereabouts(context.host.entities, slotFor(context.self));
    return make(context, actor.id, { ...context.params.at, heading }, context.params.store);
  },
});

/** It keeps running, so that nothing after it in the graph acts in the agent's last tick. */
function defineExit(
  fate: number,
  description: { type: string; group: string; help: string; keywords: string[] },
): NodeDefinition<SpawningHost> {
  return defineAction({
    ...description,
    tick({ host, self }) {
      host.population.life.fate[slotFor(self)] = fate;
      return Status.Running;
    },
  });
}

const die = defineExit(Fate.Dies, {
  type: "die",
  group: "Combat",
  help: "The agent dies at the end of this tick, which counts as a kill. Nothing after it runs.",
  keywords: ["death", "kill", "destroy"],
});

const vanish = defineExit(Fate.Vanishes, {
  type: "vanish",
  group: "Spawning",
  help: "The agent leaves the world at the end of this tick, which does not count as a kill. Nothing after it runs.",
  keywords: ["remove", "despawn", "destroy", "disappear"],
});

function defineTotal(name: string, what: keyof Tally, help: string): FunctionDefinition<SpawningHost> {
  return defineFunction({
    name,
    help,
    params: [ACTOR_PARAMETER],
    returns: "number",
    call: ({ host }, id) => host.population.total(id, what),
  });
}

export const spawningFeature: Feature<SpawningHost> = {
  nodes: [launch, spawnActor, spawnCopy, vanish, die],
  functions: [
    defineTotal("kills", "died", "How many of an actor, and of those that extend it, have died."),
    defineTotal("spawned", "spawned", "How many of an actor, and of those that extend it, have ever appeared."),
  ],
};
