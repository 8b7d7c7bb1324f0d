// The peer's page: React Flow with its own nodes and edges, set up as well as it can be for a large graph.

import { Background, type Node, Position, ReactFlow, type Viewport } from "@xyflow/react";
import "@xyflow/react/dist/style.css";
import { createElement, type ReactNode, useState } from "react";
import { createRoot } from "react-dom/client";

export interface BareGraph {
  readonly boxes: readonly { id: string; label: string; x: number; y: number; width: number; height: number }[];
  readonly wires: readonly { id: string; source: string; target: string }[];
  readonly camera: Viewport;
  readonly pane: { readonly width: number; readonly height: number };
}

declare global {
  interface Window {
    showBareGraph(graph: BareGraph): void;
  }
}

function nodeOf({ id, label, x, y, width, height }: BareGraph["boxes"][number]): Node {
  const handle = { y: height / 2, width: 1, height: 1 };
  return {
    id,
    data: { label },
    position: { x, y },
    width,
    height,
    measured: { width, height },
    targetPosition: Position.Left,
    sourcePosition: Position.Right,
    handles: [
      { ...handle, type: "target", position: Position.Left, x: 0 },
      { ...handle, type: "source", position: Position.Right, x: width },
    ],
  };
}

function Flow({ boxes, wires, camera }: BareGraph): ReactNode {
  const [nodes, setNodes] = useState(() => boxes.map(nodeOf));
  const [edges] = useState(() => [...wires]);
  return createElement(
    ReactFlow,
    {
      nodes,
      edges,
      onNodesChange: (changes) => setNodes((before) => changes.applyTo(before)),
      defaultViewport: camera,
      minZoom: camera.zoom,
      onlyRenderVisibleElements: true,
      nodeDragThreshold: 3,
    },
    createElement(Background, { gap: 20 }),
  );
}

window.showBareGraph = (graph) => {
  const pane = document.body.appendChild(document.createElement("div"));
  createRoot(pane).render(createElement("div", { style: graph.pane }, createElement(Flow, graph)));
};
