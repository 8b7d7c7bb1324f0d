import { type ReactFlowProps, useReactFlow } from "@xyflow/react";
import { ArrowDown, ArrowUp, Maximize, Plus, WandSparkles } from "lucide-react";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import type { Command } from "../../commands/commands.ts";
import { useProject } from "../../state/project-store.ts";
import { useView } from "../../state/view-store.ts";
import { graphCommands } from "../canvas-commands.ts";
import { useCanvas } from "../canvas-store.ts";
import { CommandButton, EmptyGraph } from "./canvas-chrome.tsx";
import type { CanvasView, ChromeProps, DrawingProps } from "./canvas-view.ts";
import { describeNodes, type FlowEdge, type FlowNode, flowEdges, flowNodes } from "./flow-elements.ts";
import { NodeCard } from "./node-card.tsx";
import { flowHandlers, surfaceHandlers } from "./pointer.ts";
import { Sheet } from "./sheet.tsx";
import type { CameraCommands } from "./use-camera.ts";
import { PulledWire, WireLine } from "./wires.tsx";

const ELEMENTS: ReactFlowProps<FlowNode, FlowEdge> = {
  nodeTypes: { card: NodeCard },
  edgeTypes: { wire: WireLine },
  connectionLineComponent: PulledWire,
};

function Drawing({ graph, pane }: DrawingProps): ReactNode {
  const flow = useReactFlow<FlowNode, FlowEdge>();
  const problems = useProject((state) => state.problems);
  const selection = useView((view) => view.selection);
  const drag = useCanvas((canvas) => canvas.drag);
  const targetNode = useCanvas((canvas) => canvas.targetNode);
  const targetWire = useCanvas((canvas) => canvas.targetWire);
  const selectedWire = useCanvas((canvas) => canvas.selectedWire);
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

  return <Sheet {...ELEMENTS} {...handlers} graph={graph} pane={pane} nodes={nodes} edges={edges} />;
}

const { add, paste, selectAll, unfoldAll, stepIn, stepOut, insert, removeWire } = graphCommands;
const { rename, note, changeType, wrap, extract, earlier, later, disable, makeRoot, fold } = graphCommands;
const { solo, mute, clearSolo, extractGraph } = graphCommands;
const { cut, copy, duplicate, remove, removeBranch } = graphCommands;

const NODE_MENU = [
  stepIn,
  solo,
  mute,
  clearSolo,
  add,
  rename,
  note,
  changeType,
  wrap,
  extract,
  extractGraph,
  earlier,
  later,
  disable,
  fold,
  makeRoot,
];
const CLIPBOARD_MENU = [cut, copy, paste, duplicate, remove, removeBranch];

function menu(camera: CameraCommands): Command[] {
  if (useCanvas.getState().selectedWire) return [insert, removeWire];
  if (useView.getState().selection.length > 0) return [...NODE_MENU, ...CLIPBOARD_MENU];
  return [add, paste, clearSolo, selectAll, unfoldAll, camera.layOut, camera.fit, stepOut];
}

function Tools({ graph, camera }: ChromeProps): ReactNode {
  const selection = useView((view) => view.selection);
  return (
    <>
      <CommandButton command={add} icon={Plus} />
      <CommandButton command={camera.layOut} icon={WandSparkles} />
      <CommandButton command={camera.fit} icon={Maximize} />
      {selection.some((id) => graph.above.has(id)) && (
        <>
          <hr />
          <CommandButton command={earlier} icon={ArrowUp} />
          <CommandButton command={later} icon={ArrowDown} />
        </>
      )}
    </>
  );
}

/** Cards joined by wires, from the root on the left to the leaves on the right. */
export const treeView: CanvasView = {
  Drawing,
  Tools,
  Overlay: EmptyGraph,
  commands: (camera) => [...Object.values(graphCommands), ...Object.values(camera)],
  menu,
  surfaceHandlers,
};
