// Behaviours that answer to the neighbours as a group. They are most of a flock's time, so each is one loop over a batch.
import { type BatchContext, cos, type NodeDefinition, sin, vectorLength } from "@rehearse/bt-core";
import type { SteeringHost, Whom } from "../bodies.ts";
import { addPull, defineBatched, drawCircle, STEERING } from "../graph/answers.ts";
import { body, mix, numbers } from "../graph/mix.ts";
import { RADIUS, ROW, VELOCITY_X, VELOCITY_Y } from "../neighbours/crowd.ts";
import { metres, whom } from "./fields.ts";

const common = { usedIn: STEERING, group: "Flocking" };
const NOBODY = "nobody is near";

type Flocker = BatchContext<SteeringHost, unknown, unknown>;

/** For each agent of the batch: how far its neighbours may be from its body, and the pull that it answers with. */
const gaps = numbers();
const pullX = numbers();
const pullY = numbers();

/** Fills `gaps` and `mix.neighbours`. */
function findNeighbours(context: Flocker, asked: Uint8Array, whom: Whom, readGap: () => number): void {
  const { slots, size } = context.batch;
  context.readForAll(asked, gaps, readGap);
  for (let index = 0; index < size; index++) if (asked[index] === 0) gaps[index] = -1;
  mix.neighbours.find(mix.crowd, slots, size, gaps, whom);
  if (context.pen) drawCircle(context.pen, body.x, body.y, body.radius + (gaps[0] as number));
}

/** Answers with `pullX` and `pullY`, for those that are marked as running. */
function answer({ batch, muted, pen, failFor }: Flocker, running: Uint8Array): void {
  for (let index = 0; index < batch.size; index++) {
    if (running[index] === 0) continue;
    const unheard = addPull(muted, pen, index, pullX[index] as number, pullY[index] as number);
    if (unheard === undefined) continue;
    running[index] = 0;
    failFor(index, unheard);
  }
}

/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

const separation = defineBatched("action", {
  ...common,
  type: "separation",
  help: "Heads away from those that are too near, by how much they overlap the room that it wants. One that touches it gives a pull of 1, if the gap is at least its radius.",
  label: "Keep {gap} apart",
  keywords: ["separate", "spread", "overlap", "personal space", "boids"],
  params: { gap: metres(0.6, "The room that it wants between its body and another's."), whom: whom("anyone") },
  tickForAll(context, asked, running) {
    const { params, batch } = context;
    findNeighbours(context, asked, params.whom, () => params.gap);
    const { found, rows, grid } = mix.crowd;
    const { x, y } = grid;
    const { starts } = mix.neighbours;
    for (let index = 0; index < batch.size; index++) {
      const slot = batch.slots[index] as number;
      const ownX = mix.columns.x[slot] as number;
      const ownY = mix.columns.y[slot] as number;
      const radius = mix.columns.radius[slot] as number;
      const gap = gaps[index] as number;
      const end = starts[index + 1] as number;
      let sumX = 0;
      let sumY = 0;
      for (let at = starts[index] as number; at < end; at++) {
        const place = found[at] as number;
        const awayX = ownX - (x[place] as number);
        const awayY = ownY - (y[place] as number);
        const apart = vectorLength(awayX, awayY);
        const overlap = radius + gap + (rows[place * ROW + RADIUS] as number) - apart;
        if (apart > 0) {
          const share = overlap / apart;
          sumX += awayX * share;
          sumY += awayY * share;
        } else {
          // Two on one point part along a line that only their slots decide.
          const other = grid.slots[place] as number;
          const push = slot < other ? overlap : -overlap;
          sumX += push * cos((slot + other) * GOLDEN_ANGLE);
          sumY += push * sin((slot + other) * GOLDEN_ANGLE);
        }
      }
      const full = Math.max(gap, radius) || 1;
      pullX[index] = sumX / full;
      pullY[index] = sumY / full;
      running[index] = +(end > (starts[index] as number));
    }
    answer(context, running);
    return NOBODY;
  },
});

const flock = { range: metres(3, "Those count whose bodies are this near to its own."), whom: whom("kin") };

const cohesion = defineBatched("action", {
  ...common,
  type: "cohesion",
  help: "Heads for the middle of its neighbours, the harder the further away that is: with a pull of 1 at its range.",
  label: "Keep together within {range}",
  keywords: ["gather", "group", "herd", "boids"],
  params: flock,
  tickForAll(context, asked, running) {
    const { params, batch, pen } = context;
    findNeighbours(context, asked, params.whom, () => params.range);
    const { found, grid } = mix.crowd;
    const { starts } = mix.neighbours;
    for (let index = 0; index < batch.size; index++) {
      const slot = batch.slots[index] as number;
      const first = starts[index] as number;
      const count = (starts[index + 1] as number) - first;
      if (count === 0) continue;
      let sumX = 0;
      let sumY = 0;
      for (let at = first; at < first + count; at++) {
        sumX += grid.x[found[at] as number] as number;
        sumY += grid.y[found[at] as number] as number;
      }
      pen?.draw({ shape: "cross", at: { x: sumX / count, y: sumY / count } });
      const full = gaps[index] || 1;
      pullX[index] = (sumX / count - (mix.columns.x[slot] as number)) / full;
      pullY[index] = (sumY / count - (mix.columns.y[slot] as number)) / full;
      running[index] = 1;
    }
    answer(context, running);
    return NOBODY;
  },
});

const flockAlignment = defineBatched("action", {
  ...common,
  type: "flockAlignment",
  help: "Heads the way that its neighbours are moving, the harder the more they agree. To turn the body to an angle, use Align.",
  label: "Go with the flock within {range}",
  keywords: ["align", "alignment", "herd", "heading", "boids"],
  params: flock,
  tickForAll(context, asked, running) {
    const { params, batch } = context;
    findNeighbours(context, asked, params.whom, () => params.range);
    const { found, rows } = mix.crowd;
    const { starts } = mix.neighbours;
    for (let index = 0; index < batch.size; index++) {
      let sumX = 0;
      let sumY = 0;
      let moving = 0;
      for (let at = starts[index] as number, end = starts[index + 1] as number; at < end; at++) {
        const velocityX = rows[(found[at] as number) * ROW + VELOCITY_X] as number;
        const velocityY = rows[(found[at] as number) * ROW + VELOCITY_Y] as number;
        const speed = vectorLength(velocityX, velocityY);
        if (speed === 0) continue;
        const perSpeed = 1 / speed;
        sumX += velocityX * perSpeed;
        sumY += velocityY * perSpeed;
        moving++;
      }
      pullX[index] = sumX / moving;
      pullY[index] = sumY / moving;
      running[index] = +(moving > 0);
    }
    answer(context, running);
    return "nobody near is moving";
  },
});

export const flockingBehaviours: readonly NodeDefinition<SteeringHost>[] = [separation, cohesion, flockAlignment];
