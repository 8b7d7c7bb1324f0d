import { ViewportPortal } from "@xyflow/react";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { useTrace } from "../../../state/game-store.ts";
import { useProject } from "../../../state/project-store.ts";
import { isOnTrail } from "../../../state/trail.ts";
import { useView } from "../../../state/view-store.ts";
import { useCanvas } from "../../canvas-store.ts";
import { branchesOf, type Graph } from "../../model/graph.ts";
import type { DrawingProps } from "../../view/canvas-view.ts";
import { Sheet } from "../../view/sheet.tsx";
import { askAboutNew } from "../chart-actions.ts";
import { useGesture } from "../chart-store.ts";
import { previewOf } from "../edits/moves.ts";
import { arrowsOf } from "../model/arrows.ts";
import { chartOf } from "../model/chart.ts";
import { ArrowLine, PulledArrow } from "./arrow-lines.tsx";
import { type Look, looksOf } from "./looks.ts";
import { placed, type Shown, SteadyShape } from "./shape-box.tsx";

/** It changes seldom, unlike the rest of a trace, so it can be rendered from. */
function useLastTransition({ key }: Graph): string | undefined {
  const trail = useView((view) => view.trail);
  return useTrace(({ trace }) => {
    const own = trace?.transitions.filter((each) => each.document === key && isOnTrail(each, trail, trace));
    return own?.toSorted((a, b) => a.tick - b.tick).at(-1)?.node;
  });
}

function GestureMarks(): ReactNode {
  const { pull, marquee, insertion } = useGesture();
  return (
    <>
      <svg className="chart-lines" data-over aria-hidden>
        {pull && <PulledArrow {...pull} />}
      </svg>
      {marquee && <div className="chart-marquee" style={placed(marquee)} />}
      {insertion && <div className="chart-insertion" style={placed(insertion)} />}
    </>
  );
}

function Picture({ graph }: { readonly graph: Graph }): ReactNode {
  const problems = useProject((state) => state.problems);
  const selection = new Set(useView((view) => view.selection));
  const move = useGesture((gesture) => gesture.move);
  const target = useGesture((gesture) => gesture.target);
  const last = useLastTransition(graph);
  const looks = useMemo(() => looksOf(graph, problems), [graph, problems]);
  const chart = useMemo(() => (move ? previewOf(graph, move) : chartOf(graph)), [graph, move]);
  const arrows = useMemo(() => arrowsOf(graph, chart), [graph, chart]);
  const lifted = new Set(move && branchesOf(graph, move.ids));
  const shown = (id: string): Shown => ({
    ...(looks.get(id) as Look),
    isSelected: selection.has(id),
    isTarget: id === target,
  });
  return (
    <div className="chart" data-busy={move !== undefined || target !== undefined || undefined}>
      {[...chart.shapes.values()].map((shape) => (
        <SteadyShape
          key={shape.id}
          shape={shape}
          shown={shown(shape.id)}
          rows={shape.panel.rows.map(({ id, kind }) => (kind === "node" ? shown(id) : undefined))}
          isLifted={lifted.has(shape.id)}
          isLast={shape.id === last}
        />
      ))}
      <svg className="chart-lines" aria-hidden>
        {arrows.map((arrow) => (
          <ArrowLine
            key={arrow.id}
            arrow={arrow}
            idle={looks.get(arrow.id)?.idle}
            isSelected={selection.has(arrow.id)}
            isLast={arrow.id === last}
          />
        ))}
      </svg>
      <GestureMarks />
    </div>
  );
}

/** React Flow gives the camera and the backdrop. Boxes in boxes and their arrows are drawn and handled here. */
export function ChartDrawing({ graph, pane }: DrawingProps): ReactNode {
  useLayoutEffect(
    () => useCanvas.subscribe(({ added }, before) => added && added !== before.added && askAboutNew(added.id)),
    [],
  );
  return (
    <Sheet graph={graph} pane={pane} selectionOnDrag={false}>
      <ViewportPortal>
        <Picture graph={graph} />
      </ViewportPortal>
    </Sheet>
  );
}
