// Puts a pattern on the ground. In the open it is rigid. At a wall it narrows, and at a door it follows the anchor's trail.
import { createPoint, distanceInSpace, NONE, type Point, wrapDegrees } from "@rehearse/bt-core";
import { type Offset, type PatternSlot, turned } from "@rehearse/steering";
import { slotFor } from "../entities/index.ts";
import { type FormationsHost, positionOf, type Squad } from "./squads.ts";

const CRUMB_METRES = 0.5;
const MOST_CRUMBS = 80;
/** A longer step than this was no walk. */
const JUMP_METRES = 4;
/** How many bodies further back a slot that has been moved looks for room, in turn. */
const STEPS_FOR_ROOM = [0, 0.25, 0.5, 1, 1.5, -0.5, 2, -1, 3, 4, 5, 6, 7, 8, -2, -3, -4, -6];
const ELBOW_ROOM = 1.15;

export interface Spot extends Point {
  readonly heading: number;
  /** Whether a wall has moved it. */
  readonly squeezed: boolean;
}

/** The trail after the anchor has come to a point. */
export function trailTo(trail: Squad["trail"], at: Point): Squad["trail"] {
  const step = trail[0] ? distanceInSpace(trail[0], at) : Number.POSITIVE_INFINITY;
  if (step > JUMP_METRES) return [at];
  return step < CRUMB_METRES ? trail : [at, ...trail.slice(0, MOST_CRUMBS - 1)];
}

/** Where the slots would be on an endless floor. */
export function spotsInTheOpen({ entities }: FormationsHost, squad: Squad, pattern: readonly PatternSlot[]): Spot[] {
  const { x, y, z } = positionOf(entities, squad.anchor);
  return pattern.map((slot) => {
    const { ahead, right } = turned(slot, squad.facing);
    return { x: x + ahead, y: y + right, z, heading: wrapDegrees(squad.facing + slot.turn), squeezed: false };
  });
}

/** Walks from a point, in the directions of the squad, and says whether it got all the way. */
function walk({ navigation }: FormationsHost, squad: Squad, from: Point, by: Offset, out: Point): boolean {
  const { ahead, right } = turned(by, squad.facing);
  return navigation.walk(from, ahead, right, out) === 1;
}

/** The point so many metres back along the anchor's trail, if that is long enough. */
function backAlongTrail(host: FormationsHost, squad: Squad, start: Point, metres: number): Point | undefined {
  let left = metres;
  let from: Readonly<Point> = start;
  for (const to of squad.trail) {
    const length = distanceInSpace(from, to);
    if (length > left) {
      const between = (axis: keyof Point): number => from[axis] + ((to[axis] - from[axis]) * left) / length;
      const point = createPoint(between("x"), between("y"), between("z"));
      const found = createPoint();
      // A door may have closed on the trail since, or a wall have been drawn across it.
      return host.navigation.nearestWalkable(point, found, slotFor(squad.anchor)) ? found : undefined;
    }
    left -= length;
    from = to;
  }
  return undefined;
}

/** Goes forwards or back as far as it can, and from there sideways. */
function squeeze(host: FormationsHost, squad: Squad, start: Point, { ahead, right }: Offset): Point {
  const straight = createPoint();
  const free = walk(host, squad, start, { ahead, right: 0 }, straight);
  const spine = free || ahead > 0 ? straight : (backAlongTrail(host, squad, start, -ahead) ?? straight);
  const end = createPoint();
  walk(host, squad, spine, { ahead: 0, right }, end);
  return end;
}

/** The slots of the pattern on ground that the anchor can reach, with room for a body on each that had to move. */
export function spotsOnTheGround(host: FormationsHost, squad: Squad, pattern: readonly PatternSlot[]): Spot[] {
  const { entities, navigation } = host;
  const spots = spotsInTheOpen(host, squad, pattern);
  const anchor = positionOf(entities, squad.anchor);
  const start = createPoint();
  if (!navigation.nearestWalkable(anchor, start)) return spots;

  const leader = entities.actorAt(slotFor(squad.anchor));
  const taken: { readonly at: Point; readonly radius: number }[] = leader.solid
    ? [{ at: anchor, radius: leader.radius }]
    : [];
  const blocked: { readonly spot: Spot; readonly slot: PatternSlot; readonly radius: number }[] = [];
  const end = createPoint();
  for (const [index, slot] of pattern.entries()) {
    const member = entities.orNone(squad.seats[index]);
    if (member === NONE || !navigation.walks(slotFor(member))) continue;
    const spot = spots[index] as Spot;
    const { radius } = entities.actorAt(slotFor(member));
    if (walk(host, squad, start, slot, end)) taken.push({ at: Object.assign(spot, end), radius });
    else blocked.push({ spot, slot, radius });
  }
  for (const { spot, slot, radius } of blocked) {
    const hasRoom = (at: Point): boolean =>
      taken.every((other) => distanceInSpace(at, other.at) >= radius + other.radius);
    const tryAt = (steps: number): Point =>
      squeeze(host, squad, start, { ahead: slot.ahead - steps * 2 * radius * ELBOW_ROOM, right: slot.right });
    const steps = STEPS_FOR_ROOM.find((each) => hasRoom(tryAt(each))) ?? 0;
    taken.push({ at: Object.assign(spot, tryAt(steps), { squeezed: true }), radius });
  }
  return spots;
}
