// Behaviours that answer to the neighbours as a group.
import { cos, type NodeDefinition, sin, vectorLength } from "@rehearse/bt-core";
import { ENTITY, RADIUS, ROW, type SteeringHost, VELOCITY_X, VELOCITY_Y, X, Y } from "../bodies.ts";
import { drawCircle, pull, STEERING, steeringDefiners } from "../graph/answers.ts";
import { mix } from "../graph/mix.ts";
import { metres, whom } from "./fields.ts";

const { defineAction } = steeringDefiners;

const common = { usedIn: STEERING, group: "Flocking" };
const NOBODY = "nobody is near";

/** In radians. Its multiples spread evenly round the circle. */
const GOLDEN_ANGLE = 2.399963229728653;

const separation = defineAction({
  ...common,
  type: "separation",
  help: "Heads away from those that are too near, by how much they overlap the room that it wants. One that touches it gives a pull of 1, if the gap is at least its radius.",
  label: "Keep {gap} apart",
  keywords: ["separate", "spread", "overlap", "personal space", "boids"],
  params: { gap: metres(0.6, "The room that it wants between its body and another's."), whom: whom("anyone") },
  tick(context) {
    const { self, params } = context;
    const { gap } = params;
    const { x, y, radius } = mix.body;
    const { rows, end } = mix.neighbours(context.host.bodies, self, gap, params.whom);
    drawCircle(context.pen, x, y, radius + gap);
    if (end === 0) return context.fail(NOBODY);
    let sumX = 0;
    let sumY = 0;
    for (let at = 0; at < end; at += ROW) {
      const awayX = x - (rows[at + X] as number);
      const awayY = y - (rows[at + Y] as number);
      const apart = vectorLength(awayX, awayY);
      const overlap = radius + gap + (rows[at + RADIUS] as number) - apart;
      if (apart > 0) {
        sumX += awayX * (overlap / apart);
        sumY += awayY * (overlap / apart);
      } else {
        // Two on one point part along a line that only their handles decide.
        const other = rows[at + ENTITY] as number;
        const push = self < other ? overlap : -overlap;
        sumX += push * cos((self + other) * GOLDEN_ANGLE);
        sumY += push * sin((self + other) * GOLDEN_ANGLE);
      }
    }
    const full = Math.max(gap, radius) || 1;
    return pull(context, sumX / full, sumY / full);
  },
});

const flock = { range: metres(3, "Those count whose bodies are this near to its own."), whom: whom("kin") };

const cohesion = defineAction({
  ...common,
  type: "cohesion",
  help: "Heads for the middle of its neighbours, the harder the further away that is: with a pull of 1 at its range.",
  label: "Keep together within {range}",
  keywords: ["gather", "group", "herd", "boids"],
  params: flock,
  tick(context) {
    const { params, pen } = context;
    const { range } = params;
    const { x, y, radius } = mix.body;
    const { rows, end } = mix.neighbours(context.host.bodies, context.self, range, params.whom);
    drawCircle(pen, x, y, radius + range);
    if (end === 0) return context.fail(NOBODY);
    let toX = 0;
    let toY = 0;
    for (let at = 0; at < end; at += ROW) {
      toX += (rows[at + X] as number) - x;
      toY += (rows[at + Y] as number) - y;
    }
    const count = end / ROW;
    pen?.draw({ shape: "cross", at: { x: x + toX / count, y: y + toY / count } });
    const full = count * (range || 1);
    return pull(context, toX / full, toY / full);
  },
});

const flockAlignment = defineAction({
  ...common,
  type: "flockAlignment",
  help: "Heads the way that its neighbours are moving, the harder the more they agree. To turn the body to an angle, use Align.",
  label: "Go with the flock within {range}",
  keywords: ["align", "alignment", "herd", "heading", "boids"],
  params: flock,
  tick(context) {
    const { params } = context;
    const { range } = params;
    const { rows, end } = mix.neighbours(context.host.bodies, context.self, range, params.whom);
    drawCircle(context.pen, mix.body.x, mix.body.y, mix.body.radius + range);
    let sumX = 0;
    let sumY = 0;
    let moving = 0;
    for (let at = 0; at < end; at += ROW) {
      const velocityX = rows[at + VELOCITY_X] as number;
      const velocityY = rows[at + VELOCITY_Y] as number;
      const speed = vectorLength(velocityX, velocityY);
      if (speed === 0) continue;
      sumX += velocityX / speed;
      sumY += velocityY / speed;
      moving++;
    }
    return moving === 0 ? context.fail("nobody near is moving") : pull(context, sumX / moving, sumY / moving);
  },
});

export const flockingBehaviours: readonly NodeDefinition<SteeringHost>[] = [separation, cohesion, flockAlignment];
