// Behaviours that answer to the neighbours as a group. They are most of a flock's time, so each is one loop over a batch.
import { type BatchContext, cos, type NodeDefinition, sin, vectorLength, withRoom } from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { defineBatched, drawCircle, pullForAll, STEERING } from "../graph/answers.ts";
import { body, mix, numbers } from "../graph/mix.ts";
import { DIRECTION_X, DIRECTION_Y, RADIUS, ROW, X, Y } from "../neighbours/crowd.ts";
import type { ListVisitor, Neighbours } from "../neighbours/neighbours.ts";
import { metres, whom } from "./fields.ts";

const common = { usedIn: STEERING, group: "Flocking" };
const NOBODY = "nobody is near";

type Flocker = BatchContext<SteeringHost, { whom: ReturnType<typeof whom> }, unknown>;

const gaps = numbers();

/** What a behaviour adds up over the neighbours of each body, by its place: an x, a y, and how many it has counted. */
let sums: Float64Array = new Float64Array();

/** How a behaviour makes a pull of its neighbours. */
interface Method {
  readonly add: ListVisitor;
  /** Whether the sums are divided by how many were counted. */
  readonly mean: boolean;
  /** They are also divided by the greater of the gap and the radius, each times this, unless that is 0. */
  readonly byGap: number;
  readonly byRadius: number;
}

function flock(context: Flocker, asked: Uint8Array, running: Uint8Array, readGap: () => number, method: Method): void {
  const { slots, size } = context.batch;
  const { crowd } = mix;
  context.readForAll(asked, gaps, readGap);
  for (let index = 0; index < size; index++) if (asked[index] === 0) gaps[index] = -1;
  sums = withRoom(sums, 3 * crowd.grid.count).fill(0, 0, 3 * crowd.grid.count);
  mix.neighbours.visit(crowd, slots, gaps.subarray(0, size), context.params.whom, method.add);
  if (context.pen) drawCircle(context.pen, body.x, body.y, body.radius + (gaps[0] as number));
  takePulls(running, method);
  pullForAll(context, running);
}

function takePulls(running: Uint8Array, { mean, byGap, byRadius }: Method): void {
  const { slots, size } = mix.batch;
  const [totals, wanted, { places }, { radius }, { pullX, pullY }] = [sums, gaps, mix.crowd, mix.columns, mix];
  for (let index = 0; index < size; index++) {
    const slot = slots[index] as number;
    const at = 3 * (places[slot] as number);
    const count = totals[at + 2] as number;
    const gap = wanted[index] as number;
    const share = 1 / ((mean ? count : 1) * (Math.max(gap * byGap, (radius[slot] as number) * byRadius) || 1));
    pullX[index] = (totals[at] as number) * share;
    pullY[index] = (totals[at + 1] as number) * share;
    running[index] = +(count > 0) & +(gap >= 0);
  }
}

function addTo(totals: Float64Array, place: number, x: number, y: number, count: number): void {
  (totals[3 * place] as number) += x;
  (totals[3 * place + 1] as number) += y;
  (totals[3 * place + 2] as number) += count;
}

/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

/** Two on one point part along a line that only their slots decide. */
function partingAngle(slot: number, other: number): number {
  return (slot + other) * GOLDEN_ANGLE + (slot < other ? 0 : Math.PI);
}

function addOverlaps({ count, places, gaps, ends, mutual }: Readonly<Neighbours>): void {
  const [totals, { found, rows, grid }] = [sums, mix.crowd];
  for (let list = 0, at = 0; list < count; list++) {
    const own = places[list] as number;
    const x = rows[own * ROW + X] as number;
    const y = rows[own * ROW + Y] as number;
    const range = (rows[own * ROW + RADIUS] as number) + (gaps[list] as number);
    const first = at;
    let sumX = 0;
    let sumY = 0;
    for (const end = ends[list] as number; at < end; at++) {
      const other = found[at] as number;
      let awayX = x - (rows[other * ROW + X] as number);
      let awayY = y - (rows[other * ROW + Y] as number);
      const apart = vectorLength(awayX, awayY);
      let share = range + (rows[other * ROW + RADIUS] as number) - apart;
      if (apart > 0) share /= apart;
      else {
        const angle = partingAngle(grid.slots[own] as number, grid.slots[other] as number);
        awayX = cos(angle);
        awayY = sin(angle);
      }
      sumX += awayX * share;
      sumY += awayY * share;
      if (mutual) addTo(totals, other, -awayX * share, -awayY * share, 1);
    }
    addTo(totals, own, sumX, sumY, at - first);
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
    flock(context, asked, running, () => context.params.gap, { add: addOverlaps, mean: false, byGap: 1, byRadius: 1 });
    return NOBODY;
  },
});

const flockParams = { range: metres(3, "Those count whose bodies are this near to its own."), whom: whom("kin") };

function addOffsets({ count, places, ends, mutual }: Readonly<Neighbours>): void {
  const [totals, { found, rows }] = [sums, mix.crowd];
  for (let list = 0, at = 0; list < count; list++) {
    const own = places[list] as number;
    for (const end = ends[list] as number; at < end; at++) {
      const other = found[at] as number;
      const toX = (rows[other * ROW + X] as number) - (rows[own * ROW + X] as number);
      const toY = (rows[other * ROW + Y] as number) - (rows[own * ROW + Y] as number);
      addTo(totals, own, toX, toY, 1);
      if (mutual) addTo(totals, other, -toX, -toY, 1);
    }
  }
}

const cohesion = defineBatched("action", {
  ...common,
  type: "cohesion",
  help: "Heads for the middle of its neighbours, the harder the further away that is: with a pull of 1 at its range.",
  label: "Keep together within {range}",
  keywords: ["gather", "group", "herd", "boids"],
  params: flockParams,
  tickForAll(context, asked, running) {
    flock(context, asked, running, () => context.params.range, { add: addOffsets, mean: true, byGap: 1, byRadius: 0 });
    return NOBODY;
  },
});

function addDirections({ count, places, ends, mutual }: Readonly<Neighbours>): void {
  const [totals, { found, rows }] = [sums, mix.crowd];
  for (let list = 0, at = 0; list < count; list++) {
    const own = places[list] as number;
    const ownX = rows[own * ROW + DIRECTION_X] as number;
    const ownY = rows[own * ROW + DIRECTION_Y] as number;
    const tellsOthers = mutual && (ownX !== 0 || ownY !== 0);
    let sumX = 0;
    let sumY = 0;
    let moving = 0;
    for (const end = ends[list] as number; at < end; at++) {
      const other = found[at] as number;
      const x = rows[other * ROW + DIRECTION_X] as number;
      const y = rows[other * ROW + DIRECTION_Y] as number;
      sumX += x;
      sumY += y;
      if (x !== 0 || y !== 0) moving++;
      if (tellsOthers) addTo(totals, other, ownX, ownY, 1);
    }
    addTo(totals, own, sumX, sumY, moving);
  }
}

const flockAlignment = defineBatched("action", {
  ...common,
  type: "flockAlignment",
  help: "Heads the way that its neighbours are moving, the harder the more they agree. To turn the body to an angle, use Align.",
  label: "Go with the flock within {range}",
  keywords: ["align", "alignment", "herd", "heading", "boids"],
  params: flockParams,
  tickForAll(context, asked, running) {
    flock(context, asked, running, () => context.params.range, {
      add: addDirections,
      mean: true,
      byGap: 0,
      byRadius: 0,
    });
    return "nobody near is moving";
  },
});

export const flockingBehaviours: readonly NodeDefinition<SteeringHost>[] = [separation, cohesion, flockAlignment];
