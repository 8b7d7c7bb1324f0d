// Each of these answers only while something is in the way, and then with a whole course that carries the agent on past
// it. So they work first in a Priority, where they silence the rest, as well as in a blend.
import {
  cos,
  field,
  type NodeDefinition,
  RADIANS_PER_DEGREE,
  remember,
  sin,
  toTicks,
  vectorLength,
} from "@rehearse/bt-core";
import type { SteeringHost, WallHit } from "../bodies.ts";
import { defineAction, drawCircle, drawRay, pull, pullAlong, STEERING } from "../graph/answers.ts";
import { body, type Course, currentCourse, mix } from "../graph/mix.ts";
import { visitNeighbours } from "../neighbours/pairs.ts";
import { metres, whom } from "./fields.ts";

const common = { usedIn: STEERING, group: "Avoidance" };
const STANDS = "it is standing";

/** A miss by less than this is head on, and says nothing of which side is better. */
const HEAD_ON = 1e-6;

const avoidAgents = defineAction({
  ...common,
  type: "avoidAgents",
  help: "Predicts whom it will run into soonest if all keep their velocities, and steps aside as it goes on: the harder, the sooner that is. Two that meet head on both keep right.",
  keywords: ["collision avoidance", "dodge", "others", "crowd"],
  params: {
    range: metres(4, "It heeds those whose bodies are this near to its own."),
    lookAhead: field.duration({
      default: 1,
      min: 0.05,
      max: 3600,
      slider: [0.1, 4],
      help: "Later collisions do not count.",
    }),
    margin: metres(0.1, "A miss by less than this counts as a collision."),
    whom: whom("allies"),
  },
  tick(context) {
    const { params, pen } = context;
    const { lookAhead, margin } = params;
    const { x, y, velocityX, velocityY, radius } = body;
    const others = mix.columns;
    let soonest = lookAhead;
    let found = -1;
    let asideX = 0;
    let asideY = 0;
    mix.sortCrowd();
    visitNeighbours(body.slot, params.range, params.whom, (other) => {
      const toX = (others.x[other] as number) - x;
      const toY = (others.y[other] as number) - y;
      const closingX = velocityX - (others.velocityX[other] as number);
      const closingY = velocityY - (others.velocityY[other] as number);
      const approach = toX * closingX + toY * closingY;
      if (approach <= 0) return;
      const closing = vectorLength(closingX, closingY);
      // How far to the right of the line of approach the other's centre passes.
      const miss = (closingX * toY - closingY * toX) / closing;
      const touching = radius + (others.radius[other] as number) + margin;
      if (!(Math.abs(miss) < touching)) return;
      const seconds = (approach / closing - Math.sqrt(touching * touching - miss * miss)) / closing;
      if (!(seconds < soonest)) return;
      const right = miss > HEAD_ON ? -1 : 1;
      soonest = seconds;
      found = other;
      asideX = (-closingY / closing) * right;
      asideY = (closingX / closing) * right;
    });
    if (found < 0) return context.fail("no collision is coming");
    const seconds = Math.max(0, soonest);
    if (pen) {
      const from = { x: others.x[found] as number, y: others.y[found] as number };
      const to = {
        x: from.x + (others.velocityX[found] as number) * seconds,
        y: from.y + (others.velocityY[found] as number) * seconds,
      };
      pen.draw({ shape: "line", from, to, faint: true });
      pen.draw({ shape: "circle", at: to, radius: others.radius[found] as number });
      drawRay(pen, body.velocityX * seconds, body.velocityY * seconds, true);
      drawCircle(pen, body.x + body.velocityX * seconds, body.y + body.velocityY * seconds, body.radius);
    }
    const urgency = 1 - seconds / lookAhead;
    const topSpeed = body.topSpeed || 1;
    return pull(context, body.velocityX / topSpeed + asideX * urgency, body.velocityY / topSpeed + asideY * urgency);
  },
});

const ray = { x: 0, y: 0 };

/** Points `ray` some degrees to the right of a course. */
function aim({ x, y }: Readonly<Course>, degrees: number, length: number): void {
  const cosine = degrees === 0 ? 1 : cos(degrees * RADIANS_PER_DEGREE);
  const sine = degrees === 0 ? 0 : sin(degrees * RADIANS_PER_DEGREE);
  ray.x = (x * cosine - y * sine) * length;
  ray.y = (x * sine + y * cosine) * length;
}

const hit: WallHit = { distance: 0, normalX: 0, normalY: 0 };
const WHISKER_SHARE = 0.6;
const NORMAL_METRES = 0.6;

const avoidWalls = defineAction({
  ...common,
  type: "avoidWalls",
  help: "Casts a ray ahead and a shorter whisker to each side. When any meets a wall, it turns along that wall, and outwards by the wall's normal the nearer it is.",
  keywords: ["obstacle avoidance", "ray", "whiskers", "feelers"],
  params: {
    length: metres(
      1.5,
      "How far the middle ray reaches beyond the body at top speed. It shortens as the body slows.",
      "Ray length",
    ),
    angle: field.number({
      default: 35,
      min: 0,
      max: 90,
      unit: "°",
      slider: [0, 90],
      step: 1,
      label: "Whisker angle",
      help: "From the middle ray to each whisker.",
    }),
  },
  /** Which way it last went along a wall, as 1 or -1, for as long as it has an answer. */
  memory: { along: remember.number() },
  tick(context) {
    const { host, self, params, memory, pen } = context;
    const course = currentCourse();
    if (course.pace === 0) return context.fail(STANDS);
    const { length, angle } = params;
    let outX = 0;
    let outY = 0;
    let deepest = 0;
    let isBarred = false;
    for (let side = -1; side <= 1; side++) {
      const long = body.radius + length * course.pace * (side === 0 ? 1 : WHISKER_SHARE);
      aim(course, side * angle, long);
      const meets = host.bodies.castAtWalls?.(self, ray.x, ray.y, hit) ?? false;
      const share = meets ? hit.distance / long : 1;
      drawRay(pen, ray.x * share, ray.y * share, !meets);
      if (!meets) continue;
      isBarred ||= side === 0;
      // Adding up the normals turns the two walls of a corner into one that lies across it.
      outX += hit.normalX * (1 - share);
      outY += hit.normalY * (1 - share);
      deepest = Math.max(deepest, 1 - share);
      if (!pen) continue;
      const from = { x: body.x + ray.x * share, y: body.y + ray.y * share };
      pen.draw({
        shape: "line",
        from,
        to: { x: from.x + hit.normalX * NORMAL_METRES, y: from.y + hit.normalY * NORMAL_METRES },
      });
    }
    const out = vectorLength(outX, outY);
    if (!(out > 0)) return context.fail("no wall is ahead");
    const normalX = outX / out;
    const normalY = outY / out;
    // Each wall of a corner would send it on towards the other, so it keeps its side until the way ahead is free.
    if (!isBarred || memory.along === 0) memory.along = course.x * normalY - course.y * normalX < -HEAD_ON ? -1 : 1;
    const { along } = memory;
    return pullAlong(context, normalY * along + normalX * deepest, -normalX * along + normalY * deepest, 1);
  },
});

/** However slowly a body moves, it samples at least this share of its distance. */
const LEAST_SAMPLE_SHARE = 0.5;
/** How often it halves the gap between the first clear try and the one before it. */
const HALVINGS = 3;

const avoidEdges = defineAction({
  ...common,
  type: "avoidEdges",
  help: "Samples the ground ahead. If the way there leaves the navmesh, it tries ever further to the right and left, and heads the nearest way that is clear. It keeps to the side that it chose, so it does not dither in a corner.",
  keywords: ["navmesh", "ledge", "obstacle avoidance", "sample", "bounds"],
  params: {
    distance: metres(1, "How far ahead it samples at top speed. It is down to half of that as the body slows."),
    step: field.number({
      default: 30,
      min: 5,
      max: 90,
      unit: "°",
      slider: [5, 90],
      step: 5,
      help: "From one try to the next.",
    }),
    hold: field.duration({
      default: 0.3,
      max: 3600,
      slider: [0, 1],
      help: "It keeps to a way that it found for this long, so that other pulls do not turn it straight back.",
    }),
  },
  /** For as long as it has an answer: 1 for right or -1 for left, the way that it found, and the tick that frees it. */
  memory: { side: remember.number(), wayX: remember.number(), wayY: remember.number(), heldUntil: remember.number() },
  tick(context) {
    const { host, self, params, memory, pen, now } = context;
    const course = currentCourse();
    if (course.pace === 0) return context.fail(STANDS);
    const { step } = params;
    const long = params.distance * Math.max(course.pace, LEAST_SAMPLE_SHARE);
    let furthest = -1;
    let best = 0;
    // Straight on, then by turns to either side, or to its chosen side alone.
    for (let attempt = 0; furthest < 1; attempt++) {
      const degrees =
        memory.side === 0 ? Math.ceil(attempt / 2) * step * (attempt % 2 === 0 ? -1 : 1) : attempt * step * memory.side;
      if (Math.abs(degrees) > 180) break;
      aim(course, degrees, long);
      const share = host.bodies.reach?.(self, ray.x, ray.y) ?? 1;
      drawRay(pen, ray.x, ray.y, true);
      pen?.draw({ shape: share < 1 ? "cross" : "dot", at: { x: body.x + ray.x, y: body.y + ray.y } });
      if (share <= furthest) continue;
      furthest = share;
      best = degrees;
    }
    if (best !== 0) {
      // A whole step where less would do throws it off the edge, and whatever pulls it back then makes it wag.
      for (
        let halving = 1, by = (Math.sign(best) * step) / 2;
        furthest === 1 && halving <= HALVINGS;
        halving++, by /= 2
      ) {
        aim(course, best - by, long);
        if (host.bodies.reach?.(self, ray.x, ray.y) === 1) best -= by;
      }
      aim(course, best, 1);
      memory.side = Math.sign(best);
      memory.wayX = ray.x;
      memory.wayY = ray.y;
      memory.heldUntil = now + toTicks(params.hold);
    } else if (furthest < 1) return context.fail("no other way is clearer");
    else if (now >= memory.heldUntil) return context.fail("the way ahead is clear");
    return pull(context, memory.wayX, memory.wayY);
  },
});

export const avoidanceBehaviours: readonly NodeDefinition<SteeringHost>[] = [avoidAgents, avoidWalls, avoidEdges];
