// What the editor is told of all agents at once.

import {
  agentsInNodes,
  type Breakable,
  doingOf,
  type Heat,
  type ListedAgent,
  type NodeUse,
  slotOf,
  totalUses,
} from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";
import type { Piece } from "./pieces.ts";

export function breakableOf({ runtime, scenario, stage: { entities } }: World): Breakable {
  return {
    runtime,
    entities: () => entities.slots.map((slot) => entities.body.entity[slot]),
    scopeOf: (entity) => [scenario.key, entities.actorAt(slotOf(entity) as (typeof entities.slots)[number]).key],
  };
}

export function listAgents(world: World): ListedAgent[] {
  const { entities, population } = world.stage;
  return entities.slots
    .filter((slot) => world.runtime.has(entities.body.entity[slot]))
    .map((slot) => {
      const entity = entities.body.entity[slot];
      const label = population.labelAt(slot);
      return {
        entity,
        label,
        actor: entities.actorAt(slot).id,
        team: entities.teamAt(slot),
        doing: doingOf(world.runtime, entity),
      };
    });
}

export function heatOf(world: World, pieces: readonly Piece<NodeUse[]>[], complete: boolean): Heat {
  return {
    ticks: pieces.reduce((sum, { from, to }) => sum + to - from, 0),
    complete,
    uses: totalUses(pieces.flatMap(({ value }) => value)),
    agents: agentsInNodes(world.runtime),
  };
}
