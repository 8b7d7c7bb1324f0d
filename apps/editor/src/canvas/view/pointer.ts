// What the mouse does on the canvas.

import type { Spot } from "@rehearse/bt-core";
import type { ReactFlowProps } from "@xyflow/react";
import type { DragEvent, MouseEvent as ReactMouseEvent } from "react";
import { notify } from "../../state/toasts.ts";
import { selectNodes, useView } from "../../state/view-store.ts";
import { activate, add, askToAdd, perform } from "../canvas-actions.ts";
import { focusCanvas, openGraph, useCanvas } from "../canvas-store.ts";
import { dragNodes, dropOf } from "../edits/move-edits.ts";
import { type Placement, placementBy, placementOn } from "../edits/placement.ts";
import { roomFault } from "../edits/wire-edits.ts";
import { nodeAt } from "../model/boxes.ts";
import type { Choice } from "../model/choices.ts";
import { capacityOf, type Graph, type Wire } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import type { Projector } from "./canvas-view.ts";
import { type FlowEdge, type FlowNode, isSameWire, nodeId } from "./flow-elements.ts";
import { dropWire, wireAt } from "./wires.tsx";

interface Pointing {
  readonly clientX: number;
  readonly clientY: number;
}

export function pointOf(event: MouseEvent | TouchEvent): Pointing {
  return "changedTouches" in event ? (event.changedTouches[0] as Touch) : event;
}

export function spotOf(flow: Projector, { clientX, clientY }: Pointing): Spot {
  return flow.screenToFlowPosition({ x: clientX, y: clientY });
}

function selectWire(selectedWire: Wire | undefined): void {
  selectNodes([]);
  useCanvas.setState({ selectedWire });
}

function aimAt(targetWire: Wire | undefined, targetNode?: string): void {
  const state = useCanvas.getState();
  if (!isSameWire(state.targetWire, targetWire) || state.targetNode !== targetNode) {
    useCanvas.setState({ targetWire, targetNode });
  }
}

/** React Flow reports the pointer. The nodes move in the view alone until they are let go, which is the one edit. */
const dragHandlers: ReactFlowProps<FlowNode, FlowEdge> = {
  onNodeDrag: (event, { data, position }) => {
    const graph = openGraph();
    const from = graph && boxesOf(graph).get(data.id);
    const { ids } = useCanvas.getState().drag ?? {};
    if (!graph || !from || !ids) return;
    const { clientX, clientY } = pointOf(event);
    const by = { x: Math.round(position.x - from.x), y: Math.round(position.y - from.y) };
    const over = graph.above.has(data.id) ? undefined : wireAt(clientX, clientY);
    const drag = { ids, by, alone: event.altKey, over };
    useCanvas.setState({ drag });
    aimAt(dropOf(graph, drag) && over);
  },
  onNodeDragStop: () => {
    const { drag } = useCanvas.getState();
    useCanvas.setState({ drag: undefined, targetWire: undefined });
    if (drag && (drag.by.x !== 0 || drag.by.y !== 0)) perform("move", (graph) => dragNodes(graph, drag));
  },
};

/** Selecting, hovering and picking up, which are the same wherever nodes are cards. */
export const cardHandlers = {
  onNodeDragStart: (_, { data: { id } }, nodes) => {
    const ids = [...new Set([id, ...nodes.map(({ data }) => data.id)])];
    useCanvas.setState({ drag: { ids, by: { x: 0, y: 0 } }, hovered: undefined });
  },
  onNodesChange: (changes) => {
    const selects = changes.toArray().filter((change) => change.type === "select");
    if (selects.length === 0) return;
    const selection = new Set(useView.getState().selection);
    for (const { id, selected } of selects) selection[selected ? "add" : "delete"](nodeId(id));
    selectNodes([...selection]);
  },
  onNodeClick: ({ shiftKey, ctrlKey, metaKey }, { data }) => {
    if (!shiftKey && !ctrlKey && !metaKey) selectNodes([data.id]);
  },
  onNodeDoubleClick: (_, { data }) => {
    const graph = openGraph();
    if (graph) activate(graph, data.id);
  },
  onNodeMouseEnter: ({ buttons }, { data }) => useCanvas.setState({ hovered: buttons ? undefined : data.id }),
  onNodeMouseLeave: () => useCanvas.setState({ hovered: undefined }),
  onMoveStart: (event) => {
    useCanvas.setState({ hovered: undefined });
    // A node that leaves the view is unmounted, so the text that is being typed into it is kept first.
    if (event && useCanvas.getState().editing) focusCanvas();
  },
} satisfies ReactFlowProps<FlowNode>;

export function flowHandlers(flow: Projector): ReactFlowProps<FlowNode, FlowEdge> {
  return {
    ...dragHandlers,
    ...cardHandlers,
    onEdgeClick: (_, { data }) => selectWire(data),
    onPaneClick: () => selectWire(undefined),
    onSelectionStart: () => selectWire(undefined),
    // A wire may be dropped anywhere on a node, which React Flow would not report as a connection. So all is done when
    // the gesture ends, and `onReconnect` is given only because it switches reconnecting on.
    onReconnect: () => undefined,
    onReconnectStart: (_, { data }) => useCanvas.setState({ heldWire: data }),
    onConnectEnd: (event, { fromHandle }) => {
      const graph = openGraph();
      const point = pointOf(event);
      const isOnCanvas = document.elementFromPoint(point.clientX, point.clientY)?.closest(".react-flow");
      if (graph && fromHandle && isOnCanvas) {
        dropWire(graph, { from: nodeId(fromHandle.nodeId), side: fromHandle.type, to: spotOf(flow, point) });
      }
      useCanvas.setState({ heldWire: undefined });
    },
  };
}

interface Landing {
  readonly placement: Placement | undefined;
  readonly node?: string;
  readonly wire?: Wire;
}

function landingOf(flow: Projector, graph: Graph, choice: Choice, event: Pointing): Landing {
  const spot = spotOf(flow, event);
  const node = nodeAt(boxesOf(graph), spot);
  if (node !== undefined) return { node, placement: placementBy(graph, node) };
  const wire = wireAt(event.clientX, event.clientY);
  if (wire) return { wire, placement: placementOn(graph, wire, capacityOf(choice.type)) };
  return { placement: { at: "free", spot: { x: spot.x - 20, y: spot.y } } };
}

export interface SurfaceHandlers {
  onDoubleClick(event: ReactMouseEvent): void;
  onContextMenuCapture(event: ReactMouseEvent): void;
  onDragOver(event: DragEvent): void;
  onDragEnter(event: DragEvent): void;
  onDragLeave(event: DragEvent): void;
  onDrop(event: DragEvent): void;
}

export function surfaceHandlers(flow: Projector): SurfaceHandlers {
  const land = (event: DragEvent): (Landing & { graph: Graph; carried: Choice }) | undefined => {
    const graph = openGraph();
    const { carried } = useCanvas.getState();
    if (!graph || !carried) return undefined;
    event.preventDefault();
    return { graph, carried, ...landingOf(flow, graph, carried, event) };
  };
  const aim = (event: DragEvent): void => {
    const landing = land(event);
    if (landing) aimAt(landing.placement && landing.wire, landing.node);
  };
  return {
    onDoubleClick: (event) => {
      const graph = openGraph();
      const target = event.target as Element;
      if (!graph || !target.matches(".react-flow__pane, .wire path")) return;
      const spot = spotOf(flow, event);
      const wire = wireAt(event.clientX, event.clientY);
      askToAdd(graph, (wire && placementOn(graph, wire, 1)) ?? { at: "free", spot }, "", spot);
    },
    onContextMenuCapture: ({ target, clientX, clientY }) => {
      const id = (target as Element).closest<HTMLElement>("[data-node-id]")?.dataset.nodeId;
      if (id === undefined) selectWire(wireAt(clientX, clientY));
      else if (!useView.getState().selection.includes(id)) selectNodes([id]);
    },
    onDragEnter: aim,
    onDragOver: aim,
    onDragLeave: ({ currentTarget, relatedTarget }) => {
      if (!currentTarget.contains(relatedTarget as Node | null)) aimAt(undefined);
    },
    onDrop: (event) => {
      const landing = land(event);
      if (!landing) return;
      aimAt(undefined);
      const { graph, carried, placement, wire } = landing;
      if (placement) add(carried, placement);
      else notify((wire && roomFault(graph, wire.parent)) ?? "That wire is at fault. Delete it first.", "warning");
    },
  };
}
