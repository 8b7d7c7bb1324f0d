// What the mouse does in a flow. Whatever is dropped goes to the nearest arrow.

import type { Spot } from "@rehearse/bt-core";
import type { ReactFlowProps } from "@xyflow/react";
import type { DOMAttributes, DragEvent } from "react";
import { create } from "zustand";
import { selectNodes, useView } from "../../state/view-store.ts";
import { add, perform } from "../canvas-actions.ts";
import { openGraph, useCanvas } from "../canvas-store.ts";
import type { Graph } from "../model/graph.ts";
import type { Projector } from "../view/canvas-view.ts";
import type { FlowNode } from "../view/flow-elements.ts";
import { cardHandlers, pointOf, spotOf } from "../view/pointer.ts";
import { askToInsert } from "./flow-commands.ts";
import { flowOf } from "./flow-layout.ts";
import { placementAt } from "./flow-rules.ts";
import { canMove, moveSteps, unitsOf } from "./step-edits.ts";
import type { Gap } from "./steps.ts";

/** The gap on which a drop would land. */
export const useAim = create<{ readonly gap?: Gap }>(() => ({}));

/** A step that is let go further than this from every arrow goes back. */
const REACH = 130;

function nearestGap(graph: Graph, to: Spot, reach = Infinity, units?: readonly string[]): Gap | undefined {
  let best: { gap?: Gap; distance: number } = { distance: reach };
  for (const { gap, spot } of flowOf(graph).pluses) {
    const distance = Math.hypot(spot.x - to.x, spot.y - to.y);
    if (distance < best.distance && (!units || canMove(graph, units, gap))) best = { gap, distance };
  }
  return best.gap;
}

export function stepHandlers(flow: Projector): ReactFlowProps<FlowNode> {
  return {
    ...cardHandlers,
    onPaneClick: () => selectNodes([]),
    onNodeDrag: (event, { data, position }) => {
      const graph = openGraph();
      const from = graph && flowOf(graph).boxes.get(data.id);
      const { ids } = useCanvas.getState().drag ?? {};
      if (!graph || !from || !ids) return;
      useCanvas.setState({ drag: { ids, by: { x: position.x - from.x, y: position.y - from.y } } });
      useAim.setState({ gap: nearestGap(graph, spotOf(flow, pointOf(event)), REACH, unitsOf(graph, ids)) });
    },
    onNodeDragStop: () => {
      const [{ drag }, { gap }] = [useCanvas.getState(), useAim.getState()];
      useCanvas.setState({ drag: undefined });
      useAim.setState({ gap: undefined });
      if (drag && gap) perform("move", (graph) => moveSteps(graph, drag.ids, gap));
    },
  };
}

export function flowSurfaceHandlers(flow: Projector): DOMAttributes<HTMLDivElement> {
  const aim = (event: DragEvent): void => {
    const graph = openGraph();
    if (!graph || !useCanvas.getState().carried) return;
    event.preventDefault();
    useAim.setState({ gap: nearestGap(graph, spotOf(flow, event)) });
  };
  return {
    onDoubleClick: (event) => {
      const graph = openGraph();
      if (graph && (event.target as Element).matches(".react-flow__pane"))
        askToInsert(graph, nearestGap(graph, spotOf(flow, event)));
    },
    onContextMenuCapture: ({ target }) => {
      const id = (target as Element).closest<HTMLElement>("[data-node-id]")?.dataset.nodeId;
      if (id === undefined || !useView.getState().selection.includes(id)) selectNodes(id === undefined ? [] : [id]);
    },
    onDragEnter: aim,
    onDragOver: aim,
    onDragLeave: ({ currentTarget, relatedTarget }) => {
      if (!currentTarget.contains(relatedTarget as Node | null)) useAim.setState({ gap: undefined });
    },
    onDrop: (event) => {
      aim(event);
      const [{ carried }, { gap }] = [useCanvas.getState(), useAim.getState()];
      useAim.setState({ gap: undefined });
      if (carried) add(carried, placementAt(gap));
    },
  };
}
