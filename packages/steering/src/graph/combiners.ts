// A behaviour adds its answer straight to the sums. So a combiner only says, before each child, how much that child
// counts and for which outputs. It is running while any child has an answer, which makes it a behaviour in its turn.
import { type BatchContext, field, type NodeDefinition } from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { defineBatched, STEERING } from "./answers.ts";
import { ASKED, MAY_PULL, MAY_TURN, mix, type Terms } from "./mix.ts";

type Combiner = BatchContext<SteeringHost, unknown, unknown>;

export const NO_ANSWER = "none of its branches has an answer";
const common = { usedIn: STEERING, group: "Combiners" };

/** The terms for a combiner's children, which start as its own. */
export function innerTerms(): Terms {
  const { size } = mix.batch;
  const { asked, weights, even, inner } = mix.terms;
  inner.even = even;
  inner.asked.set(asked.subarray(0, size));
  inner.weights.set(weights.subarray(0, size));
  return inner;
}

/** Ticks a child on some terms, and marks in `running` those for whom it has an answer. */
export function tickOn(terms: Terms, context: Combiner, child: number, running: Uint8Array): void {
  const { size } = context.batch;
  const outer = mix.terms;
  mix.terms = terms;
  mix.asked.set(terms.asked.subarray(0, size));
  mix.weights.set(terms.weights.subarray(0, size));
  context.tickChildForAll(child, terms.asked, terms.running);
  mix.terms = outer;
  addFlags(inFours(running, size), inFours(terms.running, size));
}

/** The last four may reach beyond the batch, where flags mean nothing. */
function inFours({ buffer, byteOffset }: Uint8Array, size: number): Int32Array {
  return new Int32Array(buffer, byteOffset, (size + 3) >> 2);
}

function addFlags(to: Int32Array, from: Int32Array): void {
  for (let at = 0; at < to.length; at++) (to[at] as number) |= from[at] as number;
}

/** A weight whose expression fails leaves out its child, and not the whole blend. */
function multiplyWeights({ weights: own, even }: Terms, { weights: outer }: Terms, size: number): void {
  if (even) own.fill((own[0] as number) * (outer[0] as number) || 0, 0, size);
  else for (let index = 0; index < size; index++) own[index] = (own[index] as number) * (outer[index] as number) || 0;
}

const blend = defineBatched("composite", {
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
  tickForAll(context, asked, running) {
    const outer = mix.terms;
    const inner = innerTerms();
    for (let child = 0; child < context.childCount; child++) {
      const varies = context.readForAll(asked, inner.weights, () => context.params.weights(child));
      inner.even = outer.even && !varies;
      multiplyWeights(inner, outer, context.batch.size);
      tickOn(inner, context, child, running);
    }
    return NO_ANSWER;
  },
  childReadout: ({ params }, child) => `× ${Number(params.weights(child).toFixed(2))}`,
});

/** One number that tells whether an agent's count of pulls, or of turns, has moved. No graph has this many nodes. */
const COUNT_BASE = 1 << 20;

const priority = defineBatched("composite", {
  ...common,
  type: "priority",
  help: "Takes the first child that has an answer. Moving and turning are decided apart, so a body that dodges can go on facing its target.",
  keywords: ["first", "fallback", "selector", "arbitrate"],
  tickForAll(context, _, running) {
    const { batch, pen } = context;
    const { pulls, turns } = mix;
    const inner = innerTerms();
    const { asked, spare: before } = inner;
    for (let child = 0; child < context.childCount; child++) {
      for (let index = 0; index < batch.size; index++) {
        before[index] = (pulls[index] as number) * COUNT_BASE + (turns[index] as number);
      }
      tickOn(inner, context, child, running);
      for (let index = 0; index < batch.size; index++) {
        if (inner.running[index] === 0) continue;
        const gained = (pulls[index] as number) * COUNT_BASE + (turns[index] as number) - (before[index] as number);
        // A test's stub has an answer that adds nothing, and it stands for both.
        const taken =
          (gained >= COUNT_BASE ? MAY_PULL : 0) | (gained % COUNT_BASE > 0 ? MAY_TURN : 0) || MAY_PULL | MAY_TURN;
        (asked[index] as number) &= ~taken;
        // A sketch shows the losers too.
        if (pen) pen.sayOf(child, taken & MAY_PULL ? "wins" : "turns");
        else if (asked[index] === ASKED) asked[index] = 0;
      }
    }
    return NO_ANSWER;
  },
});

const steeringSwitch = defineBatched("composite", {
  ...common,
  type: "steeringSwitch",
  title: "Switch",
  help: "Takes its first child while an expression holds, and its second while it does not.",
  label: "If {when}",
  keywords: ["if", "else", "condition", "choose"],
  childRoles: ["then", "else"],
  params: { when: field.expression("boolean", { default: true, help: "Such as distance(self, target) < 3." }) },
  tickForAll(context, asked, running) {
    const inner = innerTerms();
    const { spare: chosen } = inner;
    context.readForAll(asked, chosen, () => (context.params.when ? 0 : 1));
    for (let child = 0; child < context.childCount; child++) {
      for (let index = 0; index < context.batch.size; index++) {
        inner.asked[index] = chosen[index] === child ? (asked[index] as number) : 0;
      }
      tickOn(inner, context, child, running);
    }
    return "no branch that it takes has an answer";
  },
});

export const combiners: readonly NodeDefinition<SteeringHost>[] = [blend, priority, steeringSwitch];
