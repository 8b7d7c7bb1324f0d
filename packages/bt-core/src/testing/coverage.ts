import type { DocumentKey } from "../documents/document.ts";
import { partOf } from "../machines/parts.ts";
import type { Project } from "../project/project.ts";
import type { Observer } from "../runtime/observers.ts";
import type { NodePlace } from "../runtime/program.ts";

/** The ids of the nodes that have been reached, by graph. A transition is reached when it is taken. */
export type Reached = Map<DocumentKey, Set<string>>;

function note(reached: Reached, document: DocumentKey, nodes: Iterable<string>): void {
  const known = reached.get(document) ?? new Set();
  for (const node of nodes) known.add(node);
  reached.set(document, known);
}

export function addReached(reached: Reached, more: Reached): void {
  for (const [document, nodes] of more) note(reached, document, nodes);
}

/** An observer that notes each node that any agent starts. */
export function noteReached(reached: Reached): Observer {
  const seen = new Set<NodePlace>();
  return {
    started(place) {
      if (!seen.has(place)) note(reached, place.document, [place.node]);
      seen.add(place);
    },
  };
}

export interface GraphCoverage {
  readonly graph: DocumentKey;
  /** How many nodes could be reached. */
  readonly nodes: number;
  readonly unreached: readonly string[];
}

/** Detached and disabled nodes do not count, nor does an allowed input that has nothing to run. */
export function coverageOf(project: Project, graph: DocumentKey, reached: Reached): GraphCoverage {
  const { nodes, live } = project.shapeOf(graph);
  const counted = [...nodes.values()].filter(({ id, type, children }) => {
    const known = project.nodeTypes.get(type);
    return live.has(id) && !(known && partOf(known) === "input" && children.length === 0);
  });
  const unreached = counted.map(({ id }) => id).filter((id) => !reached.get(graph)?.has(id));
  return { graph, nodes: counted.length, unreached };
}
