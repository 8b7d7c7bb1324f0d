// Live status goes straight to the DOM. It changes on every frame, which is too often to render a large graph.
import { type Readout, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { useCallback, useEffect } from "react";
import { useTrace } from "../../state/game-store.ts";
import { useView } from "../../state/view-store.ts";
import type { Graph } from "../model/graph.ts";
import { type Mark, marksOf, type NodeReadouts, readoutsOf } from "../model/marks.ts";
import type { CanvasView } from "./canvas-view.ts";

type LiveElement = HTMLElement | SVGElement;
type LiveRef = (element: LiveElement | null) => (() => void) | undefined;

/** One for each element that is mounted. */
const painters = new Set<() => void>();
let readouts: NodeReadouts | undefined;
let marks: ReadonlyMap<string, Mark> = new Map();

function write({ dataset }: LiveElement, name: string, value: string | undefined): void {
  if (dataset[name] === value) return;
  if (value === undefined) delete dataset[name];
  else dataset[name] = value;
}

function paint(id: string, element: LiveElement): void {
  const mark = marks.get(id);
  write(element, "status", mark?.status);
  write(element, "old", mark && mark.ticksAgo >= TICKS_PER_SECOND ? "" : undefined);
  write(element, "inside", mark?.inside);
}

export function markOf(id: string): Mark | undefined {
  return marks.get(id);
}

function keepPainted(element: LiveElement | null, draw: (element: LiveElement) => void): ReturnType<LiveRef> {
  if (!element) return undefined;
  const painter = (): void => draw(element);
  painters.add(painter);
  painter();
  return () => void painters.delete(painter);
}

/** A ref for an element that carries a node's status as `data-status`. */
export function useStatusRef(id: string): LiveRef {
  return useCallback((element) => keepPainted(element, (target) => paint(id, target)), [id]);
}

function keepWritten(element: LiveElement | null, textOf: () => string | undefined): ReturnType<LiveRef> {
  return keepPainted(element, (target) => {
    const text = textOf() ?? "";
    if (target.textContent !== text) target.textContent = text;
  });
}

/** A ref for an empty element, which takes the text of a readout. */
export function useReadoutRef(id: string, on: Readout["on"]): LiveRef {
  return useCallback((element) => keepWritten(element, () => readouts?.[on].get(id)?.text), [id, on]);
}

/** A ref for an empty element, which says why a node failed. */
export function useReasonRef(id: string): LiveRef {
  return useCallback((element) => keepWritten(element, () => marks.get(id)?.reason), [id]);
}

/** A ref for an element that carries a node's strength, from 0 to 1, as `--level`. */
export function useLevelRef(id: string): LiveRef {
  return useCallback(
    (element) =>
      keepPainted(element, ({ style }) => {
        const strength = readouts?.node.get(id)?.level;
        const level = strength ? Math.min(Math.max(strength, 0), 1).toFixed(2) : "";
        if (style.getPropertyValue("--level") !== level) style.setProperty("--level", level);
      }),
    [id],
  );
}

export function useLiveStatus(graph: Graph, shown: CanvasView["shownMarks"]): void {
  const trail = useView((view) => view.trail);
  useEffect(() => {
    const update = (): void => {
      const { trace } = useTrace.getState();
      marks = marksOf(graph, trace, trail);
      if (shown) marks = shown(graph, marks);
      readouts = readoutsOf(graph, trace, trail);
      for (const painter of painters) painter();
    };
    update();
    const stop = useTrace.subscribe(update);
    return () => {
      stop();
      marks = new Map();
      readouts = undefined;
    };
  }, [graph, trail, shown]);
}
