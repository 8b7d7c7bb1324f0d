// Behaviours that keep going, with no one goal.
import {
  cos,
  createPoint,
  field,
  type NodeDefinition,
  type Point,
  RADIANS_PER_DEGREE,
  remember,
  Status,
  setPoint,
  sin,
  TICKS_PER_SECOND,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { defineAction, directionOf, drawCircle, pullAlong, STEERING, turn, turnTowards } from "../graph/answers.ts";
import { body, currentCourse } from "../graph/mix.ts";
import { metres } from "./fields.ts";
import { headFor } from "./heading.ts";

const common = { usedIn: STEERING, group: "Goals" };

/** The point on the circle stays on its far half, so that a wanderer who is turned aside forgets its old way. */
const WIDEST_DEGREES = 90;
const WANDER_SLOW_DEGREES = 45;

/**
 * The point's angle is kept against the ground, not against the agent. Kept against the agent, any angle but 0 asks for
 * the same turn on every tick, and wanderers go round in circles.
 */
const wander = defineAction({
  ...common,
  type: "wander",
  help: "Heads for a point that drifts at random round a circle ahead, and faces it. From a stand it sets off in a random direction.",
  keywords: ["roam", "random", "scatter", "meander"],
  params: {
    offset: metres(2, "How far ahead the circle is. Further makes for gentler curves."),
    radius: metres(1, "The size of the circle. Larger makes for sharper curves."),
    jitter: field.number({
      default: 600,
      min: 0,
      max: 10_800,
      unit: "°/s",
      slider: [0, 3600],
      step: 10,
      help: "The fastest that the point drifts round the circle, either way.",
    }),
  },
  memory: { angle: remember.number() },
  start({ memory, random }) {
    const { x, y, pace } = currentCourse();
    memory.angle = pace > 0 ? directionOf(x, y) : random() * 360;
  },
  tick(context) {
    const { params, memory, pen } = context;
    const { offset, radius } = params;
    const course = currentCourse();
    const drifted = memory.angle + ((2 * context.random() - 1) * params.jitter) / TICKS_PER_SECOND;
    const ahead = course.pace > 0 ? directionOf(course.x, course.y) : memory.angle;
    const angle = ahead + Math.max(-WIDEST_DEGREES, Math.min(wrapDegrees(drifted - ahead), WIDEST_DEGREES));
    memory.angle = angle;
    const centreX = (course.pace > 0 ? course.x : cos(ahead * RADIANS_PER_DEGREE)) * offset;
    const centreY = (course.pace > 0 ? course.y : sin(ahead * RADIANS_PER_DEGREE)) * offset;
    const x = centreX + cos(angle * RADIANS_PER_DEGREE) * radius;
    const y = centreY + sin(angle * RADIANS_PER_DEGREE) * radius;
    drawCircle(pen, body.x + centreX, body.y + centreY, radius);
    pen?.draw({ shape: "dot", at: { x: body.x + x, y: body.y + y } });
    const turned = turn(context, x === 0 && y === 0 ? 0 : turnTowards(directionOf(x, y), 0, WANDER_SLOW_DEGREES));
    // The pull is said last, and so is what the card shows.
    const pulled = pullAlong(context, x, y, 1);
    return turned === Status.Running ? turned : pulled;
  },
});

type Points = readonly Readonly<Point>[];

/** What `measure` last found out about a leg: its length, and the agent's place along it and distance from it. */
const leg = { length: 0, along: 0, apart: 0 };

function measure(points: Points, index: number): typeof leg {
  const from = points[index] as Point;
  const to = points[(index + 1) % points.length] as Point;
  const x = body.x - from.x;
  const y = body.y - from.y;
  leg.length = vectorLength(to.x - from.x, to.y - from.y);
  const unitX = leg.length > 0 ? (to.x - from.x) / leg.length : 0;
  const unitY = leg.length > 0 ? (to.y - from.y) / leg.length : 0;
  leg.along = Math.max(0, Math.min(x * unitX + y * unitY, leg.length));
  leg.apart = vectorLength(x - unitX * leg.along, y - unitY * leg.along);
  return leg;
}

function nearestLeg(points: Points, legs: number): number {
  let nearest = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < legs; index++) {
    if (measure(points, index).apart >= least) continue;
    nearest = index;
    least = leg.apart;
  }
  return nearest;
}

const carrot = createPoint();

/** Puts the carrot some metres along the path from the start of a leg. False if the path ends first. */
function placeCarrot(points: Points, legs: number, first: number, metres: number): boolean {
  let left = metres;
  const end = legs === points.length ? first + legs : legs;
  for (let index = first; index < end; index++) {
    const from = points[index % points.length] as Point;
    const to = points[(index + 1) % points.length] as Point;
    const length = vectorLength(to.x - from.x, to.y - from.y);
    const share = left < length ? left / length : 1;
    setPoint(carrot, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, to.z);
    if (left < length) return true;
    left -= length;
  }
  return false;
}

const END_STOP_METRES = 0.05;

const followPath = defineAction({
  ...common,
  type: "followPath",
  title: "Follow a path",
  help: "Joins a line through some points where it is nearest, and heads for a place a little further along it. It stands at the end, unless the line is a loop.",
  keywords: ["route", "waypoints", "track", "patrol"],
  params: {
    points: field.list(field.point(), { required: true, minLength: 2, help: "The corners of the line, in order." }),
    loop: field.boolean({ default: true, help: "The last point leads back to the first." }),
    lookAhead: { ...metres(1, "How far along the line it aims. Further cuts corners more."), min: 0.05 },
  },
  /** Counts from 1, so that 0 is a path not joined yet. */
  memory: { leg: remember.number() },
  tick(context) {
    const { params, memory, pen } = context;
    const { points, lookAhead } = params;
    const legs = params.loop ? points.length : points.length - 1;
    let index = memory.leg > 0 && memory.leg <= legs ? memory.leg - 1 : nearestLeg(points, legs);
    // Only the next leg can take over, and only near the corner, so a path may cross itself or double back.
    for (let tried = 0; tried < legs && (params.loop || index + 1 < legs); tried++) {
      const { length, along, apart } = measure(points, index);
      let next = (index + 1) % legs;
      // A point that is given twice makes a leg of no length.
      while (next !== index && (params.loop || next + 1 < legs) && measure(points, next).length === 0)
        next = (next + 1) % legs;
      const isPast = along === length || (length - along < lookAhead && measure(points, next).apart <= apart + 1e-9);
      if (!isPast) break;
      index = next;
    }
    memory.leg = index + 1;
    for (let each = 0; pen && each < legs; each++) {
      pen.draw({
        shape: "line",
        from: points[each] as Point,
        to: points[(each + 1) % points.length] as Point,
        faint: true,
      });
    }
    const goesOn = placeCarrot(points, legs, index, measure(points, index).along + lookAhead);
    return goesOn
      ? headFor(context, carrot, false)
      : headFor(context, carrot, false, { stopRadius: END_STOP_METRES, slowRadius: lookAhead });
  },
});

export const roamingBehaviours: readonly NodeDefinition<SteeringHost>[] = [wander, followPath];
