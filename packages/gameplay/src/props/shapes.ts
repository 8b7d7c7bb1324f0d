// Where a prop's shape lies, and what touches it.
import type { Shape, Vector } from "@dimforge/rapier2d-deterministic-compat";
import { cos, RADIANS_PER_DEGREE, sin, vectorLength } from "@rehearse/bt-core";
import type { Prop } from "../actors/index.ts";
import type { Entities, Slot } from "../entities/index.ts";
import { physics } from "./engine.ts";

export const ORIGIN: Vector = { x: 0, y: 0 };
/** However flat a thing is, it is in the way up to this height, so that neither a carried prop nor a hop passes over it. */
const LEAST_TALLNESS = 0.9;

export function turned({ x, y }: Vector, degrees: number): Vector {
  const [cosine, sine] = [cos(degrees * RADIANS_PER_DEGREE), sin(degrees * RADIANS_PER_DEGREE)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

export function shapeOf({ shape, length, width }: Prop): Shape {
  const { Ball, Cuboid } = physics();
  return shape === "round" ? new Ball(length / 2) : new Cuboid(length / 2, width / 2);
}

/** No part of it is further than this from its middle. */
export function spanOf({ shape, length, width }: Prop): number {
  return (shape === "round" ? length : vectorLength(length, width)) / 2;
}

/** About its middle. */
export function inertiaOf({ shape, length, width, mass }: Prop): number {
  return shape === "round" ? (mass * length * length) / 8 : (mass * (length * length + width * width)) / 12;
}

/** Whether a prop and something at a height are in each other's way. */
export function isLevelWith(entities: Entities, prop: Slot, z: number, tallness = 0): boolean {
  const own = entities.body.z[prop];
  return (
    z < own + Math.max(entities.actorAt(prop).prop.height, LEAST_TALLNESS) &&
    own < z + Math.max(tallness, LEAST_TALLNESS)
  );
}

/** Rapier has single precision, so points are given to it from the prop's middle. */
function seenFrom({ body }: Entities, prop: Slot, { x, y }: Vector): Vector {
  return { x: x - body.x[prop], y: y - body.y[prop] };
}

function mayReach(entities: Entities, prop: Slot, from: Vector, metres: number): boolean {
  const { x, y } = seenFrom(entities, prop, from);
  return vectorLength(x, y) <= metres + spanOf(entities.actorAt(prop).prop);
}

export interface Touch {
  /** Metres along a ray or a move, or else the depth of an overlap. */
  readonly metres: number;
  /** Out of the prop. */
  readonly normal: Vector;
}

/** Where a ray of unit direction first meets a prop. */
export function castRayAt(
  entities: Entities,
  prop: Slot,
  from: Vector,
  direction: Vector,
  metres: number,
): Touch | undefined {
  if (!mayReach(entities, prop, from, metres)) return undefined;
  const ray = new (physics().Ray)(seenFrom(entities, prop, from), direction);
  const angle = entities.body.heading[prop] * RADIANS_PER_DEGREE;
  const hit = shapeOf(entities.actorAt(prop).prop).castRayAndGetNormal(ray, ORIGIN, angle, metres, true);
  return hit ? { metres: hit.timeOfImpact, normal: hit.normal } : undefined;
}

/** Where a ball that moves by an offset first meets a prop. One that touches it already may leave, or slide along. */
export function castBallAt(
  entities: Entities,
  prop: Slot,
  from: Vector,
  by: Vector,
  radius: number,
): Touch | undefined {
  const far = vectorLength(by.x, by.y);
  if (far === 0 || !mayReach(entities, prop, from, far + radius)) return undefined;
  const heading = entities.body.heading[prop];
  const [shape, ball] = [shapeOf(entities.actorAt(prop).prop), new (physics().Ball)(radius)];
  const start = seenFrom(entities, prop, from);
  const hit = shape.castShape(ORIGIN, heading * RADIANS_PER_DEGREE, ORIGIN, ball, start, 0, by, 0, 1, false);
  return hit ? { metres: hit.time_of_impact * far, normal: turned(hit.normal1, heading) } : undefined;
}

export function overlapWith(entities: Entities, prop: Slot, at: Vector, radius: number): Touch | undefined {
  if (!mayReach(entities, prop, at, radius)) return undefined;
  const [shape, ball] = [shapeOf(entities.actorAt(prop).prop), new (physics().Ball)(radius)];
  const angle = entities.body.heading[prop] * RADIANS_PER_DEGREE;
  const contact = shape.contactShape(ORIGIN, angle, ball, seenFrom(entities, prop, at), 0, 0);
  return contact && contact.distance < 0 ? { metres: -contact.distance, normal: contact.normal1 } : undefined;
}
