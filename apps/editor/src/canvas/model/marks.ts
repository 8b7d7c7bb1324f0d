import type { Readout, Trace, TracedNode } from "@rehearse/bt-core";
import { isOnTrail } from "../../state/trail.ts";
import type { CallSite } from "../../state/view-store.ts";
import { labelOf } from "./cards.ts";
import { childrenOf, type Graph, shownAs } from "./graph.ts";

/** What the canvas shows of one node's part in a trace. */
export interface Mark {
  readonly status: TracedNode["status"];
  readonly reason: string | undefined;
  readonly ticksAgo: number;
  /** For a folded node: the labels of the leaves that run inside it. */
  readonly inside?: string;
}

/** Where several calls run the same node, one that is running wins, and otherwise the latest. */
export function marksOf(graph: Graph, trace: Trace | undefined, trail: readonly CallSite[]): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  if (!trace) return marks;
  for (const traced of trace.nodes) {
    const { document, node, status, reason, tick } = traced;
    if (document !== graph.key || !graph.nodes.has(node) || !isOnTrail(traced, trail, trace)) continue;
    const ticksAgo = trace.tick - 1 - tick;
    const other = marks.get(node);
    if (!other || status === "running" || (other.status !== "running" && ticksAgo < other.ticksAgo)) {
      marks.set(node, { status, reason, ticksAgo });
    }
  }
  if (graph.folded.size === 0) return marks;
  const runs = (id: string): boolean => marks.get(id)?.status === "running";
  for (const id of marks.keys()) {
    const cover = runs(id) && !childrenOf(graph, id).some(runs) ? shownAs(graph, id) : id;
    const mark = marks.get(cover);
    if (cover === id || !mark) continue;
    marks.set(cover, { ...mark, inside: [mark.inside, labelOf(graph, id)].filter(Boolean).join(", ") });
  }
  return marks;
}

export type NodeReadouts = Readonly<Record<Readout["on"], ReadonlyMap<string, Readout>>>;

/** Where several calls run the same node, one that is running wins. */
export function readoutsOf(graph: Graph, trace: Trace | undefined, trail: readonly CallSite[]): NodeReadouts {
  const found = { node: new Map<string, Readout>(), wire: new Map<string, Readout>() };
  if (!trace) return found;
  for (const readout of trace.readouts) {
    const { document, node, on, running } = readout;
    if (document !== graph.key || !isOnTrail(readout, trail, trace)) continue;
    if (running || !found[on].has(node)) found[on].set(node, readout);
  }
  return found;
}
