import {
  cos,
  createPoint,
  definersFor,
  type Entity,
  field,
  NONE,
  type NodeDefinition,
  type Point,
  RADIANS_PER_DEGREE,
  remember,
  Status,
  setPoint,
  sin,
  TICKS_PER_SECOND,
} from "@rehearse/bt-core";
import { actionFor } from "../controls/index.ts";
import { assertFinite, type Entities, headingOf, type Slot, slotFor } from "../entities/index.ts";
import { findNearest } from "../senses/index.ts";
import { fleeTo } from "./flee.ts";
import {
  ARRIVED_METRES,
  approach,
  claiming,
  go,
  type Mover,
  metres,
  NO_WAY,
  release,
  sketchPath,
  speed,
} from "./going.ts";
import type { MovementHost } from "./motion.ts";
import { patrol } from "./patrol.ts";
import { spin } from "./spin.ts";

const { defineAction, defineDecorator } = definersFor<MovementHost>();

const moveTo = defineAction({
  type: "moveTo",
  group: "Movement",
  help: "Walks the shortest way to a point or an entity, following it as it moves, and succeeds once near enough. Fails if the target is none or no way leads there.",
  label: "Move to {target}",
  keywords: ["walk", "go", "chase", "follow", "approach", "return", "path", "navigate"],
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
      help: "How near is near enough, from centre to centre along the way.",
    }),
  },
  memory: claiming,
  tick: (context) => approach(context, context.params.target, context.params.stopAt),
  end: release,
  sketch: (context, pen) => sketchPath(context, pen, context.params.target),
});

const goal = createPoint();

function pointOf({ body }: Entities, slot: Slot): Point {
  return setPoint(goal, body.x[slot], body.y[slot], body.z[slot]);
}

function nearestInReach({ host: { entities, navigation }, self }: Mover, actor: string | undefined): Entity {
  return findNearest(entities, self, {
    actor,
    fits: (other) => navigation.canReach(slotFor(self), pointOf(entities, other)),
  });
}

const walkToNearest = defineAction({
  type: "walkToNearest",
  group: "Movement",
  help: "Walks the shortest way to the nearest of an actor, and succeeds once their bodies are near enough. Fails if there is none, or no way leads to any.",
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
    const target = nearestInReach(context, actor);
    if (target === NONE)
      return context.fail(
        findNearest(entities, context.self, { actor }) === NONE ? "there is none of its actor" : NO_WAY,
      );
    const other = slotFor(target);
    return approach(
      context,
      pointOf(entities, other),
      gap + entities.actorAt(other).radius + entities.actorAt(slotFor(context.self)).radius,
    );
  },
  end: release,
  sketch(context, pen) {
    const target = nearestInReach(context, context.params.actor);
    if (target !== NONE) sketchPath(context, pen, pointOf(context.host.entities, slotFor(target)));
  },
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
  help: "Moves the way that the agent faces as it starts, and succeeds after some distance. Fails when it meets a wall or the level's edge, or a ledge unless its actor flies.",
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
  patrol,
  fleeTo,
  flyStraight,
  weave,
  face,
  spin,
  moveByInput,
];
