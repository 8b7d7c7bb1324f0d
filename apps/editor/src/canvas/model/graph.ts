import {
  compareText,
  type Document,
  type DocumentKey,
  type DocumentKind,
  documentKey,
  type GraphNode,
  type GraphShape,
  graphShape,
  isList,
  isRootOnly,
  type NodeType,
  objectOr,
  type Project,
  type Spot,
  titleOf,
  valueAt,
} from "@rehearse/bt-core";

/** A graph document as the canvas sees it: a forest, however broken the document is. */
export interface Graph {
  readonly key: DocumentKey;
  readonly document: Document;
  readonly project: Project;
  readonly shape: GraphShape;
  /** With a blank stand-in for each id that is named but has no readable node, so that it can be seen and mended. */
  readonly nodes: ReadonlyMap<string, GraphNode>;
  /** The root, then the head of each detached branch. */
  readonly tops: readonly string[];
  /** The forest, which leaves out the wires that make a cycle or a second parent. */
  readonly below: ReadonlyMap<string, readonly string[]>;
  readonly above: ReadonlyMap<string, string>;
  /** The nodes whose branches are out of sight. */
  readonly folded: ReadonlySet<string>;
}

/** One entry of a node's `children`. */
export interface Wire {
  readonly parent: string;
  readonly child: string;
  readonly index: number;
}

function blankNode(id: string): GraphNode {
  return { id, type: "", name: undefined, disabled: false, mute: false, solo: false, params: {}, children: [] };
}

export function readGraph(project: Project, document: Document, folds: Iterable<string> = []): Graph {
  const key = documentKey(document);
  const shape =
    project.documents.get(key) === document ? project.shapeOf(key) : graphShape(document, project.nodeTypes);
  const nodes = new Map(shape.nodes);
  const wired = new Set([...nodes.values()].flatMap(({ children }) => children));
  for (const id of [...wired, ...Object.keys(objectOr(document.nodes))])
    if (!nodes.has(id)) nodes.set(id, blankNode(id));

  const tops: string[] = [];
  const below = new Map<string, string[]>();
  const above = new Map<string, string>();
  const grow = (top: string): void => {
    if (below.has(top)) return;
    tops.push(top);
    below.set(top, []);
    const queue = [top];
    for (const id of queue) {
      for (const child of nodes.get(id)?.children ?? []) {
        if (below.has(child)) continue;
        below.set(child, []).get(id)?.push(child);
        above.set(child, id);
        queue.push(child);
      }
    }
  };
  if (shape.root !== undefined) grow(shape.root);
  // Sorted, as the file is, so that the picture is the same after a refresh.
  const rest = [...nodes.keys()].filter((id) => !below.has(id)).sort(compareText);
  for (const id of rest) if (!wired.has(id)) grow(id);
  // Whatever is left hangs from a ring.
  for (const id of rest) if (nodes.get(id)?.children.length) grow(id);

  const folded = new Set([...folds].filter((id) => below.get(id)?.length));
  return { key, document, project, shape, nodes, tops, below, above, folded };
}

export function nodeOf(graph: Graph, id: string): GraphNode {
  return graph.nodes.get(id) ?? blankNode(id);
}

export function typeOf(graph: Graph, id: string): NodeType | undefined {
  return graph.project.nodeTypes.get(nodeOf(graph, id).type);
}

export function kindOf({ project, document }: Graph): DocumentKind | undefined {
  return project.kinds.get(document.kind);
}

/** A kind as a sentence names it, such as "steering graph". */
export function kindNoun(project: Project, kind: string): string {
  return project.kinds.get(kind)?.title.toLowerCase() ?? kind;
}

/** The root, if it is the one that the kind prescribes. No edit takes it away. */
export function fixedRootOf(graph: Graph): string | undefined {
  const { root } = graph.shape;
  return root !== undefined && isRootOnly(typeOf(graph, root), kindOf(graph)) ? root : undefined;
}

/** Whether the node can be muted or played solo. */
export function canSilence(graph: Graph, id: string): boolean {
  const kind = kindOf(graph);
  return Boolean(kind?.mixes) && graph.shape.nodes.has(id) && nodeOf(graph, id).type !== kind?.rootType;
}

export function childrenOf(graph: Graph, id: string): readonly string[] {
  return graph.below.get(id) ?? [];
}

export function shownChildrenOf(graph: Graph, id: string): readonly string[] {
  return graph.folded.has(id) ? [] : childrenOf(graph, id);
}

/** The node and those that share its parent, or all tops for a top. */
export function siblingsOf(graph: Graph, id: string): readonly string[] {
  const parent = graph.above.get(id);
  return parent === undefined ? graph.tops : childrenOf(graph, parent);
}

/** The heads and all below them, in the order in which they run. */
export function branchesOf(graph: Graph, heads: readonly string[], next = childrenOf): string[] {
  const found: string[] = [];
  const stack = heads.toReversed();
  for (let id = stack.pop(); id !== undefined; id = stack.pop()) {
    found.push(id);
    stack.push(...next(graph, id).toReversed());
  }
  return found;
}

export function shownNodes(graph: Graph): string[] {
  return branchesOf(graph, graph.tops, shownChildrenOf);
}

/** Nearest first. */
export function ancestorsOf(graph: Graph, id: string): string[] {
  const found: string[] = [];
  for (let parent = graph.above.get(id); parent !== undefined; parent = graph.above.get(parent)) found.push(parent);
  return found;
}

/** The node itself, or the folded node that hides it. */
export function shownAs(graph: Graph, id: string): string {
  return graph.folded.size === 0 ? id : (ancestorsOf(graph, id).findLast((each) => graph.folded.has(each)) ?? id);
}

/** Those of the ids that exist and lie below none of the others, in the order in which they run. */
export function headsOf(graph: Graph, ids: readonly string[]): string[] {
  if (ids.length < 2) return ids.filter((id) => graph.below.has(id));
  const chosen = new Set(ids);
  const reached = branchesOf(graph, graph.tops, (_, id) => (chosen.has(id) ? [] : childrenOf(graph, id)));
  return reached.filter((id) => chosen.has(id));
}

export function capacityOf(type: NodeType | undefined): number {
  return type?.maxChildren ?? Number.POSITIVE_INFINITY;
}

/** How many more children the node can take. Nothing is known against a node of an unknown type. */
export function roomIn(graph: Graph, id: string): number {
  return graph.shape.nodes.has(id) ? capacityOf(typeOf(graph, id)) - nodeOf(graph, id).children.length : 0;
}

export function wireTo(graph: Graph, child: string): Wire | undefined {
  const parent = graph.above.get(child);
  return parent === undefined ? undefined : { parent, child, index: nodeOf(graph, parent).children.indexOf(child) };
}

/** The names of the parameters that hold a value for each child. */
export function perChildNames(type: NodeType | undefined): string[] {
  return Object.entries(type?.params ?? {}).flatMap(([name, { kind }]) => (kind === "perChild" ? [name] : []));
}

/** The graph that a node runs in its place. */
export function calleeOf(graph: Graph, id: string): DocumentKey | undefined {
  const { project, key } = graph;
  const call = project.referencesFrom(key).find(({ node, role }) => node === id && role === "joins");
  return call?.to !== undefined && project.isGraph(call.to) ? call.to : undefined;
}

/** What one child's value of such a parameter is called: one of the "weights" is a "weight". */
export function perChildNoun(name: string): string {
  return titleOf(name).toLowerCase().replace(/s$/, "");
}

export function storedSpot({ document }: Graph, id: string): Spot | undefined {
  const stored = valueAt(document, ["layout", id]);
  const [x, y] = isList(stored) ? stored : [];
  return Number.isFinite(x) && Number.isFinite(y) ? { x: x as number, y: y as number } : undefined;
}
