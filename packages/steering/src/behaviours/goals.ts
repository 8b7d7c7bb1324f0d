// Behaviours that head for a place, or away from one.
import {
  createPoint,
  field,
  NONE,
  type NodeDefinition,
  type Point,
  remember,
  type Status,
  setPoint,
  slotOf,
  spell,
  spellBeside,
  vectorLength,
} from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { defineAction, defineBatched, drawCircle, pull, pullAlong, STEERING, type Steerer } from "../graph/answers.ts";
import { body, currentCourse, mix } from "../graph/mix.ts";
import { byPath, metres, movingTarget, target } from "./fields.ts";
import { headEach, headFor } from "./heading.ts";

const common = { usedIn: STEERING, group: "Goals" };
const NO_TARGET = "the target is none";

const spot = createPoint();
const other = { x: 0, y: 0, velocityX: 0, velocityY: 0 };

function fleeFrom(context: Steerer, threat: Readonly<Point>): Status {
  const awayX = body.x - threat.x;
  const awayY = body.y - threat.y;
  if (awayX !== 0 || awayY !== 0) return pullAlong(context, awayX, awayY, 1);
  const { x, y } = currentCourse();
  return pull(context, x, y);
}

function isBeyond({ pen }: Steerer, { x, y }: Pick<Point, "x" | "y">, range: number): boolean {
  drawCircle(pen, x, y, range);
  return vectorLength(x - body.x, y - body.y) > range;
}

function explainRange({ x, y }: Pick<Point, "x" | "y">, range: number): string {
  return `the target was ${spellBeside(vectorLength(x - body.x, y - body.y), range)} m away, needs <= ${spell(range)}`;
}

const seek = defineBatched("action", {
  ...common,
  type: "seek",
  help: "Heads for a target flat out. It does not slow down, so it overshoots.",
  label: "Seek {target}",
  keywords: ["chase", "go", "towards"],
  params: { target, byPath },
  tickForAll: (context, asked, running) => headEach(context, asked, running),
});

const range = metres(6, "It has no answer while the target is further away than this.");

const flee = defineAction({
  ...common,
  type: "flee",
  help: "Heads away from a target flat out, while that is in range.",
  label: "Flee {target}",
  keywords: ["run away", "escape", "avoid player"],
  params: { target, range },
  tick(context) {
    const { target, range } = context.params;
    return isBeyond(context, target, range) ? context.fail("the target is out of range") : fleeFrom(context, target);
  },
  explain: ({ params }) => explainRange(params.target, params.range),
});

const radii = {
  slowRadius: metres(2, "It brakes from this far away.", "Slowing radius"),
  stopRadius: metres(0.25, "It stands once it is this near.", "Stopping radius"),
};

const arrive = defineBatched("action", {
  ...common,
  type: "arrive",
  help: "Heads for a target, slows down as it nears it, and stands there.",
  label: "Arrive at {target}",
  keywords: ["go", "approach", "stop", "move to"],
  params: { target, ...radii, byPath },
  tickForAll: (context, asked, running) => headEach(context, asked, running, context.params),
});

const lookAhead = field.duration({ default: 1, max: 3600, slider: [0, 4], help: "The furthest that it predicts." });

/** Where `other` will be by the time that the agent could get to where it is now. */
function predict(longest: number): Point {
  const { x, y, topSpeed } = body;
  const far = vectorLength(other.x - x, other.y - y);
  const seconds = far < longest * topSpeed ? far / topSpeed : longest;
  return setPoint(spot, other.x + other.velocityX * seconds, other.y + other.velocityY * seconds, 0);
}

/** Reads the target's body into `other`, and says whether there is one. */
function readTarget({ params: { target } }: Steerer<{ target: typeof movingTarget }>): boolean {
  if (target === NONE) return false;
  const { x, y, velocityX, velocityY } = mix.columns;
  const slot = slotOf(target);
  other.x = x[slot] as number;
  other.y = y[slot] as number;
  other.velocityX = velocityX[slot] as number;
  other.velocityY = velocityY[slot] as number;
  return true;
}

const pursue = defineAction({
  ...common,
  type: "pursue",
  help: "Heads flat out for where a moving target is going to be.",
  label: "Pursue {target}",
  keywords: ["chase", "intercept", "predict"],
  params: { target: movingTarget, lookAhead },
  tick: (context) =>
    readTarget(context) ? headFor(context, predict(context.params.lookAhead), false) : context.fail(NO_TARGET),
});

const evade = defineAction({
  ...common,
  type: "evade",
  help: "Heads flat out away from where a moving target is going to be, while that is in range.",
  label: "Evade {target}",
  keywords: ["dodge", "flee", "predict"],
  params: { target: movingTarget, range, lookAhead },
  tick(context) {
    if (!readTarget(context)) return context.fail(NO_TARGET);
    if (isBeyond(context, other, context.params.range)) return context.fail("the target is out of range");
    const threat = predict(context.params.lookAhead);
    context.pen?.draw({ shape: "cross", at: { x: threat.x, y: threat.y } });
    return fleeFrom(context, threat);
  },
  explain: ({ params }) => (params.target === NONE ? undefined : explainRange(other, params.range)),
});

const matchVelocity = defineAction({
  ...common,
  type: "matchVelocity",
  help: "Moves as fast as a target does, and the same way.",
  label: "Match the velocity of {target}",
  keywords: ["mimic", "copy", "speed", "escort"],
  params: { target: movingTarget },
  tick(context) {
    if (!readTarget(context)) return context.fail(NO_TARGET);
    const topSpeed = body.topSpeed || 1;
    return pull(context, other.velocityX / topSpeed, other.velocityY / topSpeed);
  },
});

const interpose = defineAction({
  ...common,
  type: "interpose",
  help: "Arrives at a place on the line between two others, as a bodyguard does.",
  label: "Get between {ward} and {target}",
  keywords: ["between", "guard", "block", "shield"],
  params: {
    ward: field.expression("point", { required: true, help: "The point or entity to shield." }),
    target: { ...target, help: "The point or entity to shield it from." },
    share: field.number({
      default: 0.5,
      min: 0,
      max: 1,
      slider: [0, 1],
      step: 0.05,
      help: "Where on the line: 0 is at the ward, and 1 at the target.",
    }),
    ...radii,
  },
  tick(context) {
    const { ward, target, share } = context.params;
    context.pen?.draw({ shape: "line", from: { ...ward }, to: { ...target }, faint: true });
    setPoint(spot, ward.x + (target.x - ward.x) * share, ward.y + (target.y - ward.y) * share, 0);
    return headFor(context, spot, false, context.params);
  },
});

const hide = defineAction({
  ...common,
  type: "hide",
  help: "Arrives at the nearest place that has cover between it and a threat. With no cover in range it has no answer.",
  label: "Hide from {target}",
  keywords: ["cover", "behind", "sneak"],
  params: {
    target: { ...target, help: "The point or entity to hide from." },
    range: metres(8, "How far away it looks for cover."),
    gap: metres(0.3, "The room that it leaves between its body and the cover."),
    ...radii,
    byPath,
  },
  tick(context) {
    const { target, range, gap, byPath } = context.params;
    let nearest = Number.POSITIVE_INFINITY;
    context.host.bodies.findCover?.(context.self, range, (coverX, coverY, radius) => {
      const apart = vectorLength(coverX - target.x, coverY - target.y);
      if (apart === 0) return;
      const beyond = 1 + (radius + gap + body.radius) / apart;
      const x = target.x + (coverX - target.x) * beyond;
      const y = target.y + (coverY - target.y) * beyond;
      const far = vectorLength(x - body.x, y - body.y);
      context.pen?.draw({ shape: "dot", at: { x, y }, faint: true });
      if (!(far < nearest)) return;
      nearest = far;
      setPoint(spot, x, y, target.z);
    });
    if (nearest === Number.POSITIVE_INFINITY) return context.fail("there is no cover in range");
    return headFor(context, spot, byPath, context.params);
  },
});

const leash = defineAction({
  ...common,
  type: "leash",
  help: "Has no answer until the agent strays too far from its home, and then heads back until it is near again.",
  label: "Leash to {home}",
  keywords: ["home", "tether", "return", "stay"],
  params: {
    home: target,
    length: metres(5, "It turns back beyond this."),
    release: metres(1, "It lets go again once the agent is this near.", "Let go within"),
    byPath,
  },
  memory: { returning: remember.flag({ lifetime: "agent" }) },
  tick(context) {
    const { memory, params } = context;
    const { home, length, release } = params;
    const strayed = isBeyond(context, home, length);
    memory.returning = strayed || (memory.returning && isBeyond(context, home, release));
    return memory.returning ? headFor(context, home, params.byPath) : context.fail("it is near enough to its home");
  },
});

export const goalBehaviours: readonly NodeDefinition<SteeringHost>[] = [
  seek,
  flee,
  arrive,
  pursue,
  evade,
  matchVelocity,
  interpose,
  hide,
  leash,
];
