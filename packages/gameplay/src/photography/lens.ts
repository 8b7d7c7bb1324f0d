// What a camera sees: all that a ball touches as it is swept through the cone ahead, unless a wall lies between.
import { cos, createPoint, type Point, RADIANS_PER_DEGREE, sin, vectorLength, wrapDegrees } from "@rehearse/bt-core";
import { shownClip } from "../clips/index.ts";
import { heldClips, heldCues } from "../cues/index.ts";
import { headingOf, overlaps, placeAt, type Slot } from "../entities/index.ts";
import { cornersOf } from "../level/index.ts";
import { createWallHit } from "../navigation/index.ts";
import { decorationsOf, lookInPlay } from "../rails/index.ts";
import { Fate } from "../spawning/index.ts";
import type { Outlook, Photo, PhotographyHost, Subject } from "./album.ts";

/** Nothing but walls, closed doors and floors hides a thing, so one behind another is seen too. */
export function isInView(
  { entities, navigation }: PhotographyHost,
  slot: Slot,
  thing: Readonly<Point>,
  radius: number,
): boolean {
  const { range, angle, sweepRadius } = entities.actorAt(slot).camera;
  const eye = placeAt(entities, slot);
  const cone = { ...eye, shape: "arc", heading: entities.body.heading[slot], radius: range, angle } as const;
  return overlaps(cone, thing.x, thing.y, radius + sweepRadius) && navigation.isExposed(thing, eye);
}

export function sees(host: PhotographyHost, slot: Slot, other: Slot): boolean {
  const { entities, population } = host;
  const isThere = other !== slot && population.life.fate[other] === Fate.Stays;
  return isThere && isInView(host, slot, placeAt(entities, other), entities.actorAt(other).radius);
}

export function seenBy(host: PhotographyHost, slot: Slot): Slot[] {
  const { range, sweepRadius } = host.entities.actorAt(slot).camera;
  const near: Slot[] = [];
  host.entities.near(slot, range + sweepRadius, (other) => near.push(other));
  return near.filter((other) => sees(host, slot, other)).sort((a, b) => a - b);
}

const RAY_DEGREES = 3;
/** A ray goes this many degrees to either side of each corner, so that the edges of shadows are sharp. */
const HAIR_DEGREES = 0.01;
const FRINGE_METRES = 1.5;

const wall = createWallHit();

export function outlookOf({ entities, navigation, level }: PhotographyHost, slot: Slot): Outlook {
  const { range, angle, sweepRadius } = entities.actorAt(slot).camera;
  const from = placeAt(entities, slot);
  const heading = entities.body.heading[slot];
  /** How far the swept ball reaches, at some degrees from the heading. */
  const reachAt = (turn: number): number => {
    const outside = Math.max(0, Math.abs(turn) - angle / 2) * RADIANS_PER_DEGREE;
    if (outside >= Math.PI / 2) return sweepRadius;
    const aside = range * sin(outside);
    return aside > sweepRadius * cos(outside)
      ? sweepRadius / sin(outside)
      : range * cos(outside) + Math.sqrt(sweepRadius * sweepRadius - aside * aside);
  };
  const corners = [...level.walls, ...navigation.terrain.doors]
    .flatMap((plot) => cornersOf(plot))
    .filter(({ x, y }) => vectorLength(x - from.x, y - from.y) <= range + sweepRadius)
    .map(({ x, y }) => headingOf(x - from.x, y - from.y) - heading);
  const shoulder = angle / 2 + headingOf(range, sweepRadius);
  const turns = [
    ...Array.from({ length: 360 / RAY_DEGREES }, (_, ray) => ray * RAY_DEGREES),
    ...[...corners, angle / 2, -angle / 2, shoulder, -shoulder].flatMap((turn) => [
      turn - HAIR_DEGREES,
      turn + HAIR_DEGREES,
    ]),
  ];
  const [outline, fringe]: [Point[], Point[]] = [[], []];
  for (const turn of turns.map(wrapDegrees).sort((a, b) => a - b)) {
    const [aheadX, aheadY] = [cos((heading + turn) * RADIANS_PER_DEGREE), sin((heading + turn) * RADIANS_PER_DEGREE)];
    const at = (metres: number): Point => createPoint(from.x + aheadX * metres, from.y + aheadY * metres, from.z);
    const reach = reachAt(turn);
    const isWalled = navigation.castAtWalls(from.x, from.y, from.z, aheadX * reach, aheadY * reach, wall);
    outline.push(at(isWalled ? wall.distance : reach));
    fringe.push(at(isWalled ? Math.min(reach, wall.distance + FRINGE_METRES) : reach));
  }
  return { from, heading, outline, fringe };
}

function subjectAt(host: PhotographyHost, slot: Slot): Subject {
  const { entity, heading, bornAt } = host.entities.body;
  const { frame } = shownClip(host, slot, heldClips(host, slot, heldCues(host, slot)));
  const who = { entity: entity[slot], actor: host.entities.actorAt(slot), look: lookInPlay(host, slot) };
  return { ...who, ...placeAt(host.entities, slot), heading: heading[slot], age: host.now - bornAt[slot], frame };
}

/** The photo that an entity would take now. */
export function expose(host: PhotographyHost, slot: Slot): Photo {
  const { album, entities, navigation, level } = host;
  const seen = seenBy(host, slot);
  return {
    ...outlookOf(host, slot),
    id: album.state.taken + 1,
    by: entities.body.entity[slot],
    tick: host.now,
    subjects: seen.map((other) => subjectAt(host, other)),
    // What lies flat is hidden with the floor, as far as that is.
    decorations: decorationsOf(level).filter(({ flat, position }) => flat || isInView(host, slot, position, 0)),
    closedDoors: navigation.terrain.doors.map(({ name }) => name).filter((name) => !navigation.isOpen(name)),
    anomalies: seen.flatMap((other) => album.anomalyAt(other) ?? []),
  };
}
