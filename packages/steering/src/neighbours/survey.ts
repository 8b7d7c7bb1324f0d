// All that flocking asks of the neighbours of a batch of agents.
import type { Batch } from "@rehearse/bt-core";
import type { Whom } from "../bodies.ts";
import { crowd } from "./crowd.ts";
import { findAllPairs, findNeighbours } from "./pairs.ts";
import { counts, type Sum, sumX, sumY } from "./sums.ts";

/** Asking every body for half of its neighbours pays once this share of them want to know. */
const MUTUAL_SHARE = 0.4;

export interface Question {
  readonly batch: Pick<Batch, "slots" | "size">;
  /** By index in the batch. An agent is left out if it is not asked or its gap is NaN. */
  readonly asked: Uint8Array;
  readonly gaps: Float64Array;
  /** Whether the gaps may differ. */
  readonly varies: boolean;
  readonly whom: Whom;
}

/** Adds up the neighbours of each agent. The sums of bodies that were not asked mean nothing. The crowd must be current. */
export function takeSurvey(question: Question, sum: Sum): void {
  if (isMutual(question)) {
    for (const each of [sumX, sumY, counts]) each.fill(0, 0, crowd.grid.count);
    findAllPairs(question.gaps[0] as number, question.whom, (pairs) => sum(pairs, true));
  } else surveyEach(question, sum);
}

/** Whether one that asks heeds others that do not heed it. */
function anyUnheeded({ batch: { slots, size }, asked }: Question): boolean {
  const { tangible } = crowd.columns;
  for (let index = 0; index < size; index++)
    if (asked[index] !== 0 && tangible[slots[index] as number] === 0) return true;
  return false;
}

function enoughAsk({ batch: { size }, asked }: Question): boolean {
  let lacking = Math.max(2, Math.ceil(MUTUAL_SHARE * crowd.grid.count));
  for (let index = 0; index < size && lacking > 0; index++) if (asked[index] !== 0) lacking--;
  return lacking === 0;
}

/** Whether much of the crowd asks the same, and each that asks counts for the others in its turn. */
function isMutual(question: Question): boolean {
  const { grid, widest, allTangible } = crowd;
  if (question.varies || !grid.spans((question.gaps[0] as number) + 2 * widest)) return false;
  return enoughAsk(question) && (allTangible || question.whom === "kin" || !anyUnheeded(question));
}

function surveyEach({ batch, asked, gaps, whom }: Question, sum: Sum): void {
  for (let index = 0; index < batch.size; index++) {
    const place = crowd.places[batch.slots[index] as number] as number;
    const gap = gaps[index] as number;
    sumX[place] = sumY[place] = counts[place] = 0;
    if (asked[index] !== 0 && gap >= 0) sum(findNeighbours(place, gap, whom, 0), false);
  }
}
