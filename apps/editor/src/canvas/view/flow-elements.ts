// React Flow's nodes and edges, made from a graph. An element keeps its identity for as long as it looks the same.
import { isError, leafColors, mutedNodes, type NodeFamily, type Problem } from "@rehearse/bt-core";
import { type Edge, type Node, Position } from "@xyflow/react";
import type { CanvasState } from "../canvas-store.ts";
import { carriedBy, orderAfter } from "../edits/move-edits.ts";
import { type Card, cardOf, tagRoom, type WireTag, wireTags } from "../model/cards.ts";
import {
  canSilence,
  capacityOf,
  childrenOf,
  type Graph,
  kindOf,
  nodeOf,
  shownAs,
  typeOf,
  type Wire,
} from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";

/** How a node and the wire to it look in a graph that mixes. */
type MixLook = {
  /** That of its arrow in the game. */
  readonly color: string | undefined;
  /** By its own mute or an ancestor's, or by a solo elsewhere. */
  readonly isSilenced: boolean;
};

export type NodeLook = Pick<Card, keyof Card> &
  MixLook & {
    readonly id: string;
    readonly family: NodeFamily | undefined;
    readonly isRoot: boolean;
    /** Why it does not run. */
    readonly idle: "disabled" | "absent" | "detached" | undefined;
    readonly takesChildren: boolean;
    readonly isParent: boolean;
    readonly canSilence: boolean;
    readonly isSolo: boolean;
    readonly isMute: boolean;
    readonly number: number | undefined;
    readonly tag: string;
    readonly problems: number;
    readonly severity: Problem["severity"];
    readonly isTarget: boolean;
  };

type WireLook = Pick<Wire, keyof Wire> &
  MixLook & {
    readonly look: "sound" | "idle" | "broken";
    /** The straight stretch at its end, on which its tag stands. */
    readonly straight: number;
    readonly isTarget: boolean;
  };

export type FlowNode = Node<NodeLook, "card">;
export type FlowEdge = Edge<WireLook, "wire">;

/** React Flow puts ids into selectors, and takes an empty one for none, whereas a node's id may be any text. */
function flowId(id: string): string {
  return `n${id.replace(/[^\w-]/g, (letter) => `.${letter.charCodeAt(0)}.`)}`;
}

export function nodeId(id: string): string {
  return id.slice(1).replace(/\.(\d+)\./g, (_, code: string) => String.fromCharCode(Number(code)));
}

export function isSameWire(a: Wire | undefined, b: Wire | undefined): boolean {
  return a?.parent === b?.parent && a?.index === b?.index;
}

/** The problems of each node in sight, with those of the nodes that it hides. */
export function problemsByNode(graph: Graph, problems: readonly Problem[]): Map<string, Problem[]> {
  const byNode = new Map<string, Problem[]>();
  for (const problem of problems) {
    if (problem.document !== graph.key || problem.node === undefined) continue;
    const id = shownAs(graph, problem.node);
    byNode.set(id, [...(byNode.get(id) ?? []), problem]);
  }
  return byNode;
}

export function idleOf(graph: Graph, id: string): NodeLook["idle"] {
  const { live, attached, nodes } = graph.shape;
  if (nodeOf(graph, id).disabled) return "disabled";
  if (live.has(id) || !nodes.has(id)) return undefined;
  return attached.has(id) ? "absent" : "detached";
}

function mixLooks(graph: Graph): (id: string) => MixLook {
  const colors = leafColors(graph.project, graph.key);
  const muted = kindOf(graph)?.mixes ? mutedNodes(graph.shape) : undefined;
  return (id) => ({ color: colors.get(id), isSilenced: muted?.has(id) ?? false });
}

/** All that changes only with the document. */
export function describeNodes(graph: Graph, problems: readonly Problem[]): NodeLook[] {
  const byNode = problemsByNode(graph, problems);
  const mixLookOf = mixLooks(graph);
  const tags = new Map<string, WireTag>();
  for (const id of boxesOf(graph).keys()) {
    for (const [child, tag] of wireTags(graph, id)) if (graph.above.get(child) === id) tags.set(child, tag);
  }
  return [...boxesOf(graph).keys()].map((id) => {
    const type = typeOf(graph, id);
    // Two spreads into one object would take most of the time of an edit in a large graph.
    const { label, labelLines, detail, detailLines, note, noteLines, isClipped, hidden, width, height } = cardOf(
      graph,
      id,
    );
    const { color, isSilenced } = mixLookOf(id);
    return {
      label,
      labelLines,
      detail,
      detailLines,
      note,
      noteLines,
      isClipped,
      hidden,
      width,
      height,
      color,
      isSilenced,
      id,
      family: type?.family,
      isRoot: id === graph.shape.root,
      idle: idleOf(graph, id),
      takesChildren: graph.shape.nodes.has(id) && (capacityOf(type) > 0 || nodeOf(graph, id).children.length > 0),
      isParent: childrenOf(graph, id).length > 0,
      canSilence: canSilence(graph, id),
      isSolo: nodeOf(graph, id).solo,
      isMute: nodeOf(graph, id).mute,
      number: tags.get(id)?.number,
      tag: tags.get(id)?.text ?? "",
      problems: byNode.get(id)?.length ?? 0,
      severity: byNode.get(id)?.some(isError) ? "error" : "warning",
      isTarget: false,
    };
  });
}

function sameFields<T extends object>(a: T, b: T): boolean {
  if (a !== b) for (const name in a) if (a[name] !== b[name]) return false;
  return true;
}

/** No wire lies over a node, where it would take the clicks meant for a handle. */
const LAYERS = { wire: 0, selectedWire: 1, node: 2 };

/** The size of both handles, as the style sheet has it. */
const HANDLE = 16;

export function flowNodes(
  graph: Graph,
  looks: readonly NodeLook[],
  selection: readonly string[],
  { drag, targetNode }: Pick<CanvasState, "drag" | "targetNode">,
  previous: readonly FlowNode[],
): FlowNode[] {
  // This runs for each move of a drag, in which the nodes stay in their order.
  const isInOrder = looks.every(({ id }, index) => previous[index]?.data.id === id);
  const before = isInOrder ? undefined : new Map(previous.map((node) => [node.data.id, node]));
  const boxes = boxesOf(graph);
  const chosen = new Set(selection);
  const carried = new Set(drag && carriedBy(graph, drag));
  const order = drag && orderAfter(graph, drag);
  const tags = order && wireTags(graph, order.parent, order.children);
  return looks.map((look, index) => {
    const { id, width, height } = look;
    const tag = tags?.get(id);
    const renumbered = tag ? { ...look, number: tag.number, tag: tag.text } : look;
    const data = id === targetNode ? { ...renumbered, isTarget: true } : renumbered;
    const dragging = carried.has(id);
    const { x = 0, y = 0 } = boxes.get(id) ?? {};
    const position = drag && dragging ? { x: x + drag.by.x, y: y + drag.by.y } : { x, y };
    const selected = chosen.has(id);
    const old = before ? before.get(id) : previous[index];
    const sameData = old && sameFields(data, old.data);
    if (sameData && old.selected === selected && old.position.x === position.x && old.position.y === position.y)
      return old;
    const handle = { y: (height - HANDLE) / 2, width: HANDLE, height: HANDLE };
    return {
      id: flowId(id),
      type: "card",
      data: sameData ? old.data : data,
      position,
      selected,
      width,
      height,
      measured: { width, height },
      zIndex: LAYERS.node,
      // A node in the hand must stay mounted, even where the pointer has taken it out of view.
      dragging: dragging && drag?.ids[0] === id,
      handles: [
        { ...handle, type: "target", position: Position.Left, x: -HANDLE / 2 },
        { ...handle, type: "source", position: Position.Right, x: width - HANDLE / 2 },
      ],
    };
  });
}

export function flowEdges(
  graph: Graph,
  { selectedWire, targetWire }: Pick<CanvasState, "selectedWire" | "targetWire">,
  previous: readonly FlowEdge[],
): FlowEdge[] {
  const before = new Map(previous.map((edge) => [edge.id, edge]));
  const boxes = boxesOf(graph);
  const mixLookOf = mixLooks(graph);
  const parents = [...boxes.keys()].filter((id) => !graph.folded.has(id));
  return parents.flatMap((parent) => {
    const seen = new Set<string>();
    const straight = tagRoom(graph, parent);
    return nodeOf(graph, parent).children.flatMap((child, index): FlowEdge[] => {
      const isRepeat = seen.has(child);
      seen.add(child);
      if (!boxes.has(child)) return [];
      const isSound = !isRepeat && graph.above.get(child) === parent && graph.shape.nodes.has(child);
      const wire = { parent, child, index };
      const { color, isSilenced } = mixLookOf(child);
      const look = isSound ? (graph.shape.live.has(child) ? "sound" : "idle") : "broken";
      const data: WireLook = {
        parent,
        child,
        index,
        color,
        isSilenced,
        look,
        straight,
        isTarget: isSameWire(wire, targetWire),
      };
      const selected = isSameWire(wire, selectedWire);
      const [source, target] = [flowId(parent), flowId(child)];
      const id = `${source}:${target}${isRepeat ? `:${index}` : ""}`;
      const old = before.get(id);
      if (old?.data && old.selected === selected && sameFields(data, old.data)) return [old];
      const zIndex = selected ? LAYERS.selectedWire : LAYERS.wire;
      // The wires of one parent start at one point, so only a selected wire can be picked up there.
      return [{ id, type: "wire", source, target, data, selected, zIndex, reconnectable: selected || "target" }];
    });
  });
}
