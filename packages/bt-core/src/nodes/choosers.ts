// Composites that choose the order of their children, by score or by chance.
import { Status } from "../basics/status.ts";
import { field } from "../fields/builders.ts";
import { haltAllBut, keptChild } from "./composites.ts";
import type { BranchContext } from "./context.ts";
import { defineComposite, type NodeDefinition } from "./define.ts";
import type { Host } from "./host.ts";
import { NO_CHILD, type PerChildMemory, remember } from "./memory.ts";

function bestChild(scores: PerChildMemory, childCount: number): number {
  let best = NO_CHILD;
  let bestScore = 0;
  for (let child = 0; child < childCount; child++) {
    if (scores.get(child) > bestScore) {
      best = child;
      bestScore = scores.get(child);
    }
  }
  return best;
}

/** A small score keeps its digits, since only 0 rules a child out. */
function briefly(score: number): string {
  return String(Number(Math.abs(score) < 1 ? score.toPrecision(2) : score.toFixed(2)));
}

const utilitySelector = defineComposite({
  type: "utilitySelector",
  help: "Scores its children on every tick and runs the best, or the next best if that fails. A score of 0 or less rules a child out, and the earlier child wins a tie.",
  keywords: ["score", "best"],
  params: {
    scores: field.perChild(field.number({ default: 1, slider: [0, 1], step: 0.01 }), {
      help: "How much each child is worth doing now.",
    }),
    inertia: field.number({
      default: 0.1,
      min: 0,
      slider: [0, 1],
      step: 0.01,
      help: "Added to the running child's score, so that close scores do not make it dither.",
    }),
  },
  memory: { scores: remember.perChild() },
  tick(context) {
    const { params, memory, childCount, tickChild, isRunning } = context;
    // Between two decisions the last scores stand, by which the running child is the best that has not failed.
    for (let child = keptChild(context) === NO_CHILD ? 0 : childCount; child < childCount; child++) {
      const score = params.scores(child);
      memory.scores.set(child, score > 0 && isRunning(child) ? score + params.inertia : score);
    }
    for (;;) {
      const child = bestChild(memory.scores, childCount);
      if (child === NO_CHILD) return context.fail("every child failed or scored 0");
      const status = tickChild(child);
      if (status === Status.Running) haltAllBut(context, child);
      if (status !== Status.Failure) return status;
      memory.scores.set(child, 0);
    }
  },
  childReadout({ params, isRunning }, child) {
    const score = params.scores(child);
    const bonus = score > 0 && isRunning(child) ? params.inertia : 0;
    return bonus > 0 ? `${briefly(score)} + ${briefly(bonus)}` : briefly(score);
  },
});

const drawMemory = { current: remember.child(), tried: remember.perChild() };

type DrawContext = BranchContext<Host, unknown, typeof drawMemory>;

/** A weight such as 1 / distance can be infinite, and must then win the draw. */
const HEAVIEST = 1e300;

/** Each untried child in turn takes over the pick with its share of the weight so far, which is a fair draw. */
function drawChild({ memory, childCount, random }: DrawContext, weightOf: (child: number) => number): number {
  let drawn = NO_CHILD;
  let total = 0;
  for (let child = 0; child < childCount; child++) {
    const weight = memory.tried.get(child) === 0 ? Math.min(weightOf(child), HEAVIEST) : 0;
    if (!(weight > 0)) continue;
    total += weight;
    if (random() * total < weight) drawn = child;
  }
  return drawn;
}

function tickInDrawnOrder(context: DrawContext, goesOnAfter: Status, weightOf: (child: number) => number): Status {
  const { memory } = context;
  for (;;) {
    if (memory.current === NO_CHILD) memory.current = drawChild(context, weightOf);
    if (memory.current === NO_CHILD) return goesOnAfter;
    const status = context.tickChild(memory.current);
    if (status !== goesOnAfter) return status;
    memory.tried.set(memory.current, 1);
    memory.current = NO_CHILD;
  }
}

const evenly = (): number => 1;

const randomSelector = defineComposite({
  type: "randomSelector",
  help: "Tries its children in a random order, each at most once, until one succeeds.",
  keywords: ["chance", "lotto"],
  memory: drawMemory,
  tick: (context) => tickInDrawnOrder(context, Status.Failure, evenly),
});

const weightedSelector = defineComposite({
  type: "weightedSelector",
  help: "Draws a child with a chance in proportion to its weight. If that fails, it draws among the rest. A weight of 0 is never drawn.",
  keywords: ["chance", "probability", "random"],
  params: {
    weights: field.perChild(field.number({ default: 1, min: 0, slider: [0, 10], step: 0.1 }), {
      help: "Each child's share of the chance.",
    }),
  },
  memory: drawMemory,
  tick: (context) => tickInDrawnOrder(context, Status.Failure, context.params.weights),
});

const shuffledSequence = defineComposite({
  type: "shuffledSequence",
  help: "Runs every child once, in a new random order each time, until one fails.",
  keywords: ["random"],
  memory: drawMemory,
  tick: (context) => tickInDrawnOrder(context, Status.Success, evenly),
});

export const choosers: readonly NodeDefinition[] = [
  utilitySelector,
  randomSelector,
  weightedSelector,
  shuffledSequence,
];
