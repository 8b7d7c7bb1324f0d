import type { Heat } from "@rehearse/bt-core";
import type { Graph } from "./graph.ts";

/** What the heat view shows on one node. */
export interface Warmth {
  readonly text: string;
  /** Its agents as a share of those in the fullest node. */
  readonly level: number;
  readonly isUnreached: boolean;
}

export function timeInWords(milliseconds: number): string {
  if (milliseconds >= 1) return `${milliseconds.toFixed(1)}\u00a0ms`;
  return milliseconds < 0.001 ? "<1\u00a0µs" : `${Math.round(milliseconds * 1000)}\u00a0µs`;
}

/** A node counts as never reached only once the whole recording has been gone through. */
export function warmthOf(graph: Graph, { agents, uses, ticks, complete }: Heat): Map<string, Warmth> {
  const counts = new Map<string, number>();
  for (const { document, node, count } of agents)
    if (document === graph.key) counts.set(node, (counts.get(node) ?? 0) + count);
  const used = new Map(uses.filter(({ document }) => document === graph.key).map((use) => [use.node, use]));
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 1);
  return new Map(
    [...graph.shape.live].map((id) => {
      const [count = 0, use] = [counts.get(id), used.get(id)];
      const isUnreached = complete && count === 0 && !use;
      const parts = [count > 0 && `${count} in it`, use && timeInWords(use.milliseconds / ticks)];
      return [
        id,
        { text: isUnreached ? "never reached" : parts.filter(Boolean).join(" · "), level: count / most, isUnreached },
      ];
    }),
  );
}
