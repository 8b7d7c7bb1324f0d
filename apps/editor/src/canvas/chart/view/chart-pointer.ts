// The mouse on the statechart. Elements say what they are by `data-node-id`, and handles by `data-grip`.

import { partOf, type Spot } from "@rehearse/bt-core";
import type { DOMAttributes, DragEvent, PointerEvent as ReactPointerEvent } from "react";
import { isTyping } from "../../../commands/commands.ts";
import { selectNodes } from "../../../state/view-store.ts";
import { activate, add } from "../../canvas-actions.ts";
import { openGraph, selectionIn, useCanvas } from "../../canvas-store.ts";
import type { Graph } from "../../model/graph.ts";
import type { Projector } from "../../view/canvas-view.ts";
import { spotOf } from "../../view/pointer.ts";
import { addPlainState } from "../chart-actions.ts";
import { showGesture } from "../chart-store.ts";
import { chartOf, stateAt } from "../model/chart.ts";
import { stateAround } from "../model/parts.ts";
import { connecting, type Dragging, landingAt, movingRows, movingShapes, reconnecting, sweeping } from "./gestures.ts";

const DRAG_PIXELS = 4;

function nodeIdOf(target: EventTarget): string | undefined {
  const element = (target as Element).closest<HTMLElement>("[data-node-id], [data-arrow]");
  return element?.dataset.nodeId ?? element?.dataset.arrow;
}

/** Whether the pointer is on the empty room in a group, or on the bare canvas. */
function isOnFloor(target: EventTarget): boolean {
  return (target as Element).matches(".react-flow__pane, [data-role=group]");
}

/** Follows the pointer until it is let go. Escape, or a change of the document, ends the drag with nothing done. */
function follow(flow: Projector, down: ReactPointerEvent, begin: () => Dragging, click: () => void): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const stored = openGraph()?.document;
  let dragging: Dragging | undefined;
  const end = (): void => {
    listening.abort();
    showGesture({});
  };
  const at = (event: PointerEvent): ReturnType<Dragging> | undefined => {
    if (openGraph()?.document !== stored) return void end();
    const isFar = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >= DRAG_PIXELS;
    dragging ??= isFar ? begin() : undefined;
    return dragging?.({ ...spotOf(flow, event), altKey: event.altKey });
  };
  const onUp = (event: PointerEvent): void => {
    const last = at(event);
    end();
    if (dragging) last?.drop?.();
    else click();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    end();
  };
  addEventListener("pointermove", (event) => showGesture(at(event) ?? {}), options);
  addEventListener("pointerup", onUp, options);
  addEventListener("pointercancel", end, options);
  addEventListener("keydown", onKey, options);
}

function draggingOf(graph: Graph, id: string, target: Element, start: Spot): Dragging {
  const grip = target.closest<HTMLElement>("[data-grip]")?.dataset.grip;
  if (grip === "connect") return connecting(graph, id, start);
  if (grip === "source" || grip === "target") return reconnecting(graph, id, grip);
  if (!selectionIn(graph).includes(id)) selectNodes([id]);
  return chartOf(graph).shapes.has(id) ? movingShapes(graph, id, start) : movingRows(graph, id);
}

function onPointerDown(flow: Projector, event: ReactPointerEvent): void {
  const graph = openGraph();
  const target = event.target as Element;
  // While Space is held the pane is "draggable", and a drag pans.
  const isOurs = target.closest(".react-flow__pane:not(.draggable)") && !isTyping(target);
  if (!graph || event.button !== 0 || !isOurs) return;
  const [id, start] = [nodeIdOf(target), spotOf(flow, event)];
  const kept = event.shiftKey || event.ctrlKey || event.metaKey ? selectionIn(graph) : [];
  const isRoot = id === graph.shape.root;
  const click = (): void => {
    const others = kept.filter((each) => each !== id);
    const isNothing = id === undefined || (isRoot && isOnFloor(target));
    selectNodes(isNothing || others.length < kept.length ? others : [...others, id]);
  };
  const sweeps = id === undefined || isOnFloor(target) || (isRoot && !target.closest("[data-grip]"));
  follow(flow, event, () => (sweeps ? sweeping(graph, start, kept) : draggingOf(graph, id, target, start)), click);
}

function dropFromPalette(flow: Projector, event: DragEvent, drops: boolean): void {
  const graph = openGraph();
  const { carried } = useCanvas.getState();
  if (!graph || !carried) return;
  event.preventDefault();
  const spot = spotOf(flow, event);
  const landing = landingAt(graph, spot);
  const isForState = landing && partOf(carried.type) !== "activity";
  const shown = isForState ? { target: stateAround(graph, landing.slot.parent) } : landing;
  showGesture(drops ? {} : (shown ?? {}));
  if (drops) add(carried, landing ? { at: "slot", slot: landing.slot, spot } : { at: "free" });
}

export function chartHandlers(flow: Projector): DOMAttributes<HTMLDivElement> {
  return {
    onPointerDown: (event) => onPointerDown(flow, event),
    onPointerOver: ({ target, buttons }) =>
      useCanvas.setState({ hovered: buttons || isOnFloor(target) ? undefined : nodeIdOf(target) }),
    onPointerLeave: () => useCanvas.setState({ hovered: undefined }),
    onDoubleClick: (event) => {
      const graph = openGraph();
      const [id, spot] = [nodeIdOf(event.target), spotOf(flow, event)];
      if (!graph) return;
      const group = stateAt(graph, spot)?.id ?? graph.shape.root;
      if (isOnFloor(event.target)) addPlainState(graph, group === undefined ? undefined : { group, spot });
      else if (id !== undefined) activate(graph, id);
    },
    onContextMenuCapture: ({ target }) => {
      const [graph, id] = [openGraph(), nodeIdOf(target)];
      if (!graph || id === undefined || (id === graph.shape.root && isOnFloor(target))) selectNodes([]);
      else if (!selectionIn(graph).includes(id)) selectNodes([id]);
    },
    onDragEnter: (event) => dropFromPalette(flow, event, false),
    onDragOver: (event) => dropFromPalette(flow, event, false),
    onDragLeave: ({ currentTarget, relatedTarget }) => {
      if (!currentTarget.contains(relatedTarget as Node | null)) showGesture({});
    },
    onDrop: (event) => dropFromPalette(flow, event, true),
  };
}
