// What the editor is told of all agents at once.

import { type Heat, type ListedAgent, type NodeUse, nodeLabel, totalUses } from "@rehearse/bt-core";
import type { World } from "@rehearse/gameplay";
import type { Piece } from "./pieces.ts";

function doingOf({ runtime }: World, entity: number): string {
  const { project } = runtime;
  const states = runtime.statesOf(entity).map(({ name }) => name);
  const leaves = (): string[] =>
    runtime.running(entity).flatMap(({ document, node }) => {
      const source = project.shapeOf(document).nodes.get(node);
      const isDetail = project.kinds.get(project.documents.get(document)?.kind ?? "")?.calledOnly;
      return source?.children.length === 0 && !isDetail ? nodeLabel(source, project.nodeTypes.get(source.type)) : [];
    });
  return (states.length > 0 ? states : leaves()).join(", ");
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
        doing: doingOf(world, entity),
      };
    });
}

export function heatOf(world: World, pieces: readonly Piece<NodeUse[]>[], complete: boolean): Heat {
  return {
    ticks: pieces.reduce((sum, { from, to }) => sum + to - from, 0),
    complete,
    uses: totalUses(pieces.flatMap(({ value }) => value)),
    agents: Array.from(world.runtime.occupancy(), ([{ document, node }, count]) => ({ document, node, count })),
  };
}
