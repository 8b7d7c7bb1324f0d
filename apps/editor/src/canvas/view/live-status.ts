// Live status goes straight to the DOM. It changes on every frame, which is too often to render a large graph.

import { clamp, coverageOf, type Readout, TICKS_PER_SECOND } from "@rehearse/bt-core";
import { useCallback, useEffect } from "react";
import { useDebug, useFindings } from "../../state/debug-store.ts";
import { useTrace } from "../../state/game-store.ts";
import { useCanvasMarks } from "../../state/marks-store.ts";
import { useView } from "../../state/view-store.ts";
import type { Graph } from "../model/graph.ts";
import { type Warmth, warmthOf } from "../model/heat.ts";
import { type Mark, marksOf, type NodeReadouts, readoutsOf } from "../model/marks.ts";
import type { CanvasView } from "./canvas-view.ts";

type LiveElement = HTMLElement | SVGElement;
type LiveRef = (element: LiveElement | null) => (() => void) | undefined;

/** One for each element that is mounted. */
const painters = new Set<() => void>();
let readouts: NodeReadouts | undefined;
let marks: ReadonlyMap<string, Mark> = new Map();

let warmths: ReadonlyMap<string, Warmth> | undefined;
/** The nodes that have breakpoints. */
let breaks: ReadonlySet<string> = new Set();
let untested: ReadonlySet<string> = new Set();
let changes: ReadonlyMap<string | undefined, string> = new Map();

/** What an element's `data-` attributes say. Reading them back from hundreds of elements would cost more than writing. */
type Painted = Record<string, string | undefined>;

function paint(id: string, element: LiveElement, painted: Painted): void {
  const write = (name: string, value: string | undefined): void => {
    if (painted[name] === value) return;
    painted[name] = value;
    if (value === undefined) delete element.dataset[name];
    else element.dataset[name] = value;
  };
  const mark = marks.get(id);
  write("status", mark?.status);
  write("old", mark && mark.ticksAgo >= TICKS_PER_SECOND ? "" : undefined);
  const warmth = warmths?.get(id);
  write("inside", mark?.inside);
  write("break", breaks.has(id) ? "" : undefined);
  if (warmth) element.style.setProperty("--heat", warmth.level.toFixed(2));
  write("untested", untested.has(id) ? "" : undefined);
  write("change", changes.get(id));
  write("heat", warmth?.text);
  write("unreached", warmth?.isUnreached ? "" : undefined);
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
  return useCallback(
    (element) => {
      const painted = { ...element?.dataset };
      return keepPainted(element, (target) => paint(id, target, painted));
    },
    [id],
  );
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
        const level = strength ? clamp(strength, 0, 1).toFixed(2) : "";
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
    const decorate = (): void => {
      const [{ heat }, { breakpoints, heat: isOn }] = [useFindings.getState(), useDebug.getState()];
      warmths = heat && isOn ? warmthOf(graph, heat) : undefined;
      breaks = new Set(
        breakpoints.flatMap((each) => (each.on !== "expression" && each.document === graph.key ? each.node : [])),
      );
      const { reached, changes: changed } = useCanvasMarks.getState();
      untested = new Set(reached && coverageOf(graph.project, graph.key, reached).unreached);
      changes = new Map(
        changed?.key === graph.key ? changed.all.toReversed().map(({ node, kind }) => [node, kind]) : [],
      );
      update();
    };
    decorate();
    const stops = [
      useTrace.subscribe(update),
      useCanvasMarks.subscribe(decorate),
      useFindings.subscribe(({ heat }, before) => heat !== before.heat && decorate()),
      useDebug.subscribe(({ breakpoints }, before) => breakpoints !== before.breakpoints && decorate()),
    ];
    return () => {
      for (const stop of stops) stop();
      marks = new Map();
      readouts = undefined;
    };
  }, [graph, trail, shown]);
}
