import {
  type BranchContext,
  type DocumentKind,
  field,
  GRAPH_FIELDS,
  type NodeDefinition,
  remember,
  Status,
  TICKS_PER_SECOND,
  vectorLength,
} from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { directionOf, drawPull, STEERING, steeringDefiners, turnTowards } from "./answers.ts";
import { tickAll } from "./combiners.ts";
import { mix, STANDING } from "./mix.ts";

const { defineCall, defineComposite } = steeringDefiners;

const params = {
  speed: field.number({
    default: 1,
    min: 0,
    max: 100,
    unit: "×",
    slider: [0, 3],
    step: 0.05,
    help: "The top speed, as times the body's own.",
  }),
  acceleration: field.number({
    default: 16,
    min: 0,
    max: 100_000,
    unit: "m/s²",
    slider: [0, 60],
    step: 0.5,
    help: "How quickly it speeds up, brakes and changes course.",
  }),
  turnSpeed: field.number({
    default: 540,
    min: 0,
    max: 10_800,
    unit: "°/s",
    slider: [0, 1440],
    step: 10,
    help: "How fast it can turn its body.",
  }),
  turnAcceleration: field.number({
    default: 3600,
    min: 0,
    max: 1_000_000,
    unit: "°/s²",
    slider: [0, 10_000],
    step: 50,
    help: "How quickly it starts and stops turning.",
  }),
  otherwise: field.choice(["look ahead", "keep heading"], {
    label: "With no turn",
    help: "What it does while no behaviour answers with a turn.",
  }),
};

const memory = { claim: remember.number(), lastX: remember.number(), lastY: remember.number() };

type Driver = BranchContext<SteeringHost, typeof params, typeof memory>;

const LOOK_AHEAD_SLOW_DEGREES = 45;

/** Leaves the sums of all answers in the mix, each cut to the agent's most. */
function gather(context: Driver): void {
  const { params, memory } = context;
  const { body } = mix;
  context.host.bodies.read(context.self, body);
  body.topSpeed *= params.speed;
  mix.acceleration = params.acceleration;
  mix.turnSpeed = params.turnSpeed;
  mix.turnAcceleration = params.turnAcceleration;
  mix.lastX = memory.lastX;
  mix.lastY = memory.lastY;
  mix.begin();
  mix.driving = true;
  tickAll(context);
  mix.driving = false;

  const size = vectorLength(mix.x, mix.y);
  if (!Number.isFinite(size + mix.turn)) throw new Error("The weights multiply to more than a number can hold.");
  if (size > 1) {
    mix.x /= size;
    mix.y /= size;
  }
  const looksAhead = mix.turns === 0 && params.otherwise === "look ahead";
  if (looksAhead && vectorLength(body.velocityX, body.velocityY) > STANDING * body.topSpeed) {
    mix.turn = turnTowards(directionOf(body.velocityX, body.velocityY), 0, LOOK_AHEAD_SLOW_DEGREES);
  }
  mix.turn = Math.max(-1, Math.min(mix.turn, 1));
}

/** Moves the body's velocity and rate of turn towards the sums, as far as one tick of each acceleration allows. */
function accelerate({ host, self }: Driver): void {
  const { velocityX, velocityY, turnRate, topSpeed } = mix.body;
  const wantedX = mix.x * topSpeed;
  const wantedY = mix.y * topSpeed;
  const change = vectorLength(wantedX - velocityX, wantedY - velocityY);
  const most = mix.acceleration / TICKS_PER_SECOND;
  const short = change > most ? 1 - most / change : 0;
  const mostTurn = mix.turnAcceleration / TICKS_PER_SECOND;
  host.bodies.move(
    self,
    wantedX + (velocityX - wantedX) * short,
    wantedY + (velocityY - wantedY) * short,
    Math.max(turnRate - mostTurn, Math.min(mix.turn * mix.turnSpeed, turnRate + mostTurn)),
  );
}

const drive = defineComposite({
  type: "drive",
  usedIn: STEERING,
  group: "Combiners",
  help: "The root of a steering graph. It adds up its children's answers, and moves and turns the body within its limits. In a graph that another calls, the caller's limits hold.",
  keywords: ["output", "root", "limits", "speed", "acceleration"],
  minChildren: 0,
  params,
  memory,
  tick(context) {
    if (mix.driving) return tickAll(context) ? Status.Running : context.fail("none of its branches has an answer");
    const { host, self, memory } = context;
    const claim = host.bodies.claim ? host.bodies.claim(self, memory.claim) : 1;
    if (claim === 0) return context.fail("another node has taken over moving the agent");
    memory.claim = claim;
    gather(context);
    memory.lastX = mix.x;
    memory.lastY = mix.y;
    accelerate(context);
    return Status.Running;
  },
  end({ host, self, memory }) {
    if (memory.claim !== 0) host.bodies.stop(self, memory.claim);
  },
  sketch(context, pen) {
    gather(context);
    const { velocityX, velocityY, topSpeed } = mix.body;
    const speed = vectorLength(velocityX, velocityY);
    // The sum of one pull would only hide it.
    if (mix.pulls > 1) drawPull(pen, mix.x, mix.y, false);
    pen.say(`${speed.toFixed(1)} m/s`, topSpeed > 0 ? Math.min(speed / topSpeed, 1) : 0);
  },
});

const callParams = {
  steering: field.document(STEERING, { required: true, joins: true, help: "The steering graph to run." }),
  args: field.arguments({
    of: "steering",
    label: "Parameters",
    help: "An expression is evaluated each time it is read.",
  }),
};

const steer = defineCall({
  type: "steer",
  group: "Movement",
  help: "Moves the agent by a steering graph, until it is halted or an expression holds.",
  label: "Steer by {steering}",
  keywords: ["blend", "forces", "move", "flock"],
  params: {
    ...callParams,
    until: field.expression("boolean", { default: false, help: "It succeeds as soon as this holds." }),
  },
  tick({ params, childCount, tickChild, fail }) {
    if (params.until) return Status.Success;
    return childCount ? tickChild() : fail("its steering graph is empty");
  },
});

const subSteering = defineCall({
  type: "subSteering",
  usedIn: STEERING,
  title: "Steering graph",
  group: "Combiners",
  help: "Answers as another steering graph does. Each call has its own memory and its own values for that graph's parameters.",
  label: "Use {steering}",
  keywords: ["call", "include", "subtree"],
  params: callParams,
  tick({ childCount, tickChild, muted, fail }) {
    if (muted) mix.mayPull = mix.mayTurn = false;
    const status = childCount ? tickChild() : fail("its steering graph is empty");
    return muted ? fail("it is muted") : status;
  },
});

export const steeringKind: DocumentKind = {
  kind: STEERING,
  title: "Steering graph",
  help: "Behaviours that pull and turn a body, wired into blends and priorities.",
  graph: true,
  rootType: drive.manifest.type,
  mixes: true,
  fields: GRAPH_FIELDS,
};

export const driveNodes: readonly NodeDefinition<SteeringHost>[] = [steer, drive, subSteering];
