// Behaviours that answer to the neighbours as a group. Each scales one of the sums of a survey.
import type { BatchContext, NodeDefinition } from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { addPull, cutOf, defineBatched, drawCircle, STEERING } from "../graph/answers.ts";
import { body, MAY_PULL, mix, numbers } from "../graph/mix.ts";
import { SUMS, Sum } from "../neighbours/survey.ts";
import { metres, whom } from "./fields.ts";

const common = { usedIn: STEERING, group: "Flocking" };
const NOBODY = "nobody is near";

type Flocker = BatchContext<SteeringHost, { whom: ReturnType<typeof whom> }, unknown>;

/** How a behaviour makes a pull of its neighbours. */
interface Method {
  readonly sum: number;
  /** The count without which it has no answer, and whether the sum is divided by it. */
  readonly count: number;
  readonly mean: boolean;
  /** The sum is also divided by the greater of the gap and the radius, each times this, unless that is 0. */
  readonly byGap: number;
  readonly byRadius: number;
}

const gaps = numbers();

function flock(context: Flocker, asked: Uint8Array, running: Uint8Array, readGap: () => number, method: Method): void {
  const varies = context.readForAll(asked, gaps, readGap);
  mix.survey.take(mix.crowd, { batch: context.batch, asked, gaps, varies, whom: context.params.whom });
  if (context.pen) drawCircle(context.pen, body.x, body.y, body.radius + (gaps[0] as number));
  answer(context, running, method);
}

function answer(
  { muted, pen, failFor }: Flocker,
  running: Uint8Array,
  { sum, count, mean, byGap, byRadius }: Method,
): void {
  const { slots, size } = mix.batch;
  const { asked, weights } = mix.terms;
  const [{ sums }, { places }, { radius }, { x, y, pulls }] = [mix.survey, mix.crowd, mix.columns, mix];
  const plain = !muted && !pen;
  for (let index = 0; index < size; index++) {
    const slot = slots[index] as number;
    const at = SUMS * (places[slot] as number);
    const counted = sums[at + count] as number;
    if (counted === 0 || asked[index] === 0) continue;
    const full = Math.max((gaps[index] as number) * byGap, (radius[slot] as number) * byRadius) || 1;
    const cut = cutOf(sums[at + sum] as number, sums[at + sum + 1] as number, mean ? full * counted : full);
    const pullX = (sums[at + sum] as number) * cut;
    const pullY = (sums[at + sum + 1] as number) * cut;
    const weight = weights[index] as number;
    // The usual case of `addPull`, on arrays that are already at hand.
    if (plain && (asked[index] as number) & MAY_PULL && weight !== 0) {
      (x[index] as number) += pullX * weight;
      (y[index] as number) += pullY * weight;
      (pulls[index] as number)++;
      running[index] = 1;
      continue;
    }
    const unheard = addPull(muted, pen, index, pullX, pullY);
    if (unheard === undefined) running[index] = 1;
    else failFor(index, unheard);
  }
}

const separation = defineBatched("action", {
  ...common,
  type: "separation",
  help: "Heads away from those that are too near, by how much they overlap the room that it wants. One that touches it gives a pull of 1, if the gap is at least its radius.",
  label: "Keep {gap} apart",
  keywords: ["separate", "spread", "overlap", "personal space", "boids"],
  params: { gap: metres(0.6, "The room that it wants between its body and another's."), whom: whom("anyone") },
  tickForAll(context, asked, running) {
    const method = { sum: Sum.Overlaps, count: Sum.Count, mean: false, byGap: 1, byRadius: 1 };
    flock(context, asked, running, () => context.params.gap, method);
    return NOBODY;
  },
});

const flockParams = { range: metres(3, "Those count whose bodies are this near to its own."), whom: whom("kin") };

const cohesion = defineBatched("action", {
  ...common,
  type: "cohesion",
  help: "Heads for the middle of its neighbours, the harder the further away that is: with a pull of 1 at its range.",
  label: "Keep together within {range}",
  keywords: ["gather", "group", "herd", "boids"],
  params: flockParams,
  tickForAll(context, asked, running) {
    const method = { sum: Sum.Offsets, count: Sum.Count, mean: true, byGap: 1, byRadius: 0 };
    flock(context, asked, running, () => context.params.range, method);
    return NOBODY;
  },
});

const flockAlignment = defineBatched("action", {
  ...common,
  type: "flockAlignment",
  help: "Heads the way that its neighbours are moving, the harder the more they agree. To turn the body to an angle, use Align.",
  label: "Go with the flock within {range}",
  keywords: ["align", "alignment", "herd", "heading", "boids"],
  params: flockParams,
  tickForAll(context, asked, running) {
    const method = { sum: Sum.Directions, count: Sum.Moving, mean: true, byGap: 0, byRadius: 0 };
    flock(context, asked, running, () => context.params.range, method);
    return "nobody near is moving";
  },
});

export const flockingBehaviours: readonly NodeDefinition<SteeringHost>[] = [separation, cohesion, flockAlignment];
