// What the editor is told of all agents at once.
import type { Entity } from "../basics/values.ts";
import type { Heat } from "../link/debugging.ts";
import type { Runtime } from "../runtime/runtime.ts";

type Inspected = Pick<Runtime, "project" | "statesOf" | "running" | "occupancy">;

/** An agent's innermost states, or else the leaves that run. */
export function doingOf(runtime: Inspected, entity: Entity): string {
  const { project } = runtime;
  const states = runtime.statesOf(entity).map(({ name }) => name);
  const leaves = (): string[] =>
    runtime.running(entity).flatMap(({ document, node }) => {
      const source = project.shapeOf(document).nodes.get(node);
      const isDetail = project.kinds.get(project.documents.get(document)?.kind ?? "")?.calledOnly;
      return source?.children.length === 0 && !isDetail ? project.labelOf(source) : [];
    });
  return (states.length > 0 ? states : leaves()).join(", ");
}

export function agentsInNodes(runtime: Inspected): Heat["agents"] {
  return Array.from(runtime.occupancy(), ([{ document, node }, count]) => ({ document, node, count }));
}
