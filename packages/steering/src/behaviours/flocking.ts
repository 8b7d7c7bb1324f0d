// Behaviours that answer to the neighbours as a group. Each scales one sum over them.
import { type NodeDefinition, vectorLength } from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { addPulls, type BatchSteerer, cutOf, defineBatched, drawCircle, pulls, STEERING } from "../graph/answers.ts";
import { body, mix } from "../graph/mix.ts";
import { crowd } from "../neighbours/crowd.ts";
import {
  blockings,
  counts,
  directions,
  offsets,
  overlaps,
  type Sum,
  sumX,
  sumY,
  wishX,
  wishY,
} from "../neighbours/sums.ts";
import { takeSurvey } from "../neighbours/survey.ts";
import { numbers } from "../scratch.ts";
import { metres, whom } from "./fields.ts";

const common = { usedIn: STEERING, group: "Flocking" };
const NOBODY = "nobody is near";

type Flocker = BatchSteerer<{ whom: ReturnType<typeof whom> }>;

/** How a behaviour makes a pull of its neighbours. */
interface Method {
  readonly sum: Sum;
  /** Whether the sum is divided by the number of those that added to it. */
  readonly mean: boolean;
  /** The sum is also divided by the greater of the gap and the radius, each times this, unless that is 0. */
  readonly byGap: number;
  readonly byRadius: number;
}

const gaps = numbers();

function flock(context: Flocker, asked: Uint8Array, running: Uint8Array, readGap: () => number, method: Method): void {
  const varies = context.readForAll(asked, gaps, readGap);
  mix.sortCrowd();
  takeSurvey({ batch: context.batch, asked, gaps, varies, whom: context.params.whom }, method.sum);
  if (context.pen) drawCircle(context.pen, body.x, body.y, body.radius + (gaps[0] as number));
  scaleSums(method);
  addPulls(context, running);
}

function scaleSums({ mean, byGap, byRadius }: Method): void {
  for (let index = 0, { size } = mix.batch; index < size; index++) {
    const place = crowd.places[mix.slots[index] as number] as number;
    const x = sumX[place] as number;
    const y = sumY[place] as number;
    const counted = counts[place] as number;
    const ofGap = (gaps[index] as number) * byGap;
    const ofRadius = byRadius === 0 ? 0 : (crowd.radius[place] as number) * byRadius;
    // With Math.max, this loop takes twice as long.
    const full = ofRadius > ofGap ? ofRadius : ofGap > 0 ? ofGap : 1;
    const cut = cutOf(x, y, mean === true ? full * counted : full);
    pulls.x[index] = x * cut;
    pulls.y[index] = y * cut;
    pulls.given[index] = counted;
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
    const method = { sum: overlaps, mean: false, byGap: 1, byRadius: 1 };
    flock(context, asked, running, () => context.params.gap, method);
    return NOBODY;
  },
});

/** The sums of the behaviours so far. */
function copyWishes(): void {
  for (const each of [wishX, wishY]) each.fill(0, 0, crowd.grid.count);
  for (let index = 0, { size } = mix.batch; index < size; index++) {
    const place = crowd.places[mix.slots[index] as number] as number;
    const x = mix.x[index] as number;
    const y = mix.y[index] as number;
    const perLength = 1 / (vectorLength(x, y) || 1);
    wishX[place] = x * perLength;
    wishY[place] = y * perLength;
  }
}

function brake(): void {
  for (let index = 0, { size } = mix.batch; index < size; index++) {
    const place = crowd.places[mix.slots[index] as number] as number;
    const x = mix.x[index] as number;
    const y = mix.y[index] as number;
    const share = Math.min(1, (sumX[place] as number) / ((gaps[index] as number) || Number.MIN_VALUE)) * cutOf(x, y);
    pulls.x[index] = -x * share;
    pulls.y[index] = -y * share;
    pulls.given[index] = counts[place] as number;
  }
}

const queue = defineBatched("action", {
  ...common,
  type: "queue",
  help: "Takes back what the behaviours before it ask for, while somebody stands that way: all of it once the two touch. So those at the back of a crowd do not crush those at the front.",
  label: "Queue {gap} behind",
  keywords: ["wait", "brake", "crowd", "doorway", "jam"],
  params: { gap: metres(0.6, "It begins to brake with this much room before it."), whom: whom("anyone") },
  tickForAll(context, asked, running) {
    const varies = context.readForAll(asked, gaps, () => context.params.gap);
    mix.sortCrowd();
    copyWishes();
    takeSurvey({ batch: context.batch, asked, gaps, varies, whom: context.params.whom }, blockings);
    brake();
    addPulls(context, running);
    return "nobody is in its way";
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
    const method = { sum: offsets, mean: true, byGap: 1, byRadius: 0 };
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
    const method = { sum: directions, mean: true, byGap: 0, byRadius: 0 };
    flock(context, asked, running, () => context.params.range, method);
    return "nobody near is moving";
  },
});

export const flockingBehaviours: readonly NodeDefinition<SteeringHost>[] = [
  separation,
  queue,
  cohesion,
  flockAlignment,
];
