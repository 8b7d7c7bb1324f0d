import type { Document } from "@rehearse/bt-core";
import { CHART_RULES } from "../chart/edits/chart-rules.ts";
import { type Choice, choicesFor } from "../model/choices.ts";
import type { Graph } from "../model/graph.ts";
import { type Direction, walk } from "../model/walk.ts";
import { FLOW_RULES } from "../sequence/flow-rules.ts";
import { copyBranches, duplicate, pasteClip } from "./clips.ts";
import type { Edit, Refusal } from "./draft.ts";
import { extractSubtree } from "./extract.ts";
import { addNode, changeType, deleteBranches, deleteNodes, toggleDisabled } from "./node-edits.ts";
import { type Placement, placementBy } from "./placement.ts";

/** What the picker, the palette, the clipboard and the common commands do in one kind of graph. */
export interface EditRules {
  choices(graph: Graph): Choice[];
  /** Where a new or pasted node goes while this node is selected, or none. */
  placementBy(graph: Graph, id: string | undefined): Placement;
  add(graph: Graph, choice: Choice, placement: Placement): Edit | Refusal;
  copy(graph: Graph, ids: readonly string[]): Document;
  paste(graph: Graph, clip: Document, placement: Placement): Edit | Refusal;
  duplicate(graph: Graph, ids: readonly string[]): Edit | Refusal;
  remove(graph: Graph, ids: readonly string[]): Edit | Refusal;
  removeBranches(graph: Graph, ids: readonly string[]): Edit | Refusal;
  disable(graph: Graph, ids: readonly string[]): Edit | Refusal;
  changeType(graph: Graph, id: string, choice: Choice): Edit | Refusal;
  extract(graph: Graph, head: string, id: string): Edit | Refusal;
  /** Where an arrow key leads: left is "parent", right "child", up "previous" and down "next". */
  walk(graph: Graph, id: string, direction: Direction): string | undefined;
}

const TREE_RULES: EditRules = {
  choices: ({ project, key }) => choicesFor(project, key),
  placementBy,
  add: addNode,
  copy: copyBranches,
  paste: pasteClip,
  duplicate,
  remove: deleteNodes,
  removeBranches: deleteBranches,
  disable: toggleDisabled,
  changeType,
  extract: extractSubtree,
  walk,
};

/** By kind, where it differs from a tree. */
const OWN_RULES = new Map<string, Partial<EditRules>>([
  ["commands", FLOW_RULES],
  ["machine", CHART_RULES],
]);

export function rulesOf({ document }: Graph): EditRules {
  return { ...TREE_RULES, ...OWN_RULES.get(document.kind) };
}
