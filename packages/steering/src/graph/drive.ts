import {
  BATCH_SIZE,
  type Batch,
  type BatchContext,
  type DocumentKind,
  definersFor,
  field,
  GRAPH_FIELDS,
  type NodeDefinition,
  remember,
  Status,
  TICKS_PER_SECOND,
  vectorLength,
  wrapDegrees,
} from "@rehearse/bt-core";
import type { SteeringHost } from "../bodies.ts";
import { numbers } from "../scratch.ts";
import { cutOf, defineBatched, drawPull, STEERING, turnBy } from "./answers.ts";
import { innerTerms, NO_ANSWER, tickOn } from "./combiners.ts";
import { directionsOf } from "./directions.ts";
import { ASKED, body, mix, STANDING } from "./mix.ts";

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

type Driver = BatchContext<SteeringHost, typeof params, typeof memory>;

const LOOK_AHEAD_SLOW_DEGREES = 45;

function tickChildren(context: BatchContext<SteeringHost, unknown, unknown>, running: Uint8Array): void {
  const inner = innerTerms();
  for (let child = 0; child < context.childCount; child++) tickOn(inner, context, child, running);
}

const { x, y, turn, topSpeeds, accelerations, turnSpeeds, turnAccelerations } = mix;
const claims = numbers();
/** In a game without claims, this only says that the node has moved the body, and must stop it. */
const CLAIMED = numbers().fill(1);
const answered = new Uint8Array(BATCH_SIZE);

/** Leaves the sums of all answers in the mix, each cut to the agent's most. */
function gather(context: Driver): void {
  const { params, memory, batch, readForAll } = context;
  mix.begin(batch, context.host.bodies);
  const { asked } = mix.top;
  mix.last = memory;
  const varies = readForAll(asked, topSpeeds, () => params.speed);
  readForAll(asked, accelerations, () => params.acceleration);
  readForAll(asked, turnSpeeds, () => params.turnSpeed);
  readForAll(asked, turnAccelerations, () => params.turnAcceleration);
  if (varies) leaveOutUnread(batch);
  scaleTopSpeeds(batch);
  tickChildren(context, answered);
  cutSums(batch);
  if (params.otherwise === "look ahead") lookAhead(batch);
}

function leaveOutUnread({ size }: Batch): void {
  for (let index = 0; index < size; index++) {
    const limits = (topSpeeds[index] as number) + (accelerations[index] as number) + (turnSpeeds[index] as number);
    if (Number.isNaN(limits + (turnAccelerations[index] as number))) mix.top.asked[index] = 0;
  }
}

/** From multiples of each body's own to metres a second. */
function scaleTopSpeeds({ size }: Batch): void {
  const { topSpeed } = mix.columns;
  for (let index = 0; index < size; index++)
    (topSpeeds[index] as number) *= topSpeed[mix.slots[index] as number] as number;
}

function cutSums({ size }: Batch): void {
  for (let index = 0; index < size; index++) {
    const cut = cutOf(x[index] as number, y[index] as number);
    (x[index] as number) *= cut;
    (y[index] as number) *= cut;
  }
}

const [courseX, courseY, courses] = [numbers(), numbers(), numbers()];

function copyVelocities(size: number): void {
  const { velocityX, velocityY } = mix.columns;
  for (let index = 0; index < size; index++) {
    courseX[index] = velocityX[mix.slots[index] as number] as number;
    courseY[index] = velocityY[mix.slots[index] as number] as number;
  }
}

function turnAhead(size: number): void {
  const { heading } = mix.columns;
  for (let index = 0; index < size; index++) {
    if (mix.turns[index] !== 0) continue;
    const moves =
      vectorLength(courseX[index] as number, courseY[index] as number) > STANDING * (topSpeeds[index] as number);
    const left = wrapDegrees((courses[index] as number) - (heading[mix.slots[index] as number] as number));
    turn[index] = moves ? turnBy(index, left, LOOK_AHEAD_SLOW_DEGREES) : 0;
  }
}

function lookAhead({ size }: Batch): void {
  copyVelocities(size);
  directionsOf(courseX, courseY, size, courses);
  turnAhead(size);
}

function clamp(value: number, middle: number, most: number): number {
  if (value > middle + most) return middle + most;
  if (value < middle - most) return middle - most;
  return value;
}

/**
 * Moves each body's velocity and rate of turn towards the sums, as far as one tick of each acceleration allows. One whose
 * limits could not be read, or whose weights multiply to more than a number can hold, stands still.
 */
function accelerate({ bodies }: SteeringHost, { entities, size }: Batch): void {
  const { velocityX, velocityY, turnRate } = mix.columns;
  for (let index = 0; index < size; index++) {
    const slot = mix.slots[index] as number;
    const wantedX = (x[index] as number) * (topSpeeds[index] as number);
    const wantedY = (y[index] as number) * (topSpeeds[index] as number);
    const backX = (velocityX[slot] as number) - wantedX;
    const backY = (velocityY[slot] as number) - wantedY;
    const change = vectorLength(backX, backY) * TICKS_PER_SECOND;
    const short = change <= (accelerations[index] as number) ? 0 : 1 - (accelerations[index] as number) / change;
    const wantedTurn = clamp(turn[index] as number, 0, 1) * (turnSpeeds[index] as number);
    const turnStep = (turnAccelerations[index] as number) / TICKS_PER_SECOND;
    const rate = clamp(wantedTurn, turnRate[slot] as number, turnStep);
    const entity = entities[index] as number;
    const claim = claims[index] as number;
    if (Number.isNaN(short + change + rate + turnStep)) {
      x[index] = y[index] = 0;
      bodies.move(entity, 0, 0, 0, claim);
    } else bodies.move(entity, wantedX + backX * short, wantedY + backY * short, rate, claim);
  }
}

const drive = defineBatched("composite", {
  type: "drive",
  usedIn: STEERING,
  group: "Combiners",
  help: "The root of a steering graph. It adds up its children's answers, and moves and turns the body within its limits. In a graph that another calls, the caller's limits hold.",
  keywords: ["output", "root", "limits", "speed", "acceleration"],
  minChildren: 0,
  params,
  memory,
  tick(context) {
    const { bodies } = context.host;
    if (bodies.has?.(context.self) === false) throw new Error("The game gives it no body to steer.");
    if (bodies.claim !== undefined) {
      const claim = bodies.claim(context.self, context.memory.claim);
      if (claim === 0) return context.fail("another node has taken over moving the agent");
      context.memory.claim = claim;
    }
    context.defer();
    return Status.Running;
  },
  afterThinking(context) {
    gather(context);
    if (context.host.bodies.claim) context.recallForAll("claim", claims);
    else context.rememberForAll("claim", CLAIMED);
    accelerate(context.host, context.batch);
    context.rememberForAll("lastX", x);
    context.rememberForAll("lastY", y);
  },
  tickForAll(context, _, running) {
    tickChildren(context, running);
    return NO_ANSWER;
  },
  end({ host, self, memory }) {
    if (memory.claim !== 0) host.bodies.stop(self, memory.claim);
  },
  sketch(context, pen) {
    gather(context);
    const { velocityX, velocityY, topSpeed } = body;
    const speed = vectorLength(velocityX, velocityY);
    // The sum of one pull would only hide it.
    if ((mix.pulls[0] as number) > 1) drawPull(pen, x[0] as number, y[0] as number, false);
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

const steer = definersFor<SteeringHost>().defineCall({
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

const subSteering = defineBatched("subtree", {
  type: "subSteering",
  usedIn: STEERING,
  title: "Steering graph",
  group: "Combiners",
  help: "Answers as another steering graph does. Each call has its own memory and its own values for that graph's parameters.",
  label: "Use {steering}",
  keywords: ["call", "include", "subtree"],
  params: callParams,
  tickForAll(context, asked, running) {
    const inner = innerTerms();
    for (let index = 0; context.muted && index < context.batch.size; index++)
      inner.asked[index] = (asked[index] as number) & ASKED;
    if (context.childCount > 0) tickOn(inner, context, 0, running);
    return context.muted ? "it is muted" : "its steering graph has no answer";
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
