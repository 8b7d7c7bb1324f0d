// A behaviour adds its answer straight to the sums. So a combiner only says, before each child, how much that child
// counts and for which outputs. It is running while any child has an answer, which makes it a behaviour in its turn.
import { type BranchContext, field, type NodeDefinition, ReadThroughNone, Status } from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { STEERING, steeringDefiners } from "./answers.ts";
import { mix } from "./mix.ts";

const { defineComposite } = steeringDefiners;

type Combiner = BranchContext<SteeringHost, unknown, unknown>;

const NO_ANSWER = "none of its branches has an answer";
const common = { usedIn: STEERING, group: "Combiners" };

/** A weight that reads through none leaves its child out, and not the whole blend. */
function weightOf(weights: (child: number) => number, child: number): number {
  try {
    return weights(child);
  } catch (thrown) {
    if (thrown instanceof ReadThroughNone) return 0;
    throw thrown;
  }
}

/** Ticks every child, with its weight if there are weights, and says whether any has an answer. */
export function tickAll({ childCount, tickChild }: Combiner, weights?: (child: number) => number): boolean {
  const { weight, mayPull, mayTurn } = mix;
  let answered = false;
  for (let child = 0; child < childCount; child++) {
    mix.weight = weights ? weight * weightOf(weights, child) : weight;
    mix.mayPull = mayPull;
    mix.mayTurn = mayTurn;
    if (tickChild(child) === Status.Running) answered = true;
  }
  return answered;
}

const blend = defineComposite({
  ...common,
  type: "blend",
  title: "Weighted blend",
  help: "Adds up the answers of its children, each times its weight.",
  keywords: ["mix", "sum", "add", "weights"],
  params: {
    weights: field.perChild(field.number({ default: 1, min: 0, max: 1000, slider: [0, 3], step: 0.05 }), {
      help: "How much each child counts. At 1, a behaviour alone can ask for the top speed.",
    }),
  },
  tick: (context) => (tickAll(context, context.params.weights) ? Status.Running : context.fail(NO_ANSWER)),
  childReadout: ({ params }, child) => `× ${Number(weightOf(params.weights, child).toFixed(2))}`,
});

const priority = defineComposite({
  ...common,
  type: "priority",
  help: "Takes the first child that has an answer. Moving and turning are decided apart, so a body that dodges can go on facing its target.",
  keywords: ["first", "fallback", "selector", "arbitrate"],
  tick({ childCount, tickChild, haltChild, pen, fail }) {
    const { weight } = mix;
    let { mayPull, mayTurn } = mix;
    let answered = false;
    for (let child = 0; child < childCount; child++) {
      // A sketch shows the losers too.
      if (!mayPull && !mayTurn && !pen) {
        haltChild(child);
        continue;
      }
      const { pulls, turns } = mix;
      mix.weight = weight;
      mix.mayPull = mayPull;
      mix.mayTurn = mayTurn;
      if (tickChild(child) !== Status.Running) continue;
      answered = true;
      mayPull &&= mix.pulls === pulls;
      mayTurn &&= mix.turns === turns;
      pen?.sayOf(child, mix.pulls === pulls ? "turns" : "wins");
    }
    return answered ? Status.Running : fail(NO_ANSWER);
  },
});

const steeringSwitch = defineComposite({
  ...common,
  type: "steeringSwitch",
  title: "Switch",
  help: "Takes its first child while an expression holds, and its second while it does not.",
  label: "If {when}",
  keywords: ["if", "else", "condition", "choose"],
  childRoles: ["then", "else"],
  params: { when: field.expression("boolean", { default: true, help: "Such as distance(self, target) < 3." }) },
  tick({ params, childCount, tickChild, haltChild, fail }) {
    const chosen = params.when ? 0 : 1;
    if (childCount > 1) haltChild(1 - chosen);
    if (chosen === childCount) return fail("its expression is false");
    return tickChild(chosen) === Status.Running ? Status.Running : fail("its chosen branch has no answer");
  },
});

export const combiners: readonly NodeDefinition<SteeringHost>[] = [blend, priority, steeringSwitch];
