import { Background, type Edge, type Node, ReactFlow, type ReactFlowProps, SelectionMode } from "@xyflow/react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { useTheme } from "../../state/theme.ts";
import { keepCamera, startCamera } from "../canvas-store.ts";
import { ZOOM } from "../model/camera.ts";
import type { DrawingProps } from "./canvas-view.ts";
import { firstCamera } from "./use-camera.ts";

/** A drag on empty space selects, the wheel pans, and every key is left to the editor's commands. */
const SETTINGS = {
  onlyRenderVisibleElements: true,
  minZoom: ZOOM.least,
  maxZoom: ZOOM.most,
  panOnDrag: [1],
  panOnScroll: true,
  panOnScrollSpeed: 1,
  zoomOnDoubleClick: false,
  selectionOnDrag: true,
  selectionMode: SelectionMode.Partial,
  selectionKeyCode: null,
  multiSelectionKeyCode: ["Shift", "Control", "Meta"],
  deleteKeyCode: null,
  disableKeyboardA11y: true,
  nodesFocusable: false,
  edgesFocusable: false,
  elevateEdgesOnSelect: false,
  nodeDragThreshold: 3,
  connectOnClick: false,
  connectionDragThreshold: 6,
  connectionRadius: 0,
  reconnectRadius: 7,
} satisfies ReactFlowProps;

/** React Flow as every view uses it, with the theme and the document's camera. A view adds its elements and handlers. */
export function Sheet<N extends Node, E extends Edge>(props: DrawingProps & ReactFlowProps<N, E>): ReactNode {
  const { graph, pane, children, ...own } = props;
  const theme = useTheme((state) => state.theme);
  const [camera] = useState(() => firstCamera(graph, pane));
  useLayoutEffect(() => startCamera(graph.key, camera), [graph.key, camera]);
  return (
    <ReactFlow<N, E>
      {...SETTINGS}
      {...own}
      forceColorMode={theme}
      defaultViewport={camera}
      onViewportChange={(moved) => keepCamera(graph.key, moved)}
    >
      <Background gap={20} />
      {children}
    </ReactFlow>
  );
}
