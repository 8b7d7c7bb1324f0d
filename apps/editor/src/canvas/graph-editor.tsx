import "@xyflow/react/dist/base.css";
import "./view/canvas.css";
import "./view/node-card.css";
import { type DocumentKey, sameJson } from "@rehearse/bt-core";
import {
  Background,
  ReactFlow,
  type ReactFlowProps,
  ReactFlowProvider,
  SelectionMode,
  useReactFlow,
} from "@xyflow/react";
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { isTyping, useCommands } from "../commands/commands.ts";
import { useProject } from "../state/project-store.ts";
import { useTheme } from "../state/theme.ts";
import { useView } from "../state/view-store.ts";
import { graphCommands } from "./canvas-commands.ts";
import { focusCanvas, graphOf, keepCamera, startCamera, useCanvas, useFolds } from "./canvas-store.ts";
import { ZOOM } from "./model/camera.ts";
import type { Size } from "./model/cards.ts";
import { type Graph, kindOf } from "./model/graph.ts";
import { CanvasMenu, EmptyGraph, SoloBanner, Toolbar } from "./view/canvas-chrome.tsx";
import { describeNodes, type FlowEdge, type FlowNode, flowEdges, flowNodes } from "./view/flow-elements.ts";
import { HoverCard } from "./view/hover-card.tsx";
import { useLiveStatus } from "./view/live-status.ts";
import { Minimap } from "./view/minimap.tsx";
import { NodeCard } from "./view/node-card.tsx";
import { NodePicker } from "./view/node-picker.tsx";
import { flowHandlers, surfaceHandlers } from "./view/pointer.ts";
import { firstCamera, useCamera } from "./view/use-camera.ts";
import { useKeyboard } from "./view/use-keyboard.ts";
import { PulledWire, WireLine } from "./view/wires.tsx";

/** A drag on empty space selects, the wheel pans, and every key is left to the editor's commands. */
const SETTINGS: ReactFlowProps<FlowNode, FlowEdge> = {
  nodeTypes: { card: NodeCard },
  edgeTypes: { wire: WireLine },
  connectionLineComponent: PulledWire,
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
};

function Flow({ graph, pane }: { readonly graph: Graph; readonly pane: Size }): ReactNode {
  const flow = useReactFlow<FlowNode, FlowEdge>();
  const theme = useTheme((state) => state.theme);
  const problems = useProject((state) => state.problems);
  const selection = useView((view) => view.selection);
  const drag = useCanvas((canvas) => canvas.drag);
  const targetNode = useCanvas((canvas) => canvas.targetNode);
  const targetWire = useCanvas((canvas) => canvas.targetWire);
  const selectedWire = useCanvas((canvas) => canvas.selectedWire);
  const [camera] = useState(() => firstCamera(graph, pane));
  useLayoutEffect(() => startCamera(graph.key, camera), [graph.key, camera]);
  const handlers = useMemo(() => flowHandlers(flow), [flow]);

  const drawn = useRef<{ nodes: FlowNode[]; edges: FlowEdge[] }>({ nodes: [], edges: [] });
  const looks = useMemo(() => describeNodes(graph, problems), [graph, problems]);
  const nodes = useMemo(
    () => flowNodes(graph, looks, selection, { drag, targetNode }, drawn.current.nodes),
    [graph, looks, selection, drag, targetNode],
  );
  const edges = useMemo(
    () => flowEdges(graph, { selectedWire, targetWire }, drawn.current.edges),
    [graph, selectedWire, targetWire],
  );
  useLayoutEffect(() => {
    drawn.current = { nodes, edges };
  });

  return (
    <ReactFlow
      {...SETTINGS}
      {...handlers}
      nodes={nodes}
      edges={edges}
      forceColorMode={theme}
      defaultViewport={camera}
      onViewportChange={(moved) => keepCamera(graph.key, moved)}
    >
      <Background gap={20} />
    </ReactFlow>
  );
}

function Overlays({ graph }: { readonly graph: Graph }): ReactNode {
  const picking = useCanvas((canvas) => canvas.picking);
  const hovered = useCanvas((canvas) => canvas.hovered);
  if (picking) return <NodePicker picking={picking} />;
  return (
    <>
      <EmptyGraph graph={graph} />
      {hovered !== undefined && <HoverCard key={hovered} graph={graph} id={hovered} />}
    </>
  );
}

/** Drops what was begun on one version of the document when another comes, and all of it when the canvas goes. */
function useFreshState(key: DocumentKey): void {
  useLayoutEffect(() => {
    const stops = [
      useProject.subscribe(({ project }, before) => {
        if (sameJson(project.documents.get(key), before.project.documents.get(key))) return;
        useCanvas.setState({ picking: undefined, selectedWire: undefined, heldWire: undefined, drag: undefined });
      }),
      useView.subscribe(({ selection }, before) => {
        if (selection !== before.selection) useCanvas.setState({ selectedWire: undefined });
      }),
    ];
    if (document.activeElement === document.body) focusCanvas();
    return () => {
      for (const stop of stops) stop();
      useCanvas.setState({}, true);
    };
  }, [key]);
}

function Canvas({ graph, pane }: { readonly graph: Graph; readonly pane: Size }): ReactNode {
  const flow = useReactFlow<FlowNode, FlowEdge>();
  const camera = useCamera(pane);
  const handlers = useMemo(() => surfaceHandlers(flow), [flow]);
  useCommands(useMemo(() => [...Object.values(graphCommands), ...Object.values(camera)], [camera]));
  useKeyboard();
  useLiveStatus(graph);
  useFreshState(graph.key);
  return (
    <>
      <Toolbar graph={graph} camera={camera} />
      <SoloBanner graph={graph} />
      <CanvasMenu camera={camera}>
        <div
          className="graph-surface"
          role="application"
          aria-label="Graph"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the canvas is one control, and has keys of its own.
          tabIndex={0}
          onPointerDownCapture={({ target }) => {
            useCanvas.setState({ hovered: undefined });
            if (!isTyping(target)) focusCanvas();
          }}
          {...handlers}
        >
          <Flow graph={graph} pane={pane} />
          <Minimap graph={graph} />
        </div>
      </CanvasMenu>
      <Overlays graph={graph} />
    </>
  );
}

/** The canvas of one graph document, of any kind that the manifest calls a graph. */
export function GraphEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  useProject((state) => state.project);
  useFolds((state) => state.folds);
  const graph = graphOf(documentKey);
  const frame = useRef<HTMLDivElement>(null);
  const [pane, setPane] = useState<Size>();

  // The first camera depends on the size of the pane, which is known only once the panels have settled.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry?.contentRect.width || !entry.contentRect.height) return;
      observer.disconnect();
      setPane(entry.contentRect);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={frame} className="graph-editor" data-mixes={(graph && kindOf(graph)?.mixes) || undefined}>
      {graph && pane && (
        <ReactFlowProvider>
          <Canvas graph={graph} pane={pane} />
        </ReactFlowProvider>
      )}
    </div>
  );
}
