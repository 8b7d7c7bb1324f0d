// What a camera sees: all that a ball touches as it is swept through the cone ahead, unless a wall lies between.
import { cos, createPoint, type Point, RADIANS_PER_DEGREE, sin, vectorLength, wrapDegrees } from "@rehearse/bt-core";
import { shownClip } from "../clips/index.ts";
import { heldClips, heldCues } from "../cues/index.ts";
import { headingOf, overlaps, placeAt, type Slot } from "../entities/index.ts";
import { cornersOf } from "../level/index.ts";
import { createWallHit } from "../navigation/index.ts";
import { decorationsOf, lookInPlay } from "../rails/index.ts";
import { Fate } from "../spawning/index.ts";
import type { Fan, Outlook, Photo, PhotographyHost, Subject } from "./album.ts";

function isInSweep({ entities }: PhotographyHost, slot: Slot, { x, y }: Readonly<Point>, radius: number): boolean {
  const { range, angle, sweepRadius } = entities.actorAt(slot).camera;
  const cone = {
    ...placeAt(entities, slot),
    shape: "arc",
    heading: entities.body.heading[slot],
    radius: range,
    angle,
  } as const;
  return overlaps(cone, x, y, radius + sweepRadius);
}

/** Nothing but walls, closed doors and floors hides a thing, so one behind another is seen too. */
function isInView(host: PhotographyHost, slot: Slot, thing: Readonly<Point>, radius: number): boolean {
  return isInSweep(host, slot, thing, radius) && host.navigation.isExposed(thing, placeAt(host.entities, slot));
}

export function sees(host: PhotographyHost, slot: Slot, other: Slot): boolean {
  const { entities, population } = host;
  const isThere = other !== slot && population.life.fate[other] === Fate.Stays;
  return isThere && isInView(host, slot, placeAt(entities, other), entities.actorAt(other).radius);
}

function seenBy(host: PhotographyHost, slot: Slot): Slot[] {
  const { range, sweepRadius } = host.entities.actorAt(slot).camera;
  const near: Slot[] = [];
  host.entities.near(slot, range + sweepRadius, (other) => near.push(other));
  return near.filter((other) => sees(host, slot, other)).sort((a, b) => a - b);
}

const RAY_DEGREES = 3;
/** A ray goes this many degrees to either side of each corner, so that the edges of shadows are sharp. */
const HAIR_DEGREES = 0.01;
const FRINGE_METRES = 1.5;
const BACKDROP_RANGES = 3;
/** A mat of which only this much is in view is left out, since it would seem to have nothing on it. */
const FLAT_RIM_METRES = 0.3;

const wall = createWallHit();

/** Casts rays all round, each as far as `reachAt` says for its degrees from the heading, and also at the `marks`. */
function fanOf(
  { entities, navigation, level }: PhotographyHost,
  slot: Slot,
  reachAt: (turn: number) => number,
  marks: readonly number[],
): Fan {
  const from = placeAt(entities, slot);
  const heading = entities.body.heading[slot];
  const corners = [...level.walls, ...navigation.terrain.doors]
    .flatMap((plot) => cornersOf(plot))
    .filter(({ x, y }) => vectorLength(x - from.x, y - from.y) <= reachAt(0))
    .map(({ x, y }) => headingOf(x - from.x, y - from.y) - heading);
  const turns = [
    ...Array.from({ length: 360 / RAY_DEGREES }, (_, ray) => ray * RAY_DEGREES),
    ...[...corners, ...marks].flatMap((turn) => [turn - HAIR_DEGREES, turn + HAIR_DEGREES]),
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
  return { outline, fringe };
}

export function outlookOf(host: PhotographyHost, slot: Slot): Outlook {
  const { entities } = host;
  const { range, angle, sweepRadius } = entities.actorAt(slot).camera;
  const reachAt = (turn: number): number => {
    const outside = Math.max(0, Math.abs(turn) - angle / 2) * RADIANS_PER_DEGREE;
    if (outside >= Math.PI / 2) return sweepRadius;
    const aside = range * sin(outside);
    if (aside > sweepRadius * cos(outside)) return sweepRadius / sin(outside);
    return range * cos(outside) + Math.sqrt(sweepRadius * sweepRadius - aside * aside);
  };
  const marks = [0, 0.5, 1].flatMap((share) =>
    [-1, 1].map((side) => side * (angle / 2 + share * headingOf(range, sweepRadius))),
  );
  return { from: placeAt(entities, slot), heading: entities.body.heading[slot], ...fanOf(host, slot, reachAt, marks) };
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
  const { range, sweepRadius } = entities.actorAt(slot).camera;
  const seen = seenBy(host, slot);
  return {
    ...outlookOf(host, slot),
    id: album.state.taken + 1,
    by: entities.body.entity[slot],
    tick: host.now,
    subjects: seen.map((other) => subjectAt(host, other)),
    backdrop: fanOf(host, slot, () => BACKDROP_RANGES * (range + sweepRadius), []),
    decorations: decorationsOf(level).filter(({ flat, position, look }) =>
      // What lies flat is hidden with the floor, as far as that is.
      flat
        ? isInSweep(host, slot, position, Math.max(0, look.scale / 2 - FLAT_RIM_METRES))
        : isInView(host, slot, position, 0),
    ),
    closedDoors: navigation.terrain.doors.map(({ name }) => name).filter((name) => !navigation.isOpen(name)),
    anomalies: seen.flatMap((other) => album.anomalyAt(other) ?? []),
  };
}
