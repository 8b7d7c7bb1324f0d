// Live status goes straight to the DOM. It changes on every frame, which is too often to render a large graph.
import { TICKS_PER_SECOND } from "@rehearse/bt-core";
import { useCallback, useEffect } from "react";
import { useTrace } from "../../state/game-store.ts";
import { useView } from "../../state/view-store.ts";
import type { Graph } from "../model/graph.ts";
import { type Mark, marksOf } from "../model/marks.ts";

/** The elements that are mounted, with the node that each shows. */
const watchers = new Map<HTMLElement | SVGElement, string>();
let marks: ReadonlyMap<string, Mark> = new Map();

function write({ dataset }: HTMLElement | SVGElement, name: string, value: string | undefined): void {
  if (dataset[name] === value) return;
  if (value === undefined) delete dataset[name];
  else dataset[name] = value;
}

function paint(id: string, element: HTMLElement | SVGElement): void {
  const mark = marks.get(id);
  write(element, "status", mark?.status);
  write(element, "old", mark && mark.ticksAgo >= TICKS_PER_SECOND ? "" : undefined);
  write(element, "inside", mark?.inside);
}

export function markOf(id: string): Mark | undefined {
  return marks.get(id);
}

/** A ref for an element that carries a node's status as `data-status`. */
export function useStatusRef(id: string): (element: HTMLElement | SVGElement | null) => (() => void) | undefined {
  return useCallback(
    (element) => {
      if (!element) return undefined;
      watchers.set(element, id);
      paint(id, element);
      return () => void watchers.delete(element);
    },
    [id],
  );
}

export function useLiveStatus(graph: Graph): void {
  const trail = useView((view) => view.trail);
  useEffect(() => {
    const update = (): void => {
      marks = marksOf(graph, useTrace.getState().trace, trail);
      watchers.forEach(paint);
    };
    update();
    const stop = useTrace.subscribe(update);
    return () => {
      stop();
      marks = new Map();
    };
  }, [graph, trail]);
}
