import { clamp, type Spot } from "@rehearse/bt-core";
import { type ConnectionLineComponentProps, type EdgeProps, type HandleType, Position } from "@xyflow/react";
import { type CSSProperties, type ReactNode, useEffect } from "react";
import { notify } from "../../state/toasts.ts";
import { askToAdd, perform } from "../canvas-actions.ts";
import { openGraph, useCanvas } from "../canvas-store.ts";
import { placementUnder } from "../edits/placement.ts";
import { connect, cutWire, roomFault, wireFault } from "../edits/wire-edits.ts";
import { nodeAt } from "../model/boxes.ts";
import type { Graph, Wire } from "../model/graph.ts";
import { boxesOf } from "../model/layout.ts";
import type { FlowEdge, FlowNode } from "./flow-elements.ts";
import { useStatusRef } from "./live-status.ts";

/** From a parent's right to a child's left. One that must go back swings wide, so as to be seen beside the nodes. */
function curve(from: Spot, to: Spot): string {
  const run = to.x - from.x;
  const reach = run > 0 ? Math.max(run / 2, 12) : 70;
  const sag = run > 0 || Math.abs(to.y - from.y) > 60 ? 0 : 70;
  return `M${from.x},${from.y} C${from.x + reach},${from.y + sag} ${to.x - reach},${to.y + sag} ${to.x},${to.y}`;
}

/** React Flow ends a wire at the outside of its handle. */
const TO_CENTRE = 8;

export function WireLine({ sourceX, sourceY, targetX, targetY, data, selected }: EdgeProps<FlowEdge>): ReactNode {
  // A child in the hand can come closer than its tag is wide.
  const straight = clamp(targetX - sourceX - TO_CENTRE, 0, data?.straight ?? 0);
  const bend = curve({ x: sourceX - TO_CENTRE, y: sourceY }, { x: targetX - straight, y: targetY });
  const path = `${bend} H${targetX + TO_CENTRE}`;
  const statusRef = useStatusRef(data?.child ?? "");
  return (
    <g
      ref={data?.look === "sound" ? statusRef : undefined}
      className="wire"
      style={{ "--color": data?.color } as CSSProperties}
      data-muted={data?.isSilenced || undefined}
      data-parent={data?.parent}
      data-child={data?.child}
      data-index={data?.index}
      data-look={data?.look}
      data-selected={selected || undefined}
      data-target={data?.isTarget || undefined}
    >
      <path className="wire-reach" d={path} />
      <path className="wire-line" d={path} />
    </g>
  );
}

/** The wire at a point of the window, also under a node that is being dragged. */
export function wireAt(clientX: number, clientY: number): Wire | undefined {
  const path = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".wire-reach"));
  const { parent, child, index } = path?.parentElement?.dataset ?? {};
  return parent === undefined || child === undefined ? undefined : { parent, child, index: Number(index) };
}

/** A wire in the hand: the end that is fixed, and where the other is. */
interface Pull {
  readonly from: string;
  readonly side: HandleType;
  readonly to: Spot;
}

/** The whole of a node takes a wire, and so does a little around it. */
function endsOf(graph: Graph, { from, side, to }: Pull): { other: string; parent: string; child: string } | undefined {
  const other = nodeAt(boxesOf(graph), to, 18);
  if (other === undefined) return undefined;
  return side === "source" ? { other, parent: from, child: other } : { other, parent: other, child: from };
}

export function dropWire(graph: Graph, pull: Pull): void {
  const { from, side, to } = pull;
  const { heldWire } = useCanvas.getState();
  const ends = endsOf(graph, pull);
  if (ends) perform("wire", (now) => connect(now, ends.parent, ends.child, heldWire));
  else if (heldWire) perform("delete a wire", (now) => cutWire(now, heldWire));
  else if (side === "target") askToAdd(graph, { at: "above", children: [from] }, "", to);
  else {
    const fault = roomFault(graph, from);
    if (fault) notify(fault, "warning");
    else askToAdd(graph, placementUnder(graph, from, to), "", to);
  }
}

/** The wire that is being drawn. It turns red over a node that would refuse it. */
export function PulledWire(props: ConnectionLineComponentProps<FlowNode>): ReactNode {
  const { fromNode, fromHandle, fromPosition, fromX, fromY, toX, toY } = props;
  const graph = openGraph();
  const [start, to] = [
    { x: fromX, y: fromY },
    { x: toX, y: toY },
  ];
  const ends = graph && endsOf(graph, { from: fromNode.data.id, side: fromHandle.type, to });
  const isRefused = graph && ends && wireFault(graph, ends.parent, ends.child, useCanvas.getState().heldWire);
  const targetNode = isRefused ? undefined : ends?.other;
  useEffect(() => {
    useCanvas.setState({ targetNode });
    return () => useCanvas.setState({ targetNode: undefined });
  }, [targetNode]);
  return (
    <path
      className="wire-pulled"
      data-refused={(isRefused && ends.parent !== ends.child) || undefined}
      d={fromPosition === Position.Right ? curve(start, to) : curve(to, start)}
    />
  );
}
