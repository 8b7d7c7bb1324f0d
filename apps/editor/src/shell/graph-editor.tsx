import { toggleBreakpoint } from "../debug/breakpoints.ts";
import { HeatLegend } from "../debug/heat-legend.tsx";
import { useShownProject } from "../state/past-store.ts";
import "@xyflow/react/dist/base.css";
import "../canvas/view/canvas.css";
import "../canvas/view/node-card.css";
import { type DocumentKey, type Size, sameJson, type TrayHolder } from "@rehearse/bt-core";
import { ReactFlowProvider, useReactFlow } from "@xyflow/react";
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from "react";
import { focusCanvas, graphOf, useCanvas, useFolds } from "../canvas/canvas-store.ts";
import { chartView } from "../canvas/chart/chart-view.tsx";
import { kindOf } from "../canvas/model/graph.ts";
import { flowView } from "../canvas/sequence/flow-view.tsx";
import { CanvasMenu, SoloBanner, Toolbar } from "../canvas/view/canvas-chrome.tsx";
import type { CanvasView, ChromeProps, DrawingProps } from "../canvas/view/canvas-view.ts";
import { HoverCard } from "../canvas/view/hover-card.tsx";
import { useLiveStatus } from "../canvas/view/live-status.ts";
import { Minimap } from "../canvas/view/minimap.tsx";
import { NodePicker } from "../canvas/view/node-picker.tsx";
import { treeView } from "../canvas/view/tree-view.tsx";
import { useCamera } from "../canvas/view/use-camera.ts";
import { useKeyboard } from "../canvas/view/use-keyboard.ts";
import { isTyping, useCommands } from "../commands/commands.ts";
import { useProject } from "../state/project-store.ts";
import { useView } from "../state/view-store.ts";

/** By kind. Any other is drawn as a tree. */
const VIEWS = new Map<string, CanvasView>([
  ["commands", flowView],
  ["machine", chartView],
]);

function Overlays({ graph, camera, view }: ChromeProps & { readonly view: CanvasView }): ReactNode {
  const picking = useCanvas((canvas) => canvas.picking);
  const hovered = useCanvas((canvas) => canvas.hovered);
  if (picking) return <NodePicker key={picking.title} picking={picking} />;
  return (
    <>
      {view.Overlay && <view.Overlay graph={graph} camera={camera} />}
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
      useCanvas.subscribe(({ drag }) => {
        (window as TrayHolder).rehearseDrags = drag !== undefined;
      }),
      useView.subscribe(({ selection }, before) => {
        if (selection !== before.selection) useCanvas.setState({ selectedWire: undefined });
      }),
    ];
    if (document.activeElement === document.body) focusCanvas();
    return () => {
      useCanvas.setState({}, true);
      for (const stop of stops) stop();
    };
  }, [key]);
}

function Canvas({ graph, pane }: DrawingProps): ReactNode {
  const view = VIEWS.get(graph.document.kind) ?? treeView;
  const flow = useReactFlow();
  const camera = useCamera(pane);
  const handlers = useMemo(() => view.surfaceHandlers(flow), [view, flow]);
  useCommands(useMemo(() => view.commands(camera), [view, camera]));
  useKeyboard();
  useLiveStatus(graph, view.shownMarks);
  useFreshState(graph.key);
  return (
    <>
      <Toolbar view={view} graph={graph} camera={camera} />
      <SoloBanner graph={graph} />
      <CanvasMenu items={() => [...view.menu(camera), toggleBreakpoint]}>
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
          <view.Drawing graph={graph} pane={pane} />
          <Minimap graph={graph} />
        </div>
      </CanvasMenu>
      {view.Cover && <view.Cover graph={graph} camera={camera} />}
      <Overlays view={view} camera={camera} graph={graph} />
    </>
  );
}

/** The canvas of one graph document, of any kind that the manifest calls a graph. */
export function GraphEditor({ documentKey }: { readonly documentKey: DocumentKey }): ReactNode {
  useShownProject();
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
    <div className="graph-column">
      <div ref={frame} className="graph-editor" data-mixes={(graph && kindOf(graph)?.mixes) || undefined}>
        {graph && pane && (
          <ReactFlowProvider>
            <Canvas graph={graph} pane={pane} />
          </ReactFlowProvider>
        )}
      </div>
      {graph && <HeatLegend graph={graph} />}
    </div>
  );
}
