import { type Document, type GraphNode, readNodes } from "../documents/document.ts";
import type { NodeType } from "../nodes/manifest.ts";

/** How a graph's nodes hang together. It tolerates any fault: a node keeps its first parent, and the root has none. */
export interface GraphShape {
  readonly nodes: ReadonlyMap<string, GraphNode>;
  readonly root: string | undefined;
  readonly parents: ReadonlyMap<string, string>;
  /** The depth of every node below the root, which has depth 1. Parents come before their children. */
  readonly attached: ReadonlyMap<string, number>;
  /** The nodes that run: attached, not disabled, and not left without children by disabling. */
  readonly live: ReadonlySet<string>;
}

export function graphShape(document: Document, nodeTypes: ReadonlyMap<string, NodeType>): GraphShape {
  const nodes = readNodes(document);
  const root = typeof document.root === "string" && nodes.has(document.root) ? document.root : undefined;
  const parents = new Map<string, string>();
  const adopt = (node: GraphNode): string[] =>
    node.children.filter(
      (child) => nodes.has(child) && child !== root && !parents.has(child) && parents.set(child, node.id),
    );

  const attached = new Map<string, number>(root === undefined ? [] : [[root, 1]]);
  for (const [id, depth] of attached) {
    for (const child of adopt(nodes.get(id) as GraphNode)) attached.set(child, depth + 1);
  }
  for (const node of nodes.values()) if (!attached.has(node.id)) adopt(node);

  const absent = new Set<string>();
  for (const id of [...attached.keys()].reverse()) {
    const { disabled, children, type } = nodes.get(id) as GraphNode;
    const needsChildren = (nodeTypes.get(type)?.minChildren ?? 0) > 0;
    if (disabled || (needsChildren && children.length > 0 && children.every((child) => absent.has(child))))
      absent.add(id);
  }
  const live = new Set<string>();
  for (const id of attached.keys()) {
    if (!absent.has(id) && (id === root || live.has(parents.get(id) as string))) live.add(id);
  }
  return { nodes, root, parents, attached, live };
}
