import type { Spot } from "@rehearse/bt-core";
import type { EditRules } from "../edits/edit-rules.ts";
import type { Placement } from "../edits/placement.ts";
import { centreOf } from "../model/boxes.ts";
import type { Graph } from "../model/graph.ts";
import type { Direction } from "../model/walk.ts";
import { flowOf } from "./flow-layout.ts";
import { stepChoices } from "./new-steps.ts";
import {
  changeStepType,
  copySteps,
  deleteSteps,
  disableSteps,
  duplicateSteps,
  extractSteps,
  insertStep,
  pasteSteps,
  wrapSteps,
} from "./step-edits.ts";
import { type Gap, gapBy } from "./steps.ts";

/** Without a gap, a step goes last. */
export function placementAt(gap: Gap | undefined): Placement {
  return { at: "slot", slot: { parent: gap?.owner ?? "", index: gap?.arm ?? 0 }, step: gap?.index ?? "last" };
}

function gapOf(placement: Placement): Gap | undefined {
  if (placement.at !== "slot" || typeof placement.step !== "number") return undefined;
  return { owner: placement.slot.parent, arm: placement.slot.index, index: placement.step };
}

const HEADINGS: Readonly<Record<Direction, Spot>> = {
  parent: { x: -1, y: 0 },
  child: { x: 1, y: 0 },
  previous: { x: 0, y: -1 },
  next: { x: 0, y: 1 },
};

/** The nearest card that way, and rather one in line than one that is nearer. */
function walk(graph: Graph, id: string, direction: Direction): string | undefined {
  const { boxes } = flowOf(graph);
  const own = boxes.get(id);
  if (!own) return undefined;
  const [from, heading] = [centreOf(own), HEADINGS[direction]];
  let best: { id: string; cost: number } | undefined;
  for (const [other, box] of boxes) {
    const [x, y] = [centreOf(box).x - from.x, centreOf(box).y - from.y];
    const [along, across] = [x * heading.x + y * heading.y, Math.abs(x * heading.y + y * heading.x)];
    const isUnder = box.x < own.x + own.width && own.x < box.x + box.width;
    const cost = along + (heading.x === 0 && isUnder ? 0 : 3 * across);
    if (along > own.height / 2 && cost < (best?.cost ?? Infinity)) best = { id: other, cost };
  }
  return best?.id;
}

export const FLOW_RULES: EditRules = {
  choices: stepChoices,
  placementBy: (graph, id) => placementAt(id === undefined ? undefined : gapBy(graph, id)),
  add: (graph, choice, placement) =>
    placement.at === "above"
      ? wrapSteps(graph, choice, placement.children)
      : insertStep(graph, choice, gapOf(placement)),
  copy: copySteps,
  paste: (graph, clip, placement) => pasteSteps(graph, clip, gapOf(placement)),
  duplicate: duplicateSteps,
  remove: deleteSteps,
  removeBranches: (graph, ids) => deleteSteps(graph, ids, true),
  disable: disableSteps,
  changeType: changeStepType,
  extract: (graph, head, id) => extractSteps(graph, [head], id),
  walk,
};
