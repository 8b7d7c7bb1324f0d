// All that a shape shows but its place, as plain data.
import { isError, type NodeFamily, type Problem } from "@rehearse/bt-core";
import { type Graph, nodeOf, typeOf } from "../../model/graph.ts";
import { idleOf, problemsByNode } from "../../view/flow-elements.ts";
import { chartOf } from "../model/chart.ts";
import { isFromAny } from "../model/links.ts";
import { isInitial, isParallel, isTransition, leadsNowhere, partIn, priorityOf } from "../model/parts.ts";

export interface Look {
  readonly id: string;
  readonly type: string;
  readonly family: NodeFamily | undefined;
  readonly part: string;
  readonly idle: string | undefined;
  readonly problems: number;
  readonly severity: Problem["severity"] | undefined;
  readonly priority: number | undefined;
  readonly isInitial: boolean;
  readonly isRegion: boolean;
  readonly isFromAny: boolean;
}

/** For every shape and row. */
export function looksOf(graph: Graph, problems: readonly Problem[]): Map<string, Look> {
  const { shapes, links } = chartOf(graph);
  const byNode = problemsByNode(graph, problems);
  const fromAny = new Set(links.filter(isFromAny).map(({ id }) => id));
  const lookOf = (id: string): Look => {
    const [own, part] = [byNode.get(id), partIn(graph, id)];
    return {
      id,
      part,
      type: nodeOf(graph, id).type,
      family: typeOf(graph, id)?.family,
      idle: idleOf(graph, id) ?? (leadsNowhere(graph, id) ? "absent" : undefined),
      problems: own?.length ?? 0,
      severity: own && (own.some(isError) ? "error" : "warning"),
      priority: isTransition(graph, id) ? priorityOf(graph, id) : undefined,
      isInitial: isInitial(graph, id),
      isRegion: part === "state" && isParallel(graph, graph.above.get(id)),
      isFromAny: fromAny.has(id),
    };
  };
  const ids = [...shapes.values()].flatMap(({ id, panel }) => [id, ...panel.rows.map((row) => row.id)]);
  return new Map([...new Set(ids)].map((id) => [id, lookOf(id)]));
}
