import { timeAt } from "@rehearse/bt-core";
import type { ReactNode } from "react";
import type { Graph } from "../canvas/model/graph.ts";
import { timeInWords, warmthOf } from "../canvas/model/heat.ts";
import { useDebug, useFindings } from "../state/debug-store.ts";

/** Says what the figures on the nodes mean, and what they add up to. */
export function HeatLegend({ graph }: { readonly graph: Graph }): ReactNode {
  const isOn = useDebug((state) => state.heat);
  const heat = useFindings((findings) => findings.heat);
  if (!isOn) return null;
  const unreached = heat ? [...warmthOf(graph, heat).values()].filter(({ isUnreached }) => isUnreached).length : 0;
  const total = heat?.uses.reduce((sum, use) => sum + (use.document === graph.key ? use.milliseconds : 0), 0) ?? 0;
  return (
    <p className="heat-legend soft" role="status" aria-label="Heat" aria-live="off">
      On each node: agents now, time per tick.{" "}
      {heat?.complete
        ? `Over ${timeAt(heat.ticks)}: ${timeInWords(total / heat.ticks)} in all, ${unreached} never reached (dashed).`
        : `Going through the recording: ${timeAt(heat?.ticks ?? 0)} so far…`}
    </p>
  );
}
