/**
 * A tree from an outline such as "top:selector(a b:log) loose". The first node is the root, a node without a type is a
 * sequence if it has brackets and otherwise a wait, and `patches` has more fields for nodes by id.
 */
export function treeOf(text, patches = {}, more = {}) {
  const nodes = new Map();
  const open = [];
  for (const [piece, id, type, bracket] of text.matchAll(/(\w+)(?::(\w+))?(\()?|\)/g)) {
    if (piece === ")") {
      open.pop();
      continue;
    }
    const parent = open.at(-1);
    if (parent) parent.children = [...(parent.children ?? []), id];
    nodes.set(id, { type: type ?? (bracket ? "sequence" : "wait") });
    if (bracket) open.push(nodes.get(id));
  }
  for (const [id, patch] of Object.entries(patches)) nodes.set(id, { ...nodes.get(id), ...patch });
  const [root] = nodes.keys();
  return { format: 1, kind: "tree", id: "main", ...(root && { root }), nodes: Object.fromEntries(nodes), ...more };
}

/** A sound tree's outline, without types: the root's branch, then the detached ones. A minted id shows as "+type". */
export function outlineOf({ root, nodes = {} }) {
  const show = (id) => {
    const { type, children } = nodes[id];
    return (/-\w{4}$/.test(id) ? `+${type}` : id) + (children ? `(${children.map(show).join(" ")})` : "");
  };
  const wired = new Set(Object.values(nodes).flatMap(({ children }) => children ?? []));
  const detached = Object.keys(nodes).filter((id) => id !== root && !wired.has(id));
  return [...(root === undefined ? [] : [show(root)]), ...detached.map(show).sort()].join(" ");
}

/** The first id of a node of this type that an edit has minted. */
export function mintedId({ nodes }, type) {
  return Object.keys(nodes).find((id) => nodes[id].type === type && /-\w{4}$/.test(id));
}
