import type { EditRules } from "../../edits/edit-rules.ts";
import type { Graph } from "../../model/graph.ts";
import type { Direction } from "../../model/walk.ts";
import { chartChoices } from "../model/chart-choices.ts";
import { listedIn, targetOf } from "../model/parts.ts";
import { addToChart, duplicateInChart, pasteInChart, removeFromChart } from "./state-edits.ts";

/** Up and down go through a state's rows, transitions and states. Right goes inside, or along a bare transition. */
function walk(graph: Graph, id: string, direction: Direction): string | undefined {
  const parent = graph.above.get(id);
  if (direction === "parent") return parent;
  if (direction === "child") return listedIn(graph, id)[0] ?? targetOf(graph, id);
  const siblings = parent === undefined ? graph.tops : listedIn(graph, parent);
  const sibling = siblings[siblings.indexOf(id) + (direction === "next" ? 1 : -1)];
  if (sibling !== undefined || parent === undefined) return sibling;
  return direction === "next" ? walk(graph, parent, "next") : parent;
}

export const CHART_RULES: Partial<EditRules> = {
  choices: chartChoices,
  add: addToChart,
  paste: pasteInChart,
  duplicate: duplicateInChart,
  remove: (graph, ids) => removeFromChart(graph, ids, true),
  removeBranches: (graph, ids) => removeFromChart(graph, ids),
  walk,
};
