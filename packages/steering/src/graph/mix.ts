// One agent's steering is worked out in one go, here. Nothing in it outlives the tick of a Drive node, so it is no state.
import { cos, type Entity, RADIANS_PER_DEGREE, sin, TICKS_PER_SECOND, vectorLength } from "@rehearse/bt-core";
import { type Bodies, createBody, Neighbours, type Whom } from "../bodies.ts";

/** Below this share of its top speed a body counts as standing, and its velocity says nothing of where it is going. */
export const STANDING = 0.05;

class Mix {
  /** Whether a Drive node is being ticked, so that one in a called graph only passes its children on. */
  driving = false;
  /** Its `topSpeed` is the Drive node's. */
  readonly body = createBody();
  acceleration = 0;
  turnSpeed = 0;
  turnAcceleration = 0;
  /** The sum of the tick before, which tells a body that is held up from one that rests. */
  lastX = 0;
  lastY = 0;

  /** The weighted sums so far, as shares of the top speed and of the turn speed. */
  x = 0;
  y = 0;
  turn = 0;
  /** How many behaviours have answered. A combiner compares them before and after a child. */
  pulls = 0;
  turns = 0;

  /** What the combiners above say to the node that is being ticked: its weight, and which outputs it may answer for. */
  weight = 1;
  mayPull = true;
  mayTurn = true;

  private readonly found = new Neighbours();
  private foundRange = -1;
  private foundWhom: Whom = "anyone";

  begin(): void {
    this.x = this.y = this.turn = this.pulls = this.turns = 0;
    this.weight = 1;
    this.mayPull = this.mayTurn = true;
    this.foundRange = -1;
  }

  /** Those with at most `gap` between their bodies and the agent's. Behaviours in a row that ask the same share a search. */
  neighbours(bodies: Bodies, self: Entity, gap: number, whom: Whom): Neighbours {
    if (gap !== this.foundRange || whom !== this.foundWhom) {
      this.found.end = 0;
      bodies.findNeighbours(self, this.body.radius + gap, whom, this.found);
      this.foundRange = gap;
      this.foundWhom = whom;
    }
    return this.found;
  }
}

export const mix = new Mix();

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
  const { body, lastX, lastY } = mix;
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
