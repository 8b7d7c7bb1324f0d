import "./flow.css";
import { type NodeProps, type ReactFlowProps, useReactFlow, ViewportPortal } from "@xyflow/react";
import { ArrowDown, ArrowUp, Columns2, CornerDownRight, Maximize, Play, Plus, ShieldAlert, Split } from "lucide-react";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { useProject } from "../../state/project-store.ts";
import { useView } from "../../state/view-store.ts";
import { Button } from "../../ui/buttons.tsx";
import { useCanvas } from "../canvas-store.ts";
import type { Graph } from "../model/graph.ts";
import { CommandButton } from "../view/canvas-chrome.tsx";
import type { CanvasView, ChromeProps, DrawingProps } from "../view/canvas-view.ts";
import { describeNodes, type FlowNode, flowNodes, type NodeLook } from "../view/flow-elements.ts";
import { useReasonRef } from "../view/live-status.ts";
import { NodeCard } from "../view/node-card.tsx";
import { Sheet } from "../view/sheet.tsx";
import { canFold, commandsOfFlow, flowCommands, menuOfFlow } from "./flow-commands.ts";
import { flowOf } from "./flow-layout.ts";
import { FlowLines } from "./flow-lines.tsx";
import { marksOfLatestRun } from "./flow-marks.ts";
import { flowSurfaceHandlers, stepHandlers } from "./flow-pointer.ts";
import { unitsOf } from "./step-edits.ts";
import { sitesIn, unitOf } from "./steps.ts";

type StepLook = NodeLook & { readonly form?: string; readonly isGuarded?: boolean };

const ICONS = new Map([
  ["start", Play],
  ["wire", ShieldAlert],
  ["filler", CornerDownRight],
]);

function StepCard(props: NodeProps<FlowNode>): ReactNode {
  const { id, form = "", isGuarded }: StepLook = props.data;
  const Icon = ICONS.get(form);
  return (
    <div className="flow-step" data-form={form} data-guarded={isGuarded || undefined}>
      <NodeCard {...props} />
      {Icon && <Icon className="flow-icon" />}
      <span ref={useReasonRef(id)} className="flow-reason clipped" />
    </div>
  );
}

const ELEMENTS: ReactFlowProps<FlowNode> = { nodeTypes: { card: StepCard }, nodesConnectable: false };

function describeSteps(graph: Graph, looks: readonly NodeLook[]): StepLook[] {
  const { cards } = flowOf(graph);
  return looks.map((look) => {
    const { card, form } = cards.get(look.id) ?? {};
    const isGuarded = unitOf(sitesIn(graph), look.id) !== look.id;
    return { ...look, ...card, form, isGuarded, tag: "", takesChildren: false, isParent: canFold(graph, look.id) };
  });
}

function Drawing({ graph, pane }: DrawingProps): ReactNode {
  const flow = useReactFlow();
  const problems = useProject((state) => state.problems);
  const selection = useView((view) => view.selection);
  const drag = useCanvas((canvas) => canvas.drag);
  const handlers = useMemo(() => stepHandlers(flow), [flow]);
  const drawn = useRef<FlowNode[]>([]);
  const looks = useMemo(() => describeSteps(graph, describeNodes(graph, problems)), [graph, problems]);
  const nodes = useMemo(() => {
    const carried = drag && {
      ...drag,
      ids: [...drag.ids.filter((id) => unitsOf(graph, [id]).length), ...unitsOf(graph, drag.ids)],
    };
    return flowNodes(graph, looks, selection, { drag: carried }, drawn.current);
  }, [graph, looks, selection, drag]);
  useLayoutEffect(() => {
    drawn.current = nodes;
  });
  return (
    <Sheet {...ELEMENTS} {...handlers} graph={graph} pane={pane} nodes={nodes}>
      <ViewportPortal>
        <FlowLines graph={graph} />
      </ViewportPortal>
    </Sheet>
  );
}

function Tools({ camera }: ChromeProps): ReactNode {
  useView((view) => view.selection);
  const { add, wire, otherwise, lane, earlier, later } = flowCommands;
  return (
    <>
      <CommandButton command={add} icon={Plus} />
      <CommandButton command={wire} icon={ShieldAlert} />
      <CommandButton command={otherwise} icon={Split} />
      <CommandButton command={lane} icon={Columns2} />
      <hr />
      <CommandButton command={earlier} icon={ArrowUp} />
      <CommandButton command={later} icon={ArrowDown} />
      <CommandButton command={camera.fit} icon={Maximize} />
    </>
  );
}

function Overlay({ graph }: ChromeProps): ReactNode {
  if ([...flowOf(graph).cards.values()].some(({ form }) => form !== "start" && form !== "filler")) return null;
  return (
    <div className="empty canvas-empty" data-rooted>
      <h3>This sequence has no steps</h3>
      <p>
        Type a command's name and press Enter, or drag one from the palette.
        <br />
        Keep typing: each new step follows the one that is selected.
      </p>
      <Button primary onClick={flowCommands.add.run}>
        Add the first step
      </Button>
    </div>
  );
}

/** A flowchart that reads from Start down to Done. */
export const flowView: CanvasView = {
  Drawing,
  Tools,
  Overlay,
  commands: commandsOfFlow,
  menu: menuOfFlow,
  surfaceHandlers: flowSurfaceHandlers,
  shownMarks: marksOfLatestRun,
};
