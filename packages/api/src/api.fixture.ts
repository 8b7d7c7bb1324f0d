export const expr = (source: string) => ({ expr: source });

/** A graph whose root is its first node. */
export function graph(kind: string, id: string, nodes: Record<string, object>, more = {}) {
  return { format: 1, kind, id, root: Object.keys(nodes)[0], nodes, ...more };
}

export const tree = (id: string, nodes: Record<string, object>, more = {}) => graph("tree", id, nodes, more);
