import { fitsGraph, isRootOnly, quote } from "@rehearse/bt-core";
import { labelOf } from "../model/cards.ts";
import { ancestorsOf, capacityOf, type Graph, kindOf, nodeOf, roomIn, typeOf, type Wire } from "../model/graph.ts";
import { Draft, type Edit, type Refusal } from "./draft.ts";
import { inWords, rootFault } from "./node-edits.ts";

/** Why the node cannot take another child. */
export function roomFault(graph: Graph, parent: string): Refusal | undefined {
  if (roomIn(graph, parent) > 0) return undefined;
  const name = quote(labelOf(graph, parent));
  const capacity = capacityOf(typeOf(graph, parent));
  if (!graph.shape.nodes.has(parent)) return "A missing node cannot have children. Give it a type first.";
  if (capacity === 0) return `${name} is a leaf, so it cannot have children.`;
  const holder = graph.project.manifest.nodes.find(
    (type) => fitsGraph(type, graph.document.kind) && capacityOf(type) === Infinity && !isRootOnly(type, kindOf(graph)),
  );
  const advice = holder ? ` Put a ${holder.title.toLowerCase()} after it to run more.` : "";
  return `${name} is full: it takes ${inWords(capacity)}.${advice}`;
}

/** Why the wire cannot be made. `replaced` is a wire that goes as this one comes. */
export function wireFault(graph: Graph, parent: string, child: string, replaced?: Wire): Refusal | undefined {
  if (parent === child) return "A node cannot be wired to itself.";
  if (ancestorsOf(graph, parent).includes(child)) {
    return `That would make a cycle: ${quote(labelOf(graph, child))} is already above ${quote(labelOf(graph, parent))}.`;
  }
  const needsRoom = replaced?.parent !== parent && !nodeOf(graph, parent).children.includes(child);
  return rootFault(graph, [child], "a child") ?? (needsRoom ? roomFault(graph, parent) : undefined);
}

function cut(draft: Draft, { parent, index }: Wire): void {
  draft.setChildren(parent, draft.childrenOf(parent).toSpliced(index, 1));
}

export function cutWire(graph: Graph, wire: Wire): Edit {
  const draft = new Draft(graph);
  cut(draft, wire);
  return draft.finish();
}

/** Makes `child` the last child of `parent` and of no other, or gives it the place of a replaced wire of that parent. */
export function connect(graph: Graph, parent: string, child: string, replaced?: Wire): Edit | Refusal {
  const fault = wireFault(graph, parent, child, replaced);
  if (fault) return fault;
  const draft = new Draft(graph);
  const { children } = nodeOf(graph, parent);
  const values = { ...draft.valuesFor(graph.above.get(child), child), ...draft.valuesFor(parent, child) };
  const slot = replaced?.parent === parent ? replaced.index : children.indexOf(child);
  const index = slot < 0 ? Infinity : children.slice(0, slot).filter((each) => each !== child).length;
  if (replaced) cut(draft, replaced);
  draft.unwire([child]);
  draft.wire(parent, child, index, values);
  if (child === graph.shape.root) draft.root = ancestorsOf(graph, parent).at(-1) ?? parent;
  return draft.finish({ selection: [child] });
}
