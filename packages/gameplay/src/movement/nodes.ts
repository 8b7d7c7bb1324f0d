import {
  cos,
  definersFor,
  field,
  type LeafContext,
  NONE,
  type NodeDefinition,
  RADIANS_PER_DEGREE,
  remember,
  Status,
  sin,
  TICKS_PER_SECOND,
  vectorLength,
} from "@rehearse/bt-core";
import { actionFor } from "../controls/index.ts";
import { assertFinite, headingOf, slotFor } from "../entities/index.ts";
import type { Spot } from "../level/index.ts";
import { findNearest } from "../senses/index.ts";
import { ENDLESS, type MovementHost, NO_CLAIM } from "./motion.ts";

const { defineAction, defineDecorator } = definersFor<MovementHost>();

const speed = field.number({
  default: 1,
  min: 0,
  max: 100,
  unit: "×",
  slider: [0, 3],
  step: 0.05,
  help: "Times the actor's own speed.",
});
const metres = { min: 0, unit: "m", step: 0.05 } as const;

const claiming = { claim: remember.number() };
type Mover = LeafContext<MovementHost, { speed: typeof speed }, typeof claiming>;

function release({ host, self, memory }: Mover): void {
  host.motion.release(slotFor(self), memory.claim);
}

/** Heads along a direction of at most length 1, and never overshoots the metres that remain. */
function go(
  { host, self, params, memory, fail }: Mover,
  x: number,
  y: number,
  remaining = ENDLESS,
  toGoal = ENDLESS,
): Status {
  const slot = slotFor(self);
  // Claiming only now lets a move that is over at once leave another undisturbed.
  if (memory.claim === NO_CLAIM) memory.claim = host.motion.claim(slot);
  if (!host.motion.holds(slot, memory.claim)) return fail("another node has taken over moving the agent");
  const pace = Math.min(host.entities.actorAt(slot).speed * params.speed, remaining * TICKS_PER_SECOND);
  host.motion.steer(slot, x * pace, y * pace, remaining, toGoal);
  return Status.Running;
}

/** Nearer than this is there: it absorbs rounding. */
const ARRIVED_METRES = 1e-6;

function approach(context: Mover, goal: Spot, stopAt: number): Status {
  const { x, y } = context.host.entities.body;
  const slot = slotFor(context.self);
  assertFinite(goal);
  const toX = goal.x - x[slot];
  const toY = goal.y - y[slot];
  const far = vectorLength(toX, toY);
  return far - stopAt <= ARRIVED_METRES ? Status.Success : go(context, toX / far, toY / far, far - stopAt, far);
}

const moveTo = defineAction({
  type: "moveTo",
  group: "Movement",
  help: "Heads straight for a point or an entity, following it as it moves, and succeeds once near enough. Fails if the target is none.",
  label: "Move to {target}",
  keywords: ["walk", "go", "chase", "follow", "approach", "return"],
  params: {
    target: field.expression("point", {
      default: { expr: "player()" },
      help: 'A point or an entity, such as a key or named("…").',
    }),
    speed,
    stopAt: field.number({
      ...metres,
      default: 1,
      slider: [0, 5],
      label: "Stop distance",
      help: "How near is near enough, from centre to centre.",
    }),
  },
  memory: claiming,
  tick: (context) => approach(context, context.params.target, context.params.stopAt),
  end: release,
});

const goal: Spot = { x: 0, y: 0 };

const walkToNearest = defineAction({
  type: "walkToNearest",
  group: "Movement",
  help: "Heads straight for the nearest of an actor, and succeeds once their bodies are near enough. Fails if there is none.",
  label: "Walk to nearest {actor}",
  keywords: ["move", "go", "chase", "approach", "actor"],
  params: {
    actor: field.document("actor", { required: true, help: "Whom to walk to. Those that extend it count too." }),
    speed,
    gap: field.number({ ...metres, default: 0.1, slider: [0, 5], help: "How near is near enough, from body to body." }),
  },
  memory: claiming,
  tick(context) {
    const { entities } = context.host;
    const { actor, gap } = context.params;
    const target = findNearest(entities, context.self, { actor });
    if (target === NONE) return context.fail("there is none of its actor");
    const other = slotFor(target);
    goal.x = entities.body.x[other];
    goal.y = entities.body.y[other];
    return approach(
      context,
      goal,
      gap + entities.actorAt(other).radius + entities.actorAt(slotFor(context.self)).radius,
    );
  },
  end: release,
});

const moveByInput = defineAction({
  type: "moveByInput",
  group: "Input",
  help: "Moves as the player steers, and runs until it is halted.",
  label: "Move by input",
  keywords: ["player", "keyboard", "walk", "control", "wasd"],
  params: { action: field.text({ default: "move", vocabulary: "action", help: "A move of the controls." }), speed },
  memory: claiming,
  tick(context) {
    const { x, y, aimed } = actionFor(context.host, context.self, context.params.action);
    return aimed ? context.fail("its action is an aim, not a move") : go(context, x, y);
  },
  end: release,
});

const flyStraight = defineAction({
  type: "flyStraight",
  group: "Movement",
  help: "Moves the way that the agent faces as it starts, and succeeds after some distance. Fails when it meets a wall or the level's edge.",
  label: "Fly straight for {distance}",
  keywords: ["forward", "projectile", "dash", "charge", "move"],
  params: { distance: field.number({ ...metres, default: 8, slider: [0, 30], help: "How far." }), speed },
  memory: {
    ...claiming,
    x: remember.number(),
    y: remember.number(),
    fromX: remember.number(),
    fromY: remember.number(),
    startedAt: remember.number(),
  },
  start(context) {
    const { x, y, heading } = context.host.entities.body;
    const { memory } = context;
    const slot = slotFor(context.self);
    memory.x = cos(heading[slot] * RADIANS_PER_DEGREE);
    memory.y = sin(heading[slot] * RADIANS_PER_DEGREE);
    memory.fromX = x[slot];
    memory.fromY = y[slot];
    memory.startedAt = context.now;
  },
  tick(context) {
    const { host, memory, params, now } = context;
    const { x, y } = host.entities.body;
    const slot = slotFor(context.self);
    const remaining = params.distance - ((x[slot] - memory.fromX) * memory.x + (y[slot] - memory.fromY) * memory.y);
    if (remaining <= ARRIVED_METRES) return Status.Success;
    if (now > memory.startedAt && host.motion.drive.bumped[slot]) return context.fail("it met a wall");
    return go(context, memory.x, memory.y, remaining);
  },
  end: release,
});

const FULL_TURN = 2 * Math.PI;

const weave = defineDecorator({
  type: "weave",
  group: "Movement",
  help: "Swings the agent from side to side while its child moves it, at no cost in headway. The swing narrows close to the goal. It gives its child's result.",
  label: "Weave {width} wide",
  keywords: ["zigzag", "sway", "wobble", "snake", "dodge", "sine"],
  params: {
    width: field.number({
      ...metres,
      default: 2,
      max: 1000,
      slider: [0, 8],
      step: 0.1,
      help: "From one side to the other.",
    }),
    period: field.duration({ default: 2, min: 0.1, slider: [0.3, 6], help: "The time for one swing there and back." }),
  },
  memory: { phase: remember.number() },
  start({ memory, random }) {
    memory.phase = random() < 0.5 ? 0 : Math.PI;
  },
  tick({ host, self, now, params, memory, tickChild }) {
    const status = tickChild();
    const slot = slotFor(self);
    if (status !== Status.Running || host.combat.isStunned(slot, now)) return status;
    const { sway, remaining } = host.motion.drive;
    const next = memory.phase + FULL_TURN / (params.period * TICKS_PER_SECOND);
    // Adding the change of the sine, not its value, lets the width change at any moment without a jump.
    sway[slot] += Math.min(params.width / 2, remaining[slot]) * (sin(next) - sin(memory.phase));
    memory.phase = next % FULL_TURN;
    return status;
  },
});

const face = defineAction({
  type: "face",
  group: "Movement",
  help: "Turns at once towards a point or an entity, and succeeds. On that tick the heading does not follow the move.",
  label: "Face {target}",
  keywords: ["look at", "turn", "aim"],
  params: { target: field.expression("point", { default: { expr: "player()" }, help: "A point or an entity." }) },
  tick({ host, self, now, params: { target } }) {
    const { x, y, heading } = host.entities.body;
    const slot = slotFor(self);
    assertFinite(target);
    if (target.x !== x[slot] || target.y !== y[slot]) heading[slot] = headingOf(target.x - x[slot], target.y - y[slot]);
    host.motion.drive.facedAt[slot] = now;
    return Status.Success;
  },
});

export const movementNodes: readonly NodeDefinition<MovementHost>[] = [
  moveTo,
  walkToNearest,
  flyStraight,
  weave,
  face,
  moveByInput,
];
