import { Draft } from "../../edits/draft.ts";
import { type Graph, readGraph, storedSpot } from "../../model/graph.ts";
import { isAutomatic } from "../../model/layout.ts";
import { chartOf } from "../model/chart.ts";

/**
 * A draft in which all that is in sight has its place stored, so that an edit moves nothing else. An automatic chart
 * stays so, unless the edit places something by hand.
 */
export function steadyDraft(graph: Graph, byHand = false): Draft {
  const draft = new Draft(graph);
  if (!byHand && isAutomatic(graph)) return draft;
  for (const { id, box, role } of chartOf(graph).shapes.values()) {
    const stored = storedSpot(graph, id);
    // A group follows what is in it, so its own entry is not kept up: that would only lengthen every diff.
    const isKept = stored && (role === "group" || (stored.x === box.x && stored.y === box.y));
    if (!isKept && id !== graph.shape.root && graph.shape.nodes.has(id)) draft.put(id, box);
  }
  return draft;
}

/** The same, for an edit that is shared with other kinds of graph and makes its own draft. */
export function steadied(graph: Graph): Graph {
  return isAutomatic(graph) ? graph : readGraph(graph.project, steadyDraft(graph).finish().document, graph.folded);
}
