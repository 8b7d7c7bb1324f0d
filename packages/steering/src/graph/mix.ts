// The steering of one batch of agents is worked out in one go, here. Nothing in it outlives that, so it is no state.
import {
  BATCH_SIZE,
  type Batch,
  cos,
  RADIANS_PER_DEGREE,
  sin,
  TICKS_PER_SECOND,
  vectorLength,
} from "@rehearse/bt-core";
import type { Bodies, BodyColumns } from "../bodies.ts";
import { rebuildCrowd } from "../neighbours/crowd.ts";
import { forgetPairs } from "../neighbours/pairs.ts";
import { integers, numbers } from "../scratch.ts";

/** Below this share of its top speed a body counts as standing, and its velocity says nothing of where it is going. */
export const STANDING = 0.05;

/** The bits of `Terms.asked`: the node is ticked for the agent, and its pull or its turn would count. */
export const ASKED = 1;
export const MAY_PULL = 2;
export const MAY_TURN = 4;

/** What a combiner says to the child that it is ticking, for each agent, and the room that it needs for that. */
export class Terms {
  readonly asked = new Uint8Array(BATCH_SIZE);
  readonly weights = numbers();
  readonly running = new Uint8Array(BATCH_SIZE);
  readonly spare = numbers();
  /** Whether the weight is known to be the same for all. */
  even = true;
  private below: Terms | undefined;

  /** The terms for the child's own children. */
  get inner(): Terms {
    this.below ??= new Terms();
    return this.below;
  }
}

/** Sums and limits are by an agent's index in the batch. */
class Mix {
  batch!: Batch;
  columns!: BodyColumns;
  /** A copy of the batch's, in an array that is constant. */
  readonly slots = integers();
  readonly topSpeeds = numbers();
  readonly accelerations = numbers();
  readonly turnSpeeds = numbers();
  readonly turnAccelerations = numbers();
  /** The Drive node's memory of the sum of the tick before, which tells a body that is held up from one that rests. */
  last = { lastX: 0, lastY: 0 };

  /** The weighted sums so far, as shares of the top speed and of the turn speed. */
  readonly x = numbers();
  readonly y = numbers();
  readonly turn = numbers();
  /** How many behaviours have answered. A priority compares them before and after a child. */
  readonly pulls = integers();
  readonly turns = integers();

  readonly top = new Terms();
  /** Those of the node that is being ticked. */
  terms = this.top;
  /** Copies of those for a behaviour, in arrays that are constant. */
  readonly asked = new Uint8Array(BATCH_SIZE);
  readonly weights = numbers();

  private bodies!: Bodies;
  private round = -1;
  private crowdIsCurrent = false;

  begin(batch: Batch, bodies: Bodies): void {
    if (batch !== this.batch || batch.round !== this.round) {
      this.columns = bodies.columns();
      this.bodies = bodies;
      this.batch = batch;
      this.round = batch.round;
      this.crowdIsCurrent = false;
      forgetPairs();
    }
    for (const sums of [this.x, this.y, this.turn, this.pulls, this.turns]) sums.fill(0, 0, batch.size);
    this.slots.set(batch.slots.subarray(0, batch.size));
    this.terms = this.top;
    this.top.asked.fill(ASKED | MAY_PULL | MAY_TURN, 0, batch.size);
    this.top.weights.fill(1, 0, batch.size);
  }

  /** Comes before any question about neighbours. A graph that asks none does not pay for sorting the crowd. */
  sortCrowd(): void {
    if (!this.crowdIsCurrent) rebuildCrowd(this.columns, this.bodies.grid?.());
    this.crowdIsCurrent = true;
  }
}

export const mix = new Mix();

/** The agent that an ordinary behaviour is being ticked for, with the limits of its Drive node. */
class Agent {
  get slot(): number {
    return mix.batch.slot;
  }
  get x(): number {
    return mix.columns.x[mix.batch.slot] as number;
  }
  get y(): number {
    return mix.columns.y[mix.batch.slot] as number;
  }
  get velocityX(): number {
    return mix.columns.velocityX[mix.batch.slot] as number;
  }
  get velocityY(): number {
    return mix.columns.velocityY[mix.batch.slot] as number;
  }
  get heading(): number {
    return mix.columns.heading[mix.batch.slot] as number;
  }
  get radius(): number {
    return mix.columns.radius[mix.batch.slot] as number;
  }
  get topSpeed(): number {
    return mix.topSpeeds[mix.batch.index] as number;
  }
  get acceleration(): number {
    return mix.accelerations[mix.batch.index] as number;
  }
  get turnSpeed(): number {
    return mix.turnSpeeds[mix.batch.index] as number;
  }
  get turnAcceleration(): number {
    return mix.turnAccelerations[mix.batch.index] as number;
  }
}

export const body = new Agent();

export interface Course {
  /** Of length 1. */
  x: number;
  y: number;
  /** A share of the top speed. */
  pace: number;
}

const course: Course = { x: 0, y: 0, pace: 0 };

/** Where the agent is going: as it moves, or as it tries to if it is held up, or else as it faces, at a pace of 0. */
export function currentCourse(): Readonly<Course> {
  const { lastX, lastY } = mix.last;
  const speed = vectorLength(body.velocityX, body.velocityY);
  const wish = vectorLength(lastX, lastY);
  if (speed > STANDING * body.topSpeed)
    setCourse(body.velocityX / speed, body.velocityY / speed, speed / body.topSpeed);
  else if (wish > STANDING) setCourse(lastX / wish, lastY / wish, wish);
  else setCourse(cos(body.heading * RADIANS_PER_DEGREE), sin(body.heading * RADIANS_PER_DEGREE), 0);
  return course;
}

function setCourse(x: number, y: number, pace: number): void {
  course.x = x;
  course.y = y;
  course.pace = Math.min(pace, 1);
}

/** The fastest that anything can go and still stop within a distance: the sum of its falling speeds, tick by tick. */
export function stoppingSpeed(distance: number, braking: number): number {
  const step = braking / TICKS_PER_SECOND;
  if (step === 0) return 0;
  const steps = (distance * TICKS_PER_SECOND) / step;
  const ticks = Math.floor((Math.sqrt(8 * steps + 1) - 1) / 2);
  return step * (steps / (ticks + 1) + ticks / 2) || 0;
}
