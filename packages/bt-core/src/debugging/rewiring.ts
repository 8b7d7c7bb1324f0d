import type { GraphShape } from "../project/graph-shape.ts";
import type { Project } from "../project/project.ts";
import type { NodePlace } from "../runtime/program.ts";

export type RewiredNode = Pick<NodePlace, "document" | "node">;

function wiringOf({ nodes, live }: GraphShape, node: string): string {
  return live.has(node) ? JSON.stringify(nodes.get(node)?.children.filter((child) => live.has(child))) : "";
}

/** The nodes that an edit has brought into play, or whose children it has added, removed or reordered. */
export function rewiredNodes(before: Project, after: Project): RewiredNode[] {
  return [...after.documents].flatMap(([document, content]) => {
    if ((before.documents.get(document) ?? content) === content) return [];
    const [was, is] = [before.shapeOf(document), after.shapeOf(document)];
    return [...is.live]
      .filter((node) => wiringOf(was, node) !== wiringOf(is, node))
      .map((node) => ({ document, node }));
  });
}
